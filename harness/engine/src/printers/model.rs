//! A release as planproof models it: the plan that it would make of a case, printed by our renderer.

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Coloured, Printed, Printer, Receive, print_singly};
use planproof_cases::{Case, NoPlan, Sections, predict_plan};
use planproof_releases::{Behaviour, OfRelease, Release};
use planproof_renderer::{Settings, print_every_variant};

pub struct Model<'r>(pub &'r Release);

impl OfRelease for Model<'_> {
    fn release(&self) -> &Release {
        self.0
    }
}

impl Printer<Case> for Model<'_> {
    fn print(&self, cases: &[&Case], receive: &mut Receive<'_>) -> Result<()> {
        let behaviour = self.0.is_modelled().then(|| Behaviour::of(self.0));
        print_singly(cases, receive, |case| behaviour.map_or(Ok(Answer::UNKNOWN), |behaviour| predict(case, behaviour)))
    }
}

/// What a release with `behaviour` does with `case`.
pub fn predict(case: &Case, behaviour: Behaviour) -> Result<Answer> {
    let predicted = match predict_plan(case, behaviour) {
        Ok(predicted) => predicted,
        Err(NoPlan::Crash(cause)) => return Ok(Answer::predicted_crash(cause)),
        Err(NoPlan::CannotBePlanned(reason)) => return Ok(Answer::cannot_be_planned(reason)),
    };
    let variants = |colour| {
        print_every_variant(&predicted.plan, &predicted.schemas, &Settings::new(behaviour).coloured(colour))
            .with_context(|| format!("planproof's renderer failed on the case {:?}", case.name))
    };
    let plain = variants(false)?;
    if let Some(crash) = plain.iter().find_map(|variant| variant.crash.as_ref()) {
        return Ok(Answer::predicted_crash(crash.cause));
    }
    let id = case.id();
    let own_lines = |variant: &planproof_renderer::Printed| Sections::of(&variant.text).get(&id).to_owned();
    Ok(Answer::Printed(Printed {
        plain: plain.iter().map(own_lines).collect(),
        coloured: variants(true)?.iter().map(own_lines).map(Coloured::Text).collect(),
        ..Printed::default()
    }))
}
