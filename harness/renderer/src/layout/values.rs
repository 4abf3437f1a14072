//! The entry to the layout stage: chooses the form of each kind of diff.

use planproof_plan::Json;
use planproof_releases::Difference;
use typed_arena::Arena;

use super::surroundings::{Marker, Surroundings};
use super::tree::{Form, SensitivityChange, Style, Value};
use crate::context::Context;
use crate::diff::tree::{Diff, Edit, Node, Primitive, SensitiveEdit};

/// Its methods, spread over this folder by kind of value, each turn a [`Diff`] into a [`Value`].
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub context: &'a Context,
    /// Keeps the JSON that is parsed out of strings for as long as the values that point into it.
    pub parsed_strings: &'a Arena<Json<'a>>,
    /// The word null as it will be printed, colour codes included. Releases compare it with a heredoc's lines.
    pub printed_null: &'a str,
}

impl<'a> Layout<'a> {
    pub fn value(self, diff: &Diff<'a>, around: Surroundings) -> Value<'a> {
        match &diff.node {
            Node::Primitive { before, after, declared } => self.primitive(diff, before, after, *declared, around),
            Node::List { elements, origin } => self.list(diff, elements, *origin, around),
            Node::Set { elements, origin } => self.set(diff, elements, *origin, around),
            Node::Map { entries, origin } => self.map(diff, entries, *origin, around),
            Node::Object { members, origin } => self.object(diff, members, *origin, around),
            Node::Block { attributes, groups } => self.block(diff, attributes, groups, around),
            Node::Sensitive(edit) => around.show(diff, Form::Sensitive(sensitivity_change(*edit))),
            Node::SensitiveBlock(edit) => {
                around.omitting_null(true).show(diff, Form::SensitiveBlock(sensitivity_change(*edit)))
            }
            Node::WriteOnly { sensitive } => around.show(diff, Form::WriteOnly { is_sensitive: *sensitive }),
            Node::Unknown { old } => self.unknown(diff, old.as_deref(), around),
            Node::TypeChange { old, new } => {
                let [old, new] = [old, new].map(|half| Box::new(self.value(half, around.omitting_null(true))));
                Value { has_marker: false, ..around.show(diff, Form::TypeChange { old, new }) }
            }
        }
    }

    fn primitive(
        self,
        diff: &Diff<'a>,
        before: &'a Json<'a>,
        after: &'a Json<'a>,
        declared: Primitive,
        around: Surroundings,
    ) -> Value<'a> {
        if !declared.admits(before) || !declared.admits(after) {
            // From a real plan, only an unknown block that is read under its parent's schema has the wrong type.
            self.context.crash_unless_fixed(Difference::UNKNOWN_BLOCKS);
        } else if declared == Primitive::String {
            return self.string(diff, before, after, around);
        }
        around.show(diff, Form::Primitive { before, after, style: Style::Literal })
    }

    fn unknown(self, diff: &Diff<'a>, old: Option<&Diff<'a>>, around: Surroundings) -> Value<'a> {
        if old.is_none() && diff.edit == Edit::Keep && self.context.has(Difference::NULL_TO_UNKNOWN_CRASH) {
            self.context.crash(Difference::NULL_TO_UNKNOWN_CRASH);
        }
        let marks_once = self.context.has(Difference::UNKNOWN_REPLACE_MARKER_ONCE);
        let marker = if marks_once { Marker::Never } else { around.marker };
        let around = around.omitting_null(true);
        let old = old.map(|old| Box::new(self.value(old, Surroundings { marker, ..around })));
        let mut value = around.show(diff, Form::Unknown { old });
        value.has_marker &= self.context.has(Difference::UNKNOWN_REPLACE_MARKER);
        value
    }
}

/// A value that is created or deleted gets no warning, although only one side of it is sensitive.
fn sensitivity_change(sensitive: SensitiveEdit) -> Option<SensitivityChange> {
    let stays = matches!(sensitive.edit, Edit::Keep | Edit::Update);
    (stays && sensitive.was_sensitive != sensitive.is_sensitive).then_some(SensitivityChange {
        becomes_sensitive: sensitive.is_sensitive,
        is_value_unchanged: sensitive.edit == Edit::Keep,
    })
}
