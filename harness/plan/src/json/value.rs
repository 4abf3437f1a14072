//! The type of a JSON value, and the ways to look into one and to write it.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

/// The deepest nesting of arrays and objects within one value.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error("it is not JSON")]
    Invalid,
    #[error("a value is nested more than {MAX_DEPTH} levels deep, which is the limit")]
    TooDeep,
}

/// A JSON value. Numbers compare as text, so `1.0` is not `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
// With a tag of one byte, values are copied in uneven pieces, which makes rendering a large plan 4% slower.
#[repr(u64)]
pub enum Json<'a> {
    #[default]
    Null,
    Bool(bool),
    Number(Cow<'a, str>),
    String(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    Object(Members<'a>),
}

/// An object's members, sorted by key. Of duplicate keys, the last is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Members<'a>(Vec<Member<'a>>);

pub(super) type Member<'a> = (Cow<'a, str>, Json<'a>);

impl<'a> Json<'a> {
    pub fn is_null(&self) -> bool {
        matches!(self, Json::Null)
    }

    /// Whether this node of a mark tree (`after_unknown`, `before_sensitive`, …) is set.
    pub fn is_true(&self) -> bool {
        matches!(self, Json::Bool(true))
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Json::String(text) => Some(text),
            _ => None,
        }
    }

    /// The text of a string, a number or a bool, without quotes or escapes.
    pub fn primitive_text(&self) -> Option<&str> {
        match self {
            Json::String(text) | Json::Number(text) => Some(text),
            Json::Bool(flag) => Some(if *flag { "true" } else { "false" }),
            _ => None,
        }
    }

    /// The elements of an array; none for any other value.
    pub fn elements(&self) -> &[Json<'a>] {
        match self {
            Json::Array(elements) => elements,
            _ => &[],
        }
    }

    /// The members of an object, in key order; none for any other value.
    pub fn members(&self) -> impl ExactSizeIterator<Item = (&str, &Json<'a>)> {
        self.member_slice().iter().map(|(key, value)| (key.as_ref(), value))
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&Json<'a>> {
        let members = self.member_slice();
        // A test for equality reads a key only if its length is right, which beats a binary search in a small object.
        if members.len() <= 16 {
            return members.iter().find(|(candidate, _)| candidate == key).map(|(_, member)| member);
        }
        members.binary_search_by(|(candidate, _)| candidate.as_ref().cmp(key)).ok().map(|index| &members[index].1)
    }

    /// Each key that any of `objects` has, in order, with the member that each of them has under it.
    pub fn members_side_by_side<'j, const N: usize>(
        objects: [&'j Json<'a>; N],
    ) -> impl Iterator<Item = (&'j str, [Option<&'j Json<'a>>; N])> {
        let mut remaining = objects.map(Json::member_slice);
        std::iter::from_fn(move || {
            let mut least: Option<&str> = None;
            let mut found = [None; N];
            for (index, members) in remaining.iter().enumerate() {
                let Some((key, member)) = members.first() else { continue };
                match least.map_or(Ordering::Less, |least| key.as_ref().cmp(least)) {
                    Ordering::Less => (least, found) = (Some(key.as_ref()), [None; N]),
                    Ordering::Equal => {}
                    Ordering::Greater => continue,
                }
                found[index] = Some(member);
            }
            for (members, found) in remaining.iter_mut().zip(&found) {
                if found.is_some() {
                    members.split_off_first();
                }
            }
            Some((least?, found))
        })
    }

    /// A copy that no longer borrows from its source.
    pub fn to_static(&self) -> Json<'static> {
        match self {
            Json::Null => Json::Null,
            Json::Bool(flag) => Json::Bool(*flag),
            Json::Number(text) => Json::Number(text.to_string().into()),
            Json::String(text) => Json::String(text.to_string().into()),
            Json::Array(elements) => Json::Array(elements.iter().map(Json::to_static).collect()),
            Json::Object(_) => {
                Json::Object(self.members().map(|(key, value)| (key.to_owned(), value.to_static())).collect())
            }
        }
    }

    /// Compact JSON text with the extra escapes that Terraform writes.
    pub fn to_terraform_text(&self) -> String {
        let escape = |text: String, special: char| text.replace(special, &format!("\\u{:04x}", special as u32));
        ['<', '>', '&', '\u{2028}', '\u{2029}'].into_iter().fold(self.to_string(), escape)
    }

    #[inline]
    fn member_slice(&self) -> &[Member<'a>] {
        match self {
            Json::Object(members) => &members.0,
            _ => &[],
        }
    }
}

impl<'a, K: Into<Cow<'a, str>>> FromIterator<(K, Json<'a>)> for Members<'a> {
    fn from_iter<I: IntoIterator<Item = (K, Json<'a>)>>(members: I) -> Self {
        Members::new(members.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

impl<'a> Members<'a> {
    pub(super) fn new(mut members: Vec<Member<'a>>) -> Self {
        if !members.is_sorted_by(|left, right| left.0 < right.0) {
            members.reverse();
            members.sort_by(|left, right| left.0.cmp(&right.0));
            members.dedup_by(|later, earlier| later.0 == earlier.0);
        }
        Members(members)
    }
}

/// Compact JSON text.
impl fmt::Display for Json<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Json::Null => out.write_str("null"),
            Json::Bool(flag) => write!(out, "{flag}"),
            Json::Number(text) => out.write_str(text),
            Json::String(text) => write!(out, "{}", serde_json::Value::from(text.as_ref())),
            Json::Array(elements) => {
                out.write_str("[")?;
                for (index, element) in elements.iter().enumerate() {
                    write!(out, "{}{element}", comma(index))?;
                }
                out.write_str("]")
            }
            Json::Object(_) => {
                out.write_str("{")?;
                for (index, (key, value)) in self.members().enumerate() {
                    write!(out, "{}{}:{value}", comma(index), serde_json::Value::from(key))?;
                }
                out.write_str("}")
            }
        }
    }
}
