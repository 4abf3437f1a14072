//! Writes the lines inside a list, a map, an object or a block.

use planproof_plan::secrets::REDACTED;

use super::printer::Printer;
use super::writer::Colour;
use crate::diff::tree::Edit;
use crate::layout::names;
use crate::layout::tree::{Container, Form, Line, Place, SensitivityChange, Value};

impl Printer<'_> {
    pub(super) fn empty(&mut self, value: &Value<'_>, container: Container) {
        self.last_words(if container == Container::List { "[]" } else { "{}" }, value);
    }

    pub(super) fn lines(
        &mut self,
        value: &Value<'_>,
        container: Container,
        column: usize,
        lines: &[Line<'_>],
        level: usize,
    ) {
        let (opening, closing) = if container == Container::List { ("[", "]") } else { ("{", "}") };
        self.open(opening, value);
        for line in lines {
            match line {
                Line::Shown(place, member) => self.member(*place, member, column, level + 1),
                Line::Hidden { count, noun } => self.hidden_count(*count, noun, level + 1),
                Line::Blank => {}
            }
            self.out.text("\n");
        }
        self.close(closing, value, level);
    }

    /// Writes `name = value`, with the name padded to `column`.
    pub fn assignment(&mut self, name: &str, column: usize, value: &Value<'_>, level: usize) {
        let width = if name.is_ascii() { name.len() } else { name.chars().count() };
        self.out.text(name).spaces(column.saturating_sub(width));
        self.out.text(" = ");
        self.value(value, level);
    }

    fn member(&mut self, place: Place<'_>, value: &Value<'_>, column: usize, level: usize) {
        match value.form {
            Form::Sensitive(Some(change)) => self.warning(change, "attribute value", change.is_value_unchanged, level),
            Form::SensitiveBlock(Some(change)) => self.warning(change, "block", false, level),
            _ => {}
        }
        self.start_line(value.edit, level);
        match place {
            Place::Attribute(name) => self.assignment(&names::written(self.context, name), column, value, level),
            Place::MapKey(key) => {
                self.assignment(&self.context.quoted(key), column, value, level);
                // In every release, only an object has a comma after it in a map (cases `generated/two-levels-map`).
                if let Form::Empty(container) | Form::Lines { container, .. } = value.form
                    && matches!(container, Container::Object | Container::NestedObject)
                {
                    self.out.text(",");
                }
            }
            Place::Element(_) => {
                self.value(value, level);
                self.out.text(",");
            }
            Place::Block { name, key, is_key_concealed, .. } => {
                self.out.text(&names::written(self.context, name)).text(" ");
                if let Some(key) = key {
                    let key = if is_key_concealed { REDACTED } else { key };
                    self.out.text(&self.context.quoted(key)).text(" ");
                }
                self.value(value, level);
            }
        }
    }

    fn hidden_count(&mut self, count: usize, noun: &str, level: usize) {
        let plural = if count == 1 { "" } else { "s" };
        self.start_line(Edit::Keep, level);
        self.out.token(Colour::Grey, &format!("# ({count} unchanged {noun}{plural} hidden)"));
    }

    fn warning(&mut self, change: SensitivityChange, noun: &str, says_unchanged: bool, level: usize) {
        let (first, second) = if change.becomes_sensitive {
            ("will be marked as sensitive and will not", "display in UI output after applying this change.")
        } else {
            ("will no longer be marked as sensitive", "after applying this change.")
        };
        self.out.spaces(4 * level);
        self.out.text("  # ").span(Colour::Yellow, "Warning").text(&format!(": this {noun} {first}\n"));
        self.out.spaces(4 * level);
        self.out.text("  # ").text(second).reset();
        self.out.text(if says_unchanged { " The value is unchanged.\n" } else { "\n" });
    }
}
