//! A small provider for what the built-in one lacks: typed attributes, drift, imports and actions.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use rmpv::Value as Packed;
use serde_json::{Map, Value as Json, json};

use super::protocol::*;
use super::{Answers, Call, Reply, schema, unary};

/// By ID, the attributes that a refresh or an import finds; null for an object that has gone.
pub const REMOTE_FILE: &str = "remote.json";

const RESOURCE: &str = "demo_server";
const RESOURCE_SCHEMA: &str = r#"{
    "attributes": {
        "id": {"type": "string"},
        "image": {"type": "string"},
        "labels": {"type": ["map", "string"]},
        "password": {"type": "string", "sensitive": true},
        "size": {"type": "number"}
    },
    "block_types": {"disk": {"nesting_mode": "list", "block": {"attributes": {"size": {"type": "number"}}}}}
}"#;
const FORCES_REPLACEMENT: &str = "image";
const ACTION: &str = "demo_notify";
const ACTION_SCHEMA: &str = r#"{"attributes": {"labels": {"type": ["map", "string"]}, "message": {"type": "string"}}}"#;

pub struct Demo {
    remote: HashMap<String, Option<Map<String, Json>>>,
    schemas: SchemasReply,
}

impl Answers for Demo {
    const SOURCE: &str = planproof_corpus::DEMO_PROVIDER;

    fn answer(self: Arc<Self>, method: &str, call: Call) -> Option<Reply> {
        Some(match method {
            "GetProviderSchema" => unary(call, move |_: Empty| Ok(self.schemas.clone())),
            "GetResourceIdentitySchemas" => unary(call, |_: Empty| Ok(identities())),
            "UpgradeResourceState" => unary(call, |asked: UpgradeRequest| {
                Ok(WrappedValue { value: asked.stored.map(|stored| in_json(stored.json)) })
            }),
            "ReadResource" => unary(call, move |asked: ReadRequest| Ok(self.read(asked))),
            "ImportResourceState" => unary(call, |asked| Ok(import(asked))),
            "PlanResourceChange" => unary(call, |asked| Ok(plan(&asked))),
            "ValidateActionConfig" | "PlanAction" => unary(call, |_: Empty| Ok(Empty {})),
            _ => return None,
        })
    }
}

impl Demo {
    pub fn new(remote_file: Option<&str>) -> Result<Demo> {
        let remote = serde_json::from_str(remote_file.unwrap_or("{}"))
            .with_context(|| format!("{REMOTE_FILE} must map each ID to an object or to null"))?;
        let schema = |text| anyhow::Ok(schema(&serde_json::from_str(text)?));
        let schemas = SchemasReply {
            provider: Some(schema("{}")?),
            resources: HashMap::from([(RESOURCE.to_owned(), schema(RESOURCE_SCHEMA)?)]),
            actions: HashMap::from([(ACTION.to_owned(), ActionSchema { schema: Some(schema(ACTION_SCHEMA)?) })]),
            capabilities: None,
        };
        Ok(Demo { remote, schemas })
    }

    fn read(&self, asked: ReadRequest) -> ReadReply {
        let id = id_of(&asked.current).unwrap_or_default();
        let found = self.remote.get(&id).cloned().map(|mut attributes| {
            attributes.iter_mut().for_each(|attributes| _ = attributes.insert("id".to_owned(), json!(id)));
            in_json(json!(attributes).to_string())
        });
        ReadReply { state: found.or(asked.current), identity: asked.identity }
    }
}

fn identities() -> IdentitiesReply {
    let id =
        IdentityAttribute { name: "id".to_owned(), type_json: r#""string""#.to_owned(), required_for_import: true };
    IdentitiesReply { identities: HashMap::from([(RESOURCE.to_owned(), IdentitySchema { attributes: vec![id] })]) }
}

/// The read that follows fills in the rest.
fn import(asked: ImportRequest) -> ImportReply {
    let id = asked.identity.as_ref().and_then(|identity| id_of(&identity.value)).unwrap_or(asked.id);
    let state = Some(in_json(json!({ "id": id }).to_string()));
    ImportReply { imported: vec![Imported { type_name: asked.type_name, state, identity: asked.identity }] }
}

/// What the configuration proposes, with the ID that the object has, or an unknown one.
fn plan(asked: &PlanRequest) -> PlanReply {
    let mut planned = unpacked(&asked.proposed);
    if let Packed::Map(attributes) = &mut planned {
        attributes.retain(|(name, _)| name.as_str() != Some("id"));
        attributes.push(("id".into(), id_of(&asked.prior).map_or(Packed::Ext(0, vec![0]), Packed::from)));
    }
    let mut msgpack = Vec::new();
    rmpv::encode::write_value(&mut msgpack, &planned).expect("a vector takes every write");
    let step = PathStep { selector: Some(Selector::Attribute(FORCES_REPLACEMENT.to_owned())) };
    let requires_replace = vec![AttributePath { steps: vec![step] }];
    PlanReply { planned: Some(DynamicValue::packed(msgpack)), requires_replace, legacy_type_system: true }
}

fn in_json(json: String) -> DynamicValue {
    DynamicValue { json, msgpack: Vec::new() }
}

fn unpacked(value: &Option<DynamicValue>) -> Packed {
    value.as_ref().and_then(|value| rmpv::decode::read_value(&mut &*value.msgpack).ok()).unwrap_or(Packed::Nil)
}

fn id_of(object: &Option<DynamicValue>) -> Option<String> {
    unpacked(object)["id"].as_str().map(str::to_owned)
}
