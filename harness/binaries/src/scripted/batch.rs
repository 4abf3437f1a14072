//! Plans several cases at once, and has the binary show that plan.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Crash, Refusal, ShownPlan};
use planproof_cases::{Case, Sections, case_id_in};
use planproof_display::without_colour;
use planproof_releases::Behaviour;
use serde::Deserialize;

use super::configuration::configuration;
use super::script::Script;
use super::server::Provider;
use super::state::state_file;
use crate::process::{self, Output};
use crate::{Scratch, Tool};

/// How a batch failed.
pub(super) struct Failure {
    /// A crash or a rejection.
    pub answer: Answer,
    /// The ids of the cases that the binary's output points at.
    pub suspects: HashSet<String>,
    /// Whether a signal ended the binary, which then gave no reason.
    pub was_killed: bool,
}

pub(super) fn run_batch(tool: &Tool, cases: &[&Case]) -> Result<Result<ShownPlan, Failure>> {
    let scratch = Scratch::new()?;
    fs::write(scratch.path().join("main.tf"), configuration(cases))?;
    fs::write(scratch.path().join("terraform.tfstate"), state_file(cases, Behaviour::of(&tool.release))?)?;
    let provider = Provider::start(Script::of(cases), scratch.path())?;
    let run = |arguments: &[&str]| {
        let mut command = tool.command(scratch.path());
        // These runs are short: collecting garbage seldom, on one thread, halves their CPU time.
        command.env("TF_REATTACH_PROVIDERS", &provider.reattach).env("GOGC", "800").env("GOMAXPROCS", "1");
        process::run(command.args(arguments)).with_context(|| format!("{tool} did not finish `{}`", arguments[0]))
    };

    // With -json, `plan` does not use the text renderer, whose crashes are left for `show`.
    let refresh = format!("-refresh={}", cases.iter().any(|case| case.has_drift()));
    let planned = run(&["plan", "-json", "-input=false", "-lock=false", &refresh, "-out=plan"])?;
    if has_failed(&planned) {
        return Ok(Err(failure(&planned, HashSet::new())));
    }
    let mut shown = ShownPlan { case_ids: cases.iter().map(|case| case.id()).collect(), ..ShownPlan::default() };
    let for_text: [(&[&str], _); 2] =
        [(&["show", "plan"], &mut shown.coloured), (&["show", "-no-color", "plan"], &mut shown.plain)];
    let for_json: [(&[&str], _); 2] = [
        (&["show", "-json", "plan"], &mut shown.plan_json),
        (&["providers", "schema", "-json"], &mut shown.schema_json),
    ];
    // Only the coloured text of an older renderer is of use.
    let wanted = if tool.release.is_modelled() { 4 } else { 1 };
    for (arguments, slot) in for_text.into_iter().chain(for_json).take(wanted) {
        let output = run(arguments)?;
        if has_failed(&output) {
            return Ok(Err(failure(&output, first_unprinted(cases, &output.stdout))));
        }
        *slot = output.stdout;
    }
    if !tool.release.is_modelled() {
        shown.plain = without_colour(&shown.coloured);
    }
    Ok(Ok(shown))
}

/// A wrapper that pipes a binary's output through a filter loses its exit code, but not its panic.
fn has_failed(output: &Output) -> bool {
    !output.status.success() || panic_line(&output.stderr).is_some()
}

/// Resources print in the order of their ids, so a crash midway is most likely the next one's.
fn first_unprinted(cases: &[&Case], partial_text: &str) -> HashSet<String> {
    let sections = Sections::of(partial_text);
    let ids = || cases.iter().filter(|case| case.resource().is_some()).map(|case| case.id());
    let last_printed = ids().filter(|id| !sections.get(id).is_empty()).max();
    last_printed.and_then(|last| ids().filter(|id| *id > last).min()).into_iter().collect()
}

fn failure(output: &Output, suspects: HashSet<String>) -> Failure {
    if let Some(panic) = panic_line(&output.stderr) {
        let crash = Crash { trace: Some(output.stderr.clone()), ..Crash::from_panic(panic) };
        return Failure { answer: Answer::Crashed(crash), suspects, was_killed: false };
    }
    if output.status.code().is_none() {
        let answer = Answer::Refused(Refusal::Rejected(format!("it was killed by {}", output.status)));
        return Failure { answer, suspects, was_killed: true };
    }
    let is_error = |line: &&str| serde_json::from_str::<LogLine>(line).is_ok_and(|line| line.level == "error");
    let errors: Vec<_> = output.stdout.lines().filter(is_error).collect();
    let first = errors.first().and_then(|line| serde_json::from_str::<LogLine>(line).ok());
    let reason = first.map(|line| line.message).unwrap_or_else(|| {
        let line = output.stderr.lines().find(|line| line.contains(char::is_alphabetic) && line.contains(' '));
        line.map_or_else(|| output.status.to_string(), str::to_owned)
    });
    let named = errors.into_iter().chain(output.stderr.lines()).filter_map(case_id_in).map(str::to_owned);
    Failure { answer: Answer::Refused(Refusal::Rejected(reason)), suspects: named.collect(), was_killed: false }
}

/// The message follows the second of two banners, unless the Go runtime itself reports the panic.
pub fn panic_line(stderr: &str) -> Option<&str> {
    let is_banner = |line: &str| line.starts_with("!!!") && line.contains("CRASH");
    let after_banners = stderr.lines().skip_while(|line| !is_banner(line)).skip(1).skip_while(|line| !is_banner(line));
    let by_runtime = || stderr.lines().find(|line| line.starts_with("panic: ") || line.starts_with("fatal error: "));
    after_banners.skip(1).find(|line| !line.trim().is_empty()).or_else(by_runtime)
}

#[derive(Deserialize)]
struct LogLine {
    #[serde(rename = "@level")]
    level: String,
    #[serde(rename = "@message")]
    message: String,
}
