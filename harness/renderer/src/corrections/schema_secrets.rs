//! Finds the values that a schema marks sensitive.

use planproof_plan::{Attributes, Block, Json, Nesting, Shape};

/// A secret, and the name of the outermost attribute or block that contains it.
type Found<'j> = (&'j str, &'j Json<'j>);

/// The values of the attributes that the schema marks sensitive, in `value` and the blocks inside it.
pub(super) fn marked_by_schema<'j>(schema: &'j Block, value: &'j Json<'j>) -> Vec<Found<'j>> {
    let mut found = marked_attributes(&schema.attributes, value);
    for (name, blocks) in &schema.block_types {
        let inner = objects(value.get(name), blocks.nesting).into_iter();
        let inner = inner.flat_map(|block| marked_by_schema(&blocks.block, block));
        found.extend(inner.map(|(_, secret)| (name.as_str(), secret)));
    }
    found
}

fn marked_attributes<'j>(attributes: &'j Attributes, value: &'j Json<'j>) -> Vec<Found<'j>> {
    let mut found = Vec::new();
    for (name, attribute) in attributes {
        if attribute.sensitive {
            found.extend(value.get(name).map(|secret| (name.as_str(), secret)));
        } else if let Shape::Nested(nested) = &attribute.shape {
            let inner = objects(value.get(name), nested.nesting).into_iter();
            let inner = inner.flat_map(|object| marked_attributes(&nested.attributes, object));
            found.extend(inner.map(|(_, secret)| (name.as_str(), secret)));
        }
    }
    found
}

fn objects<'j>(value: Option<&'j Json<'j>>, nesting: Nesting) -> Vec<&'j Json<'j>> {
    let Some(value) = value else { return Vec::new() };
    match nesting {
        Nesting::Single | Nesting::Group => vec![value],
        Nesting::List | Nesting::Set => value.elements().iter().collect(),
        Nesting::Map => value.members().map(|(_, element)| element).collect(),
    }
}
