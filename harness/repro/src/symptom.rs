//! What is wrong with a plan, in a form that can be looked for again in a redacted or a smaller case.
//!
//! A symptom remembers its causes, the rows of the table of differences that account for it, so that a smaller case
//! cannot slip to another fault of the same kind.

use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use planproof_audit::{Finding, Kind, audit};
use planproof_cases::{Case, Subject, predict_plan};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Difference, Release, explain};
use planproof_renderer::{Settings, print};

use crate::printer::{Printer, Seen, render};

#[derive(Clone)]
pub enum Symptom<'a> {
    /// `gist` tells panics apart where no cause is known.
    Crash {
        printer: Printer<'a>,
        gist: String,
        causes: Vec<Difference>,
    },
    Difference {
        printers: [Printer<'a>; 2],
        causes: Vec<Difference>,
    },
    /// Each kind that the audit finds in the renderer's text.
    Findings {
        release: &'a Release,
        kinds: Vec<(Kind, Vec<Difference>)>,
    },
}

impl<'a> Symptom<'a> {
    /// A crash of one of `printers`, or else a difference between two, given what each made of `case`.
    pub fn among(printers: &[Printer<'a>], case: &Case, seen: &[&Seen]) -> Option<Symptom<'a>> {
        let answers = || printers.iter().copied().zip(seen);
        let crash = answers().find_map(|(printer, seen)| {
            let Seen::Crash(panic) = seen else { return None };
            let crashes = |behaviour| matches!(render(case, behaviour), Seen::Crash(_));
            let causes = explain(Behaviour::of(printer.release()), Behaviour::faithful(), crashes);
            Some(Symptom::Crash { printer, gist: gist(panic), causes })
        });
        crash.or_else(|| {
            let ((first, _), (second, _)) =
                answers().tuple_combinations().find(|((_, a), (_, b))| a.differs_from(b))?;
            let [from, to] = [first, second].map(|printer| Behaviour::of(printer.release()));
            let is_modelled = first.release().is_modelled() && second.release().is_modelled();
            let causes = if is_modelled { explain(from, to, |behaviour| render(case, behaviour)) } else { Vec::new() };
            Some(Symptom::Difference { printers: [first, second], causes })
        })
    }

    /// A crash that the renderer predicts of `release`, or else the audit's findings in its text.
    pub fn in_plan(release: &'a Release, plan: &Plan, schemas: &Schemas) -> Option<Symptom<'a>> {
        let behaviour = release.is_modelled().then(|| Behaviour::of(release))?;
        let printed = print(plan, schemas, &Settings::new(behaviour)).ok()?;
        if let Some(crash) = printed.crash {
            let printer = Printer::Renderer(release);
            return Some(Symptom::Crash { printer, gist: String::new(), causes: vec![crash.cause] });
        }
        let with_causes = |kind| {
            let is_found = |behaviour| findings(plan, schemas, behaviour).iter().any(|finding| finding.kind == kind);
            (kind, explain(behaviour, Behaviour::faithful(), is_found))
        };
        let kinds = audit(plan, Some(schemas), &printed.text).into_iter().map(|finding| finding.kind).unique();
        let kinds = kinds.map(with_causes).collect_vec();
        (!kinds.is_empty()).then_some(Symptom::Findings { release, kinds })
    }

    /// The first kind of finding alone, if there are several.
    pub fn narrowed(&self) -> Option<Symptom<'a>> {
        let Symptom::Findings { release, kinds } = self else { return None };
        (kinds.len() > 1).then(|| Symptom::Findings { release, kinds: kinds[..1].to_vec() })
    }

    /// The same with the renderer in place of real binaries, if it knows the cause. That is far quicker.
    pub fn modelled(&self) -> Option<Symptom<'a>> {
        let model = |printer: Printer<'a>| Printer::Renderer(printer.release());
        let modelled = match self.clone() {
            Symptom::Crash { printer, gist, causes } => Symptom::Crash { printer: model(printer), gist, causes },
            Symptom::Difference { printers, causes } => Symptom::Difference { printers: printers.map(model), causes },
            findings => findings,
        };
        self.is_known().then_some(modelled)
    }

    /// Whether the table of differences accounts for all of it.
    pub fn is_known(&self) -> bool {
        match self {
            Symptom::Crash { causes, .. } | Symptom::Difference { causes, .. } => !causes.is_empty(),
            Symptom::Findings { kinds, .. } => kinds.iter().all(|(_, causes)| !causes.is_empty()),
        }
    }

    pub fn printers(&self) -> Vec<Printer<'a>> {
        match self {
            Symptom::Crash { printer, .. } => vec![*printer],
            Symptom::Difference { printers, .. } => printers.to_vec(),
            Symptom::Findings { release, .. } => vec![Printer::Renderer(release)],
        }
    }

    pub fn first_showing(&self, subjects: impl Iterator<Item = Subject>) -> Result<Option<Subject>> {
        let printers = self.printers();
        let cases = subjects.enumerate().map(|(index, subject)| Case::new(index.to_string(), "", subject));
        for batch in &cases.filter(|case| self.has_its_causes(case)).chunks(printers[0].batch_size()) {
            let mut batch = batch.collect_vec();
            let answers: Vec<Vec<Seen>> = printers.iter().map(|printer| printer.print(&batch)).try_collect()?;
            let shows = |&index: &usize| match (self, &answers[0][index]) {
                (Symptom::Crash { gist: wanted, .. }, Seen::Crash(panic)) => self.is_known() || gist(panic) == *wanted,
                (Symptom::Difference { .. }, seen) => seen.differs_from(&answers[1][index]),
                (Symptom::Findings { .. }, Seen::Lines(_)) => true,
                _ => false,
            };
            if let Some(index) = (0..batch.len()).find(shows) {
                return Ok(Some(batch.swap_remove(index).subject));
            }
        }
        Ok(None)
    }

    /// Whether the renderer shows the symptom in `case`, and stops when the causes are taken away.
    fn has_its_causes(&self, case: &Case) -> bool {
        let behaviour = Behaviour::of(self.printers()[0].release());
        let without =
            |causes: &[Difference]| causes.iter().fold(behaviour, |rest, &row| rest.with(row, !behaviour.has(row)));
        match self {
            Symptom::Crash { causes, .. } | Symptom::Difference { causes, .. } => {
                causes.is_empty() || render(case, behaviour) != render(case, without(causes))
            }
            Symptom::Findings { kinds, .. } => predict_plan(case, behaviour).is_ok_and(|predicted| {
                let has = |kind, behaviour| {
                    findings(&predicted.plan, &predicted.schemas, behaviour).iter().any(|found| found.kind == kind)
                };
                kinds
                    .iter()
                    .all(|(kind, causes)| has(*kind, behaviour) && (causes.is_empty() || !has(*kind, without(causes))))
            }),
        }
    }

    /// What a redacted case shows, in the words of the panic, the table or the audit.
    pub fn title(&self, subject: &Subject) -> Result<String> {
        let case = Case::new("", "", subject.clone());
        let detail = match self {
            Symptom::Crash { printer, .. } => match printer.print(&[case])?.pop() {
                Some(Seen::Crash(panic)) => panic,
                _ => String::new(),
            },
            Symptom::Difference { printers, .. } => {
                let [from, to] = printers.map(|printer| Behaviour::of(printer.release()));
                let causes = self.is_known().then(|| explain(from, to, |behaviour| render(&case, behaviour)));
                causes.into_iter().flatten().join(", ")
            }
            Symptom::Findings { release, kinds } => {
                let behaviour = Behaviour::of(release);
                let found = predict_plan(&case, behaviour)
                    .map(|predicted| findings(&predicted.plan, &predicted.schemas, behaviour));
                let first = found.into_iter().flatten().find(|finding| finding.kind == kinds[0].0);
                first.map(|finding| finding.message.replace(&case.id(), "TYPE")).unwrap_or_default()
            }
        };
        Ok(if detail.is_empty() { self.to_string() } else { format!("{self}: {detail}") })
    }
}

/// Holds nothing from the plan.
impl fmt::Display for Symptom<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let releases = self.printers().into_iter().map(Printer::release).join(" and ");
        match self {
            Symptom::Crash { .. } => write!(out, "crash on {releases}"),
            Symptom::Difference { .. } => write!(out, "difference between {releases}"),
            Symptom::Findings { kinds, .. } => {
                write!(out, "{} on {releases}", kinds.iter().map(|(kind, _)| kind).join(", "))
            }
        }
    }
}

fn findings(plan: &Plan, schemas: &Schemas, behaviour: Behaviour) -> Vec<Finding> {
    print(plan, schemas, &Settings::new(behaviour))
        .map_or_else(|_| Vec::new(), |printed| audit(plan, Some(schemas), &printed.text))
}

/// A panic without the values and positions in it, which redacting and shrinking change.
fn gist(panic: &str) -> String {
    panic.chars().take_while(|&c| c != '"').filter(char::is_ascii_alphabetic).collect()
}
