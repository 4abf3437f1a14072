//! Compares a value before and after, under its schema, and gives a tree of what to print.

mod block;
mod dynamic;
mod empty_string;
mod marks;
mod nested;
mod pairing;
mod paths;
mod position;
mod typed;
mod unknown_blocks;
mod write_only;

use planproof_plan::{Json, Nesting};

pub(crate) use self::pairing::pair_lines;
pub(crate) use self::paths::PathTree;
pub(crate) use self::position::{NULL, Position, Unknown};
use crate::context::Context;

/// Its methods, spread over this folder by kind of value, each turn a [`Position`] into a [`Diff`].
#[derive(Clone, Copy)]
pub(crate) struct Differ<'c> {
    pub context: &'c Context,
}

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
    Sensitive(Hidden),
    SensitiveBlock(Hidden),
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
pub(crate) struct Hidden {
    /// The edit of the value itself, marks aside.
    pub edit: Edit,
    pub was_sensitive: bool,
    pub is_sensitive: bool,
}

impl Edit {
    /// A container's edit once it has a child with the edit `child`.
    pub fn including(self, child: Edit) -> Edit {
        if child == Edit::Keep || child == self { self } else { Edit::Update }
    }

    fn including_all<'d, 'a: 'd>(self, children: impl IntoIterator<Item = &'d Diff<'a>>) -> Edit {
        children.into_iter().fold(self, |edit, child| edit.including(child.edit))
    }

    fn including_members(self, members: &[Member<'_>]) -> Edit {
        self.including_all(members.iter().map(|(_, diff)| diff))
    }

    fn between(has_before: bool, has_after: bool) -> Edit {
        match (has_before, has_after) {
            (false, true) => Edit::Create,
            (true, false) => Edit::Delete,
            _ => Edit::Keep,
        }
    }
}
