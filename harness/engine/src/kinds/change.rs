//! How the judge inspects a plan that a binary made of a batch of changes to resources and outputs.

use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_audit::{Finding, audit_strangers};
use planproof_cases::printer::{Answer, Printer, ShownPlan};
use planproof_cases::{Case, PredictedPlan, Sections, case_id_in, predict_plan_regardless};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Settings, print};

use crate::judge::{Judged, Mismatch, Observation, Secret, Standard, Surroundings, compare, name_findings};
use crate::kinds::predicted_json::compare_json;
use crate::kinds::stored_change::newest_terraform;
use crate::printers::Model;

impl Judged for Case {
    fn predicted(&self, release: &Release) -> Result<Answer> {
        if !release.can_use_in_process_provider() {
            return Ok(Answer::cannot_be_planned(NEEDS_PROVIDER));
        }
        Model(release).answer(self)
    }

    /// Drift needs a refresh, and in some releases a refresh alone changes the plan of other resources.
    fn is_planned_apart(&self) -> bool {
        self.has_drift()
    }

    fn id_in_batch(&self) -> Option<String> {
        Some(self.id())
    }

    fn outline(&self) -> String {
        let behaviour = newest_terraform();
        let PredictedPlan { plan, schemas } = predict_plan_regardless(self, behaviour);
        let text = print(&plan, &schemas, &Settings::new(behaviour)).map(|printed| printed.text).unwrap_or_default();
        Sections::of(&text).surrounding_text.replace(&self.id(), "")
    }

    /// A build that loses a mark loses it in its JSON too, so the case is asked.
    fn secrets(&self, release: &Release, _: &Answer) -> Result<Vec<Secret>> {
        let behaviour = if release.is_modelled() { Behaviour::of(release) } else { newest_terraform() };
        let PredictedPlan { plan, schemas } = predict_plan_regardless(self, behaviour);
        Secret::all_in(&plan, &schemas, release)
    }

    fn inspect(release: &Release, together: &mut [(&Case, Observation)]) -> Result<()> {
        let shown = together.first().and_then(|(_, observation)| observation.answer.shown_plan().cloned());
        let Some(shown) = shown.filter(|_| release.is_modelled()) else { return Ok(()) };
        match read(&shown) {
            Ok((plan, schemas)) => inspect_plan(Behaviour::of(release), &shown, &plan, &schemas, together),
            Err(error) => {
                let mismatch = Mismatch::unusable_json(&error);
                together.iter_mut().for_each(|(_, observation)| observation.mismatches.push(mismatch.clone()));
                Ok(())
            }
        }
    }
}

pub(super) const NEEDS_PROVIDER: &str = "planproof's providers need Terraform 1.0 or later";

fn read(shown: &ShownPlan) -> Result<(Plan<'_>, Schemas)> {
    let plan = Plan::read(&shown.plan_json)?;
    let schemas = Schemas::read(&shown.schema_json, &plan)?;
    Ok((plan, schemas))
}

/// Compares the binary's text with our rendering of its JSON, and its JSON with our prediction. Then audits the text.
fn inspect_plan(
    behaviour: Behaviour,
    shown: &ShownPlan,
    plan: &Plan<'_>,
    schemas: &Schemas,
    together: &mut [(&Case, Observation)],
) -> Result<()> {
    let render = |colour| {
        let printed = print(plan, schemas, &Settings::new(behaviour).coloured(colour));
        anyhow::Ok(printed.context("planproof's renderer failed on a binary's plan JSON")?.text)
    };
    let rendering = render(false)?;
    let (plain, coloured) = (Sections::of(&rendering), Sections::of(&render(true)?));
    let printed_around = Surroundings::of(&Sections::of(&shown.plain), &Sections::of(&shown.coloured));
    let around = Surroundings::of(&plain, &coloured).mismatches(Standard::Rendering, &printed_around);
    let audit_text = |text: &str| findings_by_case(audit_strangers(plan, Some(schemas), text, case_id_in));
    let in_printed = audit_text(&shown.plain);
    // One changed line can make the audit misread the rest of a text. That is no fault of the cases that are printed
    // as predicted, so theirs are the findings in our rendering.
    let is_changed = !around.is_empty() || together.iter().any(|(_, observation)| !observation.mismatches.is_empty());
    let in_rendering = is_changed.then(|| audit_text(&rendering));

    for (case, observation) in together {
        let id = case.id();
        // Where a release may print several texts, the comparison with the prediction has tried each of them.
        if !observation.expected.has_variants() {
            let rendered = Answer::text(plain.get(&id), coloured.get(&id));
            compare(Standard::Rendering, &rendered, &observation.answer).add_to(&mut observation.mismatches);
        }
        let predicted = predict_plan_regardless(case, behaviour);
        if observation.expected.printed().is_some() {
            observation.mismatches.extend(compare_json(&id, &predicted, plan, schemas));
        }
        let findings = in_rendering.as_ref().filter(|_| observation.mismatches.is_empty()).unwrap_or(&in_printed);
        observation.mismatches.extend(around.iter().cloned());

        let all = [Some(id), None].iter().filter_map(|owner| findings.get(owner)).flatten().cloned().collect();
        observation.findings = name_findings(&predicted.plan, &predicted.schemas, Settings::new(behaviour), all)?;
    }
    Ok(())
}

/// A finding about the whole text names no case.
fn findings_by_case(findings: Vec<Finding>) -> HashMap<Option<String>, Vec<Finding>> {
    findings.into_iter().into_group_map_by(|finding| case_id_in(&finding.address).map(str::to_owned))
}
