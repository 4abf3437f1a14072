//! Plays a scenario that failed once more, since a difference may come from a race. It is reported either way.

use anyhow::Result;
use itertools::Itertools;
use planproof_report::{Cell, Results, Status};
use rayon::prelude::*;

/// With more failures than this, only the example of each problem is played again.
const MOST_PLAYED_AGAIN: usize = 20;

/// `again` gives a new cell for a case and a column.
pub(super) fn mark_varying(results: &mut Results, again: impl Fn(usize, usize) -> Result<Cell> + Sync) -> Result<()> {
    let is_worth_it =
        |cell: &Cell| cell.status() == Status::Failed && cell.mismatches.iter().any(|it| it.site.is_some());
    let rows = results.cases.iter().enumerate();
    let mut failed =
        rows.flat_map(|(row, case)| case.cells.iter().positions(is_worth_it).map(move |it| (row, it))).collect_vec();
    if failed.len() > MOST_PLAYED_AGAIN {
        failed = results.examples().into_iter().filter(|cell| failed.contains(cell)).take(MOST_PLAYED_AGAIN).collect();
    }
    let cells: Vec<Cell> = failed.par_iter().map(|&(row, column)| again(row, column)).collect::<Result<_>>()?;
    for ((row, column), second) in failed.into_iter().zip(cells) {
        for mismatch in &mut results.cases[row].cells[column].mismatches {
            let happens_again =
                second.mismatches.iter().any(|it| (&it.site, &it.texts) == (&mismatch.site, &mismatch.texts));
            mismatch.site.iter_mut().for_each(|site| site.varying = !happens_again);
        }
    }
    Ok(())
}
