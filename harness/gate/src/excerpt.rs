//! The few lines that a finding is about, as they were printed and as the faithful text has them.
//!
//! The faithful text has no secret, so a printed line that it has too is safe to repeat. Where the other printed lines
//! may have one, their values are withheld.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

use itertools::Itertools;
use planproof_audit::{Finding, Lines};
use planproof_display::{DIFF_TIMEOUT, visible};
use planproof_plan::Subject;
use planproof_plan::secrets::{REDACTED, Secrets};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

const MAX_LINES: usize = 10;
const WITHHELD: &str = "(printed in clear, withheld here)";

/// Its lines contain no secret and no control character.
#[derive(Debug)]
pub struct Excerpt {
    /// Where the printed lines start in the audited text, counted from 1. There is none if nothing was printed.
    pub first_line: Option<usize>,
    pub printed: Vec<String>,
    pub faithful: Vec<String>,
}

/// The two texts that an excerpt is taken from.
pub struct Texts<'t> {
    /// The lines of the whole audited text.
    pub printed: &'t [&'t str],
    /// The faithful text of a plan that has only the finding's subject.
    pub faithful: &'t str,
    /// Whether the subject's printed lines may show a secret.
    pub may_leak: bool,
}

pub fn excerpt(finding: &Finding, texts: &Texts<'_>, secrets: &Secrets<'_>) -> Option<Excerpt> {
    if finding.withholds_values {
        return None;
    }
    let entry = finding.entry_lines.map_or(0..0, indexes);
    let printed = texts.printed.get(entry.clone())?;
    let faithful = finding.subject.as_ref().map_or(Vec::new(), |subject| entry_in(texts.faithful, subject));
    // Where the text hides all of a value that is only partly sensitive, the faithful text shows the rest.
    if !concealed_labels(printed).is_subset(&concealed_labels(&faithful)) {
        return None;
    }
    let [old, new] = [printed, &faithful].map(|lines| lines.iter().map(|line| without_padding(line)).collect_vec());
    let diff = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(Instant::now() + DIFF_TIMEOUT));

    let own = finding.lines.map_or(0..0, indexes);
    let own = own.start.saturating_sub(entry.start)..own.end.saturating_sub(entry.start);
    let hunks = hunks_about(&diff, own, last_key(&finding.path), [printed, &faithful]);
    let (first, last) = hunks.first().zip(hunks.last())?;
    let with_context = |start: usize, end: usize, length| start.saturating_sub(1)..(end + 1).min(length);
    let in_printed = with_context(first.old_range().start, last.old_range().end, printed.len());
    let in_faithful = with_context(first.new_range().start, last.new_range().end, faithful.len());

    let labels: HashSet<_> = faithful.iter().filter_map(|line| Some(label_of(line)?.trim_matches(MARGIN))).collect();
    let is_equal = |index| diff.iter().any(|part| part.tag() == DiffTag::Equal && part.old_range().contains(&index));
    let concealed = |lines: &[&str]| lines.iter().filter(|line| line.contains(REDACTED)).count();
    // The audit finds no leak in lines that it cannot read, but the faithful text still conceals it.
    let may_leak = texts.may_leak || concealed(&faithful) > concealed(printed);
    // A heading has only an address, and a secret in that is distinctive enough to be redacted.
    let is_heading = |index| index == 0 && printed[0].starts_with("  # ") && finding.subject.is_some();
    let safe_line = |index: usize| match may_leak && !is_equal(index) && !is_heading(index) {
        true => withheld(printed[index], &labels),
        false => printed[index].to_owned(),
    };
    let first_line = (!in_printed.is_empty()).then_some(entry.start + in_printed.start + 1);
    let printed = shortened(in_printed.map(safe_line).dedup_by(|one, next| one == next && one.ends_with(WITHHELD)));
    let faithful = shortened(faithful[in_faithful].iter().map(|line| (*line).to_owned()));

    let margin = printed.iter().chain(&faithful).filter(|line| !line.trim().is_empty() && *line != "…");
    let margin = margin.map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let finish = |lines: Vec<String>| {
        let shown = |line: &String| visible(&secrets.redact(line.get(margin..).unwrap_or(line))).into_owned();
        lines.iter().map(|line| if line == "…" { line.clone() } else { shown(line) }).collect()
    };
    Some(Excerpt { first_line, printed: finish(printed), faithful: finish(faithful) })
}

/// What stands before a line's words: its indentation and its symbol.
const MARGIN: [char; 4] = [' ', '+', '-', '~'];

fn indexes(lines: Lines) -> Range<usize> {
    lines.first - 1..lines.last
}

/// The lines of the one resource, action or output that `text` is about, without the sentences around them.
fn entry_in<'t>(text: &'t str, subject: &Subject) -> Vec<&'t str> {
    let opens = |line: &str| match subject {
        Subject::Output(_) => line.starts_with(' '),
        Subject::Action(_) => line.starts_with("    action "),
        _ => line.starts_with("  # "),
    };
    let is_sentence = |line: &str| line.starts_with(|first: char| first.is_alphabetic() || first == '─');
    let mut lines =
        text.split('\n').skip_while(|line| !opens(line)).take_while(|line| !is_sentence(line)).collect_vec();
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    lines
}

/// The spaces before `=` depend on a line's neighbours, and a log may add some at the end. Neither is a difference.
fn without_padding(line: &str) -> (&str, &str) {
    let line = line.trim_end_matches(' ');
    line.split_once(" = ").map_or((line, ""), |(label, value)| (label.trim_end(), value))
}

/// The differences that touch the lines `own`. If some of them mention `key`, only those.
fn hunks_about<'d>(diff: &'d [DiffOp], own: Range<usize>, key: &str, lines: [&[&str]; 2]) -> Vec<&'d DiffOp> {
    let touches = |hunk: &&DiffOp| match hunk.old_range() {
        inserted if inserted.is_empty() => (own.start..=own.end).contains(&inserted.start),
        changed => changed.start < own.end && own.start < changed.end,
    };
    let mentions_key = |hunk: &&DiffOp| {
        let mut both = lines[0][hunk.old_range()].iter().chain(&lines[1][hunk.new_range()]);
        !key.is_empty() && both.any(|line| line.contains(key))
    };
    let mut hunks = diff.iter().filter(|part| part.tag() != DiffTag::Equal).collect_vec();
    for is_wanted in [&touches as &dyn Fn(&&DiffOp) -> bool, &mentions_key] {
        if hunks.iter().any(is_wanted) {
            hunks.retain(is_wanted);
        }
    }
    hunks
}

/// `b` of `a.b` and of `a["b"]`. A path that ends with an index has none.
fn last_key(path: &str) -> &str {
    match path.strip_suffix("\"]") {
        Some(quoted) => quoted.rsplit('"').next(),
        None => path.rsplit('.').next().filter(|key| !key.ends_with(']')),
    }
    .unwrap_or_default()
}

fn label_of(line: &str) -> Option<&str> {
    line.split_once(" = ").map(|(label, _)| label)
}

fn concealed_labels<'t>(lines: &[&'t str]) -> HashSet<&'t str> {
    let concealed = lines.iter().filter(|line| line.contains("(sensitive"));
    concealed.map(|line| label_of(line).unwrap_or_default().trim_matches(MARGIN)).collect()
}

/// `line` without its value. Its key stays only if the faithful text has that key too.
fn withheld(line: &str, faithful_labels: &HashSet<&str>) -> String {
    let words = line.trim_start_matches(' ');
    let indentation = &line[..line.len() - words.len()];
    let symbol = ["+ ", "- ", "~ "].into_iter().find(|symbol| words.starts_with(symbol)).unwrap_or_default();
    let value = without_padding(line).1;
    let is_bracket = |text: &str| matches!(text, "" | "{" | "[" | "}" | "]" | "}," | "]," | "<<-EOT" | "EOT");
    match label_of(line).filter(|label| faithful_labels.contains(label.trim_matches(MARGIN))) {
        Some(_) if is_bracket(value) => line.to_owned(),
        Some(label) => format!("{label} = {WITHHELD}"),
        None if is_bracket(&words[symbol.len()..]) => line.to_owned(),
        None => format!("{indentation}{symbol}{WITHHELD}"),
    }
}

fn shortened(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines = lines.take(MAX_LINES + 1).collect_vec();
    if let Some(one_too_many) = lines.get_mut(MAX_LINES) {
        "…".clone_into(one_too_many);
    }
    lines
}
