//! A release's name, such as `terraform@1.9.2`.

use std::fmt;
use std::str::FromStr;

use semver::Version;

/// The program that printed a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Product {
    Terraform,
    OpenTofu,
}

/// One release of Terraform or OpenTofu. Parse it from `terraform@1.9.2` or `opentofu@1.11.5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Release {
    product: Product,
    version: Version,
}

/// The text that could not be read as a release.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?} is not a release; write it like terraform@1.9.2 or opentofu@1.11.5")]
pub struct NotARelease(String);

impl Product {
    /// The name in a release: `terraform` or `opentofu`.
    pub fn id(self) -> &'static str {
        match self {
            Product::Terraform => "terraform",
            Product::OpenTofu => "opentofu",
        }
    }

    pub(crate) fn first_modelled(self) -> Version {
        match self {
            Product::Terraform => Version::new(1, 4, 0),
            Product::OpenTofu => Version::new(1, 6, 0),
        }
    }

    /// The name of the executable.
    pub fn command(self) -> &'static str {
        match self {
            Product::Terraform => "terraform",
            Product::OpenTofu => "tofu",
        }
    }
}

impl Release {
    pub fn new(product: Product, version: &str) -> Option<Release> {
        Some(Release { product, version: version.trim_start_matches('v').parse().ok()? })
    }

    /// The newest release that the table of differences covers.
    pub fn newest(product: Product) -> Release {
        let version = match product {
            Product::Terraform => Version::new(1, 15, 5),
            Product::OpenTofu => Version::new(1, 11, 5),
        };
        Release { product, version }
    }

    pub fn product(&self) -> Product {
        self.product
    }

    pub fn version(&self) -> &Version {
        &self.version
    }

    /// The version without `-dev` or `-beta1`: a pre-release behaves as the release it leads to.
    pub fn final_version(&self) -> Version {
        Version::new(self.version.major, self.version.minor, self.version.patch)
    }

    /// Whether this release has the renderer that planproof models.
    pub fn is_modelled(&self) -> bool {
        self.final_version() >= self.product.first_modelled()
    }

    pub fn is_newer_than_table(&self) -> bool {
        self.final_version() > Release::newest(self.product).version
    }
}

impl FromStr for Release {
    type Err = NotARelease;

    fn from_str(text: &str) -> Result<Self, NotARelease> {
        let release = match text.split_once('@') {
            Some(("terraform", version)) => Release::new(Product::Terraform, version),
            Some(("opentofu" | "tofu", version)) => Release::new(Product::OpenTofu, version),
            _ => None,
        };
        release.ok_or_else(|| NotARelease(text.to_owned()))
    }
}

impl fmt::Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}@{}", self.product.id(), self.version)
    }
}
