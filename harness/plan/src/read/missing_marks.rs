//! Adds the sensitivity marks that the JSON of older releases leaves out.
//!
//! Since 1.4 the text is printed from the JSON, so the JSON marks everything that is sensitive. Older releases printed
//! from the plan file, and their JSON has fewer marks, or before 0.15 none at all.

use serde::Deserialize;

use crate::json::{Json, RawJson};
use crate::origin::{Assumption, Origin};
use crate::plan::Plan;
use crate::schema::{Attributes, Block, Nesting, Shape};
use crate::schemas::Schemas;

/// The part of `planned_values`, of a state's `values` and of `root_module` that says which outputs are sensitive.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outputs<'a> {
    #[serde(borrow)]
    outputs: Json<'a>,
    /// A state has its outputs one level down.
    values: Option<Box<Outputs<'a>>>,
}

pub(super) fn add_to_outputs(plan: &mut Plan<'_>) {
    if !may_lack_marks(plan) {
        return;
    }
    let sources = [plan.planned_values, plan.prior_state, plan.configuration.root_module];
    let flags: Vec<Json<'_>> = sources.into_iter().flatten().filter_map(outputs_in).collect();
    for (name, change) in &mut plan.output_changes {
        if flags.iter().filter_map(|outputs| outputs.get(name)?.get("sensitive")).any(Json::is_true) {
            // Every release hides both sides of an output if either is sensitive.
            change.before_sensitive = Json::Bool(true);
            change.after_sensitive = Json::Bool(true);
        }
    }
}

pub(super) fn add_to_resources(plan: &mut Plan<'_>, schemas: &Schemas) {
    if !may_lack_marks(plan) {
        return;
    }
    plan.read_values();
    for resource in plan.resource_changes.iter_mut().chain(&mut plan.resource_drift) {
        if let Some(block) = schemas.get(resource.schema_key()) {
            let change = &mut resource.change;
            change.before_sensitive = mark_block(block, &change.before, &change.before_sensitive);
            change.after_sensitive = mark_block(block, &change.after, &change.after_sensitive);
        }
    }
}

/// A plan that does not give its version counts as old if none of its changes has marks.
pub(super) fn may_lack_marks(plan: &Plan<'_>) -> bool {
    let Origin { release, assumption } = plan.origin();
    if assumption != Some(Assumption::Version) {
        return !release.is_modelled();
    }
    let mut changes = plan.resource_changes.iter().map(|resource| &resource.change).chain(plan.output_changes.values());
    changes.all(|change| change.before_sensitive.is_null() && change.after_sensitive.is_null())
}

fn outputs_in(raw: RawJson<'_>) -> Option<Json<'_>> {
    let found: Outputs<'_> = serde_json::from_str(raw.get()).ok()?;
    Some(found.values.map_or(found.outputs, |state| state.outputs))
}

/// Returns `marks`, with a mark added at every attribute of `value` that the schema calls sensitive.
pub(super) fn mark_block<'a>(block: &Block, value: &Json<'_>, marks: &Json<'a>) -> Json<'a> {
    let nested = block.block_types.iter().filter_map(|(name, blocks)| {
        let mark_one = |value: &Json<'_>, marks: &Json<'a>| mark_block(&blocks.block, value, marks);
        Some((name.clone(), mark_each(blocks.nesting, value.get(name)?, member(marks, name), mark_one)))
    });
    with_members(value, &mark_attributes(&block.attributes, value, marks), nested)
}

fn mark_attributes<'a>(attributes: &Attributes, value: &Json<'_>, marks: &Json<'a>) -> Json<'a> {
    let added = attributes.iter().filter_map(|(name, attribute)| match &attribute.shape {
        _ if attribute.sensitive => Some((name.clone(), Json::Bool(true))),
        Shape::Typed(_) => None,
        Shape::Nested(nested) => {
            let mark_one = |value: &Json<'_>, marks: &Json<'a>| mark_attributes(&nested.attributes, value, marks);
            Some((name.clone(), mark_each(nested.nesting, value.get(name)?, member(marks, name), mark_one)))
        }
    });
    with_members(value, marks, added)
}

fn mark_each<'a>(
    nesting: Nesting,
    value: &Json<'_>,
    marks: &Json<'a>,
    mark_one: impl Fn(&Json<'_>, &Json<'a>) -> Json<'a>,
) -> Json<'a> {
    // The value decides between a list and the others, so that a schema that does not quite fit still hides secrets.
    match (nesting, value) {
        _ if marks.is_true() => marks.clone(),
        (_, Json::Array(elements)) => {
            let marks_at = |index| marks.elements().get(index).unwrap_or(&Json::Null);
            Json::Array(elements.iter().enumerate().map(|(index, value)| mark_one(value, marks_at(index))).collect())
        }
        (Nesting::Map, _) => {
            let elements = value.members().map(|(key, value)| (key.to_owned(), mark_one(value, member(marks, key))));
            with_members(value, marks, elements)
        }
        _ => mark_one(value, marks),
    }
}

/// `marks` with these members added or replaced, unless `value` is not an object or is sensitive as a whole.
pub(super) fn with_members<'a>(
    value: &Json<'_>,
    marks: &Json<'a>,
    added: impl Iterator<Item = (String, Json<'a>)>,
) -> Json<'a> {
    if marks.is_true() || !matches!(value, Json::Object(_)) {
        return marks.clone();
    }
    let kept = marks.members().map(|(name, mark)| (name.to_owned(), mark.clone()));
    Json::Object(kept.chain(added.filter(|(_, mark)| !mark.is_null())).collect())
}

pub(super) fn member<'j, 'a>(marks: &'j Json<'a>, name: &str) -> &'j Json<'a> {
    marks.get(name).unwrap_or(&Json::Null)
}
