//! Follows a schema down into a value.

use std::sync::LazyLock;

use planproof_plan::{Attribute, Attributes, Block, BlockType, Nesting, SchemaKey, Schemas, Shape, Step, Type};

use super::tree::Order;

static DYNAMIC: Type = Type::Dynamic;

/// What the schema says of a value.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    Block(&'a Block),
    Blocks(&'a BlockType),
    Object(&'a Attributes),
    Objects(Nesting, &'a Attributes),
    Typed(&'a Type),
    /// A resource without a schema.
    Unknown,
}

impl<'a> Layout<'a> {
    pub const DYNAMIC: Layout<'static> = Layout::Typed(&DYNAMIC);

    /// The layout of a whole resource or action. That of the built-in `terraform_data` is known without a schema.
    pub fn of(key: SchemaKey<'_>, schemas: Option<&'a Schemas>) -> Self {
        static TERRAFORM_DATA: LazyLock<Block> = LazyLock::new(|| {
            let dynamic = ["input", "output", "triggers_replace"].map(|name| (name, Type::Dynamic));
            let attributes = dynamic.into_iter().chain([("id", Type::String)]);
            let attributes = attributes.map(|(name, typed)| (name.to_owned(), Attribute::new(Shape::Typed(typed))));
            Block { attributes: attributes.collect(), ..Block::default() }
        });
        let built_in = || (key.type_name == "terraform_data").then(|| &*TERRAFORM_DATA);
        schemas.and_then(|schemas| schemas.get(key)).or_else(built_in).map_or(Layout::Unknown, Layout::Block)
    }

    /// `path` up to the first list or set on it. Any change there may bring another element to the place it names.
    pub fn up_to_shifting_elements(self, path: &[Step]) -> &[Step] {
        let mut layout = self;
        for (length, step) in path.iter().enumerate() {
            if layout.order() == Order::Unordered || matches!(layout, Layout::Typed(Type::List(_))) {
                return &path[..length];
            }
            layout = match step {
                Step::Key(key) => layout.member(key),
                Step::Index(index) => layout.element(*index),
                Step::Other => break,
            };
        }
        path
    }

    pub(super) fn fits_legacy_sdk(self) -> bool {
        match self {
            Layout::Block(block) => block.fits_legacy_sdk(),
            Layout::Unknown => true,
            _ => false,
        }
    }

    pub(super) fn has_attributes(self) -> bool {
        matches!(self, Layout::Block(_) | Layout::Object(_) | Layout::Typed(Type::Object(_)) | Layout::Unknown)
    }

    pub(super) fn attribute(self, name: &str) -> Option<&'a Attribute> {
        match self {
            Layout::Block(block) => block.attributes.get(name),
            Layout::Object(attributes) => attributes.get(name),
            _ => None,
        }
    }

    pub(super) fn member(self, key: &str) -> Self {
        match (self.attribute(key).map(|attribute| &attribute.shape), self) {
            (Some(Shape::Typed(value_type)), _) => Layout::Typed(value_type),
            (Some(Shape::Nested(nested)), _) if is_single(nested.nesting) => Layout::Object(&nested.attributes),
            (Some(Shape::Nested(nested)), _) => Layout::Objects(nested.nesting, &nested.attributes),
            (None, Layout::Block(block)) => match block.block_types.get(key) {
                Some(blocks) if is_single(blocks.nesting) => Layout::Block(&blocks.block),
                Some(blocks) => Layout::Blocks(blocks),
                None => Layout::Unknown,
            },
            (None, Layout::Typed(Type::Object(members))) => Layout::Typed(members.get(key).unwrap_or(&DYNAMIC)),
            (None, _) => self.element(0),
        }
    }

    pub(super) fn element(self, index: usize) -> Self {
        match self {
            Layout::Blocks(blocks) => Layout::Block(&blocks.block),
            Layout::Objects(_, attributes) => Layout::Object(attributes),
            Layout::Typed(Type::Tuple(elements)) => Layout::Typed(elements.get(index).unwrap_or(&DYNAMIC)),
            Layout::Typed(collection) => Layout::Typed(collection.element().unwrap_or(&DYNAMIC)),
            Layout::Block(_) | Layout::Object(_) | Layout::Unknown => Layout::Unknown,
        }
    }

    pub(super) fn order(self) -> Order {
        match self {
            Layout::Blocks(BlockType { nesting: Nesting::List, .. }) | Layout::Objects(Nesting::List, _) => {
                Order::Indexed
            }
            Layout::Blocks(BlockType { nesting: Nesting::Set, .. })
            | Layout::Objects(Nesting::Set, _)
            | Layout::Typed(Type::Set(_)) => Order::Unordered,
            _ => Order::Counted,
        }
    }
}

fn is_single(nesting: Nesting) -> bool {
    matches!(nesting, Nesting::Single | Nesting::Group)
}
