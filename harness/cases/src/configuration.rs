//! What the configuration of a resource must contain, so that a binary plans it as its case says.
//!
//! The scripted provider decides every value. Only a configuration can mark a value as sensitive, though, so the
//! body of the resource sets the arguments that have marks, and little else.

use planproof_plan::Step;

use crate::model::{Container, Field, Resource, Shape, Style, Value};
use crate::predict::complete;

/// One item in the body of a resource or a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Argument {
        name: String,
        value: Value,
    },
    Block {
        name: String,
        place: Place,
        body: Vec<Item>,
    },
    /// A `dynamic` block with a sensitive `for_each`, which makes one block in a list sensitive as a whole.
    SensitiveBlock {
        name: String,
    },
}

/// Where a block stands among the blocks of its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Alone,
    InListOrSet,
    InMap(String),
}

/// One step of a reference to a part of the resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Written with a dot, where the name allows that.
    Attribute(String),
    /// Written in brackets.
    Element(Step),
}

pub fn resource_body(resource: &Resource) -> Vec<Item> {
    if !resource.after.contains(Value::is_sensitive) {
        return Vec::new();
    }
    marks_in_block(&resource.schema, &complete(&resource.schema, &resource.after))
}

/// Terraform accepts only brackets for a block in a collection, and only a dot for an attribute of a block.
pub fn reference(schema: &Shape, path: &[Step]) -> Vec<Selection> {
    let mut shape = schema;
    let select = |step: &Step| {
        let parent = shape;
        // A reference converts its index, so `list["0"]` and `map[0]` select an element too.
        shape = match parent {
            Shape::Collection(_, element) => element,
            _ => parent.child(step).unwrap_or(&Shape::Any),
        };
        match step {
            Step::Key(name) if parent.fields().is_some() => Selection::Attribute(name.clone()),
            _ => Selection::Element(step.clone()),
        }
    };
    path.iter().map(select).collect()
}

fn marks_in_block(block: &Shape, value: &Value) -> Vec<Item> {
    let items = |(name, field): (&String, &Field)| {
        let argument = |value| vec![Item::Argument { name: name.clone(), value }];
        match value.child(&Step::Key(name.clone())).filter(|member| member.contains(Value::is_sensitive)) {
            Some(member) if field.shape.is_block() => marks_in_blocks(name, &field.shape, member),
            Some(member) => argument(keeping_marks(&field.shape, member)),
            // Some releases crash on a map of blocks unless each nested attribute is set in all of them.
            None if field.shape.style() == Style::Nested && !field.write_only => argument(Value::Null),
            None if field.shape.is_block() && field.shape.has_field(|inner| inner.shape.style() == Style::Nested) => {
                marks_in_blocks(name, &field.shape, &placeholder(&field.shape))
            }
            None => Vec::new(),
        }
    };
    block.fields().into_iter().flatten().flat_map(items).collect()
}

fn marks_in_blocks(name: &str, shape: &Shape, value: &Value) -> Vec<Item> {
    let one = |place, block: &Shape, value: &Value| Item::Block {
        name: name.to_owned(),
        place,
        body: marks_in_block(block, value),
    };
    let Shape::Collection(_, block) = shape else { return vec![one(Place::Alone, shape, value)] };
    if value.is_sensitive() {
        // Only a set can be marked as a whole: a mark on any attribute inside moves to it.
        let marked = block.first_attribute().map(|attribute| (attribute, Value::Null.sensitive()));
        return vec![one(Place::InListOrSet, block, &Value::mapping(marked))];
    }
    let element = |(step, element): (Step, &Value)| match step {
        Step::Key(key) => one(Place::InMap(key), block, element),
        _ if element.is_sensitive() => Item::SensitiveBlock { name: name.to_owned() },
        _ => one(Place::InListOrSet, block, element),
    };
    value.children().map(element).collect()
}

/// One empty block, for a block type of this shape.
fn placeholder(blocks: &Shape) -> Value {
    match blocks {
        Shape::Collection(Container::Map, _) => Value::mapping([("placeholder", Value::Null)]),
        _ => Value::Sequence(vec![Value::Null]),
    }
}

/// A value with the same marks that every release accepts in a configuration.
fn keeping_marks(shape: &Shape, value: &Value) -> Value {
    let is_blank = is_blank(value);
    match shape {
        // Converting a value to its type drops the mark from a null, but not from an unknown.
        _ if is_blank && value.is_sensitive() => Value::UNKNOWN.sensitive(),
        // Old releases crash on a null element of a nested attribute.
        Shape::Object(Style::Nested, _) if is_blank => Value::Mapping(Default::default()),
        _ if is_blank => Value::Null,
        _ => {
            let value = &with_elements_of_one_type(shape, value);
            let kept = value.map_children(|step, child| Some(keeping_marks(shape.child(step)?, child)));
            let is_nested = matches!(shape, Shape::Collection(..)) && shape.style() == Style::Nested;
            if is_nested && value.children().any(|(_, child)| child.is_null()) { lengthened(kept) } else { kept }
        }
    }
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value.is_unknown()
}

/// A list or set of `any` cannot be made from a collection and a null without a type, as in `[null, []]`. So each
/// element gets the collections that the others have where it is null or unknown.
fn with_elements_of_one_type(shape: &Shape, value: &Value) -> Value {
    let is_at_risk = shape.style() == Style::Value
        && matches!(shape, Shape::Collection(Container::List | Container::Set, element) if element.contains_any());
    if !is_at_risk {
        return value.clone();
    }
    let fullest = value.children().fold(Value::Null, |fullest, (_, element)| filled_from(element, &fullest));
    value.map_children(|_, element| Some(filled_from(&fullest, element)))
}

/// `value` with its own marks, and with the collections of `model` where it is null or unknown.
fn filled_from(model: &Value, value: &Value) -> Value {
    if is_blank(value) && matches!(model.unmarked(), Value::Sequence(_) | Value::Mapping(_)) {
        let copy = model.without_any_marks();
        return if value.is_sensitive() { copy.sensitive() } else { copy };
    }
    value.map_children(|step, child| Some(filled_from(model.child(step).unwrap_or(&Value::Null), child)))
}

/// Old releases crash when they compare a planned null with the element that stands for it in the configuration.
/// They compare elements only if the lengths are equal.
fn lengthened(mut collection: Value) -> Value {
    let extra = Value::Mapping(Default::default());
    match &mut collection {
        Value::Sensitive(marked) => **marked = lengthened(std::mem::take(marked)),
        Value::Sequence(elements) => elements.push(extra),
        Value::Mapping(members) => {
            let after_all_keys = format!("{}z", members.keys().next_back().map_or("", String::as_str));
            members.insert(after_all_keys, extra);
        }
        _ => {}
    }
    collection
}
