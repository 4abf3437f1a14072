//! The entries of `resource_changes`, `resource_drift`, `output_changes` and `relevant_attributes`.

use itertools::Itertools;
use planproof_cases::{Case, PROVIDER, relevant_path};
use planproof_plan::{Action, Change, Json, Path, ResourceChange, Step};
use planproof_releases::Behaviour;
use serde::Serialize;
use serde_json::value::RawValue;

use super::raw::Raw;

/// The fields that name a resource instance, wherever the JSON lists one.
#[derive(Serialize)]
pub(super) struct Instance {
    address: String,
    mode: &'static str,
    #[serde(rename = "type")]
    type_name: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<Box<RawValue>>,
    provider_name: &'static str,
}

#[derive(Serialize)]
pub(super) struct ResourceChangeJson {
    #[serde(flatten)]
    instance: Instance,
    change: ChangeJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    action_reason: Option<String>,
}

#[derive(Serialize)]
pub(super) struct ChangeJson {
    actions: &'static [&'static str],
    before: Raw,
    after: Raw,
    after_unknown: Raw,
    before_sensitive: Raw,
    after_sensitive: Raw,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    replace_paths: Vec<Raw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    importing: Option<Importing>,
}

#[derive(Serialize)]
struct Importing {
    id: Option<String>,
}

#[derive(Serialize)]
pub(super) struct RelevantJson {
    resource: String,
    attribute: Raw,
}

impl Instance {
    pub fn of(entry: &ResourceChange<'_>) -> Instance {
        Instance {
            address: entry.address.clone(),
            mode: "managed",
            type_name: entry.type_name.clone(),
            name: entry.name.clone(),
            index: entry.index.clone().map(|key| RawValue::from_string(key).expect("an instance key is JSON text")),
            provider_name: PROVIDER,
        }
    }
}

impl ResourceChangeJson {
    pub fn of(entry: &ResourceChange<'_>) -> ResourceChangeJson {
        ResourceChangeJson {
            instance: Instance::of(entry),
            change: ChangeJson::of(&entry.change),
            action_reason: entry.action_reason.clone(),
        }
    }
}

impl ChangeJson {
    pub fn of(change: &Change<'_>) -> ChangeJson {
        let path = |path: &Path| Raw::from(&Json::Array(path.iter().map(Step::to_json).collect()));
        ChangeJson {
            actions: action_words(change.action),
            before: Raw::from(&change.before),
            after: Raw::from(&change.after),
            after_unknown: Raw::from(&change.after_unknown),
            before_sensitive: Raw::from(&change.before_sensitive),
            after_sensitive: Raw::from(&change.after_sensitive),
            replace_paths: change.replace_paths.iter().map(path).collect(),
            importing: change.importing.as_ref().map(|importing| Importing { id: importing.id.clone() }),
        }
    }
}

impl RelevantJson {
    pub fn all_in(case: &Case, behaviour: Behaviour) -> Vec<RelevantJson> {
        let Some(resource) = case.resource() else { return Vec::new() };
        let references = resource.drift.iter().flat_map(|drift| &drift.relevant);
        let paths = references.map(|path| Json::Array(relevant_path(&resource.schema, path, behaviour))).unique();
        paths.map(|path| RelevantJson { resource: resource.address(&case.id()), attribute: Raw::from(&path) }).collect()
    }
}

fn action_words(action: Action) -> &'static [&'static str] {
    match action {
        Action::NoOp => &["no-op"],
        Action::Create => &["create"],
        Action::Update => &["update"],
        Action::Delete => &["delete"],
        Action::DeleteThenCreate => &["delete", "create"],
        Action::CreateThenDelete => &["create", "delete"],
        Action::Read => &["read"],
        Action::Forget => &["forget"],
        Action::CreateThenForget => &["create", "forget"],
        Action::ForgetThenCreate => &["forget", "create"],
        Action::Open => &["open"],
    }
}
