//! The messages of the provider protocol that the demo provider needs beyond the scripted one's.

use std::collections::HashMap;

use prost::Message;

use crate::scripted::protocol::Schema;

#[derive(Clone, PartialEq, Message)]
pub struct Value {
    #[prost(bytes = "vec", tag = "1")]
    pub msgpack: Vec<u8>,
    #[prost(string, tag = "2")]
    pub json: String,
}

/// Any message whose first field is a value: the reply to an upgrade, or an identity.
#[derive(Clone, PartialEq, Message)]
pub struct WrappedValue {
    #[prost(message, optional, tag = "1")]
    pub value: Option<Value>,
}

#[derive(Clone, PartialEq, Message)]
pub struct SchemasReply {
    #[prost(message, optional, tag = "1")]
    pub provider: Option<Schema>,
    #[prost(map = "string, message", tag = "2")]
    pub resources: HashMap<String, Schema>,
    #[prost(map = "string, message", tag = "11")]
    pub actions: HashMap<String, ActionSchema>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ActionSchema {
    #[prost(message, optional, tag = "1")]
    pub schema: Option<Schema>,
}

#[derive(Clone, PartialEq, Message)]
pub struct IdentitiesReply {
    #[prost(map = "string, message", tag = "1")]
    pub identities: HashMap<String, IdentitySchema>,
}

#[derive(Clone, PartialEq, Message)]
pub struct IdentitySchema {
    #[prost(message, repeated, tag = "2")]
    pub attributes: Vec<IdentityAttribute>,
}

#[derive(Clone, PartialEq, Message)]
pub struct IdentityAttribute {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub type_json: String,
    #[prost(bool, tag = "3")]
    pub required_for_import: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct UpgradeRequest {
    #[prost(message, optional, tag = "3")]
    pub stored: Option<StoredState>,
}

#[derive(Clone, PartialEq, Message)]
pub struct StoredState {
    #[prost(string, tag = "1")]
    pub json: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct ReadRequest {
    #[prost(message, optional, tag = "2")]
    pub current: Option<Value>,
    #[prost(message, optional, tag = "6")]
    pub identity: Option<WrappedValue>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ReadReply {
    #[prost(message, optional, tag = "1")]
    pub state: Option<Value>,
    #[prost(message, optional, tag = "5")]
    pub identity: Option<WrappedValue>,
}

#[derive(Clone, PartialEq, Message)]
pub struct PlanRequest {
    #[prost(message, optional, tag = "2")]
    pub prior: Option<Value>,
    #[prost(message, optional, tag = "3")]
    pub proposed: Option<Value>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ImportRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(message, optional, tag = "4")]
    pub identity: Option<WrappedValue>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ImportReply {
    #[prost(message, repeated, tag = "1")]
    pub imported: Vec<Imported>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Imported {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(message, optional, tag = "2")]
    pub state: Option<Value>,
    #[prost(message, optional, tag = "4")]
    pub identity: Option<WrappedValue>,
}
