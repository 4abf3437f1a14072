//! The provider of scenarios, for what the built-in one lacks. It keeps its objects, and notes what it is asked.

mod objects;
mod schemas;
mod values;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use planproof_scenarios::DEMO_PROVIDER;
use planproof_scenarios::laws::EPHEMERAL_PROVIDER_TOKEN;
use serde_json::json;

pub use self::objects::Objects;
use self::values::{in_json, text_of, unpacked};
use super::protocol::*;
use super::{Answers, Call, Reply, unary};

#[derive(Default)]
pub struct Demo(Mutex<Objects>);

impl Demo {
    pub fn objects(&self) -> MutexGuard<'_, Objects> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Answers for Demo {
    const SOURCE: &str = DEMO_PROVIDER;

    fn answer(self: Arc<Self>, method: &str, call: Call) -> Option<Reply> {
        Some(match method {
            "GetProviderSchema" => unary(call, move |_: Empty| Ok(schemas::all(self.objects().schema_version))),
            "GetResourceIdentitySchemas" => unary(call, |_: Empty| Ok(schemas::identities())),
            "GetFunctions" => unary(call, |_: Empty| Ok(FunctionsReply { functions: schemas::functions() })),
            "UpgradeResourceState" => unary(call, move |asked| Ok(self.objects().upgrade(asked))),
            "UpgradeResourceIdentity" => unary(call, |asked: UpgradeRequest| {
                let value = asked.stored.map(|stored| DynamicValue { json: stored.json, msgpack: Vec::new() });
                Ok(UpgradeIdentityReply { identity: Some(WrappedValue { value }) })
            }),
            "ReadResource" => unary(call, move |asked| Ok(self.objects().read(asked))),
            "ImportResourceState" => unary(call, move |asked| Ok(self.objects().import(asked))),
            "MoveResourceState" => unary(call, move |asked| Ok(self.objects().change_type(asked))),
            "PlanResourceChange" => unary(call, |asked| Ok(values::plan(asked))),
            "ApplyResourceChange" => unary(call, move |asked| Ok(self.objects().apply(&asked))),
            "ReadDataSource" => unary(call, move |asked| Ok(self.objects().look_up(&asked))),
            "OpenEphemeralResource" => unary(call, move |asked: ConfigRequest| {
                let name = text_of(&unpacked(&asked.config), "name");
                self.objects().note(&name, "open".to_owned());
                let result = in_json(&json!({"name": name, "token": format!("{EPHEMERAL_PROVIDER_TOKEN}{name}")}));
                Ok(OpenReply { diagnostics: Vec::new(), result, private: name })
            }),
            "CloseEphemeralResource" => unary(call, move |asked: CloseRequest| {
                self.objects().note(&asked.private, "close".to_owned());
                Ok(Empty {})
            }),
            "CallFunction" => unary(call, |mut asked: CallRequest| {
                let text = unpacked(&asked.arguments.pop());
                Ok(WrappedValue { value: in_json(&text.as_str().unwrap_or_default().to_uppercase().into()) })
            }),
            "PlanAction" => unary(call, |_: Empty| Ok(Empty {})),
            // A stream of one event is sent as a single reply is.
            "InvokeAction" => unary(call, move |asked: ConfigRequest| {
                self.objects().note(&text_of(&unpacked(&asked.config), "message"), "invoke".to_owned());
                Ok(ActionEvent { completed: Some(Empty {}) })
            }),
            _ => return None,
        })
    }
}
