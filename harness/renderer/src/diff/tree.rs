//! What the diff stage produces: a tree that says what happens to each part of a value.

use planproof_plan::{Json, Nesting};

pub(crate) static NULL: Json<'static> = Json::Null;

pub(crate) struct Diff<'a> {
    pub edit: Edit,
    /// Whether this value's own path is a replace path.
    pub replaces: bool,
    pub node: Node<'a>,
}

/// What happens to a value, judged from its data and not from the plan's `actions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Keep,
    Create,
    Update,
    Delete,
}

pub(crate) enum Node<'a> {
    Primitive { before: &'a Json<'a>, after: &'a Json<'a>, declared: Primitive },
    List { elements: Vec<Diff<'a>>, origin: Origin },
    Set { elements: Vec<Diff<'a>>, origin: Origin },
    Map { entries: Vec<Member<'a>>, origin: Origin },
    Object { members: Vec<Member<'a>>, origin: Origin },
    Block { attributes: Vec<Member<'a>>, groups: Vec<BlockGroup<'a>> },
    Sensitive(SensitiveEdit),
    SensitiveBlock(SensitiveEdit),
    Unknown { old: Option<Box<Diff<'a>>> },
    TypeChange { old: Box<Diff<'a>>, new: Box<Diff<'a>> },
    WriteOnly { sensitive: bool },
}

/// The type that a primitive is printed as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Primitive {
    String,
    Number,
    Bool,
    /// A null inside a dynamic value.
    Untyped,
}

/// Nested attributes are laid out a little differently from values of the same shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Value,
    NestedAttribute,
}

pub(crate) type Member<'a> = (&'a str, Diff<'a>);

/// All the blocks of one type, each with its key if they form a map.
pub(crate) struct BlockGroup<'a> {
    pub name: &'a str,
    pub nesting: Nesting,
    pub is_unknown: bool,
    pub replaces: bool,
    pub blocks: Vec<(Option<&'a str>, Diff<'a>)>,
}

/// All that the tree keeps of a sensitive value.
#[derive(Clone, Copy)]
pub(crate) struct SensitiveEdit {
    /// The edit of the value itself, marks aside.
    pub edit: Edit,
    pub was_sensitive: bool,
    pub is_sensitive: bool,
}

impl Primitive {
    /// Whether `value` is of this type, or null.
    pub fn admits(self, value: &Json<'_>) -> bool {
        matches!(
            (self, value),
            (_, Json::Null)
                | (Primitive::String, Json::String(_))
                | (Primitive::Number, Json::Number(_))
                | (Primitive::Bool, Json::Bool(_))
        )
    }
}

impl Edit {
    /// A container's edit once it has a child with the edit `child`.
    pub fn including(self, child: Edit) -> Edit {
        if child == Edit::Keep || child == self { self } else { Edit::Update }
    }

    pub(super) fn including_all<'d, 'a: 'd>(self, children: impl IntoIterator<Item = &'d Diff<'a>>) -> Edit {
        children.into_iter().fold(self, |edit, child| edit.including(child.edit))
    }

    pub(super) fn including_members(self, members: &[Member<'_>]) -> Edit {
        self.including_all(members.iter().map(|(_, diff)| diff))
    }

    pub(super) fn between(has_before: bool, has_after: bool) -> Edit {
        match (has_before, has_after) {
            (false, true) => Edit::Create,
            (true, false) => Edit::Delete,
            _ => Edit::Keep,
        }
    }
}
