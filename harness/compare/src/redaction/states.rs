//! The secrets of the states that a root reads. `terraform_remote_state` drops their marks, so no plan has them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use planproof_files::{MAX_FILE_BYTES, read_text};
use planproof_plan::Plan;
use planproof_plan::secrets::SensitiveValues;
use serde_json::{Value as Json, json};
use walkdir::WalkDir;

use super::known::Inputs;
use crate::configuration::Module;
use crate::language::Syntax;

const REMOTE_STATE: &str = "terraform_remote_state";
/// Deep enough for the state of a workspace.
const OWN_STATES_DEPTH: usize = 3;

pub fn add_secrets(
    values: &mut SensitiveValues<'_>,
    inputs: &Inputs<'_>,
    modules: &[Arc<Module>],
    plan: Option<&Plan<'_>>,
) {
    let own =
        WalkDir::new(inputs.root).max_depth(OWN_STATES_DEPTH).into_iter().flatten().map(|entry| entry.into_path());
    let mentions = modules.iter().flat_map(|module| module.mentions.iter().map(move |mention| (module, mention)));
    let named =
        mentions.flat_map(|(module, mention)| [&*module.folder, inputs.root].map(|base| base.join(&mention.path)));
    let is_state = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "tfstate");
    let mut files: BTreeSet<_> = own.chain(named).filter(is_state).collect();

    let prior_state = plan.and_then(|plan| plan.prior_state).filter(|state| state.get().contains(REMOTE_STATE));
    let prior_state: Json = prior_state.and_then(|state| serde_json::from_str(state.get()).ok()).unwrap_or_default();
    for source in remote_states(&prior_state["values"]["root_module"]) {
        let file = local_file(source, inputs.root);
        match file.as_deref().and_then(read).filter(|text| has_readable_outputs(text)) {
            Some(_) => files.extend(file),
            // Any of the outputs may be sensitive.
            None => Syntax::from_json(&source["outputs"], false).literals().for_each(|text| values.add_value(text)),
        }
    }
    for text in files.iter().filter_map(|file| read(file)) {
        values.add_state(&text);
    }
    for outputs in serde_json::Deserializer::from_str(inputs.outputs_of_dependencies).into_iter::<Json>().flatten() {
        values.add_state(&json!({ "outputs": outputs }).to_string());
    }
}

/// If a state cannot be read, the tool cannot quote its values either.
fn read(file: &Path) -> Option<String> {
    file.is_file().then(|| read_text(file, MAX_FILE_BYTES).ok())?
}

/// An encrypted state is JSON too.
fn has_readable_outputs(state: &str) -> bool {
    serde_json::from_str::<Json>(state).is_ok_and(|state| state["outputs"].is_object())
}

/// The attributes of each `terraform_remote_state` in `module` and below it.
fn remote_states(module: &Json) -> Vec<&Json> {
    let each = |list: &str| module[list].as_array().into_iter().flatten();
    let own = each("resources").filter(|resource| resource["type"] == REMOTE_STATE).map(|resource| &resource["values"]);
    own.chain(each("child_modules").flat_map(remote_states)).collect()
}

/// The file that a `terraform_remote_state` has read, if its backend is `local`.
fn local_file(source: &Json, root: &Path) -> Option<PathBuf> {
    let setting = |name: &str, default| root.join(source["config"][name].as_str().unwrap_or(default));
    (source["backend"] == "local").then(|| match source["workspace"].as_str().filter(|name| *name != "default") {
        Some(workspace) => setting("workspace_dir", "terraform.tfstate.d").join(workspace).join("terraform.tfstate"),
        None => setting("path", "terraform.tfstate"),
    })
}
