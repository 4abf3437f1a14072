//! Finds the resources, actions and outputs among a plan's sentences.

use super::lines::Reader;
use super::{Document, Entry, Invocation, Line};

/// The column at which the text of a resource's first line starts.
const RESOURCE_COLUMN: usize = 4;

pub fn read(text: &str) -> Document<'_> {
    let mut document = Document::default();
    let mut reader = Reader::new(text);
    let mut in_drift = false;
    // Where the comments since the last entry start.
    let mut comments = None;
    let mut last_address = "";
    while !reader.rest.is_empty() {
        let (here, line) = (reader.rest, reader.take_line());
        let offset = text.len() - here.len();
        let above = |start: Option<usize>| &text[start.unwrap_or(offset)..offset];
        if let Some(brace) = resource_brace(line) {
            let entry = entry(above(comments.take()), body(&here[brace..], &mut reader));
            last_address = entry.address;
            if in_drift { &mut document.drift } else { &mut document.changes }.push(entry);
        } else if let Some(labels) = line.strip_prefix("    action ") {
            if comments.is_some() {
                last_address = entry(above(comments.take()), None).address;
            }
            document.actions.extend(invocation(labels, last_address, &mut reader));
        } else if line.starts_with("  # ") || line.starts_with(" # ") {
            comments.get_or_insert(offset);
        } else if comments.is_some() {
            // An import's ID may hold line breaks.
        } else if line == "Changes to Outputs:" {
            outputs(&mut reader, &mut document);
        } else if line.starts_with("Note: Objects have changed outside of ") {
            in_drift = true;
        } else if line.contains(" the following actions") {
            in_drift = false;
        } else if line.starts_with("This is a refresh-only plan") {
            document.is_refresh_only = true;
        }
    }
    document
}

/// Where the body opens, if `line` is like `-/+ resource "type" "name" {`.
fn resource_brace(line: &str) -> Option<usize> {
    let text = line.trim_start_matches([' ', '+', '-', '~', '/', '<', '=', '.']);
    (line.len() - text.len() <= RESOURCE_COLUMN + 1).then_some(())?;
    let mut reader = Reader::new(text.strip_prefix("resource ").or_else(|| text.strip_prefix("data "))?);
    for _ in ["type", "name"] {
        reader.quoted()?;
        reader.skip_spaces();
    }
    Some(line.len() - reader.rest.len())
}

/// Reads the body that `text` starts with. If it cannot be read, `reader` still moves past what was tried.
fn body<'t>(text: &'t str, reader: &mut Reader<'t>) -> Option<Line<'t>> {
    let mut inner = Reader::new(text);
    let body = inner.value(RESOURCE_COLUMN);
    if inner.rest.len() < reader.rest.len() {
        reader.rest = inner.rest;
    }
    body
}

fn entry<'t>(comments: &'t str, body: Option<Line<'t>>) -> Entry<'t> {
    let (mut address, mut rest) = split_address(comments.trim_start_matches([' ', '#']));
    if let Some(moved) = rest.strip_prefix(" has moved to ") {
        (address, rest) = split_address(moved);
    }
    let deposed = rest.strip_prefix(" (deposed object ").and_then(|rest| rest.split_once(')')).map(|(key, _)| key);
    Entry { address, deposed, comments, body }
}

/// An address ends at the first space outside quotes.
fn split_address(text: &str) -> (&str, &str) {
    let (mut in_quotes, mut escaped) = (false, false);
    let end = text.find(|letter| {
        in_quotes ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        letter == '\n' || (letter == ' ' && !in_quotes)
    });
    text.split_at(end.unwrap_or(text.len()))
}

fn invocation<'t>(labels: &str, under: &'t str, reader: &mut Reader<'t>) -> Option<Invocation<'t>> {
    let mut labels = Reader::new(labels);
    let type_name = labels.quoted()?;
    labels.skip_spaces();
    let name = labels.quoted()?;
    let config = reader.peek_line().trim_start().starts_with("config ").then(|| reader.line(true)).flatten();
    Some(Invocation { under, type_name, name, config })
}

fn outputs<'t>(reader: &mut Reader<'t>, document: &mut Document<'t>) {
    while !reader.peek_line().is_empty() {
        let Some(line) = reader.line(true) else {
            document.outputs_unreadable = true;
            return;
        };
        document.outputs.push(line);
    }
}
