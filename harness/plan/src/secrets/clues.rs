//! Decides which text gives away a sensitive value, and where in the plan such text counts as a copy.

use std::borrow::Cow;

use super::appearance::{
    has_password_symbol, is_credential, is_distinctive, is_identifier, is_name, is_uuid, is_version, looks_generated,
};
use super::key_material::is_public_material;
use super::names::Label;
use super::parts::{distinctive_parts, normalised_json};
use super::public::Evidence;
use super::purpose::{Purpose, Sources};
use super::values::{Marked, Owner, SensitiveValue};

const SHORTEST_KEY: usize = 16;

/// Text that gives away a secret.
pub struct Clue<'p> {
    pub text: Cow<'p, str>,
    /// Whether it is a copy in other resources too. A name is shared by many resources in the normal course of things.
    pub is_plan_wide: bool,
    pub doubt: Doubt,
    purpose: Purpose,
}

/// Why a clue may yet be public.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// It is a password, or the user marked this very value.
    None,
    /// It stands where anything would be sensitive, such as in a parameter store, which is used for names too.
    Place,
    /// It is only one part of a value that is marked as a whole.
    Part,
}

/// `sources` is asked only in a doubt.
pub fn clues_to<'p, 's>(
    value: &SensitiveValue<'p>,
    owner: &Owner<'_>,
    sources: impl FnOnce() -> &'s Sources<'s>,
) -> Vec<Clue<'p>> {
    let text = &*value.text;
    if !is_distinctive(text) || value.is_marked_by_place && (is_version(text) || is_public_material(text)) {
        return Vec::new();
    }
    let label = value.keys.iter().fold(owner.label(), |label, key| label.inside(key));
    let parts = distinctive_parts(text);
    let is_secret = is_credential(text, label) || !parts.is_empty();
    let is_identifier = is_identifier(text) || label == Label::Public && is_uuid(text);
    let (counts, is_plan_wide) = match value.marked {
        Marked::Itself => (true, label == Label::Password || !is_identifier),
        Marked::WithParent => (is_secret || label != Label::Public && !is_identifier, is_secret),
        Marked::WithSet => (is_secret && label != Label::Neutral, true),
    };
    let doubt = match (value.marked, label) {
        (Marked::Itself, Label::Public) => Doubt::Place,
        (Marked::Itself, Label::Neutral) if value.is_marked_by_place => Doubt::Place,
        (Marked::Itself, _) => Doubt::None,
        _ if label.leaves_no_doubt_of(text) => Doubt::None,
        _ => Doubt::Part,
    };
    let parts: Vec<_> = parts.into_iter().filter(|part| counts || !part.is_guess).collect();
    let has_doubts = counts && doubt != Doubt::None || parts.iter().any(|part| part.is_guess);
    let sources = has_doubts.then(sources);
    let purpose = sources.map_or(Purpose::Unknown, |sources| sources.purpose(value, owner));
    let is_derived = sources.is_some_and(|sources| sources.is_derived(value, owner));
    let clue = |text, is_plan_wide: bool, doubt| {
        let is_ordinary = doubt != Doubt::None && matches!(purpose, Purpose::Ordinary | Purpose::Plain);
        let is_plan_wide = is_plan_wide && !is_ordinary && !(doubt == Doubt::Part && is_derived);
        Clue { text, is_plan_wide, doubt, purpose }
    };
    let mut clues = Vec::new();
    if counts {
        let forms = [value.text.clone()].into_iter().chain(normalised_json(text).map(Cow::from));
        clues.extend(forms.map(|text| clue(text, is_plan_wide, doubt)));
    }
    clues.extend(
        parts
            .into_iter()
            .map(|part| clue(part.text.into(), true, if part.is_guess { Doubt::Part } else { Doubt::None })),
    );
    clues
}

impl Clue<'_> {
    /// Whether this is public in its own resource, given the reasons to take its text for public.
    pub fn is_public_at_home(&self, evidence: &[Evidence]) -> bool {
        let is_given_in_clear = || evidence.iter().any(|&given| given >= Evidence::Indirect && self.yields_to(given));
        match (self.doubt, self.purpose) {
            (Doubt::None, _) => false,
            (_, Purpose::Plain) => true,
            (Doubt::Part, _) | (Doubt::Place, Purpose::Ordinary) => is_given_in_clear(),
            (Doubt::Place, _) => false,
        }
    }

    /// The same for the rest of the plan.
    pub fn is_public_elsewhere(&self, evidence: &[Evidence]) -> bool {
        self.doubt != Doubt::None && evidence.iter().any(|&given| self.yields_to(given))
    }

    fn yields_to(&self, evidence: Evidence) -> bool {
        // A name may be as random as a key, but where a credential is expected it must have the shorter words of one.
        let has_long_word = self.text.split(['-', '_', '.', '/']).any(|word| word.len() >= SHORTEST_KEY);
        let is_key = self.purpose == Purpose::Credential && self.doubt == Doubt::Place && has_long_word;
        let could_be_name = is_name(&self.text) && !is_key || !looks_generated(&self.text) && !self.text.contains('\n');
        match evidence {
            Evidence::Written | Evidence::Computed => could_be_name || self.doubt == Doubt::Part,
            Evidence::Indirect | Evidence::Name => could_be_name,
            Evidence::Id => !has_password_symbol(&self.text),
        }
    }
}
