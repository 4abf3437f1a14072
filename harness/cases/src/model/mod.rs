//! A case: one resource or one output, before and after.

mod provider_schema;
mod shape;
mod validate;
mod value;

use planproof_plan::Path;

pub use self::shape::{Container, Field, Fields, Shape, Style};
pub use self::validate::Mistake;
pub use self::value::{Value, canonical_number};
use crate::format::hcl;
use crate::printer::digest;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// Its file's path in the corpus, without `.hcl`, and its label if the file contains several.
    pub name: String,
    pub title: String,
    /// The URL of a bug report.
    pub link: Option<String>,
    /// Set while the case shows a fault that the table of differences does not name: says what is wrong.
    pub open: Option<String>,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Resource(Box<Resource>),
    Output(Output),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resource {
    /// Always a block.
    pub schema: Shape,
    /// Null for a create.
    pub before: Value,
    /// Null for a delete.
    pub after: Value,
    /// The paths that the provider says force replacement.
    pub replace: Vec<Path>,
    /// Whether the paths in `replace` stay in the plan even where `before` and `after` are equal.
    ///
    /// Terraform plans a replacement twice. It keeps the paths that differ in the first plan, and shows the values of
    /// the second.
    pub replace_unchanged: bool,
    /// The ID of an `import` block. The resource is then not in the state, and the import finds `before`.
    pub import: Option<String>,
    /// A `for_each` key.
    pub key: Option<String>,
    pub tainted: bool,
    pub create_before_destroy: bool,
    pub drift: Option<Drift>,
}

/// A change made outside Terraform, from `stored` to the resource's `before`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Drift {
    pub stored: Value,
    /// What the rest of the configuration refers to. The empty path is the whole resource.
    pub relevant: Vec<Path>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Output {
    pub before: Value,
    pub after: Value,
}

impl Case {
    pub fn new(name: impl Into<String>, title: impl Into<String>, subject: impl Into<Subject>) -> Case {
        Case { name: name.into(), title: title.into(), link: None, open: None, subject: subject.into() }
    }

    /// The name of the case's resource type and of its output.
    ///
    /// It is unique and of fixed length, so that a case prints the same alone and in a batch.
    pub fn id(&self) -> String {
        format!("case_{:08x}", digest(&self.name))
    }

    pub fn resource(&self) -> Option<&Resource> {
        match &self.subject {
            Subject::Resource(resource) => Some(resource),
            Subject::Output(_) => None,
        }
    }

    pub fn has_drift(&self) -> bool {
        self.resource().is_some_and(|resource| resource.drift.is_some())
    }
}

impl Resource {
    /// The value that the state file or the import gives, before any refresh.
    pub fn stored(&self) -> &Value {
        self.drift.as_ref().map_or(&self.before, |drift| &drift.stored)
    }

    /// The address in the plan, given the case's id.
    pub fn address(&self, id: &str) -> String {
        format!("{id}.x{}", self.key.as_deref().map(|key| format!("[{}]", hcl::quote(key))).unwrap_or_default())
    }

    pub fn new(schema: Fields, before: Value, after: Value) -> Resource {
        Resource {
            schema: Shape::Object(Style::Block, schema),
            before,
            after,
            replace: Vec::new(),
            replace_unchanged: false,
            import: None,
            key: None,
            tainted: false,
            create_before_destroy: false,
            drift: None,
        }
    }
}

impl Drift {
    /// Terraform prints drift only for attributes that something refers to. So the configuration has an output that
    /// refers to them, and whose value is their count.
    pub fn referring_output(&self) -> Output {
        Output { before: Value::Null, after: Value::Number(self.relevant.len().to_string()) }
    }
}

impl From<Resource> for Subject {
    fn from(resource: Resource) -> Subject {
        Subject::Resource(Box::new(resource))
    }
}

impl From<Output> for Subject {
    fn from(output: Output) -> Subject {
        Subject::Output(output)
    }
}
