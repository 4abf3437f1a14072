//! The user's options for `init` and `plan`, from the command line, from `TF_CLI_ARGS` and from Terragrunt.
//!
//! A tool adds `TF_CLI_ARGS` to every command, including those that refuse the options in it. So those variables are
//! taken out of the tools' environment, and each option is passed to the commands that it is meant for.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use planproof_renderer::Mode;

use crate::revision::{Tree, users_path};

pub type Environment = BTreeMap<OsString, OsString>;

/// Options that would break one of the promises of `compare`, each with that promise.
const REFUSED: [(&str, &str); 8] = [
    ("upgrade", "it would upgrade both sides, and so hide what the upgrade changes; use `compare --upgrade`"),
    ("out", "compare keeps its own plan files, and removes them"),
    ("generate-config-out", "compare writes nothing to your folders"),
    ("state-out", "compare writes no state"),
    ("backup", "compare writes no state"),
    ("json", "use `--format json`"),
    ("json-into", "use `--format json`"),
    ("show-sensitive", "compare shows no sensitive value"),
];
/// Options that we set ourselves, that would change how the output is read, or that would move a state. They are
/// dropped rather than refused where they are inherited, because there they are meant for the user's other runs.
const DROPPED: [&str; 12] = [
    "out",
    "lock",
    "lock-timeout",
    "input",
    "no-color",
    "detailed-exitcode",
    "compact-warnings",
    "json",
    "json-into",
    "show-sensitive",
    "migrate-state",
    "force-copy",
];
/// Options that `init` accepts and `plan` refuses.
const ONLY_FOR_INIT: [&str; 7] =
    ["backend", "backend-config", "get", "lockfile", "plugin-dir", "reconfigure", "upgrade"];
/// Options whose value may be the next argument.
const WITH_VALUE: [&str; 12] = [
    "var",
    "var-file",
    "target",
    "replace",
    "exclude",
    "state",
    "parallelism",
    "lock-timeout",
    "out",
    "backend-config",
    "plugin-dir",
    "lockfile",
];

/// Each option is one word, `-name` or `-name=value`. Of two that conflict, the tools let the later one win.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    init: Vec<String>,
    /// The options for `plan` that do not come from our own command line.
    inherited: Vec<String>,
    given: Vec<String>,
}

impl Arguments {
    /// `words` is what follows `--` on the command line.
    pub fn new(words: &[String]) -> Result<Arguments> {
        let given = join_values(words);
        if given.iter().any(|word| !word.starts_with('-')) {
            bail!("only options of `plan` may follow `--`; give folders before it");
        }
        if let Some((name, reason)) = refused(&given) {
            bail!("`-{name}` cannot be passed to `plan`: {reason}");
        }
        let mut arguments = Arguments { given: without_dropped(given), ..Arguments::default() };
        arguments.inherit_from(&std::env::vars_os().collect())?;
        Ok(arguments)
    }

    /// Adds the options in `TF_CLI_ARGS`, `TF_CLI_ARGS_init` and `TF_CLI_ARGS_plan`.
    pub(crate) fn inherit_from(&mut self, environment: &Environment) -> Result<()> {
        let words = |name: &str| {
            let text = environment.get(OsStr::new(name)).map(|text| text.to_string_lossy()).unwrap_or_default();
            shlex::split(&text).with_context(|| format!("{name} has a quote that is not closed"))
        };
        let (for_init, for_plan): (Vec<_>, Vec<_>) =
            join_values(&words("TF_CLI_ARGS")?).into_iter().partition(|word| ONLY_FOR_INIT.contains(&split(word).0));
        let init = [words("TF_CLI_ARGS_init")?, for_init].concat();
        let plan = [words("TF_CLI_ARGS_plan")?, for_plan].concat();
        self.inherit(&init, &plan, "TF_CLI_ARGS, TF_CLI_ARGS_init or TF_CLI_ARGS_plan")
    }

    pub(crate) fn inherit(&mut self, init: &[String], plan: &[String], origin: &str) -> Result<()> {
        let [init, plan] = [init, plan].map(|words| without_dropped(join_values(words)));
        if let Some((name, reason)) = refused(&init).or(refused(&plan)) {
            bail!("`-{name}` cannot be in {origin}: {reason}");
        }
        self.init.extend(init);
        self.inherited.extend(plan);
        Ok(())
    }

    /// The arguments for the root in `folder`. A variables file is looked for there, and then in the current folder.
    /// One that the base lacks is taken from today's files.
    ///
    /// `var_file`, the file of this run, wins over the other variables files and loses to any `-var` after them.
    pub(crate) fn for_root(&self, tree: Tree<'_>, folder: &Path, var_file: Option<&Path>) -> Arguments {
        let mut given = self.given.clone();
        let after_files = given.iter().rposition(|word| split(word).0 == "var-file").map_or(0, |index| index + 1);
        given.splice(after_files..after_files, var_file.map(|file| format!("-var-file={}", file.display())));
        let located = |file: &str| {
            let in_root = users_path(folder).join(file);
            let today = if in_root.exists() { &in_root } else { Path::new(file) };
            let is_at_hand =
                folder.join(file).exists() && (Path::new(file).is_relative() || tree.place_of(today) == today);
            tree.place_of(today).canonicalize().or_else(|_| today.canonicalize()).ok().filter(|_| !is_at_hand)
        };
        Arguments { given, ..self.clone() }.with_given_files(located)
    }

    /// Terragrunt plans in another folder than the one that the variables files are relative to.
    pub(crate) fn with_files_relative_to(&self, folder: &Path) -> Arguments {
        self.clone().with_given_files(|file| Some(folder.join(file)))
    }

    fn with_given_files(mut self, replacement: impl Fn(&str) -> Option<PathBuf>) -> Arguments {
        for word in &mut self.given {
            if let ("var-file", file) = split(word)
                && let Some(path) = replacement(file)
            {
                *word = format!("-var-file={}", path.display());
            }
        }
        self
    }

    pub(crate) fn reconfigure_with(&mut self, settings: &Path) {
        self.init.extend(["-reconfigure".to_owned(), format!("-backend-config={}", settings.display())]);
    }

    /// Lets `init` write the lock file of the copy, whatever the user's own runs may do to theirs.
    pub(crate) fn unlock(&mut self) {
        self.init.retain(|word| split(word).0 != "lockfile");
    }

    pub(crate) fn for_init(&self) -> &[String] {
        &self.init
    }

    pub(crate) fn for_plan(&self) -> impl Iterator<Item = &String> {
        self.inherited.iter().chain(&self.given)
    }

    /// Each `-var` and `-var-file` of the plan.
    pub(crate) fn variables(&self) -> impl Iterator<Item = &String> {
        self.for_plan().filter(|word| matches!(split(word).0, "var" | "var-file"))
    }

    /// The name and the value of every option, for either command.
    pub(crate) fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.init.iter().chain(self.for_plan()).map(|word| split(word))
    }

    /// The files of variables and of backend settings. One with an absolute path may be temporary, and is left out.
    pub(crate) fn relative_files(&self) -> impl Iterator<Item = String> {
        let files = self.options().filter(|(name, _)| ["var-file", "backend-config", "state"].contains(name));
        let files = files.map(|(_, file)| file).filter(|file| !file.starts_with('/') && !file.contains('='));
        files.map(|file| file.trim_start_matches("./").to_owned())
    }

    /// Whether the plan leaves out some of what the configuration would change.
    pub(crate) fn is_partial(&self) -> bool {
        let narrowing = ["target", "target-file", "exclude", "exclude-file", "invoke"];
        narrowing.iter().any(|option| self.has(option)) || self.mode() != Mode::Normal
    }

    /// Whether `init` is told which backend settings to use, so that those saved by an earlier `init` do not count.
    pub(crate) fn replaces_saved_backend(&self) -> bool {
        self.has("backend-config") || self.has("reconfigure")
    }

    pub(crate) fn has(&self, option: &str) -> bool {
        self.options().any(|(name, value)| name == option && value != "false")
    }

    pub(crate) fn mode(&self) -> Mode {
        let modes = [("destroy", Mode::Destroy), ("refresh-only", Mode::RefreshOnly)];
        modes.into_iter().find(|(option, _)| self.has(option)).map_or(Mode::Normal, |(_, mode)| mode)
    }
}

fn refused(words: &[String]) -> Option<(&'static str, &'static str)> {
    REFUSED.into_iter().find(|(name, _)| words.iter().any(|word| split(word).0 == *name))
}

fn without_dropped(mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| !DROPPED.contains(&split(word).0) && split(word) != ("upgrade", "false"));
    words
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

    fn arguments(line: &str) -> Result<Arguments> {
        Arguments::new(&shlex::split(line).unwrap())
    }

    #[test]
    fn values_are_joined_and_locking_is_dropped() {
        let arguments = arguments("-var a=-out -lock=true --detailed-exitcode -lock-timeout 5s -destroy").unwrap();
        assert_eq!(arguments.given, ["-var=a=-out", "-destroy"]);
    }

    #[test]
    fn options_that_write_are_refused() {
        for line in ["-out=plan", "--generate-config-out=new.tf", "folder"] {
            assert!(arguments(line).is_err(), "{line}");
        }
    }

    #[test]
    fn the_file_of_the_run_follows_the_other_files() {
        let arguments = arguments("-var-file=common -var a=1").unwrap().for_root(
            Tree::Working,
            Path::new("."),
            Some("prod".as_ref()),
        );
        assert_eq!(arguments.given, ["-var-file=common", "-var-file=prod", "-var=a=1"]);
    }
}
