//! The report as workflow commands, which GitHub Actions turns into annotations.

use std::collections::HashMap;

use planproof_audit::Severity;
use planproof_display::counted;

use super::places::{Annotation, annotations_in_turns};
use crate::report::Report;

/// GitHub drops a step's further annotations of each level without a word.
const MAX_OF_LEVEL: usize = 10;

pub fn github(report: &Report) -> String {
    let (mut commands, mut counts) = (String::new(), HashMap::new());
    for (problem, Annotation { severity, location, message, .. }) in annotations_in_turns(report) {
        let level = match severity {
            Severity::High => "error",
            Severity::Medium => "warning",
            Severity::Low => "notice",
        };
        if *counts.entry(level).and_modify(|count| *count += 1).or_insert(1) <= MAX_OF_LEVEL {
            let place = location.map(|location| format!("file={},line={},", property(&location.file), location.line));
            let title = property(&format!("planproof: {} ({severity})", problem.title));
            commands += &format!("::{level} {}title={title}::{}\n", place.unwrap_or_default(), data(&message));
        }
    }
    if let more @ 1.. = counts.values().map(|count| count.saturating_sub(MAX_OF_LEVEL)).sum() {
        let more = counted(more, "annotation");
        commands +=
            &format!("{more} left out, since GitHub shows {MAX_OF_LEVEL} of each level. `--format json` has all.\n");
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
