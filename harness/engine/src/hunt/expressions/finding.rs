//! A shrunk expression that showed its symptom again in a plan of its own, and the cause that it is listed under.

use anyhow::Result;
use itertools::Itertools;
use planproof_expressions::known::{Kind, Known, features};
use planproof_expressions::{Evaluation, Evaluator, Law, Query, Sign, Survey, evaluate};

use super::shrinking::Suspect;
use super::symptom::Symptom;

pub struct Finding {
    pub cause: Cause,
    pub query: Query,
    pub survey: Survey,
    /// How many generated expressions it stands for.
    pub count: usize,
    /// For a wrong planned value, the error with which its apply stopped.
    pub apply_error: Option<String>,
}

/// Sorted, new causes come first, and then faults, hazards and differences.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    pub is_known: bool,
    pub kind: Kind,
    /// The name in the table of expressions. A new cause is named after its symptom.
    pub name: String,
    pub sentence: String,
}

impl Finding {
    pub(super) fn confirm(tools: &[&dyn Evaluator], suspect: &Suspect) -> Result<Option<Finding>> {
        let Suspect { symptom, query, count, .. } = suspect;
        let evaluations: Vec<Evaluation> =
            tools.iter().map(|tool| evaluate(*tool, &[query])).flatten_ok().try_collect()?;
        if !Symptom::all_in(tools, &evaluations).contains(symptom) {
            return Ok(None);
        }
        let results = tools.iter().copied().zip(&evaluations).collect_vec();
        let mut apply_error = None;
        if let Symptom::Breach { sign: Sign::WrongValue | Sign::WrongType, tools: positions, .. } = symptom
            && let Some(tool) =
                positions.iter().map(|&position| tools[position]).rfind(|it| it.release().has_terraform_data())
        {
            apply_error = tool.apply_error(query)?;
            if apply_error.is_none() {
                return Ok(None);
            }
        }
        let (cause, survey) = (Cause::of(symptom, &results), Survey::of(tools, query, &evaluations));
        Ok(Some(Finding { cause, query: query.clone(), survey, count: *count, apply_error }))
    }

    /// Its cause and what it uses, in characters that are safe in a file's name.
    pub fn name(&self) -> String {
        let is_word = |feature: &&String| feature.chars().all(|next| next.is_ascii_alphanumeric() || next == '-');
        let features = features(&self.query);
        let mut words =
            features.iter().filter(is_word).filter(|word| !["sensitive", "unknown"].contains(&word.as_str()));
        let start = format!("{}-{}", if self.cause.is_known { "known" } else { "new" }, self.cause.name);
        format!("{start}--{}", words.join("-")).trim_end_matches('-').to_owned()
    }
}

impl Cause {
    fn of(symptom: &Symptom, results: &[(&dyn Evaluator, &Evaluation)]) -> Cause {
        let (known, kind, name, sentence) = match symptom {
            Symptom::Breach { sign, signature, tools } => {
                // It is known only if it is known of every tool that has it.
                let known = tools
                    .iter()
                    .map(|&position| results[position])
                    .map(|(tool, evaluation)| Known::behind_breach(tool.release(), evaluation, *sign));
                let known = known.collect::<Option<Vec<_>>>().and_then(|all| all.last().copied());
                let kind = if sign.law() == Law::MarksStay { Kind::Hazard } else { Kind::Fault };
                (known, kind, sign.to_string(), format!("{} {signature}", sign.problem()).trim_end().to_owned())
            }
            Symptom::Disagreement { first, change, .. } => {
                let sides = [results[*first], results[first + 1]];
                let known = Known::behind_difference(sides.map(|(tool, evaluation)| (tool.release(), evaluation)));
                let sentence = format!("{} and {} give different results.", sides[0].0.name(), sides[1].0.name());
                (known, Kind::Difference, change.to_string(), sentence)
            }
        };
        match known {
            Some(Known { kind, name, sentence, .. }) => {
                Cause { is_known: true, kind: *kind, name: name.clone(), sentence: sentence.clone() }
            }
            None => Cause { is_known: false, kind, name, sentence },
        }
    }
}
