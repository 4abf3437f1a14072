//! Reads each folder that was found, and tells the roots from the modules that they call.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_sources::source_files;

use super::calls::{Called, Modules};
use super::folders::{Found, check_folder, configuration_folders};
use super::mentions::{Mention, is_settings_file, mentions_in, mentions_in_file, mentions_in_text};
use super::reach::Reach;
use super::root::{Configuration, Kind, Root, Roots};
use super::unit::{Unit, Units};
use super::users_data::{SAVED_BACKEND, selected_workspace, users_data_folder};
use super::var_files::VarFiles;
use super::variables::root_variables;
use crate::arguments::{Arguments, Environment};
use crate::language::Syntax;
use crate::revision::{Base, Tree};

/// What to look for.
pub struct Search<'s> {
    pub folders: &'s [PathBuf],
    /// Patterns for the folders that are left out.
    pub excluded: &'s [String],
    pub each_var_file: Option<&'s str>,
    pub arguments: &'s Arguments,
    /// The revision that the first side plans.
    pub base: Option<&'s str>,
}

pub fn find_roots(search: &Search<'_>) -> Result<Roots> {
    let base = search.base.map(|revision| Base::check_out(revision, search.folders)).transpose()?;
    let trees = [Some(Tree::Working), base.as_ref().map(Tree::Base)];
    for top in search.folders {
        let mut places = trees.iter().flatten().map(|tree| tree.place_of(top));
        check_folder(top, &places.find(|place| place.exists()).unwrap_or(top.clone()))?;
    }
    let today = configuration_folders(Tree::Working, search.folders, search.excluded)?;
    let mut is_empty = today.is_empty();
    let mut earlier = Vec::new();
    if let Some(base) = &base {
        today.keys().try_for_each(|folder| base.adopt_backend(folder))?;
        let found = configuration_folders(Tree::Base(base), search.folders, search.excluded)?;
        is_empty &= found.is_empty();
        earlier = roots_among(Tree::Base(base), &found, search)?;
    }
    ensure!(
        !is_empty,
        "found no configuration: there is no .tf, .tf.json, .tofu or terragrunt.hcl file under {}",
        search.folders.iter().map(|folder| folder.display()).join(", ")
    );
    let pairs = earlier.into_iter().merge_join_by(roots_among(Tree::Working, &today, search)?, by_name);
    let all = pairs.map(Root).collect_vec();
    ensure!(!all.is_empty(), "--exclude leaves no configuration to plan");
    if let Some(pattern) = search.each_var_file {
        let is_matched = all.iter().any(|root| root.latest().var_file.is_some());
        ensure!(is_matched, "no file matches `--each-var-file {pattern}`, in any root's folder or in the current one");
    }
    Ok(Roots { all, _base: base })
}

/// Every folder that is declared to be a root, or that no other one calls as a module.
fn roots_among(tree: Tree<'_>, found: &BTreeMap<PathBuf, Found>, search: &Search<'_>) -> Result<Vec<Configuration>> {
    let var_files = |pattern| VarFiles::new(tree, pattern, found.keys().cloned().collect());
    let var_files = search.each_var_file.map(var_files).transpose()?;
    let environment = std::env::vars_os().collect();
    let mut reader = Reader { search, tree, environment, modules: Modules::default(), units: Units::default() };
    let mut candidates = Vec::new();
    for (folder, found) in found {
        let files = var_files.as_ref().map(|files| files.of(folder)).transpose()?.unwrap_or_default();
        for var_file in files.into_iter().map(Some).pad_using(1, |_| None) {
            candidates.push(reader.read(folder, found, var_file));
        }
    }

    let mut roots = without_modules(candidates);
    // An excluded root has been read all the same, so that its modules are not taken for roots.
    roots.retain(|root| !found[&root.folder].is_excluded);
    roots.sort_by(by_name);
    Ok(roots)
}

fn by_name(one: &Configuration, other: &Configuration) -> Ordering {
    (&one.path, &one.var_file).cmp(&(&other.path, &other.var_file))
}

/// A configuration, and the folders of the modules and Terragrunt files that it is made from.
type Candidate = (Configuration, Vec<PathBuf>);

fn without_modules(candidates: Vec<Candidate>) -> Vec<Configuration> {
    let parts_of = |candidates: &[Candidate]| -> BTreeSet<PathBuf> {
        candidates.iter().flat_map(|(_, parts)| parts).cloned().collect()
    };
    let called = parts_of(&candidates);
    let (mut roots, others): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|(candidate, _)| !called.contains(&candidate.folder));
    // Modules that only call each other are a mistake that the tools should get to report.
    let called_by_roots = parts_of(&roots);
    // The source of a unit is planned as that unit, with its backend and its variables files.
    let sources: BTreeSet<_> = roots.iter().filter_map(|(root, _)| root.source.clone()).collect();
    // A Terragrunt file that others include holds their common settings, and is no unit even when it is named.
    let is_root = |other: &Configuration| {
        let is_declared = other.is_named || !sources.contains(&other.folder) && other.is_declared_root();
        is_declared && !source_files(&other.folder).is_empty()
    };
    roots.extend(others.into_iter().filter(|(other, _)| is_root(other) || !called_by_roots.contains(&other.folder)));
    roots.into_iter().map(|(root, _)| root).collect()
}

struct Reader<'r> {
    search: &'r Search<'r>,
    tree: Tree<'r>,
    environment: Environment,
    modules: Modules,
    units: Units,
}

impl Reader<'_> {
    fn read(&mut self, folder: &Path, found: &Found, var_file: Option<PathBuf>) -> Candidate {
        let arguments = self.search.arguments.for_root(self.tree, folder, var_file.as_deref());
        let variables = root_variables(folder, &arguments, &self.environment);
        let called = self.modules.called_by(folder, &variables);
        let mut parts: Vec<_> = called.modules[1..].iter().map(|module| module.folder.clone()).collect();
        let root_module = &called.modules[0];
        let is_unset = |(name, block): (&str, &Syntax)| {
            block.named("default").next().is_none() && !variables.iter().any(|(given, _)| given == name)
        };
        let lacks_a_variable = root_module.blocks("variable").any(is_unset);
        let mut configuration = Configuration {
            path: found.path.clone(),
            folder: folder.to_owned(),
            var_file,
            is_named: found.is_named,
            is_among_modules: found.is_among_modules(),
            kind: Kind::Plain,
            plans_remotely: root_module.plans_remotely(),
            lacks_a_variable,
            source: None,
            reach: reach_of(&called, &found.searched, &arguments, &variables),
            arguments,
            inputs: selected_workspace(folder).into_iter().chain(self.search.arguments.relative_files()).collect(),
            modules: called.modules,
        };
        if let Some(unit) = self.units.read(folder) {
            parts.extend(self.make_unit(&mut configuration, unit).into_iter().filter(|part| part != folder));
        }
        (configuration, parts)
    }

    /// Returns the folders that the unit is made from.
    fn make_unit(&mut self, configuration: &mut Configuration, unit: Unit) -> Vec<PathBuf> {
        let reach = &mut configuration.reach;
        for path in unit.named {
            reach.add(Path::new("/"), &Mention { path: path.to_string_lossy().into(), is_complete: true });
            reach.widen_project(path.parent().unwrap_or(&path));
        }
        // Terragrunt's functions look for files in every folder above the unit.
        reach.add_whole_project();
        let modules =
            unit.source.as_ref().map(|source| self.modules.called_by(source, &[]).modules).unwrap_or_default();
        configuration.kind = unit.danger.map_or(Kind::TerragruntUnit, Kind::Unsafe);
        configuration.plans_remotely |=
            unit.has_remote_state || modules.first().is_some_and(|top| top.plans_remotely());
        configuration.source = unit.source;
        modules.iter().map(|module| module.folder.clone()).chain(unit.included_folders).collect()
    }
}

/// What the root may use: its modules, and whatever they, its variables, its options and its settings mention.
fn reach_of(called: &Called, searched: &Path, arguments: &Arguments, variables: &[(String, Syntax)]) -> Reach {
    let root = &*called.modules[0].folder;
    let mut reach = Reach::new(root, searched);
    for (caller, source) in called.sources.iter().unique() {
        reach.add(caller, &Mention { path: source.clone(), is_complete: true });
    }
    for module in &called.modules {
        reach.named.insert(module.folder.clone());
        // A path starts at the module if it follows `path.module`, and otherwise at the root.
        for (base, mention) in [&*module.folder, root].into_iter().dedup().cartesian_product(&module.mentions) {
            reach.add(base, mention);
        }
    }
    let in_options = arguments.options().flat_map(|(_, value)| mentions_in_text(value));
    for mention in variables.iter().flat_map(|(_, value)| mentions_in(value)).chain(in_options) {
        reach.add(root, &mention);
    }

    // Without the state that a backend's settings lead to, the plan would silently be one for an empty state.
    let given = arguments.options().filter(|(name, _)| *name == "backend-config").map(|(_, file)| root.join(file));
    let mut settings: Vec<_> = given.chain([users_data_folder(root).join(SAVED_BACKEND)]).collect();
    let beside_root = root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    settings.extend(beside_root.chain(reach.named.iter().cloned()).filter(|file| is_settings_file(file)));
    for mention in settings.iter().unique().flat_map(|file| mentions_in_file(file)) {
        reach.add(root, &mention);
    }
    if called.modules.iter().any(|module| module.may_reach_anywhere) {
        reach.add_whole_project();
    }
    reach
}
