//! Outputs, drift, legacy schemas, and attributes that the schema marks sensitive or write-only.

use itertools::iproduct;

use super::Families;
use super::parent::{Parent, Sample, create, delete, update, x_path};
use super::state::State::{self, *};
use super::state::transition_name;
use crate::{Container, Drift, Field, Fields, Output, Resource, Shape, Style, Value};

pub(super) fn add(families: &mut Families) {
    outputs(families);
    for parent in Parent::all() {
        drift(families, parent);
        legacy_schemas(families, parent);
        if matches!(parent, Parent::Attribute | Parent::Object(Style::Nested | Style::Block | Style::Group, _)) {
            flagged(families, parent);
        }
    }
}

fn outputs(families: &mut Families) {
    let sample = Sample::string();
    let parents = [Parent::Attribute, Parent::DynamicArray, Parent::DynamicObject];
    for (parent, before, after) in iproduct!(parents, State::BEFORE, State::AFTER) {
        let side = |state: State| state.in_parent(parent, &sample).flatten();
        let output = side(before).zip(side(after)).map(|(before, after)| Output { before, after });
        families.add("outputs", &format!("{}.{}", parent.name(), transition_name(before, after)), output);
    }
    let kinds = [
        ("number", Value::from(1)),
        ("string", "1".into()),
        ("bool", Value::Bool(true)),
        ("array", Value::Sequence(vec![1.into()])),
        ("object", Value::mapping([("a", Value::from(1))])),
    ];
    for ((old_kind, before), (new_kind, after)) in iproduct!(kinds.clone(), kinds) {
        let output = (old_kind != new_kind).then_some(Output { before, after });
        families.add("outputs", &format!("type-change.{old_kind}-to-{new_kind}"), output);
    }
}

/// Both the child and its neighbour drift. The configuration refers to the child, to the parent or to neither.
fn drift(families: &mut Families, parent: Parent) {
    let sample = Sample::string();
    let stored = parent.containing(&sample, Some(sample.known.clone()));
    let found = stored.as_ref().map(drifted);
    let mut resource = update(parent.shape(Shape::String), found.clone(), found);
    let stored = Value::mapping(stored.map(|x| ("x", x)).into_iter().chain([("revision", 0.into())]));
    let revision = vec![planproof_plan::Step::Key("revision".into())];
    // Stored goldens are keyed by these labels, so they cannot be renamed.
    let references = [("held", x_path(parent.path())), ("whole", x_path(vec![])), ("other", revision)];
    for (name, path) in references {
        resource.drift = Some(Drift { stored: stored.clone(), relevant: vec![path] });
        families.add("drift", &format!("{}.{name}", parent.name()), Some(resource.clone()));
    }
}

fn drifted(value: &Value) -> Value {
    match value {
        Value::String(text) => Value::String(format!("{text}-drifted")),
        _ => value.map_children(|_, child| Some(drifted(child))),
    }
}

/// A string becomes `""`, which prints as null unless the shape of its neighbour rules out a legacy provider.
fn legacy_schemas(families: &mut Families, parent: Parent) {
    let list_of = |element| Shape::of(Container::List, element);
    let children = [
        ("string", Shape::String),
        ("list", list_of(Shape::String)),
        ("list-of-lists", list_of(list_of(Shape::String))),
        ("object", Parent::Object(Style::Value, None).shape(Shape::String)),
        ("any", Shape::Any),
    ];
    for (name, shape) in children {
        let schema = Fields::from([("s".into(), Shape::String.into()), ("x".into(), parent.shape(shape).into())]);
        let [before, after] = ["old", ""].map(|text| Value::mapping([("s", text.into())]));
        let resource = Resource::new(schema, before, after);
        families.add("legacy-schemas", &format!("{}.{name}", parent.name()), Some(resource));
    }
}

fn flagged(families: &mut Families, parent: Parent) {
    let sample = Sample::string();
    let side = |state: State| state.in_parent(parent, &sample);
    let field = |child: Field| if parent == Parent::Attribute { child } else { parent.shape(child).into() };
    let label = |rest: &str| format!("{}.{rest}", parent.name());

    let secret = field(Field { sensitive: true, ..Shape::String.into() });
    for (before, after) in
        [(Known, Changed), (Known, Known), (Null, Known), (Known, Null), (Known, Unknown), (Empty, Known)]
    {
        let resource = side(before).zip(side(after)).map(|(before, after)| update(secret.clone(), before, after));
        families.add("schema-sensitive", &label(&transition_name(before, after)), resource);
    }
    families.add("schema-sensitive", &label("create.empty"), side(Empty).map(|x| create(secret.clone(), x)));

    for (name, sensitive) in [("plain", false), ("sensitive", true)] {
        let x = field(Field { shape: Shape::String, sensitive, write_only: true });
        let value = side(Null).flatten();
        let changed = update(x.clone(), value.clone(), value.as_ref().map(drifted));
        let resources = [
            ("create", create(x.clone(), value.clone())),
            ("delete", delete(x, value)),
            ("replace", Resource { replace: vec![x_path(parent.path())], ..changed.clone() }),
            ("update", changed),
        ];
        for (action, resource) in resources {
            families.add("write-only", &label(&format!("{name}.{action}")), Some(resource));
        }
    }
}
