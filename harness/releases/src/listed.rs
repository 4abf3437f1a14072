//! The releases of the version matrix, which `releases.txt` lists.

use std::sync::LazyLock;

use crate::name::Release;

/// Each release of `releases.txt`, with the remarks that follow it.
static LINES: LazyLock<Vec<(Release, Vec<&str>)>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let mut words = line.split_whitespace();
        Some((words.next()?.parse().ok()?, words.collect()))
    };
    include_str!("../releases.txt").lines().filter_map(read).collect()
});

/// Every listed release that has goldens: all but those too old to model.
pub fn listed_releases() -> impl Iterator<Item = Release> {
    LINES.iter().map(|(release, _)| release.clone()).filter(Release::is_modelled)
}

/// Every listed release of which a binary can be had, whether or not it is modelled.
pub fn installable_releases() -> impl Iterator<Item = Release> {
    LINES.iter().filter(|(_, remarks)| !remarks.contains(&"no-binary")).map(|(release, _)| release.clone())
}
