//! The objects that the demo provider has, and what it does when it is asked about them.

use std::collections::{BTreeMap, BTreeSet};

use planproof_scenarios::laws::PROVIDER_TOKEN;
use planproof_scenarios::{Failure, NAMELESS, Remote, Step};
use rmpv::Value as Packed;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::schemas::{CLUSTER, RESOURCES, SERVER, WRITE_ONLY};
use super::values::{ERROR, as_json, for_computed, in_json, set, text_of, unknown, unpacked};
use crate::provider::protocol::*;

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Objects {
    pub live: Remote,
    gone: BTreeSet<String>,
    /// How many objects of each name have been made.
    made: BTreeMap<String, usize>,
    failures: BTreeMap<String, Failure>,
    pub schema_version: u8,
    /// The requests of this step, each with the name of its object.
    pub calls: Vec<(String, String)>,
    pub created: BTreeSet<String>,
}

impl Objects {
    /// Does what has happened outside Terraform since the last step.
    pub fn begin(&mut self, step: &Step) {
        for (id, changed) in &step.remote {
            self.live
                .entry(id.clone())
                .or_default()
                .extend(changed.clone().into_iter().chain([("id".to_owned(), json!(id))]));
            self.gone.remove(id);
        }
        step.gone.iter().for_each(|id| self.remove(id));
        self.failures = step.provider_fails.clone();
        self.schema_version = step.schema_version.unwrap_or(self.schema_version);
        (self.calls, self.created) = Default::default();
    }

    pub(super) fn note(&mut self, name: &str, request: String) {
        self.calls.push((if name.is_empty() { NAMELESS } else { name }.to_owned(), request));
    }

    pub(super) fn upgrade(&mut self, asked: UpgradeRequest) -> WrappedValue {
        let json = asked.stored.unwrap_or_default().json;
        if asked.version < self.schema_version.into() {
            let stored: Json = serde_json::from_str(&json).unwrap_or_default();
            self.note(stored["name"].as_str().unwrap_or_default(), format!("upgrade from version {}", asked.version));
        }
        WrappedValue { value: Some(DynamicValue { json, msgpack: Vec::new() }) }
    }

    /// An object of a state that the scenario brings along exists, unless the scenario says otherwise.
    pub(super) fn read(&mut self, asked: ReadRequest) -> ReadReply {
        let current = unpacked(&asked.current);
        let id = text_of(&current, "id");
        let name =
            self.live.get(&id).and_then(|it| it.get("name")?.as_str()).map_or(text_of(&current, "name"), str::to_owned);
        self.note(&name, format!("read {id}"));
        let is_unknown_import = name.is_empty() && asked.type_name != SERVER;
        let state = match self.live.get(&id) {
            Some(found) => in_json(&of_type(found, &asked.type_name)),
            None if self.gone.contains(&id) || is_unknown_import => {
                return ReadReply { state: in_json(&Json::Null), ..ReadReply::default() };
            }
            None => {
                self.keep(&current);
                asked.current
            }
        };
        let diagnostics = self.refusal(&name, &[Failure::Read], "read");
        ReadReply { state, diagnostics, identity: identity(&asked.type_name, &id).or(asked.identity) }
    }

    /// The read that follows fills in the rest.
    pub(super) fn import(&mut self, asked: ImportRequest) -> ImportReply {
        let by_identity = asked.identity.as_ref().map(|identity| text_of(&unpacked(&identity.value), "id"));
        let id = by_identity.filter(|id| !id.is_empty()).unwrap_or(asked.id);
        let name = self.live.get(&id).and_then(|it| it.get("name")?.as_str()).unwrap_or_default().to_owned();
        self.note(&name, format!("import {id}"));
        let identity = identity(&asked.type_name, &id).or(asked.identity);
        ImportReply {
            imported: vec![Imported { type_name: asked.type_name, state: in_json(&json!({"id": id})), identity }],
        }
    }

    pub(super) fn change_type(&mut self, asked: MoveRequest) -> WrappedValue {
        let source: Map<_, _> = serde_json::from_str(&asked.source.unwrap_or_default().json).unwrap_or_default();
        self.note(
            source.get("name").and_then(Json::as_str).unwrap_or_default(),
            format!("move from {}", asked.source_type),
        );
        WrappedValue { value: in_json(&of_type(&source, &asked.target_type)) }
    }

    /// The attributes of the last object of that name, or nulls if there is none.
    pub(super) fn look_up(&mut self, asked: &ConfigRequest) -> ReadReply {
        let name = text_of(&unpacked(&asked.config), "name");
        self.note(&name, "look up".to_owned());
        let found = self.live.values().rfind(|it| it.get("name").is_some_and(|found| *found == name));
        let state = in_json(&found.map_or(json!({"name": name}), |found| of_type(found, &asked.type_name)));
        ReadReply { state, diagnostics: self.refusal(&name, &[Failure::Read], "read"), identity: None }
    }

    pub(super) fn apply(&mut self, asked: &ApplyRequest) -> ApplyReply {
        let (prior, mut new) = (unpacked(&asked.prior), unpacked(&asked.planned));
        let name = text_of(if new.is_nil() { &prior } else { &new }, "name");
        let (verb, fails, fails_after) = match (prior.is_nil(), new.is_nil()) {
            (true, _) => ("create", Failure::Create, Failure::AfterCreate),
            (false, false) => ("update", Failure::Update, Failure::AfterUpdate),
            (false, true) => ("delete", Failure::Delete, Failure::Delete),
        };
        let failure = self.failures.get(&name).copied();
        let id = if prior.is_nil() && failure != Some(fails) { self.next_id(&name) } else { text_of(&prior, "id") };
        let given = if unpacked(&asked.config)[WRITE_ONLY].is_nil() { "" } else { " with a write-only value" };
        self.note(&name, format!("{verb} {id}{given}").trim_end().to_owned());

        for_computed(&mut new, &mut |attribute, value| {
            if value.is_ext() {
                *value = format!("{}{id}", if attribute == "token" { PROVIDER_TOKEN } else { "" }).into();
            }
        });
        match failure {
            Some(failure) if failure == fails => new = prior,
            Some(Failure::LeavesUnknown) => set(&mut new, "size", unknown()),
            Some(Failure::ChangesValue) => set(&mut new, "size", Packed::from(-1)),
            _ => {}
        }
        if new.is_nil() {
            self.remove(&id)
        } else {
            self.keep(&new)
        }
        self.created.extend((verb == "create" && !new.is_nil()).then(|| id.clone()));
        ApplyReply {
            state: Some(DynamicValue::packed(&new)),
            diagnostics: self.refusal(&name, &[fails, fails_after], verb),
            legacy_type_system: asked.type_name == SERVER,
            identity: identity(&asked.type_name, &id).filter(|_| !new.is_nil()),
        }
    }

    /// `NAME-1`, then `NAME-2`. Objects without a name are made in any order, so their IDs look drawn, and are masked.
    fn next_id(&mut self, name: &str) -> String {
        loop {
            let made = *self.made.entry(name.to_owned()).and_modify(|made| *made += 1).or_insert(1);
            let id =
                if name.is_empty() { format!("de300000-0000-4000-8000-{made:012x}") } else { format!("{name}-{made}") };
            if !self.live.contains_key(&id) && !self.gone.contains(&id) {
                return id;
            }
        }
    }

    fn keep(&mut self, object: &Packed) {
        if let Json::Object(attributes) = as_json(object) {
            self.live.insert(text_of(object, "id"), attributes);
        }
    }

    fn remove(&mut self, id: &str) {
        self.live.remove(id);
        self.gone.insert(id.to_owned());
    }

    fn refusal(&self, name: &str, failures: &[Failure], verb: &str) -> Vec<Diagnostic> {
        let summary = format!("The demo provider was told to fail this {verb}");
        let is_told = self.failures.get(name).is_some_and(|failure| failures.contains(failure));
        Vec::from_iter(is_told.then_some(Diagnostic { severity: ERROR, summary, attribute: None }))
    }
}

fn identity(type_name: &str, id: &str) -> Option<WrappedValue> {
    (type_name == CLUSTER).then(|| WrappedValue { value: in_json(&json!({"id": id})) })
}

/// The attributes that the type has, with no blocks where the object has none.
fn of_type(object: &Map<String, Json>, type_name: &str) -> Json {
    let Some(schema) = RESOURCES.get(type_name) else { return Json::Null };
    let attributes = schema.attributes.keys().map(|name| (name, object.get(name).cloned().unwrap_or_default()));
    attributes
        .chain(schema.block_types.keys().map(|name| (name, object.get(name).cloned().unwrap_or(json!([])))))
        .collect()
}
