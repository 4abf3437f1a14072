//! Applies the `--accepted` file to the results of a run. `docs/accepting.md` says what an entry covers.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_accepted::{AcceptedFile, Listed};
use planproof_display::{counted, visible};

use crate::changes::replacement_in_words;
use crate::counts::Status;
use crate::model::{Cell, Results};
use crate::problems::failures::{AROUND_THE_RESOURCES, case_of_place, failures};

/// A build that shows no plan for more than one in this many cases of a kind is broken, not changed.
const CASES_FOR_EACH_BREAKDOWN: usize = 10;

impl Results {
    /// Marks the cells whose changes `file` lists, after rewriting it if `--accept` was given.
    ///
    /// What the shards of a merged run had accepted is judged again, by this file alone.
    pub fn accept(&mut self, file: AcceptedFile) -> Result<()> {
        if file.accepts_this_run() {
            self.ensure_that_no_build_is_broken()?;
        }
        let in_words = |listed: Listed| listed.key.as_ref().and_then(replacement_in_words).unwrap_or(listed.what);
        let listed = file.listed().map(in_words).dedup().collect_vec();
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

    fn ensure_that_no_build_is_broken(&self) -> Result<()> {
        for (column, release) in self.releases.iter().enumerate() {
            let cells = self.cases.iter().map(|case| (case.kind, &case.cells[column]));
            for cells in cells.filter(|(_, cell)| cell.status() != Status::Skipped).into_group_map().values() {
                let broken = cells.iter().filter(|cell| cell.is_breakdown()).count();
                ensure!(
                    broken * CASES_FOR_EACH_BREAKDOWN <= cells.len(),
                    "nothing was accepted, because {} fails, crashes or prints nothing on {broken} of {}; --accept \
                     takes such cases only if they are at most one in {CASES_FOR_EACH_BREAKDOWN} of their kind in the run",
                    visible(&release.name),
                    counted(cells.len(), "case"),
                );
            }
        }
        Ok(())
    }

    /// Says whether this run would have seen an entry's change at a place, if it still happened.
    fn examiner(&self) -> impl Fn(&Listed) -> bool {
        let is_compared = |cell: &Cell| cell.status() != Status::Skipped && !cell.is_breakdown();
        let compared = self.cases.iter().filter(|case| case.cells.iter().any(is_compared));
        let compared: HashSet<&str> = compared.map(|case| case.name.as_str()).collect();
        let has_whole_corpus = self.filters.is_empty() && self.shard.is_none_or(|shard| shard.count == 1);
        let has_baseline = self.baseline.is_some();
        move |Listed { key, place, .. }| match place.as_str() {
            _ if !has_baseline && key.as_ref().and_then(|key| key.part("kind")) == Some("plan-json") => false,
            // The other plan of the pair may be anywhere in the corpus.
            _ if !has_whole_corpus && key.as_ref().and_then(|key| key.part("kind")) == Some("plans-alike") => false,
            // Which sentences surround the resources depends on which cases are planned.
            AROUND_THE_RESOURCES => has_whole_corpus && !compared.is_empty(),
            place => compared.contains(case_of_place(place)),
        }
    }
}

impl Cell {
    fn is_breakdown(&self) -> bool {
        self.mismatches.iter().any(|mismatch| mismatch.kind.is_breakdown())
    }
}
