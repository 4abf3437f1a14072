//! Lists, sets, maps and objects.

use std::borrow::Cow;

use super::{Layout, Printer};
use crate::diff::{Diff, Edit, Member, Node, Origin};

/// Members that identify an object, and so are printed even when unchanged.
pub(crate) const ALWAYS_SHOWN: [&str; 3] = ["id", "name", "tags"];

impl Printer<'_> {
    pub(super) fn list(&mut self, diff: &Diff<'_>, elements: &[Diff<'_>], origin: Origin, layout: Layout) {
        if elements.is_empty() {
            return self.placeholder("[]", diff, layout);
        }
        self.open("[", diff.replaces, layout);
        let inner = layout.child().gone_suppressed(true);
        match origin {
            Origin::Value => self.elements_in_context(elements, inner),
            Origin::NestedAttribute => self.changed_elements(elements, inner),
        }
        self.close("]", diff.edit, layout);
    }

    pub(super) fn set(&mut self, diff: &Diff<'_>, elements: &[Diff<'_>], origin: Origin, layout: Layout) {
        let (marks_self, marks_elements) = share_marker(diff, origin);
        if elements.is_empty() {
            return self.empty("[]", diff.edit, marks_self, layout);
        }
        self.open("[", marks_self, layout);
        self.changed_elements(elements, layout.child().gone_suppressed(true).marked_if(marks_elements));
        self.close("]", diff.edit, layout);
    }

    pub(super) fn map(&mut self, diff: &Diff<'_>, entries: &[Member<'_>], origin: Origin, layout: Layout) {
        let (marks_self, marks_entries) = share_marker(diff, origin);
        if entries.is_empty() {
            return self.empty("{}", diff.edit, marks_self, layout);
        }
        let is_nested = origin == Origin::NestedAttribute;
        let inner = layout.child().gone_suppressed(is_nested || diff.edit == Edit::Delete).marked_if(marks_entries);
        let keys: Vec<Cow<'_, str>> = entries.iter().map(|(key, _)| self.quoted(key).into()).collect();
        let column = if is_nested { 0 } else { column_of(&keys) };

        self.open("{", marks_self, layout);
        let mut hidden = 0;
        for (key, (_, entry)) in keys.iter().zip(entries) {
            if inner.hides(entry.edit) {
                hidden += 1;
                continue;
            }
            self.start_member(entry, inner);
            self.assignment(key, column, entry, inner);
            self.out.text(if matches!(entry.node, Node::Object { .. }) { ",\n" } else { "\n" });
        }
        self.hidden_count(hidden, "element", inner);
        self.close("}", diff.edit, layout);
    }

    pub(super) fn object(&mut self, diff: &Diff<'_>, members: &[Member<'_>], origin: Origin, layout: Layout) {
        if members.is_empty() {
            return self.placeholder("{}", diff, layout);
        }
        self.open("{", diff.replaces, layout);
        self.attributes(members, layout.child().gone_suppressed(origin == Origin::Value));
        self.close("}", diff.edit, layout);
    }

    /// The aligned lines of an object's or a block's attributes, and the count of those hidden.
    pub(super) fn attributes(&mut self, members: &[Member<'_>], layout: Layout) {
        let names: Vec<_> = members.iter().map(|(name, _)| self.name(name)).collect();
        let column = column_of(&names);
        let mut hidden = 0;
        for (written, (name, member)) in names.iter().zip(members) {
            let layout = if ALWAYS_SHOWN.contains(name) { layout.showing_all() } else { layout };
            if layout.hides(member.edit) {
                hidden += 1;
                continue;
            }
            self.start_member(member, layout);
            self.assignment(written, column, member, layout);
            self.out.text("\n");
        }
        self.hidden_count(hidden, "attribute", layout);
    }

    pub fn assignment(&mut self, key: &str, column: usize, value: &Diff<'_>, layout: Layout) {
        self.out.text(key).spaces(column.saturating_sub(key.chars().count()));
        self.out.text(" = ");
        self.value(value, layout);
    }

    pub(super) fn open(&mut self, bracket: &str, replaces: bool, layout: Layout) {
        self.out.text(bracket);
        self.marker(replaces, layout);
        self.out.text("\n");
    }

    pub(super) fn close(&mut self, bracket: &str, edit: Edit, layout: Layout) {
        self.start_line(Edit::Keep, layout);
        self.out.text(bracket);
        self.gone(edit, layout);
    }

    fn empty(&mut self, brackets: &str, edit: Edit, replaces: bool, layout: Layout) {
        self.out.text(brackets);
        self.gone(edit, layout);
        self.marker(replaces, layout);
    }

    fn changed_elements(&mut self, elements: &[Diff<'_>], layout: Layout) {
        let shown = elements.iter().filter(|element| !layout.hides(element.edit));
        let shown = shown.map(|element| self.element(element, layout)).count();
        self.hidden_count(elements.len() - shown, "element", layout);
    }

    /// Changed elements, with one unchanged neighbour on each side printed whole.
    fn elements_in_context(&mut self, elements: &[Diff<'_>], layout: Layout) {
        let is_changed = |index: usize| elements.get(index).is_some_and(|element| element.edit != Edit::Keep);
        let mut hidden = 0;
        for (index, element) in elements.iter().enumerate() {
            if layout.hides(element.edit) && !is_changed(index + 1) && !is_changed(index.wrapping_sub(1)) {
                hidden += 1;
                continue;
            }
            self.hidden_count(std::mem::take(&mut hidden), "element", layout);
            self.element(element, if is_changed(index) { layout } else { layout.showing_all() });
        }
        self.hidden_count(hidden, "element", layout);
    }

    fn element(&mut self, element: &Diff<'_>, layout: Layout) {
        self.start_member(element, layout);
        self.value(element, layout);
        self.out.text(",\n");
    }
}

/// The column is measured in bytes, although keys are padded to it in characters.
pub(crate) fn column_of(keys: &[Cow<'_, str>]) -> usize {
    keys.iter().map(|key| key.len()).max().unwrap_or(0)
}

/// Whether the collection itself, or else each of its elements, carries its replacement marker.
fn share_marker(diff: &Diff<'_>, origin: Origin) -> (bool, bool) {
    (diff.replaces && origin == Origin::Value, diff.replaces && origin == Origin::NestedAttribute)
}
