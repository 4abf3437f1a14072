//! A case's schema as one tree, in which blocks, nested attributes and types differ only in style.

use std::collections::BTreeMap;

use planproof_plan::Step;

pub type Fields = BTreeMap<String, Field>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    String,
    Number,
    Bool,
    Any,
    Collection(Container, Box<Shape>),
    Tuple(Vec<Shape>),
    Object(Style, Fields),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Container {
    List,
    Set,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Style {
    /// An object type.
    Value,
    /// The object of a nested attribute.
    Nested,
    Block,
    /// A single block that is never null.
    Group,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Field {
    pub shape: Shape,
    pub sensitive: bool,
    pub write_only: bool,
}

impl Shape {
    pub fn of(container: Container, element: Shape) -> Shape {
        Shape::Collection(container, Box::new(element))
    }

    pub fn fields(&self) -> Option<&Fields> {
        match self {
            Shape::Object(_, fields) => Some(fields),
            _ => None,
        }
    }

    /// How a field of this shape is declared. A collection takes the style of its objects.
    pub fn style(&self) -> Style {
        match self {
            Shape::Object(style, _) => *style,
            Shape::Collection(_, element) if element.fields().is_some() => element.style(),
            _ => Style::Value,
        }
    }

    pub fn is_block(&self) -> bool {
        matches!(self.style(), Style::Block | Style::Group)
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Shape::Collection(Container::Set, _))
    }

    /// The shape of a member or an element. Inside `any`, everything is `any`.
    pub fn child(&self, step: &Step) -> Option<&Shape> {
        match (self, step) {
            (Shape::Any, _) => Some(self),
            (Shape::Collection(Container::Map, element), Step::Key(_)) => Some(element),
            (Shape::Collection(Container::List | Container::Set, element), Step::Index(_)) => Some(element),
            (Shape::Tuple(elements), Step::Index(index)) => elements.get(*index),
            (Shape::Object(_, fields), Step::Key(name)) => fields.get(name).map(|field| &field.shape),
            _ => None,
        }
    }

    pub fn field(&self, step: &Step) -> Option<&Field> {
        if let Step::Key(name) = step { self.fields()?.get(name) } else { None }
    }

    /// The field that `path` ends at, if it ends at one.
    pub fn field_at(&self, path: &[Step]) -> Option<&Field> {
        let (last, parents) = path.split_last()?;
        parents.iter().try_fold(self, Shape::child)?.field(last)
    }

    /// The name of an attribute of this block that can have a value in a plan.
    pub fn first_attribute(&self) -> Option<&String> {
        self.fields()?.iter().find(|(_, field)| !field.shape.is_block() && !field.write_only).map(|(name, _)| name)
    }

    pub fn contains_any(&self) -> bool {
        self.contains(&|shape| *shape == Shape::Any)
    }

    /// Whether a field at any depth passes `test`.
    pub fn has_field(&self, test: impl Fn(&Field) -> bool) -> bool {
        self.contains(&|shape| shape.fields().is_some_and(|fields| fields.values().any(&test)))
    }

    fn contains(&self, test: &impl Fn(&Shape) -> bool) -> bool {
        test(self)
            || match self {
                Shape::Collection(_, element) => element.contains(test),
                Shape::Tuple(elements) => elements.iter().any(|element| element.contains(test)),
                Shape::Object(_, fields) => fields.values().any(|field| field.shape.contains(test)),
                _ => false,
            }
    }
}

impl From<Shape> for Field {
    fn from(shape: Shape) -> Field {
        Field { shape, sensitive: false, write_only: false }
    }
}

impl Container {
    pub const ALL: [Container; 3] = [Container::List, Container::Set, Container::Map];

    pub fn keyword(self) -> &'static str {
        match self {
            Container::List => "list",
            Container::Set => "set",
            Container::Map => "map",
        }
    }
}

impl Style {
    pub const ALL: [Style; 4] = [Style::Value, Style::Nested, Style::Block, Style::Group];

    pub fn keyword(self) -> &'static str {
        match self {
            Style::Value => "object",
            Style::Nested => "nested",
            Style::Block => "block",
            Style::Group => "group",
        }
    }
}
