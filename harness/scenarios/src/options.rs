//! The arguments that a step gives to `plan` or `apply`. Only those that cannot write outside the folder are taken.

use std::path::{Component, Path};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

const SWITCHES: [&str; 11] = [
    "destroy",
    "refresh-only",
    "refresh",
    "compact-warnings",
    "consolidate-warnings",
    "consolidate-errors",
    "concise",
    "allow-deferral",
    "auto-approve",
    "input",
    "lock",
];
const WITH_VALUE: [&str; 8] =
    ["var", "target", "exclude", "replace", "invoke", "parallelism", "lock-timeout", "deprecation"];
const WITH_FILE: [&str; 4] = ["var-file", "target-file", "exclude-file", "generate-config-out"];

/// Each is `-name` or `-name=value`, however it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Options(Vec<String>);

impl Options {
    /// An error quotes no value, since that may be a secret.
    pub fn checked(words: impl IntoIterator<Item = String>) -> Result<Options> {
        let (mut words, mut options) = (words.into_iter(), Vec::new());
        while let Some(word) = words.next() {
            let Some(option) = word.strip_prefix("--").or(word.strip_prefix('-')).filter(|_| !word.contains('\0'))
            else {
                bail!("word {} is not an option", options.len() + 1);
            };
            let (name, value) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
            if SWITCHES.contains(&name) {
                options.push(format!("-{option}"));
                continue;
            }
            let is_file = WITH_FILE.contains(&name);
            let allowed = || [&SWITCHES[..], &WITH_VALUE, &WITH_FILE].concat().join(", -");
            ensure!(
                is_file || WITH_VALUE.contains(&name),
                "-{name} is not allowed in a scenario; these are: -{}",
                allowed()
            );
            let Some(value) = value.map(str::to_owned).or_else(|| words.next()) else { bail!("-{name} needs a value") };
            ensure!(!is_file || is_inside(&value), "-{name} must name a file inside the step's folder");
            options.push(format!("-{name}={value}"));
        }
        Ok(Options(options))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }

    /// Each is kept, changed or left out. The result is checked when its scenario is read.
    pub(crate) fn map(&self, change: impl Fn(&str) -> Option<String>) -> Options {
        Options(self.words().filter_map(change).collect())
    }

    /// Whether `-name` is given, with any value but `false`.
    pub fn has(&self, name: &str) -> bool {
        self.values(name).last().is_some_and(|value| value != "false")
    }

    pub fn values<'o>(&'o self, name: &'o str) -> impl Iterator<Item = &'o str> {
        self.words().map(split).filter(move |(found, _)| *found == name).map(|(_, value)| value)
    }

    /// Those that give variables their values.
    pub fn variables(&self) -> impl Iterator<Item = &str> + Clone {
        self.words().filter(|word| ["var", "var-file"].contains(&split(word).0))
    }

    /// Whether the plan leaves out a part of the configuration.
    pub fn is_partial(&self) -> bool {
        ["target", "exclude", "target-file", "exclude-file", "refresh-only", "invoke"].iter().any(|name| self.has(name))
    }
}

fn split(word: &str) -> (&str, &str) {
    let option = word.trim_start_matches('-');
    option.split_once('=').unwrap_or((option, ""))
}

/// Whether a relative path stays within the folder that it starts from. `~` would be expanded to a home folder.
fn is_inside(path: &str) -> bool {
    let stays = |part: Component<'_>| matches!(part, Component::Normal(_) | Component::CurDir);
    !path.is_empty() && !path.starts_with('~') && !path.contains('\0') && Path::new(path).components().all(stays)
}
