//! Names the audit's findings after the rows of the table that cause them.

use std::cell::RefCell;
use std::collections::HashMap;

use planproof_audit::{Finding, audit};
use planproof_cases::{Case, PredictedPlan, predict_plan};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Difference, explain};
use planproof_renderer::{Settings, print};
use planproof_report::Fault;

/// Stands for the cause of a finding in a case that is marked `open`.
pub(super) const OPEN: &str = "open";

pub struct NamedFinding {
    pub finding: Finding,
    /// The rows whose mending makes it go. With none, it is a new fault.
    pub causes: Vec<Difference>,
}

/// What the audit should find in the text of a release with `behaviour`.
pub fn predicted_findings(case: &Case, behaviour: Behaviour) -> Vec<Finding> {
    let Ok(PredictedPlan { plan, schemas, .. }) = predict_plan(case, behaviour) else { return Vec::new() };
    audit(&plan, Some(&schemas), &text_of(&plan, &schemas, Settings::new(behaviour)))
}

pub fn name_findings(case: &Case, behaviour: Behaviour, findings: Vec<Finding>) -> Vec<NamedFinding> {
    if findings.is_empty() {
        return Vec::new();
    }
    let predicted = predict_plan(case, behaviour).unwrap_or_default();
    name_findings_in(&predicted.plan, &predicted.schemas, Settings::new(behaviour), findings)
}

pub(super) fn name_findings_in(
    plan: &Plan<'_>,
    schemas: &Schemas,
    settings: Settings,
    findings: Vec<Finding>,
) -> Vec<NamedFinding> {
    let faithful = Behaviour::faithful();
    let by_text: RefCell<HashMap<String, Vec<Finding>>> = RefCell::default();
    let name = |finding: Finding| {
        let is_found = |behaviour| {
            let mut by_text = by_text.borrow_mut();
            let text = text_of(plan, schemas, Settings { behaviour, ..settings });
            let found = by_text.entry(text).or_insert_with_key(|text| audit(plan, Some(schemas), text));
            found.iter().any(|other| {
                (other.kind, &other.address, &other.path) == (finding.kind, &finding.address, &finding.path)
            })
        };
        let causes = if is_found(faithful) { Vec::new() } else { explain(settings.behaviour, faithful, is_found) };
        NamedFinding { finding, causes }
    };
    findings.into_iter().map(name).collect()
}

pub(super) fn described_faults() -> Vec<Fault> {
    let open = (OPEN, "The case marks this fault as still open.");
    let rows = Difference::all().map(|difference| (difference.row().name, difference.row().sentence));
    rows.chain([open])
        .map(|(name, sentence)| Fault { name: name.to_owned(), sentence: sentence.to_owned(), sides: Vec::new() })
        .collect()
}

fn text_of(plan: &Plan<'_>, schemas: &Schemas, settings: Settings) -> String {
    print(plan, schemas, &settings).map(|printed| printed.text).unwrap_or_default()
}
