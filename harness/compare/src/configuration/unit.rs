//! Reads a Terragrunt unit, and every file that Terragrunt would read for it, to tell whether it is safe to plan.
//!
//! Terragrunt runs `run_cmd` while it merely parses a file, so this cannot be left to Terragrunt. What cannot be shown
//! to be safe is unsafe.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::module::seems_remote;
use super::unit_functions::{Files, Reading, Resolved, VALUES_FILE, includes};
use super::users_data::selected_workspace;
use crate::language::{Evaluator, Syntax};
use crate::revision::users_path;

const UNIT_FILES: [&str; 2] = ["terragrunt.hcl", "terragrunt.hcl.json"];
const STACK_FILE: &str = "terragrunt.stack.hcl";
/// Terragrunt merges this file into the one beside it, though nothing names it.
const AUTOINCLUDE_FILE: &str = "terragrunt.autoinclude.hcl";
/// The functions with which a template can run a program, or read a file that does.
const UNSAFE_IN_TEMPLATES: [&str; 3] = ["run_cmd", "read_terragrunt_config", "templatefile"];
const HOOKS: [&str; 3] = ["before_hook", "after_hook", "error_hook"];
/// What Terragrunt runs on the way to a plan, for the unit and for its dependencies.
const COMMANDS: [&str; 5] = ["terragrunt-read-config", "init-from-module", "init", "output", "plan"];
/// Options with which the `init` of a dependency would move its state.
const MOVING_STATE: [&str; 2] = ["-migrate-state", "-force-copy"];

#[derive(Default)]
pub struct Unit {
    /// Why it is not safe to plan, if it is not.
    pub danger: Option<String>,
    /// Whether Terragrunt would give it a `cloud` block or the `remote` backend.
    pub has_remote_state: bool,
    /// The files that Terragrunt reads, and the folders that it works in or copies.
    pub named: BTreeSet<PathBuf>,
    /// The module that it plans, if that is a local one.
    pub source: Option<PathBuf>,
    /// The folders whose `terragrunt.hcl` it includes.
    pub included_folders: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Units(Files);

pub fn is_terragrunt_file(path: &Path) -> bool {
    UNIT_FILES.iter().chain([&STACK_FILE]).any(|name| path.ends_with(name))
}

impl Units {
    /// `None` if `folder` is not Terragrunt's.
    pub fn read(&self, folder: &Path) -> Option<Unit> {
        let Some(start) = unit_in(folder) else {
            let danger =
                "It is a Terragrunt stack. Run `terragrunt stack generate`, and compare its .terragrunt-stack folder.";
            return folder
                .join(STACK_FILE)
                .exists()
                .then(|| Unit { danger: Some(danger.to_owned()), ..Unit::default() });
        };
        let mut inspection = Inspection { folder, unit: Unit::default(), waiting: vec![start] };
        let mut seen = BTreeSet::new();
        while let Some(reading) = inspection.waiting.pop() {
            if !reading.file.is_file() || !seen.insert(reading.clone()) {
                continue;
            }
            inspection.unit.named.insert(reading.file.clone());
            let beside = [VALUES_FILE, AUTOINCLUDE_FILE].map(|name| reading.file.with_file_name(name));
            inspection.waiting.extend(beside.map(|file| Reading { file, ..reading.clone() }));
            match &self.0.read(&reading.file).body {
                Some(body) => {
                    reading.evaluate(&self.0, body, |evaluator| inspection.inspect(&reading, body, evaluator))
                }
                None => inspection.refuse(&reading, "cannot be parsed, so planproof cannot tell what it would run"),
            }
        }
        Some(inspection.unit)
    }
}

fn unit_in(folder: &Path) -> Option<Reading> {
    let file = UNIT_FILES.iter().map(|name| folder.join(name)).find(|file| file.is_file())?;
    Some(Reading { file, folder: folder.to_owned(), unit: folder.to_owned() })
}

struct Inspection<'i> {
    folder: &'i Path,
    unit: Unit,
    waiting: Vec<Reading>,
}

impl Inspection<'_> {
    fn inspect(&mut self, reading: &Reading, body: &Syntax, evaluator: &Evaluator<'_>) {
        if let Some(danger) = danger_in(body, evaluator) {
            self.refuse(reading, danger);
        }
        if reading.file.parent() == Some(&reading.unit)
            && let Some(reason) = only_in_cache(&users_path(&reading.unit))
        {
            self.refuse(reading, reason);
        }
        self.unit.has_remote_state |= reading.folder == self.folder && generates_remote_backend(body, evaluator);
        let mut path = |syntax: &Syntax| self.path(reading, syntax, evaluator);
        let included: Vec<_> =
            includes(body).into_iter().flat_map(|(_, block)| block.named("path")).filter_map(&mut path).collect();
        let read: Vec<_> = first_arguments(body, "read_terragrunt_config").filter_map(&mut path).collect();
        let templates: Vec<_> = first_arguments(body, "templatefile").filter_map(&mut path).collect();
        let dependencies: Vec<_> =
            labelled(body, "dependency").flat_map(|block| block.named("config_path")).filter_map(&mut path).collect();
        let generated =
            labelled(body, "generate").chain(body.named("remote_state").flat_map(|block| block.named("generate")));
        // Only where these files are written matters.
        generated.flat_map(|block| block.named("path")).for_each(|file| _ = path(file));

        for file in included {
            let is_own = reading.unit == self.folder && is_terragrunt_file(&file);
            self.unit
                .included_folders
                .extend(file.parent().filter(|_| is_own).and_then(|folder| folder.canonicalize().ok()));
            self.waiting.push(Reading { file, ..reading.clone() });
        }
        for file in read.iter().filter_map(|path| existing_file(path)) {
            self.waiting.push(reading.of_other(file));
        }
        for text in templates.iter().filter_map(|file| planproof_sources::read_source(file)) {
            if let Some(function) = UNSAFE_IN_TEMPLATES.iter().find(|function| text.contains(*function)) {
                self.refuse(reading, &format!("uses a template that calls {function}, and so may run any program"));
            }
        }
        for path in dependencies {
            let Some(file) = existing_file(&path) else { continue };
            let folder = file.parent().unwrap_or(&file).to_owned();
            self.unit.named.extend([path, folder.clone()]);
            self.waiting.push(Reading { file, unit: folder.clone(), folder });
        }
        for source in body.named("terraform").flat_map(|block| block.named("source")) {
            self.add_source(reading, &evaluator.text(source).unwrap_or_default());
        }
    }

    fn add_source(&mut self, reading: &Reading, source: &str) {
        // Terragrunt copies what comes before `//`, and works in the folder that comes after it.
        let (copied, inside) = source.split_once("//").unwrap_or((source, ""));
        if let Resolved::InTheCopy(copied) = reading.resolve(copied)
            && let Ok(module) = copied.join(inside).canonicalize()
            && !source.is_empty()
        {
            self.unit.named.insert(copied);
            // The unit's own file is read first, and its source wins over that of a file that it includes.
            if reading.folder == self.folder {
                self.unit.source.get_or_insert(module);
            }
        }
    }

    fn path(&mut self, reading: &Reading, syntax: &Syntax, evaluator: &Evaluator<'_>) -> Option<PathBuf> {
        match evaluator.text(syntax).map(|path| reading.resolve(&path)) {
            Some(Resolved::InTheCopy(path)) => return Some(path),
            Some(Resolved::Absolute) => {
                self.refuse(reading, "gives Terragrunt an absolute path, which leads out of the copy")
            }
            None => self.refuse(
                reading,
                "computes a path in a way that planproof cannot follow, so what it would run is unknown",
            ),
        }
        None
    }

    fn refuse(&mut self, reading: &Reading, reason: &str) {
        let current = std::env::current_dir().unwrap_or_default();
        let file = users_path(&reading.file.canonicalize().unwrap_or_else(|_| reading.file.clone()));
        let file = file.strip_prefix(current).unwrap_or(&file).display();
        self.unit.danger.get_or_insert(format!("Terragrunt would read {file}, which {reason}."));
    }
}

fn danger_in(body: &Syntax, evaluator: &Evaluator<'_>) -> Option<&'static str> {
    let settings = || body.named("terraform");
    let mut hooks = HOOKS.iter().flat_map(|kind| settings().flat_map(|block| labelled(block, kind)));
    let may_run = |hook: &Syntax| {
        let is_ours = |command| evaluator.text(command).is_none_or(|command| COMMANDS.contains(&&*command));
        hook.named("commands")
            .any(|commands| if let Syntax::List(list) = commands { list.iter().any(is_ours) } else { true })
    };
    if body.calls_of("run_cmd").next().is_some() {
        Some("calls run_cmd, and so can run any program")
    } else if hooks.any(may_run) {
        Some("has a hook that runs on the way to a plan, and so can run any program")
    } else if body.named("engine").next().is_some() {
        Some("has an engine, which would plan in place of the tools")
    } else if body.literals().any(|word| MOVING_STATE.iter().any(|option| word.starts_with(option))) {
        Some("passes an option that moves state")
    } else {
        None
    }
}

fn generates_remote_backend(body: &Syntax, evaluator: &Evaluator<'_>) -> bool {
    let mut backends = body.named("remote_state").flat_map(|block| block.named("backend"));
    let mut generated = labelled(body, "generate").flat_map(|block| block.named("contents"));
    backends.any(|backend| matches!(evaluator.text(backend).as_deref(), Some("remote" | "cloud")))
        || generated.any(|contents| contents.literals().any(seems_remote))
}

/// The body of each block of a kind that has one label.
fn labelled<'s>(body: &'s Syntax, kind: &'s str) -> impl Iterator<Item = &'s Syntax> {
    body.named(kind).flat_map(Syntax::members).map(|(_, block)| block)
}

fn first_arguments<'s>(body: &'s Syntax, function: &'s str) -> impl Iterator<Item = &'s Syntax> {
    body.calls_of(function).filter_map(<[Syntax]>::first)
}

/// The file that Terragrunt reads for `path`, which may be a unit's folder. It resolves `..`, but not a link to a file.
fn existing_file(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return Some(unit_in(&path.canonicalize().ok()?)?.file);
    }
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)).filter(|file| file.is_file())
}

/// Terragrunt makes its cache anew in the copy, so a plan there would be about another state than the user's.
fn only_in_cache(unit: &Path) -> Option<&'static str> {
    let is_searched =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut cached = WalkDir::new(unit.join(".terragrunt-cache")).into_iter().filter_entry(is_searched).flatten();
    let has_workspace =
        |folder: &Path| selected_workspace(folder).is_some() && std::env::var_os("TF_WORKSPACE").is_none();
    cached.find_map(|entry| {
        if entry.file_name() == "terraform.tfstate" && !unit.join("terraform.tfstate").exists() {
            Some("keeps its state in .terragrunt-cache, where a plan in a copy would not find it")
        } else if entry.file_type().is_dir() && has_workspace(entry.path()) {
            Some("has a workspace selected in .terragrunt-cache; name it in TF_WORKSPACE instead")
        } else {
            None
        }
    })
}
