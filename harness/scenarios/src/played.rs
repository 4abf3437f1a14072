//! What a binary did with a scenario, exactly as it came: with its noise and its secrets.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// Stands for the name of an object that has none, in the calls to the provider.
pub const NAMELESS: &str = "demo_server";

#[derive(Clone, Debug, Default)]
pub struct Played {
    /// There are fewer than the scenario has if a command had to be stopped.
    pub steps: Vec<PlayedStep>,
    /// The temporary folder.
    pub folder: String,
    pub is_opentofu: bool,
    /// The JSON of the providers' schemas, if there is a plan or a state to render.
    pub schemas: String,
}

/// Each step is played twice from the same state: first for its texts, and then with `-json` for all the rest.
#[derive(Clone, Debug, Default)]
pub struct PlayedStep {
    pub ran: BTreeMap<Command, Ran>,
    pub state_before: Option<String>,
    /// The state that the apply for the text left, and which is then thrown away.
    pub state_of_text: Option<String>,
    pub state_after: Option<String>,
    pub generated_config: Option<String>,
    /// The unpacked members of the saved plan, if the step has ephemeral values.
    pub plan_file: String,
    /// What the provider was asked to do for the plan and the apply, in order: an object's name, and the request.
    pub calls: Vec<(String, String)>,
    /// The IDs of the provider's objects after the step.
    pub live_objects: BTreeSet<String>,
    /// Those that the provider created in this step.
    pub created_objects: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    PlanText,
    Plan,
    /// Only after a plan has failed, to tell an error of the configuration from one that the binary makes.
    PlanFromNothing,
    ShowPlan,
    ShowColours,
    ShowPlanJson,
    ApplyText,
    Apply,
    ShowState,
    ShowStateJson,
    Output,
    OutputJson,
    PlanAgain,
    RefreshAgain,
}

#[derive(Clone, Debug, Default)]
pub struct Ran {
    /// `None` if a signal ended it, or we did.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// The first line of its panic, or what else ended it.
    pub crash: Option<String>,
}

impl Command {
    pub fn name(self) -> &'static str {
        match self {
            Command::PlanText => "plan",
            Command::Plan => "plan -json",
            Command::PlanFromNothing => "plan without a state",
            Command::ShowPlan => "show PLAN",
            Command::ShowColours => "show PLAN in colour",
            Command::ShowPlanJson => "show -json PLAN",
            Command::ApplyText => "apply",
            Command::Apply => "apply -json",
            Command::ShowState => "show",
            Command::ShowStateJson => "show -json",
            Command::Output => "output",
            Command::OutputJson => "output -json",
            Command::PlanAgain => "plan after the apply",
            Command::RefreshAgain => "plan -refresh-only after the apply",
        }
    }

    pub fn prints_events(self) -> bool {
        use Command::*;
        matches!(self, Plan | PlanFromNothing | Apply | PlanAgain | RefreshAgain)
    }
}

impl PlayedStep {
    /// Whether the command ran and did its job. A plan that has changes exits with 2.
    pub fn succeeded(&self, command: Command) -> bool {
        use Command::*;
        let is_plan = matches!(command, PlanText | Plan | PlanFromNothing | PlanAgain | RefreshAgain);
        let ran = self.ran.get(&command).filter(|ran| ran.crash.is_none());
        ran.is_some_and(|ran| ran.code == Some(0) || is_plan && ran.code == Some(2))
    }

    pub fn stdout(&self, command: Command) -> Option<&str> {
        self.ran.get(&command).map(|ran| ran.stdout.as_str())
    }

    pub(crate) fn json(&self, command: Command) -> Value {
        self.stdout(command).and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    pub(crate) fn events(&self, command: Command) -> Vec<Value> {
        self.stdout(command).unwrap_or_default().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}
