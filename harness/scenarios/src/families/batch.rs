//! Puts situations under one root, with the imports, variables, options and failures that they need there.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::json;

use super::feature::Feature::*;
use super::feature::Mode;
use super::situation::{Situation, Stage};
use crate::hcl::{Body, demo_provider};
use crate::model::{Failure, Files, Phase, Scenario, Step};
use crate::options::Options;

/// Situations of one family.
pub struct Batch<'b>(pub &'b [Situation]);

/// A step that is being put together.
#[derive(Default)]
struct Draft {
    step: Step,
    root: Body,
    files: Files,
    options: Vec<String>,
}

impl Batch<'_> {
    pub fn files(&self) -> Files {
        let first = &self.0[0];
        let stages =
            [Stage::Create, Stage::Break, Stage::Change].into_iter().filter(|it| *it != Stage::Break || first.breaks());
        let steps = stages.map(|stage| self.step(stage)).collect_vec();
        let what = match first.mode {
            Mode::Normal => "Pairs of features are applied together".to_owned(),
            Mode::NoRefresh => "Each feature is planned and applied with `-refresh=false`".to_owned(),
            mode => format!("Each feature is planned and applied with `-{}`", mode.name()),
        };
        let title = what + if first.breaks() { ", after a replacement has failed" } else { "" };
        let needs = self.0.iter().flat_map(Situation::needs).sorted().dedup().collect_vec();
        Scenario::files_of(&title, &needs, &steps).expect("a manifest can be written")
    }

    fn step(&self, stage: Stage) -> Step {
        let mut draft = Draft::default();
        if self.0.iter().any(|situation| situation.imports_at() == Some(stage)) {
            draft.root = demo_provider();
        }
        for situation in self.0 {
            draft.add_module(situation, stage);
            draft.add_what_the_provider_does(situation, stage);
        }
        if stage == Stage::Change {
            draft.options.extend(self.options());
        }
        let Draft { step, root, mut files, options } = draft;
        files.insert("main.tf".to_owned(), root.to_string());
        let options = Options::checked(options.into_iter().unique()).expect("our own options are allowed");
        Step {
            setup: stage == Stage::Create,
            options,
            files: Arc::new(files),
            fails: (stage == Stage::Break).then_some(Phase::Apply),
            ..step
        }
    }

    fn options(&self) -> Vec<String> {
        let for_each = |option: &dyn Fn(&Situation) -> String| self.0.iter().map(option).collect_vec();
        match self.0[0].mode {
            Mode::Normal => Vec::new(),
            // A target must take in both ends of a move.
            Mode::Target => for_each(&|it| {
                format!("-target={}", if it.has(Moved) { it.module_address() } else { it.address_of_a(Stage::Change) })
            }),
            Mode::Exclude => for_each(&|it| format!("-exclude={}.{}", it.module_address(), it.b(Stage::Change))),
            Mode::Replace => for_each(&|it| format!("-replace={}", it.address_of_a(Stage::Change))),
            Mode::NoRefresh => vec!["-refresh=false".to_owned()],
            Mode::RefreshOnly => vec!["-refresh-only".to_owned()],
            Mode::Destroy => vec!["-destroy".to_owned()],
        }
    }
}

impl Draft {
    fn add_module(&mut self, situation: &Situation, stage: Stage) {
        let (name, is_changed) = (situation.name(), stage == Stage::Change);
        self.files.insert(format!("{name}/main.tf"), situation.module(stage));
        let mut call = Body::of([("source", &*format!("\"./{name}\""))]);
        if situation.has(Module) {
            call.set("count", if is_changed { "1" } else { "2" });
            call.set("index", "count.index");
        }
        if situation.has(Variable) {
            call.set("size", &format!("var.{name}"));
            self.root.block(&format!("variable \"{name}\""), Body::of([("type", "number")]));
            self.give_value(&name, 1 + usize::from(is_changed), situation.number);
        }
        self.root.block(&format!("module \"{name}\""), call);
    }

    /// The variables take turns at the five ways to get a value.
    fn give_value(&mut self, name: &str, value: usize, turn: usize) {
        let file = match turn % 5 {
            0 => return self.options.push(format!("-var={name}={value}")),
            1 => return self.step.env.extend([(format!("TF_VAR_{name}"), value.to_string())]),
            2 => "terraform.tfvars",
            3 => "sizes.auto.tfvars",
            _ => {
                self.options.push("-var-file=sizes.tfvars".to_owned());
                "sizes.tfvars"
            }
        };
        *self.files.entry(file.to_owned()).or_default() += &format!("{name} = {value}\n");
    }

    fn add_what_the_provider_does(&mut self, situation: &Situation, stage: Stage) {
        let name = situation.object_name();
        let mut change = |id: &str, attributes: serde_json::Value| {
            self.step.remote.insert(id.to_owned(), attributes.as_object().cloned().unwrap_or_default());
        };
        let newest = format!("{name}-{}", 1 + usize::from(situation.breaks()));
        match stage {
            _ if situation.imports_at() == Some(stage) => {
                let id = format!("{name}-1");
                change(
                    &id,
                    if situation.is_cluster() {
                        json!({"name": name, "pin": "Pn4-first"})
                    } else {
                        json!({"name": name, "zone": "north"})
                    },
                );
                self.root.block(
                    "import",
                    Body::of([("to", &*situation.address_of_a(stage)), ("id", &*format!("\"{id}\""))]),
                );
            }
            Stage::Break => {
                let failure = if situation.has(Tainted) { Failure::AfterCreate } else { Failure::Delete };
                self.step.provider_fails.insert(name, failure);
            }
            Stage::Change if situation.has(Drift) && !situation.has(Gone) => {
                change(
                    &newest,
                    if situation.is_cluster() { json!({"labels": {"size": "7"}}) } else { json!({"size": 7}) },
                );
            }
            // Of a deposed object and its successor, it is the deposed one that goes.
            Stage::Change if situation.has(Gone) => {
                self.step.gone.push(if situation.has(Deposed) { format!("{name}-1") } else { newest })
            }
            _ => {}
        }
    }
}
