//! The releases of the version matrix.

use crate::Release;

/// Every listed release that has goldens: all but those too old to model.
pub fn listed_releases() -> impl Iterator<Item = Release> {
    let names = include_str!("../releases.txt").lines().filter_map(|line| line.split_whitespace().next());
    names.filter_map(|name| name.parse().ok()).filter(Release::is_modelled)
}
