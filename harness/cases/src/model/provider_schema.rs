//! Converts between a case's shapes and the schemas and types that providers declare.

use planproof_plan::{self as plan, Attribute, Attributes, Block, BlockType, NestedType, Nesting, Type};

use super::{Container, Field, Fields, Shape, Style, Value};

impl Shape {
    /// The provider schema of a block, as a release that does or does not know write-only attributes reads it.
    pub fn to_block(&self, with_write_only: bool) -> Block {
        let mut block = Block::default();
        for (name, field) in self.fields().into_iter().flatten() {
            let (nesting, object) = field.shape.nesting();
            let shape = match field.shape.style() {
                Style::Value => plan::Shape::Typed(field.shape.to_type()),
                Style::Nested => {
                    plan::Shape::Nested(NestedType { nesting, attributes: object.to_block(with_write_only).attributes })
                }
                Style::Block | Style::Group => {
                    block
                        .block_types
                        .insert(name.clone(), BlockType { nesting, block: object.to_block(with_write_only) });
                    continue;
                }
            };
            let attribute =
                Attribute { shape, sensitive: field.sensitive, write_only: field.write_only && with_write_only };
            block.attributes.insert(name.clone(), attribute);
        }
        block
    }

    pub fn from_block(block: &Block) -> Shape {
        let mut fields = fields_of(&block.attributes);
        for (name, block_type) in &block.block_types {
            fields.insert(name.clone(), nest(block_type.nesting, Shape::from_block(&block_type.block)).into());
        }
        Shape::Object(Style::Block, fields)
    }

    /// The type of values of this shape.
    pub fn to_type(&self) -> Type {
        match self {
            Shape::String => Type::String,
            Shape::Number => Type::Number,
            Shape::Bool => Type::Bool,
            Shape::Any => Type::Dynamic,
            Shape::Collection(..) if self.is_dynamic_blocks() => Type::Dynamic,
            Shape::Collection(container, element) => container.of_type(element.to_type()),
            Shape::Tuple(elements) => Type::Tuple(elements.iter().map(Shape::to_type).collect()),
            Shape::Object(_, fields) => {
                Type::Object(fields.iter().map(|(name, field)| (name.clone(), field.shape.to_type())).collect())
            }
        }
    }

    pub fn from_type(value_type: &Type) -> Shape {
        match value_type {
            Type::String => Shape::String,
            Type::Number => Shape::Number,
            Type::Bool => Shape::Bool,
            Type::Dynamic => Shape::Any,
            Type::List(element) => Shape::of(Container::List, Shape::from_type(element)),
            Type::Set(element) => Shape::of(Container::Set, Shape::from_type(element)),
            Type::Map(element) => Shape::of(Container::Map, Shape::from_type(element)),
            Type::Tuple(elements) => Shape::Tuple(elements.iter().map(Shape::from_type).collect()),
            Type::Object(members) => {
                let fields = members.iter().map(|(name, member)| (name.clone(), Shape::from_type(member).into()));
                Shape::Object(Style::Value, fields.collect())
            }
        }
    }

    /// Blocks that contain an `any` can differ in type, so their list is a tuple and their map an object.
    pub fn is_dynamic_blocks(&self) -> bool {
        matches!(self, Shape::Collection(..)) && self.is_block() && self.contains_any()
    }

    /// The type of this particular value, with each `any` resolved as far as the value allows.
    pub fn type_of(&self, value: &Value) -> Type {
        let child_type = |(step, child)| self.child(&step).unwrap_or(&Shape::Any).type_of(child);
        let children = || value.children().map(child_type);
        match (self, value.unmarked()) {
            (Shape::Any, Value::Unknown(shape)) => shape.to_type(),
            (Shape::Any, Value::Bool(_)) => Type::Bool,
            (Shape::Any, Value::Number(_)) => Type::Number,
            (Shape::Any, Value::String(_)) => Type::String,
            (Shape::Collection(container, _), Value::Sequence(_) | Value::Mapping(_)) if !self.is_dynamic_blocks() => {
                let element = children().find(|element| *element != Type::Dynamic);
                element.map_or_else(|| self.to_type(), |element| container.of_type(element))
            }
            (_, Value::Sequence(_)) => Type::Tuple(children().collect()),
            (_, Value::Mapping(members)) => Type::Object(members.keys().cloned().zip(children()).collect()),
            _ => self.to_type(),
        }
    }

    fn nesting(&self) -> (Nesting, &Shape) {
        match self {
            Shape::Collection(Container::List, object) => (Nesting::List, object),
            Shape::Collection(Container::Set, object) => (Nesting::Set, object),
            Shape::Collection(Container::Map, object) => (Nesting::Map, object),
            Shape::Object(Style::Group, _) => (Nesting::Group, self),
            _ => (Nesting::Single, self),
        }
    }
}

impl Container {
    fn of_type(self, element: Type) -> Type {
        match self {
            Container::List => Type::List(Box::new(element)),
            Container::Set => Type::Set(Box::new(element)),
            Container::Map => Type::Map(Box::new(element)),
        }
    }
}

fn fields_of(attributes: &Attributes) -> Fields {
    let field = |(name, attribute): (&String, &Attribute)| {
        let shape = match &attribute.shape {
            plan::Shape::Typed(value_type) => Shape::from_type(value_type),
            plan::Shape::Nested(nested) => {
                nest(nested.nesting, Shape::Object(Style::Nested, fields_of(&nested.attributes)))
            }
        };
        (name.clone(), Field { shape, sensitive: attribute.sensitive, write_only: attribute.write_only })
    };
    attributes.iter().map(field).collect()
}

fn nest(nesting: Nesting, object: Shape) -> Shape {
    match (nesting, object) {
        (Nesting::Group, Shape::Object(Style::Block, fields)) => Shape::Object(Style::Group, fields),
        (Nesting::Single | Nesting::Group, object) => object,
        (Nesting::List, object) => Shape::of(Container::List, object),
        (Nesting::Set, object) => Shape::of(Container::Set, object),
        (Nesting::Map, object) => Shape::of(Container::Map, object),
    }
}
