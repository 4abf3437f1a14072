//! The secrets of a plan: each sensitive value, where it is, and whether some other text is a copy of one.
//!
//! Equal text is not always a copy: the password `postgres` is not leaked by `engine = "postgres"`. Text is a copy if
//! it contains something that is too distinctive to be there by chance, or if it mirrors a secret: it stands under
//! the same keys in another free-form attribute of the same resource, as `tags_all` mirrors `tags`.
//!
//! - `marks` gathers the `values` that a plan, its `prior_state`, a `state_file`, a `remote_state` and the schemas mark;
//! - `parts` finds the credentials inside a secret document, and `appearance` and `names` tell them from public names;
//! - `key_material` tells a private key from its public half;
//! - `clues` picks the text to search for, unless `public` or its `purpose` shows that it is no secret;
//! - `search` finds copies, through the `encodings` and the `gzip` that they may be in.
//!
//! Where no alarm hangs on the answer, the `redactor` hides every marked value, whether it is a copy or not.

mod appearance;
mod clues;
mod encodings;
mod gzip;
mod key_material;
mod marks;
mod names;
mod parts;
pub(crate) mod prior_state;
mod public;
mod purpose;
mod redactor;
mod remote_state;
mod search;
mod state_file;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

pub use self::appearance::is_distinctive;
use self::clues::{Doubt, clues_to};
pub use self::gzip::MAX_UNPACKED_BYTES;
pub use self::marks::SensitiveValues;
pub use self::names::suggests_credential;
use self::parts::normalised_json;
pub use self::parts::{Part, distinctive_parts};
use self::public::Evidence;
use self::purpose::Sources;
pub use self::redactor::Redactor;
pub use self::remote_state::RemoteState;
use self::search::{Match, UNSEARCHED};
pub use self::search::{REDACTED, SecretSearch, WITHHELD};
pub use self::state_file::SHORTEST_CREDENTIAL;
use self::values::Holder;
pub use self::values::{Marked, Owner, SensitiveValue};
use crate::{ConfiguredResources, Plan, Schemas};

/// Gives the unrelated case that an address belongs to, in a plan that is made of many.
pub type CaseOf = fn(&str) -> Option<&str>;

pub struct Secrets<'p> {
    owners: Vec<Owner<'p>>,
    /// Stands in for an owner where packed text is too large to search.
    suspicion: Owner<'p>,
    is_complete: bool,
    case_of: CaseOf,
    /// The scopes of the addresses and the cases that have secrets.
    addresses: HashMap<String, Scope>,
    cases: HashMap<String, Scope>,
    search: SecretSearch,
    /// For a pattern of the search and a scope in which it counts as a copy, the index of its owner.
    copies: HashMap<(usize, Scope), usize>,
    /// The patterns that are removed from what planproof writes about each case.
    redactions: HashSet<(usize, Scope)>,
    /// For the text and inner keys of a secret at one address, the free-form attributes that have it.
    mirrors: HashMap<MirrorKey<'p>, Mirror<'p>>,
    keys: HashSet<(Scope, Cow<'p, str>)>,
    values: HashSet<(Scope, Cow<'p, str>)>,
}

/// Stands for one address or for one case. An ordinary plan is a single case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Scope(usize);

type MirrorKey<'p> = (Scope, Cow<'p, str>, Vec<Cow<'p, str>>);

struct Mirror<'p> {
    owner: usize,
    attributes: Vec<Cow<'p, str>>,
}

/// The secrets of a plan as they bear on one resource, action or output.
#[derive(Clone, Copy)]
pub struct SecretsAt<'s> {
    secrets: &'s Secrets<'s>,
    address: Option<Scope>,
    case: Option<Scope>,
}

impl<'p> Secrets<'p> {
    pub fn of(plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) -> Self {
        Secrets::of_strangers(plan, schemas, |_| None)
    }

    /// For a plan that is a batch of unrelated cases. A secret of one case is no secret in another.
    pub fn of_strangers(plan: &'p Plan<'p>, schemas: Option<&'p Schemas>, case_of: CaseOf) -> Self {
        Secrets::index(plan, schemas, SensitiveValues::of(plan, schemas), case_of)
    }

    /// Also takes the marks of the local states that the plan has read: see [`SensitiveValues::add_remote_states`].
    pub fn with_states(
        plan: &'p Plan<'p>,
        schemas: Option<&'p Schemas>,
        read: impl Fn(&Path) -> Option<String>,
    ) -> Self {
        let mut values = SensitiveValues::of(plan, schemas);
        values.add_remote_states(plan, read);
        Secrets::index(plan, schemas, values, |_| None)
    }

    fn index(plan: &'p Plan<'p>, schemas: Option<&Schemas>, values: SensitiveValues<'p>, case_of: CaseOf) -> Self {
        let mut secrets = Secrets {
            owners: Vec::new(),
            suspicion: Owner::without_values(Holder::ResourceWithoutSchema),
            is_complete: !plan.may_have_unmarked_secrets(schemas),
            case_of,
            addresses: HashMap::new(),
            cases: HashMap::new(),
            search: SecretSearch::default(),
            copies: HashMap::new(),
            redactions: HashSet::new(),
            mirrors: HashMap::new(),
            keys: HashSet::new(),
            values: HashSet::new(),
        };
        let owners = values.owners;
        // Reading the configuration is slow, and only a doubt needs it.
        let sources = LazyCell::new(|| Sources::of(plan, &owners));
        let mut clues = Vec::new();
        for (index, owner) in owners.iter().enumerate() {
            let (address, case) = secrets.add_scopes(&owner.address);
            secrets.keys.extend(owner.keys.iter().flat_map(|key| [address, case].map(|scope| (scope, key.clone()))));
            secrets
                .values
                .extend(owner.values.iter().flat_map(|value| [address, case].map(|scope| (scope, value.text.clone()))));
            secrets.add_mirrors(owner, index, address);
            let mut seen = HashSet::new();
            let values = owner.values.iter().filter(|value| seen.insert((&value.text, value.keys.last())));
            clues.extend(
                values.flat_map(|value| clues_to(value, owner, || &*sources)).map(|clue| (clue, index, address, case)),
            );
        }
        let (search, patterns) = SecretSearch::numbered(clues.iter().map(|(clue, ..)| &*clue.text));
        secrets.search = search;
        let has_doubts = clues.iter().any(|(clue, ..)| clue.doubt != Doubt::None);
        let public =
            if has_doubts { secrets.public_patterns(plan, &sources.configured, &owners) } else { HashMap::new() };
        drop(sources);
        secrets.owners = owners;
        for (pattern, (clue, owner, address, case)) in patterns.into_iter().zip(clues) {
            let evidence = public.get(&(pattern, case)).map_or(&[][..], Vec::as_slice);
            let at_home = (!clue.is_public_at_home(evidence)).then_some(address);
            let elsewhere = (clue.is_plan_wide && !clue.is_public_elsewhere(evidence)).then_some(case);
            if !clue.is_public_elsewhere(evidence) {
                secrets.redactions.insert((pattern, case));
            }
            for scope in [at_home, elsewhere].into_iter().flatten() {
                secrets.copies.entry((pattern, scope)).or_insert(owner);
            }
        }
        secrets
    }

    /// For a pattern of the search and a case, the reasons to take its text for public there.
    fn public_patterns(
        &self,
        plan: &Plan<'_>,
        configured: &ConfiguredResources<'_>,
        owners: &[Owner<'_>],
    ) -> HashMap<(usize, Scope), Vec<Evidence>> {
        let mut patterns: HashMap<_, Vec<_>> = HashMap::new();
        public::for_each(plan, configured, owners, |address, text, evidence| {
            // An ID that only contains a secret is a leak.
            let counts = |found: &Match| evidence >= Evidence::Indirect || found.range.len() == text.len();
            for found in self.search.matches(text).into_iter().filter(counts) {
                let Some(case) = self.at(address).case else { return };
                let reasons = patterns.entry((found.pattern, case)).or_default();
                reasons.extend(Some(evidence).filter(|evidence| !reasons.contains(evidence)));
            }
        });
        patterns
    }

    /// Whether the plan says which of its values are sensitive. If it does not, any of them may be.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn owners(&self) -> &[Owner<'p>] {
        &self.owners
    }

    /// An output's address is `output.NAME`. At an address that the plan lacks, only the plan-wide secrets count.
    pub fn at(&self, address: &str) -> SecretsAt<'_> {
        let case = (self.case_of)(address).unwrap_or_default();
        SecretsAt { secrets: self, address: self.addresses.get(address).copied(), case: self.cases.get(case).copied() }
    }

    /// `text` with [`REDACTED`] in place of each distinctive secret of the plan, or part of one, in any encoding.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.search.redact(text)
    }

    fn add_scopes(&mut self, address: &str) -> (Scope, Scope) {
        let case = (self.case_of)(address).unwrap_or_default();
        let next = self.addresses.len() + self.cases.len();
        let own = *self.addresses.entry(address.to_owned()).or_insert(Scope(next));
        let next = self.addresses.len() + self.cases.len();
        (own, *self.cases.entry(case.to_owned()).or_insert(Scope(next)))
    }

    fn add_mirrors(&mut self, owner: &Owner<'p>, index: usize, address: Scope) {
        for value in &owner.values {
            let Some((attribute, inner)) = value.keys.split_first() else { continue };
            // Without a schema, what has keys and is in no list is taken for a map.
            if owner.is_free_form(attribute).unwrap_or(!inner.is_empty() && !value.is_in_list) {
                let mirror = self.mirrors.entry((address, value.text.clone(), inner.to_vec()));
                let mirror = mirror.or_insert(Mirror { owner: index, attributes: Vec::new() });
                if !mirror.attributes.contains(attribute) {
                    mirror.attributes.push(attribute.clone());
                }
            }
        }
    }
}

/// Where `address` has the text between `["` and `"]`.
fn quoted_keys(address: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = done + address[done..].find("[\"")? + "[\"".len();
        let mut is_escaped = false;
        let length = address[start..].find(|letter| {
            let closes = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            closes
        });
        done = length.map_or(address.len(), |length| start + length);
        Some(start..done)
    })
}

impl<'s> SecretsAt<'s> {
    /// Whether this resource, action or output has a sensitive value of its own.
    pub fn has_own(self) -> bool {
        self.address.is_some()
    }

    /// See [`Secrets::is_complete`].
    pub fn is_complete(self) -> bool {
        self.secrets.is_complete
    }

    /// Whether nothing here can be a copy of a secret.
    pub fn is_empty(self) -> bool {
        self.case.is_none()
    }

    /// Whose secret is given away by showing all of `text`, the string, number or bool under `keys`.
    ///
    /// `keys` start with the resource's attribute, and leave out the indexes of lists.
    pub fn copy<'k>(self, keys: impl IntoIterator<Item = &'k str>, text: &str) -> Option<&'s Owner<'s>> {
        self.mirrored(keys, text).or_else(|| self.copy_within(text))
    }

    /// Like [`copy`](Self::copy), for a string of JSON of which only some members may be shown. It counts if all of it
    /// is a secret; the caller asks about each member that is shown.
    pub fn whole_copy<'k>(self, keys: impl IntoIterator<Item = &'k str>, text: &str) -> Option<&'s Owner<'s>> {
        let equal = |text: &str| {
            self.matches(text)
                .iter()
                .filter(|found| found.range.len() == text.len())
                .find_map(|found| self.owner(found))
        };
        self.case?;
        let normalised = || normalised_json(text).and_then(|json| equal(&json));
        self.mirrored(keys, text).or_else(|| equal(text.trim())).or_else(normalised)
    }

    /// Whose secret is somewhere in `text`, which is not a value: a map's key, an import's ID or a line of a log.
    pub fn copy_within(self, text: &str) -> Option<&'s Owner<'s>> {
        let mut matches = self.matches(text);
        matches.sort_by_key(|found| found.pattern == UNSEARCHED);
        matches.iter().find_map(|found| self.owner(found))
    }

    /// Like [`copy`](Self::copy), but with an owner for each separate copy in `text`.
    pub fn copies<'k>(self, keys: impl IntoIterator<Item = &'k str>, text: &str) -> Vec<&'s Owner<'s>> {
        if let Some(owner) = self.mirrored(keys, text) {
            return vec![owner];
        }
        let mut copies: Vec<(&Owner<'_>, Range<usize>)> = Vec::new();
        for found in self.matches(text) {
            let Some(owner) = self.owner(&found) else { continue };
            // All the copies in one gzip have its range.
            let is_same_copy = |other: &Range<usize>| {
                *other != found.range && other.start < found.range.end && found.range.start < other.end
            };
            if !copies.iter().any(|(other, range)| other.address == owner.address || is_same_copy(range)) {
                copies.push((owner, found.range));
            }
        }
        copies.into_iter().map(|(owner, _)| owner).collect()
    }

    /// `address` with [`REDACTED`] in place of any secret in its instance keys.
    pub fn address_without_copies(self, address: &str) -> Cow<'_, str> {
        // Each key is searched by itself, so that no match takes the quotes around it.
        let in_key = |key: Range<usize>| {
            let copies = self.matches(&address[key.clone()]).into_iter().filter(|found| self.owner(found).is_some());
            copies
                .map(move |found| Match { range: key.start + found.range.start..key.start + found.range.end, ..found })
        };
        search::redacted(address, quoted_keys(address).flat_map(in_key).collect())
    }

    /// Whether `key` is a key inside a value of this resource that is marked as a whole.
    pub fn is_own_sensitive_key(self, key: &str) -> bool {
        self.address.is_some_and(|scope| self.secrets.keys.contains(&(scope, key.into())))
    }

    /// Whether `key` is a key inside any value that is marked as a whole. Many such keys are ordinary words, so this
    /// matters only where the value under the key is a copy.
    pub fn is_sensitive_key(self, key: &str) -> bool {
        self.case.is_some_and(|scope| self.secrets.keys.contains(&(scope, key.into())))
    }

    /// Whether `text` equals a sensitive value of this resource, however short.
    pub fn is_own_sensitive_value(self, text: &str) -> bool {
        self.address.is_some_and(|scope| self.secrets.values.contains(&(scope, text.trim().into())))
    }

    /// Whether `text` equals any sensitive value, however short. That is no proof of a copy, but a reason not to quote.
    pub fn is_sensitive_value(self, text: &str) -> bool {
        self.case.is_some_and(|scope| self.secrets.values.contains(&(scope, text.trim().into())))
    }

    /// Like [`Secrets::redact`], but public names and the secrets of unrelated cases stay.
    pub fn redact(self, text: &str) -> Cow<'_, str> {
        let mut matches = self.matches(text);
        let is_listed = |found: &Match, case| self.secrets.redactions.contains(&(found.pattern, case));
        matches.retain(|found| self.case.is_some_and(|case| is_listed(found, case)) || self.owner(found).is_some());
        search::redacted(text, matches)
    }

    fn matches(self, text: &str) -> Vec<Match> {
        if self.is_empty() { Vec::new() } else { self.secrets.search.matches(text) }
    }

    fn owner(self, found: &Match) -> Option<&'s Owner<'s>> {
        if found.pattern == UNSEARCHED {
            return Some(&self.secrets.suspicion);
        }
        let mut scopes = [self.address, self.case].into_iter().flatten();
        let owner = scopes.find_map(|scope| self.secrets.copies.get(&(found.pattern, scope)))?;
        Some(&self.secrets.owners[*owner])
    }

    fn mirrored<'k>(self, keys: impl IntoIterator<Item = &'k str>, text: &str) -> Option<&'s Owner<'s>> {
        let (address, mut keys) = (self.address?, keys.into_iter());
        let attribute = keys.next()?;
        let mirrors: &HashMap<MirrorKey<'_>, Mirror<'_>> = &self.secrets.mirrors;
        let mirror = mirrors.get(&(address, text.trim().into(), keys.map(Cow::from).collect()))?;
        let owner = &self.secrets.owners[mirror.owner];
        let is_elsewhere = mirror.attributes.iter().any(|other| *other != attribute);
        (is_elsewhere && owner.is_free_form(attribute) != Some(false)).then_some(owner)
    }
}
