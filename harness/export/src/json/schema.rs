//! The whole document of `providers schema -json`, for the scripted provider.

use std::collections::BTreeMap;

use planproof_cases::{Case, PROVIDER, knows_write_only};
use planproof_plan::{self as plan, Nesting};
use planproof_releases::{Behaviour, Release};
use serde::Serialize;

use super::raw::{Raw, is_false};

const DESCRIPTION_KIND: &str = "plain";

#[derive(Serialize)]
struct Document {
    format_version: &'static str,
    provider_schemas: BTreeMap<&'static str, Provider>,
}

#[derive(Serialize)]
struct Provider {
    provider: Schema,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    resource_schemas: BTreeMap<String, Schema>,
}

#[derive(Serialize)]
struct Schema {
    version: u8,
    block: Block,
}

#[derive(Serialize)]
struct Block {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    attributes: BTreeMap<String, Attribute>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    block_types: BTreeMap<String, BlockType>,
    description_kind: &'static str,
}

#[derive(Serialize)]
struct BlockType {
    nesting_mode: &'static str,
    block: Block,
}

#[derive(Serialize)]
struct Attribute {
    #[serde(flatten)]
    shape: Shape,
    description_kind: &'static str,
    optional: bool,
    #[serde(skip_serializing_if = "is_false")]
    sensitive: bool,
    #[serde(skip_serializing_if = "is_false")]
    write_only: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Type(Raw),
    NestedType { attributes: BTreeMap<String, Attribute>, nesting_mode: &'static str },
}

/// The JSON of a provider that has one resource type for each of `cases`.
pub fn schema_json(cases: &[&Case], release: &Release) -> serde_json::Result<String> {
    let with_write_only = knows_write_only(Behaviour::of(release));
    let schema = |declared: &plan::Block| Schema { version: 0, block: block(declared) };
    let of_case = |case: &&Case| Some((case.id(), schema(&case.resource()?.schema.to_block(with_write_only))));
    let provider = Provider {
        provider: schema(&plan::Block::default()),
        resource_schemas: cases.iter().filter_map(of_case).collect(),
    };
    let document = Document { format_version: "1.0", provider_schemas: [(PROVIDER, provider)].into() };
    Ok(serde_json::to_string(&document)? + "\n")
}

fn block(declared: &plan::Block) -> Block {
    let block_type = |(name, blocks): (&String, &plan::BlockType)| {
        (name.clone(), BlockType { nesting_mode: nesting_mode(blocks.nesting), block: block(&blocks.block) })
    };
    Block {
        attributes: attributes(&declared.attributes),
        block_types: declared.block_types.iter().map(block_type).collect(),
        description_kind: DESCRIPTION_KIND,
    }
}

fn attributes(declared: &plan::Attributes) -> BTreeMap<String, Attribute> {
    let attribute = |(name, attribute): (&String, &plan::Attribute)| {
        let shape = match &attribute.shape {
            plan::Shape::Typed(value_type) => Shape::Type(Raw::from(&value_type.to_json())),
            plan::Shape::Nested(nested) => Shape::NestedType {
                attributes: attributes(&nested.attributes),
                nesting_mode: nesting_mode(nested.nesting),
            },
        };
        let plan::Attribute { sensitive, write_only, .. } = *attribute;
        (name.clone(), Attribute { shape, description_kind: DESCRIPTION_KIND, optional: true, sensitive, write_only })
    };
    declared.iter().map(attribute).collect()
}

fn nesting_mode(nesting: Nesting) -> &'static str {
    match nesting {
        Nesting::Single => "single",
        Nesting::Group => "group",
        Nesting::List => "list",
        Nesting::Set => "set",
        Nesting::Map => "map",
    }
}
