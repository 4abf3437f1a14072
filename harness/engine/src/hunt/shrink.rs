//! The loops that shrink any kind of case.

use anyhow::Result;
use planproof_cases::{Case, smaller_cases};

/// A way to make cases smaller.
pub trait Simplify<C> {
    /// Cases that are smaller than `case`, the most promising first. Repeating this must come to an end.
    fn smaller(&self, case: &C) -> impl Iterator<Item = C>;
}

/// Takes one step at a time from a change to a resource or an output, in its schema and its values together.
pub struct SmallerCases;

impl Simplify<Case> for SmallerCases {
    fn smaller(&self, case: &Case) -> impl Iterator<Item = Case> {
        smaller_cases(case).into_iter()
    }
}

/// Shrinks `case` until `first_showing` picks none of the smaller cases that it is offered.
pub fn shrink<C>(
    mut case: C,
    steps: &impl Simplify<C>,
    mut first_showing: impl FnMut(&mut dyn Iterator<Item = C>) -> Result<Option<C>>,
) -> Result<C> {
    loop {
        let smaller = first_showing(&mut steps.smaller(&case))?;
        match smaller {
            Some(smaller) => case = smaller,
            None => return Ok(case),
        }
    }
}

/// Tries each cut once, for cases that are slow to run. `without` gives the smaller case if it has kept the symptom.
pub(crate) fn cut_by_cut<C, Cut: PartialEq>(
    mut case: C,
    cuts: impl Fn(&C) -> Vec<Cut>,
    without: impl Fn(&C, &Cut) -> Result<Option<C>>,
) -> Result<C> {
    let mut tried = Vec::new();
    while let Some(cut) = cuts(&case).into_iter().find(|cut| !tried.contains(cut)) {
        match without(&case, &cut)? {
            Some(smaller) => case = smaller,
            None => tried.push(cut),
        }
    }
    Ok(case)
}
