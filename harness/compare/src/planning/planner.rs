//! What the plans of one run share, and the steps of each plan.

use anyhow::{Result, anyhow};
use planproof_binaries::process::Limits;
use planproof_binaries::{Diagnostic, Tool};
use planproof_plan::Plan;
use planproof_releases::Release;

use super::adjustments::{Adjustments, reconfigure};
use super::attempt::{Attempt, Planned};
use super::candidate::Candidate;
use super::init::init;
use super::provider_cache::ProviderCache;
use super::run::Run;
use super::stop::{Cause, Refusal, Stop};
use super::terragrunt::Terragrunt;
use super::{environment, pins};
use crate::configuration::{Configuration, Kind, Modules, Needs, REMOTE_REASON, root_variables, users_data_folder};
use crate::copying::{Sandbox, Snapshot};
use crate::dependencies::{LockFile, Versions, installed_providers};
use crate::options::Options;
use crate::revision::users_path;

/// For each command. Real infrastructure can take long to refresh.
const TIME_LIMIT_SECONDS: u64 = 30 * 60;

pub struct Planner<'a> {
    options: &'a Options,
    baseline: &'a Tool,
    limits: Limits,
    snapshot: Snapshot,
    cache: ProviderCache,
    /// Or why no unit can be planned.
    terragrunt: Result<Terragrunt, &'static str>,
}

impl<'a> Planner<'a> {
    pub fn new(configurations: &[&Configuration], baseline: &'a Candidate, options: &'a Options) -> Result<Self> {
        let limits = Limits::seconds(TIME_LIMIT_SECONDS)?;
        let has_units = configurations.iter().any(|configuration| configuration.kind == Kind::TerragruntUnit);
        let terragrunt = if has_units { Terragrunt::find()? } else { Err("There is no unit to plan.") };
        let planned = configurations
            .iter()
            .copied()
            .filter(|configuration| reason_to_skip(configuration, options, &terragrunt).is_none());
        let snapshot = Snapshot::new(&planned.collect::<Vec<_>>())?;
        Ok(Planner { options, baseline: &baseline.tool, limits, snapshot, cache: ProviderCache::new()?, terragrunt })
    }

    /// Why `configuration` must not be planned, as far as that can be told before anything runs.
    pub fn reason_to_skip<'c>(&self, configuration: &'c Configuration) -> Option<&'c str> {
        reason_to_skip(configuration, self.options, &self.terragrunt)
    }

    /// An error here is not the configuration's fault, and ends the run.
    pub fn plan(
        &'a self,
        configuration: &'a Configuration,
        candidate: &'a Candidate,
        adjustments: Adjustments,
    ) -> Result<Attempt<'a>> {
        let sandbox = Sandbox::new(&self.snapshot, configuration)?;
        let mut run = Run {
            tool: &candidate.tool,
            limits: self.limits,
            cache: &self.cache,
            folder: sandbox.place_of(&configuration.folder),
            arguments: configuration.arguments.clone(),
            environment: environment::for_tool(std::env::vars_os().collect(), sandbox.private_folder()),
            needs: Needs::Nothing,
            upgrades: candidate.upgrades,
            required: adjustments.providers.clone(),
            preferred: self.versions_in_use(configuration, candidate),
            outputs_of_dependencies: String::new(),
            sandbox,
        };
        let outcome = self.prepare(&mut run, configuration).and_then(|()| {
            adjustments.reconfigures.then(|| reconfigure(&mut run)).transpose()?;
            self.plan_in(&mut run)
        });
        let outcome = match check_release(&run, configuration, outcome) {
            Err(Stop::Fatal(error)) => return Err(error),
            outcome => outcome,
        };
        let dependencies = run.data_folder().dependencies(&configuration.folder);
        Ok(Attempt { configuration, candidate, adjustments, dependencies, outcome, run })
    }

    /// Plans once more as `attempt` was planned.
    pub fn repeat(&'a self, attempt: &Attempt<'a>) -> Result<Attempt<'a>> {
        self.plan(attempt.configuration, attempt.candidate, attempt.adjustments.clone())
    }

    /// `later`, or another attempt if it needs adjustments to be a fair match for `first`.
    pub fn adjusted(&'a self, mut later: Attempt<'a>, first: &Attempt<'_>) -> Result<Attempt<'a>> {
        loop {
            let needed = Adjustments::needed_by(&later, first);
            if needed == later.adjustments {
                return Ok(later);
            }
            later = self.plan(later.configuration, later.candidate, needed)?;
        }
    }

    /// Where the later side has other dependencies, the first keeps today's even if no lock file of its own says so.
    fn versions_in_use(&self, configuration: &Configuration, candidate: &Candidate) -> Versions {
        let mut versions = Versions::new();
        if candidate.reads_base || self.options.upgrades && !candidate.upgrades {
            versions = installed_providers(&users_data_folder(&configuration.folder));
            let lock_file = LockFile::of(&users_path(&configuration.folder)).unwrap_or_default();
            versions.extend(lock_file.versions(candidate.tool.release.product()));
        }
        versions
    }

    fn prepare(&self, run: &mut Run<'_>, configuration: &Configuration) -> Result<(), Stop> {
        let lifts_pins = self.options.ignores_required_version;
        let generated;
        let modules = match &self.terragrunt {
            Ok(terragrunt) if configuration.kind == Kind::TerragruntUnit => {
                terragrunt.prepare(run, self.baseline, lifts_pins)?;
                // Where Terragrunt plans in the unit's own folder, the workspace that is selected there counts.
                if run.folder == run.sandbox.place_of(&configuration.folder) {
                    run.data_folder().fill_from(&configuration.folder, false)?;
                }
                let variables = root_variables(&run.folder, &run.arguments, &run.environment);
                generated = Modules::default().called_by(&run.folder, &variables).modules;
                if generated[0].plans_remotely() && !self.options.allows_remote {
                    return Err(Stop::Skipped(REMOTE_REASON.to_owned()));
                }
                &generated
            }
            _ => {
                // With other settings than the saved ones, `init` would stop, or offer to move the state.
                run.data_folder().fill_from(&configuration.folder, !run.arguments.replaces_saved_backend())?;
                &configuration.modules
            }
        };
        run.needs = modules.iter().map(|module| module.needs).max().unwrap_or_default();
        for module in modules.iter().filter(|module| lifts_pins && module.has_required_version) {
            let is_generated = module.folder.starts_with(run.sandbox.private_folder());
            let copy = if is_generated { module.folder.clone() } else { run.sandbox.place_of(&module.folder) };
            pins::lift(&run.sandbox, &copy)?;
        }
        Ok(())
    }

    fn plan_in(&self, run: &mut Run<'_>) -> Result<Planned, Stop> {
        let mut printed = Vec::new();
        if run.needs > Needs::Nothing {
            printed.push(("init", init(run, self.baseline, self.options.ignores_required_version)?));
        }
        // Our own reading of the configuration may have missed what the tool has found.
        if !self.options.allows_remote && run.data_folder().has_remote_backend() {
            return Err(Stop::Skipped(REMOTE_REASON.to_owned()));
        }
        let plan = match run.plan() {
            // The state may need a provider that the configuration no longer names.
            Err(Stop::Refused(refusal)) if run.needs == Needs::Nothing && init_may_help(&refusal) => {
                run.needs = Needs::Providers;
                return self.plan_in(run);
            }
            plan => plan?,
        };
        let printed_by_plan = plan.stdout.clone();
        printed.push(("plan", plan));
        let warnings = printed
            .iter()
            .flat_map(|(step, output)| Diagnostic::warnings_in(output).into_iter().map(|warning| (*step, warning)));
        Ok(Planned { json: run.show_json()?, text: None, warnings: warnings.collect(), printed_by_plan })
    }
}

fn init_may_help(refusal: &Refusal) -> bool {
    let asks_for_init = |text: &String| ["init", "provider", "plugin"].iter().any(|word| text.contains(word));
    let mut placeless = refusal.errors.iter().filter(|error| error.file.is_none());
    refusal.cause != Cause::Limit
        && placeless.any(|error| asks_for_init(&error.summary) || asks_for_init(&error.detail))
}

fn reason_to_skip<'c>(
    configuration: &'c Configuration,
    options: &Options,
    terragrunt: &Result<Terragrunt, &'static str>,
) -> Option<&'c str> {
    match &configuration.kind {
        Kind::Unsafe(reason) => Some(reason),
        _ if configuration.plans_remotely && !options.allows_remote => Some(REMOTE_REASON),
        Kind::TerragruntUnit => terragrunt.as_ref().err().copied(),
        Kind::Plain => None,
    }
}

/// Makes sure that the release which ran is the one that the tool is named after. A version manager's shim runs
/// whichever release a file in or above the root asks for.
fn check_release(
    run: &Run<'_>,
    configuration: &Configuration,
    outcome: Result<Planned, Stop>,
) -> Result<Planned, Stop> {
    let claimed = &run.tool.release;
    let version = match &outcome {
        Ok(planned) => {
            let unreadable = |_| Stop::broken("show", "`show -json` did not print a plan that planproof reads");
            Plan::read(&planned.json).map_err(unreadable)?.terraform_version
        }
        Err(Stop::Refused(refusal)) if refusal.cause != Cause::Limit && may_be_a_shim(run.tool) => run.version()?,
        Err(_) => None,
    };
    match version.and_then(|version| Release::new(claimed.product(), &version)) {
        Some(actual) if actual.is_same_release_as(claimed) => outcome,
        None => outcome,
        Some(actual) if run.data_folder().has_remote_backend() => {
            Err(Stop::Skipped(format!("Its remote workspace planned it with {actual}, not with {claimed}.")))
        }
        Some(actual) => Err(Stop::Fatal(anyhow!(
            "{} says that it is {claimed}, but in {} it ran another release, {actual}. A version manager's shim obeys \
             files such as .terraform-version; give the release itself, as in `--tool {claimed}`",
            run.tool.path.display(),
            configuration.path.display(),
        ))),
    }
}

/// A release that was installed as such is in a folder that is named after it.
fn may_be_a_shim(tool: &Tool) -> bool {
    let version = tool.release.version().to_string();
    tool.build.is_some() || !tool.path.parent().is_some_and(|folder| folder.to_string_lossy().contains(&version))
}
