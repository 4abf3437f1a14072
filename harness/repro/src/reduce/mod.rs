//! Makes a redacted case as small as its symptom allows.

mod cuts;
mod trim;

use std::collections::HashSet;

use anyhow::Result;
use planproof_cases::{Case, Subject, smaller_cases};
use planproof_engine::hunt::Simplify;

use self::cuts::cuts;
pub use self::trim::trim;
use crate::redact::Contents;
use crate::sighting::Sighting;

pub fn reduce(subject: Subject, sighting: &Sighting) -> Result<Subject> {
    let contents = Contents::of(&subject);
    sighting.shrink(subject, &Steps { texts: contents.texts().collect(), contents: &contents })
}

/// Large cuts, and then small steps. None makes up a value or shortens one, so the case keeps only replacements.
struct Steps<'c> {
    contents: &'c Contents,
    texts: HashSet<&'c str>,
}

impl Simplify<Case> for Steps<'_> {
    fn smaller(&self, case: &Case) -> impl Iterator<Item = Case> {
        let large = cuts(&case.subject).map(|cut| Case::new("", "", cut)).filter(|cut| cut.validate().is_ok());
        // Listing the small steps of a large case is slow, so that waits until no cut is left.
        let small = std::iter::once(case).flat_map(smaller_cases);
        // An imported resource prints in its own way, so its author would not recognise the case without the import.
        let is_import = |case: &Case| case.resource().is_some_and(|resource| resource.import.is_some());
        large
            .chain(small)
            .filter(move |smaller| is_import(smaller) == is_import(case) && self.invents_nothing(&smaller.subject))
    }
}

impl Steps<'_> {
    fn invents_nothing(&self, subject: &Subject) -> bool {
        let found = Contents::of(subject);
        found.texts().all(|text| self.texts.contains(text))
            && found.spellings.keys().all(|string| self.contents.spellings.contains_key(string))
    }
}
