//! Writes strings in each of their styles, and the other primitive values.

use planproof_plan::Json;
use planproof_releases::Difference;

use super::printer::Printer;
use crate::diff::tree::Edit;
use crate::layout::tree::{Form, Style, Value};

impl Printer<'_> {
    pub(super) fn primitive(
        &mut self,
        value: &Value<'_>,
        before: &Json<'_>,
        after: &Json<'_>,
        style: &Style<'_>,
        level: usize,
    ) {
        match style {
            Style::Literal => self.on_one_line(value, before, after, Printer::literal),
            Style::Quoted => self.on_one_line(value, before, after, Printer::string),
            Style::Heredoc(lines) => self.heredoc(value, lines, level),
            Style::Json { body, is_reformatted } => self.json(value, body, *is_reformatted, level),
            Style::JsonOnOneSide { old, new } => self.old_and_new(old, new, level),
        }
    }

    fn on_one_line(&mut self, value: &Value<'_>, before: &Json<'_>, after: &Json<'_>, write: fn(&mut Self, &Json<'_>)) {
        write(self, if value.edit == Edit::Create { after } else { before });
        if value.edit == Edit::Update {
            self.arrow();
            write(self, after);
        }
        self.last_words("", value);
    }

    fn literal(&mut self, json: &Json<'_>) {
        match json {
            Json::Null => self.out.text(self.out.null()),
            Json::Number(text) => self.out.text(text),
            other => self.out.text(&other.to_string()),
        };
    }

    fn string(&mut self, string: &Json<'_>) {
        let null = self.out.null();
        match string.as_str() {
            Some(text) => self.quoted(text),
            None if self.context.has(Difference::NULL_STRING_UNQUOTED) => _ = self.out.text(null),
            // Before Terraform 1.4.6 the word null is taken for a string, and quoted with its colour codes.
            None => self.quoted(null),
        }
    }

    fn heredoc(&mut self, value: &Value<'_>, lines: &[(Edit, &str)], level: usize) {
        self.open("<<-EOT", value);
        for (edit, line) in lines {
            self.start_line(*edit, level + 1);
            self.out.text(line).text("\n");
        }
        self.close("EOT", value, level);
    }

    fn json(&mut self, value: &Value<'_>, body: &Value<'_>, is_reformatted: bool, level: usize) {
        let write_comment = |printer: &mut Self| match (is_reformatted, value.has_marker) {
            (true, true) => _ = printer.out.text(" # whitespace changes force replacement"),
            (true, false) => _ = printer.out.text(" # whitespace changes"),
            (false, _) => printer.marker(value),
        };
        self.out.text("jsonencode(");
        if fits_one_line(body) {
            // No release writes `-> null` after this form (cases `generated/strings`).
            self.value(body, level + 1);
            self.out.text(")");
            return write_comment(self);
        }
        if is_reformatted {
            write_comment(self);
        }
        self.out.text("\n");
        self.start_line(
            if value.edit == Edit::Update && !is_reformatted { Edit::Update } else { Edit::Keep },
            level + 1,
        );
        self.value(body, level + 1);
        if !is_reformatted {
            write_comment(self);
        }
        self.out.text("\n");
        self.close(")", value, level);
    }
}

/// The JSON in a string is an array or an object, so it takes several lines unless it is empty.
fn fits_one_line(body: &Value<'_>) -> bool {
    match &body.form {
        Form::TypeChange { old, new } => fits_one_line(old) && fits_one_line(new),
        form => matches!(form, Form::Empty(_)),
    }
}
