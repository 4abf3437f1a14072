//! Compares values with a declared type.

use planproof_plan::{Json, Type};
use planproof_releases::Difference;

use super::differ::Differ;
use super::position::{KeysFrom, Position};
use super::tree::{Diff, Edit, Member, Node, Origin, Primitive};

impl Differ<'_> {
    pub fn typed<'a>(self, position: Position<'a>, value_type: &'a Type) -> Diff<'a> {
        let position = self.empty_as_null_by_schema(position);
        let compare = |position| self.typed(position, value_type);
        if let Some(diff) = self
            .sensitive(&position, Node::Sensitive, compare)
            .or_else(|| self.null_to_unknown(&position, Difference::NULL_TO_UNKNOWN_HIDDEN))
            .or_else(|| self.unknown(&position, None, compare))
        {
            return diff;
        }
        let is_container = !value_type.is_primitive() && *value_type != Type::Dynamic;
        if is_container && let Some(diff) = self.null_element(&position, compare) {
            return diff;
        }
        match value_type {
            Type::String => self.primitive(&position, Primitive::String),
            Type::Number => self.primitive(&position, Primitive::Number),
            Type::Bool => self.primitive(&position, Primitive::Bool),
            Type::Dynamic => self.dynamic_root(position),
            Type::List(element) => self.list(&position, element),
            Type::Set(element) => self.set(&position, Origin::Value, |child| self.typed(child, element)),
            Type::Map(element) => self.map(&position, element),
            Type::Tuple(elements) => self.tuple(&position, elements),
            Type::Object(members) => {
                let members = members.iter().filter_map(|(name, member_type)| {
                    self.attribute(name, self.member(&position, name), |child| self.typed(child, member_type))
                });
                object(&position, members.collect(), Origin::Value)
            }
        }
    }

    /// A member of a block or a typed object, unless it is null throughout.
    pub(super) fn attribute<'a>(
        self,
        name: &'a str,
        position: Position<'a>,
        compare: impl FnOnce(Position<'a>) -> Diff<'a>,
    ) -> Option<Member<'a>> {
        let is_null = position.is_null_on_both_sides();
        let diff = compare(position.null_as_absent());
        (!is_null || diff.edit != Edit::Keep).then_some((name, diff))
    }

    #[inline]
    pub fn primitive<'a>(self, position: &Position<'a>, declared: Primitive) -> Diff<'a> {
        let edit = match (position.before, position.after) {
            (Some(before), Some(after)) if self.differ(before, after) => Edit::Update,
            (before, after) => Edit::between(before.is_some(), after.is_some()),
        };
        position.diff(edit, Node::Primitive { before: position.old(), after: position.planned(), declared })
    }

    pub(super) fn set<'a>(
        self,
        position: &Position<'a>,
        origin: Origin,
        compare: impl Fn(Position<'a>) -> Diff<'a>,
    ) -> Diff<'a> {
        let elements: Vec<_> = self.pair_set(position).map(compare).collect();
        position.diff(position.container_edit().including_all(&elements), Node::Set { elements, origin })
    }

    fn list<'a>(self, position: &Position<'a>, element_type: &'a Type) -> Diff<'a> {
        let pairs = self.pair_list(position, |_| matches!(element_type, Type::Object(_)));
        let elements: Vec<_> = pairs.map(|child| self.typed(child.wholly_relevant(), element_type)).collect();
        let edit = edit_if(position, |side| matches!(side, Json::Array(_))).including_all(&elements);
        position.diff(edit, Node::List { elements, origin: Origin::Value })
    }

    fn tuple<'a>(self, position: &Position<'a>, element_types: &'a [Type]) -> Diff<'a> {
        let element = |(index, element_type)| {
            self.typed(self.element(position, Some(index), Some(index)).unchanged_unless_relevant(), element_type)
        };
        list(position, element_types.iter().enumerate().map(element).collect(), Origin::Value)
    }

    fn map<'a>(self, position: &Position<'a>, element_type: &'a Type) -> Diff<'a> {
        let keys =
            if self.context.has(Difference::UNKNOWN_MAP_KEYS) { KeysFrom::AnyMarksToo } else { KeysFrom::ValuesOnly };
        let entries = self.entries(position, keys, |child| self.typed(child, element_type));
        let edit = edit_if(position, |side| matches!(side, Json::Object(_))).including_members(&entries);
        position.diff(edit, Node::Map { entries, origin: Origin::Value })
    }
}

pub(super) fn list<'a>(position: &Position<'a>, elements: Vec<Diff<'a>>, origin: Origin) -> Diff<'a> {
    position.diff(position.container_edit().including_all(&elements), Node::List { elements, origin })
}

pub(super) fn object<'a>(position: &Position<'a>, members: Vec<Member<'a>>, origin: Origin) -> Diff<'a> {
    position.diff(position.container_edit().including_members(&members), Node::Object { members, origin })
}

/// A container's first edit, where a side of the wrong shape counts as absent.
pub(super) fn edit_if(position: &Position<'_>, has_shape: impl Fn(&Json<'_>) -> bool) -> Edit {
    Edit::between(has_shape(position.old()), has_shape(position.planned()))
}
