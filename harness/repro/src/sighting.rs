//! What is wrong with a plan, and on which releases, so that it can be looked for again in a redacted or a smaller case.

use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use planproof_audit::Finding;
use planproof_cases::printer::{Answer, Printer};
use planproof_cases::{Case, Subject};
use planproof_engine::hunt::{Search, Sign, Simplify, Symptom};
use planproof_engine::{Model, Standard, compare, name_findings, name_predicted_findings, predict, try_explain};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Difference, OfRelease, Release};
use planproof_renderer::Settings;

/// A real binary, or the model of a release in its place.
pub type AnyPrinter<'a> = &'a dyn Printer<Case>;

/// Symptoms, and the printers that show them.
#[derive(Clone)]
pub struct Sighting<'a> {
    symptoms: Vec<Symptom>,
    printer: AnyPrinter<'a>,
    /// The other printer, if the symptom is a difference between two.
    baseline: Option<AnyPrinter<'a>>,
}

impl<'a> Sighting<'a> {
    /// A crash of one of `printers`, or else a difference between two, given what each made of `case`.
    pub fn among(printers: &[AnyPrinter<'a>], case: &Case, answers: &[&Answer]) -> Result<Option<Sighting<'a>>> {
        let answers = || printers.iter().copied().zip(answers.iter().copied());
        if let Some((printer, crash)) = answers().find_map(|(printer, answer)| Some((printer, answer.crash()?))) {
            let crashes = |behaviour| Ok(predict(case, behaviour)?.crash().is_some());
            let explained = |behaviour| try_explain(behaviour, Behaviour::faithful(), crashes);
            let causes = modelled(printer.release()).map(explained).transpose()?.unwrap_or_default();
            let symptoms = vec![Symptom { sign: Sign::Crash(crash.signature()), causes }];
            return Ok(Some(Sighting { symptoms, printer, baseline: None }));
        }
        let mut pairs = answers().filter(|(_, answer)| answer.printed().is_some()).tuple_combinations();
        let Some(((printer, _), (baseline, _))) =
            pairs.find(|((_, one), (_, other))| compare(Standard::Baseline, other, one).differs())
        else {
            return Ok(None);
        };
        let sign = Sign::Mismatch { standard: Standard::Baseline, is_surrounding: false };
        let symptoms = vec![Symptom { sign, causes: differences(case, printer, baseline)? }];
        Ok(Some(Sighting { symptoms, printer, baseline: Some(baseline) }))
    }

    pub fn of_predicted_crash(model: &'a Model<'a>, cause: Difference) -> Sighting<'a> {
        let symptoms = vec![Symptom { sign: Sign::Crash(String::new()), causes: vec![cause] }];
        Sighting { symptoms, printer: model, baseline: None }
    }

    /// Each kind among `findings`, which the audit made in the text that `model` prints for `plan`.
    pub fn of_findings(
        model: &'a Model<'a>,
        plan: &Plan,
        schemas: &Schemas,
        findings: Vec<Finding>,
    ) -> Result<Option<Sighting<'a>>> {
        let one_of_each_kind = findings.into_iter().unique_by(|finding| finding.kind).collect();
        let named = name_findings(plan, schemas, Settings::new(Behaviour::of(model.release())), one_of_each_kind)?;
        let symptoms = named.iter().map(Symptom::of_finding).collect_vec();
        Ok((!symptoms.is_empty()).then_some(Sighting { symptoms, printer: model, baseline: None }))
    }

    /// The first kind of finding alone, if there are several.
    pub fn narrowed(&self) -> Option<Sighting<'a>> {
        (self.symptoms.len() > 1).then(|| Sighting { symptoms: self.symptoms[..1].to_vec(), ..*self })
    }

    /// Whether the audit makes a finding that no known fault explains.
    pub fn has_new_finding(&self) -> bool {
        self.symptoms.iter().any(|symptom| matches!(symptom.sign, Sign::Finding(_)) && !symptom.is_known())
    }

    pub fn releases(&self) -> impl Iterator<Item = &'a Release> {
        [self.printer].into_iter().chain(self.baseline).map(OfRelease::release)
    }

    pub fn first_showing(&self, subjects: impl Iterator<Item = Subject>) -> Result<Option<Subject>> {
        Ok(self.search().first_showing(subjects.map(unnamed))?.map(|case| case.subject))
    }

    pub fn shrink(&self, subject: Subject, steps: &impl Simplify<Case>) -> Result<Subject> {
        Ok(self.search().shrink(unnamed(subject), steps)?.subject)
    }

    /// What a redacted case shows, in the words of the panic, the table of differences or the audit.
    pub fn title(&self, subject: &Subject) -> Result<String> {
        let case = unnamed(subject.clone());
        let detail = match (&self.symptoms[0].sign, self.baseline) {
            (_, Some(baseline)) => differences(&case, self.printer, baseline)?.iter().join(", "),
            (Sign::Finding(kind), _) => {
                let found = name_predicted_findings(&case, Behaviour::of(self.printer.release()))?;
                let first = found.into_iter().find(|named| named.finding.kind == *kind);
                first.map(|named| named.finding.message.replace(&case.id(), "TYPE")).unwrap_or_default()
            }
            _ => self.printer.answer(&case)?.crash().map(|crash| crash.panic.clone()).unwrap_or_default(),
        };
        Ok(if detail.is_empty() { self.to_string() } else { format!("{self}: {detail}") })
    }

    fn search(&self) -> Search<'_> {
        Search { symptoms: &self.symptoms, printer: self.printer, baseline: self.baseline }
    }
}

/// It contains nothing from the plan.
impl fmt::Display for Sighting<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let releases = self.releases().join(" and ");
        let name = |symptom: &Symptom| match &symptom.sign {
            Sign::Finding(kind) => kind.to_string(),
            _ => "crash".to_owned(),
        };
        match self.baseline {
            Some(_) => write!(out, "difference between {releases}"),
            None => write!(out, "{} on {releases}", self.symptoms.iter().map(name).join(", ")),
        }
    }
}

/// The known differences by which the two releases print `case` differently.
fn differences(case: &Case, one: AnyPrinter, other: AnyPrinter) -> Result<Vec<Difference>> {
    let Some((from, to)) = modelled(one.release()).zip(modelled(other.release())) else { return Ok(Vec::new()) };
    try_explain(from, to, |behaviour| predict(case, behaviour))
}

fn modelled(release: &Release) -> Option<Behaviour> {
    release.is_modelled().then(|| Behaviour::of(release))
}

fn unnamed(subject: Subject) -> Case {
    Case::new("", "", subject)
}
