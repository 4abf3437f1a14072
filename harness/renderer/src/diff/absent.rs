//! Keeps null, unknown and absent apart where real releases take one for another.
//!
//! Each function here imitates a fault if the release has it, and otherwise does what the faithful text needs.

use planproof_plan::Json;
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::{KeysFrom, Position};
use super::tree::{Diff, Edit, NULL, Node, Primitive};

impl Differ<'_> {
    /// `null -> (known after apply)`, if that is what happens here and the release lacks `fault`.
    #[inline]
    pub(super) fn null_to_unknown<'a>(self, position: &Position<'a>, fault: Difference) -> Option<Diff<'a>> {
        let applies = !self.context.has(fault) && position.is_unknown() && position.before.is_some_and(Json::is_null);
        applies.then(|| position.diff(Edit::Update, Node::Unknown { old: Some(Box::new(null(Edit::Delete))) }))
    }

    /// A block that is not set has no null to show, so one that becomes unknown is an addition.
    pub(super) fn unset_block_as_absent<'a>(self, blocks: Position<'a>) -> Position<'a> {
        if !blocks.is_unknown() || self.context.has(Difference::NULL_BLOCK_TO_UNKNOWN_HIDDEN) {
            return blocks;
        }
        blocks.null_as_absent()
    }

    /// A block that is not set has no mark to lose when the block around it is removed.
    pub(super) fn unset_block_unmarked<'a>(self, blocks: Position<'a>) -> Position<'a> {
        let applies = blocks.after.is_none() && blocks.before.is_some_and(Json::is_null);
        if !applies || self.context.has(Difference::REMOVED_BLOCK_AS_UPDATED) {
            return blocks;
        }
        Position { before_sensitive: &NULL, ..blocks }
    }

    /// The diff of an element that is null on some side, where the type calls for an object or a collection.
    pub(super) fn null_element<'a>(
        self,
        position: &Position<'a>,
        compare: impl Fn(Position<'a>) -> Diff<'a>,
    ) -> Option<Diff<'a>> {
        if self.context.has(Difference::NULL_ELEMENT_AS_ABSENT) {
            return None;
        }
        let (old, new) = match (position.before.map(Json::is_null), position.after.map(Json::is_null)) {
            (Some(true), Some(false)) => (null(Edit::Delete), compare(position.only_after())),
            (Some(false), Some(true)) => (compare(position.only_before()), null(Edit::Create)),
            (Some(true), _) | (_, Some(true)) => return Some(self.primitive(position, Primitive::Untyped)),
            _ => return None,
        };
        Some(position.diff(Edit::Update, Node::TypeChange { old: Box::new(old), new: Box::new(new) }))
    }

    /// The keys of a map of nested objects or blocks.
    pub(super) fn nested_keys(self) -> KeysFrom {
        if self.context.has(Difference::UNKNOWN_NESTED_KEY_HIDDEN) {
            KeysFrom::ValuesOnly
        } else {
            KeysFrom::UnknownsToo
        }
    }

    /// Of the new members of a set that look like one old member, those that it stands for.
    pub(super) fn lookalikes_taken<'m, T>(self, lookalikes: &mut &'m [T]) -> &'m [T] {
        let merges = self.context.has(Difference::LOOKALIKE_MEMBERS_MERGED);
        let (left, taken) = lookalikes.split_at(if merges { 0 } else { lookalikes.len().saturating_sub(1) });
        *lookalikes = left;
        taken
    }
}

fn null(edit: Edit) -> Diff<'static> {
    Diff { edit, replaces: false, node: Node::Primitive { before: &NULL, after: &NULL, declared: Primitive::Untyped } }
}
