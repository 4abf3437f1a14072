//! Names the root module that an entry belongs to, alike in every checkout and from every working folder.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use planproof_files::behind_links;

/// The name of a root that has the accepted file in its own folder.
pub const BESIDE_THE_FILE: &str = ".";

/// The way from the accepted file to `root`, a full path. If the file is outside the root's repository, it is from that.
pub fn name(root: &Path, accepted_file: &Path) -> Result<String> {
    let mut folder = behind_links(accepted_file)?;
    folder.pop();
    // `--accept` may be about to create the folder.
    let resolved = |existing: &Path| Some(existing.canonicalize().ok()?.join(folder.strip_prefix(existing).ok()?));
    let folder = folder.ancestors().find_map(resolved).unwrap_or_else(|| folder.clone());

    let repository = root.ancestors().find(|above| above.join(".git").exists());
    let start = repository.filter(|repository| !folder.starts_with(repository)).unwrap_or(&folder);
    let shared = start.iter().zip(root).take_while(|(one, other)| one == other).count();
    let up = start.iter().skip(shared).map(|_| "..".into());
    let way = up.chain(root.iter().skip(shared).map(|part| part.to_string_lossy())).join("/");
    Ok(if way.is_empty() { BESIDE_THE_FILE.to_owned() } else { way })
}
