//! The secrets of the states that a root reads. `terraform_remote_state` drops their marks, so no plan has them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use planproof_files::{MAX_FILE_BYTES, read_text};
use planproof_plan::Plan;
use planproof_plan::secrets::{RemoteState, SensitiveValues};
use serde_json::{Value as Json, json};
use walkdir::WalkDir;

use super::known::Inputs;
use crate::configuration::Module;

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

    for source in plan.map(RemoteState::all_in).unwrap_or_default() {
        let file = source.file.as_ref().map(|file| inputs.root.join(file));
        match file.as_deref().and_then(read).filter(|text| has_readable_outputs(text)) {
            Some(_) => files.extend(file),
            // Any of the outputs may be sensitive.
            None => values.add_json(source.outputs()),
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
