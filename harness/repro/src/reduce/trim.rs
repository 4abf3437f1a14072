//! Cuts a schema down to what its case uses.

use planproof_cases::{Field, Fields, Resource, Shape, Style, Subject, Value, complete};
use planproof_plan::Step;

use crate::sides::{map_sides, sides};

pub fn trim(subject: &Subject) -> Subject {
    let Subject::Resource(resource) = subject else { return subject.clone() };
    let spelled = map_sides(subject, |side| without_unset(&resource.schema, side));
    // A null can force replacement too, and its attribute must then stay.
    let forcing: Vec<_> =
        resource.replace.iter().filter(|_| resource.replace_unchanged).map(|path| null_at(path)).collect();
    let schema = used(&resource.schema, &[sides(&spelled), forcing.iter().collect()].concat());
    let Subject::Resource(spelled) = spelled else { return spelled };
    let mut trimmed = Resource { schema, ..*spelled };

    let schema = &trimmed.schema;
    let is_declared = |path: &Vec<Step>| path.iter().try_fold(schema, |shape, step| shape.child(step)).is_some();
    let (before, after) = (complete(schema, &trimmed.before), complete(schema, &trimmed.after));
    trimmed.replace.retain(|path| is_declared(path) && before.at(path).or(after.at(path)).is_some());
    trimmed.replace_unchanged &= !trimmed.replace.is_empty();
    if let Some(drift) = &mut trimmed.drift {
        // The last step of a reference need not fit the collection that it indexes.
        let is_collection =
            |path: &[Step]| matches!(path.iter().try_fold(schema, Shape::child), Some(Shape::Collection(..)));
        drift.relevant.retain(|path| is_declared(path) || is_collection(&path[..path.len() - 1]));
    }
    trimmed.into()
}

/// A value that has nothing but the attributes along `path`.
fn null_at(path: &[Step]) -> Value {
    path.iter().rev().fold(Value::Null, |inner, step| match step {
        Step::Key(key) => Value::mapping([(key, inner)]),
        _ => Value::Sequence(vec![inner]),
    })
}

/// Leaves out null attributes and absent blocks, which a case need not spell. An object type keeps its nulls.
fn without_unset(shape: &Shape, value: &Value) -> Value {
    let declares_attributes = shape.fields().is_some() && shape.style() != Style::Value;
    value.map_children(|step, child| {
        let inner = shape.child(step).unwrap_or(&Shape::Any);
        let is_empty = matches!(child, Value::Sequence(_) | Value::Mapping(_)) && child.children().next().is_none();
        let is_unset = *child == Value::Null || is_empty && inner.is_block() && inner.fields().is_none();
        (!(declares_attributes && is_unset)).then(|| without_unset(inner, child))
    })
}

/// `shape` without the fields that none of `values` has.
fn used(shape: &Shape, values: &[&Value]) -> Shape {
    let at = |step: Step| values.iter().filter_map(|value| value.child(&step)).collect::<Vec<_>>();
    match shape {
        Shape::Collection(container, element) => {
            let elements: Vec<_> = values.iter().flat_map(|value| value.children().map(|(_, child)| child)).collect();
            Shape::of(*container, used(element, &elements))
        }
        Shape::Tuple(shapes) => {
            Shape::Tuple(shapes.iter().enumerate().map(|(index, shape)| used(shape, &at(Step::Index(index)))).collect())
        }
        Shape::Object(style, fields) => {
            let keep = |(name, field): (&String, &Field), always: bool| {
                let members = at(Step::Key(name.clone()));
                // A write-only attribute is always null, and is printed all the same.
                let is_used = always || !members.is_empty() || field.write_only && !values.is_empty();
                is_used.then(|| (name.clone(), Field { shape: used(&field.shape, &members), ..field.clone() }))
            };
            let mut kept: Fields = fields.iter().filter_map(|field| keep(field, false)).collect();
            if kept.is_empty() && *style == Style::Nested {
                kept.extend(fields.first_key_value().and_then(|field| keep(field, true)));
            }
            Shape::Object(*style, kept)
        }
        _ => shape.clone(),
    }
}
