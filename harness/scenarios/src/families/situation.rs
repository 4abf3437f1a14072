//! One situation: a module in which `a` is made and then changed, and `b` refers to it.

use itertools::Itertools;
use planproof_releases::Feature as Needed;

use super::feature::Feature::{self, *};
use super::feature::Mode;
use crate::hcl::{Body, demo_provider};

#[derive(Clone)]
pub struct Situation {
    pub features: Vec<Feature>,
    pub mode: Mode,
    /// It settles the choices that no feature makes, such as where a variable gets its value.
    pub number: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Create,
    /// A replacement fails halfway, and leaves a tainted or a deposed object.
    Break,
    Change,
}

impl Situation {
    pub fn name(&self) -> String {
        self.features.iter().map(|feature| feature.name()).join("_")
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    fn has_any(&self, features: &[Feature]) -> bool {
        features.iter().any(|feature| self.has(*feature))
    }

    pub fn breaks(&self) -> bool {
        self.has_any(&[Tainted, Deposed])
    }

    /// Situations of one family can share a scenario. Rare needs are put together, to keep the scenarios few.
    pub fn family(&self) -> String {
        let needs = match self.mode {
            _ if self.has(Enabled) || self.mode == Mode::Exclude && self.has_any(&[Removed, Ephemeral, WriteOnly]) => {
                "-enabled"
            }
            Mode::Normal
                if self.has(Removed) && !self.has_any(&[Ephemeral, WriteOnly, Provisioner]) && !self.breaks() =>
            {
                "-removed"
            }
            _ if self.has_any(&[Removed, Ephemeral, WriteOnly]) => "-newer",
            _ => "",
        };
        format!("{}{needs}{}", self.mode.name(), if self.breaks() { "-after-failure" } else { "" })
    }

    /// Whether its module has a `check` block and no change, on which some releases crash.
    pub fn has_idle_check(&self) -> bool {
        self.has(Check) && (self.has(IgnoreChanges) || self.mode == Mode::RefreshOnly)
    }

    pub fn needs(&self) -> impl Iterator<Item = Needed> {
        let needs = [
            (self.has(Removed), Needed::Removed),
            (self.has(Removed) && self.has(Provisioner), Needed::RemovedProvisioners),
            (self.has(Ephemeral), Needed::Ephemeral),
            (self.has(WriteOnly), Needed::WriteOnly),
            (self.has(Enabled), Needed::Enabled),
            (self.mode == Mode::Exclude, Needed::Exclude),
        ];
        needs.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, needed)| needed)
    }

    fn type_name(&self) -> &'static str {
        if self.has_any(&[WriteOnly, Nested]) {
            "demo_cluster"
        } else if self.has_any(&[Import, Tainted, Deposed, Drift, Gone, DataSource]) {
            "demo_object"
        } else {
            "terraform_data"
        }
    }

    fn is_without_a(&self, stage: Stage) -> bool {
        match stage {
            Stage::Change => self.has_any(&[Removed, Dropped]),
            _ => self.imports_at() == Some(Stage::Change),
        }
    }

    /// The import comes last, unless the other feature is something that happens to an object later.
    pub fn imports_at(&self) -> Option<Stage> {
        let comes_first = self.has_any(&[Enabled, Moved, Removed, Dropped, Tainted, Deposed, Drift, Gone]);
        self.has(Import).then_some(if comes_first { Stage::Create } else { Stage::Change })
    }

    /// With both `count` and `for_each`, the first gives way to the second.
    fn repetition(&self, stage: Stage) -> Option<Feature> {
        let preferred = if stage == Stage::Change { [ForEach, Count] } else { [Count, ForEach] };
        preferred.into_iter().find(|feature| self.has(*feature))
    }

    /// The address in the module of `a`, which a move renames, and of its first instance.
    fn subject(&self, stage: Stage) -> [String; 2] {
        let is_moved = stage == Stage::Change && self.has(Moved) && !self.is_without_a(stage);
        let resource = format!("{}.{}", self.type_name(), if is_moved { "c" } else { "a" });
        let key = self.repetition(stage).map_or("", |feature| if feature == Count { "[0]" } else { "[\"x\"]" });
        [resource.clone(), resource + key]
    }

    pub fn module_address(&self) -> String {
        format!("module.{}{}", self.name(), if self.has(Module) { "[0]" } else { "" })
    }

    pub fn address_of_a(&self, stage: Stage) -> String {
        format!("{}.{}", self.module_address(), self.subject(stage)[1])
    }

    /// The `name` that the provider knows the first instance of `a` by.
    pub fn object_name(&self) -> String {
        let key = self.repetition(Stage::Create).map_or("", |feature| if feature == Count { "0" } else { "x" });
        format!("{}-a{}{key}", self.name(), if self.has(Module) { "0" } else { "" })
    }

    pub fn is_cluster(&self) -> bool {
        self.type_name() == "demo_cluster"
    }

    pub fn module(&self, stage: Stage) -> String {
        let mut file = Body::default();
        if self.type_name() != "terraform_data" || self.has(Ephemeral) {
            file = demo_provider();
        }
        if self.has(Module) {
            file.block("variable \"index\"", Body::default());
        }
        if self.has(Variable) {
            file.block("variable \"size\"", Body::of([("type", "number")]));
        }
        if self.has(Sensitive) {
            let secret = format!("\"Sx7-{}-{}\"", self.number, self.version(stage));
            file.block("variable \"key\"", Body::of([("default", &*secret), ("sensitive", "true")]));
        }
        let index = if self.has(Module) { "${var.index}" } else { "" };
        if self.has(Ephemeral) {
            file.block(
                "ephemeral \"demo_session\" \"login\"",
                Body::of([("name", &*format!("\"{}-login{index}\"", self.name()))]),
            );
        }
        let [resource, instance] = self.subject(stage);
        if !self.is_without_a(stage) {
            file.block(&format!("resource \"{}\"", resource.replace('.', "\" \"")), self.a(stage, index));
        }
        self.add_refactoring(&mut file, stage);

        let is_disabled = self.has(Enabled) && self.repetition(stage).is_none() && stage == Stage::Change;
        let is_there = !self.is_without_a(stage) && !is_disabled;
        let mut reference = if is_there { format!("{instance}.id") } else { "\"none\"".to_owned() };
        if self.has(DataSource) {
            let name = if is_there { format!("{instance}.name") } else { format!("\"{}-other\"", self.name()) };
            file.block("data \"demo_object\" \"found\"", Body::of([("name", &*name)]));
            reference = "data.demo_object.found.id".to_owned();
        }
        if self.has(Check) {
            let condition = if stage == Stage::Change { "==" } else { "!=" };
            let assertion = Body::of([
                ("condition", &*format!("{}.input {condition} \"\"", self.b(stage))),
                ("error_message", "\"The check fails.\""),
            ]);
            file.block("check \"health\"", Body::with("assert", assertion));
        }
        let mut lifecycle = Body::default();
        if self.has(TriggeredBy) && !self.is_without_a(stage) {
            lifecycle.set("replace_triggered_by", &format!("[{resource}]"));
        }
        if self.has(Enabled) && self.repetition(stage).is_some() {
            lifecycle.set("enabled", if stage == Stage::Change { "false" } else { "true" });
        }
        let mut b = Body::of([("input", &*reference)]);
        b.block_unless_empty("lifecycle", lifecycle);
        file.block(&format!("resource \"{}\"", self.b(stage).replace('.', "\" \"")), b);
        file.to_string()
    }

    /// It is `b` that moves if `a` is no longer there.
    pub fn b(&self, stage: Stage) -> &'static str {
        if self.has(Moved) && self.is_without_a(stage) { "terraform_data.d" } else { "terraform_data.b" }
    }

    fn version(&self, stage: Stage) -> usize {
        1 + usize::from(stage == Stage::Change)
    }

    fn a(&self, stage: Stage, index: &str) -> Body {
        let mut body = Body::default();
        let key = match (self.repetition(stage), stage == Stage::Change) {
            (Some(Count), is_changed) => {
                body.set("count", if is_changed { "1" } else { "2" });
                "${count.index}"
            }
            (Some(_), is_changed) => {
                body.set("for_each", if is_changed { "toset([\"x\", \"y\"])" } else { "toset([\"x\"])" });
                "${each.key}"
            }
            (None, _) => "",
        };
        let size = if self.has(Variable) { "var.size".to_owned() } else { self.version(stage).to_string() };
        let is_replaced = match stage {
            Stage::Create => false,
            _ if self.breaks() => true,
            _ => {
                self.has_any(&[CreateFirst, Provisioner]) || self.number.is_multiple_of(3) && self.mode != Mode::Replace
            }
        };
        let zone = if is_replaced { "\"south\"" } else { "\"north\"" };
        let name = format!("\"{}-a{index}{key}\"", self.name());
        let updated = match self.type_name() {
            "terraform_data" => {
                body.set("input", &size);
                body.set(
                    "triggers_replace",
                    &if self.has(Sensitive) { format!("[{zone}, var.key]") } else { zone.to_owned() },
                );
                "input"
            }
            "demo_object" => {
                [("name", &*name), ("size", &size), ("zone", zone)]
                    .into_iter()
                    .for_each(|(key, value)| body.set(key, value));
                self.has(Sensitive).then(|| body.set("password", "var.key"));
                "size"
            }
            _ => {
                self.add_cluster_arguments(&mut body, &name, &size, is_replaced);
                "labels[\"size\"]"
            }
        };
        for when in ["create", "destroy"].into_iter().filter(|_| self.has(Provisioner)) {
            let said = match when {
                "create" if self.has(Ephemeral) => "${ephemeral.demo_session.login.token}",
                "create" if self.has(Sensitive) => "${var.key}",
                _ => when,
            };
            body.block(
                "provisioner \"local-exec\"",
                Body::of([("when", when), ("command", &*format!("\"echo {said}\""))]),
            );
        }
        body.block_unless_empty("lifecycle", self.lifecycle(stage, updated));
        body
    }

    fn add_cluster_arguments(&self, body: &mut Body, name: &str, size: &str, is_replaced: bool) {
        body.set("name", name);
        body.set("labels", &format!("{{ size = {size} }}"));
        body.set("pin", if is_replaced { "\"Pn4-second\"" } else { "\"Pn4-first\"" });
        if self.has(WriteOnly) {
            body.set(
                "password_wo",
                if self.has(Ephemeral) { "ephemeral.demo_session.login.token" } else { "\"Wo9-never-kept\"" },
            );
        }
        if self.has(Nested) || self.has(Sensitive) {
            let secret = if self.has(Sensitive) { ", secret = var.key" } else { "" };
            body.set("settings", &format!("{{ mode = \"size-${{{size}}}\"{secret} }}"));
        }
        if self.has(Nested) {
            body.block("disk", Body::of([("size", size)]));
        }
    }

    fn lifecycle(&self, stage: Stage, updated: &str) -> Body {
        let mut lifecycle = Body::default();
        if self.has(Enabled) && self.repetition(stage).is_none() {
            lifecycle.set("enabled", if stage == Stage::Change { "false" } else { "true" });
        }
        if self.has_any(&[CreateFirst, Deposed]) {
            lifecycle.set("create_before_destroy", "true");
        }
        if self.has(IgnoreChanges) {
            lifecycle.set("ignore_changes", &format!("[{updated}]"));
        }
        let conditions = [
            (self.has(Ephemeral), "precondition", "ephemeral.demo_session.login.token != \"\""),
            (self.has(Conditions), "precondition", "path.module != \"\""),
            (self.has(Conditions), "postcondition", "self.id != \"\""),
        ];
        for (_, kind, condition) in conditions.into_iter().filter(|(is_wanted, ..)| *is_wanted) {
            lifecycle.block(kind, Body::of([("condition", condition), ("error_message", "\"The condition fails.\"")]));
        }
        lifecycle
    }

    fn add_refactoring(&self, file: &mut Body, stage: Stage) {
        if stage != Stage::Change {
            return;
        }
        let [old, _] = self.subject(Stage::Create);
        if self.has(Moved) {
            let [new, _] = self.subject(stage);
            let (from, to) =
                if self.is_without_a(stage) { (self.b(Stage::Create), self.b(stage)) } else { (&*old, &*new) };
            file.block("moved", Body::of([("from", from), ("to", to)]));
        }
        if self.has(Removed) {
            let mut removed = Body::of([("from", &*old)]);
            let destroys = self.has_any(&[Provisioner, Dropped]);
            removed.block("lifecycle", Body::of([("destroy", if destroys { "true" } else { "false" })]));
            if self.has(Provisioner) {
                removed.block(
                    "provisioner \"local-exec\"",
                    Body::of([("when", "destroy"), ("command", "\"echo removed\"")]),
                );
            }
            file.block("removed", removed);
        }
    }
}
