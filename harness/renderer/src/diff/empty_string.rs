//! Legacy providers cannot tell `""` from null, so releases print one as the other where they suspect one.

use planproof_plan::{Block, Json, Nesting, Shape, Type};

use super::{Differ, NULL, Position};
use planproof_releases::Difference;

impl Differ<'_> {
    /// The rule for any typed value. A blanked attribute becomes absent, and an element stays present.
    pub(super) fn blank_in_legacy_context<'a>(self, position: Position<'a>) -> Position<'a> {
        let is_kept = position.modern || position.blanking.is_mended(position.is_attribute, self.context);
        if is_kept || !self.context.has(Difference::EMPTY_STRING_BY_SCHEMA) {
            return position;
        }
        if position.is_attribute { blanked(position).null_as_absent() } else { blanked(position) }
    }

    /// The older rule: in every block's own attributes, and nowhere else.
    pub(super) fn blank_in_any_block<'a>(self, position: Position<'a>) -> Position<'a> {
        if self.context.has(Difference::EMPTY_STRING_BY_SCHEMA) { position } else { blanked(position) }
    }
}

/// Whether the block's own schema uses something that the legacy SDK cannot declare.
pub(super) fn is_modern(block: &Block) -> bool {
    block.block_types.values().any(|block_type| matches!(block_type.nesting, Nesting::Map | Nesting::Group))
        || block.attributes.values().any(|attribute| match &attribute.shape {
            Shape::Nested(_) | Shape::Typed(Type::Object(_) | Type::Tuple(_)) => true,
            Shape::Typed(value_type) => {
                let innermost = value_type.element().and_then(Type::element);
                value_type.contains_dynamic() || innermost.is_some_and(|element| !element.is_primitive())
            }
        })
}

fn blanked<'a>(position: Position<'a>) -> Position<'a> {
    let blank = |value: &'a Json<'a>| if value.as_str() == Some("") { &NULL } else { value };
    Position { before: position.before.map(blank), after: position.after.map(blank), ..position }
}
