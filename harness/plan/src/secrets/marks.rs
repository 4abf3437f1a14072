//! Gathers the sensitive values from every place that can mark one.

use std::collections::HashMap;
use std::path::Path;

use super::names::Label;
use super::prior_state::PriorState;
use super::remote_state::RemoteState;
use super::state_file;
use super::values::{Holder, MARKED, Owner};
use crate::{Change, Json, Plan, Schemas, Subject};

/// The values that some plans, some states or the caller know to be secret.
#[derive(Default)]
pub struct SensitiveValues<'p> {
    pub(super) owners: Vec<Owner<'p>>,
}

impl<'p> SensitiveValues<'p> {
    pub fn of(plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) -> Self {
        let mut values = SensitiveValues::default();
        values.add_plan(plan, schemas);
        values
    }

    pub fn owners(&self) -> &[Owner<'p>] {
        &self.owners
    }

    /// Adds what `plan` or `schemas` mark in its entries, its prior state, its variables and its modules.
    pub fn add_plan(&mut self, plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) {
        self.add_entries(plan, schemas);
        // A pass over the configuration costs far more than this search.
        if plan.configuration.root_module.is_some_and(|module| module.get().contains("\"sensitive\"")) {
            let root = plan.configuration.parse_root_module();
            self.add_variables(plan, &root);
            self.add_modules("", &root);
        }
        self.add_prior_state(plan, schemas);
        self.add_remote_states(plan, |_| None);
    }

    /// Adds the sensitive outputs of the other states that `plan` has read. `read` is given each [`RemoteState::file`].
    pub fn add_remote_states(&mut self, plan: &Plan<'_>, read: impl Fn(&Path) -> Option<String>) {
        for source in RemoteState::all_in(plan) {
            let marks = source.marks(source.file.as_deref().and_then(&read).as_deref());
            let holder = Holder::Output(Label::Neutral);
            self.owners.extend(Owner::of_copied(&source.address, holder, &source.outputs, &marks));
        }
    }

    /// Adds what a state file marks, and its attributes whose names suggest a credential: older releases record no
    /// marks from a schema. Returns whether `text` is JSON, which an encrypted or damaged state may not be.
    pub fn add_state(&mut self, text: &str) -> bool {
        Json::parse(text).map(|state| self.owners.extend(state_file::owners(&state))).is_ok()
    }

    /// Adds a secret that the caller knows of, such as the value of a sensitive variable in a plan that failed.
    pub fn add_value(&mut self, secret: &str) {
        self.add_json(&Json::String(secret.into()));
    }

    /// Like [`add_value`](Self::add_value), for each string and number in `secret`.
    pub fn add_json(&mut self, secret: &Json<'_>) {
        self.add_whole("", Holder::Variable(Label::Neutral), Some(secret));
    }

    fn add_entries(&mut self, plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) {
        let sides = |change: &'p Change<'p>| {
            [(&change.before, &change.before_sensitive), (&change.after, &change.after_sensitive)]
        };
        let changes = plan.resource_changes.iter().enumerate().map(|(index, entry)| (Subject::Change(index), entry));
        let drift = plan.resource_drift.iter().enumerate().map(|(index, entry)| (Subject::Drift(index), entry));
        for (subject, resource) in changes.chain(drift) {
            let holder = Holder::of_resource(resource.schema_key(), schemas);
            self.add_entry(subject, Owner::of(&resource.address, holder, &sides(&resource.change)));
        }
        for (index, action) in plan.action_invocations.iter().enumerate() {
            let (holder, config) =
                (Holder::of_resource(action.schema_key(), schemas), (&action.config_values, &action.config_sensitive));
            self.add_entry(Subject::Action(index), Owner::of(&action.address, holder, &[config]));
        }
        for (name, change) in &plan.output_changes {
            let owner = Owner::of(&format!("output.{name}"), Holder::Output(Label::of(name)), &sides(change));
            self.add_entry(Subject::Output(name.clone()), owner);
        }
    }

    fn add_entry(&mut self, subject: Subject, owner: Option<Owner<'p>>) {
        self.owners.extend(owner.map(|owner| Owner { subject: Some(subject), ..owner }));
    }

    /// The plan has the value of each variable of the root module, however it was given.
    fn add_variables(&mut self, plan: &'p Plan<'p>, root: &Json<'_>) {
        for (name, variable) in sensitive_members(root, "variables") {
            let (address, holder) = (format!("var.{name}"), Holder::Variable(Label::of(name)));
            let owner = match plan.variables.get(name).and_then(|given| given.get("value")) {
                Some(value) => Owner::of(&address, holder, &[(value, &MARKED)]),
                None => variable.get("default").and_then(|default| Owner::of_whole(&address, holder, default)),
            };
            self.add_entry(Subject::Variable(name.to_owned()), owner);
        }
    }

    /// Of the variables and outputs of other modules, the plan has only the values that are written out.
    fn add_modules(&mut self, prefix: &str, module: &Json<'_>) {
        for (name, call) in module.get("module_calls").into_iter().flat_map(Json::members) {
            let Some(inner) = call.get("module") else { continue };
            let prefix = format!("{prefix}module.{name}.");
            for (name, variable) in sensitive_members(inner, "variables") {
                let given = call.get("expressions").and_then(|arguments| arguments.get(name));
                let value = given.map_or(variable.get("default"), |given| given.get("constant_value"));
                self.add_whole(&format!("{prefix}var.{name}"), Holder::Variable(Label::of(name)), value);
            }
            for (name, output) in sensitive_members(inner, "outputs") {
                let value = output.get("expression").and_then(|expression| expression.get("constant_value"));
                self.add_whole(&format!("{prefix}output.{name}"), Holder::Output(Label::of(name)), value);
            }
            self.add_modules(&prefix, inner);
        }
    }

    /// Only the prior state has the data sources that were read, and all that is outside a `-target`.
    fn add_prior_state(&mut self, plan: &'p Plan<'p>, schemas: Option<&'p Schemas>) {
        let state = PriorState::of(plan);
        let changes = plan.resource_changes.iter().filter(|resource| resource.deposed.is_none());
        let changes: HashMap<&str, &Change<'_>> = changes.map(|entry| (&*entry.address, &entry.change)).collect();
        let lacks_schema_marks = !state.resources.is_empty() && !plan.origin().release.state_json_has_schema_marks();
        for resource in &state.resources {
            let holder = Holder::of_resource(resource.schema_key(), schemas);
            let goes_by_names = lacks_schema_marks && matches!(holder, Holder::ResourceWithoutSchema);
            if !resource.may_have_marks() && !holder.has_sensitive_attribute() && !goes_by_names {
                continue;
            }
            let change = changes
                .get(&*resource.address)
                .filter(|change| resource.deposed_key.is_none() && !change.before.is_null());
            let marks =
                if goes_by_names && change.is_none() { resource.marks_with_credentials() } else { resource.marks() };
            if change.is_none_or(|change| change.before_sensitive != marks) {
                self.owners.extend(Owner::of_copied(&resource.address, holder, &resource.values(), &marks));
            }
        }
        for (name, output) in state.outputs.members().filter(|(_, output)| is_sensitive(output)) {
            let value = output.get("value");
            let is_listed = |change: &Change<'_>| change.before_sensitive.is_true() && Some(&change.before) == value;
            if !plan.output_changes.get(name).is_some_and(is_listed) {
                self.add_whole(&format!("output.{name}"), Holder::Output(Label::of(name)), value);
            }
        }
    }

    fn add_whole(&mut self, address: &str, holder: Holder<'p>, value: Option<&Json<'_>>) {
        self.owners.extend(value.and_then(|value| Owner::of_whole(address, holder, value)));
    }
}

/// The variables or outputs in `section` of a module or a state that are declared with `sensitive = true`.
pub(super) fn sensitive_members<'j, 'a>(
    parent: &'j Json<'a>,
    section: &str,
) -> impl Iterator<Item = (&'j str, &'j Json<'a>)> {
    parent.get(section).into_iter().flat_map(Json::members).filter(|(_, declared)| is_sensitive(declared))
}

fn is_sensitive(declared: &Json<'_>) -> bool {
    declared.get("sensitive").is_some_and(Json::is_true)
}
