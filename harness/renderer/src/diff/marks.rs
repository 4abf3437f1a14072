//! Compares sensitive and unknown values. Their marks are looked at before a value's type is.

use planproof_plan::Attributes;
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::{Position, Unknown};
use super::tree::{Diff, Edit, NULL, Node, SensitiveEdit};

impl Differ<'_> {
    /// The diff of a sensitive value, if this is one. `compare` gives the diff that the mark hides.
    pub(super) fn sensitive<'a>(
        self,
        position: &Position<'a>,
        node: fn(SensitiveEdit) -> Node<'a>,
        compare: impl FnOnce(Position<'a>) -> Diff<'a>,
    ) -> Option<Diff<'a>> {
        let (was_sensitive, is_sensitive) = (position.before_sensitive.is_true(), position.after_sensitive.is_true());
        if !was_sensitive && !is_sensitive {
            return None;
        }
        let legacy_sdk = position.legacy_sdk.forgotten_by(Difference::EMPTY_SECRET_AS_NULL);
        let unmarked = Position {
            before_sensitive: &NULL,
            after_sensitive: &NULL,
            rules_out_legacy_sdk: false,
            legacy_sdk,
            ..position.clone()
        };
        let sensitive = SensitiveEdit { edit: compare(unmarked).edit, was_sensitive, is_sensitive };
        let is_absent = position.before.is_none() && position.after.is_none();
        Some(position.diff(if is_absent { sensitive.edit } else { sensitive.edit_with_marks() }, node(sensitive)))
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
            // An unknown is written as null, so a null that becomes unknown looks unchanged
            // (case `faults/null-to-unknown-hidden`).
            Some(before) if before.is_null() => position.diff(Edit::Keep, Node::Unknown { old: None }),
            Some(_) => {
                let unknown = attributes.map_or(Unknown::NOTHING, Unknown::Members);
                let legacy_sdk = position.legacy_sdk.forgotten_by(Difference::EMPTY_STRING_BEFORE_UNKNOWN);
                let old = compare(Position { unknown, legacy_sdk, ..position.only_before() });
                position.diff(Edit::Update, Node::Unknown { old: Some(Box::new(old)) })
            }
        })
    }
}

impl SensitiveEdit {
    /// A change of mark alone is an update.
    pub(super) fn edit_with_marks(self) -> Edit {
        if self.edit == Edit::Keep && self.was_sensitive != self.is_sensitive { Edit::Update } else { self.edit }
    }
}
