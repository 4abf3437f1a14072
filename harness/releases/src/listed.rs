//! The releases of the version matrix, which `releases.txt` lists.

use std::sync::LazyLock;

use semver::VersionReq;

use crate::name::{Product, Release};

/// Each release of `releases.txt`, and whether a binary of it can be had.
static LINES: LazyLock<Vec<(Release, bool)>> = LazyLock::new(|| {
    let read = |line: &str| {
        let name = line.trim_end_matches(" no-binary");
        (name.parse().expect("each line of releases.txt names a release"), name == line)
    };
    let lines = include_str!("../releases.txt").lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(read).collect()
});

/// Every listed release that has goldens of plan text: all but those too old to model.
pub fn listed_releases() -> impl Iterator<Item = Release> {
    LINES.iter().map(|(release, _)| release.clone()).filter(Release::is_modelled)
}

/// Every listed release of which a binary can be had, whether or not it is modelled.
pub fn installable_releases() -> impl Iterator<Item = Release> {
    LINES.iter().filter(|(_, has_binary)| *has_binary).map(|(release, _)| release.clone())
}

impl Release {
    /// The newest release whose binary has been run. Other releases are described by how they differ from it.
    pub fn newest(product: Product) -> Release {
        last_listed(product, true)
    }

    /// The newest release that the table of differences covers. It may be known only from its source.
    pub fn newest_modelled(product: Product) -> Release {
        last_listed(product, false)
    }

    /// Whether it is in the ranges of its product. One that was never run is in them if a neighbour that was run is.
    pub fn is_within(&self, terraform: &[VersionReq], opentofu: &[VersionReq]) -> bool {
        let (ranges, version) =
            (if self.product() == Product::Terraform { terraform } else { opentofu }, self.final_version());
        let observed = LINES.iter().filter(|(other, has_binary)| *has_binary && other.product() == self.product());
        let mut versions = observed.map(|(other, _)| other.version());
        let neighbours =
            [versions.clone().rfind(|other| **other <= version), versions.find(|other| **other >= version)];
        neighbours.into_iter().flatten().any(|neighbour| ranges.iter().any(|range| range.matches(neighbour)))
    }
}

fn last_listed(product: Product, needs_binary: bool) -> Release {
    let last =
        LINES.iter().rfind(|(release, has_binary)| release.product() == product && (*has_binary || !needs_binary));
    last.expect("releases.txt lists a binary of each product").0.clone()
}
