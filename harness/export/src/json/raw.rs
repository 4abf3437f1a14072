//! Puts a [`Json`] value into a document that `serde` writes, with every digit of its numbers.

use planproof_plan::Json;
use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::value::RawValue;

pub(super) struct Raw(String);

impl From<&Json<'_>> for Raw {
    fn from(json: &Json<'_>) -> Raw {
        Raw(json.to_terraform_text())
    }
}

impl Serialize for Raw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(&self.0).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// For the fields that Terraform leaves out unless they are true.
pub(super) fn is_false(flag: &bool) -> bool {
    !flag
}
