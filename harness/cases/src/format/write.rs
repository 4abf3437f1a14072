//! Writes cases as files that read back as the same cases.

use itertools::Itertools;
use planproof_plan::Path;

use super::hcl;
use crate::{Case, Resource, Shape, Subject, Value};

/// A file that contains this one case.
pub fn write_case(case: &Case) -> String {
    body(case, 0)
}

/// A file of `case` blocks, each labelled with the last part of its name.
pub fn write_cases(cases: &[Case]) -> String {
    let block = |case: &Case| {
        let label = case.name.rsplit('/').next().unwrap_or_default();
        format!("case {} {{\n{}}}\n", hcl::string(label), body(case, 2))
    };
    cases.iter().map(block).join("\n")
}

type Entry = (&'static str, Option<String>);

fn body(case: &Case, indent: usize) -> String {
    let mut entries = vec![
        ("title", Some(hcl::string(&case.title))),
        ("link", case.link.as_deref().map(hcl::string)),
        ("open", case.open.as_deref().map(hcl::string)),
    ];
    match &case.subject {
        Subject::Resource(resource) => entries.extend(resource_entries(resource, indent)),
        Subject::Output(output) => entries.extend([
            ("output", flag(true)),
            ("before", side(&output.before, indent)),
            ("after", side(&output.after, indent)),
        ]),
    }
    let present: Vec<_> = entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect();
    hcl::assignments(&present, indent)
}

fn resource_entries(resource: &Resource, indent: usize) -> [Entry; 11] {
    let drift = resource.drift.as_ref();
    let relevant = drift.map(|drift| &drift.relevant).filter(|relevant| **relevant != [Path::new()]);
    [
        ("schema", resource.schema.fields().map(|fields| hcl::fields(fields, indent))),
        ("key", resource.key.as_deref().map(hcl::string)),
        ("import", resource.import.as_deref().map(hcl::string)),
        ("drifted_from", drift.and_then(|drift| side(&drift.stored, indent))),
        ("before", side(&resource.before, indent)),
        ("after", side(&resource.after, indent)),
        ("replace", (!resource.replace.is_empty()).then(|| paths(&resource.replace))),
        ("replace_unchanged", flag(resource.replace_unchanged)),
        ("relevant", relevant.map(|relevant| paths(relevant))),
        ("tainted", flag(resource.tainted)),
        ("create_before_destroy", flag(resource.create_before_destroy)),
    ]
}

fn side(value: &Value, indent: usize) -> Option<String> {
    let unknown = |shape: &Shape| match shape {
        Shape::Any => "unknown()".to_owned(),
        _ => format!("unknown({})", hcl::shape(shape, 0)),
    };
    (*value != Value::Null).then(|| hcl::value(value, indent, unknown))
}

fn paths(paths: &[Path]) -> String {
    format!("[{}]", paths.iter().map(|path| hcl::path(path)).join(", "))
}

fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".to_owned())
}
