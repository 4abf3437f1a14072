//! The report as workflow commands, which GitHub Actions turns into annotations.

use planproof_audit::Severity;

use super::places::{Annotation, annotations};
use crate::report::Report;

pub fn github(report: &Report) -> String {
    let mut commands = String::new();
    for problem in &report.problems {
        for Annotation { severity, location, message } in annotations(report, problem) {
            let level = match severity {
                Severity::High => "error",
                Severity::Medium => "warning",
                Severity::Low => "notice",
            };
            let place = location.map(|location| format!("file={},line={},", property(&location.file), location.line));
            let title = property(&format!("planproof: {} ({severity})", problem.title));
            commands += &format!("::{level} {}title={title}::{}\n", place.unwrap_or_default(), data(&message));
        }
    }
    commands + &report.conclusion() + "\n"
}

/// A command ends with its line, so these three are all that could end it or be misread.
fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
