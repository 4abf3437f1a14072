//! Reads the errors of a failed plan in full, and makes their text the same from run to run.

use itertools::Itertools;
use planproof_expressions::{Message, Outcome, UNKNOWN_ZERO};

use crate::Diagnostic;
use crate::output::events::Reported;

const PANIC: &str = "panic in function implementation: ";

/// An error in the output of `plan -no-color`, for releases that have no `plan -json`.
pub(super) fn from_text(diagnostic: Diagnostic) -> Reported {
    let Diagnostic { file, line, summary, detail, .. } = diagnostic;
    // The first paragraph of an error that has a place quotes the source, and the values in it.
    let (source, detail) = match file {
        Some(_) => detail.split_once("\n\n").unwrap_or((&detail, "")),
        None => ("", detail.as_str()),
    };
    Reported {
        file: file.unwrap_or_default(),
        line: line.unwrap_or_default() as usize,
        summary,
        detail: detail.to_owned(),
        values: source.lines().filter_map(|line| line.strip_prefix("    | ")).map(str::to_owned).collect(),
        ..Reported::default()
    }
}

/// The outcome of an expression that has these errors. `steady` removes what differs from run to run.
pub(super) fn outcome(errors: &[Reported], steady: impl Fn(&str) -> String) -> Outcome {
    let panic_in = |error: &Reported| Some(one_line(&error.detail).split_once(PANIC)?.1.to_owned());
    if let Some(message) = errors.iter().find_map(panic_in) {
        // After an object type, a message names one of its attributes at random: see `merge-single-arg1-typed-null`.
        let end = [" goroutine ", "(map["].iter().filter_map(|start| message.find(start)).min();
        return Outcome::Panic(steady(&message[..end.unwrap_or(message.len())]));
    }
    let messages = errors.iter().map(|error| {
        let values = error.values.iter().filter(|statement| !statement.starts_with(UNKNOWN_ZERO)).join("; ");
        let values = if values.is_empty() { values } else { format!("({values})") };
        let detail = format!("{} {values}", error.detail);
        Message { summary: steady(&one_line(&error.summary)), detail: steady(&one_line(&detail)) }
    });
    Outcome::Errors(messages.unique().collect())
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// `text` with `replacement` for each word that is `start` and then any characters that `continues` accepts.
pub(super) fn replace_words(text: &str, start: &str, continues: fn(char) -> bool, replacement: &str) -> String {
    let mut pieces = text.split(start);
    let first = pieces.next().unwrap_or_default();
    [first].into_iter().chain(pieces.map(|piece| piece.trim_start_matches(continues))).join(replacement)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_of_an_old_release_gives_place_values_and_unwrapped_detail() {
        let detail = "  on a.tf line 7:\n   7: e0 = (v + 1\n    |-----\n    | v is \"a\"\n\nA number is\nrequired.";
        let (file, line, detail) = (Some("a.tf".to_owned()), Some(7), detail.to_owned());
        let errors = [from_text(Diagnostic { file, line, detail, ..Diagnostic::from_summary("Invalid operand") })];
        assert_eq!((errors[0].file.as_str(), errors[0].line), ("a.tf", 7));
        let expected = "error: Invalid operand\ndetail: A number is required. (v is \"a\")";
        assert_eq!(outcome(&errors, str::to_owned).to_string(), expected);
    }

    #[test]
    fn a_panic_loses_its_stack_trace() {
        let detail = format!("Call to function \"log\" failed: {PANIC}not a number\ngoroutine 7 [running]:\nmain.go:1");
        let errors = [Reported { detail, ..Reported::default() }];
        assert_eq!(outcome(&errors, str::to_owned), Outcome::Panic("not a number".into()));
    }
}
