//! Why a plan, a state or a schema cannot be read. No message quotes a value, which could be a secret.

use crate::json::{JsonError, MAX_DEPTH};
use crate::schema_key::SchemaKey;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("expected {expected}, but this is {found}; {advice}")]
    WrongFile { expected: &'static str, found: String, advice: &'static str },
    #[error(
        "it contains several {noun} ({count}), one after another, as Terragrunt writes them for several units; \
         save each in a file of its own (`split -l 1` does that where each is one line), and give one at a time"
    )]
    SeveralDocuments { count: usize, noun: &'static str },
    #[error("its format_version is {0}.x, and this planproof reads 0.x and 1.x; upgrade planproof")]
    NewerFormat(u64),
    #[error("{}", JsonError::TooDeep)]
    TooDeep,
    #[error(
        "the schema lacks the type {type_name:?} of provider {provider:?}; \
         run `terraform providers schema -json` in the folder of the configuration"
    )]
    MissingSchema { provider: String, type_name: String },
    #[error("the schema of {type_name:?} is malformed, or nested more than the limit of {MAX_DEPTH} levels deep")]
    BadSchema { type_name: String },
}

impl ReadError {
    pub fn missing_schema(key: SchemaKey<'_>) -> Self {
        ReadError::MissingSchema { provider: key.provider.to_owned(), type_name: key.type_name.to_owned() }
    }
}
