//! Every combination of type, parent, state before, state after and action, one and two levels deep.

use itertools::iproduct;
use planproof_plan::Path;

use super::Families;
use super::parent::{Parent, Sample, create, delete, update, x_path};
use super::state::State::{self, *};
use super::state::transition_name;
use crate::{Container, Resource, Shape, Style};

pub(super) fn add(families: &mut Families) {
    for parent in Parent::all() {
        let family = format!("in-{}", parent.name());
        primitives(families, &family, parent);
        actions(families, &family, parent);
        modern_empty_strings(families, &family, parent);
        if parent != Parent::Attribute {
            whole(families, parent);
            two_levels(families, parent);
        }
    }
}

fn change(parent: Parent, sample: &Sample, before: State, after: State) -> Option<Resource> {
    let (before, after) = (before.in_parent(parent, sample)?, after.in_parent(parent, sample)?);
    Some(update(parent.shape(sample.shape.clone()), before, after))
}

fn replacing(resource: Option<Resource>, path: Path) -> Option<Resource> {
    Some(Resource { replace: vec![x_path(path)], ..resource? })
}

fn primitives(families: &mut Families, family: &str, parent: Parent) {
    let mut samples = vec![("string", Sample::string())];
    if matches!(parent, Parent::Attribute | Parent::Collection(Container::List | Container::Map)) {
        samples.extend([("number", Sample::number()), ("bool", Sample::bool()), ("any", Sample::any())]);
    }
    for ((name, sample), before, after) in iproduct!(&samples, State::BEFORE, State::AFTER) {
        let label = format!("{name}.{}", transition_name(before, after));
        families.add(family, &label, change(parent, sample, before, after));
    }
}

fn actions(families: &mut Families, family: &str, parent: Parent) {
    let sample = Sample::string();
    let shape = parent.shape(Shape::String);
    for state in [Null, Empty, Known, Unknown, Sensitive] {
        let x = state.in_parent(parent, &sample);
        families.add(family, &format!("create.{}", state.name()), x.clone().map(|x| create(shape.clone(), x)));
        families.add(family, &format!("delete.{}", state.name()), x.map(|x| delete(shape.clone(), x)));
    }
    let transitions =
        [(Known, Changed), (Known, Unknown), (Known, Null), (Known, Absent), (Absent, Known), (Sensitive, Changed)];
    for (before, after) in transitions {
        let label = format!("replace.{}", transition_name(before, after));
        families.add(family, &label, replacing(change(parent, &sample, before, after), parent.path()));
    }
}

/// `""` prints differently once the schema has something that a legacy provider's cannot.
fn modern_empty_strings(families: &mut Families, family: &str, parent: Parent) {
    for (before, after) in [(Empty, Known), (Known, Empty), (Empty, Null), (Empty, Unknown), (Empty, Empty)] {
        let resource = change(parent, &Sample::string(), before, after).map(|mut resource| {
            if let Shape::Object(_, fields) = &mut resource.schema {
                fields.insert("modern".into(), Shape::Any.into());
            }
            resource
        });
        families.add(family, &format!("modern.{}", transition_name(before, after)), resource);
    }
}

/// The parent itself is null, empty, unknown or sensitive.
fn whole(families: &mut Families, parent: Parent) {
    let (family, sample) = (format!("whole-{}", parent.name()), parent.around(&Sample::string()));
    for (before, after) in iproduct!(State::BEFORE, State::AFTER) {
        let resource = change(Parent::Attribute, &sample, before, after);
        families.add(&family, &transition_name(before, after), resource.clone());
        if before != after && before != Sensitive && after != Sensitive && after != Known {
            families.add(
                &family,
                &format!("replace.{}", transition_name(before, after)),
                replacing(resource, Path::new()),
            );
        }
    }
    let unknown = Unknown.in_parent(Parent::Attribute, &sample);
    families.add(&family, "create.unknown", unknown.map(|x| create(sample.shape.clone(), x)));
}

fn two_levels(families: &mut Families, outer: Parent) {
    let family = format!("two-levels-{}", outer.name());
    let is_dynamic = |parent| matches!(parent, Parent::DynamicArray | Parent::DynamicObject);
    let is_distinct = |inner: &Parent| {
        !matches!(inner, Parent::Attribute | Parent::Object(Style::Group, _))
            && (is_dynamic(*inner) || !is_dynamic(outer))
    };
    for inner in Parent::all().filter(is_distinct) {
        let strings = Sample::string();
        let sample = inner.around(&strings);
        let mut add = |label: String, resource| families.add(&family, &format!("{}.{label}", inner.name()), resource);
        let is_own_object = matches!(outer, Parent::Collection(_) | Parent::Tuple);
        if is_own_object && sample.shape.style() != Style::Value {
            continue;
        }
        for (before, after) in [(Known, Changed), (Known, Unknown), (Null, Unknown), (Empty, Known), (Known, Sensitive)]
        {
            add(transition_name(before, after), change(outer, &sample, before, after));
        }
        if let Some(Some(changed)) = Unknown.in_parent(inner, &strings) {
            add("unknown-inside".into(), change(outer, &Sample { changed, ..sample }, Known, Changed));
        }
    }
}
