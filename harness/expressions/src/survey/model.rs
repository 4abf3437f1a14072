//! What several tools make of one expression.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use planproof_display::visible;
use rayon::prelude::*;

use crate::evaluation::{Evaluation, Variant};
use crate::evaluator::{Evaluator, evaluate_on_all};
use crate::known::Known;
use crate::laws::{Sign, breaches};
use crate::outcome::Outcome;
use crate::query::{Place, Query};
use crate::syntax::SyntaxError;

/// The longest expression that is evaluated, in bytes.
const MAX_EXPRESSION_BYTES: usize = 64 << 10;

pub struct Survey {
    pub expression: String,
    pub place: Place,
    /// One for each tool, in the order of the tools.
    pub results: Vec<ToolResult>,
    /// What is known to lie behind the differences between neighbouring tools.
    pub differences: Vec<&'static Known>,
    /// Why the survey is not complete: the expression does not parse, or a tool gave no result.
    gap: Option<String>,
}

pub struct ToolResult {
    pub tool: String,
    pub outcome: Outcome,
    pub broken: Vec<BrokenLaw>,
}

#[derive(PartialEq, Eq)]
pub struct BrokenLaw {
    pub sign: Sign,
    pub conflicting: Option<Variant>,
    pub known: Option<&'static Known>,
}

/// Evaluates each of `texts` in `place` on each tool. A text that does not parse stays out of the others' batch.
pub fn survey(tools: &[&dyn Evaluator], place: Place, texts: &[String]) -> Result<Vec<Survey>> {
    for text in texts {
        let limit = MAX_EXPRESSION_BYTES >> 10;
        ensure!(
            text.len() <= MAX_EXPRESSION_BYTES,
            "the expression `{}` is over the limit of {limit} KiB",
            start_of(text)
        );
    }
    let parse = |text: &String| text.parse().map(|expression| Query { place, expression });
    let parsed: Vec<Result<Query, SyntaxError>> = texts.iter().map(parse).collect();
    let mut rows = evaluate_on_all(tools, &parsed.iter().flatten().cloned().collect_vec())?.into_iter();
    let surveys = texts.iter().zip(&parsed).map(|(text, parsed)| match parsed {
        Ok(query) => Ok(Survey::of(tools, query, &rows.next().unwrap_or_default())),
        Err(error) => Survey::of_unparsed(tools, place, text, error),
    });
    surveys.collect()
}

fn start_of(text: &str) -> String {
    let start = text.char_indices().nth(30).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]));
    visible(&start).into_owned()
}

impl Survey {
    /// There is one evaluation for each tool.
    pub fn of(tools: &[&dyn Evaluator], query: &Query, evaluations: &[Evaluation]) -> Survey {
        let results = tools.iter().zip(evaluations).map(|(tool, evaluation)| {
            let broken = breaches(evaluation).into_iter().map(|breach| BrokenLaw {
                sign: breach.sign,
                conflicting: breach.conflicting.cloned(),
                known: Known::behind_breach(tool.release(), evaluation, breach.sign),
            });
            ToolResult { tool: tool.name(), outcome: evaluation.outcome.clone(), broken: broken.collect() }
        });
        let steps = tools.iter().map(|tool| tool.release()).zip(evaluations).tuple_windows();
        let differences = steps.filter_map(|(one, next): ((_, &Evaluation), (_, &Evaluation))| {
            Known::behind_difference([one, next]).filter(|_| !one.1.outcome.agrees_with(&next.1.outcome))
        });
        let gap = tools.iter().zip(evaluations).find_map(|(tool, evaluation)| {
            Some(format!("has no result on {}: {}", tool.name(), evaluation.skip_reason()?))
        });
        Survey {
            gap,
            expression: query.expression.to_string(),
            place: query.place,
            results: results.collect(),
            differences: differences.unique_by(|known| &known.name).collect(),
        }
    }

    fn of_unparsed(tools: &[&dyn Evaluator], place: Place, text: &str, error: &SyntaxError) -> Result<Survey> {
        let results = tools.par_iter().map(|tool| {
            let unreadable = || Outcome::Skipped(format!("planproof cannot read this expression: {error}"));
            let outcome = tool.syntax_error(text)?.unwrap_or_else(unreadable);
            Ok(ToolResult { tool: tool.name(), outcome, broken: Vec::new() })
        });
        Ok(Survey {
            expression: text.to_owned(),
            place,
            results: results.collect::<Result<_>>()?,
            differences: Vec::new(),
            gap: Some(format!("was not evaluated, because it does not parse: {error}")),
        })
    }

    pub fn ensure_complete(&self) -> Result<()> {
        self.gap
            .as_ref()
            .map_or(Ok(()), |gap| bail!("the expression `{}` {}", start_of(&self.expression), visible(gap)))
    }

    /// The outcomes that were not skipped.
    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.results.iter().map(|result| &result.outcome).filter(|outcome| !outcome.is_skipped())
    }

    /// Whether the tools differ in more than the wording of an error's detail.
    pub fn tools_differ(&self) -> bool {
        self.outcomes().tuple_windows().any(|(one, next)| !one.agrees_with(next))
    }

    pub fn breaks_a_law(&self) -> bool {
        self.results.iter().any(|result| !result.broken.is_empty())
    }
}
