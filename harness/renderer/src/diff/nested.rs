//! Compares an attribute under its schema, which may declare further attributes nested in it.

use planproof_plan::{Attribute, Attributes, Json, Nesting, Shape};
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::Position;
use super::tree::{Diff, Node, Origin};
use super::typed::{edit_if, list};
use super::write_only::Parent;

impl Differ<'_> {
    pub(super) fn by_schema<'a>(self, position: Position<'a>, attribute: &'a Attribute) -> Diff<'a> {
        let diff = match &attribute.shape {
            Shape::Typed(value_type) => self.typed(position, value_type),
            Shape::Nested(nested) => self.nested(position, nested.nesting, &nested.attributes),
        };
        self.still_sensitive(diff, attribute)
    }

    fn nested<'a>(self, position: Position<'a>, nesting: Nesting, attributes: &'a Attributes) -> Diff<'a> {
        let compare = |position| self.nested(position, nesting, attributes);
        if let Some(diff) = self
            .sensitive(&position, Node::Sensitive, compare)
            .or_else(|| self.null_to_unknown(&position, Difference::NULL_TO_UNKNOWN_HIDDEN))
            .or_else(|| self.unknown(&position, Some(attributes), compare))
            .or_else(|| self.null_element(&position, compare))
        {
            return diff;
        }
        let element = |child| self.nested(child, Nesting::Single, attributes);
        let origin = Origin::NestedAttribute;
        match nesting {
            Nesting::Single | Nesting::Group => self.nested_object(&position, attributes),
            Nesting::List => list(&position, self.pair_by_position(&position).map(element).collect(), origin),
            Nesting::Set => self.set(&position, origin, element),
            Nesting::Map => {
                let entries = self.entries(&position, self.nested_keys(), element);
                let edit = edit_if(&position, |side| matches!(side, Json::Object(_))).including_members(&entries);
                position.diff(edit, Node::Map { entries, origin })
            }
        }
    }

    fn nested_object<'a>(self, position: &Position<'a>, attributes: &'a Attributes) -> Diff<'a> {
        let mut members: Vec<_> = self
            .stored(attributes)
            .filter_map(|(name, attribute)| {
                self.attribute(name, self.member(position, name), |child| self.by_schema(child, attribute))
            })
            .collect();
        let edit = position.container_edit().including_members(&members);
        let edit = self.add_write_only(Parent::NestedObject, position, attributes, &mut members, edit, edit);
        position.diff(edit, Node::Object { members, origin: Origin::NestedAttribute })
    }
}
