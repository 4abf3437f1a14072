//! Whatever can say what a release prints for a case: a real binary, or the renderer in its place.

use std::collections::HashMap;
use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_binaries::scripted::{Outcome, plan_cases};
use planproof_cases::{Case, Obstacle, Sections, predict_plan};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Printed, Settings, print};

#[derive(Clone, Copy)]
pub enum Printer<'a> {
    Binary(&'a Tool),
    Renderer(&'a Release),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Seen {
    /// The case's own lines, in colour. The prose around them, and so the product's name, is left out.
    Lines(String),
    /// The first line of the panic, or the named difference that predicts it.
    Crash(String),
    /// The release cannot plan the case.
    Refused,
}

impl<'a> Printer<'a> {
    pub fn release(self) -> &'a Release {
        match self {
            Printer::Binary(tool) => &tool.release,
            Printer::Renderer(release) => release,
        }
    }

    /// How many cases cost little more than one.
    pub fn batch_size(self) -> usize {
        if matches!(self, Printer::Binary(_)) { 40 } else { 1 }
    }

    /// One answer for each case. Their names must differ.
    pub fn print(self, cases: &[Case]) -> Result<Vec<Seen>> {
        match self {
            Printer::Binary(tool) => run(tool, cases),
            Printer::Renderer(release) => {
                let behaviour = Behaviour::of(release);
                Ok(cases.iter().map(|case| render(case, behaviour)).collect())
            }
        }
    }
}

pub fn render(case: &Case, behaviour: Behaviour) -> Seen {
    let settings = Settings::new(behaviour).coloured(true);
    match predict_plan(case, behaviour).map(|predicted| print(&predicted.plan, &predicted.schemas, &settings)) {
        Err(Obstacle::Crash(cause)) => Seen::Crash(cause.to_string()),
        Ok(Ok(Printed { crash: Some(crash), .. })) => Seen::Crash(crash.cause.to_string()),
        Ok(Ok(Printed { text, .. })) => Seen::Lines(Sections::of(&text).get(&case.id()).to_owned()),
        Err(Obstacle::Inexpressible(_)) | Ok(Err(_)) => Seen::Refused,
    }
}

fn run(tool: &Tool, cases: &[Case]) -> Result<Vec<Seen>> {
    let mut answers = HashMap::new();
    plan_cases(tool, &cases.iter().collect_vec(), |batch, outcome| {
        match outcome {
            Outcome::Shown(shown) => {
                let sections = Sections::of(&shown.coloured);
                answers.extend(batch.iter().map(|case| (&case.name, Seen::Lines(sections.get(&case.id()).to_owned()))));
            }
            Outcome::Crashed(panic) => _ = answers.insert(&batch[0].name, Seen::Crash(panic)),
            // The reason may quote the plan's values.
            Outcome::Rejected(_) => {}
        }
        ControlFlow::Continue(())
    })?;
    Ok(cases.iter().map(|case| answers.remove(&case.name).unwrap_or(Seen::Refused)).collect())
}

impl Seen {
    pub fn differs_from(&self, other: &Seen) -> bool {
        matches!((self, other), (Seen::Lines(ours), Seen::Lines(theirs)) if ours != theirs)
    }
}
