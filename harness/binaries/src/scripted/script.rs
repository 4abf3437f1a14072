//! The provider's replies for a batch of cases: one resource type for each.

use std::collections::HashMap;

use planproof_cases::{Case, Resource, Value, complete};
use planproof_plan::{self as plan, Nesting};

use super::protocol::{
    Attribute, AttributePath, Block, Capabilities, DynamicValue, ImportReply, Imported, NestedBlock, NestedType,
    PathStep, PlanReply, ResourceReply, Schema, SchemaReply,
};
use super::wire::{msgpack, selectors};

pub struct Script {
    pub schemas: SchemaReply,
    pub by_type: HashMap<String, Replies>,
}

pub struct Replies {
    pub upgrade: ResourceReply,
    pub read: ResourceReply,
    pub import: ImportReply,
    /// For a resource that exists.
    pub plan_change: PlanReply,
    /// For a resource that does not exist yet. A replacement is planned as a change first, and then as this.
    pub plan_creation: PlanReply,
}

impl Script {
    pub fn of(cases: &[&Case]) -> Script {
        let resources = || cases.iter().filter_map(|case| Some((case.id(), case.resource()?)));
        let schema = |resource: &Resource| Schema { block: Some(block(&resource.schema.to_block(true))) };
        let schemas = SchemaReply {
            provider: Some(Schema { block: Some(Block::default()) }),
            resources: resources().map(|(id, resource)| (id, schema(resource))).collect(),
            capabilities: Some(Capabilities { schema_is_optional: true }),
        };
        Script { schemas, by_type: resources().map(|(id, resource)| (id.clone(), replies(id, resource))).collect() }
    }
}

fn replies(id: String, resource: &Resource) -> Replies {
    let schema = &resource.schema;
    let encoded = |value: &Value| Some(DynamicValue { msgpack: msgpack(schema, &complete(schema, value)) });
    let path = |path: &plan::Path| AttributePath {
        steps: selectors(schema, path).into_iter().map(|selector| PathStep { selector: Some(selector) }).collect(),
    };
    let plan = |planned: &Value| PlanReply {
        planned: encoded(planned),
        requires_replace: resource.replace.iter().map(path).collect(),
        legacy_type_system: true,
    };
    Replies {
        upgrade: ResourceReply { value: encoded(resource.stored()) },
        read: ResourceReply { value: encoded(&resource.before) },
        import: ImportReply { imported: vec![Imported { type_name: id, value: encoded(&resource.before) }] },
        plan_change: plan(&first_planned(resource)),
        plan_creation: plan(&resource.after),
    }
}

/// Terraform keeps a replace path whose value is unknown in the first plan, whatever the second plan says.
fn first_planned(resource: &Resource) -> Value {
    complete(&resource.schema, &resource.after).map_children(|step, value| {
        let is_forced = resource.replace_unchanged && resource.replace.iter().any(|path| path.first() == Some(step));
        Some(if is_forced { Value::UNKNOWN } else { value.clone() })
    })
}

pub fn block(schema: &plan::Block) -> Block {
    let nested = |(name, block_type): (&String, &plan::BlockType)| NestedBlock {
        name: name.clone(),
        block: Some(block(&block_type.block)),
        nesting: nesting(block_type.nesting),
    };
    Block { attributes: attributes(&schema.attributes), block_types: schema.block_types.iter().map(nested).collect() }
}

fn attributes(schema: &plan::Attributes) -> Vec<Attribute> {
    let attribute = |(name, attribute): (&String, &plan::Attribute)| {
        let (type_json, nested_type) = match &attribute.shape {
            plan::Shape::Typed(value_type) => (value_type.to_json().to_string(), None),
            plan::Shape::Nested(nested) => {
                let nested =
                    NestedType { attributes: attributes(&nested.attributes), nesting: nesting(nested.nesting) };
                (String::new(), Some(nested))
            }
        };
        let plan::Attribute { sensitive, write_only, .. } = *attribute;
        Attribute { name: name.clone(), type_json, optional: true, sensitive, nested_type, write_only }
    };
    schema.iter().map(attribute).collect()
}

fn nesting(nesting: Nesting) -> i32 {
    match nesting {
        Nesting::Single => 1,
        Nesting::List => 2,
        Nesting::Set => 3,
        Nesting::Map => 4,
        Nesting::Group => 5,
    }
}
