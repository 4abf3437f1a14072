//! Finds a value in a plan that its schema lacks, or gives another type. The text would leave such a value out.
//!
//! Sensitive values are not looked at, since they are never printed, and a redacted plan has replaced them.

use std::collections::BTreeMap;

use crate::json::Json;
use crate::plan::{Action, Change};
use crate::schema::{Attribute, Attributes, Block, Nesting, Shape, Type};

/// The path of the first attribute that does not fit, such as `rule.port`.
pub(super) fn misfit_in_change(block: &Block, change: &Change<'_>) -> Option<String> {
    // The two sides of an unchanged resource are equal.
    let before = (change.action != Action::NoOp).then_some((&change.before, &change.before_sensitive));
    let mut sides = before.into_iter().chain([(&change.after, &change.after_sensitive)]);
    let in_values = sides.find_map(|(value, marks)| misfit_in_block(block, value, marks));
    in_values.or_else(|| misfit_in_unknowns(block, &change.after_unknown))
}

/// An unknown attribute has no value, so its name is found only among the marks.
fn misfit_in_unknowns(block: &Block, marks: &Json<'_>) -> Option<String> {
    marks.members().find_map(|(name, marks)| {
        if marks.is_true() {
            let is_declared = block.attributes.contains_key(name) || block.block_types.contains_key(name);
            return (!is_declared).then(|| name.to_owned());
        }
        let unknowns = Json::Object([(name, only_unknowns(marks)?)].into_iter().collect());
        misfit_in_block(block, &unknowns, &unknowns)
    })
}

/// Whether `attribute` declares everything that `marks` calls unknown inside it.
pub(super) fn fits_unknowns(attribute: &Attribute, marks: &Json<'_>) -> bool {
    only_unknowns(marks).is_none_or(|unknowns| fits(attribute, &unknowns, &unknowns))
}

/// The branches of `marks` that lead to an unknown. They are checked as a value that is its own marks, so that each
/// unknown fits any type.
fn only_unknowns<'j>(marks: &'j Json<'_>) -> Option<Json<'j>> {
    match marks {
        Json::Bool(true) => Some(Json::Bool(true)),
        Json::Array(elements) => {
            let kept: Vec<_> = elements.iter().map(only_unknowns).collect();
            let has_any = kept.iter().any(Option::is_some);
            has_any.then(|| Json::Array(kept.into_iter().map(Option::unwrap_or_default).collect()))
        }
        _ => {
            let kept: Vec<_> = marks.members().filter_map(|(name, mark)| Some((name, only_unknowns(mark)?))).collect();
            (!kept.is_empty()).then(|| Json::Object(kept.into_iter().collect()))
        }
    }
}

pub(super) fn misfit_in_block(block: &Block, value: &Json<'_>, marks: &Json<'_>) -> Option<String> {
    if marks.is_true() {
        return None;
    }
    paired(value, &block.attributes).find_map(|(name, value, attribute)| {
        if let Some(attribute) = attribute {
            // Looking up the marks costs more than the check, and they matter only to a value that does not fit.
            let is_fit = fits(attribute, value, &Json::Null) || fits(attribute, value, member(marks, name));
            return (!is_fit).then(|| name.to_owned());
        }
        let Some(blocks) = block.block_types.get(name) else { return Some(name.to_owned()) };
        let mut inner = None;
        let all_fit = all_nested(blocks.nesting, value, member(marks, name), |value, marks| {
            inner = misfit_in_block(&blocks.block, value, marks);
            inner.is_none()
        });
        (!all_fit).then(|| inner.map_or_else(|| name.to_owned(), |inner| format!("{name}.{inner}")))
    })
}

pub(super) fn fits(attribute: &Attribute, value: &Json<'_>, marks: &Json<'_>) -> bool {
    match &attribute.shape {
        Shape::Typed(value_type) => fits_type(value_type, value, marks),
        Shape::Nested(nested) => {
            all_nested(nested.nesting, value, marks, |value, marks| fits_attributes(&nested.attributes, value, marks))
        }
    }
}

fn fits_attributes(attributes: &Attributes, value: &Json<'_>, marks: &Json<'_>) -> bool {
    paired(value, attributes)
        .all(|(name, value, attribute)| attribute.is_some_and(|it| fits(it, value, member(marks, name))))
}

pub(super) fn fits_type(value_type: &Type, value: &Json<'_>, marks: &Json<'_>) -> bool {
    match (value_type, value) {
        _ if marks.is_true() => true,
        (Type::Dynamic, _) | (_, Json::Null) => true,
        (Type::String, Json::String(_)) | (Type::Number, Json::Number(_)) | (Type::Bool, Json::Bool(_)) => true,
        (Type::List(element_type) | Type::Set(element_type), Json::Array(_)) => {
            elements(value, marks).all(|(value, marks)| fits_type(element_type, value, marks))
        }
        (Type::Map(element_type), Json::Object(_)) => {
            value.members().all(|(key, value)| fits_type(element_type, value, member(marks, key)))
        }
        (Type::Object(types), Json::Object(_)) => paired(value, types)
            .all(|(name, value, it)| it.is_some_and(|member_type| fits_type(member_type, value, member(marks, name)))),
        (Type::Tuple(types), Json::Array(values)) => {
            values.len() <= types.len()
                && types.iter().zip(elements(value, marks)).all(|(it, (value, marks))| fits_type(it, value, marks))
        }
        _ => false,
    }
}

/// Whether `value` is nested in this way, and `object_fits` is true of each object in it.
fn all_nested(
    nesting: Nesting,
    value: &Json<'_>,
    marks: &Json<'_>,
    mut object_fits: impl FnMut(&Json<'_>, &Json<'_>) -> bool,
) -> bool {
    let mut one_fits = |value: &Json<'_>, marks: &Json<'_>| {
        value.is_null() || marks.is_true() || matches!(value, Json::Object(_)) && object_fits(value, marks)
    };
    match (nesting, value) {
        _ if value.is_null() || marks.is_true() => true,
        (Nesting::Single | Nesting::Group, _) => one_fits(value, marks),
        (Nesting::List | Nesting::Set, Json::Array(_)) => {
            elements(value, marks).all(|(value, marks)| one_fits(value, marks))
        }
        (Nesting::Map, Json::Object(_)) => value.members().all(|(key, value)| one_fits(value, member(marks, key))),
        _ => false,
    }
}

/// The members of `value` that are not null, each with its entry in `declared`. Both are sorted, so one pass does it.
fn paired<'v, 'd, T>(
    value: &'v Json<'v>,
    declared: &'d BTreeMap<String, T>,
) -> impl Iterator<Item = (&'v str, &'v Json<'v>, Option<&'d T>)> {
    let mut declared = declared.iter().peekable();
    value.members().filter(|(_, value)| !value.is_null()).map(move |(name, value)| {
        while declared.next_if(|(other, _)| other.as_str() < name).is_some() {}
        (name, value, declared.next_if(|(other, _)| *other == name).map(|(_, entry)| entry))
    })
}

fn elements<'j>(value: &'j Json<'j>, marks: &'j Json<'j>) -> impl Iterator<Item = (&'j Json<'j>, &'j Json<'j>)> {
    value.elements().iter().zip(marks.elements().iter().chain(std::iter::repeat(&Json::Null)))
}

fn member<'j>(marks: &'j Json<'j>, name: &str) -> &'j Json<'j> {
    marks.get(name).unwrap_or(&Json::Null)
}
