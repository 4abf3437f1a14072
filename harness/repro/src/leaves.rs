//! The one walk over everything in a case that may have come from a user.

use planproof_cases::{Container, Drift, Field, Output, Resource, Shape, Subject, Value};
use planproof_plan::{Path, Step};

#[derive(Clone, Copy)]
pub enum Leaf {
    /// The name of an attribute or a block, in the schema or where a value or a path uses it.
    Name,
    Number {
        is_secret: bool,
    },
    Text(Uses),
}

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub as_key: bool,
    pub as_secret: bool,
}

const KEY: Leaf = Leaf::Text(Uses { as_key: true, as_secret: false });

type Change<'a> = &'a dyn Fn(Leaf, &str) -> String;

/// `subject` with `change` applied to each name, string, number, map key, instance key and import ID.
pub fn map_leaves(subject: &Subject, change: Change) -> Subject {
    let resource = match subject {
        Subject::Resource(resource) => resource,
        Subject::Output(output) => {
            let side = |value| map_value(&Shape::Any, value, false, change);
            return Output { before: side(&output.before), after: side(&output.after) }.into();
        }
    };
    // Every field is named, so that a new one cannot slip past redaction.
    let Resource {
        schema,
        before,
        after,
        replace,
        replace_unchanged,
        import,
        key,
        tainted,
        create_before_destroy,
        drift,
    } = &**resource;
    let side = |value| map_value(schema, value, false, change);
    let paths = |paths: &[Path]| paths.iter().map(|path| map_path(schema, path, change)).collect();
    Subject::from(Resource {
        schema: map_names(schema, change),
        before: side(before),
        after: side(after),
        replace: paths(replace),
        key: key.as_deref().map(|key| change(Leaf::Text(Uses::default()), key)),
        replace_unchanged: *replace_unchanged,
        import: import.as_deref().map(|id| change(Leaf::Text(Uses::default()), id)),
        tainted: *tainted,
        create_before_destroy: *create_before_destroy,
        drift: drift
            .as_ref()
            .map(|Drift { stored, relevant }| Drift { stored: side(stored), relevant: paths(relevant) }),
    })
}

fn map_names(shape: &Shape, change: Change) -> Shape {
    match shape {
        Shape::Collection(container, element) => Shape::of(*container, map_names(element, change)),
        Shape::Tuple(elements) => Shape::Tuple(elements.iter().map(|element| map_names(element, change)).collect()),
        Shape::Object(style, fields) => {
            let map_field = |(name, field): (&String, &Field)| {
                (change(Leaf::Name, name), Field { shape: map_names(&field.shape, change), ..*field })
            };
            Shape::Object(*style, fields.iter().map(map_field).collect())
        }
        Shape::String | Shape::Number | Shape::Bool | Shape::Any => shape.clone(),
    }
}

fn map_value(shape: &Shape, value: &Value, is_secret: bool, change: Change) -> Value {
    match value {
        Value::Null | Value::Unknown(_) | Value::Bool(_) => value.clone(),
        Value::Sensitive(marked) => map_value(shape, marked, true, change).sensitive(),
        Value::Number(number) => Value::Number(change(Leaf::Number { is_secret }, number)),
        Value::String(text) => Value::String(change(Leaf::Text(Uses { as_key: false, as_secret: is_secret }), text)),
        Value::Sequence(_) => value.map_children(|step, element| {
            Some(map_value(shape.child(step).unwrap_or(&Shape::Any), element, is_secret, change))
        }),
        Value::Mapping(members) => Value::mapping(members.iter().map(|(key, member)| {
            let (key, shape, is_flagged) = map_key(shape, key, change);
            (key, map_value(shape, member, is_secret || is_flagged, change))
        })),
    }
}

fn map_path(mut shape: &Shape, path: &[Step], change: Change) -> Path {
    let map_step = |step: &Step| {
        let is_list = matches!(shape, Shape::Collection(Container::List, _));
        let key = match step {
            // `list["0"]` is an index, however it is spelled.
            Step::Key(key) if !is_list || key.parse::<u16>().is_err() => key,
            _ => {
                shape = shape.child(step).unwrap_or(&Shape::Any);
                return step.clone();
            }
        };
        let (key, inner, _) = map_key(shape, key, change);
        shape = inner;
        Step::Key(key)
    };
    path.iter().map(map_step).collect()
}

/// The new key, the shape under it, and whether the schema calls that sensitive.
fn map_key<'a>(parent: &'a Shape, key: &str, change: Change) -> (String, &'a Shape, bool) {
    match parent.fields().and_then(|fields| fields.get(key)) {
        Some(field) => (change(Leaf::Name, key), &field.shape, field.sensitive),
        None => (change(KEY, key), parent.child(&Step::Key(key.to_owned())).unwrap_or(&Shape::Any), false),
    }
}
