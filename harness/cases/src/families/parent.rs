//! Every kind of parent that a value can have (a list, a block, …), and sample values to put in one.

use planproof_plan::{Path, Step};

use crate::{Container, Field, Fields, Resource, Shape, Style, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parent {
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

impl Parent {
    pub fn all() -> impl Iterator<Item = Parent> + Clone {
        let objects = [Style::Nested, Style::Block].into_iter().flat_map(|style| {
            [None].into_iter().chain(Container::ALL.map(Some)).map(move |container| Parent::Object(style, container))
        });
        let others = [Parent::Object(Style::Group, None), Parent::DynamicArray, Parent::DynamicObject];
        [Parent::Attribute, Parent::Tuple, Parent::Object(Style::Value, None)]
            .into_iter()
            .chain(Container::ALL.map(Parent::Collection))
            .chain(objects)
            .chain(others)
    }

    pub fn name(self) -> String {
        match self {
            Parent::Attribute => "attribute".into(),
            Parent::Collection(container) => container.keyword().into(),
            Parent::Tuple => "tuple".into(),
            Parent::Object(style, None) => style.keyword().into(),
            Parent::Object(style, Some(container)) => format!("{}-{}", style.keyword(), container.keyword()),
            Parent::DynamicArray => "dynamic-array".into(),
            Parent::DynamicObject => "dynamic-object".into(),
        }
    }

    pub fn shape(self, child: impl Into<Field>) -> Shape {
        let child: Field = child.into();
        match self {
            Parent::Attribute => child.shape,
            Parent::Collection(container) => Shape::of(container, child.shape),
            Parent::Tuple => Shape::Tuple(vec![Shape::String, child.shape]),
            Parent::Object(style, container) => {
                let object =
                    Shape::Object(style, Fields::from([("k".into(), Shape::String.into()), ("v".into(), child)]));
                container.into_iter().fold(object, |object, container| Shape::of(container, object))
            }
            Parent::DynamicArray | Parent::DynamicObject => Shape::Any,
        }
    }

    /// A value of this parent that contains an unchanged neighbour and, unless it is absent, `child`.
    pub fn containing(self, sample: &Sample, child: Option<Value>) -> Option<Value> {
        let object = |key: &str, child: Option<Value>| {
            Value::mapping([("k", Value::from(key))].into_iter().chain(child.map(|child| ("v", child))))
        };
        let (container, first, second) = match self {
            Parent::Attribute => return child,
            Parent::Tuple => return Some(Value::Sequence(vec!["kept".into(), child?])),
            Parent::Object(_, None) => return Some(object("kept", Some(child?))),
            Parent::Object(_, Some(container)) => {
                (container, object("first", None), child.map(|child| object("second", Some(child))))
            }
            Parent::Collection(container) => (container, sample.neighbour.clone(), child),
            Parent::DynamicArray => (Container::List, sample.neighbour.clone(), child),
            Parent::DynamicObject => (Container::Map, sample.neighbour.clone(), child),
        };
        let members = [first].into_iter().chain(second);
        Some(if container == Container::Map {
            Value::mapping(["k", "v"].into_iter().zip(members))
        } else {
            Value::Sequence(members.collect())
        })
    }

    /// The path from the parent to its child, as far as a path can go.
    pub fn path(self) -> Path {
        let (key, index) = (Step::Key("v".into()), Step::Index(1));
        match self {
            Parent::Attribute | Parent::Collection(Container::Set) | Parent::Object(_, Some(Container::Set)) => vec![],
            Parent::Tuple | Parent::Collection(Container::List) | Parent::DynamicArray => vec![index],
            Parent::Object(_, Some(Container::List)) => vec![index, key],
            Parent::Object(_, Some(Container::Map)) => vec![key.clone(), key],
            Parent::Collection(Container::Map) | Parent::Object(_, None) | Parent::DynamicObject => vec![key],
        }
    }

    /// The parent itself as a sample, so that it can be put inside another parent.
    pub fn around(self, inner: &Sample) -> Sample {
        let containing = |child: &Value| self.containing(inner, Some(child.clone())).unwrap_or_default();
        let known = containing(&inner.known);
        let empty = if self == Parent::Attribute { inner.empty.clone() } else { Some(known.map_children(|_, _| None)) };
        Sample::new(
            self.shape(inner.shape.clone()),
            empty,
            [known, containing(&inner.changed), containing(&inner.neighbour)],
        )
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
