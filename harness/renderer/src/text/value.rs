//! Chooses how each node is printed, and prints those that have no children.

use planproof_plan::Json;

use super::{Colour, Layout, Marker, Printer};
use crate::diff::{Diff, Edit, Hidden, Node, Primitive};
use planproof_releases::Difference;

impl Printer<'_> {
    pub fn value(&mut self, diff: &Diff<'_>, layout: Layout) {
        match &diff.node {
            Node::Primitive { before, after, declared } => self.primitive(diff, before, after, *declared, layout),
            Node::List { elements, origin } => self.list(diff, elements, *origin, layout),
            Node::Set { elements, origin } => self.set(diff, elements, *origin, layout),
            Node::Map { entries, origin } => self.map(diff, entries, *origin, layout),
            Node::Object { members, origin } => self.object(diff, members, *origin, layout),
            Node::Block { attributes, groups } => self.block(diff, attributes, groups, layout),
            Node::SensitiveBlock(_) => self.sensitive_block(diff, layout),
            Node::Sensitive(_) => self.placeholder("(sensitive value)", diff, layout),
            Node::WriteOnly { sensitive } => self.write_only(diff, *sensitive, layout),
            Node::Unknown { old } => self.unknown(diff, old.as_deref(), layout),
            Node::TypeChange { old, new } => self.type_change(old, new, layout),
        }
    }

    /// Starts the line of a member or an element, after any warning about its sensitivity.
    pub(super) fn start_member(&mut self, diff: &Diff<'_>, layout: Layout) {
        match diff.node {
            Node::Sensitive(hidden) => self.warn_of_marks(hidden, "attribute value", hidden.edit == Edit::Keep, layout),
            Node::SensitiveBlock(hidden) => self.warn_of_marks(hidden, "block", false, layout),
            _ => {}
        }
        self.start_line(diff.edit, layout);
    }

    pub(super) fn null(&mut self) {
        self.out.token(Colour::Grey, "null");
    }

    /// Text that stands for a whole value.
    pub(super) fn placeholder(&mut self, text: &str, diff: &Diff<'_>, layout: Layout) {
        self.out.text(text);
        self.gone(diff.edit, layout);
        self.marker(diff.replaces, layout);
    }

    pub(super) fn type_change(&mut self, old: &Diff<'_>, new: &Diff<'_>, layout: Layout) {
        let layout = layout.gone_suppressed(true);
        self.value(old, layout);
        self.arrow();
        self.value(new, layout);
    }

    fn primitive(&mut self, diff: &Diff<'_>, before: &Json<'_>, after: &Json<'_>, declared: Primitive, layout: Layout) {
        if !declared.admits(before) || !declared.admits(after) {
            // Only a block read under its parent's schema gets here from a real plan.
            self.context.crash_unless_fixed(Difference::UNKNOWN_BLOCKS);
        } else if declared == Primitive::String {
            return self.string(diff, before, after, layout);
        }
        self.scalar(if diff.edit == Edit::Create { after } else { before });
        if diff.edit == Edit::Update {
            self.arrow();
            self.scalar(after);
        }
        self.placeholder("", diff, layout);
    }

    fn scalar(&mut self, value: &Json<'_>) {
        match value {
            Json::Null => self.null(),
            Json::Number(text) => _ = self.out.text(text),
            other => _ = self.out.text(&other.to_string()),
        }
    }

    fn unknown(&mut self, diff: &Diff<'_>, old: Option<&Diff<'_>>, layout: Layout) {
        if let Some(old) = old {
            let marks_once = self.context.has(Difference::UNKNOWN_REPLACE_MARKER_ONCE);
            let marker = if marks_once { Marker::Never } else { layout.marker };
            self.value(old, Layout { marker, ..layout.gone_suppressed(true) });
            self.out.text(" -> ");
        } else if diff.edit == Edit::Keep && self.context.has(Difference::NULL_TO_UNKNOWN_CRASH) {
            self.context.crash(Difference::NULL_TO_UNKNOWN_CRASH);
        }
        self.out.text("(known after apply)");
        if self.context.has(Difference::UNKNOWN_REPLACE_MARKER) {
            self.marker(diff.replaces, layout);
        }
    }

    fn write_only(&mut self, diff: &Diff<'_>, sensitive: bool, layout: Layout) {
        let text = if sensitive { "(sensitive, write-only attribute)" } else { "(write-only attribute)" };
        if !self.context.has(Difference::TOFU_WRITE_ONLY) {
            return self.placeholder(text, diff, layout);
        }
        self.out.text(text);
        self.marker(diff.replaces, layout);
        self.gone(diff.edit, layout);
    }

    fn warn_of_marks(&mut self, hidden: Hidden, noun: &str, is_unchanged: bool, layout: Layout) {
        if hidden.was_sensitive == hidden.is_sensitive || matches!(hidden.edit, Edit::Create | Edit::Delete) {
            return;
        }
        let (first, second) = if hidden.was_sensitive {
            ("will no longer be marked as sensitive", "after applying this change.")
        } else {
            ("will be marked as sensitive and will not", "display in UI output after applying this change.")
        };
        self.out.spaces(4 * layout.level);
        self.out.text("  # ").span(Colour::Yellow, "Warning").text(&format!(": this {noun} {first}\n"));
        self.out.spaces(4 * layout.level);
        self.out.text("  # ").text(second).reset();
        self.out.text(if is_unchanged { " The value is unchanged.\n" } else { "\n" });
    }
}

impl Primitive {
    fn admits(self, value: &Json<'_>) -> bool {
        matches!(
            (self, value),
            (_, Json::Null)
                | (Primitive::String, Json::String(_))
                | (Primitive::Number, Json::Number(_))
                | (Primitive::Bool, Json::Bool(_))
        )
    }
}
