//! The report for programs. It lists every finding, however many there are.

use planproof_audit::{Finding, Severity};
use serde::Serialize;

use crate::cause::Cause;
use crate::report::{Problem, Report, Reported};

#[derive(Serialize)]
struct Document<'r> {
    version: u32,
    findings: Vec<JsonFinding<'r>>,
    problems: Vec<JsonProblem<'r>>,
    no_longer_found: &'r [String],
    other_plans: usize,
    passed: bool,
}

#[derive(Serialize)]
struct JsonFinding<'r> {
    #[serde(flatten)]
    finding: &'r Finding,
    fault: Option<&'static str>,
    fixed_in: Option<String>,
    remedy: Option<String>,
    file: Option<&'r str>,
    line: Option<usize>,
    accepted: bool,
}

#[derive(Serialize)]
struct JsonProblem<'r> {
    title: &'r str,
    severity: Severity,
    faults: Vec<&'static str>,
    links: Vec<&'static str>,
    findings: &'r [usize],
    printed: &'r [String],
    faithful: &'r [String],
}

pub fn json(report: &Report) -> String {
    let document = Document {
        version: 1,
        findings: report.findings.iter().map(finding).collect(),
        problems: report.problems.iter().map(problem).collect(),
        no_longer_found: &report.no_longer_found,
        other_plans: report.other_plans,
        passed: !report.fails(),
    };
    serde_json::to_string_pretty(&document).expect("every key is a string") + "\n"
}

fn finding(Reported { finding, cause, location, is_accepted }: &Reported) -> JsonFinding<'_> {
    let (cause, location) = (cause.as_ref(), location.as_ref());
    JsonFinding {
        finding,
        fault: cause.and_then(|cause| cause.names().next()),
        fixed_in: cause.and_then(|cause| cause.fixed_in.as_ref()).map(ToString::to_string),
        remedy: cause.and_then(Cause::remedy),
        file: location.map(|location| location.file.as_str()),
        line: location.map(|location| location.line),
        accepted: *is_accepted,
    }
}

fn problem(Problem { severity, title, cause, findings, excerpt }: &Problem) -> JsonProblem<'_> {
    JsonProblem {
        title,
        severity: *severity,
        faults: cause.iter().flat_map(Cause::names).collect(),
        links: cause.iter().flat_map(Cause::links).map(|link| link.url).collect(),
        findings,
        printed: excerpt.as_ref().map_or(&[], |excerpt| &excerpt.printed),
        faithful: excerpt.as_ref().map_or(&[], |excerpt| &excerpt.faithful),
    }
}
