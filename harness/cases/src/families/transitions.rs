//! Type × holder × state before × state after × action, one and two levels deep.

use itertools::iproduct;
use planproof_plan::Path;

use super::Families;
use super::holder::{Holder, Sample, create, delete, update, x_path};
use super::state::State::{self, *};
use super::state::transition_name;
use crate::{Container, Resource, Shape, Style};

pub(super) fn add(families: &mut Families) {
    for holder in Holder::all() {
        let family = format!("in-{}", holder.name());
        primitives(families, &family, holder);
        actions(families, &family, holder);
        modern_empty_strings(families, &family, holder);
        if holder != Holder::Attribute {
            whole(families, holder);
            two_levels(families, holder);
        }
    }
}

fn change(holder: Holder, sample: &Sample, before: State, after: State) -> Option<Resource> {
    let (before, after) = (before.in_holder(holder, sample)?, after.in_holder(holder, sample)?);
    Some(update(holder.shape(sample.shape.clone()), before, after))
}

fn replacing(resource: Option<Resource>, path: Path) -> Option<Resource> {
    Some(Resource { replace: vec![x_path(path)], ..resource? })
}

fn primitives(families: &mut Families, family: &str, holder: Holder) {
    let mut samples = vec![("string", Sample::string())];
    if matches!(holder, Holder::Attribute | Holder::Collection(Container::List | Container::Map)) {
        samples.extend([("number", Sample::number()), ("bool", Sample::bool()), ("any", Sample::any())]);
    }
    for ((name, sample), before, after) in iproduct!(&samples, State::BEFORE, State::AFTER) {
        let label = format!("{name}.{}", transition_name(before, after));
        families.add(family, &label, change(holder, sample, before, after));
    }
}

fn actions(families: &mut Families, family: &str, holder: Holder) {
    let sample = Sample::string();
    let shape = holder.shape(Shape::String);
    for state in [Null, Empty, Known, Unknown, Sensitive] {
        let x = state.in_holder(holder, &sample);
        families.add(family, &format!("create.{}", state.name()), x.clone().map(|x| create(shape.clone(), x)));
        families.add(family, &format!("delete.{}", state.name()), x.map(|x| delete(shape.clone(), x)));
    }
    let transitions =
        [(Known, Changed), (Known, Unknown), (Known, Null), (Known, Absent), (Absent, Known), (Sensitive, Changed)];
    for (before, after) in transitions {
        let label = format!("replace.{}", transition_name(before, after));
        families.add(family, &label, replacing(change(holder, &sample, before, after), holder.path()));
    }
}

/// `""` prints differently once the schema has something that a legacy provider's cannot.
fn modern_empty_strings(families: &mut Families, family: &str, holder: Holder) {
    for (before, after) in [(Empty, Known), (Known, Empty), (Empty, Null), (Empty, Unknown), (Empty, Empty)] {
        let resource = change(holder, &Sample::string(), before, after).map(|mut resource| {
            if let Shape::Object(_, fields) = &mut resource.schema {
                fields.insert("modern".into(), Shape::Any.into());
            }
            resource
        });
        families.add(family, &format!("modern.{}", transition_name(before, after)), resource);
    }
}

/// The holder itself is null, empty, unknown or sensitive.
fn whole(families: &mut Families, holder: Holder) {
    let (family, sample) = (format!("whole-{}", holder.name()), holder.around(&Sample::string()));
    for (before, after) in iproduct!(State::BEFORE, State::AFTER) {
        let resource = change(Holder::Attribute, &sample, before, after);
        families.add(&family, &transition_name(before, after), resource.clone());
        if before != after && before != Sensitive && after != Sensitive && after != Known {
            families.add(
                &family,
                &format!("replace.{}", transition_name(before, after)),
                replacing(resource, Path::new()),
            );
        }
    }
    let unknown = Unknown.in_holder(Holder::Attribute, &sample);
    families.add(&family, "create.unknown", unknown.map(|x| create(sample.shape.clone(), x)));
}

fn two_levels(families: &mut Families, outer: Holder) {
    let family = format!("two-levels-{}", outer.name());
    let is_dynamic = |holder| matches!(holder, Holder::DynamicArray | Holder::DynamicObject);
    let is_distinct = |inner: &Holder| {
        !matches!(inner, Holder::Attribute | Holder::Object(Style::Group, _))
            && (is_dynamic(*inner) || !is_dynamic(outer))
    };
    for inner in Holder::all().filter(is_distinct) {
        let strings = Sample::string();
        let sample = inner.around(&strings);
        let mut add = |label: String, resource| families.add(&family, &format!("{}.{label}", inner.name()), resource);
        let is_own_object = matches!(outer, Holder::Collection(_) | Holder::Tuple);
        if is_own_object && sample.shape.style() != Style::Value {
            continue;
        }
        for (before, after) in [(Known, Changed), (Known, Unknown), (Null, Unknown), (Empty, Known), (Known, Sensitive)]
        {
            add(transition_name(before, after), change(outer, &sample, before, after));
        }
        if let Some(Some(changed)) = Unknown.in_holder(inner, &strings) {
            add("unknown-inside".into(), change(outer, &Sample { changed, ..sample }, Known, Changed));
        }
    }
}
