//! Compares a resource's body, and the blocks nested in it.

use planproof_plan::{Block, BlockType, Nesting};
use planproof_releases::Difference;

use super::differ::Differ;
use super::empty_string::rules_out_legacy_sdk;
use super::position::Position;
use super::tree::{BlockGroup, Diff, Edit, Node, SensitiveEdit};
use super::write_only::Parent;

/// The blocks of one type, and their joint edit.
pub(super) type Blocks<'a> = (Vec<(Option<&'a str>, Diff<'a>)>, Edit);

impl Differ<'_> {
    pub fn block<'a>(self, mut position: Position<'a>, schema: &'a Block) -> Diff<'a> {
        let compare = |position| self.block(position, schema);
        if let Some(diff) = self
            .sensitive(&position, Node::SensitiveBlock, compare)
            .or_else(|| self.unknown(&position, Some(&schema.attributes), compare))
        {
            return diff;
        }
        position.rules_out_legacy_sdk |= rules_out_legacy_sdk(schema);

        let mut attributes: Vec<_> = self
            .stored(&schema.attributes)
            .filter_map(|(name, attribute)| {
                let child = self.empty_as_null_in_block(self.member(&position, name));
                self.attribute(name, child, |child| self.by_schema(child, attribute))
            })
            .collect();
        let edit_of_attributes = position.container_edit().including_members(&attributes);

        let mut edit = edit_of_attributes;
        let mut kept = Vec::new();
        for (name, block_type) in &schema.block_types {
            let child = self.unset_block_unmarked(self.unset_block_as_absent(self.member(&position, name)));
            let (blocks, joint_edit) = match self.unknown_under_parent_schema(&child, schema) {
                Some(blocks) => blocks,
                None => self.blocks(&child, block_type),
            };
            if !self.is_dropped(&child, joint_edit, &blocks) {
                edit = edit.including(joint_edit);
                kept.push((name, block_type.nesting, child, blocks));
            }
        }
        let edit = self.add_write_only(
            Parent::Block,
            &position,
            &schema.attributes,
            &mut attributes,
            edit_of_attributes,
            edit,
        );

        let groups = kept.into_iter().map(|(name, nesting, child, mut blocks)| {
            if let Some(line) = self.unknown_line(&child, nesting, edit) {
                blocks.insert(0, (None, line));
            }
            let blocks = blocks.into_iter().map(|(key, block)| (key, concealed_if_all_are(&child, block))).collect();
            BlockGroup {
                name,
                nesting,
                is_unknown: child.is_unknown(),
                replaces: child.replace_paths.ends_here(),
                blocks,
            }
        });
        position.diff(edit, Node::Block { attributes, groups: groups.collect() })
    }

    fn blocks<'a>(self, position: &Position<'a>, block_type: &'a BlockType) -> Blocks<'a> {
        let compare = |child| self.block(child, &block_type.block);
        let blocks: Vec<_> = match block_type.nesting {
            Nesting::Single | Nesting::Group => {
                let block = compare(position.clone());
                let edit = block.edit;
                return (vec![(None, block)], edit);
            }
            Nesting::List => self.pair_by_position(position).map(|child| (None, compare(child))).collect(),
            Nesting::Set => self.pair_set(position).map(|child| (None, compare(child))).collect(),
            Nesting::Map => {
                let entries = self.entries(position, self.nested_keys(), compare);
                entries.into_iter().map(|(key, block)| (Some(key), block)).collect()
            }
        };
        let edit = position.container_edit().including_all(blocks.iter().map(|(_, block)| block));
        (blocks, edit)
    }

    /// Whether the blocks of one type are left out altogether, and not even counted as hidden.
    fn is_dropped(self, position: &Position<'_>, joint_edit: Edit, blocks: &[(Option<&str>, Diff<'_>)]) -> bool {
        let keeps_mark = position.before_sensitive.is_true() == position.after_sensitive.is_true();
        let is_unchanged =
            joint_edit == Edit::Keep && blocks.iter().all(|(_, block)| block.edit == Edit::Keep && keeps_mark);
        let is_counted = position.is_unknown() && self.context.has(Difference::NULL_TO_UNKNOWN_BLOCK_COUNTED);
        is_unchanged && position.is_null_on_both_sides() && !is_counted
    }
}

/// A mark on a whole collection of blocks conceals each block that exists on the marked side.
fn concealed_if_all_are<'a>(collection: &Position<'a>, block: Diff<'a>) -> Diff<'a> {
    let (was_sensitive, is_sensitive) = (collection.before_sensitive.is_true(), collection.after_sensitive.is_true());
    let is_concealed = match block.edit {
        Edit::Create => is_sensitive,
        Edit::Delete => was_sensitive,
        Edit::Update | Edit::Keep => was_sensitive || is_sensitive,
    };
    if !is_concealed {
        return block;
    }
    let sensitive = SensitiveEdit { edit: block.edit, was_sensitive, is_sensitive };
    Diff { edit: sensitive.edit_with_marks(), node: Node::SensitiveBlock(sensitive), ..block }
}
