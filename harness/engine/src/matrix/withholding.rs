//! Keeps secrets out of a run's results, and so out of every report and of the file of accepted changes.
//!
//! A case of the corpus that passes is left as it is: its secrets are made up, and its golden has the same text.

use std::collections::BTreeSet;

use planproof_corpus::GoldenState;
use planproof_report::{self as report, Status};
use rayon::prelude::*;

use crate::judge::{Detector, Observation};
use crate::kinds::CorpusCase;

/// The secrets that a build leaked. It may have printed them among the lines of any case.
#[derive(Default)]
pub(super) struct Withholding {
    leaked: BTreeSet<String>,
}

impl Withholding {
    pub fn add_leaks<'o>(&mut self, observations: impl Iterator<Item = &'o Observation>) {
        let secrets = observations.flat_map(|observation| &observation.secrets);
        self.leaked.extend(secrets.filter(|it| it.is_leaked && it.stands_out()).map(|secret| secret.text.clone()));
    }

    pub fn apply(&self, rows: &mut [report::Case]) {
        let detector = Detector::of(self.leaked.iter().map(String::as_str));
        rows.par_iter_mut().for_each(|row| row.texts_mut().for_each(|text| detector.withhold_from(text)));
    }
}

pub(super) fn own_secrets(case: &impl CorpusCase, observations: &[&Observation], row: &mut report::Case) {
    let secrets = observations.iter().flat_map(|observation| &observation.secrets);
    let secrets: BTreeSet<&str> =
        secrets.filter(|it| it.is_leaked || !it.is_public).map(|it| it.text.as_str()).collect();
    let fails = row.cells.iter().any(|cell| cell.status() == Status::Failed);
    if !secrets.is_empty() && (fails || case.golden_state() == GoldenState::OutsideCorpus) {
        let detector = Detector::of(secrets);
        row.texts_mut().for_each(|text| detector.withhold_from(text));
    }
}
