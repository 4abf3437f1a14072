//! The configuration for a batch. The provider decides every value, so a resource's body holds only its marks.

use itertools::Itertools;
use planproof_cases::{Case, Container, Output, PROVIDER, Resource, Shape, Subject, Value, complete, hcl};
use planproof_plan::{Path, Step};

const UNKNOWN_LIST: &str = "split(\",\", uuid())";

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
    let mut body = marks_in_block(&resource.schema, &complete(&resource.schema, &resource.after));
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
    let value = hcl::value(&output.after.without_any_marks(), 0, |_| "jsondecode(uuid())".to_owned());
    format!("output \"{id}\" {{\nvalue = {value}\nsensitive = {}\n}}\n", output.after.contains(Value::is_sensitive))
}

fn marks_in_block(block: &Shape, value: &Value) -> String {
    let member = |(step, member): (Step, &Value)| match (block.child(&step), &step) {
        (Some(shape), Step::Key(name)) if shape.is_block() => marks_in_blocks(name, shape, member),
        (_, Step::Key(name)) => {
            format!("{name} = {}\n", hcl::value(&outermost_marks(member), 0, |_| "null".to_owned()))
        }
        _ => String::new(),
    };
    value.children().filter(|(_, member)| member.contains(Value::is_sensitive)).map(member).collect()
}

/// A mark hides all that is under it, so a marked null does as well as the value.
fn outermost_marks(value: &Value) -> Value {
    if value.is_sensitive() {
        Value::Null.sensitive()
    } else {
        value.map_children(|_, child| Some(outermost_marks(child)))
    }
}

fn marks_in_blocks(name: &str, shape: &Shape, value: &Value) -> String {
    let one = |label: Option<String>, block: &Shape, value: &Value| {
        if value.is_sensitive() {
            return sensitive_dynamic_block(name, label, "[0]");
        }
        format!("{name} {} {{\n{}}}\n", label.unwrap_or_default(), marks_in_block(block, value))
    };
    let Shape::Collection(container, block) = shape else { return one(None, shape, value) };
    if !value.is_sensitive() {
        let label = |step| if let Step::Key(key) = step { Some(hcl::string(&key)) } else { None };
        return value.children().map(|(step, element)| one(label(step), block, element)).collect();
    }
    // A mark on any attribute inside a set moves to the set, in every release.
    match block.first_attribute().filter(|_| *container == Container::Set) {
        Some(attribute) => one(None, block, &Value::mapping([(attribute, Value::Null.sensitive())])),
        None => sensitive_dynamic_block(name, (*container == Container::Map).then(|| "\"k\"".to_owned()), UNKNOWN_LIST),
    }
}

fn sensitive_dynamic_block(name: &str, label: Option<String>, for_each: &str) -> String {
    let labels = label.map(|label| format!("labels = [{label}]\n")).unwrap_or_default();
    format!("dynamic \"{name}\" {{\nfor_each = sensitive({for_each})\n{labels}content {{}}\n}}\n")
}
