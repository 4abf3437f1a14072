//! What is wrong with an expression, in a form that stays the same while it is shrunk.

use itertools::Itertools;
use planproof_cases::printer::Crash;
use planproof_expressions::known::{Change, Kind, Known};
use planproof_expressions::{Evaluation, Evaluator, Law, Query, Sign, breaches};

use crate::hunt::Cause;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    /// The tools at these positions break a law. `signature` is that of the panic, or the summary of the error.
    Breach { sign: Sign, signature: String, tools: Vec<usize> },
    /// The tool at position `first` and the next one differ in this way, and both obey the same laws. With the name of
    /// the known difference, so that shrinking cannot slip to another.
    Disagreement { first: usize, change: Change, known: Option<&'static str> },
}

impl Symptom {
    /// There is one evaluation for each tool.
    pub fn all_in(tools: &[&dyn Evaluator], evaluations: &[Evaluation]) -> Vec<Symptom> {
        let broken = evaluations.iter().map(signs_and_signatures).collect_vec();
        let breaches = broken.iter().flatten().unique().map(|breach| Symptom::Breach {
            sign: breach.0,
            signature: breach.1.clone(),
            tools: broken.iter().positions(|own| own.contains(breach)).collect(),
        });
        let disagreements = evaluations.iter().tuple_windows().enumerate().filter_map(|(first, (one, next))| {
            let change = Change::between(&one.outcome, &next.outcome)?;
            let is_reported = broken[first] != broken[first + 1];
            if is_reported || one.outcome.agrees_with(&next.outcome) || one.query.depends_on_the_run() {
                return None;
            }
            let known = Known::behind_difference([(tools[first].release(), one), (tools[first + 1].release(), next)]);
            Some(Symptom::Disagreement { first, change, known: known.map(|known| known.name.as_str()) })
        });
        breaches.chain(disagreements).collect()
    }

    /// Whether it is worth asking a binary if `query` has this symptom.
    pub fn is_possible_in(&self, query: &Query) -> bool {
        match self {
            Symptom::Breach { sign, .. } => sign.law().applies_to(query),
            Symptom::Disagreement { .. } => true,
        }
    }

    pub fn cause(&self, results: &[(&dyn Evaluator, &Evaluation)]) -> Cause {
        let (known, kind, name, sentence) = match self {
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
                Cause { is_new: false, kind: *kind, name: name.clone(), sentence: sentence.clone() }
            }
            None => Cause { is_new: true, kind, name, sentence },
        }
    }
}

fn signs_and_signatures(evaluation: &Evaluation) -> Vec<(Sign, String)> {
    let signature = || match evaluation.outcome.crash() {
        // These panics go on to quote types, which differ from one expression to the next.
        Some(panic) => Crash::from_panic(panic.split("cty.").next().unwrap_or(panic)).signature(),
        None => evaluation.outcome.errors().first().map(|error| error.summary.clone()).unwrap_or_default(),
    };
    breaches(evaluation).iter().map(|breach| (breach.sign, signature())).collect()
}
