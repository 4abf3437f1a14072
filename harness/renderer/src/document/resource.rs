//! Writes what comes before a resource's body: its comments, its symbol and its name.

use planproof_plan::{Action, ResourceChange, ResourceMode};
use planproof_releases::Difference;

use super::draft::{Document, Section};
use crate::text::writer::Colour;

impl Document<'_> {
    /// `added_comments` come from the corrections. They are about the planned action, so drift has none.
    pub(super) fn resource_heading(
        &mut self,
        resource: &ResourceChange<'_>,
        section: Section,
        added_comments: &[String],
    ) {
        self.comment(resource, section);
        for comment in added_comments.iter().filter(|_| section == Section::Changes) {
            self.out.text("  # ").text(comment).text("\n");
        }
        self.out.reset();
        // OpenTofu 1.12 indents `./+` here, though not in the legend (plan `forget-then-create`).
        if resource.change.action == Action::ForgetThenCreate && self.context.has(Difference::FORGET_THEN_CREATE) {
            self.out.text("  ");
        }
        self.action_symbol(resource.change.action);
        if resource.change.action != Action::NoOp {
            self.out.reset();
        }
        self.out.text(" ");
        self.keyword_and_labels(resource);
    }

    pub(super) fn keyword_and_labels(&mut self, resource: &ResourceChange<'_>) {
        self.out.text(if resource.mode == ResourceMode::Data { "data " } else { "resource " });
        for label in [&resource.type_name, &resource.name] {
            self.printer(false).quoted(label);
            self.out.text(" ");
        }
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
            Action::ForgetThenCreate if self.context.has(Difference::FORGET_THEN_CREATE) => ("", &[FORGET, CREATE]),
            Action::CreateThenForget | Action::ForgetThenCreate => (" ", &[CREATE, FORGET]),
        };
        self.out.text(padding);
        for (index, (colour, symbol)) in parts.iter().enumerate() {
            self.out.text(if index == 0 { "" } else { "/" }).span(*colour, symbol);
        }
    }
}
