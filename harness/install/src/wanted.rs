//! What a user can ask to have installed.

use std::fmt;
use std::str::FromStr;

use planproof_releases::{Latest, Release};

/// A release such as `terraform@1.15.5`, or a product's newest, as in `opentofu@latest`.
#[derive(Clone, Debug)]
pub enum Wanted {
    Exactly(Release),
    Latest(Latest),
}

impl FromStr for Wanted {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Wanted, Self::Err> {
        let wanted = Latest::named(text).map(Wanted::Latest).or(text.parse().ok().map(Wanted::Exactly));
        wanted.ok_or("it is not a release such as terraform@1.15.5, opentofu@latest or terraform@latest-pre")
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Wanted::Exactly(release) => release.fmt(out),
            Wanted::Latest(latest) => latest.fmt(out),
        }
    }
}
