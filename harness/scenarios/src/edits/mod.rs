//! Makes other scenarios of one that somebody wrote: a smaller one, one without its secrets, or one with no provider.

mod built_in;
mod cuts;

use anyhow::Result;
use hcl_edit::structure::{Body, Structure};
use itertools::Itertools;
use planproof_sources::parse_hcl;

pub use self::cuts::Cut;
use crate::model::{Files, Scenario, Step};
use crate::played::Played;
use crate::transcribe::Masks;

impl Scenario {
    /// With `(secret 1)` and so on in place of the secrets that its files give.
    pub fn without_secrets(&self) -> Result<Scenario> {
        let masks = Masks::of(self, &Played::default());
        self.with_files(self.files.iter().map(|(name, text)| (name.clone(), masks.text(text))).collect())
    }

    pub fn up_to(&self, step: usize) -> Result<Scenario> {
        self.with_steps(&self.steps[..step])
    }

    fn with_steps(&self, steps: &[Step]) -> Result<Scenario> {
        self.with_files(Scenario::files_of(&self.title, &self.needs, steps)?)
    }

    fn with_files(&self, files: Files) -> Result<Scenario> {
        Ok(Scenario { only_for: self.only_for.clone(), ..Scenario::read(&self.name, &self.name, files)? })
    }
}

/// `None` for a file that is no configuration, or that cannot be parsed.
fn body_of(name: &str, text: &str) -> Option<Body> {
    parse_hcl(text).filter(|_| name.ends_with(".tf") || name.ends_with(".tofu"))
}

/// Gives `edit` each file of the configuration with its name. What it does not touch keeps its comments and layout.
fn edit_files(step: &mut Step, edit: impl Fn(&str, &mut Body)) {
    for (name, text) in std::sync::Arc::make_mut(&mut step.files) {
        let Some(mut body) = body_of(name, text) else { continue };
        edit(name, &mut body);
        let edited = body.to_string();
        if edited != *text {
            *text = Some(edited.trim()).filter(|it| !it.is_empty()).unwrap_or("# Nothing is left.").to_owned() + "\n";
        }
    }
}

fn remove_where(body: &mut Body, is_cut: impl Fn(&Structure) -> bool) {
    for position in body.iter().positions(is_cut).collect_vec().into_iter().rev() {
        body.remove(position);
    }
}
