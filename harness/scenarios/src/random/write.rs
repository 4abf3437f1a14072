//! Makes one scenario of a batch of random ones, with the imports, options and failures that belong to its root.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::RandomScenario;
use super::blocks::Writer;
use super::configuration::Configuration;
use super::facts::{Detail, Extent, Failing, Subject, Type};
use crate::hcl::{Body, demo_provider};
use crate::model::{Files, Scenario, Step};
use crate::options::Options;

/// The module of the scenario at `position` in its batch. No such name is a part of another.
pub fn module_name(position: usize) -> String {
    format!("m{position:02}")
}

/// `batch` is one scenario at the root, or any number that are not and that have one outline.
pub fn scenario_of(name: &str, title: &str, batch: &[&RandomScenario]) -> Result<Scenario> {
    let step = |step: usize| -> Result<Step> {
        let mut draft = Draft::default();
        batch.iter().enumerate().for_each(|(position, it)| draft.add(it.at(step), &module_name(position)));
        draft.files.insert("main.tf".to_owned(), file_of(draft.root));
        let options = Options::checked(draft.options.into_iter().unique())?;
        Ok(Step { setup: step < batch[0].setup_steps, options, files: Arc::new(draft.files), ..draft.step })
    };
    let steps: Vec<Step> = (0..batch[0].steps.len()).map(step).try_collect()?;
    let needs = batch.iter().flat_map(|it| it.steps.iter().flatten()).flat_map(|(_, detail)| detail.needs());
    Scenario::read(name, name, Scenario::files_of(title, &needs.sorted().dedup().collect_vec(), &steps)?)
}

#[derive(Default)]
struct Draft {
    step: Step,
    root: Body,
    files: Files,
    options: Vec<String>,
}

impl Draft {
    fn add(&mut self, now: Configuration<'_>, module: &str) {
        let around = |before: &str, after: &str| {
            if now.scenario.is_at_root { String::new() } else { [before, module, after].concat() }
        };
        let (prefix, folder) = (around("", "-"), around("", "/"));
        let Writer { modules: [own, inner], outputs, .. } = Writer::written(now, &prefix);
        if !inner.is_empty() {
            self.files.insert(format!("{folder}inner/main.tf"), file_of(inner));
        }
        if now.scenario.is_at_root {
            self.root.extend(own);
        } else {
            self.files.insert(format!("{folder}main.tf"), file_of(own));
            self.root.block(&format!("module \"{module}\""), Body::of([("source", &*format!("\"./{module}\""))]));
            // An output that nothing uses is not evaluated in every kind of plan.
            for (name, is_sensitive) in outputs {
                let value = format!("module.{module}.{name}");
                let output = Body::of([("value", &*value), ("sensitive", &*is_sensitive.to_string())]);
                self.root.block(&format!("output \"{prefix}{name}\""), output);
            }
        }
        now.facts()
            .iter()
            .for_each(|&(subject, detail)| self.add_event(now, subject, detail, &around("module.", "."), &prefix));
    }

    fn add_event(&mut self, now: Configuration<'_>, subject: Subject, detail: Detail, module: &str, prefix: &str) {
        let Some(last) = now.last_declaring(subject) else { return };
        let address = |extent| format!("{module}{}", last.address(subject, extent).unwrap_or_default());
        let name = format!("{prefix}{}", last.object_name(subject));
        match detail {
            Detail::Imported => {
                let id = format!("{name}-found-{}", now.step + 1);
                self.import(&address(Extent::OneInstance), &id, None);
                if now.type_of(subject) != Type::BuiltIn {
                    self.set_remote(id, &json!({"name": name}));
                }
            }
            Detail::GeneratesConfig(choice) => {
                let (id, objects) = (format!("found-{}", now.step + 1), awkward_objects());
                self.import(&format!("demo_cluster.{}", id.replace('-', "_")), &id, (choice < 50).then_some("demo"));
                self.set_remote(id, &objects[usize::from(choice) % objects.len()]);
                self.options.push("-generate-config-out=generated.tf".to_owned());
            }
            Detail::Drifts(number) => {
                self.set_remote(format!("{name}-{number}"), &json!({"size": 7, "labels": {"drifted": "yes"}}))
            }
            Detail::Gone(number) => self.step.gone.push(format!("{name}-{number}")),
            Detail::Fails(Failing::Provider(failure)) => _ = self.step.provider_fails.insert(name, failure),
            Detail::Targeted(extent) => {
                let moves = now.changed_addresses().into_iter().map(|it| format!("{module}{it}"));
                self.options.extend([address(extent)].into_iter().chain(moves).map(|it| format!("-target={it}")));
            }
            Detail::Excluded(extent) => self.options.push(format!("-exclude={}", address(extent))),
            Detail::ReplaceOption => self.options.push(format!("-replace={}", address(Extent::OneInstance))),
            Detail::Destroy => self.options.push("-destroy".to_owned()),
            Detail::RefreshOnly => self.options.push("-refresh-only".to_owned()),
            Detail::NoRefresh => self.options.push("-refresh=false".to_owned()),
            Detail::SchemaUpgrade => self.step.schema_version = u8::try_from(now.step).ok(),
            _ => {}
        }
    }

    fn import(&mut self, address: &str, id: &str, provider: Option<&str>) {
        let id = format!("\"{id}\"");
        self.root.block(
            "import",
            Body::of([("to", address), ("id", &*id)].into_iter().chain(provider.map(|it| ("provider", it)))),
        );
    }

    fn set_remote(&mut self, id: String, attributes: &Value) {
        self.step.remote.insert(id, attributes.as_object().cloned().unwrap_or_default());
    }
}

fn file_of(body: Body) -> String {
    let text = body.to_string();
    if text.contains("demo") { format!("{}\n{text}", demo_provider()) } else { text }
}

fn awkward_objects() -> [Value; 6] {
    [
        json!({"name": "plain", "old_size": 2}),
        json!({"name": "${not} %{a template}", "labels": {"a b": "\"", "": "empty", "1": "one"}}),
        json!({"name": "{\"b\": 1.10,  \"a\": [] }", "labels": {"null": "null", "lines": "a\nb\n"}}),
        json!({"name": "secret", "pin": "Sx7-imported", "settings": {"id": "s", "mode": "m", "secret": "Sx7-nested"}}),
        json!({"name": "blocks", "disk": [{"size": 1, "serial": "s"}], "rule": [{"cidr": "c", "secret": "Sx7-rule"}]}),
        json!({"name": "empty", "labels": {}, "ports": []}),
    ]
}
