//! Plans one configuration with one tool: `init` if it is needed, `plan`, and `show`.

mod arguments;
mod sandbox;

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::{PoisonError, RwLock};

use anyhow::{Result, ensure};
use planproof_binaries::process::{self, Limits, Stopped};
use planproof_binaries::{Diagnostic, Scratch, Tool};
use planproof_plan::Plan;

pub use arguments::PlanArguments;
use sandbox::Sandbox;

use crate::configuration::{Configuration, Needs};

/// For each command. Real infrastructure can take long to refresh.
const TIME_LIMIT_SECONDS: u64 = 30 * 60;
const PLUGIN_CACHE: &str = "TF_PLUGIN_CACHE_DIR";
/// Each would send the tool's writes out of the sandbox, or change what we read.
const DROPPED_VARIABLES: [&str; 8] = [
    "TF_DATA_DIR",
    "TF_LOG",
    "TF_LOG_CORE",
    "TF_LOG_PROVIDER",
    "TF_LOG_PATH",
    "TF_CLI_ARGS_show",
    "TF_CLI_ARGS_providers",
    "COLUMNS",
];

/// A tool, and its name in the results.
pub struct Candidate {
    pub(crate) name: String,
    pub(crate) tool: Tool,
}

impl Candidate {
    /// A tool goes by its release, unless another has the same one.
    pub fn resolve_all(specs: &[String]) -> Result<Vec<Candidate>> {
        ensure!(specs.len() >= 2, "compare needs at least two tools: `--tool OLD --tool NEW`");
        let tools = specs.iter().map(|spec| Tool::resolve(spec)).collect::<Result<Vec<_>>>()?;
        let candidate = |(spec, tool): (&String, &Tool)| {
            let is_unique = tools.iter().filter(|other| other.release == tool.release).count() == 1;
            Candidate { name: if is_unique { tool.release.to_string() } else { spec.clone() }, tool: tool.clone() }
        };
        Ok(specs.iter().zip(&tools).map(candidate).collect())
    }
}

pub struct Planner<'a> {
    pub arguments: &'a PlanArguments,
    limits: Limits,
    /// Holds the plugin cache, unless the user has named one.
    scratch: Scratch,
    /// The tools do not lock the cache, and `init` may rewrite a provider that a `plan` is about to start.
    cache_lock: RwLock<()>,
}

/// A plan that succeeded. Its plan file goes when this does.
pub struct Planned<'a> {
    pub json: String,
    pub text: String,
    run: Run<'a>,
}

/// Why a tool cannot plan a configuration.
pub struct Refusal {
    pub step: &'static str,
    pub diagnostics: Vec<Diagnostic>,
    /// An error points at no line of the configuration.
    init_may_help: bool,
}

impl<'a> Planner<'a> {
    pub fn new(arguments: &'a PlanArguments) -> Result<Self> {
        let limits = Limits::seconds(TIME_LIMIT_SECONDS)?;
        Ok(Planner { arguments, limits, scratch: Scratch::new()?, cache_lock: RwLock::default() })
    }

    /// The outer error is ours, such as a full disk. The inner one is the tool's.
    pub fn plan(&'a self, configuration: &Configuration, tool: &'a Tool) -> Result<Result<Planned<'a>, Refusal>> {
        let mut needs = configuration.needs();
        loop {
            let run = Run { planner: self, tool, sandbox: Sandbox::new(configuration)?, needs };
            match run.plan(configuration) {
                Ok(planned) => return Ok(Ok(planned)),
                // The state may need a provider that the configuration no longer names.
                Err(Failed::Tool(refusal)) if refusal.init_may_help && needs == Needs::Nothing => {
                    needs = Needs::Providers
                }
                Err(Failed::Tool(refusal)) => return Ok(Err(refusal)),
                Err(Failed::Us(error)) => return Err(error),
            }
        }
    }
}

impl Planned<'_> {
    pub fn schemas(&self) -> Option<String> {
        self.run.with_providers("providers schema", self.run.command().args(["providers", "schema", "-json"])).ok()
    }
}

enum Failed {
    Tool(Refusal),
    Us(anyhow::Error),
}

impl Failed {
    fn because(step: &'static str, summary: &str) -> Failed {
        Failed::Tool(Refusal { step, diagnostics: vec![Diagnostic::from_summary(summary)], init_may_help: false })
    }
}

struct Run<'a> {
    planner: &'a Planner<'a>,
    tool: &'a Tool,
    sandbox: Sandbox,
    needs: Needs,
}

impl<'a> Run<'a> {
    fn plan(self, configuration: &Configuration) -> Result<Planned<'a>, Failed> {
        if self.needs > Needs::Nothing {
            self.init()?;
        }
        let file = self.sandbox.private_folder().join("plan");
        let mut plan = self.command();
        plan.args(["plan", "-no-color", "-input=false", "-lock=false", "-detailed-exitcode=false", "-out"]).arg(&file);
        self.with_providers("plan", plan.args(self.planner.arguments.words(configuration.folder())))?;

        let show = |format| self.with_providers("show", self.command().args(["show", format]).arg(&file));
        let (json, text) = (show("-json")?, show("-no-color")?);
        // A wrapper may print a line of its own.
        let json =
            json.find("\n{").filter(|_| !json.starts_with('{')).map_or(&*json, |start| &json[start..]).to_owned();
        Plan::read(&json)
            .map_err(|_| Failed::because("show", "`show -json` did not print a plan that planproof reads"))?;
        Ok(Planned { json, text, run: self })
    }

    fn init(&self) -> Result<String, Failed> {
        let mut init = self.command();
        init.args(["init", "-no-color", "-input=false"]);
        let version = self.tool.release.version();
        let lacks_lock_option = ((0, 15, 0)..(1, 0, 10)).contains(&(version.major, version.minor, version.patch));
        if !lacks_lock_option {
            init.arg("-lock=false");
        }
        if self.needs < Needs::Providers {
            // This `init` does not hold the lock, so it keeps away from the shared cache.
            return self.run("init", init.env(PLUGIN_CACHE, self.sandbox.private_folder()));
        }
        let users_cache = env::var_os(PLUGIN_CACHE).and_then(|cache| Path::new(&cache).canonicalize().ok());
        init.env(PLUGIN_CACHE, users_cache.as_deref().unwrap_or(self.planner.scratch.path()));
        if !self.sandbox.folder.join(".terraform.lock.hcl").exists() {
            // Or each provider is downloaded again, for the checksums of a lock file that we throw away.
            init.env("TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE", "1");
        }
        let _alone = self.planner.cache_lock.write().unwrap_or_else(PoisonError::into_inner);
        self.run("init", &mut init)
    }

    /// The user's environment passes through, since it holds their credentials and CLI configuration.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.tool.path);
        command.current_dir(&self.sandbox.folder).env("PWD", &self.sandbox.folder);
        command.env("TMPDIR", self.sandbox.private_folder()).env("CHECKPOINT_DISABLE", "1");
        for name in DROPPED_VARIABLES {
            command.env_remove(name);
        }
        if let Some(Ok(file)) = env::var_os("TF_CLI_CONFIG_FILE").map(std::path::absolute) {
            command.env("TF_CLI_CONFIG_FILE", file);
        }
        command
    }

    fn with_providers(&self, step: &'static str, command: &mut Command) -> Result<String, Failed> {
        let lock = || self.planner.cache_lock.read().unwrap_or_else(PoisonError::into_inner);
        let _shared = (self.needs == Needs::Providers).then(lock);
        self.run(step, command)
    }

    fn run(&self, step: &'static str, command: &mut Command) -> Result<String, Failed> {
        let mut output = process::run_within(command, self.planner.limits).map_err(|error| {
            match error.downcast_ref::<Stopped>() {
                Some(stopped) => Failed::because(step, &format!("The binary did not finish: {stopped}")),
                None => Failed::Us(error),
            }
        })?;
        if output.status.success() {
            return Ok(self.sandbox.restore_paths(&output.stdout));
        }
        output.stderr = self.sandbox.restore_paths(&output.stderr);
        let diagnostics = Diagnostic::all_in(&output);
        let init_may_help = diagnostics.iter().any(|diagnostic| diagnostic.file.is_none());
        Err(Failed::Tool(Refusal { step, diagnostics, init_may_help }))
    }
}
