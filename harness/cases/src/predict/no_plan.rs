//! What keeps a release from making a plan of a case.

use planproof_releases::{Behaviour, Difference};

use super::complete::complete;
use super::references::refers_to_infinity;
use super::resource::knows_write_only;
use crate::{Container, Field, Resource, Shape, Style, Value};

/// Why a release makes no plan of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPlan {
    Crash(Difference),
    CannotBePlanned(String),
}

pub(super) fn check(resource: &Resource, behaviour: Behaviour) -> Result<(), NoPlan> {
    let schema = &resource.schema;
    if resource.import.is_some() && !behaviour.has(Difference::IMPORT) {
        return Err(NoPlan::CannotBePlanned("this release has no `import` block".into()));
    }
    if refers_to_infinity(resource, behaviour) {
        return Err(NoPlan::CannotBePlanned("this release cannot show a plan with an infinite index".into()));
    }
    if resource.after.contains(Value::is_sensitive) {
        // Where a schema could be a legacy provider's, a compatibility layer drops the marks of whole blocks.
        let marks_list_elements = behaviour.has(Difference::SENSITIVE_DYNAMIC_BLOCKS)
            && schema.has_field(|field| field.shape.style() == Style::Nested);
        if !can_mark_blocks(schema, &complete(schema, &resource.after), marks_list_elements) {
            return Err(NoPlan::CannotBePlanned("no configuration marks this block of `after` as sensitive".into()));
        }
    }
    let crash = Difference::NULL_NESTED_ELEMENT_CRASH;
    let sides = [resource.stored(), &resource.before, &resource.after];
    let crashes_seeking = |flag: fn(&Field) -> bool| sides.iter().any(|side| meets_null_element(schema, side, flag));
    if behaviour.has(crash)
        && (crashes_seeking(|field| field.sensitive)
            || knows_write_only(behaviour) && crashes_seeking(|field| field.write_only))
    {
        return Err(NoPlan::Crash(crash));
    }
    if behaviour.has(Difference::WRITE_ONLY)
        && sides.iter().any(|side| has_write_only_in_dynamic_map(schema, &complete(schema, side), false))
    {
        let reason = "this release refuses a write-only attribute in a map of blocks that contain an `any`";
        return Err(NoPlan::CannotBePlanned(reason.into()));
    }
    if knows_write_only(behaviour) && has_write_only_in_unknown_element(schema, &resource.after) {
        let reason = "this release refuses an unknown element of a nested attribute that has a write-only attribute";
        return Err(NoPlan::CannotBePlanned(reason.into()));
    }
    Ok(())
}

fn can_mark_blocks(shape: &Shape, value: &Value, marks_list_elements: bool) -> bool {
    if value.is_sensitive() {
        return matches!(shape, Shape::Collection(Container::Set, block) if block.first_attribute().is_some());
    }
    let is_list = matches!(shape, Shape::Collection(Container::List, _)) && !shape.is_dynamic_blocks();
    value.children().all(|(step, child)| {
        let block = shape.child(&step).filter(|child_shape| child_shape.is_block());
        block.is_none_or(|block| {
            child.is_sensitive() && is_list && marks_list_elements || can_mark_blocks(block, child, marks_list_elements)
        })
    })
}

/// Terraform checks that each write-only attribute is null, and takes one that is inside such a map for a fault of the
/// provider. OpenTofu does not.
fn has_write_only_in_dynamic_map(shape: &Shape, value: &Value, is_inside: bool) -> bool {
    let is_inside = is_inside || shape.is_dynamic_blocks() && matches!(shape, Shape::Collection(Container::Map, _));
    value.children().any(|(step, child)| {
        is_inside && shape.field(&step).is_some_and(|field| field.write_only)
            || shape.child(&step).is_some_and(|inner| has_write_only_in_dynamic_map(inner, child, is_inside))
    })
}

/// The check that each write-only attribute is null finds one of such an element unknown. It does not look inside any
/// other unknown value.
fn has_write_only_in_unknown_element(shape: &Shape, value: &Value) -> bool {
    let has_write_only = |object: &Shape| object.fields().is_some_and(|all| all.values().any(|field| field.write_only));
    let is_checked =
        shape.style() == Style::Nested && matches!(shape, Shape::Collection(_, element) if has_write_only(element));
    value.children().any(|(step, child)| {
        is_checked && child.is_unknown()
            || shape.child(&step).is_some_and(|inner| has_write_only_in_unknown_element(inner, child))
    })
}

/// Whether the search for attributes with `flag` comes upon a null element of a nested collection.
fn meets_null_element(shape: &Shape, value: &Value, flag: fn(&Field) -> bool) -> bool {
    shape.has_field(flag)
        && value.children().any(|(step, child)| {
            // Only in a block's own attribute does the search go on under a find.
            let goes_on = shape.is_block() || !shape.field(&step).is_some_and(flag);
            child.is_null() && matches!(shape, Shape::Collection(..))
                || goes_on && shape.child(&step).is_some_and(|inner| meets_null_element(inner, child, flag))
        })
}
