//! Names the known differences that are the cause of something seen, by rendering again without them.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use anyhow::Result;
use planproof_audit::{Finding, Kind, audit, audit_with};
use planproof_cases::{Case, PredictedPlan, predict_plan};
use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Difference, explain};
use planproof_renderer::{Printed, Settings, print, print_part};

#[derive(Clone, Debug)]
pub struct NamedFinding {
    pub finding: Finding,
    /// The differences that must be corrected for the finding to go. With none, it is a new fault.
    pub causes: Vec<Difference>,
}

/// What stays the same while a plan, or a part of it, is printed and audited as one behaviour after another.
pub struct Auditing<'p> {
    /// The schemas to print with, which may be inferred.
    pub schemas: &'p Schemas,
    /// The schemas to audit with. An inferred schema is a guess, and must not decide what is a finding.
    pub given_schemas: Option<&'p Schemas>,
    /// Those of the whole plan.
    pub secrets: &'p Secrets<'p>,
    /// Those that gave the text in which the findings were made.
    pub settings: Settings,
}

impl Auditing<'_> {
    pub fn print(&self, part: &Plan<'_>, behaviour: Behaviour) -> Result<Printed> {
        Ok(print_part(part, self.schemas, &Settings { behaviour, ..self.settings }, self.secrets)?)
    }

    /// For each finding, the differences that must be corrected for it to go. `part` is printed many times.
    ///
    /// `suspects` are the differences that have explained other findings alone. They are tried first, and added to.
    pub fn causes<'f>(
        &self,
        part: &Plan<'_>,
        findings: impl IntoIterator<Item = &'f Finding>,
        suspects: &mut Vec<Difference>,
    ) -> Result<Vec<Vec<Difference>>> {
        let audits = Audits { auditing: self, part, by_behaviour: HashMap::new(), by_text: HashMap::new() };
        let (audits, own, faithful) = (RefCell::new(audits), self.settings.behaviour, Behaviour::faithful());
        let causes_of = |finding: &Finding| {
            let objection = objection(finding.clone());
            let is_found = |behaviour| Ok(audits.borrow_mut().objections(behaviour)?.contains(&objection));
            if !is_found(own)? || is_found(faithful)? {
                return Ok(Vec::new());
            }
            for &suspect in suspects.iter() {
                if !is_found(own.with(suspect, faithful.has(suspect)))? {
                    return Ok(vec![suspect]);
                }
            }
            let causes = try_explain(own, faithful, is_found)?;
            if let [alone] = causes[..] {
                suspects.push(alone);
            }
            Ok(causes)
        };
        findings.into_iter().map(causes_of).collect()
    }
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
    if findings.is_empty() {
        return Ok(Vec::new());
    }
    let secrets = &Secrets::of(plan, Some(schemas));
    let auditing = Auditing { schemas, given_schemas: Some(schemas), secrets, settings };
    let causes = auditing.causes(plan, &findings, &mut Vec::new())?;
    Ok(findings.into_iter().zip(causes).map(|(finding, causes)| NamedFinding { finding, causes }).collect())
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

/// What [`is_same_finding`] compares.
type Objection = (Kind, String, String);

fn objection(finding: Finding) -> Objection {
    (finding.kind, finding.address, finding.path)
}

/// The audits of one plan. Most behaviours print it alike, and most findings ask about the same behaviours.
struct Audits<'p> {
    auditing: &'p Auditing<'p>,
    part: &'p Plan<'p>,
    by_behaviour: HashMap<Behaviour, Rc<HashSet<Objection>>>,
    by_text: HashMap<String, Rc<HashSet<Objection>>>,
}

impl Audits<'_> {
    fn objections(&mut self, behaviour: Behaviour) -> Result<&HashSet<Objection>> {
        Ok(match self.by_behaviour.entry(behaviour) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let text = self.auditing.print(self.part, behaviour)?.text;
                let audited = |text: &String| {
                    let findings = audit_with(self.part, self.auditing.given_schemas, self.auditing.secrets, text);
                    Rc::new(findings.into_iter().map(objection).collect())
                };
                slot.insert(self.by_text.entry(text).or_insert_with_key(audited).clone())
            }
        })
    }
}
