//! Plans one batch of expressions once, and tells which of them that settles.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail};
use planproof_expressions::{EXAMPLE_FILES, Outcome, Place, Query, Type, UNKNOWN_ZERO_DEFINITION, Value};

use super::configuration::{Block, Configuration, Host, member_key};
use super::errors::{self, replace_words};
use super::plan_file::{Instance, read_instances};
use crate::output::events::{self, Reported};
use crate::process::{Limits, Output, Stopped};
use crate::workspace::{PLAN_FILE, Workspace};
use crate::{Diagnostic, Tool, panic_line};
use planproof_cases::printer::splitting::Attempt;

/// Stands for the temporary folder in values and errors.
const FOLDER: &str = "/folder";

/// The most memory that a binary may take, in KiB. One call of `indent` can ask for all there is.
const MAX_MEMORY: u64 = 2 << 20;

/// A run may take this long, and a second more for every so many expressions. That is many times what it needs.
const MAX_SECONDS: u64 = 20;
const EXPRESSIONS_PER_SECOND: u64 = 25;

pub(super) fn workspace(tool: &Tool, expressions: usize) -> Result<Workspace<'_>> {
    let workspace = limited(Workspace::new(tool)?, expressions)?;
    EXAMPLE_FILES.iter().try_for_each(|(name, text)| workspace.write(name, text))?;
    Ok(workspace)
}

/// Gives `workspace` its limits, and what `unknown(…)` needs.
pub(super) fn limited(mut workspace: Workspace<'_>, expressions: usize) -> Result<Workspace<'_>> {
    workspace.limits = Limits::seconds(MAX_SECONDS + expressions as u64 / EXPRESSIONS_PER_SECOND)?;
    workspace.max_memory = Some(MAX_MEMORY);
    workspace.write("unknown.tf", UNKNOWN_ZERO_DEFINITION)?;
    Ok(workspace)
}

/// Settles all the expressions if the plan works, and otherwise those that the errors point at.
pub(super) fn attempt(tool: &Tool, queries: &[&Query], per_block: usize) -> Result<Attempt<Outcome>> {
    attempt_in(&workspace(tool, queries.len())?, &[], queries, per_block)
}

/// `options` are more options for `plan`.
pub(super) fn attempt_in(
    workspace: &Workspace<'_>,
    options: &[String],
    queries: &[&Query],
    per_block: usize,
) -> Result<Attempt<Outcome>> {
    let host = Host::of(&workspace.tool.release);
    let configuration = Configuration::of(queries, host, per_block);
    for block in &configuration.blocks {
        workspace.write(&format!("{}.tf", block.name), &block.text)?;
    }
    let mut plan = vec!["plan", errors_flag(workspace.tool), "-input=false", "-lock=false", "-out", PLAN_FILE];
    plan.extend(options.iter().map(String::as_str));
    let output = match workspace.run(&plan) {
        Ok(output) => output,
        Err(error) => return Ok(Attempt::failed(Outcome::Skipped(error.downcast::<Stopped>()?.to_string()))),
    };
    let folder = workspace.path().to_string_lossy();
    // Terraform 1.15.5 reports a variables file that it cannot parse, plans without it, and exits with 0.
    if output.status.success() && events::errors(&output.stdout).is_empty() {
        let instances = read_instances(&workspace.path().join(PLAN_FILE));
        return Ok(match instances.and_then(|instances| planned(&configuration, host, &instances, &folder)) {
            Ok(outcomes) => Attempt::settled(outcomes),
            Err(error) => Attempt::failed(Outcome::Skipped(format!("its plan file cannot be read: {error:#}"))),
        });
    }
    let steady = |text: &str| steady(text, &configuration.prefix, &folder);
    Ok(match death(&output) {
        Some(message) if message.contains("out of memory") || message.contains("cannot allocate memory") => {
            Attempt::failed(Outcome::Skipped("it was stopped at the limit of 2 GiB of memory".to_owned()))
        }
        Some(message) => Attempt::failed(Outcome::Death(steady(&message))),
        None => blame(&configuration, reported(&output), steady),
    })
}

/// Asks for errors in the best form that the release has.
pub(super) fn errors_flag(tool: &Tool) -> &'static str {
    if tool.release.plan_accepts_json_option() { "-json" } else { "-no-color" }
}

/// At least one error.
pub(super) fn reported(output: &Output) -> Vec<Reported> {
    let errors = events::errors(&output.stdout);
    if errors.is_empty() { Diagnostic::all_in(output).into_iter().map(errors::from_text).collect() } else { errors }
}

fn death(output: &Output) -> Option<String> {
    let killed = || output.status.code().is_none().then(|| output.status.to_string());
    let message = panic_line(&output.stderr).map(|line| line.trim_start_matches("panic: ").to_owned());
    message.or_else(killed)
}

fn blame(configuration: &Configuration, errors: Vec<Reported>, steady: impl Fn(&str) -> String) -> Attempt<Outcome> {
    let mut placed: BTreeMap<usize, Vec<Reported>> = BTreeMap::new();
    let (mut suspects, mut unplaced) = (Vec::new(), Vec::new());
    for error in errors {
        let in_file = configuration.block_named_in(&error.file);
        let on_line = in_file.and_then(|block| block.members.iter().find(|member| member.lines.contains(&error.line)));
        let block = in_file.or_else(|| configuration.block_named_in(&error.summary));
        match (on_line, block.map(|block| &block.members[..])) {
            (Some(member), _) | (None, Some([member])) => placed.entry(member.position).or_default().push(error),
            (None, Some(members)) => suspects.extend(members.iter().map(|member| member.position)),
            (None, None) => unplaced.push(error),
        }
    }
    if placed.is_empty() && suspects.is_empty() {
        return Attempt::failed(errors::outcome(&unplaced, steady));
    }
    let outcomes = placed.into_iter().map(|(position, errors)| (position, errors::outcome(&errors, &steady)));
    Attempt { settled: outcomes.collect(), suspects, failure: None }
}

/// `text` without the names, positions, memory addresses and folder of this run.
fn steady(text: &str, prefix: &str, folder: &str) -> String {
    let text = replace_words(text, prefix, |next| next.is_ascii_digit(), "example");
    let text = replace_words(&text, "example.tf:", |next| next.is_ascii_digit() || ",-".contains(next), "example.tf");
    replace_words(&text, "0xc0", |next| next.is_ascii_hexdigit(), "0x…").replace(folder, FOLDER)
}

fn planned(
    configuration: &Configuration,
    host: Host,
    instances: &[Instance],
    folder: &str,
) -> Result<Vec<(usize, Outcome)>> {
    let mut by_block: HashMap<&str, Vec<&Instance>> = HashMap::new();
    for instance in instances {
        let block = configuration.block_named_in(instance.label()).context("it has a resource that is not ours")?;
        by_block.entry(&block.name).or_default().push(instance);
    }
    let mut outcomes = Vec::new();
    for block in &configuration.blocks {
        let instances = by_block.remove(block.name.as_str()).unwrap_or_default();
        match block.place {
            Place::Value => outcomes.extend(values(block, host, &instances, folder)?),
            place => outcomes.push((block.members[0].position, instance_keys(place, &instances)?)),
        }
    }
    Ok(outcomes)
}

fn values(block: &Block, host: Host, instances: &[&Instance], folder: &str) -> Result<Vec<(usize, Outcome)>> {
    let instance = instances.first().context("a resource is missing")?;
    let (Value::Mapping(mut values), Type::Object(mut types)) = instance.argument(host.argument)? else {
        bail!("the expressions are not in an object");
    };
    let members = block.members.iter().map(|member| {
        let key = member_key(member.position);
        let (mut value, ty) = values.remove(&key).zip(types.remove(&key)).context("an expression is missing")?;
        hide_folder(&mut value, folder);
        Ok((member.position, Outcome::Value(value, ty)))
    });
    members.collect()
}

fn hide_folder(value: &mut Value, folder: &str) {
    match value {
        Value::String(text) => *text = text.replace(folder, FOLDER),
        Value::Sequence(parts) | Value::Set(parts) => parts.iter_mut().for_each(|part| hide_folder(part, folder)),
        Value::Mapping(members) => members.values_mut().for_each(|part| hide_folder(part, folder)),
        Value::Sensitive(inner) => hide_folder(inner, folder),
        _ => {}
    }
}

fn instance_keys(place: Place, instances: &[&Instance]) -> Result<Outcome> {
    let keys = instances.iter().map(|instance| instance.key()).collect::<Option<Vec<_>>>();
    let mut keys = keys.context("an instance has no key")?;
    keys.sort_by_cached_key(|key| match key {
        Value::String(text) => (0, text.clone()),
        number => (number.to_string().len(), number.to_string()),
    });
    let key_type = if place == Place::Count { Type::Number } else { Type::String };
    Ok(Outcome::Value(Value::Sequence(keys), Type::List(key_type.into())))
}
