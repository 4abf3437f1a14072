//! One resource: its comment, its opening line and its body.

use std::borrow::Cow;

use planproof_plan::{Action, Change, ReadError, ResourceChange, ResourceMode};

use super::Document;
use crate::diff::{Diff, Differ, Edit, PathTree, Position};
use crate::mend::{self, Blanking};
use crate::numbers::rounded;
use crate::text::{Colour, Layout, Printer};
use planproof_releases::Difference;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Drift,
    Changes,
}

impl<'d> Document<'d> {
    pub(super) fn resource(
        &mut self,
        resource: &ResourceChange<'_>,
        section: Section,
        relevant: Option<&PathTree>,
    ) -> Result<(), ReadError> {
        let is_bare = resource.change.action == Action::Forget && self.context.has(Difference::TOFU_FORGET);
        let layout = Layout {
            show_all: self.is_importing(resource),
            without_symbols: is_bare,
            without_gone: is_bare,
            ..Layout::default()
        };
        let schema = self.schema(resource.schema_key())?;
        let (body, remarks) = self.with_body(resource, relevant, |printer, body| {
            let remarks = mend::resource(printer, body, resource, schema);
            (printer.capture(|printer| printer.value(body, layout)), remarks)
        })?;

        self.comment(resource, section);
        for remark in remarks.iter().filter(|_| section == Section::Changes) {
            self.out().text("  # ").text(remark).text("\n");
        }
        self.out().reset();
        self.action_symbol(resource.change.action);
        let keyword = if resource.mode == ResourceMode::Data { "data" } else { "resource" };
        let (type_name, name) = (self.printer.quoted(&resource.type_name), self.printer.quoted(&resource.name));
        if resource.change.action != Action::NoOp {
            self.out().reset();
        }
        self.out().text(&format!(" {keyword} {type_name} {name} ")).text(&body);
        Ok(())
    }

    pub(super) fn computed_edit(
        &mut self,
        resource: &ResourceChange<'_>,
        relevant: Option<&PathTree>,
    ) -> Result<Edit, ReadError> {
        self.with_body(resource, relevant, |_, body| body.edit)
    }

    /// The action's symbol, right-aligned in three columns.
    pub(super) fn action_symbol(&mut self, action: Action) {
        const CREATE: (Colour, &str) = (Colour::Green, "+");
        const DELETE: (Colour, &str) = (Colour::Red, "-");
        const FORGET: (Colour, &str) = (Colour::Red, ".");
        let (padding, parts): (&str, &[(Colour, &str)]) = match action {
            Action::NoOp | Action::Open => ("   ", &[]),
            Action::Create => ("  ", &[CREATE]),
            Action::Update => ("  ", &[(Colour::Yellow, "~")]),
            Action::Delete => ("  ", &[DELETE]),
            Action::Read => (" ", &[(Colour::Cyan, "<=")]),
            Action::DeleteThenCreate => ("", &[DELETE, CREATE]),
            Action::CreateThenDelete => ("", &[CREATE, DELETE]),
            Action::Forget if self.context.has(Difference::TOFU_FORGET) => ("  ", &[FORGET]),
            Action::Forget => (" ", &[FORGET]),
            Action::CreateThenForget => (" ", &[CREATE, FORGET]),
        };
        self.out().text(padding);
        for (index, (colour, symbol)) in parts.iter().enumerate() {
            self.out().text(if index == 0 { "" } else { "/" }).span(*colour, symbol);
        }
    }

    /// The change with its numbers as this release reads them.
    pub(super) fn as_read<'c, 'a>(&self, change: &'c Change<'a>) -> Cow<'c, Change<'a>> {
        if self.context.has(Difference::EXACT_NUMBERS) {
            return Cow::Borrowed(change);
        }
        let Some((before, after)) = rounded(&change.before).zip(rounded(&change.after)) else {
            self.context.crash(Difference::EXACT_NUMBERS);
            return Cow::Borrowed(change);
        };
        Cow::Owned(Change { before, after, ..change.clone() })
    }

    fn with_body<T>(
        &mut self,
        resource: &ResourceChange<'_>,
        relevant: Option<&PathTree>,
        consume: impl FnOnce(&mut Printer<'d>, &mut Diff<'_>) -> T,
    ) -> Result<T, ReadError> {
        let schema = self.schema(resource.schema_key())?;
        let change = self.as_read(&resource.change);
        let replace_paths = PathTree::new(&change.replace_paths);
        let mut position = Position::root(&change, &replace_paths, relevant);
        position.blanking = Blanking::under(schema, self.context);
        if change.action == Action::Forget {
            self.context.crash_unless_fixed(Difference::FORGET);
            if !self.context.has(Difference::TOFU_FORGET) {
                position = position.frozen();
            }
        }
        let result = consume(&mut self.printer, &mut Differ { context: self.context }.block(position, schema));
        self.context.blame(&resource.address);
        Ok(result)
    }
}
