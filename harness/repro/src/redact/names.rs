//! Replacements for the names of attributes and blocks, where no provider's schema shows that they are public.

use std::collections::HashMap;

use planproof_renderer::ALWAYS_SHOWN;

use super::contents::Contents;

const LETTER: char = 'a';

/// Where the names in a case's schema come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    FromProvider,
    /// The schema was guessed, so any name in it may be a key that the user chose.
    FromPlan,
}

impl Names {
    /// The names that Terraform itself treats specially are public in any case.
    pub(super) fn is_public(self, name: &str, contents: &Contents) -> bool {
        ALWAYS_SHOWN.contains(&name) || self == Names::FromProvider && contents.names.contains(name)
    }

    pub(super) fn replacements(self, contents: &Contents, is_kept: impl Fn(&str) -> bool) -> HashMap<String, String> {
        let (kept, replaced): (Vec<_>, Vec<_>) =
            contents.names.iter().cloned().partition(|name| self == Names::FromProvider || is_kept(name));
        let width = replaced.len().to_string().len();
        let labels = (1..).map(|rank: usize| format!("{LETTER}{rank:0width$}"));
        replaced.into_iter().zip(labels).chain(kept.into_iter().map(|name| (name.clone(), name))).collect()
    }
}

pub(super) fn is_replacement(name: &str) -> bool {
    name.strip_prefix(LETTER).is_some_and(|rank| rank.parse::<usize>().is_ok())
}
