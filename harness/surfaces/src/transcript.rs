//! All that one binary showed of one scenario.

use std::collections::{BTreeMap, BTreeSet};

use crate::gaps::Gap;
use crate::view::View;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// By step, from 1. A view is missing if its command did not run, or had nothing to show.
    pub texts: BTreeMap<(usize, View), String>,
    /// The modules that the root calls. A gap is blamed on the one that it is in.
    pub modules: Vec<String>,
    /// Of an expected transcript, the views of which nothing is known.
    pub unknown_views: BTreeSet<View>,
    /// Of an expected transcript, the parts of a view of which nothing is known: the step, the view and the module.
    pub unknown_parts: BTreeSet<(usize, View, Option<String>)>,
}

impl Transcript {
    pub fn get(&self, step: usize, view: View) -> Option<&str> {
        self.texts.get(&(step, view)).map(String::as_str)
    }

    pub fn steps(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.texts.last_key_value().map_or(0, |((step, _), _)| *step)
    }

    /// The schemas are kept only at the steps that change them.
    pub fn schemas(&self, step: usize) -> Option<&str> {
        (1..=step).rev().find_map(|step| self.get(step, View::Schemas))
    }

    pub(crate) fn knows(&self, gap: &Gap) -> bool {
        !self.unknown_views.contains(&gap.view) && !self.unknown_parts.contains(&gap.part())
    }
}
