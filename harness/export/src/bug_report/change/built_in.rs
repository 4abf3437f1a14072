//! Examples that need no provider: the values of a case, moved into a `terraform_data` resource or an output.
//!
//! Their arguments have no declared type, so a fault that depends on a schema does not survive the move. Only the real
//! binary can tell, so the caller tries each example in turn.

use std::fs;

use anyhow::{Context, Result};
use planproof_binaries::scripted::state_file;
use planproof_binaries::{Scratch, Tool, process};
use planproof_cases::{Case, Output, Resource, Subject, Value, complete, hcl};
use planproof_plan::Step;
use planproof_releases::Behaviour;

use super::evidence::Attempt;
use crate::bug_report::example::Example;
use crate::bug_report::issue::Section;

/// Each example costs five runs of the binary, so a large case has only its first few attributes tried one by one.
const MOST_ATTRIBUTES: usize = 4;

const BEFORE: &str = "`terraform.tfstate` is the state after applying this, which is `before/main.tf`:";
const CHANGED: &str = "`main.tf` is the configuration that is then planned:";
const NEW: &str = "`main.tf` is planned with an empty state:";

/// A configuration to apply, if anything exists beforehand, and the one to plan afterwards.
pub(super) struct Edit {
    before: Option<String>,
    after: String,
}

/// The most likely come first.
pub(super) fn edits(case: &Case) -> Vec<Edit> {
    match &case.subject {
        Subject::Output(Output { before, after }) => vec![Edit::new(output(before), output(after))],
        Subject::Resource(resource) => resource_edits(resource),
    }
}

fn resource_edits(resource: &Resource) -> Vec<Edit> {
    // `terraform_data` has no sensitive attribute, so the configuration marks what the case's schema does.
    let marked = |name: &Step, value: &Value| {
        let is_flagged = resource.schema.field(name).is_some_and(|field| field.sensitive) && !value.is_null();
        Some(if is_flagged { value.clone().sensitive() } else { value.clone() })
    };
    let [before, after] =
        [&resource.before, &resource.after].map(|side| complete(&resource.schema, side).map_children(marked));
    let names = before.children().chain(after.children()).map(|(name, _)| name);
    let mut pairs: Vec<[Value; 2]> = Vec::new();
    for name in names {
        let pair = [&before, &after].map(|side| side.child(&name).cloned().unwrap_or_default());
        if pair[0] != pair[1] && !pairs.contains(&pair) && pairs.len() < MOST_ATTRIBUTES {
            pairs.push(pair);
        }
    }
    pairs.push([before.clone(), after.clone()]);
    // This is an update in which no value differs, which a typed schema has other ways to cause.
    pairs.push([Value::Null, Value::Null.sensitive()]);

    let arguments =
        if resource.replace.is_empty() { ["input", "triggers_replace"] } else { ["triggers_replace", "input"] };
    let edit = |argument: &str, [old, new]: &[Value; 2]| {
        let side = |whole: &Value, value| (!whole.is_null()).then(|| terraform_data(resource, argument, value));
        Edit::new(side(&before, old), side(&after, new))
    };
    pairs.iter().flat_map(|pair| arguments.map(|argument| edit(argument, pair))).collect()
}

fn terraform_data(resource: &Resource, argument: &str, value: &Value) -> String {
    let for_each = resource.key.as_deref().map(|key| format!("for_each = toset([{}])\n", hcl::string(key)));
    let body = format!("{}{argument} = {}\n", for_each.unwrap_or_default(), hcl::expression(value));
    hcl::block("resource \"terraform_data\" \"example\"", &body)
}

fn output(value: &Value) -> Option<String> {
    let sensitive = if value.contains(Value::is_sensitive) { "sensitive = true\n" } else { "" };
    let body = format!("value = {}\n{sensitive}", hcl::expression(&value.without_any_marks()));
    (!value.is_null()).then(|| hcl::block("output \"example\"", &body))
}

impl Edit {
    fn new(before: Option<String>, after: Option<String>) -> Edit {
        Edit { before, after: after.unwrap_or_else(|| "# The example has been removed.\n".to_owned()) }
    }

    /// Has the binary make the state and the plan's JSON. `None` if it does not accept the values in this place.
    pub fn attempt(&self, tool: &Tool) -> Result<Option<Attempt>> {
        let scratch = Scratch::new()?;
        let (main, state) = (scratch.path().join("main.tf"), scratch.path().join("terraform.tfstate"));
        let run = |arguments: &[&str]| {
            let output = process::run(tool.command(scratch.path()).args(arguments))
                .with_context(|| format!("{tool} did not finish `{}`", arguments[0]))?;
            anyhow::Ok(output.status.success().then_some(output.stdout))
        };
        fs::write(&state, state_file(&[], Behaviour::of(&tool.release))?)?;
        if let Some(before) = &self.before {
            // This configuration is our own, and `terraform_data` exists only in the state. With -json, neither
            // command uses the text renderer, whose crash may be the very symptom.
            fs::write(&main, before)?;
            let Some(_) = run(&["apply", "-json", "-auto-approve"])? else { return Ok(None) };
        }
        fs::write(&main, &self.after)?;
        let Some(_) = run(&["plan", "-json", "-out=tfplan"])? else { return Ok(None) };
        let Some(plan_json) = run(&["show", "-json", "tfplan"])? else { return Ok(None) };
        let Some(schema_json) = run(&["providers", "schema", "-json"])? else { return Ok(None) };

        let before = self.before.iter().map(|before| Section::new(BEFORE, "hcl", before));
        let after = Section::new(if self.before.is_some() { CHANGED } else { NEW }, "hcl", &self.after);
        let mut example = Example::of_one_plan(
            &[("main.tf", &self.after), ("terraform.tfstate", &fs::read_to_string(state)?)],
            &[&["plan", "-no-color", "-out=tfplan"], &["show", "-no-color", "tfplan"]],
            None,
        );
        self.before.iter().for_each(|before| example.attach("before/main.tf", before));
        Ok(Some(Attempt { example, configuration: before.chain([after]).collect(), plan_json, schema_json }))
    }
}
