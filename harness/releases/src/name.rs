//! A release's name, such as `terraform@1.9.2`.

use std::cmp::Ordering;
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Release {
    product: Product,
    version: Version,
}

/// The text that could not be read as a release.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?} is not a release; write it like terraform@1.9.2 or opentofu@1.11.5")]
pub struct NotARelease(String);

impl Product {
    pub const ALL: [Product; 2] = [Product::Terraform, Product::OpenTofu];

    pub(crate) fn named(name: &str) -> Option<Product> {
        Product::ALL.into_iter().find(|product| name == product.id() || name == product.command())
    }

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

    pub(crate) fn at(product: Product, version: Version) -> Release {
        Release { product, version }
    }

    pub fn product(&self) -> Product {
        self.product
    }

    pub fn version(&self) -> &Version {
        &self.version
    }

    /// Whether this is a build from source that was given no version, and so calls itself `v0.0.0-dev`.
    pub fn is_unversioned(&self) -> bool {
        (self.version.major, self.version.minor, self.version.patch) == (0, 0, 0)
    }

    /// The version without `-dev` or `-beta1`, since a pre-release behaves as the release that it leads to. A build
    /// without a version counts as the newest release.
    pub fn final_version(&self) -> Version {
        if self.is_unversioned() {
            return Release::newest(self.product).version;
        }
        Version::new(self.version.major, self.version.minor, self.version.patch)
    }

    /// Whether this release has the renderer that planproof models.
    pub fn is_modelled(&self) -> bool {
        self.final_version() >= self.product.first_modelled()
    }

    pub fn is_newer_than_table(&self) -> bool {
        self.final_version() > Release::newest_modelled(self.product).version
    }

    /// The release in the table that behaves most like this one.
    pub fn nearest_modelled(&self) -> Release {
        let version = match self.product {
            _ if self.is_modelled() => self.final_version().min(Release::newest_modelled(self.product).version),
            // Terraform 1.4.0 to 1.4.5 have faults that older releases did not have, and one of them shows secrets.
            Product::Terraform => Version::new(1, 4, 6),
            Product::OpenTofu => self.product.first_modelled(),
        };
        Release { product: self.product, version }
    }

    /// Whether the product is known to have had no such release, which tells the two products' plans apart.
    /// OpenTofu began at 1.6.0, and the two made different numbers of patch releases of most versions.
    pub fn is_known_not_to_exist(&self) -> bool {
        let Version { major, minor, patch, .. } = self.version;
        match self.product {
            Product::Terraform => matches!((major, minor, patch), (1, 7 | 8 | 10, 6..) | (1, 11, 5..) | (1, 12, 3..)),
            Product::OpenTofu => !self.is_modelled() || matches!((major, minor, patch), (1, 6, 4..)),
        }
    }
}

/// Releases are ordered by product and then by age. A build without a version comes last.
impl Ord for Release {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.product, self.is_unversioned(), &self.version).cmp(&(
            other.product,
            other.is_unversioned(),
            &other.version,
        ))
    }
}

impl PartialOrd for Release {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Release {
    type Err = NotARelease;

    fn from_str(text: &str) -> Result<Self, NotARelease> {
        let release = text.split_once('@').and_then(|(name, version)| Release::new(Product::named(name)?, version));
        release.ok_or_else(|| NotARelease(text.to_owned()))
    }
}

impl fmt::Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}@{}", self.product.id(), self.version)
    }
}

/// Something that acts as one release: a real binary, its goldens, or planproof's model of it.
pub trait OfRelease: Sync {
    fn release(&self) -> &Release;

    /// How messages name it.
    fn name(&self) -> String {
        self.release().to_string()
    }
}
