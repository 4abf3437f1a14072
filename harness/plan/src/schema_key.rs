//! The name under which a schema is found: a provider, and one of its types.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SchemaKind {
    Resource,
    DataSource,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchemaKey<'a> {
    pub provider: &'a str,
    pub kind: SchemaKind,
    pub type_name: &'a str,
}
