//! A release's name, such as `terraform@1.9.2`.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// One release of Terraform or OpenTofu. Parse it from `terraform@1.9.2` or `opentofu@1.11.5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Release(pub(crate) planproof_releases::Release);

impl Release {
    /// The product, as it is written before the `@`: `terraform` or `opentofu`.
    pub fn product(&self) -> &'static str {
        self.0.product().id()
    }

    /// The major, minor and patch numbers. A suffix such as `-beta1` is left out.
    ///
    /// ```
    /// let release: planproof_render::Release = "tofu@1.11.5-beta1".parse()?;
    /// assert_eq!((release.product(), release.version()), ("opentofu", (1, 11, 5)));
    /// # Ok::<(), planproof_render::Error>(())
    /// ```
    pub fn version(&self) -> (u64, u64, u64) {
        let version = self.0.version();
        (version.major, version.minor, version.patch)
    }

    /// Whether planproof can print as this release does. It cannot before Terraform 1.4.0 and OpenTofu 1.6.0.
    pub fn is_modelled(&self) -> bool {
        self.0.is_modelled()
    }

    /// Whether this release is newer than any that planproof knows, and so is treated as the newest.
    pub fn is_newer_than_known(&self) -> bool {
        self.0.is_newer_than_table()
    }
}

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
