//! Names the known differences that are the cause of something seen, by rendering again without them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use anyhow::Result;
use planproof_audit::{Finding, audit};
use planproof_cases::{Case, PredictedPlan, predict_plan};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Difference, explain};
use planproof_renderer::{Settings, print};

#[derive(Clone, Debug)]
pub struct NamedFinding {
    pub finding: Finding,
    /// The differences that must be corrected for the finding to go. With none, it is a new fault.
    pub causes: Vec<Difference>,
}

/// [`explain`], for an observation that can fail.
pub fn try_explain<T: PartialEq>(
    from: Behaviour,
    to: Behaviour,
    observe: impl Fn(Behaviour) -> Result<T>,
) -> Result<Vec<Difference>> {
    let failure = RefCell::new(None);
    let causes = explain(from, to, |behaviour| observe(behaviour).map_err(|error| failure.replace(Some(error))).ok());
    failure.into_inner().map_or(Ok(causes), Err)
}

/// Finds the known faults behind `findings`, which the audit made in the text that `settings` give for `plan`.
///
/// The plan is rendered many times, so it should contain little besides what the findings are about.
pub fn name_findings(
    plan: &Plan<'_>,
    schemas: &Schemas,
    settings: Settings,
    findings: Vec<Finding>,
) -> Result<Vec<NamedFinding>> {
    let audits =
        RefCell::new(Audits { plan, schemas, settings, by_behaviour: HashMap::new(), by_text: HashMap::new() });
    let name = |finding: Finding| {
        let is_found = |behaviour| {
            Ok(audits.borrow_mut().findings(behaviour)?.iter().any(|other| is_same_finding(other, &finding)))
        };
        let faithful = Behaviour::faithful();
        let causes =
            if is_found(faithful)? { Vec::new() } else { try_explain(settings.behaviour, faithful, is_found)? };
        Ok(NamedFinding { finding, causes })
    };
    findings.into_iter().map(name).collect()
}

/// What the audit finds in the text that `settings` give for `plan`.
pub fn audit_rendering(plan: &Plan<'_>, schemas: &Schemas, settings: Settings) -> Result<Vec<Finding>> {
    Ok(audit(plan, Some(schemas), &print(plan, schemas, &settings)?.text))
}

/// The findings that a release with `behaviour` should have for `case`. A case that it cannot plan has none.
pub fn name_predicted_findings(case: &Case, behaviour: Behaviour) -> Result<Vec<NamedFinding>> {
    let Ok(PredictedPlan { plan, schemas }) = predict_plan(case, behaviour) else { return Ok(Vec::new()) };
    let settings = Settings::new(behaviour);
    name_findings(&plan, &schemas, settings, audit_rendering(&plan, &schemas, settings)?)
}

/// Whether two findings, perhaps in two texts of one plan, object to the same thing.
pub(crate) fn is_same_finding(one: &Finding, other: &Finding) -> bool {
    (one.kind, &one.address, &one.path) == (other.kind, &other.address, &other.path)
}

/// The audits of one plan. Most behaviours print it alike, and most findings ask about the same behaviours.
struct Audits<'p> {
    plan: &'p Plan<'p>,
    schemas: &'p Schemas,
    settings: Settings,
    by_behaviour: HashMap<Behaviour, Rc<[Finding]>>,
    by_text: HashMap<String, Rc<[Finding]>>,
}

impl Audits<'_> {
    fn findings(&mut self, behaviour: Behaviour) -> Result<&[Finding]> {
        Ok(match self.by_behaviour.entry(behaviour) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let text = print(self.plan, self.schemas, &Settings { behaviour, ..self.settings })?.text;
                let audited = |text: &String| audit(self.plan, Some(self.schemas), text).into();
                slot.insert(self.by_text.entry(text).or_insert_with_key(audited).clone())
            }
        })
    }
}
