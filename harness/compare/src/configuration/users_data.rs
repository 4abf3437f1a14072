//! The folder in which the user's own runs keep their data: `.terraform`, or what `TF_DATA_DIR` names.

use std::env;
use std::path::{Path, PathBuf};

use crate::revision::users_path;

pub const DEFAULT_DATA_FOLDER: &str = ".terraform";
/// The file in a data folder that has the backend settings of the last `init`.
pub const SAVED_BACKEND: &str = "terraform.tfstate";
/// The file in a data folder that has the name of the selected workspace.
pub const SELECTED_WORKSPACE: &str = "environment";
/// The file in a data folder that lists the installed modules.
pub const MODULE_LIST: &str = "modules/modules.json";

/// The data folder of the root in `folder`. A root of the base has today's.
pub fn users_data_folder(folder: &Path) -> PathBuf {
    users_path(folder).join(users_data_name())
}

/// Absolute, or relative to the root.
pub fn users_data_name() -> PathBuf {
    let name = env::var_os("TF_DATA_DIR").filter(|name| !name.is_empty());
    name.map_or(DEFAULT_DATA_FOLDER.into(), |name| {
        Path::new(&name).components().filter(|step| step.as_os_str() != ".").collect()
    })
}

/// The workspace of the root in `folder`, unless that is the default one.
pub fn selected_workspace(folder: &Path) -> Option<String> {
    let named = env::var("TF_WORKSPACE").ok().filter(|name| !name.is_empty());
    let name = named.or_else(|| std::fs::read_to_string(users_data_folder(folder).join(SELECTED_WORKSPACE)).ok())?;
    Some(name.trim().to_owned()).filter(|name| name != "default")
}
