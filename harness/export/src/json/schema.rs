//! The whole document of `providers schema -json`, for the scripted provider.

use planproof_cases::{Case, PROVIDER, knows_write_only};
use planproof_plan::{Attribute, Attributes, Block, BlockType, Shape};
use planproof_releases::{Behaviour, Release};
use serde_json::{Value, json};

use super::raw::Raw;

/// The JSON of a provider that has one resource type for each of `cases`.
pub fn schema_json(cases: &[&Case], release: &Release) -> serde_json::Result<String> {
    let with_write_only = knows_write_only(Behaviour::of(release));
    let schema = |declared: &Block| json!({"version": 0, "block": block(declared)});
    let of_case = |case: &&Case| Some((case.id(), schema(&case.resource()?.schema.to_block(with_write_only))));
    let resources: Value = cases.iter().filter_map(of_case).collect();
    let provider = without_defaults(json!({"provider": schema(&Block::default()), "resource_schemas": resources}));
    Ok(serde_json::to_string(&json!({"format_version": "1.0", "provider_schemas": {PROVIDER: provider}}))? + "\n")
}

fn block(declared: &Block) -> Value {
    let block_type = |blocks: &BlockType| json!({"nesting_mode": blocks.nesting, "block": block(&blocks.block)});
    let block_types: Value = declared.block_types.iter().map(|(name, blocks)| (name, block_type(blocks))).collect();
    let attributes = attributes(&declared.attributes);
    without_defaults(json!({"attributes": attributes, "block_types": block_types, "description_kind": "plain"}))
}

fn attributes(declared: &Attributes) -> Value {
    let attribute = |Attribute { shape, sensitive, write_only }: &Attribute| {
        let (key, shape) = match shape {
            Shape::Typed(value_type) => ("type", json!(Raw::from(&value_type.to_json()))),
            Shape::Nested(nested) => {
                ("nested_type", json!({"attributes": attributes(&nested.attributes), "nesting_mode": nested.nesting}))
            }
        };
        without_defaults(json!({
            key: shape, "description_kind": "plain", "optional": true, "sensitive": sensitive, "write_only": write_only
        }))
    };
    declared.iter().map(|(name, declared)| (name, attribute(declared))).collect()
}

/// Terraform leaves out a member that is false or empty.
fn without_defaults(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, member| *member != false && *member != json!({}));
    }
    object
}
