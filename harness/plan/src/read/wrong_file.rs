//! Says what a file is when it is not the plan, state or schema that was asked for.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::ReadError;
use crate::json::{self, Failure, JsonError, Reason};
use crate::plan::UNKNOWN_ACTION;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Document {
    Plan,
    State,
    Schema,
}

pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str, expected: Document) -> Result<T, ReadError> {
    match text.trim_start().bytes().next() {
        None => return Err(expected.but("an empty file")),
        Some(b'{') => {}
        Some(b'[') => return Err(expected.but("a JSON array")),
        Some(_) => return Err(expected.but("text that is not JSON")),
    }
    json::from_str(text).or_else(|failure| {
        if let Some(keys) = top_level_keys(text) {
            check_format_version(format_version(text).as_deref())?;
            check_keys(&keys, expected)?;
        }
        Err(describe(&failure, text, expected))
    })
}

/// Fails if the top-level keys show that `text` is another kind of file.
pub(super) fn check_kind(text: &str, expected: Document) -> Result<(), ReadError> {
    check_keys(&top_level_keys(text).unwrap_or_default(), expected)
}

pub(super) fn check_format_version(version: Option<&str>) -> Result<(), ReadError> {
    match version.and_then(|version| version.split('.').next()?.parse().ok()) {
        Some(major) if major > 1 => Err(ReadError::NewerFormat(major)),
        _ => Ok(()),
    }
}

pub(super) type Keys = HashMap<String, IgnoredAny>;

pub(super) fn top_level_keys(text: &str) -> Option<Keys> {
    Keys::deserialize(&mut serde_json::Deserializer::from_str(text)).ok()
}

fn format_version(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: String,
    }
    serde_json::from_str::<Versioned>(text).ok().map(|file| file.format_version)
}

pub(super) fn check_keys(keys: &Keys, expected: Document) -> Result<(), ReadError> {
    let has_any = |names: &[&str]| names.iter().any(|name| keys.contains_key(*name));
    let found = if has_any(&["plan_format_version"]) {
        // A redacted plan of HCP Terraform contains its schemas, so it can serve as either.
        if has_any(&["provider_schemas"]) && expected == Document::Schema { expected } else { Document::Plan }
    } else if has_any(&["planned_values", "resource_changes", "resource_drift", "output_changes", "errored"]) {
        Document::Plan
    } else if has_any(&["provider_schemas"]) {
        Document::Schema
    } else if has_any(&["@level", "@message"]) {
        return Err(expected.but("the log stream of `plan -json`"));
    } else if has_any(&["level"]) && has_any(&["msg"]) {
        return Err(
            expected.but("the JSON log of a wrapper such as Terragrunt, and not the output of the command itself")
        );
    } else if has_any(&["encrypted_data"]) {
        return Err(expected.but("a file that OpenTofu has encrypted, which only `tofu show -json` can read"));
    } else if has_any(&["remote_plan_format"]) {
        return Err(expected.but("a saved plan that only points to a run in HCP Terraform"));
    } else if has_any(&["lineage", "serial"]) {
        return Err(expected.but("a state file"));
    } else if has_any(&["values"]) && has_any(&["format_version"]) {
        Document::State
    } else if !has_any(&["format_version"]) {
        return Err(expected.but("some other JSON"));
    } else if has_any(&["terraform_version"]) {
        Document::Plan
    } else if expected == Document::State {
        Document::State
    } else if expected == Document::Plan {
        return Err(expected.but("an empty state or schema"));
    } else {
        Document::Schema
    };
    match (found, expected) {
        _ if found == expected => Ok(()),
        (Document::State, _) => Err(expected.but("the JSON of a state file")),
        (_, Document::State) => Err(expected.but(found.noun())),
        _ => Err(expected.but(format!("{} (are the plan and --schema swapped?)", found.noun()))),
    }
}

/// serde's own messages quote the offending value, so only ours are passed on.
fn describe(failure: &Failure, text: &str, expected: Document) -> ReadError {
    let is_at_end = failure.offset == text.len();
    // Reading stops before a byte that is invalid, and after a value that is refused.
    let end = failure.offset + usize::from(matches!(failure.reason, Reason::Syntax) && !is_at_end);
    let mut lines = text.as_bytes()[..end].split(|byte| *byte == b'\n');
    let place = format!("line {}, column {}", lines.clone().count(), lines.next_back().map_or(0, <[u8]>::len));
    match &failure.reason {
        Reason::Syntax if is_at_end => expected.but(format!("truncated JSON that ends at {place}")),
        Reason::Syntax => expected.but(format!("invalid JSON (see {place})")),
        Reason::Refused(message) if *message == JsonError::TooDeep.to_string() => ReadError::TooDeep,
        Reason::Refused(message) if message == UNKNOWN_ACTION => expected.but(format!("{UNKNOWN_ACTION} ({place})")),
        Reason::Refused(_) => expected.but(format!("JSON with a missing or mistyped field (see {place})")),
    }
}

impl Document {
    fn noun(self) -> &'static str {
        match self {
            Document::Plan => "a plan",
            Document::State => "the JSON of a state",
            Document::Schema => "a provider schema",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Document::Plan => "plans",
            Document::State => "states",
            Document::Schema => "provider schemas",
        }
    }

    pub fn but(self, found: impl Into<String>) -> ReadError {
        let advice = match self {
            Document::Plan => "run `terraform plan -out=PLANFILE`, then `terraform show -json PLANFILE > plan.json`",
            Document::State => "run `terraform show -json > state.json`",
            Document::Schema => "run `terraform providers schema -json > schema.json`",
        };
        ReadError::WrongFile { expected: self.noun(), found: found.into(), advice }
    }
}
