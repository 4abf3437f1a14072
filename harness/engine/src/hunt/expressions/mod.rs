//! Hunts with generated expressions, for broken laws and for tools that disagree.

mod symptom;

use anyhow::Result;
use itertools::Itertools;
use planproof_expressions::known::features;
use planproof_expressions::{
    Evaluation, Evaluator, ExpressionCase, Operation, Query, Sign, Survey, evaluate_on_all, generated_queries,
    smaller_queries, write_cases,
};
use rayon::prelude::*;
use serde::Serialize;

use self::symptom::Symptom;
use crate::hunt::{Cause, Finding, Outcome, Quarry, Source, Suspect, Trial};
use crate::progress::Progress;

/// The most expressions that one thread evaluates at a time, with their variants.
const LARGEST_SHARE: usize = 2000;
/// A share must be worth starting a binary for.
const SMALLEST_SHARE: usize = 300;

pub struct Expressions<'t> {
    pub tools: &'t [&'t dyn Evaluator],
    /// The functions that a tool has and the catalogue lacks.
    pub unlisted: &'t [Operation],
}

#[derive(Serialize)]
pub struct Entry {
    #[serde(flatten)]
    survey: Survey,
    /// For a wrong planned value, the error with which its apply stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apply_error: Option<String>,
}

impl Quarry for Expressions<'_> {
    type Case = Query;
    type Symptom = Symptom;
    type Entry = Entry;
    const NAME: &'static str = "expressions";

    fn tool_names(&self) -> String {
        self.tools.iter().map(|tool| tool.name()).join(", ")
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Query> {
        generated_queries(seed, self.unlisted)
    }

    fn run(&self, queries: &[Query], progress: &dyn Progress) -> Result<Vec<Trial<Self>>> {
        let size = queries.len().div_ceil(rayon::current_num_threads()).clamp(SMALLEST_SHARE, LARGEST_SHARE);
        let share = |share| evaluate_on_all(self.tools, share).inspect(|rows| progress.advance(rows.len()));
        let shares: Vec<_> = queries.par_chunks(size).with_max_len(1).map(share).collect::<Result<_>>()?;
        let trial = |(query, row): (&Query, Vec<Evaluation>)| Trial {
            outcome: if row.iter().any(|it| it.skip_reason().is_some()) { Outcome::Stopped } else { Outcome::Compared },
            symptoms: Symptom::all_in(self.tools, &row).into_iter().map(|symptom| (symptom, features(query))).collect(),
        };
        Ok(queries.iter().zip(shares.into_iter().flatten()).map(trial).collect())
    }

    fn smaller(&self, suspect: &Suspect<Self>) -> Vec<Query> {
        smaller_queries(&suspect.case).into_iter().filter(|query| suspect.symptom.is_possible_in(query)).collect()
    }

    /// A wrong planned value counts only if applying it fails.
    fn confirm(
        &self,
        Suspect { symptom, case: query, features, count }: &Suspect<Self>,
    ) -> Result<Option<Finding<Entry>>> {
        let evaluations = evaluate_on_all(self.tools, std::slice::from_ref(query))?.remove(0);
        if !Symptom::all_in(self.tools, &evaluations).contains(symptom) {
            return Ok(None);
        }
        let mut apply_error = None;
        if let Symptom::Breach { sign: Sign::WrongValue | Sign::WrongType, tools, .. } = symptom
            && let Some(tool) = tools.iter().map(|&at| self.tools[at]).rfind(|it| it.release().has_terraform_data())
        {
            apply_error = tool.apply_error(query)?;
            if apply_error.is_none() {
                return Ok(None);
            }
        }
        let cause = symptom.cause(&self.tools.iter().copied().zip(&evaluations).collect_vec());
        let Cause { kind, name, sentence, .. } = &cause;
        let comment = format!("The {} {name}, found with {}.\n{sentence}", kind.name(), self.tool_names());
        let source = write_cases(&comment, &[ExpressionCase { name: "finding".to_owned(), query: query.clone() }]);
        let is_word = |feature: &&String| feature.chars().all(|next| next.is_ascii_alphanumeric() || next == '-');
        let mut words = features.iter().filter(is_word).filter(|it| !["sensitive", "unknown"].contains(&it.as_str()));
        let file = cause.file_name(format!("--{}", words.join("-")).trim_end_matches('-'));
        let entry = Entry { survey: Survey::of(self.tools, query, &evaluations), apply_error };
        Ok(Some(Finding { cause, title: query.to_string(), file, source: Source::File(source), times: *count, entry }))
    }

    fn in_words(query: &Query) -> String {
        query.to_string()
    }
}
