//! Lays out lists, sets, maps and objects: which of their members are shown, and which are only counted.

use super::names;
use super::surroundings::Surroundings;
use super::tree::{Container, Form, Line, Place, Value};
use super::values::Layout;
use crate::diff::tree::{Diff, Edit, Member, Origin};

/// Attributes that identify an object. Every release shows them whole even if they are unchanged.
pub const ALWAYS_SHOWN: [&str; 3] = ["id", "name", "tags"];

impl<'a> Layout<'a> {
    pub(super) fn list(
        self,
        diff: &Diff<'a>,
        elements: &[Diff<'a>],
        origin: Origin,
        around: Surroundings,
    ) -> Value<'a> {
        let inner = around.child().omitting_null(true);
        let lines = match origin {
            Origin::Value => self.changed_elements_with_neighbours(elements, inner),
            Origin::NestedAttribute => self.changed_elements(elements, inner),
        };
        around.show(diff, bracketed(Container::List, 0, lines))
    }

    pub(super) fn set(self, diff: &Diff<'a>, elements: &[Diff<'a>], origin: Origin, around: Surroundings) -> Value<'a> {
        let marks_elements = marks_elements(diff, origin);
        let lines = self.changed_elements(elements, around.child().omitting_null(true).marked_if(marks_elements));
        let mut value = around.show(diff, bracketed(Container::List, 0, lines));
        value.has_marker &= !marks_elements;
        value
    }

    pub(super) fn map(
        self,
        diff: &Diff<'a>,
        entries: &[Member<'a>],
        origin: Origin,
        around: Surroundings,
    ) -> Value<'a> {
        let (is_nested, marks_elements) = (origin == Origin::NestedAttribute, marks_elements(diff, origin));
        let inner = around.child().omitting_null(is_nested || diff.edit == Edit::Delete).marked_if(marks_elements);
        let shown = entries.iter().filter(|(_, entry)| !inner.hides(entry));
        let mut lines: Vec<_> =
            shown.map(|(key, entry)| Line::Shown(Place::MapKey(key), self.value(entry, inner))).collect();
        lines.extend(Line::hidden(entries.len() - lines.len(), "element"));

        let column = if is_nested { 0 } else { names::column(entries.iter().map(|(key, _)| self.context.quoted(key))) };
        let mut value = around.show(diff, bracketed(Container::Map, column, lines));
        value.has_marker &= !marks_elements;
        value
    }

    pub(super) fn object(
        self,
        diff: &Diff<'a>,
        members: &[Member<'a>],
        origin: Origin,
        around: Surroundings,
    ) -> Value<'a> {
        let (column, lines) = self.attributes(members, around.child().omitting_null(origin == Origin::Value));
        let container = if origin == Origin::Value { Container::Object } else { Container::NestedObject };
        around.show(diff, bracketed(container, column, lines))
    }

    /// The column that an object's or a block's attributes are aligned to, and their lines.
    pub(super) fn attributes(self, members: &[Member<'a>], around: Surroundings) -> (usize, Vec<Line<'a>>) {
        let mut lines = Vec::with_capacity(members.len());
        for (name, member) in members {
            let around = around.showing_unchanged_if(ALWAYS_SHOWN.contains(name));
            if !around.hides(member) {
                lines.push(Line::Shown(Place::Attribute(name), self.value(member, around)));
            }
        }
        lines.extend(Line::hidden(members.len() - lines.len(), "attribute"));
        (names::column(members.iter().map(|(name, _)| names::written(self.context, name))), lines)
    }

    fn changed_elements(self, elements: &[Diff<'a>], around: Surroundings) -> Vec<Line<'a>> {
        let shown = elements.iter().enumerate().filter(|(_, element)| !around.hides(element));
        let mut lines: Vec<_> =
            shown.map(|(index, element)| Line::Shown(Place::Element(index), self.value(element, around))).collect();
        lines.extend(Line::hidden(elements.len() - lines.len(), "element"));
        lines
    }

    /// Beside each changed element, one unchanged neighbour on each side is shown whole.
    fn changed_elements_with_neighbours(self, elements: &[Diff<'a>], around: Surroundings) -> Vec<Line<'a>> {
        let is_changed = |at: usize| elements.get(at).is_some_and(|element| element.edit != Edit::Keep);
        let mut lines = Vec::new();
        let (mut hidden, mut old_index, mut new_index) = (0, 0, 0);
        for (at, element) in elements.iter().enumerate() {
            let is_neighbour = !is_changed(at) && (is_changed(at + 1) || at > 0 && is_changed(at - 1));
            let around = around.showing_unchanged_if(is_neighbour);
            if around.hides(element) {
                hidden += 1;
            } else {
                // A replace path names an element by its old index, if it has one.
                let index = if element.edit == Edit::Create { new_index } else { old_index };
                lines.extend(Line::hidden(std::mem::take(&mut hidden), "element"));
                lines.push(Line::Shown(Place::Element(index), self.value(element, around)));
            }
            old_index += usize::from(element.edit != Edit::Create);
            new_index += usize::from(element.edit != Edit::Delete);
        }
        lines.extend(Line::hidden(hidden, "element"));
        lines
    }
}

/// Each member is either shown or counted, so only an empty container has no lines.
fn bracketed(container: Container, column: usize, lines: Vec<Line<'_>>) -> Form<'_> {
    if lines.is_empty() { Form::Empty(container) } else { Form::Lines { container, column, lines } }
}

/// In every release, a set or map of nested objects leaves `# forces replacement` to its elements, even if it has
/// none (case `faults/marker-lost-without-elements`).
fn marks_elements(diff: &Diff<'_>, origin: Origin) -> bool {
    diff.replaces && origin == Origin::NestedAttribute
}
