//! Honours a schema's `sensitive` where the plan's marks have lost it.

use planproof_plan::{Attribute, Attributes, Block, Json, Nesting, Shape};

use super::tree::Child;
use crate::diff::{Diff, Differ, Hidden, Node};
use planproof_releases::Difference;

impl Differ<'_> {
    /// The diff of an attribute, as sensitive as the schema says.
    pub(crate) fn still_sensitive<'a>(self, mut diff: Diff<'a>, attribute: &Attribute) -> Diff<'a> {
        let is_mended = |fault| attribute.sensitive && !self.context.has(fault);
        match diff.node {
            Node::Sensitive(hidden @ Hidden { was_sensitive: true, is_sensitive: false, .. })
                if is_mended(Difference::FALSE_UNMARKING_WARNING) =>
            {
                (diff.edit, diff.node) = (hidden.edit, Node::Sensitive(Hidden { is_sensitive: true, ..hidden }));
            }
            _ if is_mended(Difference::SCHEMA_SECRET_UNMARKED) => conceal_scalars(&mut Child::root(&mut diff, true)),
            _ => {}
        }
        diff
    }
}

fn conceal_scalars(line: &mut Child<'_, '_>) {
    match line.diff.node {
        Node::Primitive { before, after, .. } if !before.is_null() || !after.is_null() => conceal_scalar(line.diff),
        _ => line.children().iter_mut().for_each(conceal_scalars),
    }
}

pub(super) fn conceal_scalar(diff: &mut Diff<'_>) {
    diff.node = Node::Sensitive(Hidden { edit: diff.edit, was_sensitive: true, is_sensitive: true });
}

/// A secret, and the name of the outermost attribute or block that holds it.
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
