//! Schemas as the provider protocol carries them.

use planproof_plan::{self as plan, Nesting};

use super::protocol::{Attribute, Block, NestedBlock, NestedType, Schema};

pub fn schema(root: &plan::Block) -> Schema {
    Schema { version: 0, block: Some(block(root)) }
}

fn block(schema: &plan::Block) -> Block {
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
        Attribute {
            name: name.clone(),
            type_json,
            optional: true,
            sensitive,
            nested_type,
            write_only,
            ..Attribute::default()
        }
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
