//! The names for a product's newest release, whichever that is.

use std::fmt;

use crate::name::{Product, Release};

/// `terraform@latest`, or `terraform@latest-pre`, which also counts alphas, betas and release candidates.
#[derive(Clone, Copy, Debug)]
pub struct Latest {
    pub product: Product,
    pub counts_pre_releases: bool,
}

impl Latest {
    pub fn named(text: &str) -> Option<Latest> {
        let (product, word @ ("latest" | "latest-pre")) = text.split_once('@')? else { return None };
        Some(Latest { product: Product::named(product)?, counts_pre_releases: word != "latest" })
    }

    pub fn admits(self, release: &Release) -> bool {
        release.product() == self.product && (self.counts_pre_releases || release.version().pre.is_empty())
    }
}

impl fmt::Display for Latest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}@latest{}", self.product.id(), if self.counts_pre_releases { "-pre" } else { "" })
    }
}
