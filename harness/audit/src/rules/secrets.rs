//! `secret-shown`: a sensitive value in clear, in its own place or as a copy elsewhere in the resource.
//!
//! Equal text is not always a copy: a password `postgres` is not leaked by `engine = "postgres"`. It counts as one
//! if the text is too distinctive to be chance, or if it has the same keys in another free-form attribute.

use std::collections::{HashMap, HashSet};

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use planproof_plan::{Plan, Schemas, Step, is_distinctive};

use crate::Finding;
use crate::held::{self, Held, Layout};
use crate::subject::layout;

const MARKED: &str = "the value is marked sensitive, but the text shows it in clear";
const COPIED: &str = "the text shows in clear a value that is marked sensitive elsewhere in the resource";

/// The sensitive values of one resource, output or action.
pub struct Secrets<'a> {
    layout: Layout<'a>,
    /// Every sensitive scalar, trimmed.
    values: HashSet<&'a str>,
    /// The keys inside sensitive values, unless the schema has them.
    keys: HashSet<&'a str>,
    /// For the keys and text of a secret, the free-form attributes that hold it.
    places: HashMap<(Vec<&'a str>, &'a str), HashSet<&'a str>>,
    distinctive: Option<AhoCorasick>,
}

impl<'a> Secrets<'a> {
    pub fn of(sides: &[&Held<'a>], layout: Layout<'a>) -> Self {
        let mut secrets =
            Secrets { layout, values: HashSet::new(), keys: HashSet::new(), places: HashMap::new(), distinctive: None };
        sides.iter().for_each(|side| secrets.collect(side, &mut Vec::new()));
        Secrets { distinctive: searcher(&secrets.values), ..secrets }
    }

    fn collect(&mut self, held: &Held<'a>, keys: &mut Vec<&'a str>) {
        if let Some(text) = held.scalar_text().map(str::trim).filter(|text| held.sensitive && !text.is_empty()) {
            self.values.insert(text);
            if let Some((attribute, inner)) = keys.split_first().filter(|(name, _)| self.layout.is_free_form(name)) {
                self.places.entry((inner.to_vec(), text)).or_default().insert(attribute);
            }
        }
        held.elements().iter().for_each(|element| self.collect(element, keys));
        for (key, member) in held.members() {
            if held.sensitive {
                self.keys.insert(key);
            }
            keys.push(key);
            self.collect(member, keys);
            keys.pop();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Why the scalar at `path` must not be readable, if so.
    pub fn leak(&self, held: &Held<'_>, path: &[Step]) -> Option<&'static str> {
        self.whole_leak(held, path).or_else(|| self.is_within(held.scalar_text()?).then_some(COPIED))
    }

    /// Like `leak`, for a string of which the text may show only parts.
    pub fn whole_leak(&self, held: &Held<'_>, path: &[Step]) -> Option<&'static str> {
        let text = held.scalar_text()?.trim();
        if held.sensitive {
            return Some(MARKED);
        }
        (self.values.contains(text) && (is_distinctive(text) || self.is_mirrored(text, path))).then_some(COPIED)
    }

    pub fn is_within(&self, text: &str) -> bool {
        self.distinctive.as_ref().is_some_and(|secrets| secrets.is_match(text))
    }

    fn is_mirrored(&self, text: &str, path: &[Step]) -> bool {
        let mut keys = path.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None });
        let Some(attribute) = keys.next().filter(|name| self.layout.is_free_form(name)) else { return false };
        let places: &HashMap<(Vec<&str>, &str), _> = &self.places;
        places.get(&(keys.collect(), text)).is_some_and(|holders| holders.iter().any(|holder| *holder != attribute))
    }

    /// How much of `path` can be named without giving away a secret.
    pub fn safe_length(&self, path: &[Step]) -> usize {
        let is_secret = |key: &str| self.keys.contains(key) || self.values.contains(key) || self.is_within(key);
        // A resource's own attributes are named by its schema.
        let public = usize::from(matches!(self.layout, Layout::Block(_)));
        let secret = path.iter().skip(public).position(|step| matches!(step, Step::Key(key) if is_secret(key)));
        secret.map_or(path.len(), |position| position + public)
    }
}

/// Removes from the findings whatever is a secret anywhere in the plan.
pub fn scrub(findings: &mut [Finding], plan: &Plan<'_>, schemas: Option<&Schemas>) {
    if findings.is_empty() {
        return;
    }
    let resources = plan.resource_changes.iter().chain(&plan.resource_drift);
    let resources = resources.map(|resource| (&resource.change, layout(resource.schema_key(), schemas)));
    let mut values = HashSet::new();
    for (change, layout) in resources.chain(plan.output_changes.values().map(|change| (change, Layout::DYNAMIC))) {
        let (old, new) = held::sides(change, layout);
        values.extend(Secrets::of(&[&old, &new], layout).values);
    }
    let Some(secrets) = searcher(&values) else { return };
    for text in findings.iter_mut().flat_map(|found| [&mut found.address, &mut found.path, &mut found.message]) {
        let mut scrubbed = String::new();
        secrets.replace_all_with(text, &mut scrubbed, |_, _, scrubbed| {
            scrubbed.push_str("(sensitive value)");
            true
        });
        *text = scrubbed;
    }
}

fn searcher(values: &HashSet<&str>) -> Option<AhoCorasick> {
    let distinctive: Vec<_> = values.iter().filter(|text| is_distinctive(text)).collect();
    if distinctive.is_empty() {
        return None;
    }
    // The other kinds take longer to build than a resource takes to search.
    let kind = Some(AhoCorasickKind::NoncontiguousNFA);
    AhoCorasick::builder().kind(kind).match_kind(MatchKind::LeftmostLongest).build(distinctive).ok()
}
