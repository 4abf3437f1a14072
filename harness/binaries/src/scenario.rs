//! Plays a scenario with a real binary.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Printer, Receive, print_singly};
use planproof_releases::Product;
use planproof_scenarios::{Command, Phase, Played, PlayedStep, Ran, Scenario, Step, demo_provider, transcribe};
use serde_json::{Value, json};

use crate::process::Stopped;
use crate::provider::demo::{Demo, Objects};
use crate::workspace::{PLAN_FILE, Workspace};
use crate::{Tool, panic_line};

const STATE_FILE: &str = "terraform.tfstate";
/// A saved plan is unpacked only this far.
const MAX_PLAN_BYTES: u64 = 64 << 20;

/// A step that fails is no refusal, because its errors are a result like any other.
impl Printer<Scenario> for Tool {
    fn print(&self, scenarios: &[&Scenario], receive: &mut Receive<'_>) -> Result<()> {
        print_singly(scenarios, receive, |scenario| {
            let played = play(self, scenario).with_context(|| format!("cannot play {}", scenario.name))?;
            Ok(Answer::of_transcript(transcribe(scenario, &played)))
        })
    }
}

fn play(tool: &Tool, scenario: &Scenario) -> Result<Played> {
    let (mut workspace, provider) = (Workspace::new(tool)?, Arc::new(Demo::default()));
    workspace.allows_races = true;
    if scenario.uses_demo_provider() {
        workspace.serve(provider.clone())?;
    }
    let (folder, is_opentofu) =
        (workspace.path().to_string_lossy().into_owned(), tool.release.product() == Product::OpenTofu);
    let mut played = Played { steps: Vec::new(), folder, is_opentofu, schemas: String::new() };
    for (index, step) in scenario.steps.iter().enumerate() {
        let carried = played.steps.last().and_then(|last| last.state_after.clone());
        let done =
            PlayedStep { state_before: carried.or(step.files.get(STATE_FILE).cloned()), ..PlayedStep::default() };
        provider.objects().begin(step);
        let objects_before = provider.objects().clone();
        workspace.env = step.env.clone();
        let mut player = Player {
            workspace: &workspace,
            provider: &provider,
            objects_before,
            scenario,
            step,
            done,
            is_stopped: false,
        };

        if step.setup {
            player.play_for_json()?;
        } else if scenario.runs(Command::PlanText) {
            player.play_for_text()?;
        }
        if !step.setup {
            if tool.release.is_modelled() {
                player.play_for_json()?;
            }
            player.show_state(index + 1 == scenario.steps.len(), scenario.outcome_has_marks == Some(true))?;
            player.plan_from_nothing()?;
        }
        let is_stopped = player.is_stopped || !scenario.only_for.is_empty() && !player.done.succeeded(Command::Plan);
        played.steps.push(player.done);
        if is_stopped {
            break;
        }
    }
    if played.steps.iter().any(|step| step.succeeded(Command::ShowPlanJson) || step.succeeded(Command::ShowStateJson)) {
        played.schemas = schemas(tool)?;
    }
    Ok(played)
}

/// The schemas of both providers. They are asked for apart from any scenario, since a configuration or a state that
/// the binary refuses makes `providers schema` fail too.
fn schemas(tool: &Tool) -> Result<String> {
    static BY_BINARY: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let known = || BY_BINARY.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(schemas) = known().get(&tool.path) {
        return Ok(schemas.clone());
    }
    let mut workspace = Workspace::new(tool)?;
    workspace.serve(Arc::new(Demo::default()))?;
    workspace.write("main.tf", format!("{}\nresource \"terraform_data\" \"any\" {{}}\n", demo_provider()))?;
    let schemas = workspace.run(&["providers", "schema", "-json"])?.stdout;
    Ok(known().entry(tool.path.clone()).or_insert(schemas).clone())
}

struct Player<'p> {
    workspace: &'p Workspace<'p>,
    provider: &'p Demo,
    objects_before: Objects,
    scenario: &'p Scenario,
    step: &'p Step,
    done: PlayedStep,
    /// Once a command has hung, no other is run.
    is_stopped: bool,
}

impl Player<'_> {
    fn play_for_text(&mut self) -> Result<()> {
        self.lay_out(true)?;
        if self.plan(Command::PlanText, "-no-color")? && self.step.apply {
            self.apply(Command::ApplyText, "-no-color")?;
            self.done.state_of_text = self.workspace.read(STATE_FILE)?;
        }
        Ok(())
    }

    fn play_for_json(&mut self) -> Result<()> {
        self.lay_out(true)?;
        let is_planned = self.plan(Command::Plan, "-json")?;
        if let Some(name) = self.step.options.values("generate-config-out").last() {
            self.done.generated_config = self.workspace.read(name)?;
        }
        // A plan that fails may still be saved.
        if self.workspace.path().join(PLAN_FILE).is_file() && !self.step.setup {
            self.show_plan()?;
        }
        if is_planned && self.step.apply {
            self.apply(Command::Apply, "-json")?;
        }
        self.done.state_after = self.workspace.read(STATE_FILE)?;
        let Objects { live, calls, created, .. } = self.provider.objects().clone();
        (self.done.live_objects, self.done.calls, self.done.created_objects) =
            (live.into_keys().collect(), calls, created);
        Ok(())
    }

    /// Tells whether a plan failed for a fault of the configuration itself. It leaves the folder without its state.
    fn plan_from_nothing(&mut self) -> Result<()> {
        let (step, Some(plan)) = (self.step, self.done.ran.get(&Command::Plan)) else { return Ok(()) };
        let is_unmeant =
            plan.code == Some(1) && (step.fails != Some(Phase::Plan) || plan.stdout.contains("Error: Cycle"));
        let has_options = step.options.words().count() > step.options.variables().count();
        if is_unmeant && (self.done.state_before.is_some() || has_options) {
            let objects = self.provider.objects().clone();
            self.lay_out(false)?;
            self.run(
                Command::PlanFromNothing,
                ["plan", "-json", "-input=false"].into_iter().chain(step.options.variables()),
            )?;
            *self.provider.objects() = objects;
        }
        Ok(())
    }

    fn show_plan(&mut self) -> Result<()> {
        self.run(Command::ShowPlan, ["show", "-no-color", PLAN_FILE])?;
        self.run(Command::ShowPlanJson, ["show", "-json", PLAN_FILE])?;
        // The cases of one change cover the colours, so they are worth a process only where a step has few.
        if !self.step.apply {
            self.run(Command::ShowColours, ["show", PLAN_FILE])?;
        }
        let is_ephemeral = self.step.files.values().any(|text| text.contains("ephemeral"));
        if is_ephemeral
            && let Ok(mut archive) = zip::ZipArchive::new(File::open(self.workspace.path().join(PLAN_FILE))?)
        {
            let mut bytes = Vec::new();
            for index in 0..archive.len() {
                archive
                    .by_index(index)?
                    .take(MAX_PLAN_BYTES.saturating_sub(bytes.len() as u64))
                    .read_to_end(&mut bytes)?;
            }
            self.done.plan_file = String::from_utf8_lossy(&bytes).into_owned();
        }
        Ok(())
    }

    fn show_state(&mut self, is_last: bool, needs_marks: bool) -> Result<()> {
        let is_applied = self.done.ran.contains_key(&Command::Apply);
        if is_applied || needs_marks {
            self.run(Command::ShowStateJson, ["show", "-json"])?;
        }
        if !is_applied {
            return Ok(());
        }
        self.run(Command::ShowState, ["show", "-no-color"])?;
        let state = self.done.state_after.as_deref().and_then(|state| serde_json::from_str::<Value>(state).ok());
        if is_last || state.is_some_and(|state| state["outputs"] != json!({})) {
            self.run(Command::Output, ["output", "-no-color"])?;
            self.run(Command::OutputJson, ["output", "-json"])?;
        }
        let options = &self.step.options;
        if self.done.succeeded(Command::Apply) && !options.is_partial() && !options.has("destroy") {
            let again = ["plan", "-json", "-input=false", "-detailed-exitcode"].into_iter().chain(options.variables());
            if self.run(Command::PlanAgain, again.clone())? && is_last {
                self.run(Command::RefreshAgain, again.chain(["-refresh-only"]))?;
            }
        }
        Ok(())
    }

    /// Makes the folder and the provider as they are at the start of the step. With the list of modules, no `init` is needed.
    fn lay_out(&self, with_state: bool) -> Result<()> {
        self.workspace.empty()?;
        let files = self.step.files.iter().filter(|(name, _)| *name != STATE_FILE);
        let state = self.done.state_before.iter().filter(|_| with_state).map(|state| (STATE_FILE, state));
        files
            .map(|(name, text)| (name.as_str(), text))
            .chain(state)
            .try_for_each(|(name, text)| self.workspace.write(name, text))?;
        let calls = self.step.declared.module_calls.iter();
        let calls = calls.map(|call| json!({"Key": call.key, "Source": call.source, "Dir": call.folder}));
        let modules: Vec<_> = [json!({"Key": "", "Source": "", "Dir": "."})].into_iter().chain(calls).collect();
        *self.provider.objects() = self.objects_before.clone();
        self.workspace.write(".terraform/modules/modules.json", json!({ "Modules": modules }).to_string())
    }

    fn plan(&mut self, command: Command, form: &str) -> Result<bool> {
        let own = ["plan", form, "-input=false", "-detailed-exitcode", "-out", PLAN_FILE];
        self.run(command, own.into_iter().chain(self.step.options.words()))
    }

    fn apply(&mut self, command: Command, form: &str) -> Result<bool> {
        self.run(
            command,
            ["apply", form, "-input=false"].into_iter().chain(self.step.apply_options.words()).chain([PLAN_FILE]),
        )
    }

    /// Whether the command succeeded.
    fn run<'a>(&mut self, command: Command, arguments: impl IntoIterator<Item = &'a str>) -> Result<bool> {
        if self.is_stopped || !self.scenario.runs(command) {
            return Ok(false);
        }
        let ran = match self.workspace.run(&Vec::from_iter(arguments)) {
            Ok(output) => {
                let killed = || output.status.code().is_none().then(|| format!("it was killed by {}", output.status));
                let crash = panic_line(&output.stderr).map(str::to_owned).or_else(killed);
                Ran { code: output.status.code(), stdout: output.stdout, stderr: output.stderr, crash }
            }
            Err(error) => {
                self.is_stopped = true;
                Ran { crash: Some(error.downcast::<Stopped>()?.to_string()), ..Ran::default() }
            }
        };
        self.done.ran.insert(command, ran);
        Ok(self.done.succeeded(command))
    }
}
