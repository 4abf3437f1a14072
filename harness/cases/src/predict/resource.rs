//! Predicts a resource's entry in the plan: its action, its values and its replace paths.

use itertools::Itertools;
use planproof_plan::{Action, Change, Importing, Json, Path, ResourceChange};
use planproof_releases::{Behaviour, Difference};

use super::complete::complete;
use super::json::{plain_json, sensitive_json, unknown_json};
use super::marks::{as_stored, with_marks_of, with_marks_spread, with_schema_marks};
use super::plan_file::read_back;
use crate::{Resource, Shape, Value};

/// The address of the scripted provider.
pub const PROVIDER: &str = "planproof.invalid/test/case";

/// A resource's values, complete and with the marks that the release keeps beside them.
pub(super) struct Sides<'r> {
    pub schema: &'r Shape,
    pub behaviour: Behaviour,
    pub stored: Value,
    pub before: Value,
    pub after: Value,
}

impl<'r> Sides<'r> {
    pub fn of(resource: &'r Resource, behaviour: Behaviour) -> Self {
        let schema = &resource.schema;
        let [stored, before, after] =
            [resource.stored(), &resource.before, &resource.after].map(|side| as_stored(schema, side, behaviour));
        let is_refreshed = resource.drift.is_some() && !before.is_null();
        let before = if is_refreshed { with_marks_of(&stored, &before) } else { before };
        let takes_marks = resource.import.is_some() && behaviour.has(Difference::IMPORT_TAKES_MARKS);
        let before = if takes_marks { with_marks_of(&complete(schema, &resource.after), &before) } else { before };
        Sides { schema, behaviour, stored, before, after }
    }

    pub fn change(&self, before: &Value, after: &Value) -> Change<'static> {
        let [before, after] = &[before, after].map(|side| read_back(self.schema, side, self.behaviour));
        let marks_whole_sets = !self.behaviour.has(Difference::SCHEMA_MARKS_INSIDE_SETS);
        let has_unknown = after.contains(Value::is_unknown);
        let marks = |value| sensitive_json(self.schema, &with_schema_marks(self.schema, value, marks_whole_sets));
        Change {
            before: plain_json(before),
            after: plain_json(after),
            after_unknown: if has_unknown { unknown_json(after) } else { Json::Object(Default::default()) },
            before_sensitive: marks(before),
            after_sensitive: marks(after),
            ..Change::default()
        }
    }

    /// Whether the values or their marks differ, marks under other marks included.
    fn differ(&self, resource: &Resource) -> bool {
        if resource.import.is_some() && self.behaviour.has(Difference::IMPORTED_OBJECT_UPDATED) {
            return with_marks_of(&with_marks_spread(self.schema, &self.stored), &self.before) != self.after;
        }
        if !self.behaviour.has(Difference::MARKED_OBJECT_UPDATED) {
            return self.before != self.after;
        }
        let planned = with_marks_spread(self.schema, &complete(self.schema, &resource.after));
        if resource.drift.is_none() {
            return planned != self.before;
        }
        let refreshed = with_marks_of(&self.stored, &self.before.without_any_marks());
        planned != with_marks_spread(self.schema, &refreshed)
    }

    /// The paths that force replacement in the plan, in order.
    fn replace_paths(&self, resource: &Resource) -> Vec<Path> {
        let is_kept = |path: &&Path| !resource.tainted && (resource.replace_unchanged || self.may_change_at(path));
        resource.replace.iter().filter(is_kept).sorted().dedup().cloned().collect()
    }

    /// The value in the plan file. A replacement is planned a second time, and gets only the configuration's marks.
    pub fn planned(&self, resource: &Resource) -> Value {
        if self.replace_paths(resource).is_empty() {
            self.after.clone()
        } else {
            complete(self.schema, &resource.after)
        }
    }

    /// A replace path is kept only if the value there changes, or may.
    fn may_change_at(&self, path: &Path) -> bool {
        let side = |value: &Value| value.at(path).map(Value::without_any_marks);
        let is_write_only = self.schema.field_at(path).is_some_and(|field| field.write_only);
        side(&self.before) != side(&self.after) || is_write_only && knows_write_only(self.behaviour)
    }
}

pub fn knows_write_only(behaviour: Behaviour) -> bool {
    behaviour.has(Difference::WRITE_ONLY) || behaviour.has(Difference::TOFU_WRITE_ONLY)
}

pub(super) fn resource_change(id: &str, resource: &Resource, sides: &Sides<'_>) -> ResourceChange<'static> {
    let replace_paths = sides.replace_paths(resource);
    let replace = if resource.create_before_destroy { Action::CreateThenDelete } else { Action::DeleteThenCreate };
    let (action, reason) = match (&sides.before, &sides.after) {
        (Value::Null, _) => (Action::Create, None),
        (_, Value::Null) => (Action::Delete, Some("delete_because_no_resource_config")),
        _ if resource.tainted => (replace, Some("replace_because_tainted")),
        _ if !replace_paths.is_empty() => (replace, Some("replace_because_cannot_update")),
        _ if sides.differ(resource) => (Action::Update, None),
        _ => (Action::NoOp, None),
    };
    let values = sides.change(&sides.before, &sides.planned(resource));
    let importing = resource.import.clone().map(|id| Importing { id: Some(id), ..Importing::default() });
    let key = resource.key.as_deref();
    ResourceChange {
        address: resource.address(id),
        type_name: id.to_owned(),
        name: "x".to_owned(),
        index: key.map(|key| Json::String(key.into()).to_terraform_text()),
        provider_name: PROVIDER.to_owned(),
        action_reason: reason.map(str::to_owned),
        change: Change { action, replace_paths, importing, ..values },
        ..ResourceChange::default()
    }
}
