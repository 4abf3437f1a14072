//! Finds the file and the line that an address of a plan comes from.

use std::collections::HashMap;
use std::fmt;
use std::path::{Component, Path, PathBuf};

use crate::declarations::declarations;
use crate::files::{is_local_source, source_files};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// As [`path_in_repository`] writes it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

/// Reads each module of a configuration once, when an address first leads into it.
pub struct Locator {
    root: PathBuf,
    modules: HashMap<PathBuf, Module>,
}

/// The blocks of a module by their names, each with the folder that it calls if it is the call of a local module.
type Module = HashMap<String, (Location, Option<PathBuf>)>;

impl Locator {
    pub fn new(root: &Path) -> Locator {
        Locator { root: root.to_owned(), modules: HashMap::new() }
    }

    /// The block that declares `address`, which has no instance keys. An output's address is `output.NAME`.
    ///
    /// For a block that was removed, or is in a module that `init` downloads, it is the nearest module call.
    pub fn find(&mut self, address: &str) -> Option<Location> {
        let (mut folder, mut rest, mut nearest) = (self.root.clone(), address, None);
        loop {
            let module = self.modules.entry(folder).or_insert_with_key(|folder| read_module(folder));
            let Some((name, inside)) = rest.strip_prefix("module.").and_then(|call| call.split_once('.')) else {
                let block = module.get(&format!("resource.{rest}")).or_else(|| module.get(rest));
                return block.map(|(location, _)| location.clone()).or(nearest);
            };
            let Some((call, called)) = module.get(&format!("module.{name}")) else { return nearest };
            let Some(called) = called else { return Some(call.clone()) };
            (folder, rest, nearest) = (called.clone(), inside, Some(call.clone()));
        }
    }
}

fn read_module(folder: &Path) -> Module {
    let mut files = source_files(folder);
    // An override file only amends a block that another file declares.
    files.sort_by_key(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("override.") || name.contains("_override.")
    });
    let mut module = Module::new();
    for file in files {
        let shown = path_in_repository(&file);
        for declaration in declarations(&file) {
            let called = declaration.source.filter(|source| is_local_source(source)).map(|source| folder.join(source));
            module
                .entry(declaration.name)
                .or_insert((Location { file: shown.clone(), line: declaration.line }, called));
        }
    }
    module
}

/// `file` as annotations and code scanning need it: from the root of its Git repository, with forward slashes.
///
/// Outside a repository it starts from the current folder, if it is inside that.
pub fn path_in_repository(file: &Path) -> String {
    let (real, here) = (file.canonicalize().unwrap_or_else(|_| file.to_owned()), Path::new(".").canonicalize().ok());
    let root = real.ancestors().skip(1).find(|folder| folder.join(".git").exists()).or(here.as_deref());
    let relative = root.and_then(|root| real.strip_prefix(root).ok()).unwrap_or(file);
    let name = |part: Component<'_>| match part {
        Component::RootDir => String::new(),
        _ => part.as_os_str().to_string_lossy().into_owned(),
    };
    relative.components().map(name).collect::<Vec<_>>().join("/")
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_address_leads_through_local_modules_and_stops_at_the_nearest_call() {
        let repository = tempfile::tempdir().unwrap();
        let calls = "module \"near\" { source = \"../near\" }\nmodule \"far\" { source = \"acme/far/aws\" }\n";
        for (name, text) in [
            (".git", ""),
            ("live/a_override.tf", "resource \"t\" \"a\" {}\n"),
            ("live/main.tf", &format!("{calls}resource \"t\" \"a\" {{}}\noutput \"o\" {{}}\n")),
            ("near/main.tf", "\ndata \"t\" \"a\" {}\n"),
        ] {
            let path = repository.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
        }
        let mut locator = Locator::new(&repository.path().join("live"));
        for (address, expected) in [
            ("t.a", Some("live/main.tf:3")),
            ("output.o", Some("live/main.tf:4")),
            ("module.near.data.t.a", Some("near/main.tf:2")),
            ("module.near.t.removed", Some("live/main.tf:1")),
            ("module.far.module.inner.t.a", Some("live/main.tf:2")),
            ("module.removed.t.a", None),
            ("t.removed", None),
        ] {
            assert_eq!(locator.find(address).map(|found| found.to_string()).as_deref(), expected, "{address}");
        }
    }
}
