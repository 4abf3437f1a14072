//! Something that prints cases: a release as planproof models it, the goldens of a release, or a real binary.

mod answer;
pub mod splitting;

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use planproof_releases::OfRelease;
pub use planproof_surfaces::digest;

pub use self::answer::{Answer, Coloured, Crash, Printed, Refusal, ShownPlan};

/// Takes the answers to cases that were planned together, each with its case's position, and says whether to go on.
pub type Receive<'r> = dyn FnMut(Vec<(usize, Answer)>) -> Result<ControlFlow<()>> + 'r;

/// Prints cases of the kind `C` as one release does.
pub trait Printer<C>: OfRelease {
    /// Gives `receive` one answer for each case, in any order, until it breaks.
    ///
    /// A crash or a refusal is an answer. An error means that the printer itself could not be used.
    fn print(&self, cases: &[&C], receive: &mut Receive<'_>) -> Result<()>;

    /// How many cases are worth printing at once.
    fn batch_size(&self) -> usize {
        1
    }

    fn answer(&self, case: &C) -> Result<Answer> {
        let mut answer = None;
        self.print(&[case], &mut |mut answers| {
            answer = answers.pop().map(|(_, answer)| answer);
            Ok(ControlFlow::Continue(()))
        })?;
        answer.with_context(|| format!("{} gave no answer for a case", self.name()))
    }
}

/// Does the work of [`Printer::print`] for a printer that takes one case at a time.
pub fn print_singly<C>(cases: &[&C], receive: &mut Receive<'_>, print: impl Fn(&C) -> Result<Answer>) -> Result<()> {
    for (position, case) in cases.iter().enumerate() {
        if receive(vec![(position, print(case)?)])?.is_break() {
            break;
        }
    }
    Ok(())
}
