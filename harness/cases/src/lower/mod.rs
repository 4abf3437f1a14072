//! Turns a case into the plan that a release makes of it, without running the release.

mod complete;
mod json;
mod marks;
mod obstacles;
mod set_order;

use planproof_plan::{Action, Change, Json, Path, Plan, RelevantAttribute, ResourceChange, Schemas};
use planproof_render::internal::Behaviour;

pub use self::complete::complete;
pub use self::json::plain_json;
use self::json::{sensitive_json, unknown_json};
pub use self::marks::marked_paths;
use self::marks::with_schema_marks;
pub use self::obstacles::Obstacle;
use crate::format::hcl;
use crate::{Case, Drift, Output, Resource, Shape, Subject, Value};

/// The address of the scripted provider.
pub const PROVIDER: &str = "planproof.invalid/test/case";

#[derive(Clone, Debug, Default)]
pub struct Lowered {
    pub plan: Plan<'static>,
    pub schemas: Schemas,
}

/// The plan for `case` alone. The case must be valid.
pub fn lower(case: &Case, behaviour: Behaviour) -> Result<Lowered, Obstacle> {
    obstacles::check(case, behaviour)?;
    let mut lowered = Lowered::default();
    let id = case.id();
    match &case.subject {
        Subject::Output(output) => _ = lowered.plan.output_changes.insert(id, output_change(output)),
        Subject::Resource(resource) => {
            let change = resource_change(&id, resource);
            if let Some(drift) = &resource.drift {
                add_drift(&mut lowered.plan, &change, resource, drift);
            }
            lowered.schemas.insert(change.schema_key(), resource.schema.to_block());
            lowered.plan.resource_changes.push(change);
        }
    }
    Ok(lowered)
}

fn resource_change(id: &str, resource: &Resource) -> ResourceChange<'static> {
    let (before, after) = (complete(&resource.schema, &resource.before), complete(&resource.schema, &resource.after));
    let mut replace_paths: Vec<Path> = resource
        .replace
        .iter()
        .filter(|path| !resource.tainted && changes_at(&before, &after, path))
        .cloned()
        .collect();
    replace_paths.sort();
    replace_paths.dedup();

    let replace = if resource.create_before_destroy { Action::CreateThenDelete } else { Action::DeleteThenCreate };
    let (action, reason) = match (&before, &after) {
        (Value::Null, _) => (Action::Create, None),
        (_, Value::Null) => (Action::Delete, Some("delete_because_no_resource_config")),
        _ if resource.tainted => (replace, Some("replace_because_tainted")),
        _ if !replace_paths.is_empty() => (replace, Some("replace_because_cannot_update")),
        _ if before != after => (Action::Update, None),
        _ => (Action::NoOp, None),
    };
    let key = resource.key.as_deref();
    ResourceChange {
        address: format!("{id}.x{}", key.map(|key| format!("[{}]", hcl::quote(key))).unwrap_or_default()),
        type_name: id.to_owned(),
        name: "x".to_owned(),
        index: key.map(|key| Json::String(key.into()).to_terraform_text()),
        provider_name: PROVIDER.to_owned(),
        action_reason: reason.map(str::to_owned),
        change: Change { action, replace_paths, ..values_change(&resource.schema, &before, &after) },
        ..ResourceChange::default()
    }
}

/// A replace path is kept only if the value there changes, or may.
fn changes_at(before: &Value, after: &Value, path: &Path) -> bool {
    let side = |value: &Value| value.at(path).map(Value::without_any_marks).unwrap_or_default();
    side(before) != side(after)
}

fn values_change(schema: &Shape, before: &Value, after: &Value) -> Change<'static> {
    let has_unknown = after.contains(Value::is_unknown);
    Change {
        before: plain_json(before),
        after: plain_json(after),
        after_unknown: if has_unknown { unknown_json(after) } else { Json::Object(Default::default()) },
        before_sensitive: sensitive_json(schema, &with_schema_marks(schema, before)),
        after_sensitive: sensitive_json(schema, &with_schema_marks(schema, after)),
        ..Change::default()
    }
}

/// Drift is printed only for attributes that something refers to, so an output does, whose value is their count.
fn add_drift(plan: &mut Plan<'static>, entry: &ResourceChange<'static>, resource: &Resource, drift: &Drift) {
    let (stored, found) = (complete(&resource.schema, &drift.stored), complete(&resource.schema, &resource.before));
    if stored != found {
        let action = if found.is_null() { Action::Delete } else { Action::Update };
        let change = Change { action, ..values_change(&resource.schema, &stored, &found) };
        plan.resource_drift.push(ResourceChange { action_reason: None, change, ..entry.clone() });
    }
    let relevant = |path: &Path| RelevantAttribute { resource: entry.address.clone(), attribute: path.clone() };
    plan.relevant_attributes.extend(drift.relevant.iter().map(relevant));
    let count = Output { before: Value::Null, after: Value::Number(drift.relevant.len().to_string()) };
    plan.output_changes.insert(entry.type_name.clone(), output_change(&count));
}

fn output_change(output: &Output) -> Change<'static> {
    let is_sensitive = |value: &Value| !value.is_null() && value.contains(Value::is_sensitive);
    let (before, after) = (output.before.without_any_marks(), output.after.without_any_marks());
    let (was_sensitive, will_be_sensitive) = (is_sensitive(&output.before), is_sensitive(&output.after));
    let action = match (&before, &after) {
        (Value::Null, Value::Null) => Action::NoOp,
        (Value::Null, _) => Action::Create,
        (_, Value::Null) => Action::Delete,
        _ if before != after || was_sensitive != will_be_sensitive => Action::Update,
        _ => Action::NoOp,
    };
    let sensitive = Json::Bool(was_sensitive || will_be_sensitive);
    Change {
        action,
        before: plain_json(&before),
        after: plain_json(&after),
        after_unknown: if after.contains(Value::is_unknown) { unknown_json(&after) } else { Json::Bool(false) },
        before_sensitive: sensitive.clone(),
        after_sensitive: sensitive,
        ..Change::default()
    }
}
