//! Finds the resource, output or action that each part of the text stands for, and audits it.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use planproof_plan::{
    Action, ActionInvocation, Attribute, Block, Change, Path, Plan, ResourceChange, ResourceMode, SchemaKey, Schemas,
    Shape, Step, Type,
};

use crate::compare::Comparison;
use crate::finding::Problem;
use crate::held::{self, Held, Layout, Pair};
use crate::rules::secrets::Secrets;
use crate::rules::{comments, replacement};
use crate::text::{Document, Entry, Invocation, Line, VALUES_ALIKE};
use crate::{Finding, Kind};

const UNREADABLE: &str = "the text cannot be read back, so nothing vouches for what it shows";
const NOT_IN_PLAN: &str = "the text shows it, but the plan does not hold it";
const NOTHING_SHOWN: &str = "the plan updates it, but the text shows no change";

#[derive(Clone, Copy)]
enum Section<'p> {
    Changes,
    /// With the attributes that the plan depends on, unless all drift is shown.
    Drift(Option<&'p [&'p [Step]]>),
}

pub fn audit_document(plan: &Plan<'_>, schemas: Option<&Schemas>, document: &Document<'_>) -> Vec<Finding> {
    let mut findings = audit_drift(plan, schemas, document);
    let listed = plan.resource_changes.iter().filter(|resource| is_listed(resource));
    for (resource, entry) in pair_up(listed, &document.changes, &mut findings) {
        findings.extend(audit_resource(resource, entry, Section::Changes, schemas));
    }
    findings.extend(audit_actions(&plan.action_invocations, schemas, &document.actions));
    findings.extend(audit_outputs(plan, document));
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert(finding.clone()));
    findings
}

pub fn layout<'s>(key: SchemaKey<'_>, schemas: Option<&'s Schemas>) -> Layout<'s> {
    static TERRAFORM_DATA: LazyLock<Block> = LazyLock::new(|| {
        let dynamic = ["input", "output", "triggers_replace"].map(|name| (name, Type::Dynamic));
        let attributes = dynamic.into_iter().chain([("id", Type::String)]);
        let attributes = attributes.map(|(name, typed)| (name.to_owned(), Attribute::new(Shape::Typed(typed))));
        Block { attributes: attributes.collect(), ..Block::default() }
    });
    let built_in = || (key.type_name == "terraform_data").then(|| &*TERRAFORM_DATA);
    schemas.and_then(|schemas| schemas.get(key)).or_else(built_in).map_or(Layout::Unknown, Layout::Block)
}

/// Whether a reviewer needs to hear of it. Dropping a data source from the state changes nothing real.
fn is_listed(resource: &ResourceChange<'_>) -> bool {
    match (resource.mode, resource.change.action) {
        (ResourceMode::Ephemeral, _) | (ResourceMode::Data, Action::Delete) => false,
        (_, Action::NoOp) => resource.moved_from().is_some() || resource.change.importing.is_some(),
        _ => true,
    }
}

fn audit_drift(plan: &Plan<'_>, schemas: Option<&Schemas>, document: &Document<'_>) -> Vec<Finding> {
    let mut relevant: HashMap<&str, Vec<&Path>> = HashMap::new();
    for attribute in &plan.relevant_attributes {
        relevant.entry(&attribute.resource).or_default().push(&attribute.attribute);
    }
    // Drift is only due where it may explain a change.
    let shows_a_change = |entry: &Entry<'_>| entry.body.as_ref().is_some_and(Line::encloses_a_change);
    let is_due = !document.outputs.is_empty() || document.changes.iter().any(shows_a_change);
    let mut findings = Vec::new();
    for (resource, entry) in pair_up(plan.resource_drift.iter(), &document.drift, &mut findings) {
        let paths = [resource.address.as_str(), ""].into_iter().filter_map(|address| relevant.get(address));
        let layout = layout(resource.schema_key(), schemas);
        let paths: Vec<_> = paths.flatten().map(|path| layout.up_to_shifting_elements(path)).collect();
        if entry.is_some() || is_due {
            let section = Section::Drift((!document.is_refresh_only).then_some(&paths));
            findings.extend(audit_resource(resource, entry, section, schemas));
        }
    }
    findings
}

/// Gives each resource its entry, and reports the entries that are left over.
fn pair_up<'p, 'a, 'e, 't>(
    resources: impl Iterator<Item = &'p ResourceChange<'a>>,
    entries: &'e [Entry<'t>],
    findings: &mut Vec<Finding>,
) -> Vec<(&'p ResourceChange<'a>, Option<&'e Entry<'t>>)> {
    let mut pairs: Vec<_> = resources.map(|resource| (resource, None)).collect();
    let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
    for (index, (resource, _)) in pairs.iter().enumerate() {
        waiting.entry(without_bracketed_words(&resource.address)).or_default().push_back(index);
    }
    for entry in entries {
        let index = waiting.get_mut(&without_bracketed_words(entry.address)).and_then(|queue| {
            let same_object = queue.iter().position(|&index| pairs[index].0.deposed.as_deref() == entry.deposed);
            queue.remove(same_object.unwrap_or(0))
        });
        match index {
            Some(index) => pairs[index].1 = Some(entry),
            None => findings.push(Problem::whole(Kind::MisleadingValue, NOT_IN_PLAN).at(entry.address)),
        }
    }
    pairs
}

/// What is left of an address even if the text has taken a `[word]` in it for a colour.
fn without_bracketed_words(address: &str) -> String {
    let mut kept = String::new();
    for letter in address.chars() {
        let before_word = || kept.trim_end_matches(|letter| matches!(letter, 'a'..='z' | '_')).strip_suffix('[');
        match (letter == ']').then(before_word).flatten().map(str::len) {
            Some(length) => kept.truncate(length),
            None => kept.push(letter),
        }
    }
    kept
}

fn audit_resource(
    resource: &ResourceChange<'_>,
    entry: Option<&Entry<'_>>,
    section: Section<'_>,
    schemas: Option<&Schemas>,
) -> Vec<Finding> {
    let (change, layout) = (&resource.change, layout(resource.schema_key(), schemas));
    let (old, new) = held::sides(change, layout);
    let secrets = Secrets::of(&[&old, &new], layout);
    // A forgotten object stays as it is.
    let pair = Pair { old: Some(&old), new: Some(if change.action == Action::Forget { &old } else { &new }) };
    let comparison = Comparison::new(&secrets);
    let mut problems = entry.map(|entry| comments::check(entry, resource, &secrets)).unwrap_or_default();
    problems.extend(match (entry, section) {
        (None, Section::Changes) => {
            vec![Problem::whole(Kind::HiddenChange, "the plan acts on it, but the text does not list it")]
        }
        (None, Section::Drift(relevant)) => comparison.filtered_by(relevant).whole(None, pair).problems,
        (Some(Entry { body: None, .. }), _) => vec![Problem::whole(Kind::HiddenChange, UNREADABLE)],
        (Some(Entry { body: Some(body), .. }), Section::Drift(relevant)) => {
            comparison.filtered_by(relevant).body(body, pair).problems
        }
        (Some(Entry { body: Some(body), comments, .. }), Section::Changes) => {
            let needs_markers = !change.replace_paths.is_empty() && replacement::needs_markers(change, comments);
            let mut notes = comparison.keeping_lines(needs_markers).body(body, pair);
            if let Some(lines) = &notes.lines {
                notes.problems.extend(replacement::check(&change.replace_paths, lines, comments));
            }
            expect_update_shown(change, body.encloses_a_change() || comments.contains(VALUES_ALIKE), notes.problems)
        }
    });
    address(problems, &resource.address, &secrets)
}

fn audit_outputs(plan: &Plan<'_>, document: &Document<'_>) -> Vec<Finding> {
    if document.outputs_unreadable {
        return vec![Problem::whole(Kind::HiddenChange, UNREADABLE).at("output")];
    }
    let lines: HashMap<_, _> = document.outputs.iter().filter_map(|line| Some((line.name()?, line))).collect();
    let mut findings = Vec::new();
    for (name, change) in &plan.output_changes {
        let (old, new) = held::sides(change, Layout::DYNAMIC);
        let secrets = Secrets::of(&[&old, &new], Layout::DYNAMIC);
        let (line, pair) = (lines.get(name.as_str()).copied(), Pair { old: Some(&old), new: Some(&new) });
        let problems = Comparison::new(&secrets).whole(line, pair).problems;
        let problems = expect_update_shown(change, line.is_some(), problems);
        findings.extend(address(problems, &format!("output.{name}"), &secrets));
    }
    let strays = document.outputs.iter().filter_map(Line::name).filter(|name| !plan.output_changes.contains_key(*name));
    let stray = |name| Problem::whole(Kind::MisleadingValue, NOT_IN_PLAN).at(&format!("output.{name}"));
    findings.extend(strays.map(stray));
    findings
}

fn audit_actions(
    actions: &[ActionInvocation<'_>],
    schemas: Option<&Schemas>,
    shown: &[Invocation<'_>],
) -> Vec<Finding> {
    let mut candidates: HashMap<_, Vec<_>> = HashMap::new();
    for action in actions {
        let trigger = action.lifecycle_action_trigger.as_ref();
        let under = trigger.map_or(&action.address, |trigger| &trigger.triggering_resource_address);
        let key = (without_bracketed_words(under), &action.type_name, &action.name);
        candidates.entry(key).or_default().push(action);
    }
    let audit = |invocation: &Invocation<'_>| {
        let key = (without_bracketed_words(invocation.under), &invocation.type_name, &invocation.name);
        let config = invocation.config.as_ref()?;
        // The text does not say which instance of an action it shows.
        candidates.get(&key)?.iter().map(|action| audit_action(action, config, schemas)).min_by_key(Vec::len)
    };
    shown.iter().filter_map(audit).flatten().collect()
}

fn audit_action(action: &ActionInvocation<'_>, config: &Line<'_>, schemas: Option<&Schemas>) -> Vec<Finding> {
    let layout = layout(action.schema_key(), schemas);
    let held = Held::whole(&action.config_values, &action.config_unknown, &action.config_sensitive, layout);
    let secrets = Secrets::of(&[&held], layout);
    address(Comparison::new(&secrets).body(config, Pair::both(Some(&held))).problems, &action.address, &secrets)
}

/// Adds that an update shows nothing, unless a problem already says what it hides.
fn expect_update_shown(change: &Change<'_>, is_shown: bool, mut problems: Vec<Problem>) -> Vec<Problem> {
    let is_explained = is_shown || problems.iter().any(|problem| problem.kind == Kind::HiddenChange);
    if change.action == Action::Update && !is_explained {
        problems.push(Problem::whole(Kind::HiddenChange, NOTHING_SHOWN));
    }
    problems
}

fn address(problems: Vec<Problem>, address: &str, secrets: &Secrets<'_>) -> Vec<Finding> {
    let finding = |mut problem: Problem| {
        problem.path.truncate(secrets.safe_length(&problem.path));
        problem.at(address)
    };
    problems.into_iter().map(finding).collect()
}
