//! Strings: quoted, as a heredoc, or as the JSON they hold.

use planproof_plan::{Json, JsonError, MAX_DEPTH};

use super::{Layout, Printer};
use crate::diff::{Diff, Differ, Edit, NULL, Node, Position, Primitive, pair_lines};
use crate::mend::{heredoc_misleads, json_misleads};
use crate::numbers::rounded;
use planproof_releases::Difference;

enum Form<'a> {
    Null,
    OneLine(&'a str),
    /// Trimmed at both ends.
    MultiLine(&'a str),
    Json(Json<'a>),
}

impl Printer<'_> {
    pub(super) fn string(&mut self, diff: &Diff<'_>, before: &Json<'_>, after: &Json<'_>, layout: Layout) {
        if diff.edit != Edit::Update {
            let value = if diff.edit == Edit::Delete { before } else { after };
            let form = match self.form(value, layout) {
                Form::MultiLine(_) if heredoc_misleads(self.context, value, value) => Form::quoted(value),
                form => form,
            };
            return self.whole_string(diff, &form, layout);
        }
        match (self.form(before, layout), self.form(after, layout)) {
            (Form::Json(old), Form::Json(new)) => self.json(diff, Some(&old), Some(&new), layout),
            (Form::Json(_), _) | (_, Form::Json(_)) => {
                let side = |edit, before, after| Diff {
                    edit,
                    replaces: false,
                    node: Node::Primitive { before, after, declared: Primitive::String },
                };
                self.type_change(&side(Edit::Delete, before, &NULL), &side(Edit::Create, &NULL, after), layout);
            }
            (old @ Form::MultiLine(_), new) | (old, new @ Form::MultiLine(_))
                if !heredoc_misleads(self.context, before, after) =>
            {
                self.heredoc(diff, layout, |printer| printer.changed_lines(&old, &new, layout.child()));
            }
            _ => {
                self.one_line(&Form::quoted(before));
                self.arrow();
                self.one_line(&Form::quoted(after));
                self.marker(diff.replaces, layout);
            }
        }
    }

    fn whole_string(&mut self, diff: &Diff<'_>, form: &Form<'_>, layout: Layout) {
        match form {
            Form::Json(json) => {
                let side_unless = |edit| (diff.edit != edit).then_some(json);
                self.json(diff, side_unless(Edit::Create), side_unless(Edit::Delete), layout);
            }
            Form::MultiLine(text) => self.heredoc(diff, layout, |printer| {
                text.split('\n').for_each(|line| printer.line(Edit::Keep, line, layout.child()));
            }),
            Form::Null | Form::OneLine(_) => {
                self.one_line(form);
                let is_bare_null = matches!(form, Form::Null) && self.context.has(Difference::NULL_STRING_UNQUOTED);
                self.placeholder("", diff, layout.gone_suppressed(layout.without_gone || is_bare_null));
            }
        }
    }

    fn form<'a>(&self, value: &'a Json<'_>, layout: Layout) -> Form<'a> {
        let Some(text) = value.as_str() else { return Form::Null };
        match self.embedded_json(text, layout) {
            Some(json) => Form::Json(json),
            None if text.contains('\n') => Form::MultiLine(text.trim()),
            None => Form::OneLine(text),
        }
    }

    /// The JSON that `value` is printed as, if any.
    pub fn json_in<'a>(&self, value: &'a Json<'_>) -> Option<Json<'a>> {
        self.embedded_json(value.as_str()?, Layout::default())
    }

    fn embedded_json<'a>(&self, text: &'a str, layout: Layout) -> Option<Json<'a>> {
        if !text.starts_with(['{', '[']) {
            return None;
        }
        let ignores_rest = self.context.has(Difference::JSON_TRAILING_TEXT);
        let parsed = if ignores_rest { Json::parse_prefix(text) } else { Json::parse(text) };
        match parsed {
            Err(JsonError::Invalid) => None,
            Ok(json) if json_misleads(self.context, text, &json) => None,
            Ok(json) if layout.level <= MAX_DEPTH => {
                if self.context.has(Difference::EXACT_NUMBERS) {
                    Some(json)
                } else {
                    rounded(&json)
                }
            }
            Ok(_) | Err(JsonError::TooDeep) => {
                self.context.refuse_depth();
                None
            }
        }
    }

    fn one_line(&mut self, form: &Form<'_>) {
        let text = match form {
            Form::OneLine(text) => self.quoted(text),
            _ if self.context.has(Difference::NULL_STRING_UNQUOTED) => return self.null(),
            _ => self.quoted_null(),
        };
        self.out.text(&text);
    }

    /// The word null, colour codes and all, taken for a string.
    fn quoted_null(&mut self) -> String {
        let word = self.capture(Printer::null);
        self.quoted(&word)
    }

    fn heredoc(&mut self, diff: &Diff<'_>, layout: Layout, lines: impl FnOnce(&mut Self)) {
        self.out.text("<<-EOT");
        self.marker(diff.replaces, layout);
        self.out.text("\n");
        lines(self);
        self.close("EOT", diff.edit, layout);
    }

    fn changed_lines(&mut self, old: &Form<'_>, new: &Form<'_>, layout: Layout) {
        let null = self.capture(Printer::null);
        let (old, new) = (old.lines(&null), new.lines(&null));
        for (old_index, new_index) in pair_lines(&old, &new, self.context) {
            match (old_index.map(|index| old[index]), new_index.map(|index| new[index])) {
                (Some(old), Some(new)) if old == new => self.line(Edit::Keep, old, layout),
                (old, new) => {
                    old.inspect(|line| self.line(Edit::Delete, line, layout));
                    new.inspect(|line| self.line(Edit::Create, line, layout));
                }
            }
        }
    }

    fn line(&mut self, edit: Edit, text: &str, layout: Layout) {
        self.start_line(edit, layout);
        self.out.text(text).text("\n");
    }

    fn json<'a>(&mut self, diff: &Diff<'_>, old: Option<&'a Json<'a>>, new: Option<&'a Json<'a>>, layout: Layout) {
        let inner = Differ { context: self.context }.dynamic(Position::unmarked(old, new));
        let is_reformatted = diff.edit == Edit::Update && inner.edit == Edit::Keep;
        let inner_layout =
            Layout { show_all: layout.show_all || is_reformatted, ..layout.child().gone_suppressed(true) };
        let mut body = self.capture(|printer| printer.value(&inner, inner_layout));
        let (comment, marker) = match (is_reformatted, diff.replaces) {
            (true, true) => (" # whitespace changes force replacement", String::new()),
            (true, false) => (" # whitespace changes", String::new()),
            (false, replaces) => ("", self.capture(|printer| printer.marker(replaces, layout))),
        };
        self.out.text("jsonencode(");
        if !body.contains('\n') {
            self.out.text(&body).text(")").text(comment).text(&marker);
            return;
        }
        body.push_str(&marker);
        self.out.text(comment).text("\n");
        let edit = if diff.edit == Edit::Update && !is_reformatted { Edit::Update } else { Edit::Keep };
        self.line(edit, &body, inner_layout);
        self.close(")", diff.edit, layout);
    }

    /// What `write` writes, kept aside.
    pub fn capture(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let aside = self.out.sibling();
        let main = std::mem::replace(&mut self.out, aside);
        write(self);
        std::mem::replace(&mut self.out, main).into_string()
    }
}

impl<'a> Form<'a> {
    fn quoted(value: &'a Json<'_>) -> Self {
        value.as_str().map_or(Form::Null, Form::OneLine)
    }

    fn lines(&self, null: &'a str) -> Vec<&'a str> {
        match self {
            Form::OneLine(text) | Form::MultiLine(text) => text.split('\n').collect(),
            Form::Null | Form::Json(_) => vec![null],
        }
    }
}
