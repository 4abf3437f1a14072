//! Awkward strings, keys and numbers, in each place where they print differently.

use itertools::iproduct;

use super::Families;
use super::parent::{create, delete, update, x_path};
use crate::awkward::{KEYS, NUMBERS, STRINGS};
use crate::{Container, Resource, Shape, Value};

pub(super) fn add(families: &mut Families) {
    let strings = STRINGS.iter().map(|(name, text)| (*name, Value::from(*text)));
    for (name, value) in strings.clone() {
        each_place(families, "strings", name, &Shape::String, &value, "plain".into());
    }
    for (name, number) in NUMBERS {
        each_place(families, "numbers", name, &Shape::Number, &Value::Number((*number).into()), 7.into());
    }

    let structured = strings.filter(|(name, _)| PAIRED.contains(name));
    for ((old_name, old), (new_name, new)) in iproduct!(structured.clone(), structured) {
        let resource = Resource { replace: vec![x_path(vec![])], ..update(Shape::String, Some(old), Some(new)) };
        families.add("string-pairs", &format!("{old_name}.to-{new_name}"), (old_name != new_name).then_some(resource));
    }

    let keyed = |value: u32| Some(Value::mapping(KEYS.iter().map(|key| (*key, Value::from(value)))));
    for (name, shape) in [("map", Shape::of(Container::Map, Shape::Number)), ("dynamic", Shape::Any)] {
        families.add("keys", &format!("{name}.create"), Some(create(shape.clone(), keyed(1))));
        families.add("keys", &format!("{name}.update"), Some(update(shape, keyed(1), keyed(2))));
    }
    for (name, text) in STRINGS.iter().filter(|(name, _)| !name.starts_with("json") && !name.starts_with("line")) {
        let resource = Resource { key: Some((*text).into()), ..create(Shape::String, Some("plain".into())) };
        families.add("keys", &format!("instance.{name}"), Some(resource));
    }
}

const PAIRED: [&str; 11] = [
    "final-newline",
    "two-lines",
    "three-lines",
    "json-empty-object",
    "json-empty-array",
    "json-object",
    "json-object-spaced",
    "json-object-edited",
    "json-trailing-text",
    "json-numbers",
    "json-numbers-plain",
];

fn each_place(families: &mut Families, family: &str, name: &str, shape: &Shape, value: &Value, plain: Value) {
    let x = || Some(value.clone());
    let map = |value: &Value| Some(Value::mapping([("key", value.clone())]));
    let places = [
        ("create", create(shape.clone(), x())),
        ("delete", delete(shape.clone(), x())),
        ("from-plain", update(shape.clone(), Some(plain), x())),
        ("map-value-to-null", update(Shape::of(Container::Map, shape.clone()), map(value), map(&Value::Null))),
        ("to-unknown", Resource { replace: vec![x_path(vec![])], ..update(shape.clone(), x(), Some(Value::UNKNOWN)) }),
    ];
    for (place, resource) in places {
        families.add(family, &format!("{name}.{place}"), Some(resource));
    }
}
