//! Finds the objects and the outputs in what `show` prints for a state, and in what `output` prints.

use super::entry::{self, FirstLine};
use super::lines::Reader;
use super::tree::{Entry, Line, Span};

#[derive(Default)]
pub struct ShownState<'t> {
    pub objects: Vec<Entry<'t>>,
    /// Each with its name. It has no line if that cannot be read.
    pub outputs: Vec<(&'t str, Span, Option<Line<'t>>)>,
    pub other_lines: Vec<Span>,
}

pub fn read_shown_state(text: &str) -> ShownState<'_> {
    let (mut shown, mut reader, mut is_in_outputs) = (ShownState::default(), Reader::at(text, 0), false);
    while !reader.rest.is_empty() {
        let start = reader.offset();
        let line = reader.take_line();
        let span = Span { start, end: reader.offset() };
        is_in_outputs |= line == "Outputs:";
        if let Some(first_line) = FirstLine::read(reader.peek_line()).filter(|_| line.starts_with("# ")) {
            reader.take_line();
            let entry = entry::read(text, span, first_line, Span { start: span.end, end: reader.offset() });
            reader = Reader::at(text, entry.span.end);
            shown.objects.push(Entry { address: entry.address.trim_end_matches(':'), ..entry });
        } else if let Some(name) = assigned_name(line).filter(|_| is_in_outputs) {
            reader = Reader::at(text, start);
            let line = reader.line(true);
            reader = Reader::at(text, reader.offset().max(span.end));
            shown.outputs.push((name, Span { start, end: reader.offset() }, line));
        } else {
            shown.other_lines.push(span);
        }
    }
    shown
}

/// Cuts the text of `output` into its values, each with its name. Any text before the first of them has none.
pub fn read_listed_outputs(text: &str) -> Vec<(Option<&str>, Span)> {
    let (mut values, mut reader) = (vec![(None, Span::default())], Reader::at(text, 0));
    // Only the lines of a heredoc that is a whole output are not indented, and so can look like another output.
    let mut delimiter = None;
    while !reader.rest.is_empty() {
        let start = reader.offset();
        let line = reader.take_line();
        if delimiter.is_some() {
            delimiter.take_if(|delimiter| line.trim() == *delimiter);
        } else if let Some(name) = assigned_name(line) {
            let margin = name.len() + " = ".len();
            delimiter = line[margin..].trim_end().strip_prefix("<<");
            values.push((Some(name), Span { start: start + margin, end: start + margin }));
        }
        values.last_mut().expect("there is a first value").1.end = reader.offset();
    }
    values
}

fn assigned_name(line: &str) -> Option<&str> {
    line.split_once(" = ").map(|(name, _)| name).filter(|name| !name.is_empty() && !name.contains(' '))
}
