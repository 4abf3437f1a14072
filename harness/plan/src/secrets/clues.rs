//! Decides which text gives away a sensitive value, and where in the plan such text counts as a copy.

use std::borrow::Cow;

use super::appearance::{
    has_password_symbol, is_credential, is_distinctive, is_identifier, is_name, is_uuid, looks_generated,
};
use super::names::Label;
use super::parts::{distinctive_parts, normalised_json};
use super::public::Evidence;
use super::values::{Marked, SensitiveValue};

/// Text that gives away a secret.
pub struct Clue<'p> {
    pub text: Cow<'p, str>,
    /// Whether it is a copy in other resources too. A name is shared by many resources in the normal course of things.
    pub is_plan_wide: bool,
    pub doubt: Doubt,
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

/// `outer` is what the name of an output or a variable says of its value.
pub fn clues_to<'p>(value: &SensitiveValue<'p>, outer: Label) -> Vec<Clue<'p>> {
    let text = &*value.text;
    if !is_distinctive(text) {
        return Vec::new();
    }
    let label = value.keys.iter().fold(outer, |label, key| label.inside(key));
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
    let mut clues = Vec::new();
    if counts {
        let forms = [value.text.clone()].into_iter().chain(normalised_json(text).map(Cow::from));
        clues.extend(forms.map(|text| Clue { text, is_plan_wide, doubt }));
    }
    for part in parts.into_iter().filter(|part| counts || !part.is_guess) {
        let doubt = if part.is_guess { Doubt::Part } else { Doubt::None };
        clues.push(Clue { text: part.text.into(), is_plan_wide: true, doubt });
    }
    clues
}

impl Clue<'_> {
    /// Whether this is public in its own resource, given the reasons to take its text for public.
    pub fn is_public_at_home(&self, evidence: &[Evidence]) -> bool {
        self.doubt == Doubt::Part && evidence.iter().any(|&given| given >= Evidence::Indirect && self.yields_to(given))
    }

    /// The same for the rest of the plan.
    pub fn is_public_elsewhere(&self, evidence: &[Evidence]) -> bool {
        self.doubt != Doubt::None && evidence.iter().any(|&given| self.yields_to(given))
    }

    fn yields_to(&self, evidence: Evidence) -> bool {
        let could_be_name = is_name(&self.text) || !looks_generated(&self.text) && !self.text.contains('\n');
        match evidence {
            Evidence::Written => could_be_name || self.doubt == Doubt::Part,
            Evidence::Indirect | Evidence::Name => could_be_name,
            Evidence::Id => !has_password_symbol(&self.text),
        }
    }
}
