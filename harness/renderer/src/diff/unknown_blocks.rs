//! A whole block type that is unknown. Releases with neither row here treat it as absent.

use planproof_plan::{Block, Nesting};

use super::block::Blocks;
use super::{Diff, Differ, Edit, Node, Position};
use planproof_releases::Difference;

impl Differ<'_> {
    /// The `NAME (known after apply)` line that goes before the old blocks.
    pub(super) fn unknown_line<'a>(self, blocks: &Position<'a>, nesting: Nesting, parent: Edit) -> Option<Diff<'a>> {
        let is_collection = matches!(nesting, Nesting::List | Nesting::Set | Nesting::Map);
        let line = Diff { edit: parent, replaces: false, node: Node::Unknown { old: None } };
        (is_collection && blocks.is_unknown() && self.context.has(Difference::UNKNOWN_BLOCKS)).then_some(line)
    }

    /// The first attempt at unknown blocks: one block, read under the wrong schema, that leaves its parent unchanged.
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
