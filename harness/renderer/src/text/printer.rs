//! The entry to the text stage: writes each form of value, and the symbols around it.

use planproof_releases::{Difference, needs_no_escapes};

use super::writer::{Colour, Writer};
use crate::context::Context;
use crate::diff::tree::Edit;
use crate::layout::tree::{Form, Value};

/// Its methods, spread over this folder, each write from the cursor on.
///
/// Their `level` is the depth of the line that the cursor is on.
pub(crate) struct Printer<'p> {
    pub context: &'p Context,
    pub out: &'p mut Writer,
    /// Whether each line has room for a `+`, `~` or `-` after its indentation.
    pub has_symbols: bool,
}

impl Printer<'_> {
    pub fn value(&mut self, value: &Value<'_>, level: usize) {
        match &value.form {
            Form::Primitive { before, after, style } => self.primitive(value, before, after, style, level),
            Form::Empty(container) => self.empty(value, *container),
            Form::Lines { container, column, lines } => self.lines(value, *container, *column, lines, level),
            Form::Sensitive(_) => self.last_words("(sensitive value)", value),
            Form::SensitiveBlock(_) => self.sensitive_block(value, level),
            Form::WriteOnly { is_sensitive } => self.write_only(value, *is_sensitive),
            Form::Unknown { old } => {
                if let Some(old) = old {
                    self.value(old, level);
                    // No release colours this arrow (case `replacement/zero-to-unknown`).
                    self.out.text(" -> ");
                }
                self.last_words("(known after apply)", value);
            }
            Form::TypeChange { old, new } => self.old_and_new(old, new, level),
        }
    }

    /// Writes a line's indentation and symbol.
    pub fn start_line(&mut self, edit: Edit, level: usize) {
        self.out.spaces(4 * level);
        if !self.has_symbols {
            return;
        }
        let (colour, symbol) = match edit {
            Edit::Keep => return self.out.spaces(4),
            Edit::Create => (Colour::Green, "+"),
            Edit::Update => (Colour::Yellow, "~"),
            Edit::Delete => (Colour::Red, "-"),
        };
        self.out.text("  ").token(colour, symbol).text(" ");
    }

    /// Writes `text` in quotes, with the escapes that this release uses.
    pub fn quoted(&mut self, text: &str) {
        if needs_no_escapes(text) {
            self.out.text("\"").text(text).text("\"");
        } else {
            self.out.text(&self.context.quoted(text));
        }
    }

    pub(super) fn old_and_new(&mut self, old: &Value<'_>, new: &Value<'_>, level: usize) {
        self.value(old, level);
        self.arrow();
        self.value(new, level);
    }

    /// Ends a value that fits on its line.
    pub(super) fn last_words(&mut self, text: &str, value: &Value<'_>) {
        self.out.text(text);
        self.arrow_to_null(value);
        self.marker(value);
    }

    /// Starts a value of several lines.
    pub(super) fn open(&mut self, bracket: &str, value: &Value<'_>) {
        self.out.text(bracket);
        self.marker(value);
        self.out.text("\n");
    }

    pub(super) fn close(&mut self, bracket: &str, value: &Value<'_>, level: usize) {
        self.start_line(Edit::Keep, level);
        self.out.text(bracket);
        self.arrow_to_null(value);
    }

    pub(super) fn arrow(&mut self) {
        self.out.text(" ").token(Colour::Yellow, "->").text(" ");
    }

    pub(super) fn marker(&mut self, value: &Value<'_>) {
        if value.has_marker {
            self.out.text(" ").token(Colour::Red, "# forces replacement");
        }
    }

    fn arrow_to_null(&mut self, value: &Value<'_>) {
        if value.ends_in_null {
            self.out.text(" ").token(Colour::Grey, "-> null");
        }
    }

    fn sensitive_block(&mut self, value: &Value<'_>, level: usize) {
        self.open("{", value);
        for line in [
            "  # At least one attribute in this block is (or was) sensitive,\n",
            "  # so its contents will not be displayed.\n",
        ] {
            self.start_line(Edit::Keep, level);
            self.out.text(line);
        }
        self.close("}", value, level);
    }

    fn write_only(&mut self, value: &Value<'_>, is_sensitive: bool) {
        let text = if is_sensitive { "(sensitive, write-only attribute)" } else { "(write-only attribute)" };
        if !self.context.has(Difference::TOFU_WRITE_ONLY) {
            return self.last_words(text, value);
        }
        self.out.text(text);
        self.marker(value);
        self.arrow_to_null(value);
    }
}
