//! The one case that stands for a problem, and the few lines that show it.

use planproof_display::{counted, unified_diff, visible};

use crate::classes::finding_in_words;
use crate::comparisons::Comparison;
use crate::model::{Case, Cell};

/// Lines of the diff that come before the change.
const LINES_BEFORE: usize = 3;
/// A terminal wraps a long line, so one line could otherwise fill the screen.
const LONGEST_LINE: usize = 300;

pub struct Example<'r> {
    pub case: &'r Case,
    pub column: usize,
    /// The comparison that shows the problem. A finding of the audit has none.
    pub(super) comparison: Option<Comparison<'r>>,
    /// The line of the expected text at which the problem is.
    pub(super) line: usize,
}

impl<'r> Example<'r> {
    /// What was expected and what was printed, if the problem is that they differ.
    pub fn texts(&self) -> Option<[&'r str; 2]> {
        self.comparison?.texts
    }

    /// At most `limit` lines, safe for a terminal: a diff around the change, a crash's trace, or the audit's findings.
    pub fn excerpt(&self, limit: usize) -> Vec<String> {
        let cell = &self.case.cells[self.column];
        let lines = match self.comparison {
            Some(Comparison { texts: Some([expected, printed]), .. }) => diff_from(self.line, expected, printed, limit),
            Some(Comparison { message, shown, .. }) => {
                let trace =
                    cell.trace.iter().flat_map(|trace| trace.lines().skip_while(|line| !line.starts_with("panic")));
                let lines = message.lines().chain(trace).chain(shown.lines()).filter(|line| !line.trim().is_empty());
                lines.map(|line| visible(&line.replace('\t', "    ")).into_owned()).collect()
            }
            None => cell.new_findings_in_words(),
        };
        shortened(lines, limit)
    }

    /// Says which two texts the excerpt compares, if it is a diff.
    pub fn diff_message(&self) -> Option<&str> {
        self.comparison.filter(|comparison| comparison.texts.is_some()).map(|comparison| comparison.message)
    }
}

impl Cell {
    pub(crate) fn new_findings_in_words(&self) -> Vec<String> {
        let new = self.findings.iter().filter(|finding| finding.is_new());
        new.map(|finding| {
            let place = if finding.path.is_empty() { String::new() } else { format!(" at {}", finding.path) };
            visible(&format!("new fault, {}{place}: {}", finding_in_words(&finding.kind), finding.message)).into_owned()
        })
        .collect()
    }
}

/// The diff without its headings. If it is longer than `limit`, it starts shortly before the expected text's `line`.
fn diff_from(line: usize, expected: &str, printed: &str, limit: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut expected_line, mut before_change) = (0, 0);
    for text in unified_diff(expected, printed) {
        if let Some(heading) = text.strip_prefix("@@ -") {
            let first: Option<usize> = heading.split([',', ' ']).next().and_then(|number| number.parse().ok());
            expected_line = first.unwrap_or(0).saturating_sub(1);
            lines.extend((!lines.is_empty()).then(|| "  …".to_owned()));
            continue;
        }
        if expected_line <= line && !text.starts_with('+') {
            before_change = lines.len();
        }
        expected_line += usize::from(!text.starts_with('+'));
        lines.push(text);
    }
    let start = before_change.saturating_sub(LINES_BEFORE).min(lines.len().saturating_sub(limit));
    lines.split_off(start)
}

/// The first of `lines`, with a last line that counts the rest.
pub fn shortened(mut lines: Vec<String>, limit: usize) -> Vec<String> {
    if lines.len() > limit {
        let rest = lines.split_off(limit.saturating_sub(1));
        lines.push(format!("… and {} more", counted(rest.len(), "line")));
    }
    for line in &mut lines {
        if let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) {
            line.replace_range(end.., "…");
        }
    }
    lines
}
