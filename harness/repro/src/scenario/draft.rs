//! Writes the blocks, the objects and the options that make a binary plan each entry as it was planned.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::{Value, hcl};
use planproof_plan::{Action, Plan, ResourceMode};
use planproof_releases::Feature;
use planproof_scenarios::{Body, Files, Options, Scenario, Step, demo_provider};
use serde_json::json;

use super::address::{Address, Names, Part};
use super::state::{State, built_in_object};
use crate::entry::{Entry, ResourceEntry};

const BUILT_IN: &str = "terraform_data";
/// Only our provider can import, drift and be read.
const DEMO: &str = "demo_object";
/// A resource that is updated, for what a change to another one causes.
const TRIGGER: &str = "trigger";

#[derive(Default)]
pub struct Draft {
    /// By the calls that lead to it.
    modules: BTreeMap<Vec<Part>, Body>,
    /// The calls that no longer have their instance.
    emptied: BTreeSet<Vec<Part>>,
    names: Names,
    state: State,
    step: Step,
    options: Vec<String>,
    needs: BTreeSet<Feature>,
    /// How many entries have been added.
    count: usize,
    pub losses: BTreeSet<&'static str>,
}

impl Draft {
    /// A plan's JSON does not record its mode.
    pub fn for_plan(plan: &Plan<'_>) -> Draft {
        let changes = &plan.resource_changes;
        let is_destroy = changes.iter().all(|it| it.change.action == Action::Delete && it.action_reason.is_none())
            && changes.iter().any(|it| it.deposed.is_none());
        let is_refresh_only = changes.is_empty() && !plan.resource_drift.is_empty();
        let modes = [("-destroy", is_destroy), ("-refresh-only", is_refresh_only)];
        let options = modes.into_iter().filter(|(_, is_it)| *is_it).map(|(mode, _)| mode.to_owned()).collect();
        Draft { options, modules: [(Vec::new(), Body::default())].into(), ..Draft::default() }
    }

    pub fn add(&mut self, entry: &Entry<'_>, [before, after]: [Value; 2]) {
        self.count += 1;
        // The JSON does not record every reason for an update, such as another type.
        let is_empty_update = entry.action() == Action::Update && before == after;
        let after = if is_empty_update { Value::Sequence(vec![after]) } else { after };
        match entry {
            Entry::Output { change, .. } => self.add_output(change.action, &before, &after),
            Entry::Resource(entry) if entry.resource.mode == ResourceMode::Data => self.add_read(entry),
            Entry::Resource(entry) => self.add_resource(entry, &before, &after),
        }
    }

    pub fn finish(mut self, title: &str) -> Result<(Scenario, Vec<&'static str>)> {
        for path in self.modules.keys().filter(|path| !path.is_empty()).cloned().collect_vec() {
            let (parent, Part { name, key }) = (&path[..path.len() - 1], &path[path.len() - 1]);
            let repetition =
                if self.emptied.contains(&path) { Some(key.no_repetition(false)) } else { key.repetition() };
            let call = Body::of([("source", &*format!("\"./{name}\""))].into_iter().chain(repetition));
            self.module(parent).block(&format!("module \"{name}\""), call);
        }
        let uses_demo = !self.step.remote.is_empty() || !self.step.gone.is_empty();
        let mut files = Files::from([("terraform.tfstate".to_owned(), self.state.file()?)]);
        for (path, body) in self.modules {
            let mut file = if uses_demo || body.to_string().contains(DEMO) { demo_provider() } else { Body::default() };
            file.extend(body);
            let text = if file.is_empty() { "# Nothing is declared.\n".to_owned() } else { file.to_string() };
            files.insert(path.iter().map(|part| format!("{}/", part.name)).join("") + "main.tf", text);
        }
        let step = Step { options: Options::checked(self.options)?, apply: false, files: Arc::new(files), ..self.step };
        let files = Scenario::files_of(title, &Vec::from_iter(self.needs), &[step])?;
        Ok((Scenario::read("", "the scenario", files)?, self.losses.into_iter().collect()))
    }

    fn add_output(&mut self, action: Action, before: &Value, after: &Value) {
        let name = format!("o{}", self.count);
        if action != Action::Create {
            self.state.add_output(&name, before);
        }
        if action != Action::Delete {
            let mut block = Body::of([("value", &*expression(&after.without_any_marks()))]);
            if after.contains(Value::is_sensitive) {
                block.set("sensitive", "true");
            }
            self.module(&[]).block(&format!("output \"{name}\""), block);
        }
    }

    fn add_read(&mut self, entry: &ResourceEntry<'_>) {
        let address = self.names.address(&entry.resource.address, "data.demo_object");
        let mut block = Body::of(address.resource.key.repetition());
        let reason = entry.resource.action_reason.as_deref();
        let is_unknown = reason.is_none_or(|reason| reason == "read_because_config_unknown");
        block.set("name", &if is_unknown { "uuid()".to_owned() } else { hcl::string(&address.resource.name) });
        if reason == Some("read_because_dependency_pending") {
            block.set("depends_on", &self.trigger_beside(&address));
        }
        let (name, mut declared) = (&address.resource.name, Body::default());
        declared.block(&format!("data \"{DEMO}\" \"{name}\""), block);
        if reason == Some("read_because_check_nested") {
            let condition = format!("{}.{name}.id != \"\"", address.kind);
            declared.block("assert", Body::of([("condition", &*condition), ("error_message", "\"It has no ID.\"")]));
            declared = Body::with(&format!("check \"{name}\""), declared);
        }
        self.module(&address.modules).extend(declared);
    }

    fn add_resource(&mut self, entry: &ResourceEntry<'_>, before: &Value, after: &Value) {
        let resource = entry.resource;
        let action = entry.planned.map_or(Action::NoOp, |change| change.action);
        let (reason, is_imported) =
            (resource.action_reason.as_deref().unwrap_or_default(), resource.change.importing.is_some());
        let is_demo = resource.deposed.is_none() && (is_imported || entry.has_drifted());
        let address = self.names.address(&resource.address, if is_demo { DEMO } else { BUILT_IN });
        let (name, id) = (&address.resource.name, format!("i{}", self.count));
        let stored_at = resource.moved_from().map(|previous| self.names.address(previous, address.kind));
        if let Some(previous) = stored_at.as_ref().filter(|_| resource.deposed.is_none()) {
            self.root_block("moved", [("from", &previous.of_instance()), ("to", &address.of_instance())]);
        }

        let mut object = if is_demo {
            json!({"attributes": {"id": id, "name": name, "size": 1}})
        } else {
            built_in_object(&id, before)
        };
        if resource.deposed.is_some() {
            object["deposed"] = format!("{:08x}", self.count).into();
        } else if reason == "replace_because_tainted" {
            object["status"] = "tainted".into();
        }
        if is_imported {
            self.root_block("import", [("to", &address.of_instance()), ("id", &hcl::string(&id))]);
        } else if action != Action::Create || is_demo {
            self.state
                .add_object(stored_at.as_ref().filter(|_| resource.deposed.is_none()).unwrap_or(&address), object);
        }
        if is_demo {
            self.losses.insert("the values of a resource that is imported or has drifted");
            self.add_remote(entry, &address, id);
        }

        let mut block = Body::default();
        match (action, reason) {
            _ if resource.deposed.is_some() => return,
            (Action::Forget, _) => return self.forget(&address),
            (Action::Delete, "delete_because_no_module") => {
                self.emptied.insert(address.modules.clone());
                block = Body::of(address.resource.key.repetition());
            }
            (
                Action::Delete,
                "delete_because_count_index" | "delete_because_each_key" | "delete_because_wrong_repetition",
            ) => {
                block = Body::of([address.resource.key.no_repetition(reason.ends_with("repetition"))]);
            }
            (Action::Delete, _) => return,
            _ => block.extend(Body::of(address.resource.key.repetition())),
        }
        if is_demo {
            block.set("name", &hcl::string(name));
            block.set(
                "size",
                if action == Action::Update {
                    "3"
                } else if is_imported {
                    "1"
                } else {
                    "2"
                },
            );
        } else if action != Action::Delete {
            block.set("input", &expression(after));
        }
        if action.is_replace() || action.replaces_and_forgets() {
            self.replace(&address, action, reason, &mut block);
        }
        self.module(&address.modules).block(&format!("resource \"{}\" \"{name}\"", address.kind), block);
    }

    /// What our provider finds. The text shows drift only if something that changes refers to it.
    fn add_remote(&mut self, entry: &ResourceEntry<'_>, address: &Address, id: String) {
        let size = if entry.has_drifted() { 2 } else { 1 };
        if entry.drift.is_some_and(|drift| drift.change.after.is_null()) {
            self.step.gone.push(id);
        } else {
            let found = [("name".to_owned(), json!(address.resource.name)), ("size".to_owned(), json!(size))];
            self.step.remote.insert(id, found.into_iter().collect());
        }
        if entry.drift.is_some() && address.modules.is_empty() && entry.planned.is_some_and(|it| !it.after.is_null()) {
            self.root_block(
                &format!("output \"o{}\"", self.count),
                [("value", &format!("{}.size", address.of_instance()))],
            );
        }
    }

    fn replace(&mut self, address: &Address, action: Action, reason: &str, block: &mut Body) {
        let mut lifecycle = Body::default();
        match reason {
            "replace_because_tainted" => {}
            "replace_by_request" => self.options.push(format!("-replace={}", address.of_instance())),
            "replace_by_triggers" => lifecycle.set("replace_triggered_by", &self.trigger_beside(address)),
            _ => block.set(if address.kind == DEMO { "zone" } else { "triggers_replace" }, "\"new\""),
        }
        if matches!(action, Action::CreateThenDelete | Action::CreateThenForget) {
            lifecycle.set("create_before_destroy", "true");
        }
        self.losses.extend(action.replaces_and_forgets().then_some("that a replaced object is forgotten"));
        block.block_unless_empty("lifecycle", lifecycle);
    }

    fn forget(&mut self, address: &Address) {
        self.needs.insert(Feature::Removed);
        let mut block = Body::of([("from", &*address.without_keys())]);
        block.block("lifecycle", Body::of([("destroy", "false")]));
        self.module(&[]).block("removed", block);
    }

    /// The list that refers to the trigger in the module of `address`.
    fn trigger_beside(&mut self, address: &Address) -> String {
        let heading = format!("resource \"{BUILT_IN}\" \"{TRIGGER}\"");
        if !self.module(&address.modules).has_block(&heading) {
            self.module(&address.modules).block(&heading, Body::of([("input", "true")]));
            let resource = Part { name: TRIGGER.to_owned(), key: super::address::Key::None };
            let own = Address { modules: address.modules.clone(), kind: BUILT_IN, resource };
            self.state.add_object(&own, built_in_object(TRIGGER, &Value::Null));
        }
        format!("[{BUILT_IN}.{TRIGGER}]")
    }

    fn root_block<const N: usize>(&mut self, heading: &str, arguments: [(&str, &String); N]) {
        self.module(&[]).block(heading, Body::of(arguments.map(|(name, value)| (name, value.as_str()))));
    }

    fn module(&mut self, path: &[Part]) -> &mut Body {
        (0..path.len()).for_each(|depth| _ = self.modules.entry(path[..depth].to_vec()).or_default());
        self.modules.entry(path.to_vec()).or_default()
    }
}

/// For an argument of a block at the top of a file.
fn expression(value: &Value) -> String {
    hcl::expression(value).replace('\n', "\n  ")
}
