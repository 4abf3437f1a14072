//! Writes the configuration for a batch of cases as HCL.

use itertools::Itertools;
use planproof_cases::configuration::{Item, Place, Selection, reference, resource_body};
use planproof_cases::hcl::block;
use planproof_cases::{Case, Output, PROVIDER, Resource, Subject, Value, hcl};
use planproof_plan::{Path, Step};

pub fn configuration(cases: &[&Case]) -> String {
    let providers = block("required_providers", &format!("case = {{ source = \"{PROVIDER}\" }}\n"));
    let blocks = cases.iter().flat_map(|case| match &case.subject {
        Subject::Resource(resource) => resource_blocks(&case.id(), resource),
        Subject::Output(output) => Vec::from_iter(output_block(&case.id(), output)),
    });
    [block("terraform", &providers)].into_iter().chain(blocks).join("\n")
}

fn resource_blocks(id: &str, resource: &Resource) -> Vec<String> {
    if resource.after.is_null() {
        return Vec::new();
    }
    let key = resource.key.as_deref().map(hcl::string);
    let mut body = key.as_ref().map(|key| format!("for_each = toset([{key}])\n")).unwrap_or_default();
    body += &items(&resource_body(resource));
    if resource.create_before_destroy {
        body += &block("lifecycle", "create_before_destroy = true\n");
    }
    let mut blocks = vec![block(&format!("resource \"{id}\" \"x\""), &body)];

    let address = format!("{id}.x{}", key.map(|key| format!("[{key}]")).unwrap_or_default());
    if let Some(import) = &resource.import {
        blocks.push(block("import", &format!("to = {address}\nid = {}\n", hcl::string(import))));
    }
    if let Some(drift) = &resource.drift {
        let refer = |path: &Path| {
            let steps: String = reference(&resource.schema, path).into_iter().map(selection).collect();
            format!("[try({address}{steps}, 0)]")
        };
        let references = drift.relevant.iter().map(refer).join(", ");
        blocks.push(block(&format!("output \"{id}\""), &format!("value = length([{references}])\n")));
    }
    blocks
}

fn selection(selection: Selection) -> String {
    match selection {
        Selection::Attribute(name) => hcl::steps(&[Step::Key(name)]),
        Selection::Element(Step::Key(key)) => format!("[{}]", hcl::string(&key)),
        Selection::Element(index) => hcl::steps(&[index]),
    }
}

fn output_block(id: &str, output: &Output) -> Option<String> {
    let value = hcl::expression(&output.after.without_any_marks());
    let body = format!("value     = {value}\nsensitive = {}\n", output.after.contains(Value::is_sensitive));
    (!output.after.is_null()).then(|| block(&format!("output \"{id}\""), &body))
}

fn items(body: &[Item]) -> String {
    let item = |item: &Item| match item {
        Item::Argument { name, value } => format!("{name} = {}\n", hcl::expression(value)),
        Item::Block { name, place: Place::InMap(label), body } => {
            block(&format!("{name} {}", hcl::string(label)), &items(body))
        }
        Item::Block { name, body, .. } => block(name, &items(body)),
        Item::SensitiveBlock { name } => {
            block(&format!("dynamic \"{name}\""), "for_each = sensitive([0])\ncontent {}\n")
        }
    };
    body.iter().map(item).collect()
}
