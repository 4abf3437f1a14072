//! The report as SARIF 2.1.0, for code scanning. Each cause is a rule, and each block that it touches is a result.
//!
//! Accepted findings are only counted. GitHub would open an alert for a result even if it is marked as suppressed.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use planproof_audit::{Kind, Severity};
use serde::Serialize;
use serde_json::{Value, json};

use super::places::{Annotation, annotations_in_turns};
use crate::cause::Cause;
use crate::report::{Problem, Report};

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
/// GitHub refuses a run with more.
const MAX_RESULTS: usize = 25_000;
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
    partial_fingerprints: Fingerprints,
}

/// Code scanning knows an alert again by this one, which stays the same when the block moves within its file.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Fingerprints {
    primary_location_line_hash: String,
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
    let rules =
        report.problems.iter().unique_by(|problem| &problem.title).map(|problem| rule(report, problem)).collect_vec();
    let (annotations, mut times) = (annotations_in_turns(report), HashMap::new());
    let left_out = annotations.len().saturating_sub(MAX_RESULTS);
    let alerts =
        annotations.into_iter().take(MAX_RESULTS).map(|(problem, one)| alert(report, problem, one, &mut times));
    let run = Run {
        tool: json!({"driver": {"name": "planproof", "version": env!("CARGO_PKG_VERSION"), "rules": rules}}),
        properties: json!({"accepted": report.accepted_count(), "leftOut": left_out, "passed": !report.fails()}),
        results: alerts.collect(),
    };
    serde_json::to_string(&Log { schema: SCHEMA, version: "2.1.0", runs: [run] }).expect("every key is a string") + "\n"
}

fn rule(report: &Report, problem: &Problem) -> Value {
    let description = problem.description();
    let sentence = match problem.cause {
        Some(_) => description.split_inclusive(". ").next().unwrap_or_default().trim_end(),
        None => kind_in_words(report.findings[problem.findings[0]].finding.kind),
    };
    let help = problem.fix().into_iter().chain(problem.remedy()).join(" ");
    let mut rule = json!({
        "id": rule_id(problem),
        "shortDescription": {"text": sentence},
        "fullDescription": {"text": message_text(&description)},
        "help": {"text": message_text(&help)},
        "defaultConfiguration": {"level": level(problem.severity)},
    });
    if let Some(link) = problem.cause.iter().flat_map(Cause::links).next() {
        rule["helpUri"] = link.url.into();
    }
    rule
}

fn kind_in_words(kind: Kind) -> &'static str {
    match kind {
        Kind::SecretShown => "The plan's text shows a sensitive value in clear.",
        Kind::ReplacementUnexplained => "The plan's text does not say what forces a replacement.",
        Kind::HiddenChange => "The plan's text leaves out a change.",
        Kind::MisleadingValue => "The plan's text misstates a value or an action.",
        Kind::ControlCharacters => "The plan's text has a character that a terminal acts on, or that nobody can see.",
        Kind::Crash => "The release crashes when it prints the plan.",
    }
}

/// `times` counts the results that have had each hash.
fn alert(report: &Report, problem: &Problem, annotation: Annotation, times: &mut HashMap<u64, usize>) -> Alert {
    let Annotation { severity, block, location, message } = annotation;
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{} {block}", problem.title).as_bytes());
    let time = times.entry(hasher.finish()).and_modify(|time| *time += 1).or_insert(1);
    // Code scanning refuses a result without a file.
    let (file, start_line) = location.map_or((&report.plan_file, 1), |location| (&location.file, location.line));
    let artifact_location = Artifact { uri: utf8_percent_encode(file, ESCAPED_IN_URI).to_string() };
    let physical_location = PhysicalLocation { artifact_location, region: Region { start_line } };
    Alert {
        rule_id: rule_id(problem),
        level: level(severity),
        message: Message { text: message_text(&message) },
        locations: [Location { physical_location }],
        partial_fingerprints: Fingerprints { primary_location_line_hash: format!("{:016x}:{time}", hasher.finish()) },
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
