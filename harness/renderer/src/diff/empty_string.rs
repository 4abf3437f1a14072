//! Legacy providers cannot tell `""` from null, so releases print one as the other where they suspect one.

use planproof_plan::{Block, Json, Nesting, Shape, Type};
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::Position;
use super::tree::NULL;

impl Differ<'_> {
    /// The rule since Terraform 1.8, for any typed value.
    ///
    /// An empty attribute becomes absent, and an empty element becomes null.
    pub(super) fn empty_as_null_by_schema<'a>(self, position: Position<'a>) -> Position<'a> {
        let is_kept = position.rules_out_legacy_sdk
            || position.legacy_sdk.keeps_empty_string(position.is_attribute, self.context);
        if is_kept || !self.context.has(Difference::EMPTY_STRING_BY_SCHEMA) {
            return position;
        }
        if position.is_attribute { empty_as_null(position).null_as_absent() } else { empty_as_null(position) }
    }

    /// The rule of OpenTofu and of Terraform before 1.8, which applies to every block's own attributes and nowhere else.
    pub(super) fn empty_as_null_in_block<'a>(self, position: Position<'a>) -> Position<'a> {
        if self.context.has(Difference::EMPTY_STRING_BY_SCHEMA) { position } else { empty_as_null(position) }
    }
}

/// Whether the block's own schema uses something that the legacy SDK cannot declare.
pub(super) fn rules_out_legacy_sdk(block: &Block) -> bool {
    block.block_types.values().any(|block_type| matches!(block_type.nesting, Nesting::Map | Nesting::Group))
        || block.attributes.values().any(|attribute| match &attribute.shape {
            Shape::Nested(_) | Shape::Typed(Type::Object(_) | Type::Tuple(_)) => true,
            Shape::Typed(value_type) => {
                let innermost = value_type.element().and_then(Type::element);
                value_type.contains_dynamic() || innermost.is_some_and(|element| !element.is_primitive())
            }
        })
}

fn empty_as_null<'a>(position: Position<'a>) -> Position<'a> {
    let read = |value: &'a Json<'a>| if value.as_str() == Some("") { &NULL } else { value };
    Position { before: position.before.map(read), after: position.after.map(read), ..position }
}
