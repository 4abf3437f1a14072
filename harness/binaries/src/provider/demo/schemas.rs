//! The types that the demo provider has. `docs/scenarios.md` describes them.

use std::collections::HashMap;
use std::sync::LazyLock;

use planproof_plan as plan;
use serde_json::{Value, json};

use crate::provider::protocol::*;
use crate::provider::schema;

/// It has the leniency of the old plugin SDK, so a binary does not check its answers.
pub const SERVER: &str = "demo_server";
pub const CLUSTER: &str = "demo_cluster";
const OBJECT: &str = "demo_object";

pub const FORCE_REPLACEMENT: [&str; 4] = ["image", "name", "pin", "zone"];
/// At the top of a resource, and in a `disk`.
pub const COMPUTED: [&str; 3] = ["id", "token", "serial"];
pub const DEPRECATED: &str = "old_size";
pub const WRITE_ONLY: &str = "password_wo";

pub static RESOURCES: LazyLock<HashMap<&str, plan::Block>> = LazyLock::new(|| {
    let (string, number) = (json!({"type": "string"}), json!({"type": "number"}));
    let (secret, labels) = (json!({"type": "string", "sensitive": true}), json!({"type": ["map", "string"]}));
    let nested =
        |mode: &str, attributes: Value| json!({"nested_type": {"nesting_mode": mode, "attributes": attributes}});
    let blocks = |mode: &str, attributes: Value| json!({"nesting_mode": mode, "block": {"attributes": attributes}});
    let server = json!({
        "attributes": {"id": string, "image": string, "labels": labels, "password": secret, "size": number},
        "block_types": {"disk": blocks("list", json!({"size": number}))},
    });
    let object =
        json!({"attributes": {"id": string, "name": string, "password": secret, "size": number, "zone": string}});
    let cluster = json!({
        "attributes": {
            "id": string, "name": string, "labels": labels, "pin": secret, "token": secret, DEPRECATED: number,
            WRITE_ONLY: {"type": "string", "write_only": true},
            "settings": nested("single", json!({"id": string, "mode": string, "secret": secret})),
            "ports": nested("set", json!({"number": number})),
        },
        "block_types": {
            "disk": blocks("list", json!({"size": number, "serial": string})),
            "rule": blocks("set", json!({"cidr": string, "secret": secret})),
        },
    });
    [(SERVER, server), (OBJECT, object), (CLUSTER, cluster)].map(|(name, json)| (name, block(json))).into()
});

pub fn all(version: u8) -> SchemasReply {
    let string = json!({"type": "string"});
    let resource = |(name, block): (&&str, &plan::Block)| {
        let flagged = if *name == SERVER { schema(block) } else { with_flags(block, &|name| COMPUTED.contains(&name)) };
        ((*name).to_owned(), Schema { version: version.into(), ..flagged })
    };
    let found_by_name = |block: &plan::Block| with_flags(block, &|name| name != "name");
    let session = block(json!({"attributes": {"name": string, "token": string}}));
    let action = block(json!({"attributes": {"labels": {"type": ["map", "string"]}, "message": string}}));
    SchemasReply {
        provider: Some(schema(&block(
            json!({"attributes": {"region": string, "password": {"type": "string", "sensitive": true}}}),
        ))),
        resources: RESOURCES.iter().map(resource).collect(),
        data_sources: [(OBJECT.to_owned(), found_by_name(&RESOURCES[OBJECT]))].into(),
        ephemeral_resources: [("demo_session".to_owned(), found_by_name(&session))].into(),
        actions: [("demo_notify".to_owned(), ActionSchema { schema: Some(schema(&action)) })].into(),
        functions: functions(),
        capabilities: Some(Capabilities { schema_is_optional: true, moves_state: true }),
    }
}

pub fn identities() -> IdentitiesReply {
    let id = IdentityAttribute { name: "id".to_owned(), type_json: STRING.to_owned(), required_for_import: true };
    let by_id = |name: &str| (name.to_owned(), IdentitySchema { attributes: vec![id.clone()] });
    IdentitiesReply { identities: [SERVER, CLUSTER].map(by_id).into() }
}

pub fn functions() -> HashMap<String, Function> {
    let parameters = vec![Parameter { name: "text".to_owned(), type_json: STRING.to_owned() }];
    [("shout".to_owned(), Function { parameters, result: Some(Returned { type_json: STRING.to_owned() }) })].into()
}

const STRING: &str = r#""string""#;

fn block(json: Value) -> plan::Block {
    serde_json::from_str(&json.to_string()).expect("our own schemas are valid")
}

fn with_flags(block: &plan::Block, is_computed: &dyn Fn(&str) -> bool) -> Schema {
    let mut schema = schema(block);
    let Block { attributes, block_types } = schema.block.get_or_insert_default();
    let in_blocks = block_types.iter_mut().flat_map(|nested| &mut nested.block).flat_map(|block| &mut block.attributes);
    for attribute in attributes.iter_mut().chain(in_blocks) {
        (attribute.required, attribute.computed) = (attribute.name == "name", is_computed(&attribute.name));
        attribute.optional = !attribute.required && !attribute.computed;
        attribute.deprecated = attribute.name == DEPRECATED;
        // The `id` in `settings` may be given or computed.
        let nested = attribute.nested_type.iter_mut().flat_map(|nested| &mut nested.attributes);
        nested.for_each(|nested| nested.computed = nested.name == "id");
    }
    schema
}
