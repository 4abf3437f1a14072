//! Has Terragrunt prepare a unit in the sandbox: fetch its source, generate its files and work out its inputs.
//!
//! Terragrunt is given a stand-in for the tool, which notes the folder, options and environment of `init` and `plan`.
//! The real tool then runs those under the same rules as for any other root, so a generated `cloud` block or an option
//! that writes is caught in the same way. Whether Terragrunt may run at all was decided when the unit was read.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use planproof_binaries::process::{self, Output};
use planproof_binaries::{Diagnostic, Scratch, Tool};
use planproof_display::without_colour;

use super::environment;
use super::provider_cache::CACHE_VARIABLE;
use super::run::Run;
use super::stop::{Stop, run_step};
use crate::arguments::Environment;

const STAND_IN: &str = include_str!("terragrunt_stand_in.sh");
/// With it, Terragrunt fails rather than create a bucket for the state. Older releases create one without asking.
const NO_BUCKET_CREATION: &str = "--backend-require-bootstrap";
const OPTIONS: [&str; 9] = [
    NO_BUCKET_CREATION,
    "--disable-bucket-update",
    "--non-interactive",
    "--no-color",
    "--no-auto-retry",
    "--tf-forward-stdout",
    "--log-level=error",
    "--log-format=bare",
    // Not the default name, or a `download_dir` in the configuration would win, and that may be anywhere.
    "--download-dir=.terragrunt-download",
];
/// After `TG_` or `TERRAGRUNT_`, the settings that would make Terragrunt run other units, write outside the sandbox,
/// change the backend, or read outputs without the stand-in. Other variables with those prefixes are often the user's own, for `get_env`.
const DROPPED_SETTINGS: [&str; 25] = [
    "ALL",
    "BACKEND_BOOTSTRAP",
    "CONFIG",
    "DEBUG",
    "DEPENDENCY_FETCH_OUTPUT_FROM_STATE",
    "DOWNLOAD",
    "DOWNLOAD_DIR",
    "EXPERIMENT",
    "EXPERIMENT_MODE",
    "FETCH_DEPENDENCY_OUTPUT_FROM_STATE",
    "FILTER",
    "FILTERS_FILE",
    "FILTER_AFFECTED",
    "GRAPH",
    "JSON_OUT_DIR",
    "LOG_CUSTOM_FORMAT",
    "LOG_DISABLE",
    "NO_AUTO_INIT",
    "OUT_DIR",
    "PROVIDER_CACHE",
    "REPORT_FILE",
    "REPORT_SCHEMA_FILE",
    "TFPATH",
    "TF_PATH",
    "WORKING_DIR",
];

pub struct Terragrunt {
    path: PathBuf,
    /// Contains the stand-in.
    scratch: Scratch,
}

impl Terragrunt {
    /// The inner error says why no unit can be planned.
    pub fn find() -> Result<Result<Terragrunt, &'static str>> {
        let Ok(path) = which::which("terragrunt") else {
            return Ok(Err("It is a Terragrunt unit, and there is no `terragrunt` on PATH."));
        };
        let terragrunt = Terragrunt { path, scratch: Scratch::new()? };
        let help = process::run(Command::new(&terragrunt.path).args(["run", "--help"]))?;
        if !help.stdout.contains(NO_BUCKET_CREATION) {
            return Ok(Err(
                "This release of Terragrunt has no --backend-require-bootstrap, so it might create a bucket.",
            ));
        }
        fs::write(terragrunt.stand_in(), STAND_IN)?;
        fs::set_permissions(terragrunt.stand_in(), Permissions::from_mode(0o700))?;
        Ok(Ok(terragrunt))
    }

    /// Points `run`, whose folder is the unit's, at the folder that Terragrunt prepares, with its options and inputs.
    ///
    /// `baseline` reads the outputs of dependencies. With `lifts_pins`, it is also the release that Terragrunt checks
    /// against `terraform_version_constraint`.
    pub fn prepare(&self, run: &mut Run<'_>, baseline: &Tool, lifts_pins: bool) -> Result<(), Stop> {
        let notes = Scratch::new()?;
        let private_cache = run.sandbox.private_folder().join("providers-of-dependencies");
        fs::create_dir(&private_cache)?;
        let mut command = Command::new(&self.path);
        command.arg("run").args(OPTIONS).arg("--tf-path").arg(self.stand_in()).args(["--", "plan"]);
        command.current_dir(&run.folder).env_clear().envs(run.environment.iter().filter(|(name, _)| !is_dropped(name)));
        command.env("PWD", &run.folder).env("TF_INPUT", "0").env(CACHE_VARIABLE, private_cache);
        command.env("TG_NO_AUTO_PROVIDER_CACHE_DIR", "true").env("TG_NO_FILTERS_FILE", "true");
        command.env("PLANPROOF_NOTES", notes.path());
        command.env("PLANPROOF_BASELINE_TOOL", &baseline.path);
        command.env("PLANPROOF_VERSION_TOOL", if lifts_pins { &baseline.path } else { &run.tool.path });

        let output = run_step("terragrunt", &mut command, run.limits)?;
        let outputs =
            fs::read_dir(notes.path())?.flatten().filter(|note| note.file_name().as_bytes().starts_with(b"outputs"));
        run.outputs_of_dependencies = outputs.map(|note| fs::read_to_string(note.path())).collect::<Result<_, _>>()?;
        if !output.status.success() {
            let output = Output { stderr: run.sandbox.restore_paths(&output.stderr), ..output };
            return Err(Stop::refused("terragrunt", errors_of_terragrunt(&output)));
        }
        if !notes.path().join("environment").exists() {
            return Err(Stop::Skipped(
                "Terragrunt does not plan this unit; it may have an `exclude` block.".to_owned(),
            ));
        }
        adopt_notes(run, notes.path())
    }

    fn stand_in(&self) -> PathBuf {
        self.scratch.path().join("stand-in")
    }
}

fn is_dropped(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.strip_prefix("TG_")
        .or(name.strip_prefix("TERRAGRUNT_"))
        .is_some_and(|setting| DROPPED_SETTINGS.contains(&setting))
}

fn adopt_notes(run: &mut Run<'_>, notes: &Path) -> Result<(), Stop> {
    let options = |command: &str| -> std::io::Result<Vec<String>> {
        let text = if notes.join(command).exists() { fs::read_to_string(notes.join(command))? } else { String::new() };
        Ok(text.split_terminator('\0').skip(1).map(str::to_owned).collect())
    };
    let variable = |entry: &[u8]| {
        let (name, value) = entry.split_at(entry.iter().position(|byte| *byte == b'=')?);
        Some((OsStr::from_bytes(name).to_owned(), OsStr::from_bytes(&value[1..]).to_owned()))
    };
    let noted: Environment =
        fs::read(notes.join("environment"))?.split(|byte| *byte == 0).filter_map(variable).collect();
    let folder = PathBuf::from(OsStr::from_bytes(&fs::read(notes.join("folder"))?));
    if !run.sandbox.is_copy(&folder) {
        return Err(Stop::Skipped("Terragrunt would plan it in a folder outside the copy.".to_owned()));
    }

    let mut arguments = run.arguments.with_files_relative_to(&run.folder);
    let (init, plan) = (options("init")?, options("plan")?);
    let inherited = arguments.inherit_from(&noted).and_then(|()| arguments.inherit(&init, &plan, "extra_arguments"));
    inherited.map_err(|error| Stop::Skipped(format!("Terragrunt passes an option that is refused. {error}.")))?;
    run.environment = environment::for_tool(noted, run.sandbox.private_folder());
    (run.folder, run.arguments) = (folder, arguments);
    Ok(())
}

/// Terragrunt's errors in its own files look like Terraform's. Any other error is an item in a closing list.
fn errors_of_terragrunt(output: &Output) -> Vec<Diagnostic> {
    // Each line of its log starts like `ERRO[0003] `.
    let plain = without_colour(&output.stderr);
    let log = plain
        .lines()
        .map(|line| line.strip_prefix("ERRO[").and_then(|rest| rest.split_once("] ")).map_or(line, |(_, rest)| rest));
    let log = &log.collect::<Vec<_>>().join("\n");
    if log.contains(" but detected no outputs") {
        // The error that comes first, "Unknown variable", only follows from this one.
        let summary = "A dependency has no outputs yet, and no mock_outputs";
        return vec![Diagnostic { detail: log.clone(), ..Diagnostic::from_summary(summary) }];
    }
    let after = |words: &str| Some(log.split_once(words)?.1.lines().next()?.trim());
    if let Some(constraint) = after("is not compatible with the version Terragrunt requires (") {
        let required_version = Some(constraint.trim_end_matches([')', '.']).to_owned());
        return vec![Diagnostic { required_version, ..Diagnostic::from_summary("terraform_version_constraint") }];
    }
    let Some(summary) = after("Error: ").or(after("\n* ")) else { return Diagnostic::all_in(output) };
    let place = after("  on ").and_then(|place| place.split_once(" line "));
    let line = place.and_then(|(_, rest)| rest.split([',', ':']).next()?.parse().ok());
    let file = place.map(|(file, _)| file.to_owned());
    vec![Diagnostic { file, line, detail: log.clone(), ..Diagnostic::from_summary(summary) }]
}
