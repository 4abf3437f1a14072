//! The sensitive values of a configuration, so that none is shown even where a tool forgets to mark it.

use std::collections::BTreeSet;
use std::{env, fs};

use itertools::Itertools;
use planproof_plan::{Json, Plan};

use crate::configuration::{Configuration, Source};
use crate::planning::PlanArguments;

pub const HIDDEN: &str = "(sensitive value)";
/// A shorter secret is found inside too many innocent words, so it only hides a value that equals it.
const MIN_SEARCHED_LENGTH: usize = 4;
const CREDENTIAL_WORDS: [&str; 3] = ["TOKEN", "SECRET", "PASSWORD"];

#[derive(Default)]
pub struct Secrets(BTreeSet<String>);

impl Secrets {
    /// What can be known without a plan: the values of sensitive variables from every source, and credentials.
    pub fn of(configuration: &Configuration, arguments: &PlanArguments) -> Secrets {
        let environment: Vec<(String, String)> =
            env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok())).collect();
        let from_environment =
            environment.iter().filter_map(|(name, value)| Some((name.strip_prefix("TF_VAR_")?, &**value)));
        let mut assignments = Vec::new();
        for (name, text) in arguments.variables().chain(from_environment) {
            // The variable's type decides whether the text is a string or an expression.
            assignments.push((name.to_owned(), vec![text.to_owned()]));
            assignments.extend(Source::from_hcl(format!("{name} = {text}\n")).assignments());
        }
        let files = fs::read_dir(configuration.folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        let files = files.filter(|path| path.to_string_lossy().trim_end_matches(".json").ends_with(".tfvars"));
        for file in files.chain(arguments.variable_files(configuration.folder())).filter(|file| file.is_file()) {
            assignments.extend(Source::read(&file).assignments());
        }

        let modules = &configuration.modules;
        let mut secrets = Secrets::default();
        for (name, values) in assignments.iter().chain(modules.iter().flat_map(|module| &module.assignments)) {
            if modules.iter().any(|module| module.sensitive_variables.contains(name)) {
                values.iter().for_each(|value| secrets.add(value));
            }
        }
        modules.iter().flat_map(|module| &module.sensitive_literals).for_each(|value| secrets.add(value));
        let credentials =
            environment.iter().filter(|(name, _)| CREDENTIAL_WORDS.iter().any(|word| name.contains(word)));
        credentials.filter(|(_, value)| value.len() >= 8).for_each(|(_, value)| secrets.add(value));
        secrets
    }

    pub fn add_marked_in(&mut self, plan: &Plan<'_>) {
        let resources = plan.resource_changes.iter().chain(&plan.resource_drift).map(|resource| &resource.change);
        for change in resources.chain(plan.output_changes.values()) {
            self.add_marked(&change.before, &change.before_sensitive);
            self.add_marked(&change.after, &change.after_sensitive);
        }
    }

    pub fn are_in(&self, value: &str) -> bool {
        self.0.contains(value) || self.searched().any(|secret| value.contains(secret))
    }

    pub fn scrub(&self, text: &str) -> String {
        let found = self.searched().flat_map(|secret| text.match_indices(secret));
        let mut scrubbed = String::new();
        let mut done = 0;
        for (start, secret) in found.sorted() {
            if start >= done {
                scrubbed.extend([&text[done..start], HIDDEN]);
            }
            done = done.max(start + secret.len());
        }
        scrubbed + &text[done..]
    }

    fn searched(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|secret| secret.len() >= MIN_SEARCHED_LENGTH)
    }

    fn add_marked(&mut self, value: &Json<'_>, marks: &Json<'_>) {
        let marks_of = |child| if marks.is_true() { Some(marks) } else { child };
        match value {
            Json::String(text) | Json::Number(text) if marks.is_true() => self.add(text),
            Json::Array(elements) => {
                for (index, element) in elements.iter().enumerate() {
                    self.add_marked(element, marks_of(marks.elements().get(index)).unwrap_or(&Json::Null));
                }
            }
            _ => {
                for (key, member) in value.members() {
                    self.add_marked(member, marks_of(marks.get(key)).unwrap_or(&Json::Null));
                }
            }
        }
    }

    /// Line by line, since a message may quote a value with its line breaks escaped, or only its first line.
    fn add(&mut self, value: &str) {
        let lines = value.lines().map(str::trim).filter(|line| !["", "true", "false"].contains(line));
        for line in lines {
            let quoted = Json::String(line.into()).to_string();
            self.0.extend([line.to_owned(), quoted[1..quoted.len() - 1].to_owned()]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_and_quoted_secrets_are_scrubbed() {
        let mut secrets = Secrets::default();
        ["abcd", "cdef", "x\"y\"z\nsecond line", "no"].into_iter().for_each(|secret| secrets.add(secret));
        assert_eq!(secrets.scrub(r#"not abcdef, x\"y\"z"#), "not (sensitive value), (sensitive value)");
        assert!(secrets.are_in("no") && secrets.are_in("a second line") && !secrets.are_in("not"));
    }
}
