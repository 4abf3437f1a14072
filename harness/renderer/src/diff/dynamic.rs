//! Compares values without a declared type by their JSON shape: outputs, dynamic attributes and the JSON in strings.

use std::mem::discriminant;

use planproof_plan::Json;
use planproof_releases::Difference;

use super::differ::Differ;
use super::paths::Paths;
use super::position::{KeysFrom, Position, Unknown};
use super::tree::{Diff, Edit, NULL, Node, Origin, Primitive};
use super::typed::{list, object};

impl Differ<'_> {
    /// A mark on a whole output is handled as on a typed value, the empty-string rule included.
    pub fn output<'a>(self, position: Position<'a>) -> Diff<'a> {
        let compare = |position| self.typed(position, &planproof_plan::Type::Dynamic);
        self.sensitive(&position, Node::Sensitive, compare)
            .or_else(|| self.unknown(&position, None, compare))
            .unwrap_or_else(|| self.dynamic_root(position))
    }

    /// The top of a dynamic value. Replace paths are followed into it, which can crash, but mark nothing there
    /// (cases `replacement/index-into-dynamic-object` and `faults/marker-lost-in-dynamic`).
    pub(super) fn dynamic_root<'a>(self, position: Position<'a>) -> Diff<'a> {
        self.dynamic(self.without_what_is_ignored(Position { is_dynamic: true, ..position }))
    }

    pub fn dynamic<'a>(self, position: Position<'a>) -> Diff<'a> {
        if let Some(diff) = self.sensitive(&position, Node::Sensitive, |position| self.dynamic(position)) {
            return diff;
        }
        if let Some(diff) = self.null_to_unknown(&position, Difference::NULL_TO_UNKNOWN_AS_ADDED) {
            return diff;
        }
        if position.is_unknown() {
            let old = (!position.old().is_null()).then(|| Box::new(self.dynamic(position.only_before())));
            return position.diff(if old.is_some() { Edit::Update } else { Edit::Create }, Node::Unknown { old });
        }
        match (position.before, position.after) {
            (Some(before), Some(after)) if discriminant(before) != discriminant(after) => {
                let old = Box::new(self.by_shape(&position.only_before(), before));
                let new = Box::new(self.by_shape(&position.only_after(), after));
                position.diff(Edit::Update, Node::TypeChange { old, new })
            }
            (before, after) => self.by_shape(&position, before.or(after).unwrap_or(&NULL)),
        }
    }

    #[inline]
    fn by_shape<'a>(self, position: &Position<'a>, shape: &Json<'_>) -> Diff<'a> {
        let declared = match shape {
            Json::Null => Primitive::Untyped,
            Json::Bool(_) => Primitive::Bool,
            Json::Number(_) => Primitive::Number,
            Json::String(_) => Primitive::String,
            Json::Array(_) => return self.dynamic_list(position),
            Json::Object(_) => return self.dynamic_object(position),
        };
        self.primitive(position, declared)
    }

    fn dynamic_list<'a>(self, position: &Position<'a>) -> Diff<'a> {
        // Terraform 1.4.0 to 1.4.5 do not read the step that would choose an element, so it cannot crash them
        // (case `drift/word-into-list`).
        let filters_drift = self.context.has(Difference::DYNAMIC_ARRAY_DRIFT_FILTER);
        let array = if filters_drift { position } else { &position.clone().wholly_relevant() };
        let pairs = self.pair_list(array, |element| matches!(element, Json::Object(_)));
        list(position, pairs.map(|pair| self.dynamic(pair)).collect(), Origin::Value)
    }

    fn dynamic_object<'a>(self, position: &Position<'a>) -> Diff<'a> {
        let members = self.entries(position, KeysFrom::AnyMarksToo, |member| self.dynamic(member));
        object(position, members, Origin::Value)
    }

    /// Terraform 1.4.0 to 1.4.5 take neither marks nor replace paths into a dynamic value.
    fn without_what_is_ignored<'a>(self, mut position: Position<'a>) -> Position<'a> {
        if !self.context.has(Difference::DYNAMIC_INNER_UNKNOWN) {
            position.unknown = Unknown::NOTHING;
        }
        if !self.context.has(Difference::DYNAMIC_INNER_SENSITIVE) {
            (position.before_sensitive, position.after_sensitive) = (&NULL, &NULL);
        }
        if !self.context.has(Difference::REPLACE_PATHS_INTO_DYNAMIC) {
            position.replace_paths = Paths::default();
        }
        position
    }
}
