//! The user's arguments for `plan`, from the command line and the environment.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use planproof_renderer::Mode;

/// Options that would break a promise of ours, each with the promise.
const REFUSED: [(&str, &str); 9] = [
    ("out", "compare keeps its own plan files, and removes them"),
    ("generate-config-out", "compare writes nothing to your folders"),
    ("state-out", "compare writes no state"),
    ("backup", "compare writes no state"),
    ("force-copy", "compare writes no state"),
    ("migrate-state", "compare writes no state"),
    ("json", "use `--format json`"),
    ("json-into", "use `--format json`"),
    ("show-sensitive", "compare shows no sensitive value"),
];
/// Options that we set ourselves, or that would make a success look like a failure.
const OVERRIDDEN: [&str; 4] = ["lock", "lock-timeout", "input", "detailed-exitcode"];
/// Options whose value may be the next argument.
const WITH_VALUE: [&str; 8] =
    ["var", "var-file", "target", "replace", "exclude", "state", "parallelism", "lock-timeout"];

#[derive(Debug, Default)]
pub struct PlanArguments {
    /// Each as one word, `-name` or `-name=value`.
    given: Vec<String>,
    /// What the tools add by themselves, from `TF_CLI_ARGS` and its kin.
    inherited: Vec<String>,
}

impl PlanArguments {
    pub fn new(words: &[String]) -> Result<PlanArguments> {
        let variables = ["TF_CLI_ARGS", "TF_CLI_ARGS_init", "TF_CLI_ARGS_plan"].map(env::var);
        let inherited: Vec<_> = variables.iter().flatten().filter_map(|text| shlex::split(text)).flatten().collect();
        let (mut given, inherited) = (join_values(words), join_values(&inherited));
        if given.iter().any(|word| !word.starts_with('-')) {
            bail!("only options of `plan` may follow `--`; give folders before it");
        }
        for (name, reason) in REFUSED {
            if given.iter().any(|word| split(word).0 == name) {
                bail!("`-{name}` cannot be passed to `plan`: {reason}");
            }
            let is_harmless = name == "out";
            if !is_harmless && inherited.iter().any(|word| split(word).0 == name) {
                bail!("`-{name}` cannot be in TF_CLI_ARGS, TF_CLI_ARGS_init or TF_CLI_ARGS_plan: {reason}");
            }
        }
        given.retain(|word| !OVERRIDDEN.contains(&split(word).0));
        Ok(PlanArguments { given, inherited })
    }

    pub(crate) fn words(&self, folder: &Path) -> impl Iterator<Item = String> {
        self.given.iter().map(move |word| match split(word) {
            ("var-file", file) if !folder.join(file).exists() => {
                format!("-var-file={}", locate(folder, file).display())
            }
            _ => word.clone(),
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        let modes = [("destroy", Mode::Destroy), ("refresh-only", Mode::RefreshOnly)];
        let chosen = modes.into_iter().find(|(option, _)| self.values_of(option).any(|value| value != "false"));
        chosen.map_or(Mode::Normal, |(_, mode)| mode)
    }

    /// The `NAME=VALUE` of each `-var`.
    pub(crate) fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values_of("var").filter_map(|assignment| assignment.split_once('='))
    }

    pub(crate) fn variable_files(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.values_of("var-file").map(|file| folder.join(locate(folder, file)))
    }

    fn values_of(&self, option: &'static str) -> impl Iterator<Item = &str> {
        let options = self.given.iter().chain(&self.inherited).map(|word| split(word));
        options.filter(move |(name, _)| *name == option).map(|(_, value)| value)
    }
}

/// A variables file is looked for in the configuration's folder, as `plan` does, and then in the current one.
fn locate(folder: &Path, file: &str) -> PathBuf {
    let here = Path::new(file).canonicalize().ok().filter(|_| !folder.join(file).exists());
    here.unwrap_or_else(|| file.into())
}

fn split(word: &str) -> (&str, &str) {
    let option = word.trim_start_matches('-');
    option.split_once('=').unwrap_or((option, ""))
}

fn join_values(words: &[String]) -> Vec<String> {
    let mut joined = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let takes_next = word.starts_with('-') && WITH_VALUE.contains(&word.trim_start_matches('-'));
        joined.push(match takes_next.then(|| words.next()).flatten() {
            Some(value) => format!("{word}={value}"),
            None => word.clone(),
        });
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(line: &str) -> Result<PlanArguments> {
        PlanArguments::new(&shlex::split(line).unwrap())
    }

    #[test]
    fn values_are_joined_and_locking_is_dropped() {
        let arguments = arguments("-var a=-out -lock=true --detailed-exitcode -lock-timeout 5s -destroy").unwrap();
        assert_eq!(arguments.words(Path::new(".")).collect::<Vec<_>>(), ["-var=a=-out", "-destroy"]);
        assert_eq!(arguments.variables().collect::<Vec<_>>(), [("a", "-out")]);
    }

    #[test]
    fn options_that_write_are_refused() {
        for line in ["-out=plan", "--generate-config-out=new.tf", "folder"] {
            assert!(arguments(line).is_err(), "{line}");
        }
    }
}
