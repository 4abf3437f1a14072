//! Everything that can hold a value, and a sample of values to hold.

use planproof_plan::{Path, Step};

use crate::{Container, Field, Fields, Resource, Shape, Style, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    /// The value is the resource's own attribute.
    Attribute,
    Collection(Container),
    Tuple,
    Object(Style, Option<Container>),
    DynamicArray,
    DynamicObject,
}

/// A shape with one value of each kind that is not null, unknown or sensitive.
#[derive(Clone)]
pub(super) struct Sample {
    pub shape: Shape,
    pub empty: Option<Value>,
    pub known: Value,
    pub changed: Value,
    /// What stands beside the value under test, unchanged.
    pub neighbour: Value,
}

impl Sample {
    pub fn string() -> Sample {
        Sample::new(Shape::String, Some("".into()), ["old", "new", "kept"].map(Value::from))
    }

    pub fn number() -> Sample {
        Sample::new(Shape::Number, Some(0.into()), [2, 3, 1].map(Value::from))
    }

    pub fn bool() -> Sample {
        Sample::new(Shape::Bool, None, [false, true, false].map(Value::Bool))
    }

    pub fn any() -> Sample {
        Sample { shape: Shape::Any, ..Sample::string() }
    }

    fn new(shape: Shape, empty: Option<Value>, [known, changed, neighbour]: [Value; 3]) -> Sample {
        Sample { shape, empty, known, changed, neighbour }
    }
}

impl Holder {
    pub fn all() -> impl Iterator<Item = Holder> + Clone {
        let objects = [Style::Nested, Style::Block].into_iter().flat_map(|style| {
            [None].into_iter().chain(Container::ALL.map(Some)).map(move |container| Holder::Object(style, container))
        });
        let others = [Holder::Object(Style::Group, None), Holder::DynamicArray, Holder::DynamicObject];
        [Holder::Attribute, Holder::Tuple, Holder::Object(Style::Value, None)]
            .into_iter()
            .chain(Container::ALL.map(Holder::Collection))
            .chain(objects)
            .chain(others)
    }

    pub fn name(self) -> String {
        match self {
            Holder::Attribute => "attribute".into(),
            Holder::Collection(container) => container.keyword().into(),
            Holder::Tuple => "tuple".into(),
            Holder::Object(style, None) => style.keyword().into(),
            Holder::Object(style, Some(container)) => format!("{}-{}", style.keyword(), container.keyword()),
            Holder::DynamicArray => "dynamic-array".into(),
            Holder::DynamicObject => "dynamic-object".into(),
        }
    }

    pub fn shape(self, held: impl Into<Field>) -> Shape {
        let held: Field = held.into();
        match self {
            Holder::Attribute => held.shape,
            Holder::Collection(container) => Shape::of(container, held.shape),
            Holder::Tuple => Shape::Tuple(vec![Shape::String, held.shape]),
            Holder::Object(style, container) => {
                let object =
                    Shape::Object(style, Fields::from([("k".into(), Shape::String.into()), ("v".into(), held)]));
                container.into_iter().fold(object, |object, container| Shape::of(container, object))
            }
            Holder::DynamicArray | Holder::DynamicObject => Shape::Any,
        }
    }

    /// The holder with a neighbour and, unless it is absent, `held`.
    pub fn holding(self, sample: &Sample, held: Option<Value>) -> Option<Value> {
        let object = |key: &str, held: Option<Value>| {
            Value::mapping([("k", Value::from(key))].into_iter().chain(held.map(|held| ("v", held))))
        };
        let (container, first, second) = match self {
            Holder::Attribute => return held,
            Holder::Tuple => return Some(Value::Sequence(vec!["kept".into(), held?])),
            Holder::Object(_, None) => return Some(object("kept", Some(held?))),
            Holder::Object(_, Some(container)) => {
                (container, object("first", None), held.map(|held| object("second", Some(held))))
            }
            Holder::Collection(container) => (container, sample.neighbour.clone(), held),
            Holder::DynamicArray => (Container::List, sample.neighbour.clone(), held),
            Holder::DynamicObject => (Container::Map, sample.neighbour.clone(), held),
        };
        let members = [first].into_iter().chain(second);
        Some(if container == Container::Map {
            Value::mapping(["k", "v"].into_iter().zip(members))
        } else {
            Value::Sequence(members.collect())
        })
    }

    /// The path from the holder to what it holds, as far as a path can go.
    pub fn path(self) -> Path {
        let (key, index) = (Step::Key("v".into()), Step::Index(1));
        match self {
            Holder::Attribute | Holder::Collection(Container::Set) | Holder::Object(_, Some(Container::Set)) => vec![],
            Holder::Tuple | Holder::Collection(Container::List) | Holder::DynamicArray => vec![index],
            Holder::Object(_, Some(Container::List)) => vec![index, key],
            Holder::Object(_, Some(Container::Map)) => vec![key.clone(), key],
            Holder::Collection(Container::Map) | Holder::Object(_, None) | Holder::DynamicObject => vec![key],
        }
    }

    /// The holder itself as a sample.
    pub fn around(self, inner: &Sample) -> Sample {
        let holding = |held: &Value| self.holding(inner, Some(held.clone())).unwrap_or_default();
        let known = holding(&inner.known);
        let empty = if self == Holder::Attribute { inner.empty.clone() } else { Some(known.map_children(|_, _| None)) };
        Sample::new(self.shape(inner.shape.clone()), empty, [known, holding(&inner.changed), holding(&inner.neighbour)])
    }
}

/// A resource whose attribute `x` goes from `before` to `after`.
///
/// If the two are equal another attribute changes, so that there is something to print.
pub(super) fn update(x: impl Into<Field>, before: Option<Value>, after: Option<Value>) -> Resource {
    let is_unchanged = before.clone().unwrap_or_default() == after.clone().unwrap_or_default();
    let revision = |number: u32| is_unchanged.then(|| ("revision", Value::from(number)));
    let side = |x: Option<Value>, number| Value::mapping(x.map(|x| ("x", x)).into_iter().chain(revision(number)));
    let schema =
        [("x".to_owned(), x.into())].into_iter().chain(is_unchanged.then(|| ("revision".into(), Shape::Number.into())));
    Resource::new(schema.collect(), side(before, 1), side(after, 2))
}

pub(super) fn create(x: impl Into<Field>, after: Option<Value>) -> Resource {
    let schema = Fields::from([("x".to_owned(), x.into())]);
    Resource::new(schema, Value::Null, Value::mapping(after.map(|x| ("x", x))))
}

pub(super) fn delete(x: impl Into<Field>, before: Option<Value>) -> Resource {
    let created = create(x, before);
    Resource { before: created.after.clone(), after: Value::Null, ..created }
}

/// The path of `x`, followed by `rest`.
pub(super) fn x_path(rest: Path) -> Path {
    [vec![Step::Key("x".into())], rest].concat()
}
