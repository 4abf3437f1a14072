//! The configuration for a batch. The provider decides every value, so a resource's body holds only its marks.

use itertools::Itertools;
use planproof_cases::{
    Case, Container, Field, Output, PROVIDER, Resource, Shape, Style, Subject, Value, complete, hcl,
};
use planproof_plan::{Path, Step};

pub fn configuration(cases: &[&Case]) -> String {
    let blocks = cases.iter().map(|case| match &case.subject {
        Subject::Resource(resource) => resource_block(&case.id(), resource),
        Subject::Output(output) => output_block(&case.id(), output),
    });
    let providers = format!("required_providers {{\ncase = {{ source = \"{PROVIDER}\" }}\n}}");
    format!("terraform {{\n{providers}\n}}\n{}", blocks.format(""))
}

fn resource_block(id: &str, resource: &Resource) -> String {
    if resource.after.is_null() {
        return String::new();
    }
    let mut body = String::new();
    if resource.after.contains(Value::is_sensitive) {
        body = marks_in_block(&resource.schema, &complete(&resource.schema, &resource.after));
    }
    let key = resource.key.as_deref().map(hcl::string);
    if let Some(key) = &key {
        body += &format!("for_each = toset([{key}])\n");
    }
    if resource.create_before_destroy {
        body += "lifecycle {\ncreate_before_destroy = true\n}\n";
    }
    let mut text = format!("resource \"{id}\" \"x\" {{\n{body}}}\n");
    if let Some(drift) = &resource.drift {
        let address = format!("{id}.x{}", key.map(|key| format!("[{key}]")).unwrap_or_default());
        let reference = |path: &Path| format!("[try({address}{}, 0)]", reference_steps(&resource.schema, path));
        let references = drift.relevant.iter().map(reference).join(", ");
        text += &format!("output \"{id}\" {{\nvalue = length([{references}])\n}}\n");
    }
    text
}

/// Blocks in a map must be picked with brackets, and attributes with a dot.
fn reference_steps(schema: &Shape, path: &[Step]) -> String {
    let mut shape = schema;
    let step = |step: &Step| {
        let is_object = shape.fields().is_some();
        shape = shape.child(step).unwrap_or(&Shape::Any);
        match step {
            Step::Key(key) if !is_object => format!("[{}]", hcl::string(key)),
            _ => hcl::steps(std::slice::from_ref(step)),
        }
    };
    path.iter().map(step).collect()
}

fn output_block(id: &str, output: &Output) -> String {
    if output.after.is_null() {
        return String::new();
    }
    let value = expression(&output.after.without_any_marks());
    format!("output \"{id}\" {{\nvalue = {value}\nsensitive = {}\n}}\n", output.after.contains(Value::is_sensitive))
}

fn expression(value: &Value) -> String {
    hcl::value(value, 0, |_| "jsondecode(uuid())".to_owned())
}

fn marks_in_block(block: &Shape, value: &Value) -> String {
    let member = |(name, field): (&String, &Field)| {
        match value.child(&Step::Key(name.clone())).filter(|member| member.contains(Value::is_sensitive)) {
            Some(member) if field.shape.is_block() => marks_in_blocks(name, &field.shape, member),
            Some(member) => format!("{name} = {}\n", expression(&keeping_marks(&field.shape, member))),
            // Some releases crash on a map of blocks unless each nested attribute is set in all of them.
            None if field.shape.style() == Style::Nested && !field.write_only => format!("{name} = null\n"),
            None if field.shape.is_block() && field.shape.has_field(|inner| inner.shape.style() == Style::Nested) => {
                marks_in_blocks(name, &field.shape, &placeholder(&field.shape))
            }
            None => String::new(),
        }
    };
    block.fields().into_iter().flatten().map(member).collect()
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
    let is_blank = value.is_null() || value.is_unknown();
    match shape {
        // Converting a value to its type drops the mark from a null, but not from an unknown.
        _ if is_blank && value.is_sensitive() => Value::UNKNOWN.sensitive(),
        // Old releases crash on a null element of a nested attribute.
        Shape::Object(Style::Nested, _) if is_blank => Value::Mapping(Default::default()),
        _ if is_blank => Value::Null,
        _ => {
            let kept = value.map_children(|step, child| Some(keeping_marks(shape.child(step)?, child)));
            let is_nested = matches!(shape, Shape::Collection(..)) && shape.style() == Style::Nested;
            if is_nested && value.children().any(|(_, child)| child.is_null()) { lengthened(kept) } else { kept }
        }
    }
}

/// Old releases crash on holding a planned null against the element that stands for it, unless the lengths differ.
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

fn marks_in_blocks(name: &str, shape: &Shape, value: &Value) -> String {
    let one =
        |label: &str, block: &Shape, value: &Value| format!("{name} {label} {{\n{}}}\n", marks_in_block(block, value));
    let Shape::Collection(_, block) = shape else { return one("", shape, value) };
    if value.is_sensitive() {
        // Only a set can be marked as a whole: a mark on any attribute inside moves to it.
        let marked = block.first_attribute().map(|attribute| (attribute, Value::Null.sensitive()));
        return one("", block, &Value::mapping(marked));
    }
    let element = |(step, element): (Step, &Value)| match step {
        Step::Key(key) => one(&hcl::string(&key), block, element),
        _ if element.is_sensitive() => format!("dynamic \"{name}\" {{\nfor_each = sensitive([0])\ncontent {{}}\n}}\n"),
        _ => one("", block, element),
    };
    value.children().map(element).collect()
}
