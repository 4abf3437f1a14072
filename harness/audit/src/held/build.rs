//! Builds the held values from plan JSON and a schema.

use std::collections::BTreeMap;

use planproof_plan::{Attribute, Attributes, Block, BlockType, Change, Json, Nesting, Shape, Step, Type};

use super::{Held, Order, Value};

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

/// A value with its marks, as plan JSON has them.
#[derive(Clone, Copy)]
struct Source<'a> {
    value: &'a Json<'a>,
    unknown: &'a Json<'a>,
    sensitive: &'a Json<'a>,
}

/// What a value inherits from the resource and its parents.
#[derive(Clone, Copy)]
struct Inherited {
    sensitive: bool,
    /// The legacy provider SDK cannot tell an attribute that is `""` from one that is not set.
    legacy_sdk: bool,
}

static NULL: Json<'static> = Json::Null;
static DYNAMIC: Type = Type::Dynamic;

/// The value before and after.
pub fn sides<'a>(change: &'a Change<'a>, layout: Layout<'a>) -> (Held<'a>, Held<'a>) {
    let old = Held::whole(&change.before, &NULL, &change.before_sensitive, layout);
    let mut new = Held::whole(&change.after, &change.after_unknown, &change.after_sensitive, layout);
    // In a new resource, the legacy SDK makes unknown every block type that it may fill in itself.
    if let (true, Value::Members(members)) = (old.unset && layout.fits_legacy_sdk(), &mut new.value) {
        let unknown_blocks =
            members.values_mut().filter(|held| held.is_repeated_blocks && held.value == Value::Unknown);
        unknown_blocks.for_each(|blocks| blocks.unset = true);
    }
    (old, new)
}

impl<'a> Held<'a> {
    /// A whole resource, output or configuration.
    pub fn whole(value: &'a Json<'a>, unknown: &'a Json<'a>, sensitive: &'a Json<'a>, layout: Layout<'a>) -> Self {
        let inherited = Inherited { sensitive: false, legacy_sdk: layout.fits_legacy_sdk() };
        let held = build(Source { value, unknown, sensitive }, layout, inherited);
        Held { unset: held.value == Value::Null, ..held }
    }

    /// The value inside a string of JSON.
    pub fn decoded(value: &'a Json<'a>) -> Self {
        Held::whole(value, &NULL, &NULL, Layout::DYNAMIC)
    }
}

fn build<'a>(source: Source<'a>, layout: Layout<'a>, inherited: Inherited) -> Held<'a> {
    let inherited = Inherited { sensitive: inherited.sensitive || source.sensitive.is_true(), ..inherited };
    let value = match source.value {
        _ if source.unknown.is_true() => Value::Unknown,
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(text) => Value::Number(text),
        Json::String(text) => Value::String(text),
        Json::Array(elements) => {
            let element = |index| {
                let source = source.child(|json| json.elements().get(index));
                build(source, layout.element(index), inherited)
            };
            Value::Elements(layout.order(), (0..elements.len()).map(element).collect())
        }
        Json::Object(_) => Value::Members(members(source, layout, inherited)),
    };
    Held {
        value,
        sensitive: inherited.sensitive,
        is_always_sensitive: false,
        unset: false,
        is_repeated_blocks: matches!(layout, Layout::Blocks(_)),
    }
}

fn members<'a>(source: Source<'a>, layout: Layout<'a>, inherited: Inherited) -> BTreeMap<&'a str, Held<'a>> {
    let unknown = source.unknown.members().filter(|(key, mark)| mark.is_true() && source.value.get(key).is_none());
    let member = |(key, _): (&'a str, _)| {
        let is_always_sensitive = layout.attribute(key).is_some_and(|attribute| attribute.sensitive);
        let sensitive = inherited.sensitive || is_always_sensitive;
        let inner = layout.member(key);
        let mut held = build(source.child(|json| json.get(key)), inner, Inherited { sensitive, ..inherited });
        held.unset = match &held.value {
            Value::Null => layout.has_attributes(),
            Value::String("") => layout.has_attributes() && inherited.legacy_sdk,
            // No blocks are written the same way as no collection of blocks: not at all.
            Value::Elements(_, blocks) => blocks.is_empty() && matches!(inner, Layout::Blocks(_) | Layout::Unknown),
            Value::Members(blocks) => blocks.is_empty() && matches!(inner, Layout::Blocks(_)),
            _ => false,
        };
        (key, Held { is_always_sensitive, ..held })
    };
    source.value.members().chain(unknown).map(member).collect()
}

impl<'a> Source<'a> {
    fn child(self, select: impl Fn(&'a Json<'a>) -> Option<&'a Json<'a>>) -> Self {
        let child = |json| select(json).unwrap_or(&NULL);
        Source { value: child(self.value), unknown: child(self.unknown), sensitive: child(self.sensitive) }
    }
}

impl<'a> Layout<'a> {
    pub const DYNAMIC: Layout<'static> = Layout::Typed(&DYNAMIC);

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

    pub fn is_free_form(self, attribute: &str) -> bool {
        matches!(self, Layout::Block(block) if block.is_free_form(attribute))
    }

    fn fits_legacy_sdk(self) -> bool {
        match self {
            Layout::Block(block) => block.fits_legacy_sdk(),
            Layout::Unknown => true,
            _ => false,
        }
    }

    fn has_attributes(self) -> bool {
        matches!(self, Layout::Block(_) | Layout::Object(_) | Layout::Typed(Type::Object(_)) | Layout::Unknown)
    }

    fn attribute(self, name: &str) -> Option<&'a Attribute> {
        match self {
            Layout::Block(block) => block.attributes.get(name),
            Layout::Object(attributes) => attributes.get(name),
            _ => None,
        }
    }

    fn member(self, key: &str) -> Self {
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

    fn element(self, index: usize) -> Self {
        match self {
            Layout::Blocks(blocks) => Layout::Block(&blocks.block),
            Layout::Objects(_, attributes) => Layout::Object(attributes),
            Layout::Typed(Type::Tuple(elements)) => Layout::Typed(elements.get(index).unwrap_or(&DYNAMIC)),
            Layout::Typed(collection) => Layout::Typed(collection.element().unwrap_or(&DYNAMIC)),
            Layout::Block(_) | Layout::Object(_) | Layout::Unknown => Layout::Unknown,
        }
    }

    fn order(self) -> Order {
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
