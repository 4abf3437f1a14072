//! The report as SARIF 2.1.0, for code scanning. Each cause is a rule, and each block that it touches is a result.
//!
//! Accepted findings are only counted. GitHub would open an alert for a result even if it is marked as suppressed.

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use planproof_audit::Severity;
use serde_json::{Value, json};

use super::places::{Annotation, annotations};
use crate::cause::Cause;
use crate::report::{Problem, Report};

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn sarif(report: &Report) -> String {
    let rules = report.problems.iter().unique_by(|problem| &problem.title).map(rule).collect_vec();
    let results_of = |problem| annotations(report, problem).into_iter().map(move |one| result(report, problem, one));
    let mut run = json!({
        "tool": {"driver": {"name": "planproof", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
        "properties": {"accepted": report.accepted_count(), "passed": !report.fails()},
    });
    // The macro would copy every result.
    run["results"] = report.problems.iter().flat_map(results_of).collect();
    let mut log = json!({"$schema": SCHEMA, "version": "2.1.0"});
    log["runs"] = Value::Array(vec![run]);
    serde_json::to_string(&log).expect("every key is a string") + "\n"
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

fn result(report: &Report, problem: &Problem, Annotation { severity, block, location, message }: Annotation) -> Value {
    // Code scanning refuses a result without a file.
    let (file, line) = location.map_or((&report.plan_file, 1), |location| (&location.file, location.line));
    let uri = utf8_percent_encode(file, ESCAPED_IN_URI).to_string();
    json!({
        "ruleId": rule_id(problem),
        "level": level(severity),
        "message": {"text": message_text(&message)},
        "locations": [{
            "physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}},
            "logicalLocations": [{"fullyQualifiedName": block}],
        }],
    })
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
