//! What a user can ask to have installed.

use std::fmt;
use std::str::FromStr;

use planproof_releases::{Product, Release};

/// A release such as `terraform@1.15.5`, or a product's newest, as in `opentofu@latest`.
#[derive(Clone, Debug)]
pub enum Wanted {
    Exactly(Release),
    Latest(Product),
}

impl Wanted {
    pub(crate) fn product(&self) -> Product {
        match self {
            Wanted::Exactly(release) => release.product(),
            Wanted::Latest(product) => *product,
        }
    }

    pub(crate) fn is_met_by(&self, release: &Release) -> bool {
        match self {
            Wanted::Exactly(wanted) => wanted == release,
            Wanted::Latest(product) => *product == release.product(),
        }
    }
}

impl FromStr for Wanted {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Wanted, Self::Err> {
        match text {
            "terraform@latest" => Ok(Wanted::Latest(Product::Terraform)),
            "opentofu@latest" | "tofu@latest" => Ok(Wanted::Latest(Product::OpenTofu)),
            _ => text
                .parse()
                .map(Wanted::Exactly)
                .or(Err("it is not a release such as terraform@1.15.5 or opentofu@latest")),
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Wanted::Exactly(release) => release.fmt(out),
            Wanted::Latest(product) => write!(out, "{}@latest", product.id()),
        }
    }
}
