//! The releases of the version matrix.

use crate::name::Release;

/// Every listed release that has goldens: all but those too old to model.
pub fn listed_releases() -> impl Iterator<Item = Release> {
    lines().map(|(release, _)| release).filter(Release::is_modelled)
}

/// Every listed release of which a binary can be had, whether or not it is modelled.
pub fn installable_releases() -> impl Iterator<Item = Release> {
    lines().filter(|(_, remark)| *remark != Some("no-binary")).map(|(release, _)| release)
}

/// Each release of `releases.txt`, with the remark that follows it.
fn lines() -> impl Iterator<Item = (Release, Option<&'static str>)> {
    include_str!("../releases.txt").lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        Some((words.next()?.parse().ok()?, words.next()))
    })
}
