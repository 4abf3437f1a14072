//! Turns an entry of a plan into a case that still contains the plan's values.

mod value;
mod variants;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use planproof_cases::{Case, Container, Drift, Field, Output, Resource, Shape, Style, Subject, Value};
use planproof_plan::{Action, Change, Path, Step};

pub use self::value::Marked;
pub use self::variants::variants;
use crate::context::PlanContext;
use crate::entry::{Entry, ResourceEntry};

pub struct Extracted {
    pub subject: Subject,
    /// What a case cannot express, each as the end of "a case cannot express …".
    pub losses: Vec<&'static str>,
}

/// Errors say what is in the way, and never where: a path may contain a private key.
pub fn extract(entry: &Entry, context: &PlanContext) -> Result<Extracted> {
    let mut losses = Vec::new();
    let subject: Subject = match entry {
        Entry::Output { change, .. } => output(change)?.into(),
        Entry::Resource(entry) => resource(entry, context, &mut losses)?.into(),
    };
    let case = Case::new("", "", subject);
    case.validate().map_err(|mistake| anyhow!(mistake.message))?;
    Ok(Extracted { subject: case.subject, losses })
}

fn output(change: &Change) -> Result<Output> {
    let present = |value: Value| if value.is_null() { Value::Null } else { value };
    let before = present(Marked::before(change).extract(&Shape::Any)?);
    let after = present(Marked::after(change).extract(&Shape::Any)?);
    // A plan marks both sides if either is sensitive. An update of equal values is a change of the mark.
    let only_the_mark_changes = change.action == Action::Update && before == after;
    Ok(Output { before: if only_the_mark_changes { before.unmarked().clone() } else { before }, after })
}

fn resource(entry: &ResourceEntry, context: &PlanContext, losses: &mut Vec<&'static str>) -> Result<Resource> {
    let mut schema =
        Shape::from_block(context.schemas.get(entry.resource.schema_key()).context("its schema is missing")?);
    if context.given.is_none() {
        schema = without_mixed_collections(&schema);
    }
    let side = |marked: Marked| marked.extract(&schema).map(with_marks_inside);
    let change = &entry.resource.change;
    let (before, after) = (side(Marked::before(change))?, side(Marked::after(change))?);
    let (before, after) = match entry.planned.map(|change| change.action) {
        None if after.is_null() => (Value::Null, before),
        None => (after.clone(), after),
        Some(Action::Forget | Action::Delete) => (before, Value::Null),
        Some(Action::Read) => (Value::Null, after),
        Some(_) => (before, after),
    };
    let mut resource = Resource { schema: schema.clone(), ..Resource::new(Default::default(), before, after) };
    resource.key = entry.resource.index.as_deref().and_then(|key| serde_json::from_str(key).ok());
    losses.extend(address_and_action_losses(entry, &resource));

    if change.action.is_replace() || change.action.replaces_and_forgets() {
        set_replacement(&mut resource, entry, losses);
    }
    if let Some(drift) = entry.drift {
        let stored = side(Marked::before(&drift.change))?;
        let is_marked = [&stored, &resource.before].iter().any(|value| value.contains(Value::is_sensitive));
        if is_marked || resource.after.is_null() {
            losses.push("drift beside a delete or a sensitive mark");
        } else {
            let relevant = entry.relevant.iter().map(|relevant| reference(&schema, &relevant.attribute));
            resource.drift = Some(Drift { stored, relevant: relevant.unique().collect() });
        }
    }
    if let Some(importing) = &change.importing {
        set_import(&mut resource, importing.id.as_deref(), losses);
    }
    Ok(resource)
}

/// A guessed schema says `map(any)` where the elements differ in type, which only a plain `any` allows.
fn without_mixed_collections(shape: &Shape) -> Shape {
    match shape {
        Shape::Collection(..) if shape.style() == Style::Value && shape.contains_any() => Shape::Any,
        Shape::Collection(container, element) => Shape::of(*container, without_mixed_collections(element)),
        Shape::Object(style, fields) => {
            let field = |field: &Field| Field { shape: without_mixed_collections(&field.shape), ..*field };
            Shape::Object(*style, fields.iter().map(|(name, old)| (name.clone(), field(old))).collect())
        }
        _ => shape.clone(),
    }
}

fn set_import(resource: &mut Resource, id: Option<&str>, losses: &mut Vec<&'static str>) {
    if resource.before.is_null() || resource.after.is_null() || resource.tainted || resource.drift.is_some() {
        return losses.push("an import beside a taint, drift or a delete");
    }
    let id = id.filter(|id| !id.is_empty());
    losses.extend(id.is_none().then_some("an import by identity (an ID stands in for it)"));
    resource.import = Some(id.unwrap_or("identity").to_owned());
    // Nothing but a schema can mark what an import finds, and a guessed schema has no marks.
    if let Shape::Object(_, fields) = &mut resource.schema {
        for (name, field) in fields.iter_mut().filter(|(_, field)| !field.shape.is_block()) {
            field.sensitive |= resource.before.child(&Step::Key(name.clone())).is_some_and(Value::is_sensitive);
        }
    }
    resource.before = resource.before.without_any_marks();
}

/// A case cannot mark a whole resource, but it can mark each attribute.
fn with_marks_inside(value: Value) -> Value {
    if !value.is_sensitive() {
        return value;
    }
    value.unmarked().map_children(|_, child| Some(child.clone().sensitive()))
}

fn set_replacement(resource: &mut Resource, entry: &ResourceEntry, losses: &mut Vec<&'static str>) {
    let change = &entry.resource.change;
    // A replace path to an unchanged value is dropped, unless a write-only attribute may have changed there.
    let may_differ = |path: &Path| {
        let [before, after] =
            [&resource.before, &resource.after].map(|side| side.at(path).map(Value::without_any_marks));
        before.is_some() && touches_write_only(&resource.schema, path)
            || before.unwrap_or_default() != after.unwrap_or_default()
    };
    let exists = |path: &Path| resource.before.at(path).or(resource.after.at(path)).is_some();
    let mut paths = change.replace_paths.iter().map(|path| expressible(&resource.schema, path)).unique().collect_vec();
    let can_keep_unchanged = paths
        .iter()
        .all(|path| path.first().and_then(|first| resource.schema.field(first)).is_some_and(|field| !field.write_only));
    paths.retain(|path| may_differ(path) || can_keep_unchanged && exists(path));
    if !change.replace_paths.iter().all(|path| paths.contains(path)) {
        losses.push("a replace path that leads into a set or to no value");
    }
    resource.replace_unchanged = !paths.iter().all(may_differ);
    resource.tainted = entry.resource.action_reason.as_deref() == Some("replace_because_tainted");
    if paths.is_empty() && !resource.tainted {
        losses.push("the reason for replacing (a taint stands in for it)");
        resource.tainted = true;
    }
    resource.replace = paths;
    resource.create_before_destroy = matches!(change.action, Action::CreateThenDelete | Action::CreateThenForget);
}

fn touches_write_only(shape: &Shape, path: &[Step]) -> bool {
    let Some((step, rest)) = path.split_first() else { return shape.has_field(|field| field.write_only) };
    let is_flagged = matches!((shape.fields(), step), (Some(fields), Step::Key(name)) if fields[name].write_only);
    is_flagged || shape.child(step).is_some_and(|inner| touches_write_only(inner, rest))
}

/// As much of `path` as the schema has, up to the first set.
fn expressible(schema: &Shape, path: &[Step]) -> Path {
    let steps = path.iter().scan(schema, |shape, step| {
        *shape = shape.child(step).filter(|_| !shape.is_set() && *step != Step::Other)?;
        Some(step.clone())
    });
    steps.collect()
}

/// A reference may also index a list with a string or a map with a number, on which some releases crash.
fn reference(schema: &Shape, path: &[Step]) -> Path {
    let mut kept = expressible(schema, path);
    let parent = kept.iter().try_fold(schema, Shape::child);
    let is_indexed = matches!(parent, Some(Shape::Collection(Container::List | Container::Map, _)));
    kept.extend(path.get(kept.len()).filter(|step| is_indexed && **step != Step::Other).cloned());
    kept
}

fn address_and_action_losses(entry: &ResourceEntry, extracted: &Resource) -> impl Iterator<Item = &'static str> {
    let resource = entry.resource;
    let action = entry.planned.map(|change| change.action);
    let reason = resource.action_reason.as_deref().unwrap_or_default();
    let losses = [
        (resource.module_address.is_some(), "modules"),
        (resource.index.is_some() && extracted.key.is_none(), "numbered instances"),
        (resource.moved_from().is_some(), "a move"),
        (resource.deposed.is_some(), "a deposed object"),
        (action == Some(Action::Read), "the read of a data source"),
        (
            action.is_some_and(|action| action == Action::Forget || action.replaces_and_forgets()),
            "forgetting a resource",
        ),
        (action == Some(Action::Delete) && reason != "delete_because_no_resource_config", "the reason for deleting"),
        (
            action == Some(Action::Update) && extracted.before == extracted.after,
            "an update that the plan's JSON does not record",
        ),
        (action.is_none(), "a refresh-only plan"),
    ];
    losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss))
}
