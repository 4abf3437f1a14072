//! Adds write-only attributes to a diff. They have no value to compare, and so borrow their parent's edit.

use planproof_plan::{Attribute, Attributes};
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::Position;
use super::tree::{Edit, Member, Node};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parent {
    Block,
    NestedObject,
}

impl Differ<'_> {
    /// The attributes that are compared by value.
    pub(super) fn stored(self, attributes: &Attributes) -> impl Iterator<Item = (&String, &Attribute)> {
        attributes.iter().filter(move |(_, attribute)| !self.is_write_only(attribute))
    }

    /// Adds the write-only attributes to the sorted `members`, and returns the parent's edit with them.
    pub(super) fn add_write_only<'a>(
        self,
        parent: Parent,
        position: &Position<'a>,
        attributes: &'a Attributes,
        members: &mut Vec<Member<'a>>,
        edit_of_attributes: Edit,
        mut edit: Edit,
    ) -> Edit {
        let write_only = attributes.iter().filter(|(_, attribute)| self.is_write_only(attribute));
        let any_replaces = write_only.clone().any(|(name, _)| self.member(position, name).replace_paths.ends_here());
        for (name, _) in write_only {
            let own = self.member(position, name);
            let diff = if self.context.has(Difference::TOFU_WRITE_ONLY) {
                let so_far = self.edit_so_far(parent, position, edit_of_attributes);
                // One that forces replacement updates its parent, and with it those that OpenTofu happens to visit
                // later (case `write-only/one-of-two-forces-replacement`).
                let is_updated = so_far == Edit::Keep
                    && (own.replace_paths.ends_here() || any_replaces && self.context.random_choice());
                let own_edit = if is_updated { Edit::Update } else { so_far };
                if own_edit == Edit::Keep && parent == Parent::NestedObject {
                    continue;
                }
                edit = edit.including(own_edit);
                own.diff(own_edit, Node::WriteOnly { sensitive: false })
            } else {
                // In a block, Terraform looks at the marks and the path of the block, and not at the attribute's
                // (case `write-only/removed-forces-replacement`).
                let source = if parent == Parent::Block { position } else { &own };
                let sensitive = source.before_sensitive.is_true() || source.after_sensitive.is_true();
                source.diff(if edit == Edit::Update { Edit::Keep } else { edit }, Node::WriteOnly { sensitive })
            };
            members.push((name, diff));
        }
        members.sort_by_key(|(name, _)| *name);
        edit
    }

    /// OpenTofu visits attributes in random order, so it may or may not have met the changed ones yet.
    fn edit_so_far(self, parent: Parent, position: &Position<'_>, edit_of_attributes: Edit) -> Edit {
        let is_stable = parent == Parent::Block && !self.context.has(Difference::WRITE_ONLY_RANDOM_IN_BLOCKS);
        let at_first = position.container_edit();
        if !is_stable && at_first != edit_of_attributes && self.context.random_choice() {
            at_first
        } else {
            edit_of_attributes
        }
    }

    fn is_write_only(self, attribute: &Attribute) -> bool {
        attribute.write_only
            && (self.context.has(Difference::WRITE_ONLY) || self.context.has(Difference::TOFU_WRITE_ONLY))
    }
}
