//! A secret that one entry of the plan marks and another one shows.
//!
//! A case has only one resource or output, so it gets the secret as one more attribute, beside the copy.

use std::fmt;

use itertools::Itertools;
use planproof_cases::{Container, Field, Fields, Resource, Shape, Subject, Value};
use planproof_plan::secrets::{Secrets, is_distinctive};

use crate::entry::Entry;
use crate::sides::with_attribute;

/// Its text names the two entries, and contains no value.
#[derive(Clone)]
pub struct CopiedSecret {
    shown_in: String,
    pub(crate) marked_in: String,
    /// All the secrets of the other entry. Shrinking leaves the one that was copied.
    secrets: Vec<String>,
}

impl CopiedSecret {
    /// One for each other entry of whose secrets `entry` has a copy, whether or not the text shows that copy.
    pub(crate) fn all_in(entry: &Entry, secrets: &Secrets) -> Vec<CopiedSecret> {
        let address = entry.address();
        let texts = entry.texts();
        let owners = texts.iter().flat_map(|text| secrets.at(&address).copies([], text));
        let others =
            owners.filter(|owner| owner.address != address && !owner.is_suspicion()).unique_by(|owner| &owner.address);
        others
            .map(|owner| {
                let values = owner.values.iter().map(|value| &*value.text).filter(|text| is_distinctive(text));
                CopiedSecret {
                    shown_in: secrets.redact(&address).into_owned(),
                    marked_in: secrets.redact(&owner.address).into_owned(),
                    secrets: values.unique().map(str::to_owned).collect(),
                }
            })
            .collect()
    }

    /// `subject` with the secrets in an attribute that the schema marks. An output becomes an attribute too.
    pub(crate) fn put_into(&self, subject: &Subject) -> Subject {
        let resource = match subject {
            Subject::Resource(resource) => Resource::clone(resource),
            Subject::Output(output) => {
                let side = |value: &Value| match value {
                    Value::Null => Value::Null,
                    _ => Value::mapping([("value", value.clone())]),
                };
                let schema = Fields::from([("value".to_owned(), Shape::Any.into())]);
                Resource::new(schema, side(&output.before), side(&output.after))
            }
        };
        let field = Field { sensitive: true, ..Shape::of(Container::List, Shape::String).into() };
        let secrets = Value::Sequence(self.secrets.iter().map(|secret| secret.as_str().into()).collect());
        with_attribute(resource, "password", field, &secrets, &secrets).into()
    }
}

impl fmt::Display for CopiedSecret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} shows a value that is marked sensitive in {}", self.shown_in, self.marked_in)
    }
}
