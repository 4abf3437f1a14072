//! Walks the parts of a diff that get printed.

use planproof_plan::Nesting;

use crate::diff::{Diff, Edit, Node, Origin};
use crate::text::ALWAYS_SHOWN;

/// A printed part of a value.
pub(super) struct Child<'d, 'a> {
    pub diff: &'d mut Diff<'a>,
    /// The steps from its parent: two for one of several blocks, none for half of `old -> new`.
    pub steps: [Option<Step<'a>>; 2],
    pub show_all: bool,
    /// Whether it carries the replacement marker of a parent that has no line to put it on.
    pub has_parents_marker: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'d, 'a> Child<'d, 'a> {
    pub fn root(diff: &'d mut Diff<'a>, show_all: bool) -> Self {
        Child { diff, steps: [None, None], show_all, has_parents_marker: false }
    }

    pub fn children(&mut self) -> Vec<Child<'_, 'a>> {
        let show_all = self.show_all;
        let hands_down = self.diff.replaces && hands_marker_down(self.diff);
        let child = |diff, step, shown: bool| Child {
            diff,
            steps: [step, None],
            show_all: show_all || shown,
            has_parents_marker: hands_down,
        };
        let mut children: Vec<_> = match &mut self.diff.node {
            Node::Unknown { old } => return old.iter_mut().map(|old| child(&mut **old, None, false)).collect(),
            Node::TypeChange { old, new } => return vec![child(old, None, false), child(new, None, false)],
            Node::List { elements, origin: Origin::Value } => {
                let edits: Vec<_> = elements.iter().map(|element| element.edit).collect();
                let is_changed = |at: usize| edits.get(at).is_some_and(|edit| *edit != Edit::Keep);
                let is_context = |at| !is_changed(at) && (is_changed(at + 1) || is_changed(usize::wrapping_sub(at, 1)));
                let placed = elements.iter_mut().zip(indexes(&edits)).enumerate();
                placed.map(|(at, (element, index))| child(element, Some(Step::Index(index)), is_context(at))).collect()
            }
            Node::List { elements, .. } | Node::Set { elements, .. } => {
                let placed = elements.iter_mut().enumerate();
                placed.map(|(index, element)| child(element, Some(Step::Index(index)), false)).collect()
            }
            Node::Map { entries, .. } => {
                entries.iter_mut().map(|(key, entry)| child(entry, Some(Step::Key(key)), false)).collect()
            }
            Node::Object { members, .. } => members.iter_mut().map(|member| attribute(member, show_all)).collect(),
            Node::Block { attributes, groups } => {
                let blocks = groups.iter_mut().flat_map(|group| {
                    let (name, has_parents_marker, nesting) = (group.name, group.replaces, group.nesting);
                    // A line that says that all the blocks are unknown comes first, and is none of them.
                    let first = usize::from(group.is_unknown);
                    group.blocks.iter_mut().enumerate().map(move |(at, (key, diff))| {
                        let index = at.checked_sub(first).filter(|_| matches!(nesting, Nesting::List | Nesting::Set));
                        let place = key.map(Step::Key).or(index.map(Step::Index));
                        Child { diff, steps: [Some(Step::Key(name)), place], show_all, has_parents_marker }
                    })
                });
                attributes.iter_mut().map(|member| attribute(member, show_all)).chain(blocks).collect()
            }
            Node::Primitive { .. } | Node::Sensitive(_) | Node::SensitiveBlock(_) | Node::WriteOnly { .. } => {
                Vec::new()
            }
        };
        children.retain(|child| child.show_all || child.diff.edit != Edit::Keep);
        children
    }
}

fn attribute<'d, 'a>((name, diff): &'d mut (&'a str, Diff<'a>), show_all: bool) -> Child<'d, 'a> {
    Child { steps: [Some(Step::Key(name)), None], ..Child::root(diff, show_all || ALWAYS_SHOWN.contains(name)) }
}

/// Nested sets and maps have their elements marked instead of themselves.
pub(super) fn hands_marker_down(diff: &Diff<'_>) -> bool {
    matches!(
        diff.node,
        Node::Set { origin: Origin::NestedAttribute, .. } | Node::Map { origin: Origin::NestedAttribute, .. }
    )
}

/// An element goes by its old index if it has one, and otherwise by its new one.
fn indexes(edits: &[Edit]) -> impl Iterator<Item = usize> {
    let (mut old, mut new) = (0.., 0..);
    edits.iter().filter_map(move |edit| {
        let old = if *edit == Edit::Create { None } else { old.next() };
        let new = if *edit == Edit::Delete { None } else { new.next() };
        old.or(new)
    })
}
