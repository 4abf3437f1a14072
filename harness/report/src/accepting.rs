//! Applies the `--accepted` file to the results of a run. `docs/accepting.md` says what an entry covers.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use planproof_accepted::{AcceptedFile, Listed};

use crate::counts::Status;
use crate::model::Results;
use crate::problems::failures::{AROUND_THE_RESOURCES, case_of_place, failures};

impl Results {
    /// Marks the cells whose changes `file` lists, after rewriting it if `--accept` was given.
    ///
    /// What the shards of a merged run had accepted is judged again, by this file alone.
    pub fn accept(&mut self, file: AcceptedFile) -> Result<()> {
        let listed = file.listed().map(|listed| listed.what).dedup().collect_vec();
        let failures = failures(self, &listed.iter().map(String::as_str).collect());
        let found = failures.iter().flat_map(|failure| &failure.causes).map(|cause| cause.occurrence.clone());
        let review = file.review(&found.collect_vec(), self.examiner())?;

        let mut marks = Vec::new();
        for failure in &failures {
            let occurrences = || failure.causes.iter().map(|cause| &cause.occurrence);
            let refused = occurrences().filter(|it| !review.accepts(it)).map(|it| &it.what).collect_vec();
            let changes =
                occurrences().map(|it| &it.what).filter(|what| !refused.contains(what)).unique().cloned().collect_vec();
            marks.extend(
                failure.columns.iter().map(|&column| (failure.case, column, refused.is_empty(), changes.clone())),
            );
        }
        for (case, column, is_accepted, changes) in marks {
            let cell = &mut self.cases[case].cells[column];
            (cell.accepted, cell.accepted_changes) = (is_accepted, changes);
        }
        self.no_longer_happening = review.gone_in_words();
        Ok(())
    }

    /// Says whether this run would have seen an occurrence, if it still happened.
    fn examiner(&self) -> impl Fn(&Listed) -> bool {
        let has_whole_corpus = self.filters.is_empty() && self.shard.is_none_or(|shard| shard.count == 1);
        let was_compared: HashMap<&str, bool> = self
            .cases
            .iter()
            .map(|case| (case.name.as_str(), case.cells.iter().any(|cell| cell.status() != Status::Skipped)))
            .collect();
        move |Listed { place, .. }| match place.as_str() {
            // Which sentences surround the resources depends on which cases are planned.
            AROUND_THE_RESOURCES => has_whole_corpus,
            place => was_compared.get(case_of_place(place)).copied().unwrap_or(has_whole_corpus),
        }
    }
}
