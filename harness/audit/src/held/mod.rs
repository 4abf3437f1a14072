//! What the plan holds: one side of a change, joined with its marks and its schema.

mod build;
mod number;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

pub use build::{Layout, sides};
pub use number::same_number;

#[derive(Debug)]
pub struct Held<'a> {
    pub value: Value<'a>,
    /// Marked by the plan or the schema, here or on a parent.
    pub sensitive: bool,
    /// Whether the schema marks this very attribute.
    pub is_always_sensitive: bool,
    /// Whether this is as good as not set, as a null attribute is. A null element is not.
    pub unset: bool,
    /// Whether this is a list, set or map of blocks, which has no brackets of its own in the text.
    pub is_repeated_blocks: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    Null,
    Unknown,
    Bool(bool),
    Number(&'a str),
    String(&'a str),
    Elements(Order, Vec<Held<'a>>),
    Members(BTreeMap<&'a str, Held<'a>>),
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

/// A place before and after the change. A side is `None` where there is no such key or index.
#[derive(Clone, Copy)]
pub struct Pair<'h> {
    pub old: Option<&'h Held<'h>>,
    pub new: Option<&'h Held<'h>>,
}

pub static OPEN: Held<'static> =
    Held { value: Value::Open, sensitive: false, is_always_sensitive: false, unset: true, is_repeated_blocks: false };

/// Equality is that of the bare values.
impl PartialEq for Held<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Held<'_> {}

impl Hash for Held<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<'a> Held<'a> {
    pub fn member(&self, key: &str) -> Option<&Held<'a>> {
        match &self.value {
            Value::Members(members) => members.get(key),
            Value::Open => Some(self),
            _ => None,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = (&'a str, &Held<'a>)> {
        let members = if let Value::Members(members) = &self.value { Some(members) } else { None };
        members.into_iter().flatten().map(|(key, member)| (*key, member))
    }

    pub fn elements(&self) -> &[Held<'a>] {
        if let Value::Elements(_, elements) = &self.value { elements } else { &[] }
    }

    /// Whether the parts that both values have are sensitive alike.
    pub fn is_marked_like(&self, other: &Held<'_>) -> bool {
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

impl<'h> Pair<'h> {
    pub fn both(held: Option<&'h Held<'h>>) -> Self {
        Pair { old: held, new: held }
    }

    pub fn member(self, key: &str) -> Self {
        Pair { old: self.old.and_then(|old| old.member(key)), new: self.new.and_then(|new| new.member(key)) }
    }

    /// The keys of either side, each once.
    pub fn keys(self) -> impl Iterator<Item = &'h str> {
        let keys = |side: Option<&'h Held<'h>>| side.into_iter().flat_map(Held::members).map(|(key, _)| key);
        let is_new = move |key: &&str| self.old.is_none_or(|old| old.member(key).is_none());
        keys(self.old).chain(keys(self.new).filter(is_new))
    }

    pub fn elements(self) -> (&'h [Held<'h>], &'h [Held<'h>]) {
        (self.old.map_or(&[], Held::elements), self.new.map_or(&[], Held::elements))
    }

    /// The sides that the plan says something of.
    pub fn sides(self) -> impl Iterator<Item = &'h Held<'h>> {
        self.old.into_iter().chain(self.new).filter(|side| side.value != Value::Open)
    }

    pub fn order(self) -> Option<Order> {
        self.sides().find_map(|side| if let Value::Elements(order, _) = side.value { Some(order) } else { None })
    }

    /// Whether the value stays as it is. Marks are not values, and nor is a number's spelling.
    pub fn is_same(self) -> bool {
        let (Some(old), Some(new)) = (set(self.old), set(self.new)) else {
            return set(self.old).is_none() && set(self.new).is_none();
        };
        match (&old.value, &new.value) {
            (Value::Number(old), Value::Number(new)) => same_number(old, new),
            (Value::Members(_), Value::Members(_)) => self.keys().all(|key| self.member(key).is_same()),
            (Value::Elements(order, old), Value::Elements(_, new)) => {
                same_elements(*order, old.iter().collect(), new.iter().collect())
            }
            (old, new) => old == new,
        }
    }
}

/// The side, unless it is absent or as good as absent.
pub fn set<'h>(side: Option<&'h Held<'h>>) -> Option<&'h Held<'h>> {
    side.filter(|held| !held.unset)
}

pub fn same_elements<'h>(order: Order, old: Vec<&'h Held<'h>>, mut new: Vec<&'h Held<'h>>) -> bool {
    // From the end, where equal collections have their match, and removing it is cheap.
    old.len() == new.len()
        && old.into_iter().rev().all(|old| {
            let reach = if order == Order::Unordered { new.len() } else { 1 };
            let is_match = |new: &&Held<'_>| Pair { old: Some(old), new: Some(new) }.is_same();
            let found = new.iter().rev().take(reach).position(is_match);
            found.map(|back| new.remove(new.len() - 1 - back)).is_some()
        })
}
