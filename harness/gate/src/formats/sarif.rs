//! The report as SARIF 2.1.0, for code scanning. Each cause is a rule, and each block that it touches is a result.
//!
//! Accepted findings are only counted. GitHub would open an alert for a result even if it is marked as suppressed.

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use planproof_audit::Severity;
use serde::Serialize;
use serde_json::{Value, json};

use super::places::{Annotation, annotations};
use crate::cause::Cause;
use crate::report::{Problem, Report};

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// The results may be many thousands, so they have types. What there is little of is plain JSON.
#[derive(Serialize)]
struct Log {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run; 1],
}

#[derive(Serialize)]
struct Run {
    tool: Value,
    properties: Value,
    results: Vec<Alert>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Alert {
    rule_id: String,
    level: &'static str,
    message: Message,
    locations: [Location; 1],
}

#[derive(Serialize)]
struct Message {
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Location {
    physical_location: PhysicalLocation,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PhysicalLocation {
    artifact_location: Artifact,
    region: Region,
}

#[derive(Serialize)]
struct Artifact {
    uri: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: usize,
}

pub fn sarif(report: &Report) -> String {
    let rules = report.problems.iter().unique_by(|problem| &problem.title).map(rule).collect_vec();
    let alerts_of = |problem| annotations(report, problem).into_iter().map(move |one| alert(report, problem, one));
    let run = Run {
        tool: json!({"driver": {"name": "planproof", "version": env!("CARGO_PKG_VERSION"), "rules": rules}}),
        properties: json!({"accepted": report.accepted_count(), "passed": !report.fails()}),
        results: report.problems.iter().flat_map(alerts_of).collect(),
    };
    serde_json::to_string(&Log { schema: SCHEMA, version: "2.1.0", runs: [run] }).expect("every key is a string") + "\n"
}

fn rule(problem: &Problem) -> Value {
    let help = problem.fix().into_iter().chain(problem.remedy()).join(" ");
    let mut rule = json!({
        "id": rule_id(problem),
        "shortDescription": {"text": problem.title},
        "fullDescription": {"text": message_text(&problem.description())},
        "help": {"text": message_text(&help)},
        "defaultConfiguration": {"level": level(problem.severity)},
    });
    if let Some(link) = problem.cause.iter().flat_map(Cause::links).next() {
        rule["helpUri"] = link.url.into();
    }
    rule
}

fn alert(report: &Report, problem: &Problem, Annotation { severity, location, message }: Annotation) -> Alert {
    // Code scanning refuses a result without a file.
    let (file, start_line) = location.map_or((&report.plan_file, 1), |location| (&location.file, location.line));
    let artifact_location = Artifact { uri: utf8_percent_encode(file, ESCAPED_IN_URI).to_string() };
    let physical_location = PhysicalLocation { artifact_location, region: Region { start_line } };
    Alert {
        rule_id: rule_id(problem),
        level: level(severity),
        message: Message { text: message_text(&message) },
        locations: [Location { physical_location }],
    }
}

fn rule_id(problem: &Problem) -> String {
    problem.title.replace(' ', "-")
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::High => "error",
        Severity::Medium => "warning",
        Severity::Low => "note",
    }
}

/// In a message, SARIF takes `{0}` for a placeholder and `[words](target)` for a link.
fn message_text(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}").replace("](", "] (")
}
