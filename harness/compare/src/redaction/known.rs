//! The secrets of one configuration, from its plans and from what its tools were given.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use planproof_plan::secrets::{SHORTEST_CREDENTIAL, SensitiveValues, suggests_credential};
use planproof_plan::{Json, Plan, Schemas};

use super::{declared, states};
use crate::arguments::{Arguments, Environment};
use crate::configuration::{Module, Modules, root_variables, variables_files_in};
use crate::language::{Source, Syntax};

#[derive(Default)]
pub struct Known<'p> {
    pub(super) values: SensitiveValues<'p>,
    pub(super) has_plan: bool,
    /// Whether some sensitive value is computed, so that only a tool has seen it.
    pub(super) has_computed_secrets: bool,
    /// The `data` blocks of the sides that have no plan, and of those that have one.
    data_sources: [Vec<Syntax>; 2],
    /// Whether the plans may have sensitive values that nothing marks.
    pub lacks_marks: bool,
}

/// What one tool was given.
pub struct Inputs<'i> {
    /// The folder in which the tool runs.
    pub root: &'i Path,
    /// The folders of the modules that `init` installed.
    pub installed: Vec<PathBuf>,
    pub arguments: &'i Arguments,
    pub environment: &'i Environment,
    /// What `output -json` printed for the dependencies of a Terragrunt unit. As inputs they have lost their marks.
    pub outputs_of_dependencies: &'i str,
}

impl<'p> Known<'p> {
    pub fn add_plan(&mut self, plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) {
        self.has_plan = true;
        self.values.add_plan(plan, schemas);
        for (name, variable) in plan.variables.members() {
            variable.get("value").into_iter().for_each(|value| self.add_named_in(name, value));
        }
        let resources = plan.resource_changes.iter().chain(&plan.resource_drift).map(|resource| ("", &resource.change));
        for (name, change) in resources.chain(plan.output_changes.iter().map(|(name, change)| (&**name, change))) {
            [&change.before, &change.after].into_iter().for_each(|value| self.add_named_in(name, value));
        }
    }

    /// `plan` is the one that came of `inputs`, if there is one.
    pub fn add_inputs(&mut self, inputs: &Inputs<'_>, plan: Option<&Plan<'_>>) {
        let Inputs { root, arguments, environment, .. } = *inputs;
        let mut variables = root_variables(root, arguments, environment);
        let mut modules = Modules::default().called_by(root, &variables).modules;
        let mut seen: BTreeSet<_> = modules.iter().map(|module| module.folder.clone()).collect();
        let installed = inputs.installed.iter().filter_map(|folder| folder.canonicalize().ok());
        modules
            .extend(installed.filter(|folder| seen.insert(folder.clone())).map(|folder| Module::read(&folder).into()));
        variables.extend(variables_files_in(root).iter().flat_map(|file| Source::read(file).into_assignments()));

        let declared = declared::sensitive_values(&modules, &variables);
        declared.texts.iter().for_each(|text| self.values.add_value(text));
        self.has_computed_secrets |= declared.is_incomplete;
        let data_sources = modules.iter().flat_map(|module| module.blocks("data")).map(|(_, block)| block.clone());
        self.data_sources[usize::from(plan.is_some())].extend(data_sources);
        self.add_credentials(&modules, &variables, inputs);
        states::add_secrets(&mut self.values, inputs, &modules, plan);
    }

    /// Whether a side that failed may have read a secret that no plan has.
    pub(super) fn has_unseen_data(&self) -> bool {
        let [of_failures, of_plans] = &self.data_sources;
        of_failures.iter().any(|block| !of_plans.contains(block))
    }

    /// Only a provider's schema knows which attributes are sensitive, and we may not get as far as to have one.
    fn add_credentials(&mut self, modules: &[Arc<Module>], variables: &[(String, Syntax)], inputs: &Inputs<'_>) {
        let declarations = modules.iter().flat_map(|module| module.blocks("variable"));
        let defaults = declarations.filter_map(|(name, block)| Some((name, block.named("default").next()?)));
        let trees = modules.iter().flat_map(|module| &module.bodies).chain(variables.iter().map(|(_, value)| value));
        let in_trees = trees.flat_map(Syntax::descendants).flat_map(Syntax::members);
        let attributes = variables.iter().map(|(name, value)| (name.as_str(), value)).chain(defaults).chain(in_trees);
        let literals = attributes.filter_map(|(name, value)| Some((name, value.as_literal()?)));
        let in_options = inputs.arguments.options().filter_map(|(_, value)| value.split_once('='));
        let in_environment = inputs.environment.iter().filter_map(|(name, value)| name.to_str().zip(value.to_str()));
        // The shell's own variables name folders.
        let in_environment = in_environment.filter(|(name, _)| !["PWD", "OLDPWD"].contains(name));
        literals.chain(in_options).chain(in_environment).for_each(|(name, text)| self.add_named(name, text));
    }

    fn add_named_in(&mut self, name: &str, value: &Json<'_>) {
        value.as_str().into_iter().for_each(|text| self.add_named(name, text));
        value.elements().iter().for_each(|element| self.add_named_in(name, element));
        value.members().for_each(|(name, member)| self.add_named_in(name, member));
    }

    fn add_named(&mut self, name: &str, text: &str) {
        if text.len() >= SHORTEST_CREDENTIAL && suggests_credential(name) {
            self.values.add_value(text);
        }
    }
}
