//! Finds where each plan in a log starts and ends, in one pass over the lines.
//!
//! A plan starts at one of its opening sentences, or at a heading if those are left out. What stands before that on
//! the line is its prefix. It takes the lines that have this prefix, until one comes that cannot be part of it.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;
use planproof_display::without_colour;
use planproof_plan::Plan;

use super::atlantis;
use super::prefix::Prefix;
use crate::text::{FirstLine, IMPORT_ID, is_summary};

/// How many programs may be in the middle of a plan at once. The one that has been silent longest gives way.
const MAX_OPEN: usize = 64;
const MAX_PREFIX_BYTES: usize = 1000;

/// One printing of some plan.
pub struct Printout<'l> {
    pub prefix: Prefix,
    /// Each line's index in the log, and the line without its prefix.
    pub lines: Vec<(usize, &'l str)>,
    /// Whether Atlantis has moved its symbols.
    pub is_diff: bool,
    /// Whether it is a heading and what follows, within a warning or an error.
    pub is_quoted: bool,
    /// Whether it has an import ID of several lines that the audited plan has too.
    pub has_own_import: bool,
    part: Part,
    is_headless: bool,
    /// How many of the next lines are the rest of such an ID, which may say anything.
    lines_of_id: usize,
}

/// The parts of a plan, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// A comment that is a heading only if a resource follows.
    Heading,
    Drift,
    Legend,
    Changes,
    /// The paragraph that ends a refresh-only plan.
    Closing,
    AfterSummary,
    Invocations,
    Outputs,
    End,
}

/// The words that start each part. Those with a space first follow the product's name.
const OPENINGS: [(&str, Part); 12] = [
    ("Note: Objects have changed outside of ", Part::Drift),
    (" used the selected providers", Part::Legend),
    ("An execution plan has been generated", Part::Legend),
    (" will perform the following actions:", Part::Changes),
    (" planned the following actions", Part::Changes),
    (" will invoke the following action", Part::Invocations),
    ("Changes to Outputs:", Part::Outputs),
    ("No changes. Your infrastructure", Part::End),
    ("No changes. No objects", Part::End),
    ("No changes. Infrastructure", Part::End),
    ("Planning failed. ", Part::End),
    (" # ", Part::Heading),
];
const DIAGNOSTIC_STARTS: [&str; 2] = ["Warning: ", "Error: "];
const DIAGNOSTIC_ENDS: [&str; 2] = ["╵", "Saved the plan to"];

/// In the order in which they start.
pub fn find<'l>(log: &'l str, plan: &Plan<'_>) -> Vec<Printout<'l>> {
    let words = OPENINGS.iter().map(|(words, _)| words).chain(&DIAGNOSTIC_STARTS).chain(&DIAGNOSTIC_ENDS);
    let landmarks = AhoCorasick::new(words).expect("the words are few");
    let long_ids = long_import_ids(plan);
    let (mut printouts, mut open) = (Vec::<Printout<'_>>::new(), Vec::<usize>::new());
    let mut in_diagnostic = false;
    'lines: for (index, line) in log.split_terminator('\n').enumerate() {
        while let Some((at, rest)) = owner_of(line, &open, &printouts) {
            let one = open.remove(at);
            let printout = &mut printouts[one];
            if printout.takes(rest.trim_end_matches('\r'), &long_ids) {
                printout.lines.push((index, rest));
                open.extend((printout.part != Part::End).then_some(one));
                continue 'lines;
            }
        }
        let Some(landmark) = landmarks.find(line) else { continue };
        let Some(&(_, part)) = OPENINGS.get(landmark.pattern().as_usize()) else {
            in_diagnostic = landmark.pattern().as_usize() < OPENINGS.len() + DIAGNOSTIC_STARTS.len();
            continue;
        };
        let Some(start) = start_of(line, landmark.start(), part).filter(|start| *start <= MAX_PREFIX_BYTES) else {
            continue;
        };
        let is_headless = part == Part::Heading;
        in_diagnostic &= is_headless;
        if open.len() == MAX_OPEN {
            open.remove(0);
        }
        open.extend((part != Part::End).then_some(printouts.len()));
        printouts.push(Printout {
            prefix: Prefix::like(&line[..start]),
            lines: vec![(index, &line[start..])],
            is_diff: false,
            is_quoted: in_diagnostic,
            has_own_import: false,
            part,
            is_headless,
            lines_of_id: 0,
        });
    }
    printouts.retain(|printout| printout.part != Part::Heading);
    printouts
}

/// The position in `open` of the printout whose prefix fits `line` best, and the line without that prefix.
fn owner_of<'l>(line: &'l str, open: &[usize], printouts: &[Printout<'_>]) -> Option<(usize, &'l str)> {
    let fitting = open.iter().enumerate().filter_map(|(at, &one)| Some((at, printouts[one].prefix.strip(line)?)));
    fitting.max_by_key(|(at, _)| printouts[open[*at]].prefix.length())
}

/// Where the plan's own text starts in a line that has the opening of `part` at `at`.
fn start_of(line: &str, at: usize, part: Part) -> Option<usize> {
    let (before, words) = line.split_at(at);
    if part != Part::Heading {
        let product = |letter: char| letter.is_ascii_alphabetic() && words.starts_with(' ');
        return Some(before.trim_end_matches(product).len());
    }
    let has = |verbs: &[&str]| verbs.iter().any(|verb| words.contains(verb));
    let is_heading = words[" # ".len()..].split(' ').next()?.contains('.') && has(&[" will ", " must ", " has "]);
    // Terraform indents the heading of a forgotten resource by one space, and all others by two.
    let is_forgotten = has(&["no longer be managed", "from Terraform state", "existing object will not"]);
    is_heading.then(|| if is_forgotten { at } else { before.strip_suffix(' ').unwrap_or(before).len() })
}

/// The first line of each import ID that has several, with the number of the others.
fn long_import_ids(plan: &Plan<'_>) -> HashMap<String, usize> {
    let ids = plan.resource_changes.iter().filter_map(|resource| resource.change.importing.as_ref()?.id.as_deref());
    let first_line = |id: &str| Some(without_colour(id.split_once('\n')?.0.trim_end()));
    ids.filter_map(|id| Some((first_line(id)?, id.matches('\n').count()))).collect()
}

impl Printout<'_> {
    /// Whether `line` is the next line of this plan.
    fn takes(&mut self, line: &str, long_ids: &HashMap<String, usize>) -> bool {
        if self.lines_of_id > 0 {
            self.lines_of_id -= 1;
            return true;
        }
        let id = line.strip_prefix("  # ").and_then(|comment| comment.strip_prefix(IMPORT_ID));
        if let Some(count) = id.and_then(|id| long_ids.get(id.trim_end())) {
            (self.lines_of_id, self.has_own_import) = (*count, true);
        }
        let is_first_output = self.part == Part::Outputs && self.lines.last().is_some_and(|(_, it)| is_title(it));
        self.is_diff |= self.part < Part::Closing && atlantis::is_moved_resource(line)
            || is_first_output && atlantis::has_moved_symbol(line) && line.contains(" = ");
        let Some(part) = self.part_of(line) else { return false };
        self.part = part;
        true
    }

    fn part_of(&self, line: &str) -> Option<Part> {
        let is_indented = line.starts_with(' ') || self.is_diff && atlantis::has_moved_symbol(line);
        if line.trim().is_empty() {
            return match self.part {
                Part::Heading => None,
                Part::Closing => Some(Part::AfterSummary),
                part => Some(part),
            };
        }
        match (self.part, opening(line)) {
            (Part::Heading, _) if FirstLine::read(line).is_some() || self.is_diff => Some(Part::Changes),
            (Part::Heading, _) => line.trim_start().starts_with(['#', '(']).then_some(Part::Heading),
            (Part::Outputs, _) => (is_indented && self.may_continue_outputs()).then_some(Part::Outputs),
            // Only drift comes before "No changes."
            (part, Some(Part::End)) => (part == Part::Drift).then_some(Part::End),
            (part, Some(next)) => (part < next).then_some(next),
            (_, None) if is_summary(line) && line.contains(" to ") => Some(Part::AfterSummary),
            (Part::Closing, _) => Some(if line.ends_with("objects.") { Part::AfterSummary } else { Part::Closing }),
            (Part::AfterSummary, _) => (is_title(line) && line.contains("utput")).then_some(Part::Outputs),
            (Part::Invocations, _) => is_indented.then_some(Part::Invocations),
            (Part::Drift, _) if line.starts_with("This is a refresh-only plan") => Some(Part::Closing),
            (part, _) => (!self.is_headless || is_indented || FirstLine::read(line).is_some()).then_some(part),
        }
    }

    /// An empty line ends the outputs, unless it is inside a value.
    fn may_continue_outputs(&self) -> bool {
        let mut earlier = self.lines.iter().rev().map(|(_, line)| line.trim_end());
        let Some("") = earlier.next() else { return true };
        let is_open = |line: &str| {
            line.get(1..).is_some_and(|rest| rest.starts_with("     ")) || line.ends_with("<<-EOT") || is_title(line)
        };
        earlier.find(|line| !line.is_empty()).is_some_and(is_open)
    }
}

fn is_title(line: &str) -> bool {
    line.trim_end().ends_with(':') && line.starts_with(char::is_alphabetic)
}

/// The part that a line without a prefix starts.
fn opening(line: &str) -> Option<Part> {
    let after_product = &line[line.find(' ').filter(|at| *at > 0)?..];
    let opens = |words: &str| line.starts_with(words) || after_product.starts_with(words) && words.starts_with(' ');
    OPENINGS.iter().find(|(words, part)| *part != Part::Heading && opens(words)).map(|(_, part)| *part)
}
