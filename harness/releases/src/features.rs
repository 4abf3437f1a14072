//! The features of the language that a scenario may need, and the releases that have each.

use serde::{Deserialize, Serialize};

use crate::name::{Product, Release};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// A `removed` block that has a `lifecycle`.
    Removed,
    RemovedProvisioners,
    ImportForEach,
    ProviderFunctions,
    Ephemeral,
    WriteOnly,
    Identity,
    Actions,
    Enabled,
    Exclude,
}

impl Feature {
    /// The first minor version of Terraform 1 and of OpenTofu 1 that has it, and how a sentence names it.
    fn row(self) -> (Option<u64>, Option<u64>, &'static str) {
        match self {
            Feature::Removed => (Some(7), Some(10), "`removed` blocks with a `lifecycle`"),
            Feature::RemovedProvisioners => (Some(9), Some(10), "provisioners in `removed` blocks"),
            Feature::ImportForEach => (Some(7), Some(7), "`for_each` in `import` blocks"),
            Feature::ProviderFunctions => (Some(8), Some(7), "functions of providers"),
            Feature::Ephemeral => (Some(10), Some(11), "ephemeral values"),
            Feature::WriteOnly => (Some(11), Some(11), "write-only attributes"),
            Feature::Identity => (Some(12), Some(12), "resource identities"),
            Feature::Actions => (Some(14), None, "actions"),
            Feature::Enabled => (None, Some(11), "`enabled` in `lifecycle`"),
            Feature::Exclude => (None, Some(9), "the option `-exclude`"),
        }
    }

    pub fn in_words(self) -> &'static str {
        self.row().2
    }
}

impl Release {
    pub fn has_feature(&self, feature: Feature) -> bool {
        let (terraform, opentofu, _) = feature.row();
        let first = if self.product() == Product::Terraform { terraform } else { opentofu };
        first.is_some_and(|minor| self.final_version() >= semver::Version::new(1, minor, 0))
    }
}
