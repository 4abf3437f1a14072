//! Writes the legend before the changes, and the counts after them.

use planproof_plan::{Action, ResourceChange};
use planproof_releases::Difference;

use super::draft::Document;
use super::prose;
use crate::text::writer::Colour;

impl Document<'_> {
    pub(super) fn legend(&mut self, listed: &[&ResourceChange<'_>]) {
        self.out.text("\n");
        self.paragraph(prose::LEGEND);
        let update = if self.context.has(Difference::LEGEND_CURRENT_PLANNED) {
            "update in-place (current -> planned)"
        } else {
            "update in-place"
        };
        let forget = self.context.has(Difference::TOFU_FORGET).then_some((Action::Forget, "forget"));
        let forget_then_create = self
            .context
            .has(Difference::FORGET_THEN_CREATE)
            .then_some((Action::ForgetThenCreate, "forget and then create replacement"));
        let lines = [
            (Action::Create, "create"),
            (Action::Update, update),
            (Action::Delete, "destroy"),
            (Action::DeleteThenCreate, "destroy and then create replacement"),
            (Action::CreateThenDelete, "create replacement and then destroy"),
            (Action::Read, "read (data resources)"),
        ];
        for (action, meaning) in lines.into_iter().chain(forget_then_create).chain(forget) {
            if listed.iter().any(|resource| resource.change.action == action) {
                self.action_symbol(action);
                self.out.text(" ").text(meaning).reset().text("\n");
            }
        }
    }

    pub(super) fn summary(&mut self, listed: &[&ResourceChange<'_>]) {
        let count = |action: Action| listed.iter().filter(|resource| resource.change.action == action).count();
        let replaced = count(Action::DeleteThenCreate) + count(Action::CreateThenDelete);
        let imported = listed.iter().filter(|resource| self.is_importing(resource)).count();
        let if_counted = |difference, count| if self.context.has(difference) { count } else { 0 };
        let left_behind = count(Action::CreateThenForget) + count(Action::ForgetThenCreate);
        let forgotten_first = if_counted(Difference::FORGET_THEN_CREATE, count(Action::ForgetThenCreate));
        let added = count(Action::Create)
            + replaced
            + forgotten_first
            + if_counted(Difference::CREATE_THEN_FORGET_COUNTED, left_behind);
        let forgotten = if_counted(Difference::FORGET_COUNT, count(Action::Forget)) + forgotten_first;
        let if_any = |count: usize, text: String| if count > 0 { text } else { String::new() };
        let invoked = self.invocations().len();
        let counts = format!(
            "{}{} to add, {} to change, {} to destroy{}.{}\n",
            if_any(imported, format!("{imported} to import, ")),
            added,
            count(Action::Update),
            count(Action::Delete) + replaced,
            if_any(forgotten, format!(", {forgotten} to forget")),
            if_any(invoked, format!(" Actions: {invoked} to invoke.")),
        );
        self.out.text("\n").span(Colour::Bold, "Plan:").text(" ");
        if self.context.has(Difference::SUMMARY_RESET) {
            self.out.reset().text(&counts);
        } else {
            self.out.text(&counts).reset();
        }
    }
}
