//! Finds a plan, a state or a schema in what a pipeline saved around it.
//!
//! The wrapper of the setup-terraform GitHub Action prints lines before and after the JSON. Terragrunt prints a log,
//! puts a prefix before the JSON, and prints one document for each of its units.

use super::wrong_file::{Document, Keys, check_keys};
use crate::error::ReadError;

/// Reads `text` with `read_alone`, or failing that the one document of the expected kind inside it. The flag says
/// that there was other text around the document.
pub(super) fn read<'a, T>(
    text: &'a str,
    expected: Document,
    read_alone: impl Fn(&'a str) -> Result<T, ReadError>,
) -> Result<(T, bool), ReadError> {
    let error = match read_alone(text) {
        Ok(document) => return Ok((document, false)),
        Err(error) => error,
    };
    match documents(text, expected)?[..] {
        [] => Err(error),
        [only] => Ok((read_alone(only)?, true)),
        ref several => Err(ReadError::SeveralDocuments { count: several.len(), noun: expected.plural() }),
    }
}

/// The JSON objects of the expected kind in `text`. A broken object is an error, since it could be another of them.
pub(super) fn documents(text: &str, expected: Document) -> Result<Vec<&str>, ReadError> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(start) = next_object(rest) {
        rest = &rest[start..];
        let mut objects = serde_json::Deserializer::from_str(rest).into_iter::<Keys>();
        let Some(Ok(keys)) = objects.next() else {
            let before = &text[..text.len() - rest.len()];
            if before.trim().is_empty() {
                // Reading the text by itself has described this error better.
                break;
            }
            let line = before.matches('\n').count() + 1;
            return Err(expected.but(format!("text around truncated or invalid JSON, which starts in line {line}")));
        };
        let (object, after) = rest.split_at(objects.byte_offset());
        found.extend(check_keys(&keys, expected).is_ok().then_some(object));
        rest = after;
    }
    Ok(found)
}

/// Where the next object starts: at the start of a line, or after a prefix if it starts as Terraform's documents do.
fn next_object(text: &str) -> Option<usize> {
    let mut line_start = 0;
    for (position, mark) in text.match_indices(['\n', '{']) {
        if mark == "\n" {
            line_start = position + 1;
            continue;
        }
        // The GitHub Action's wrapper repeats the output in a workflow command, such as `::debug::stdout: {…}`.
        let is_repeat = text[line_start..].starts_with("::");
        let Some(first_key) = text[position + 1..].trim_start().strip_prefix('"') else { continue };
        let is_versioned = ["format_version\"", "plan_format_version\""].iter().any(|key| first_key.starts_with(key));
        if !is_repeat && (position == line_start || is_versioned) {
            return Some(position);
        }
    }
    None
}
