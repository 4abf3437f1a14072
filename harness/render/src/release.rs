//! A release's name, such as `terraform@1.9.2`.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// One release of Terraform or OpenTofu. Parse it from `terraform@1.9.2` or `opentofu@1.11.5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Release(pub(crate) planproof_releases::Release);

impl FromStr for Release {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Release).map_err(Error::not_a_release)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
