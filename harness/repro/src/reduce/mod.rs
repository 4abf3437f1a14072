//! Makes a redacted case as small as its symptom allows.

mod cuts;
mod trim;

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::{Case, Subject, shrink};

use self::cuts::cuts;
pub use self::trim::trim;
use crate::redact::Contents;
use crate::symptom::Symptom;

pub fn reduce(mut subject: Subject, symptom: &Symptom) -> Result<Subject> {
    let contents = Contents::of(&subject);
    let known: HashSet<&str> = contents.texts().collect();
    // Nothing new is made up, so nothing can turn into one of the plan's values by chance.
    let invents_nothing = |subject: &Subject| {
        let found = Contents::of(subject);
        found.texts().all(|text| known.contains(text))
            && found.spellings.keys().all(|string| contents.spellings.contains_key(string))
    };

    loop {
        let valid = cuts(&subject).filter(|cut| Case::new("", "", cut.clone()).validate().is_ok());
        let Some(smaller) = symptom.first_showing(valid.filter(invents_nothing))? else { break };
        subject = smaller;
    }
    let smallest = shrink(Case::new("", "", subject), |candidates| {
        let subjects = candidates.iter().map(|candidate| &candidate.subject);
        let found = symptom.first_showing(subjects.clone().filter(|subject| invents_nothing(subject)).cloned())?;
        anyhow::Ok(
            found
                .and_then(|found| subjects.clone().find_position(|subject| **subject == found))
                .map(|(index, _)| index),
        )
    })?;
    Ok(smallest.subject)
}
