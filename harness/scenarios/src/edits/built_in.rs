//! Rewrites a scenario for `terraform_data`, so that it needs no provider.

use std::sync::Arc;

use hcl_edit::structure::Structure;

use super::{edit_files, remove_where};
use crate::model::{Scenario, Step};

/// What `terraform_data` has in place of each part of a `demo_object`.
const COUNTERPARTS: [(&str, &str); 6] = [
    ("\"demo_object\"", "\"terraform_data\""),
    ("demo_object.", "terraform_data."),
    (".size", ".output"),
    ("size =", "input ="),
    ("[size]", "[input]"),
    ("zone =", "triggers_replace ="),
];

impl Scenario {
    /// `None` if it uses what only our provider can do. Only a binary can tell whether the result shows the same.
    pub fn with_built_in_provider(&self) -> Option<Scenario> {
        let directs_provider = |step: &Step| {
            !(step.remote.is_empty() && step.gone.is_empty() && step.provider_fails.is_empty())
                || step.schema_version.is_some()
        };
        if !self.uses_demo_provider() || self.steps.iter().any(directs_provider) {
            return None;
        }
        let mut steps = self.steps.clone();
        for step in &mut steps {
            edit_files(step, |_, body| {
                remove_where(body, |it| it.as_block().is_some_and(|block| block.has_ident("terraform")));
                let is_name = |it: &Structure| it.as_attribute().is_some_and(|attribute| attribute.has_key("name"));
                body.get_blocks_mut("resource").for_each(|resource| remove_where(&mut resource.body, is_name));
            });
            Arc::make_mut(&mut step.files).values_mut().for_each(|text| *text = with_counterparts(text));
            step.options = step.options.map(|word| Some(with_counterparts(word)));
        }
        self.with_steps(&steps).ok().filter(|rewritten| !rewritten.mentions("demo_"))
    }
}

fn with_counterparts(text: &str) -> String {
    COUNTERPARTS.iter().fold(text.to_owned(), |text, (ours, built_in)| text.replace(ours, built_in))
}
