//! Sensitive and unknown values, which are looked for before a value's type is.

use planproof_plan::Attributes;

use super::position::Unknown;
use super::{Diff, Differ, Edit, Hidden, NULL, Node, Position};
use planproof_releases::Difference;

impl Differ<'_> {
    /// The diff of a sensitive value, if this is one. `compare` gives the diff that the mark hides.
    pub(super) fn sensitive<'a>(
        self,
        position: &Position<'a>,
        node: fn(Hidden) -> Node<'a>,
        compare: impl FnOnce(Position<'a>) -> Diff<'a>,
    ) -> Option<Diff<'a>> {
        let (was_sensitive, is_sensitive) = (position.before_sensitive.is_true(), position.after_sensitive.is_true());
        if !was_sensitive && !is_sensitive {
            return None;
        }
        let blanking = position.blanking.forgotten_by(Difference::EMPTY_SECRET_AS_NULL);
        let unmarked =
            Position { before_sensitive: &NULL, after_sensitive: &NULL, modern: false, blanking, ..position.clone() };
        let hidden = Hidden { edit: compare(unmarked).edit, was_sensitive, is_sensitive };
        let is_absent = position.before.is_none() && position.after.is_none();
        Some(position.diff(if is_absent { hidden.edit } else { hidden.edit_with_marks() }, node(hidden)))
    }

    /// The diff of an unknown value, if this is one. `compare` gives the diff of the old value.
    ///
    /// Within the old value, the members named in `attributes` are treated as unknown too.
    pub(super) fn unknown<'a>(
        self,
        position: &Position<'a>,
        attributes: Option<&'a Attributes>,
        compare: impl FnOnce(Position<'a>) -> Diff<'a>,
    ) -> Option<Diff<'a>> {
        if !position.is_unknown() {
            return None;
        }
        Some(match position.before {
            None => position.diff(Edit::Create, Node::Unknown { old: None }),
            // An unknown is written as null, so a null that becomes unknown looks unchanged.
            Some(before) if before.is_null() => position.diff(Edit::Keep, Node::Unknown { old: None }),
            Some(_) => {
                let unknown = attributes.map_or(Unknown::NOTHING, Unknown::Members);
                let blanking = position.blanking.forgotten_by(Difference::EMPTY_STRING_BEFORE_UNKNOWN);
                let old = compare(Position { unknown, blanking, ..position.only_before() });
                position.diff(Edit::Update, Node::Unknown { old: Some(Box::new(old)) })
            }
        })
    }
}

impl Hidden {
    /// A change of mark alone is an update.
    pub(super) fn edit_with_marks(self) -> Edit {
        if self.edit == Edit::Keep && self.was_sensitive != self.is_sensitive { Edit::Update } else { self.edit }
    }
}
