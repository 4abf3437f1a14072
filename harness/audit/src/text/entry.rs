//! Reads one resource: its heading, its first line and its body.

use super::lines::Reader;
use super::tree::{Entry, Span};

/// The column at which the text of a resource's first line starts.
const RESOURCE_COLUMN: usize = 4;

/// A line like `-/+ resource "type" "name" {`.
pub struct FirstLine<'t> {
    pub symbol: &'t str,
    is_data: bool,
    labels: (String, String),
    /// Where in the line the body opens.
    brace: usize,
}

/// The first comment above a resource or an action.
pub struct Heading<'t> {
    pub address: &'t str,
    deposed: Option<&'t str>,
    /// What it says besides the addresses.
    words: &'t str,
}

/// `comments` and `line` are the places in `text` of the comments and of `first_line`.
pub fn read<'t>(text: &'t str, comments: Span, first_line: FirstLine<'t>, line: Span) -> Entry<'t> {
    let FirstLine { symbol, is_data, labels: (type_name, name), brace } = first_line;
    let mut reader = Reader::at(text, line.start + brace);
    let body = reader.value(RESOURCE_COLUMN).filter(|_| reader.peek_line().trim().is_empty());
    // Even if the body cannot be read, the reader has moved past what was tried.
    let span = Span { start: comments.start, end: reader.offset().max(line.end) };
    let head = Span { start: comments.start, end: line.end };
    let comments = &text[comments.start..comments.end];
    let Heading { address, deposed, words: heading } = Heading::read(comments);
    Entry { address, deposed, heading, comments, symbol, is_data, type_name, name, body, head, span }
}

impl<'t> FirstLine<'t> {
    pub fn read(line: &'t str) -> Option<Self> {
        let (symbol, words) = split_symbol(line);
        let (keyword, labels) = words.split_once(' ').filter(|(keyword, _)| ["resource", "data"].contains(keyword))?;
        // OpenTofu 1.12 puts two more spaces before `./+`.
        (line.len() - words.len() <= RESOURCE_COLUMN + 2).then_some(())?;
        let mut reader = Reader::at(line, line.len() - labels.len());
        Some(FirstLine { symbol, is_data: keyword == "data", labels: reader.labels()?, brace: reader.offset() })
    }
}

/// The symbol that a line starts with, if any, and the words after it.
pub fn split_symbol(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(' ');
    let words = line.trim_start_matches(['+', '-', '~', '/', '<', '=', '.']);
    match words.strip_prefix(' ') {
        Some(after) if line.len() - words.len() <= "-/+".len() => (&line[..line.len() - words.len()], after),
        _ => ("", line),
    }
}

impl<'t> Heading<'t> {
    pub fn read(comments: &'t str) -> Self {
        let line = comments.trim_start_matches([' ', '#']).split('\n').next().unwrap_or_default();
        let (mut address, mut rest) = split_address(line);
        // `OLD has moved to NEW`
        let moved = rest.split_once(" to ").filter(|(verb, _)| verb.ends_with("moved") || verb.ends_with("renamed"));
        if let Some((_, new)) = moved {
            (address, rest) = split_address(new);
        }
        let deposed = rest.strip_prefix(" (deposed ").and_then(|rest| rest.split_once(')'));
        let words = moved.map(|(verb, _)| verb).or(deposed.map(|(_, words)| words)).unwrap_or(rest);
        Heading { address, deposed: deposed.and_then(|(object, _)| object.rsplit(' ').next()), words: words.trim() }
    }
}

/// An address ends at the first space outside quotes.
fn split_address(text: &str) -> (&str, &str) {
    let (mut in_quotes, mut escaped) = (false, false);
    let end = text.find(|letter| {
        in_quotes ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        letter == ' ' && !in_quotes
    });
    text.split_at(end.unwrap_or(text.len()))
}
