//! Holds a batch's output against our lowering and our renderer.

use std::collections::HashMap;

use anyhow::Result;
use planproof_audit::{Finding, audit};
use planproof_binaries::Tool;
use planproof_binaries::scripted::Shown;
use planproof_cases::{Case, Sections, case_id_in, predict_plan};
use planproof_corpus::Prediction;
use planproof_plan::{Change, Plan, ResourceChange, Schemas};
use planproof_releases::Behaviour;
use planproof_renderer::{Settings, print};

use super::faults::name_findings;
use super::observe::{Observation, Seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Comparison {
    Crash,
    NoCrash,
    /// The binary's text against ours, rendered from its JSON.
    Rendering,
    /// The same, for the fixed text around the cases.
    Frame,
    /// The binary's JSON against our lowering.
    Lowering,
    /// The binary's text against ours, rendered from our lowering.
    Prediction,
    Golden,
}

pub struct Mismatch {
    pub comparison: Comparison,
    pub message: String,
    /// What was expected, and what the binary printed.
    pub texts: Option<(String, String)>,
}

impl Mismatch {
    pub fn new(comparison: Comparison, message: String) -> Mismatch {
        Mismatch { comparison, message, texts: None }
    }

    pub fn of_texts(comparison: Comparison, expected: &str, printed: &str) -> Mismatch {
        let message = match comparison {
            Comparison::Frame => "the text around the resources differs from ours",
            Comparison::Lowering => "its plan JSON differs from our lowering",
            Comparison::Golden => "its text differs from the golden",
            Comparison::Rendering => "its text differs from our rendering of its JSON",
            _ => "its text differs from ours",
        };
        Mismatch { comparison, message: message.to_owned(), texts: Some((expected.to_owned(), printed.to_owned())) }
    }
}

pub(super) fn compare_batch(tool: &Tool, cases: &[&Case], shown: &Shown) -> Vec<Observation> {
    let printed = [Sections::of(&shown.plain), Sections::of(&shown.coloured)];
    let observation = |case: &&Case| {
        let [plain, coloured] = printed.each_ref().map(|sections| sections.get(&case.id()).to_owned());
        Observation::of(case, tool, Seen::Printed { plain, coloured })
    };
    let mut observations: Vec<_> = cases.iter().map(observation).collect();
    if tool.release.is_modelled()
        && let Err(error) = compare_json(Behaviour::of(&tool.release), cases, shown, &printed, &mut observations)
    {
        for observation in &mut observations {
            observation.mismatches.push(Mismatch::new(Comparison::Golden, format!("its JSON cannot be used: {error}")));
        }
    }
    observations
}

fn compare_json(
    behaviour: Behaviour,
    cases: &[&Case],
    shown: &Shown,
    printed: &[Sections; 2],
    observations: &mut [Observation],
) -> Result<()> {
    let plan = Plan::read(&shown.plan_json)?;
    let schemas = Schemas::read(&shown.schema_json, &plan)?;
    let render = |colour| print(&plan, &schemas, &Settings::new(behaviour).coloured(colour));
    let rendered = [Sections::of(&render(false)?.text), Sections::of(&render(true)?.text)];
    let mut findings: HashMap<String, Vec<Finding>> = HashMap::new();
    for finding in audit(&plan, Some(&schemas), &shown.plain) {
        findings.entry(case_id_in(&finding.address).unwrap_or_default().to_owned()).or_default().push(finding);
    }

    for (case, observation) in cases.iter().zip(observations) {
        let id = case.id();
        let differing = |comparison, part: &dyn Fn(&Sections) -> &str| {
            let mut pairs = rendered.iter().zip(printed).map(|(ours, theirs)| (part(ours), part(theirs)));
            pairs
                .find(|(ours, theirs)| ours != theirs)
                .map(|(ours, theirs)| Mismatch::of_texts(comparison, ours, theirs))
        };
        // Text that varies at random was held against each of its variants, by the prediction.
        let is_random = matches!(&observation.prediction, Some(Prediction::Prints(texts)) if texts.plain.len() > 1);
        let mismatches = [
            differing(Comparison::Rendering, &|sections| sections.get(&id)).filter(|_| !is_random),
            compare_lowering(case, behaviour, &plan, &schemas),
            differing(Comparison::Frame, &|sections| &sections.frame),
        ];
        observation.mismatches.splice(..0, mismatches.into_iter().flatten());
        observation.findings = name_findings(case, behaviour, findings.remove(&id).unwrap_or_default());
    }
    Ok(())
}

fn compare_lowering(case: &Case, behaviour: Behaviour, plan: &Plan<'_>, schemas: &Schemas) -> Option<Mismatch> {
    let predicted = predict_plan(case, behaviour).ok()?;
    let id = case.id();
    let (ours, theirs) = (facts(&id, &predicted.plan, &predicted.schemas), facts(&id, plan, schemas));
    (ours != theirs).then(|| Mismatch::of_texts(Comparison::Lowering, &ours, &theirs))
}

/// All that a plan says about one case, a fact to a line, in an order of our own where the binary's is arbitrary.
fn facts(id: &str, plan: &Plan<'_>, schemas: &Schemas) -> String {
    let mut text = String::new();
    let is_own = |resource: &&ResourceChange<'_>| resource.type_name == id;
    // Binaries list drift for a resource whose marks alone were refreshed, and print nothing for it.
    let drift = plan.resource_drift.iter().filter(is_own).filter(|drift| drift.change.before != drift.change.after);
    let changes = plan.resource_changes.iter().filter(is_own);
    for (section, resource) in drift.map(|entry| ("drift", entry)).chain(changes.map(|entry| ("change", entry))) {
        let ResourceChange { address, index, action_reason, change, .. } = resource;
        text += &format!("{section} of {address}, index {index:?}, reason {action_reason:?}\n{}", change_facts(change));
        text += &format!("  schema: {:?}\n", schemas.get(resource.schema_key()));
    }
    let mut relevant: Vec<_> = plan.relevant_attributes.iter().filter(|path| path.resource.starts_with(id)).collect();
    relevant.sort();
    relevant.dedup();
    text.extend(relevant.iter().map(|path| format!("relevant: {} {:?}\n", path.resource, path.attribute)));
    text.extend(plan.output_changes.get(id).map(|change| format!("output\n{}", change_facts(change))));
    text
}

fn change_facts(change: &Change<'_>) -> String {
    let Change { action, before, after, after_unknown, before_sensitive, after_sensitive, .. } = change;
    let mut replace_paths = change.replace_paths.clone();
    replace_paths.sort();
    format!(
        "  action: {action:?}\n  before: {before}\n  after: {after}\n  after_unknown: {after_unknown}\n  \
         before_sensitive: {before_sensitive}\n  after_sensitive: {after_sensitive}\n  replace_paths: {replace_paths:?}\n"
    )
}
