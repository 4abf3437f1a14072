//! One bad case fails its whole batch, so a batch that fails is split until that case stands alone.

use std::ops::ControlFlow;

use anyhow::Result;

/// What one run of a batch tells. Positions are those of the cases in the batch.
pub struct Attempt<R> {
    pub settled: Vec<(usize, R)>,
    /// The cases that the binary's errors point at, without settling them.
    pub suspects: Vec<usize>,
    /// How the batch failed, if that is the result of a case that fails so alone.
    pub failure: Option<R>,
}

/// A kind of case that a binary plans in batches.
pub trait Batched {
    type Result: Clone;
    /// How many suspects are tried at once.
    const SUSPECTS_TOGETHER: usize;

    fn attempt(&mut self, batch: &[usize], is_suspected: bool) -> Result<Attempt<Self::Result>>;

    /// The result of every case, if the binary fails even on the simplest. That spares splitting thousands of batches.
    fn fails_on_everything(&mut self) -> Result<Option<Self::Result>>;

    /// Into how many parts a batch is split, if nothing says which case is to blame.
    fn width(_failure: &Self::Result) -> usize {
        2
    }
}

impl<R> Attempt<R> {
    pub fn settled(settled: Vec<(usize, R)>) -> Self {
        Attempt { settled, suspects: Vec::new(), failure: None }
    }

    pub fn failed(failure: R) -> Self {
        Attempt { failure: Some(failure), ..Attempt::settled(Vec::new()) }
    }
}

/// Gives `receive` the result of each case in `batches`, with its number, until it breaks.
pub fn settle<K: Batched>(
    kind: &mut K,
    batches: Vec<Vec<usize>>,
    mut is_known_to_work: bool,
    mut receive: impl FnMut(Vec<(usize, K::Result)>) -> Result<ControlFlow<()>>,
) -> Result<ControlFlow<()>> {
    let mut pending: Vec<_> = batches.into_iter().map(|batch| (batch, false)).collect();
    while let Some((batch, is_suspected)) = pending.pop() {
        if batch.is_empty() {
            continue;
        }
        let Attempt { mut settled, suspects, failure } = kind.attempt(&batch, is_suspected)?;
        if let Some(failure) = failure {
            let everywhere = if is_known_to_work { None } else { kind.fails_on_everything()? };
            is_known_to_work = everywhere.is_none();
            if everywhere.is_some() || batch.len() == 1 {
                settled = vec![everywhere.unwrap_or(failure); batch.len()].into_iter().enumerate().collect();
            } else if suspects.is_empty() {
                let parts = batch.chunks(batch.len().div_ceil(K::width(&failure)));
                pending.extend(parts.rev().map(|part| (part.to_vec(), is_suspected)));
                continue;
            }
        }
        let mut open: Vec<_> = batch.iter().copied().map(Some).collect();
        let settled: Vec<_> = settled.into_iter().filter_map(|(at, result)| Some((open[at].take()?, result))).collect();
        let suspected: Vec<usize> = suspects.into_iter().filter_map(|at| open[at].take()).collect();
        pending.push((open.into_iter().flatten().collect(), is_suspected));
        pending.extend(suspected.chunks(K::SUSPECTS_TOGETHER).rev().map(|part| (part.to_vec(), true)));
        if !settled.is_empty() && receive(settled)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}
