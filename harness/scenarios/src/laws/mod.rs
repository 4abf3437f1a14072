//! What must hold of every scenario on every binary, so that a fault shows with no second binary to compare.

mod applying;
mod leaks;
pub mod metamorphic;
mod objects;
mod order;
mod planning;

use itertools::Itertools;
use planproof_surfaces::{Transcript, View, json_lines};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::leaks::{EPHEMERAL_PROVIDER_TOKEN, PROVIDER_TOKEN};
use crate::model::{Scenario, Step};
use crate::played::{Command, Played, PlayedStep};
use crate::state::{Object, elements, objects, text};
use crate::transcribe::Masks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Law {
    NoCrash,
    ApplySucceeds,
    ApplyKeepsPlan,
    Converges,
    Deterministic,
    NoLeak,
    NothingLost,
    Order,
    ViewsAgree,
    Metamorphic,
    GeneratedConfigPlans,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Breach {
    pub step: usize,
    pub law: Law,
    /// What went wrong. It has no address, so it is the same wherever one fault shows.
    pub message: String,
    /// The first object or file that shows it, if there is one.
    pub place: String,
}

impl Breach {
    /// The root's module that it is in.
    pub fn module(&self) -> Option<&str> {
        module_of(&self.place)
    }

    /// Whether the two are one breach, though perhaps of different objects.
    fn is_like(&self, other: &Breach) -> bool {
        (self.step, self.law, &self.message, self.module()) == (other.step, other.law, &other.message, other.module())
    }
}

/// The root's module that an address or a file is in.
pub fn module_of(place: &str) -> Option<&str> {
    match place.strip_prefix("module.") {
        Some(rest) => rest.split(['.', '[']).next(),
        None => place.split_once('/').map(|(folder, _)| folder).filter(|folder| !folder.contains('[')),
    }
}

impl Law {
    /// Whether it reads what `command` prints.
    pub(crate) fn needs(self, command: Command) -> bool {
        match command {
            Command::Plan | Command::PlanFromNothing | Command::Apply => true,
            Command::ShowPlanJson => self != Law::ApplySucceeds,
            Command::ShowPlan => [Law::NoCrash, Law::NoLeak, Law::ViewsAgree, Law::Deterministic].contains(&self),
            Command::ShowStateJson => [Law::NoCrash, Law::ApplyKeepsPlan].contains(&self),
            Command::PlanAgain | Command::RefreshAgain => {
                [Law::NoCrash, Law::NoLeak, Law::Converges, Law::GeneratedConfigPlans].contains(&self)
            }
            Command::PlanText => self == Law::Deterministic,
            Command::ApplyText | Command::ShowColours | Command::ShowState | Command::Output | Command::OutputJson => {
                false
            }
        }
    }

    /// What a user expects, in a sentence.
    pub fn in_words(self) -> &'static str {
        match self {
            Law::NoCrash => "Each command ends with its result, or with an error that says what to change.",
            Law::ApplySucceeds => "A valid configuration can be planned, and a plan that succeeded can be applied.",
            Law::ApplyKeepsPlan => "The apply does all that the plan lists, and nothing else.",
            Law::Converges => "After a successful apply, the next plan succeeds and has no changes.",
            Law::Deterministic => "Two plans of one configuration and one state agree.",
            Law::NoLeak => "No sensitive value is printed, and no ephemeral value is stored.",
            Law::NothingLost => "Every object stays in the state until it is destroyed or forgotten.",
            Law::Order => "An object is created after what it depends on, and destroyed before it.",
            Law::ViewsAgree => "The text, the JSON, the events and the exit code tell of the same changes.",
            Law::Metamorphic => "Two configurations that mean the same have the same effect.",
            Law::GeneratedConfigPlans => "A generated configuration is valid, and plans no change once it is applied.",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Law::NoCrash => "no-crash",
            Law::ApplySucceeds => "apply-succeeds",
            Law::ApplyKeepsPlan => "apply-keeps-plan",
            Law::Converges => "converges",
            Law::Deterministic => "deterministic",
            Law::NoLeak => "no-leak",
            Law::NothingLost => "nothing-lost",
            Law::Order => "order",
            Law::ViewsAgree => "views-agree",
            Law::Metamorphic => "metamorphic",
            Law::GeneratedConfigPlans => "generated-config-plans",
        }
    }
}

/// The breaches that were found when `transcript` was made.
pub fn broken_in(transcript: &Transcript) -> anyhow::Result<Vec<Breach>> {
    let texts = transcript.steps().filter_map(|step| transcript.get(step, View::BrokenLaws));
    Ok(texts.map(|text| serde_json::from_str::<Vec<_>>(&json_lines::compact(text))).flatten_ok().try_collect()?)
}

/// One breach for each law, message and module of the root. None of them quotes a secret.
pub(crate) fn breaches(scenario: &Scenario, played: &Played, masks: &Masks) -> Vec<Breach> {
    let mut found = Vec::new();
    for (index, (step, done)) in scenario.steps.iter().zip(&played.steps).enumerate() {
        let seen = Seen {
            step,
            done,
            wants_plan_json: !step.setup && scenario.runs(Command::ShowPlanJson),
            plan: done.json(Command::ShowPlanJson),
            apply_events: done.events(Command::Apply),
            before: objects(done.state_before.as_deref()),
            after: objects(done.state_after.as_deref()),
        };
        let by_law = [
            (Law::NoCrash, applying::crashes(&seen)),
            (Law::ApplySucceeds, applying::failures(&seen)),
            (Law::ApplyKeepsPlan, applying::departures(&seen)),
            (Law::Converges, planning::leftovers(&seen)),
            (Law::Deterministic, planning::variations(&seen)),
            (Law::NoLeak, leaks::leaks(scenario, &seen, masks)),
            (Law::NothingLost, objects::losses(&seen)),
            (Law::Order, order::misorderings(&seen)),
            (Law::ViewsAgree, planning::disagreements(&seen)),
            (Law::GeneratedConfigPlans, planning::bad_generated_config(&seen)),
        ];
        for (law, wrongs) in by_law {
            let breach = |(message, place): Wrong| Breach {
                step: index + 1,
                law,
                message: masks.text(&message),
                place: masks.text(&place),
            };
            found.extend(wrongs.into_iter().map(breach));
        }
    }
    found.into_iter().sorted().dedup_by(Breach::is_like).collect()
}

/// A breach's message and place.
type Wrong = (String, String);

fn wrong(message: impl Into<String>, place: &str) -> Wrong {
    (message.into(), place.to_owned())
}

/// One step, with its JSON read.
struct Seen<'s> {
    step: &'s Step,
    done: &'s PlayedStep,
    wants_plan_json: bool,
    plan: Value,
    apply_events: Vec<Value>,
    before: Vec<Object>,
    after: Vec<Object>,
}

/// The start or the end of a create, an update or a delete.
struct Hook<'e> {
    is_start: bool,
    action: &'e str,
    address: &'e str,
    id: &'e str,
}

impl Seen<'_> {
    fn changes(&self) -> impl Iterator<Item = &Value> + Clone {
        elements(&self.plan["resource_changes"]).filter(|change| change["mode"] == "managed")
    }

    fn hooks(&self) -> impl Iterator<Item = Hook<'_>> + Clone {
        self.apply_events.iter().filter_map(|event| {
            let (kind, hook) = (text(&event["type"]), &event["hook"]);
            let (action, address) = (text(&hook["action"]), text(&hook["resource"]["addr"]));
            let counts =
                ["apply_start", "apply_complete"].contains(&kind) && ["create", "update", "delete"].contains(&action);
            let is_managed = !text(&hook["resource"]["resource"]).starts_with("data.");
            (counts && is_managed).then(|| Hook {
                is_start: kind == "apply_start",
                action,
                address,
                id: text(&hook["id_value"]),
            })
        })
    }

    fn errors(&self, command: Command) -> Vec<Value> {
        let diagnostics =
            self.done.events(command).into_iter().map(|mut event| event.get_mut("diagnostic").map(Value::take));
        diagnostics.flatten().filter(|diagnostic| diagnostic["severity"] == "error").collect()
    }
}

fn actions(change: &Value) -> Vec<&str> {
    elements(&change["change"]["actions"]).map(text).collect()
}

/// An error's summary up to the first address in it, and the address or the file that it is about.
fn error_in_brief(error: &Value) -> (&str, &str) {
    let summary = text(&error["summary"]).lines().next().unwrap_or_default();
    if let Some(members) = text(&error["summary"]).strip_prefix("Cycle:") {
        let members = members.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty());
        return ("Cycle", members.min_by_key(|it| (!it.starts_with("module."), *it)).unwrap_or_default());
    }
    let is_address = |word: &&str| ["module.", "terraform_data.", "demo_"].iter().any(|it| word.contains(it));
    let words = [summary, text(&error["detail"])].into_iter().flat_map(str::split_whitespace);
    let mentioned = words.map(|word| word.trim_matches(['"', '(', ')', ',', '.', ':'])).find(is_address);
    let file = error["range"]["filename"].as_str();
    let place = error["address"].as_str().or(file.filter(|it| it.contains('/'))).or(mentioned).or(file);
    let end = summary.split(' ').find(is_address).and_then(|word| summary.find(word));
    (summary[..end.filter(|end| *end > 0).unwrap_or(summary.len())].trim_end(), place.unwrap_or_default())
}
