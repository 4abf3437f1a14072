//! Asks a binary for the outcomes of expressions, and then for those of the variants that the laws need.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_releases::{OfRelease, Release};
use rayon::prelude::*;

use crate::evaluation::{Evaluation, Variant};
use crate::laws::leaks;
use crate::other_secrets::with_other_secrets;
use crate::outcome::{Outcome, Value};
use crate::query::Query;

/// A real binary, or a stand-in for one in a test.
pub trait Evaluator: OfRelease {
    /// One outcome for each query, in order.
    fn outcomes(&self, queries: &[&Query]) -> Result<Vec<Outcome>>;

    /// Its own error for a text that planproof could not parse, or `None` if it can parse the text.
    fn syntax_error(&self, text: &str) -> Result<Option<Outcome>>;

    /// The summary of the error with which applying `query` stops, or `None` if the apply works.
    ///
    /// Only the fuzzer calls this, and only for expressions that it generated.
    fn apply_error(&self, query: &Query) -> Result<Option<String>>;
}

/// One evaluation for each query, in order. No query or variant is evaluated twice.
pub fn evaluate(evaluator: &dyn Evaluator, queries: &[&Query]) -> Result<Vec<Evaluation>> {
    let mut outcomes = HashMap::new();
    ask(evaluator, queries.iter().copied(), &mut outcomes)?;
    let wanted = queries.iter().map(|query| Wanted::for_outcome(evaluator.release(), query, &outcomes[*query]));
    let wanted = wanted.collect_vec();
    ask(evaluator, wanted.iter().flat_map(Wanted::queries), &mut outcomes)?;

    let variant = |query: &Query| Variant { query: query.clone(), outcome: outcomes[query].clone() };
    let evaluations = queries.iter().zip(&wanted).map(|(&query, wanted)| {
        let outcome = outcomes[query].clone();
        let other_secret = wanted
            .other_secrets
            .iter()
            .map(variant)
            .find_or_first(|other| other.outcome.is_skipped() || leaks(query, &outcome, other));
        Evaluation {
            query: query.clone(),
            outcome,
            once_known: wanted.once_known.as_ref().map(variant),
            without_marks: wanted.without_marks.as_ref().map(variant),
            other_secret,
        }
    });
    Ok(evaluations.collect())
}

/// For each query, its evaluation on each tool.
pub fn evaluate_on_all(tools: &[&dyn Evaluator], queries: &[Query]) -> Result<Vec<Vec<Evaluation>>> {
    let by_tool = tools.par_iter().map(|tool| Ok(evaluate(*tool, &queries.iter().collect_vec())?.into_iter()));
    let mut by_tool: Vec<_> = by_tool.collect::<Result<_>>()?;
    Ok(queries.iter().map(|_| by_tool.iter_mut().filter_map(Iterator::next).collect()).collect())
}

fn ask<'q>(
    evaluator: &dyn Evaluator,
    queries: impl Iterator<Item = &'q Query>,
    outcomes: &mut HashMap<&'q Query, Outcome>,
) -> Result<()> {
    let new: Vec<&Query> = queries.filter(|query| !outcomes.contains_key(query)).unique().collect();
    let answers = evaluator.outcomes(&new)?;
    ensure!(answers.len() == new.len(), "{} expressions gave {} results", new.len(), answers.len());
    outcomes.extend(new.into_iter().zip(answers));
    Ok(())
}

/// The variants of one query that could show a broken law.
#[derive(Default)]
struct Wanted {
    once_known: Option<Query>,
    without_marks: Option<Query>,
    other_secrets: Vec<Query>,
}

impl Wanted {
    fn for_outcome(release: &Release, query: &Query, outcome: &Outcome) -> Wanted {
        // `try` and `can` hide the error about a missing function.
        let lacks_marks = !release.has_sensitive_function() && query.secrets().next().is_some();
        if outcome.is_skipped() || outcome.crash().is_some() || outcome.lacks_function() || lacks_marks {
            return Wanted::default();
        }
        let shows_nothing = matches!(outcome.value(), Some(Value::Sensitive(_)));
        Wanted {
            once_known: query.once_known(),
            without_marks: query.without_marks(),
            other_secrets: if shows_nothing { Vec::new() } else { with_other_secrets(query) },
        }
    }

    fn queries(&self) -> impl Iterator<Item = &Query> {
        self.once_known.iter().chain(&self.without_marks).chain(&self.other_secrets)
    }
}
