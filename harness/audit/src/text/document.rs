//! Finds the resources, actions, outputs and counts among the sentences of a plan and the other lines of a log.
//!
//! It goes by the layout where it can, and otherwise by a word or two, so that a release may reword its sentences.

use super::entry::{self, FirstLine};
use super::lines::Reader;
use super::tree::{Document, IMPORT_ID, Invocation, Moment, Span};

pub fn read(text: &str) -> Document<'_> {
    let mut sections = Sections {
        text,
        reader: Reader::at(text, 0),
        document: Document::default(),
        place: Place::Prose,
        in_drift: false,
        comments: None,
        in_import_id: false,
        last_address: "",
        moment: Moment::OnRequest,
    };
    while !sections.reader.rest.is_empty() {
        sections.read_line();
    }
    sections.drop_comments();
    sections.document
}

struct Sections<'t> {
    text: &'t str,
    reader: Reader<'t>,
    document: Document<'t>,
    place: Place,
    in_drift: bool,
    /// The comments since the last entry.
    comments: Option<Span>,
    /// An import's ID may have line breaks, so whatever follows it is part of the comments.
    in_import_id: bool,
    /// Of the resource or action that the next invocations belong to.
    last_address: &'t str,
    moment: Moment,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// Among sentences, progress lines and warnings, which may say anything.
    Prose,
    Legend,
    /// After a resource. Every line that is indented must be part of one.
    Entries,
    /// In the remains of something that was already found to be unreadable.
    Unreadable,
}

impl<'t> Sections<'t> {
    fn read_line(&mut self) {
        let start = self.reader.offset();
        let line = self.reader.take_line();
        let span = Span { start, end: self.reader.offset() };
        let first_line = FirstLine::read(line).filter(|first| !first.symbol.is_empty() || self.is_under_heading());
        if let Some(first_line) = first_line {
            self.resource(first_line, span);
        } else if self.is_comment(line) {
            self.in_import_id |= line.contains(IMPORT_ID);
            self.comments = Some(Span { start: self.comments.map_or(start, |comments| comments.start), ..span });
        } else if let Some(labels) = line.strip_prefix("    action ").and_then(|labels| Reader::at(labels, 0).labels())
        {
            self.invocation(labels, span);
        } else if line.starts_with("    # ") && self.text[span.end..].starts_with("    ") {
            self.comment_on_invocation(line);
        } else {
            self.drop_comments();
            if !line.trim().is_empty() {
                self.other_line(line, span);
            }
        }
    }

    /// A warning may quote a `resource` block with a comment above it, but that comment starts with no address.
    fn is_under_heading(&self) -> bool {
        let heading = |span: Span| entry::Heading::read(&self.text[span.start..span.end]);
        self.comments.is_some_and(|span| heading(span).address.trim_end_matches('.').contains('.'))
    }

    fn is_comment(&self, line: &str) -> bool {
        // OpenTofu 1.12 gives its reason for forgetting a resource without a `#`.
        let is_reason = self.comments.is_some() && line.starts_with(" (");
        line.starts_with("  # ") || line.starts_with(" # ") || is_reason || self.in_import_id
    }

    fn take_comments(&mut self, otherwise: Span) -> Span {
        self.in_import_id = false;
        self.comments.take().unwrap_or(Span { end: otherwise.start, ..otherwise })
    }

    /// Comments that no resource follows.
    fn drop_comments(&mut self) {
        self.in_import_id = false;
        let Some(span) = self.comments.take() else { return };
        match self.place {
            Place::Prose | Place::Legend => self.document.has_other_lines = true,
            Place::Entries => self.unreadable(span),
            Place::Unreadable => {}
        }
    }

    fn resource(&mut self, first_line: FirstLine<'t>, span: Span) {
        let comments = self.take_comments(span);
        let entry = entry::read(self.text, comments, first_line, span);
        self.reader = Reader::at(self.text, entry.span.end);
        self.place = if entry.body.is_some() { Place::Entries } else { Place::Unreadable };
        (self.last_address, self.moment) = (entry.address, Moment::After);
        if self.in_drift { &mut self.document.drift } else { &mut self.document.changes }.push(entry);
    }

    /// `# Actions to be invoked before this change in order:`, or from Terraform 1.16 the action's address.
    fn comment_on_invocation(&mut self, line: &str) {
        if line.ends_with(':') {
            self.moment = if line.contains(" before ") { Moment::Before } else { Moment::After };
        }
    }

    fn invocation(&mut self, (type_name, name): (String, String), span: Span) {
        let comments = self.take_comments(span);
        if comments.start < comments.end {
            self.last_address = entry::Heading::read(&self.text[comments.start..comments.end]).address;
            self.moment = Moment::OnRequest;
        }
        let has_config = self.reader.peek_line().trim_start().starts_with("config ");
        let config = has_config.then(|| self.reader.line(true)).flatten().filter(|_| self.reader.eat("    }"));
        self.place = if config.is_some() { Place::Entries } else { Place::Unreadable };
        let span = Span { start: comments.start, end: self.reader.offset() };
        let (under, moment) = (self.last_address, self.moment);
        self.document.actions.push(Invocation { under, moment, type_name, name, config, span });
    }

    fn other_line(&mut self, line: &'t str, span: Span) {
        let (symbol, words) = entry::split_symbol(line);
        let is_like_attribute = !symbol.is_empty() && (words.contains(" = ") || words.ends_with(['{', '[']));
        match self.place {
            Place::Legend if (!symbol.is_empty() || line.starts_with(' ')) && !is_like_attribute => {
                self.document.legend.push((span, symbol, words))
            }
            Place::Unreadable if line.starts_with(' ') => {}
            Place::Entries if line.starts_with(' ') || !symbol.is_empty() => self.unreadable(span),
            // Before the plan starts, such a line may be a shell's trace of a command.
            _ if is_like_attribute && self.document.has_plan() => self.unreadable(span),
            _ => self.sentence(line, span),
        }
    }

    fn sentence(&mut self, line: &'t str, span: Span) {
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        let is_title = line.ends_with(':') && !line.starts_with(' ');
        if line.starts_with("Note:") && has(&["outside", "drift"]) || has(&["changes made outside"]) {
            self.in_drift = true;
        } else if is_title && has(&["symbols", "following actions"]) || line.starts_with('─') {
            self.in_drift = false;
        }
        self.place = if is_title && has(&["symbols"]) { Place::Legend } else { Place::Prose };
        self.document.is_refresh_only |= line.starts_with("This is a refresh-only plan")
            || line.starts_with("No changes.") && has(&["still matches"]);

        if is_summary(line) {
            self.document.summaries.push((span, line));
        } else if line.starts_with("No changes") {
            self.document.no_changes = Some(span);
        } else if line.starts_with("Planning failed") {
            self.document.says_planning_failed = true;
        } else if is_title && has(&["Output", "output"]) && self.starts_outputs() {
            self.outputs();
        } else {
            self.document.has_other_lines = true;
        }
    }

    fn starts_outputs(&self) -> bool {
        let next = self.reader.peek_line();
        next.starts_with("  # ") || next.starts_with("  ") && next.contains(" = ")
    }

    fn outputs(&mut self) {
        // A warning follows without an empty line.
        while self.reader.peek_line().starts_with(' ') && !self.reader.peek_line().trim().is_empty() {
            let start = self.reader.offset();
            let Some(line) = self.reader.line(true) else {
                self.document.unreadable_output = Some(Span { start, end: self.reader.offset() });
                self.reader.take_line();
                self.place = Place::Unreadable;
                return;
            };
            self.document.outputs.push(line);
        }
    }

    fn unreadable(&mut self, span: Span) {
        self.document.unreadable.push(span);
        self.place = Place::Unreadable;
    }
}

pub fn is_summary(line: &str) -> bool {
    line.starts_with("Plan:") || !line.starts_with([' ', '│']) && counts_in(line).nth(2).is_some()
}

/// Each count like `2 to add` in a line, as its digits and the word after `to`.
pub fn counts_in(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.match_indices(" to ").filter_map(|(at, to)| {
        let count = line[..at].rsplit(' ').next()?;
        let word = line[at + to.len()..].trim_start_matches("be ").split(' ').next()?;
        count.ends_with(|letter: char| letter.is_ascii_digit()).then_some((count, word))
    })
}
