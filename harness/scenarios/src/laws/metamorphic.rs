//! `metamorphic`: two ways to say one thing have the same effects. It needs two scenarios, so only the fuzzer checks it.

use std::collections::BTreeSet;

use planproof_surfaces::{Transcript, View, json_lines};
use serde_json::Value;

use super::{Breach, Law, actions};
use crate::state::{elements, text};

/// What one scenario did at each step.
#[derive(Clone, Default)]
pub struct Effects(Vec<StepEffects>);

/// Each effect is its words and its address.
#[derive(Clone, Default)]
struct StepEffects {
    planned: BTreeSet<(String, String)>,
    /// `None` if the apply failed, in which case races decide what ran.
    provisioned: Option<BTreeSet<(String, String)>>,
}

/// The first step whose plan fails, and the text of its errors.
pub fn failed_plan(transcript: &Transcript) -> Option<(usize, String)> {
    let has_failed =
        |step: &usize| !matches!(read(transcript, *step, View::ExitCodes)["plan -json"].as_i64(), Some(0 | 2));
    let step = transcript.steps().find(has_failed)?;
    let diagnostics = read(transcript, step, View::PlanDiagnostics);
    Some((step, elements(&diagnostics).filter(|it| it["severity"] == "error").map(Value::to_string).collect()))
}

impl Effects {
    /// Those of the root's `module`, or of the root. They end with the first failure, after which races decide.
    pub fn of(transcript: &Transcript, module: Option<&str>) -> Effects {
        let prefix = module.map(|name| format!("module.{name}.")).unwrap_or_default();
        let own = |words: String, address: &str| Some((words, address.strip_prefix(&prefix)?.replace("_renamed", "")));
        let (failed, mut steps) = (failed_plan(transcript).map(|(step, _)| step), Vec::new());
        for step in transcript.steps() {
            if failed == Some(step) {
                steps.push(StepEffects {
                    planned: [("a failed plan".to_owned(), String::new())].into(),
                    provisioned: None,
                });
                break;
            }
            let [plan, events, codes] =
                [View::PlanJson, View::ApplyEvents, View::ExitCodes].map(|it| read(transcript, step, it));
            let changes =
                elements(&plan["resource_changes"]).filter(|it| it["mode"] == "managed" && actions(it) != ["no-op"]);
            let planned =
                changes.filter_map(|it| own(format!("a planned {}", actions(it).join(" and ")), text(&it["address"])));
            let is_applied = codes["apply -json"] == 0;
            let provisioned = events.as_object().into_iter().flatten().filter_map(|(address, events)| {
                let has_run = elements(events).any(|event| event["type"] == "provision_start");
                own("a provisioner's run".to_owned(), address).filter(|_| has_run)
            });
            steps.push(StepEffects {
                planned: planned.collect(),
                provisioned: is_applied.then(|| provisioned.collect()),
            });
            if !is_applied {
                break;
            }
        }
        Effects(steps)
    }

    /// `rewording` says how the scenario of `other` differs.
    pub fn breach(&self, other: &Effects, rewording: &str) -> Option<Breach> {
        (1..).zip(self.0.iter().zip(&other.0)).find_map(|(step, (own, other))| {
            let mut pairs =
                [(&own.planned, &other.planned)].into_iter().chain(own.provisioned.iter().zip(&other.provisioned));
            let (own, effect @ (words, place)) =
                pairs.find_map(|(own, other)| Some((own, own.symmetric_difference(other).next()?)))?;
            let message = format!("{rewording}, it {} {words}", if own.contains(effect) { "lacks" } else { "has" });
            Some(Breach { step, law: Law::Metamorphic, message, place: place.clone() })
        })
    }
}

fn read(transcript: &Transcript, step: usize, view: View) -> Value {
    serde_json::from_str(&json_lines::compact(transcript.get(step, view).unwrap_or_default())).unwrap_or_default()
}
