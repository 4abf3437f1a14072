//! The schema of one resource type: blocks, attributes and value types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Json;

pub type Attributes = BTreeMap<String, Attribute>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default)]
pub struct Block {
    pub attributes: Attributes,
    pub block_types: BTreeMap<String, BlockType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct BlockType {
    #[serde(rename = "nesting_mode")]
    pub nesting: Nesting,
    #[serde(default)]
    pub block: Block,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "AttributeJson")]
pub struct Attribute {
    pub shape: Shape,
    pub sensitive: bool,
    pub write_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Typed(Type),
    Nested(NestedType),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct NestedType {
    #[serde(rename = "nesting_mode")]
    pub nesting: Nesting,
    #[serde(default)]
    pub attributes: Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Nesting {
    Single,
    /// Like `Single`, but never null.
    Group,
    List,
    Set,
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    String,
    Number,
    Bool,
    Dynamic,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Object(BTreeMap<String, Type>),
    Tuple(Vec<Type>),
}

impl Attribute {
    /// An attribute that is neither sensitive nor write-only.
    pub fn new(shape: Shape) -> Self {
        Attribute { shape, sensitive: false, write_only: false }
    }
}

impl Type {
    pub fn is_primitive(&self) -> bool {
        matches!(self, Type::String | Type::Number | Type::Bool)
    }

    /// The element type of a list, set or map.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::List(element) | Type::Set(element) | Type::Map(element) => Some(element),
            _ => None,
        }
    }

    pub fn contains_dynamic(&self) -> bool {
        match self {
            Type::Dynamic => true,
            Type::Object(members) => members.values().any(Type::contains_dynamic),
            Type::Tuple(elements) => elements.iter().any(Type::contains_dynamic),
            _ => self.element().is_some_and(Type::contains_dynamic),
        }
    }

    /// The first word of the type's name, such as `list`.
    pub fn kind(&self) -> &'static str {
        match self {
            Type::String => "string",
            Type::Number => "number",
            Type::Bool => "bool",
            Type::Dynamic => "dynamic",
            Type::List(_) => "list",
            Type::Set(_) => "set",
            Type::Map(_) => "map",
            Type::Object(_) => "object",
            Type::Tuple(_) => "tuple",
        }
    }

    /// The type as schemas and states spell it, such as `["list","string"]`.
    pub fn to_json(&self) -> Json<'_> {
        let kind = Json::String(self.kind().into());
        let argument = match self {
            Type::String | Type::Number | Type::Bool | Type::Dynamic => return kind,
            Type::List(element) | Type::Set(element) | Type::Map(element) => element.to_json(),
            Type::Object(members) => {
                Json::Object(members.iter().map(|(name, member)| (name, member.to_json())).collect())
            }
            Type::Tuple(elements) => Json::Array(elements.iter().map(Type::to_json).collect()),
        };
        Json::Array(vec![kind, argument])
    }

    pub(crate) fn from_json(json: &Json<'_>) -> Option<Type> {
        let [kind, argument, ..] = json.elements() else {
            return match json.as_str()? {
                "string" => Some(Type::String),
                "number" => Some(Type::Number),
                "bool" => Some(Type::Bool),
                "dynamic" => Some(Type::Dynamic),
                _ => None,
            };
        };
        let element = || Type::from_json(argument).map(Box::new);
        let member = |(name, member): (&str, &Json<'_>)| Some((name.to_owned(), Type::from_json(member)?));
        match kind.as_str()? {
            "list" => element().map(Type::List),
            "set" => element().map(Type::Set),
            "map" => element().map(Type::Map),
            "object" => argument.members().map(member).collect::<Option<_>>().map(Type::Object),
            "tuple" => argument.elements().iter().map(Type::from_json).collect::<Option<_>>().map(Type::Tuple),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Type::from_json(&Json::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("not a type"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct AttributeJson {
    #[serde(rename = "type")]
    value_type: Option<Type>,
    nested_type: Option<NestedType>,
    sensitive: bool,
    write_only: bool,
}

impl From<AttributeJson> for Attribute {
    fn from(json: AttributeJson) -> Self {
        let typed = Shape::Typed(json.value_type.unwrap_or(Type::Dynamic));
        let shape = json.nested_type.map_or(typed, Shape::Nested);
        Attribute { shape, sensitive: json.sensitive, write_only: json.write_only }
    }
}
