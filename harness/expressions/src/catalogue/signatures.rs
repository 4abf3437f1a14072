//! Compares the catalogue with a binary's own list of functions, so that a new function is noticed.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value as Json;

use super::operation::{OPERATIONS, Operation};

#[derive(Deserialize)]
struct Metadata {
    function_signatures: BTreeMap<String, Signature>,
}

#[derive(Deserialize)]
struct Signature {
    return_type: Json,
    #[serde(default)]
    parameters: Vec<Parameter>,
    variadic_parameter: Option<Parameter>,
}

#[derive(Deserialize)]
struct Parameter {
    r#type: Json,
}

/// The functions in the output of `metadata functions -json` that the catalogue lacks, with arguments by their types.
pub fn unlisted_functions(metadata_json: &str) -> Result<Vec<Operation>> {
    let metadata: Metadata = serde_json::from_str(metadata_json).context("this is not a list of functions")?;
    let is_listed = |name: &str| OPERATIONS.iter().any(|listed| listed.name == name.trim_start_matches("core::"));
    let has_short_name =
        |name: &str| name.strip_prefix("core::").is_some_and(|short| metadata.function_signatures.contains_key(short));
    let unlisted = metadata.function_signatures.iter().filter(|(name, _)| !is_listed(name) && !has_short_name(name));
    let operations = unlisted.map(|(name, signature)| {
        let parameters = signature.parameters.iter().chain(&signature.variadic_parameter);
        let arguments = parameters.map(|parameter| format!("‹{}›", sort_of(&parameter.r#type))).join(", ");
        let name = name.replace(['‹', '›'], "");
        Operation::new(&name, "unlisted", sort_of(&signature.return_type), &format!("{name}({arguments})"))
    });
    Ok(operations.collect())
}

fn sort_of(ty: &Json) -> &'static str {
    match (ty.as_str().or(ty[0].as_str()), ty[1].as_str()) {
        (Some("string"), _) => "text",
        (Some("number"), _) => "small",
        (Some("bool"), _) => "bool",
        (Some("list" | "set"), Some("string")) => "strings",
        (Some("list" | "set"), Some("number")) => "numbers",
        (Some("list" | "set" | "tuple"), _) => "list",
        (Some("map" | "object"), _) => "map",
        _ => "any",
    }
}
