//! Compares a whole block type that is unknown. Releases before 1.9 treat it as absent.

use planproof_plan::{Block, Nesting};
use planproof_releases::Difference;

use super::block::Blocks;
use super::differ::Differ;
use super::position::Position;
use super::tree::{Diff, Edit, Node};

impl Differ<'_> {
    /// The `NAME (known after apply)` line that goes before the old blocks.
    pub(super) fn unknown_line<'a>(self, blocks: &Position<'a>, nesting: Nesting, parent: Edit) -> Option<Diff<'a>> {
        let is_collection = matches!(nesting, Nesting::List | Nesting::Set | Nesting::Map);
        let line = Diff { edit: parent, replaces: false, node: Node::Unknown { old: None } };
        (is_collection && blocks.is_unknown() && self.context.has(Difference::UNKNOWN_BLOCKS)).then_some(line)
    }

    /// Terraform 1.9.0 to 1.9.5 and OpenTofu since 1.9 show unknown blocks as one block, which they read under the
    /// schema of its parent, and which leaves that parent unchanged.
    pub(super) fn unknown_under_parent_schema<'a>(
        self,
        blocks: &Position<'a>,
        parent: &'a Block,
    ) -> Option<Blocks<'a>> {
        if self.context.has(Difference::UNKNOWN_BLOCKS) || !self.context.has(Difference::UNKNOWN_BLOCKS_PARENT_SCHEMA) {
            return None;
        }
        let block = self.unknown(blocks, Some(&parent.attributes), |old| self.block(old, parent))?;
        Some((vec![(None, block)], Edit::Keep))
    }
}
