//! Which files make up a module, and how each is read.

use std::fs;
use std::path::{Path, PathBuf};

use hcl_edit::structure::Body;

use crate::tokens::tokens;

const SOURCE_ENDINGS: [&str; 4] = [".tf", ".tf.json", ".tofu", ".tofu.json"];
const MAX_SOURCE_BYTES: u64 = 64 << 20;
/// The HCL parser recurses once for each bracket, and has no limit of its own.
const MAX_NESTING: usize = 100;

pub fn is_source_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && SOURCE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The configuration files of the module in `folder`, in the order of their names.
pub fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter(|path| is_source_file(path) && path.is_file()).collect();
    files.sort();
    files
}

/// Whether the `source` of a module call is a folder beside the caller, as opposed to something that `init` downloads.
pub fn is_local_source(source: &str) -> bool {
    source.starts_with("./") || source.starts_with("../")
}

pub fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

/// The text of a configuration file or a variables file. Terraform allows a comment that is not UTF-8, so we do too.
pub fn read_source(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() <= MAX_SOURCE_BYTES)?;
    Some(encoding_rs::UTF_8.decode(&fs::read(path).ok()?).0.into_owned())
}

pub fn parse_hcl(text: &str) -> Option<Body> {
    tokens(text).all(|token| token.depth <= MAX_NESTING).then(|| text.parse().ok())?
}
