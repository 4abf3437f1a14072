//! One side of a change, as a tree of values.

use std::hash::{Hash, Hasher};

#[derive(Debug)]
pub struct PlanValue<'a> {
    pub value: Value<'a>,
    /// Marked by the plan or the schema, here or on a parent.
    pub sensitive: bool,
    /// Whether the schema marks this very attribute.
    pub is_always_sensitive: bool,
    /// Whether this is as good as not set, as a null attribute is. A null element is not.
    pub unset: bool,
    /// Whether there is no schema for it, so that `unset` is a guess.
    pub is_guessed: bool,
    /// Whether a schema names its members, so that their names are not the user's text.
    pub has_schema_names: bool,
    pub counted: Counted,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    Null,
    Unknown,
    Bool(bool),
    Number(&'a str),
    String(&'a str),
    Elements(Order, Vec<PlanValue<'a>>),
    /// Sorted by key.
    Members(Vec<(&'a str, PlanValue<'a>)>),
    /// Whatever lies inside an unknown value: the text may say anything of it.
    Open,
}

/// What the text tells of an element's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// Lists and tuples: every element is shown or counted, in its place.
    Counted,
    /// Lists of blocks or nested objects: the unchanged ones are counted at the end.
    Indexed,
    Unordered,
}

/// What a member that has no line adds to `# (N unchanged attributes hidden)` or to its like for blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Never,
    Once,
    /// An attribute of a block that is `""`. A release counts either all of these in a block, or none.
    WithEmptyStrings,
    /// Releases differ over it in other ways.
    AtMostOnce,
    /// A list, set or map of blocks, which has no brackets of its own in the text.
    PerBlock,
    /// Without a schema, a collection may be one attribute or many blocks.
    OnceOrPerBlock,
}

pub static OPEN: PlanValue<'static> = PlanValue {
    value: Value::Open,
    sensitive: false,
    is_always_sensitive: false,
    unset: true,
    is_guessed: false,
    has_schema_names: false,
    counted: Counted::AtMostOnce,
};

/// Equality is that of the bare values.
impl PartialEq for PlanValue<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for PlanValue<'_> {}

impl Hash for PlanValue<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<'a> PlanValue<'a> {
    pub fn member(&self, key: &str) -> Option<&PlanValue<'a>> {
        match &self.value {
            Value::Members(members) => members.binary_search_by_key(&key, |(key, _)| key).ok().map(|at| &members[at].1),
            Value::Open => Some(self),
            _ => None,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = (&'a str, &PlanValue<'a>)> {
        let members = if let Value::Members(members) = &self.value { &members[..] } else { &[] };
        members.iter().map(|(key, member)| (*key, member))
    }

    pub fn elements(&self) -> &[PlanValue<'a>] {
        if let Value::Elements(_, elements) = &self.value { elements } else { &[] }
    }

    pub fn is_repeated_blocks(&self) -> bool {
        self.counted == Counted::PerBlock
    }

    /// Whether the parts that both values have are sensitive alike.
    pub fn is_marked_like(&self, other: &PlanValue<'_>) -> bool {
        self.sensitive == other.sensitive
            && self.elements().iter().zip(other.elements()).all(|(own, other)| own.is_marked_like(other))
            && self.members().all(|(key, own)| other.member(key).is_none_or(|other| own.is_marked_like(other)))
    }

    /// The text of a string, number or bool.
    pub fn scalar_text(&self) -> Option<&'a str> {
        match self.value {
            Value::String(text) | Value::Number(text) => Some(text),
            Value::Bool(flag) => Some(if flag { "true" } else { "false" }),
            _ => None,
        }
    }
}
