//! The matrix's rows for whole configurations.

use anyhow::Result;
use itertools::Itertools;
use planproof_audit::audit;
use planproof_binaries::configuration::{DEMO_PROVIDER, Planned, Request, plan_configuration};
use planproof_binaries::scripted::obstacle;
use planproof_binaries::{Diagnostic, Tool};
use planproof_corpus::{Configuration, Expected, Inputs, Recording};
use planproof_releases::{Behaviour, Product, Release, explain};
use planproof_report::{self as report, Cell, Finding, Outcome};
use rayon::prelude::*;

use super::Run;
use super::comparison::{Comparison, Mismatch};
use super::faults::name_findings_in;
use crate::terminal::Progress;

/// What one binary did with one configuration.
struct Seen {
    recording: Recording,
    /// What it printed, with colours, and then its outcome.
    coloured: String,
}

/// With each row comes the difference that stands for releases planning that configuration differently.
pub(super) fn rows(run: &Run<'_>, cases: &mut [Configuration]) -> Result<(Vec<report::Case>, Vec<report::Difference>)> {
    let progress = Progress::new(cases.len() * run.tools.len(), "configuration cells");
    cases.par_iter_mut().map(|case| row(run, case, &progress)).collect()
}

fn row(run: &Run<'_>, case: &mut Configuration, progress: &Progress) -> Result<(report::Case, report::Difference)> {
    let tools = || run.tools.iter().map(|(tool, _)| tool);
    let observe = |(tool, _): &(Tool, String)| observe(tool, case).inspect(|_| progress.advance(1));
    let seen: Vec<Option<Seen>> = run.tools.par_iter().map(observe).collect::<Result<_>>()?;
    if run.record {
        case.record(
            tools()
                .zip(&seen)
                .filter_map(|(tool, seen)| Some((tool.release.clone(), seen.as_ref()?.recording.clone()))),
        )?;
    }
    let judge = Judge::new(case)?;
    let row = report::Case {
        name: case.name.clone(),
        family: case.name.split('/').next().unwrap_or_default().to_owned(),
        title: case.title.clone(),
        source: case.source(),
        rerun: format!("{} {}", run.command, case.filter()),
        reference: judge.reference.clone(),
        cells: tools().zip(&seen).map(|(tool, seen)| judge.cell(&tool.release, seen.as_ref())).collect(),
    };
    Ok((row, judge.planning_difference()))
}

fn observe(tool: &Tool, case: &Configuration) -> Result<Option<Seen>> {
    if obstacle(&tool.release).is_some() && case.source().contains(DEMO_PROVIDER) {
        return Ok(None);
    }
    let request = Request {
        files: &case.files,
        plan_arguments: &case.plan_arguments,
        wants_sensitive_values: case.shows_sensitive_values,
    };
    let Planned { shown, errors, sensitive_values } = plan_configuration(tool, &request)?;
    let mut lines: Vec<_> =
        if errors.is_empty() { vec!["planned".to_owned()] } else { errors.iter().map(error_line).collect() };
    lines.extend(sensitive_values.iter().map(|(address, marks)| format!("sensitive_values of {address}: {marks}")));

    let mut recording = None;
    let modelled = shown.as_ref().filter(|_| tool.release.is_modelled());
    if let Some(shown) = modelled {
        match Inputs::trimmed(&shown.plan_json, &shown.schema_json, !errors.is_empty()) {
            Ok(inputs) => recording = Some((shown, inputs)),
            Err(error) => lines.push(format!("its JSON cannot be used: {error}")),
        }
    }
    let outcome = Recording::outcome_of(lines);
    let ended = |text: &str| format!("{text}{outcome}");
    let recording = match recording {
        Some((shown, inputs)) => {
            Recording { expected: Expected::text(&ended(&shown.plain), &ended(&shown.coloured)), inputs: Some(inputs) }
        }
        None => Recording { expected: Expected::text(&outcome, &outcome), inputs: None },
    };
    Ok(Some(Seen { recording, coloured: ended(shown.as_ref().map_or("", |shown| &shown.coloured)) }))
}

fn error_line(error: &Diagnostic) -> String {
    let place = error.file.as_ref().zip(error.line).map(|(file, line)| format!(" ({file}:{line})"));
    format!("Error: {}{}", error.summary, place.unwrap_or_default())
}

struct Judge<'c> {
    case: &'c Configuration,
    newest: Behaviour,
    /// What the newest recorded Terraform does, in colour.
    reference: String,
}

impl<'c> Judge<'c> {
    fn new(case: &'c Configuration) -> Result<Self> {
        let newest = Release::newest(Product::Terraform);
        let recordings = &case.recordings.by_release;
        let recording = recordings.range(..=&newest).next_back().or(recordings.last_key_value());
        let newest = Behaviour::of(&newest);
        let reference = recording.map(|(_, recording)| case.render(recording, newest, true)).transpose()?;
        Ok(Judge { case, newest, reference: reference.unwrap_or_default() })
    }

    fn cell(&self, release: &Release, seen: Option<&Seen>) -> Cell {
        let Some(seen) = seen else {
            let reason = obstacle(release).unwrap_or_default().to_owned();
            return Cell::new(Outcome::Skipped { reason });
        };
        let against_golden = self.against_golden(release, &seen.recording);
        let has_golden = against_golden.is_some();
        let mismatches = [self.against_renderer(release, seen), against_golden.flatten()];
        let message = mismatches.iter().flatten().map(|mismatch| &mismatch.message).join("; ");
        let (expected, printed) = mismatches.into_iter().flatten().find_map(|mismatch| mismatch.texts).unzip();
        let outcome = match has_golden {
            _ if !message.is_empty() => Outcome::Unexplained { message, expected },
            _ if !release.is_modelled() => Outcome::Shown,
            false => Outcome::Skipped { reason: "no recorded release says what this one should do".to_owned() },
            true => self.explained(release, &seen.recording),
        };
        let text = printed.or_else(|| Some(seen.coloured.clone()));
        Cell { text, findings: self.findings(release, &seen.recording).unwrap_or_default(), ..Cell::new(outcome) }
    }

    fn against_renderer(&self, release: &Release, seen: &Seen) -> Option<Mismatch> {
        seen.recording.inputs.as_ref()?;
        let printed = [(false, &seen.recording.expected.describe()), (true, &seen.coloured)];
        printed.into_iter().find_map(|(colour, printed)| {
            match self.case.render(&seen.recording, Behaviour::of(release), colour) {
                Ok(ours) => (ours != *printed).then(|| Mismatch::of_texts(Comparison::Rendering, &ours, printed)),
                Err(error) => Some(Mismatch::new(Comparison::Rendering, format!("its JSON cannot be used: {error}"))),
            }
        })
    }

    /// `None` if no golden speaks for the release. One without its own answers to the recorded releases around it,
    /// unless they disagree and it does as neither does.
    fn against_golden(&self, release: &Release, seen: &Recording) -> Option<Option<Mismatch>> {
        let recordings = &self.case.recordings.by_release;
        if let Some(own) = recordings.get(release) {
            return Some((own.expected != seen.expected).then(|| golden_mismatch(&own.expected.describe(), seen)));
        }
        let is_alike = |(other, _): &(&Release, _)| {
            other.product() == release.product() && other.is_modelled() && release.is_modelled()
        };
        let older = recordings.range(..release).next_back().filter(is_alike)?;
        let newer = recordings.range(release..).next().filter(is_alike);
        let as_this_release =
            |(_, recording)| self.case.render(recording, Behaviour::of(release), false).unwrap_or_default();
        let possible: Vec<_> = [older].into_iter().chain(newer).map(as_this_release).dedup().collect();
        match &possible[..] {
            _ if possible.contains(&seen.expected.describe()) => Some(None),
            [only] => Some(Some(golden_mismatch(only, seen))),
            _ => None,
        }
    }

    fn explained(&self, release: &Release, recording: &Recording) -> Outcome {
        let rows =
            explain(Behaviour::of(release), self.newest, |behaviour| self.case.render(recording, behaviour, true).ok());
        let in_planning = self.plans_otherwise(recording).then(|| self.planning_difference().name);
        let differences: Vec<_> = in_planning.into_iter().chain(rows.iter().map(ToString::to_string)).collect();
        if differences.is_empty() { Outcome::Same } else { Outcome::Differs { differences } }
    }

    /// Whether the text would differ from the reference even if the newest release printed it.
    fn plans_otherwise(&self, recording: &Recording) -> bool {
        self.case.render(recording, self.newest, true).ok().as_ref() != Some(&self.reference)
    }

    fn planning_difference(&self) -> report::Difference {
        let recordings = self.case.recordings.by_release.iter().filter(|(release, _)| release.is_modelled());
        let mut others =
            recordings.filter(|(_, recording)| self.plans_otherwise(recording)).map(|(release, _)| release);
        report::Difference {
            name: format!("planning-{}", self.case.name.rsplit('/').next().unwrap_or_default()),
            sentence: self.case.title.clone(),
            phrase: format!("planned otherwise, or refused, by {}", others.join(", ")),
            sides: Vec::new(),
        }
    }

    fn findings(&self, release: &Release, recording: &Recording) -> Option<Vec<Finding>> {
        let (plan, schemas) = recording.inputs.as_ref()?.read().ok()?;
        let printed = recording.expected.describe();
        let found = audit(&plan, Some(&schemas), printed.strip_suffix(&recording.outcome())?);
        let named = name_findings_in(&plan, &schemas, self.case.settings(Behaviour::of(release)), found);
        let reported = named.into_iter().map(|named| Finding {
            kind: named.finding.kind.to_string(),
            path: [named.finding.address, named.finding.path].iter().filter(|part| !part.is_empty()).join(", "),
            message: named.finding.message,
            faults: named.causes.iter().map(ToString::to_string).collect(),
        });
        Some(reported.collect())
    }
}

fn golden_mismatch(expected: &str, seen: &Recording) -> Mismatch {
    match seen.expected.describe() {
        printed if printed == expected => {
            Mismatch::new(Comparison::Golden, "its colours differ from the golden's".to_owned())
        }
        printed => Mismatch::of_texts(Comparison::Golden, expected, &printed),
    }
}
