//! Evaluates expressions that use the variables, locals and files of a user's module.
//!
//! Each expression is planned with just the `definitions` that it needs, so that the rest of the module may have
//! providers, a backend, or syntax that a release lacks. `surroundings` gives it the files, and `hiding` takes the
//! secrets out of the results.

mod definitions;
mod hiding;
mod surroundings;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use planproof_expressions::{Evaluator, Outcome, Query, Survey};
use planproof_files::{MAX_FILE_BYTES, read_text};
use planproof_plan::secrets::suggests_credential;
use planproof_releases::{OfRelease, Release};
use planproof_sources::{is_json, source_files};

use self::definitions::{Definition, definitions, references};
use self::hiding::Secrets;
use self::surroundings::{Surroundings, link_files_of};
use super::batch::{attempt_in, limited};
use crate::Tool;
use crate::workspace::Workspace;
use planproof_cases::printer::splitting::Attempt;

const SELECTED_WORKSPACE: &str = ".terraform/environment";
const UNSET_VARIABLE: [&str; 2] = ["No value for required variable", "Unassigned variable"];

pub struct Module {
    folder: PathBuf,
    surroundings: Surroundings,
    /// An override file defines a name again.
    definitions: BTreeMap<String, Vec<Definition>>,
    /// The values of `--var`, by name.
    variables: BTreeMap<String, String>,
    /// The name in a workspace and the text of each `--var-file`, which may be a pipe that can be read only once.
    var_files: Vec<(String, String)>,
}

/// One tool, evaluating in a module.
pub struct InModule<'m> {
    pub tool: &'m Tool,
    pub module: &'m Module,
}

impl Module {
    /// `variables` are `NAME=VALUE`. A variables file is looked for in the current folder, and then in the module's.
    pub fn read(folder: &Path, variables: &[String], var_files: &[PathBuf]) -> Result<Module> {
        let absolute = folder.canonicalize().with_context(|| format!("cannot read {}", folder.display()))?;
        let files = source_files(folder);
        ensure!(!files.is_empty(), "{} is no folder with .tf, .tf.json or .tofu files", folder.display());
        let all: Vec<_> = files.iter().map(|file| definitions(file)).flatten_ok().try_collect()?;
        let definitions = BTreeMap::from_iter(all.into_iter().into_group_map_by(|found| found.name.clone()));
        let variable = |text: &String| {
            let (name, value) = text.split_once('=').context("--var takes NAME=VALUE")?;
            ensure!(definitions.contains_key(&format!("var.{name}")), "{} has no variable `{name}`", folder.display());
            Ok((name.to_owned(), value.to_owned()))
        };
        let var_file = |(index, file): (usize, &PathBuf)| {
            let path =
                Some(folder.join(file)).filter(|inside| inside.exists() && !file.exists()).unwrap_or(file.clone());
            let ending = if is_json(file) { ".json" } else { "" };
            anyhow::Ok((format!("planproof.{index}.tfvars{ending}"), read_text(&path, MAX_FILE_BYTES)?))
        };
        Ok(Module {
            variables: variables.iter().map(variable).try_collect()?,
            var_files: var_files.iter().enumerate().map(var_file).try_collect()?,
            surroundings: Surroundings::of(&absolute)?,
            folder: absolute,
            definitions,
        })
    }

    /// Asks each tool for the values of the secrets that the expression uses, and takes them out of `survey`.
    pub fn hide_secrets(&self, tools: &[InModule<'_>], survey: &mut Survey) -> Result<()> {
        let (mut secrets, mut keeps_marks) = (Secrets::default(), vec![true; tools.len()]);
        for Definition { name, is_sensitive, .. } in self.needed_by(&survey.expression)? {
            if !is_sensitive && !suggests_credential(name) {
                continue;
            }
            for (tool, keeps_marks) in tools.iter().zip(&mut keeps_marks) {
                let outcome = tool.outcome(&name.parse()?)?;
                if *is_sensitive {
                    *keeps_marks &= secrets.add_marked(&outcome);
                } else {
                    secrets.add_named(&outcome);
                }
            }
        }
        secrets.hide_in(survey, &keeps_marks);
        Ok(())
    }

    /// The variables and locals that `expression` refers to, at any remove.
    fn needed_by(&self, expression: &str) -> Result<Vec<&Definition>> {
        let mut waiting = references(expression).into_iter().map(|name| ("the expression", name)).collect_vec();
        let (mut needed, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some((user, name)) = waiting.pop() {
            for definition in self.definitions.get(&name).filter(|_| seen.insert(name.clone())).into_iter().flatten() {
                ensure!(
                    definition.text.is_some(),
                    "{user} refers to {name}, whose value only a real plan has. With --module, an expression can use \
                     variables, locals and files; write unknown(TYPE) for a value of a resource, a data source or a module"
                );
                waiting.extend(definition.references.iter().map(|name| (definition.name.as_str(), name.clone())));
                needed.push(definition);
            }
        }
        Ok(needed)
    }

    /// The selected workspace may be in an expression, as `terraform.workspace`.
    fn workspace_name(&self) -> Option<String> {
        let named = std::env::var("TF_WORKSPACE").ok().filter(|name| !name.is_empty());
        named.or_else(|| std::fs::read_to_string(self.folder.join(SELECTED_WORKSPACE)).ok())
    }
}

impl InModule<'_> {
    fn outcome(&self, query: &Query) -> Result<Outcome> {
        let InModule { tool, module } = *self;
        let mut workspace = limited(Workspace::inside(tool, &module.surroundings.parent)?, 1)?;
        let mut options = Vec::new();
        for (name, text) in &module.var_files {
            workspace.write(name, text)?;
            options.push(format!("-var-file={name}"));
        }
        let needed = module.needed_by(query.expression.text())?;
        // A file's name says whether it overrides others, and which product reads it.
        for (file, definitions) in needed.iter().into_group_map_by(|definition| &definition.file) {
            let mut texts = definitions.iter().filter_map(|definition| definition.text.as_ref());
            let text =
                if is_json(Path::new(file)) { format!("[{}]", texts.join(",")) } else { texts.join("\n") + "\n" };
            workspace.write(&format!("module_{file}"), text)?;
        }
        for Definition { name, .. } in needed {
            let Some(name) = name.strip_prefix("var.") else { continue };
            let in_environment = format!("TF_VAR_{name}");
            workspace.env.extend(std::env::var(&in_environment).map(|value| (in_environment, value)));
            options.extend(module.variables.get(name).map(|value| format!("-var={name}={value}")));
        }
        module.workspace_name().map(|name| workspace.write(SELECTED_WORKSPACE, name)).transpose()?;
        link_files_of(&module.folder, workspace.path())?;

        let Attempt { mut settled, failure, .. } = attempt_in(&workspace, &options, &[query], 1)?;
        let outcome = failure.or(settled.pop().map(|(_, outcome)| outcome)).context("a plan gave no result")?;
        if let Some(error) = outcome.errors().iter().find(|error| UNSET_VARIABLE.contains(&&*error.summary)) {
            let name = error.detail.split('"').nth(1).unwrap_or_default();
            bail!("the variable `{name}` has no value; give it one with --var or --var-file");
        }
        Ok(outcome)
    }
}

impl OfRelease for InModule<'_> {
    fn release(&self) -> &Release {
        &self.tool.release
    }

    fn name(&self) -> String {
        self.tool.to_string()
    }
}

impl Evaluator for InModule<'_> {
    /// An error in a local names no line of an expression, so each has a plan of its own.
    fn outcomes(&self, queries: &[&Query]) -> Result<Vec<Outcome>> {
        queries.iter().map(|query| self.outcome(query)).collect()
    }

    fn syntax_error(&self, text: &str) -> Result<Option<Outcome>> {
        self.tool.syntax_error(text)
    }

    fn apply_error(&self, _: &Query) -> Result<Option<String>> {
        bail!("planproof never applies a user's own configuration")
    }
}
