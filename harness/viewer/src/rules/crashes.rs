//! The viewer ends, and ends well.

use itertools::Itertools;
use planproof_report::{Mismatch, MismatchKind};

use super::mismatch;
use crate::program::{Failure, Viewed};

const WORDS_KEPT: usize = 16;
const LINES_SHOWN: usize = 8;

pub fn crash(viewed: &Viewed) -> Option<Mismatch> {
    let said = if viewed.stderr.trim().is_empty() { &viewed.stdout } else { &viewed.stderr };
    let lines = said.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let (sentence, start) = match (viewed.failure.as_ref()?, reason_among(&lines)) {
        (Failure::Stopped(stopped), _) => (stopped.to_string(), 0),
        (Failure::Ended(_), Some(at)) => {
            (format!("it crashes: {}", in_general(lines[at])), at.saturating_sub(LINES_SHOWN / 2))
        }
        (Failure::Ended(status), None) => (format!("it ends with {}, and names no error", status.replace(':', "")), 0),
    };
    Some(mismatch(MismatchKind::Crash, sentence, lines.iter().skip(start).take(LINES_SHOWN).join("\n")))
}

/// Go begins its trace with the reason, Rust has it on the second line, and Python and Node give it after the code.
fn reason_among(lines: &[&str]) -> Option<usize> {
    let names_an_error = |line: &&str| {
        let is_kind = |word: &str| ["error", "exception"].iter().any(|it| word.to_lowercase().contains(it));
        line.split_once(": ").is_some_and(|(start, _)| start.split(' ').count() <= 3 && is_kind(start))
            && !line.starts_with(' ')
    };
    let in_rust =
        || lines.iter().position(|line| line.contains(" panicked at ")).map(|at| (at + 1).min(lines.len() - 1));
    let in_go = lines.iter().position(|line| line.starts_with("panic: "));
    in_go.or_else(in_rust).or_else(|| lines.iter().rposition(names_an_error))
}

/// Without the numbers and the addresses of one fixture.
fn in_general(line: &str) -> String {
    let is_particular = |word: &str| {
        word.contains(|it: char| it.is_ascii_digit() || it == '/') || word.trim_end_matches('.').contains('.')
    };
    line.split_whitespace().map(|word| if is_particular(word) { "…" } else { word }).dedup().take(WORDS_KEPT).join(" ")
}
