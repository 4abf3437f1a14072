//! The other states that a root reads. `terraform_remote_state` drops the marks of their outputs.

use std::path::PathBuf;

use super::marks::sensitive_members;
use super::names::suggests_credential;
use super::prior_state::PriorState;
use crate::{Json, Plan};

const DATA_SOURCE: &str = "terraform_remote_state";

/// One `terraform_remote_state` that a plan has read.
pub struct RemoteState<'a> {
    pub(super) address: String,
    pub(super) outputs: Json<'a>,
    /// If its backend is `local`, the file that it has read, from the folder of the root module.
    pub file: Option<PathBuf>,
}

impl<'a> RemoteState<'a> {
    pub fn all_in(plan: &Plan<'a>) -> Vec<Self> {
        if !plan.prior_state.is_some_and(|state| state.get().contains(DATA_SOURCE)) {
            return Vec::new();
        }
        let sources = PriorState::of(plan).resources.into_iter();
        let sources = sources.filter(|resource| resource.schema_key().type_name == DATA_SOURCE);
        sources.map(|source| RemoteState::of(&source.values(), source.address)).collect()
    }

    pub fn outputs(&self) -> &Json<'a> {
        &self.outputs
    }

    /// The marks of its `outputs`: those that `state`, the text of its file, has, and one for each credential's name.
    pub(super) fn marks(&self, state: Option<&str>) -> Json<'static> {
        let state = state.and_then(|text| Json::parse(text).ok()).unwrap_or_default();
        let marked = sensitive_members(&state, "outputs").map(|(name, _)| name);
        let named = self.outputs.members().map(|(name, _)| name).filter(|name| suggests_credential(name));
        Json::Object(marked.chain(named).map(|name| (name.to_owned(), Json::Bool(true))).collect())
    }

    fn of(values: &Json<'a>, address: String) -> Self {
        let text = |name| values.get(name).and_then(Json::as_str);
        let setting = |name, default| {
            PathBuf::from(values.get("config").and_then(|config| config.get(name)?.as_str()).unwrap_or(default))
        };
        let file = (text("backend") == Some("local")).then(|| match text("workspace") {
            None | Some("default") => setting("path", "terraform.tfstate"),
            Some(workspace) => {
                setting("workspace_dir", "terraform.tfstate.d").join(workspace).join("terraform.tfstate")
            }
        });
        RemoteState { address, outputs: values.get("outputs").cloned().unwrap_or_default(), file }
    }
}
