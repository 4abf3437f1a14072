//! A scenario, and its steps as `scenario.toml` gives them.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use planproof_releases::{Feature, Release};
use serde::{Deserialize, Serialize};

use crate::laws::Law;
use crate::options::Options;
use crate::played::Command;
use crate::read::Declared;

/// The source of the provider that planproof serves to scenarios.
pub const DEMO_PROVIDER: &str = "planproof.invalid/test/demo";

/// Each file's text, by its path with `/` between the parts.
pub type Files = BTreeMap<String, String>;

/// Attributes that the provider finds in its objects, by ID.
pub type Remote = BTreeMap<String, serde_json::Map<String, serde_json::Value>>;

#[derive(Clone, Debug)]
pub struct Scenario {
    /// Such as `scenarios/moved/renamed`.
    pub name: String,
    pub title: String,
    /// A release that lacks one of these is skipped.
    pub needs: Vec<Feature>,
    pub steps: Vec<Step>,
    /// All that it was read from.
    pub files: Files,
    /// Set for a configuration case, whose first recordings kept an outcome: whether that lists `sensitive_values`.
    pub outcome_has_marks: Option<bool>,
    /// If there are any, only the commands that these laws need are run, and a plan that fails ends it.
    pub only_for: Vec<Law>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// The arguments of `plan`.
    #[serde(skip_serializing_if = "Options::is_empty")]
    pub options: Options,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub env: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Options::is_empty")]
    pub apply_options: Options,
    #[serde(skip_serializing_if = "Clone::clone")]
    pub apply: bool,
    pub fails: Option<Phase>,
    /// Whether it only leads up to the next step, so that two commands do, and only what it leaves is compared.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub setup: bool,
    /// What has changed in the provider's objects before this step. An ID that is new makes an object.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub remote: Remote,
    /// The IDs of the provider's objects that have gone before this step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<String>,
    /// How the provider fails during this step, by the `name` of the object.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub provider_fails: BTreeMap<String, Failure>,
    /// The version of the provider's schemas from this step on.
    pub schema_version: Option<u8>,
    /// The whole configuration.
    #[serde(skip)]
    pub files: Arc<Files>,
    #[serde(skip)]
    pub declared: Arc<Declared>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Plan,
    Apply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    Read,
    /// With an error, and no object.
    Create,
    /// With an error beside the new object, which is then tainted.
    AfterCreate,
    Update,
    /// With an error beside the updated object.
    AfterUpdate,
    Delete,
    /// Breaks the protocol: a value is still unknown after the apply.
    LeavesUnknown,
    /// Breaks the protocol: the apply gives another value than the plan.
    ChangesValue,
}

impl Default for Step {
    fn default() -> Step {
        Step {
            options: Options::default(),
            env: BTreeMap::new(),
            apply_options: Options::default(),
            apply: true,
            fails: None,
            setup: false,
            remote: Remote::new(),
            gone: Vec::new(),
            provider_fails: BTreeMap::new(),
            schema_version: None,
            files: Arc::default(),
            declared: Arc::default(),
        }
    }
}

impl Scenario {
    /// All its files as one text, beginning with the one that has the title.
    pub fn source(&self) -> String {
        let is_first = |name: &str| [crate::MANIFEST_FILE, crate::CONFIGURATION_FILE].contains(&name);
        let files = self.files.iter().sorted_by_key(|(name, _)| !is_first(name));
        files.map(|(name, text)| format!("# ==> {name} <==\n{text}")).join("\n")
    }

    /// Like [`Scenario::source`], and safe for a report.
    pub fn masked_source(&self) -> String {
        crate::Masks::of(self, &crate::Played::default()).text(&self.source())
    }

    /// The files up to `step` and the manifest, and then the options of `step`, with single spaces between the words.
    ///
    /// In a scenario of many situations, only the files of `module` and its call count.
    pub(crate) fn situation(&self, step: usize, module: Option<&str>) -> String {
        let folder = module.filter(|_| self.modules().len() > 2).map(|module| format!("{module}/")).unwrap_or_default();
        let steps = &self.steps[..step.min(self.steps.len())];
        let files = steps.iter().flat_map(|step| step.files.iter()).filter(|(name, _)| name.starts_with(&folder));
        let events = self.files.get(crate::MANIFEST_FILE).into_iter().flat_map(|text| text.lines());
        let events = events.filter(|line| !line.starts_with("title") && !line.starts_with("options"));
        let calls = steps.iter().flat_map(|step| step.declared.blocks("", "module"));
        let own_calls = calls.filter(|call| call.labels.first().is_some_and(|name| Some(name.as_str()) == module));
        let arguments = own_calls.map(|call| call.body.to_string()).collect_vec();
        let words = files
            .map(|(_, text)| text)
            .chain(&arguments)
            .map(String::as_str)
            .chain(events)
            .flat_map(str::split_whitespace);
        words.chain(steps.last().into_iter().flat_map(|step| step.options.words())).join(" ")
    }

    pub fn runs(&self, command: Command) -> bool {
        self.only_for.is_empty() || self.only_for.iter().any(|law| law.needs(command))
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.files.values().any(|text| text.contains(word))
    }

    pub fn uses_demo_provider(&self) -> bool {
        self.mentions(DEMO_PROVIDER)
    }

    /// Why `release` cannot play it, if that is known beforehand.
    pub fn beyond(&self, release: &Release) -> Option<String> {
        let lacking = match self.needs.iter().find(|feature| !release.has_feature(**feature)) {
            Some(feature) => feature.in_words(),
            None if !release.is_modelled() && self.outcome_has_marks.is_none() => {
                "the plan JSON and the text of Terraform 1.4"
            }
            None if self.uses_demo_provider() && !release.can_use_in_process_provider() => {
                "a provider that runs inside planproof"
            }
            None => return None,
        };
        Some(format!("it needs {lacking}"))
    }

    /// Whether playing it may run a shell command.
    pub fn has_provisioner(&self) -> bool {
        self.steps.iter().any(|step| step.apply && step.declared.has_provisioner)
    }

    /// The modules that the root calls at any step.
    pub fn modules(&self) -> Vec<String> {
        let keys = self.steps.iter().flat_map(|step| &step.declared.module_calls).map(|call| &call.key);
        keys.filter(|key| !key.contains('.')).sorted().dedup().cloned().collect()
    }
}
