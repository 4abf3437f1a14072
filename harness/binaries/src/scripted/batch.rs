//! Plans several cases at once, and has the binary show that plan.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::{Answer, Coloured, Crash, Printed, Refusal, ShownPlan};
use planproof_cases::{Case, Sections, case_id_in};
use planproof_releases::Behaviour;

use super::configuration::configuration;
use super::script::Script;
use super::state::state_file;
use crate::output::events;
use crate::process::Output;
use crate::workspace::{PLAN_FILE, Workspace};
use crate::{Tool, panic_line};
use planproof_cases::printer::splitting::Attempt;

/// Starts the reason for a rejection by a binary that a signal ended, and which therefore gave none.
pub(super) const KILLED: &str = "it was killed by ";

pub(super) fn run_batch(tool: &Tool, cases: &[&Case]) -> Result<Attempt<Answer>> {
    let mut workspace = Workspace::new(tool)?;
    workspace.write("main.tf", configuration(cases))?;
    workspace.write("terraform.tfstate", state_file(cases, Behaviour::of(&tool.release))?)?;
    workspace.serve(Script::of(cases))?;

    // With -json, `plan` does not use the text renderer, whose crashes are left for `show`.
    let refresh = format!("-refresh={}", cases.iter().any(|case| case.has_drift()));
    let planned = workspace.run(&["plan", "-json", "-input=false", "-lock=false", &refresh, "-out", PLAN_FILE])?;
    if planned.has_failed() {
        return Ok(failure(cases, &planned));
    }
    Ok(match workspace.show_plan()? {
        Ok(shown) => {
            let other_output = planned.stdout + &planned.stderr + &shown.other_output;
            let case_ids = cases.iter().map(|case| case.id()).collect();
            Attempt::settled(each_own_lines(ShownPlan { other_output, case_ids, ..shown }))
        }
        Err(output) => failure(cases, &output),
    })
}

fn each_own_lines(shown: ShownPlan) -> Vec<(usize, Answer)> {
    let (plain, coloured, shown) = (Sections::of(&shown.plain), Sections::of(&shown.coloured), Arc::new(shown));
    let answer = |id: &String| {
        let own = Printed::new(plain.get(id).to_owned(), Coloured::Text(coloured.get(id).to_owned()));
        Answer::Printed(Printed { plan: Some(Arc::clone(&shown)), ..own })
    };
    shown.case_ids.iter().map(answer).enumerate().collect()
}

/// Resources print in the order of their ids, so a crash midway is most likely the next one's.
fn first_unprinted(cases: &[&Case], partial_text: &str) -> Vec<String> {
    let sections = Sections::of(partial_text);
    let ids = || cases.iter().filter(|case| case.resource().is_some()).map(|case| case.id());
    let last_printed = ids().filter(|id| !sections.get(id).is_empty()).max();
    last_printed.and_then(|last| ids().filter(|id| *id > last).min()).into_iter().collect()
}

fn failure(cases: &[&Case], output: &Output) -> Attempt<Answer> {
    let rejected = |reason| Answer::Refused(Refusal::Rejected(reason));
    let (answer, named) = if let Some(panic) = panic_line(&output.stderr) {
        let crash = Crash { trace: Some(output.stderr.clone()), ..Crash::from_panic(panic) };
        (Answer::Crashed(crash), first_unprinted(cases, &output.stdout))
    } else if output.status.code().is_none() {
        (rejected(format!("{KILLED}{}", output.status)), first_unprinted(cases, &output.stdout))
    } else {
        let errors = events::errors(&output.stdout);
        let reason = errors.first().map(|error| format!("Error: {}", error.summary)).unwrap_or_else(|| {
            let line = output.stderr.lines().find(|line| line.contains(char::is_alphabetic) && line.contains(' '));
            line.map_or_else(|| output.status.to_string(), str::to_owned)
        });
        let lines = errors.iter().map(|error| error.event.as_str()).chain(output.stderr.lines());
        (rejected(reason), lines.filter_map(case_id_in).map(str::to_owned).collect())
    };
    Attempt { suspects: cases.iter().positions(|case| named.contains(&case.id())).collect(), ..Attempt::failed(answer) }
}
