//! All that one binary showed of one scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::sync::Arc;

use itertools::Itertools;
use planproof_plan::Json;

use crate::gaps::Gap;
use crate::json_lines;
use crate::view::View;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// By step, from 1. A view is missing if its command did not run, or had nothing to show.
    pub texts: BTreeMap<(usize, View), Arc<str>>,
    /// The modules that the root calls. A gap is blamed on the one that it is in.
    pub modules: Vec<String>,
    /// The product's name is compared only between binaries of one product.
    pub is_opentofu: bool,
    /// Of an expected transcript, whether it knows only the texts that it has.
    pub is_partial: bool,
    /// Of an expected transcript, the views of which nothing is known.
    pub unknown_views: BTreeSet<View>,
    /// Of an expected transcript, the parts of a view of which nothing is known: the step, the view and the module.
    pub unknown_parts: BTreeSet<(usize, View, Option<String>)>,
}

impl Transcript {
    pub fn get(&self, step: usize, view: View) -> Option<&str> {
        self.texts.get(&(step, view)).map(AsRef::as_ref)
    }

    pub fn steps(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.texts.last_key_value().map_or(0, |((step, _), _)| *step)
    }

    /// What a person reads of it: each step's plan, errors and warnings, and apply, and the last state.
    pub fn in_brief(&self) -> String {
        if let Some(outcome) = self.get(1, View::Outcome) {
            return [self.get(1, View::ShownPlan).unwrap_or_default(), outcome].concat();
        }
        let mut brief = String::new();
        for (&(step, view), text) in &self.texts {
            let is_last = step == *self.steps().end();
            let text = match view {
                View::GeneratedConfig | View::ShownPlan | View::ApplyText => text.to_string(),
                View::StateText | View::OutputText if is_last => text.to_string(),
                View::PlanDiagnostics | View::ApplyDiagnostics => summaries(text),
                _ => continue,
            };
            brief += &format!("=> Step {step}: {}\n{}\n\n", view.name(), text.trim_matches('\n'));
        }
        brief
    }

    pub(crate) fn knows(&self, gap: &Gap) -> bool {
        !self.unknown_views.contains(&gap.view) && !self.unknown_parts.contains(&gap.part())
    }
}

/// A line for each distinct diagnostic.
fn summaries(diagnostics: &str) -> String {
    let line = |diagnostic: &Json<'_>| {
        let [severity, summary, file, line] =
            ["severity", "summary", "file", "line"].map(|key| diagnostic.get(key)?.primitive_text());
        let place = file.zip(line).map(|(file, line)| format!(" ({file}:{line})")).unwrap_or_default();
        format!("{}: {}{place}", severity.unwrap_or_default(), summary.unwrap_or_default())
    };
    json_lines::read(diagnostics).unwrap_or_default().elements().iter().map(line).unique().join("\n")
}

/// A short hash that is the same on every platform and in every release, since case ids and goldens contain it.
pub fn digest(text: &str) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    (hasher.finish() >> 32) as u32 ^ hasher.finish() as u32
}
