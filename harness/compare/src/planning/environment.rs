//! The environment of a tool. It is the user's, which has their credentials and CLI configuration, with few changes.

use std::ffi::OsStr;
use std::path::Path;

use crate::arguments::Environment;

/// Variables that start like these would send a tool's writes out of the sandbox, or change what we read.
const DROPPED: [&str; 5] = ["TF_DATA_DIR", "TF_LOG", "TF_TEMP_LOG_PATH", "TF_CLI_ARGS", "COLUMNS"];

/// `temporary` is a folder that is removed with the sandbox.
pub fn for_tool(mut environment: Environment, temporary: &Path) -> Environment {
    environment.retain(|name, _| !DROPPED.iter().any(|start| name.to_string_lossy().starts_with(start)));
    if let Some(file) = environment.get_mut(OsStr::new("TF_CLI_CONFIG_FILE"))
        && let Ok(absolute) = std::path::absolute(&file)
    {
        *file = absolute.into();
    }
    environment.insert("TMPDIR".into(), temporary.into());
    environment.insert("CHECKPOINT_DISABLE".into(), "1".into());
    // Otherwise `git status` in an `external` program rewrites the index of a linked work tree.
    environment.insert("GIT_OPTIONAL_LOCKS".into(), "0".into());
    environment
}
