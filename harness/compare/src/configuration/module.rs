//! The little that must be known of a module before a tool reads it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::syntax::{Source, literals, members};

const SOURCE_ENDINGS: [&str; 4] = [".tf", ".tf.json", ".tofu", ".tofu.json"];

#[derive(Debug, Default)]
pub struct Module {
    pub folder: PathBuf,
    /// The folders of the local modules that it calls.
    pub children: BTreeSet<PathBuf>,
    /// Every path starting with `../` that its text mentions.
    pub outside_paths: BTreeSet<String>,
    pub needs: Needs,
    pub sensitive_variables: BTreeSet<String>,
    /// Every name that it gives a value to: variables by their defaults, and the arguments of module calls.
    pub assignments: Vec<(String, Vec<String>)>,
    /// What it passes to `sensitive()`, or returns from a sensitive output.
    pub sensitive_literals: Vec<String>,
}

/// What must happen before `plan`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    #[default]
    Nothing,
    /// An `init` that installs no provider.
    Init,
    Providers,
}

pub fn is_source_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && SOURCE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

impl Module {
    /// Never fails: what is wrong with a module is for the tools to say.
    pub fn read(folder: &Path) -> Module {
        let mut module = Module { folder: folder.to_owned(), ..Module::default() };
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        for source in paths.filter(|path| is_source_file(path) && path.is_file()).map(|path| Source::read(&path)) {
            module.outside_paths.extend(outside_paths(&source.text));
            module.sensitive_literals.extend(source.sensitive_literals);
            match &source.body {
                Some(body) => members(body).for_each(|(kind, blocks)| module.add_blocks(kind, blocks)),
                None => module.guess_from(&source.text),
            }
        }
        module
    }

    fn add_blocks(&mut self, kind: &str, blocks: &Value) {
        for (label, body) in members(blocks) {
            let attribute =
                |name| members(body).filter(move |(key, _)| *key == name).flat_map(|(_, value)| literals(value));
            let is_sensitive = || attribute("sensitive").chain(attribute("ephemeral")).any(|flag| flag == "true");
            match (kind, label) {
                ("module", _) => {
                    attribute("source").for_each(|source| self.add_call(&source));
                    self.assignments.extend(members(body).map(|(name, value)| (name.to_owned(), literals(value))));
                }
                ("variable", _) => {
                    self.sensitive_variables.extend(is_sensitive().then(|| label.to_owned()));
                    self.assignments.push((label.to_owned(), attribute("default").collect()));
                }
                ("output", _) if is_sensitive() => self.sensitive_literals.extend(attribute("value")),
                ("resource", "terraform_data") | ("data", "terraform_remote_state") => {}
                ("resource" | "data" | "ephemeral" | "provider", _) | ("terraform", "required_providers") => {
                    self.need(Needs::Providers);
                }
                ("terraform", "backend" | "cloud") => self.need(Needs::Init),
                _ => {}
            }
        }
    }

    fn add_call(&mut self, source: &str) {
        if source.starts_with("./") || source.starts_with("../") {
            self.children.extend(self.folder.join(source).canonicalize());
            self.need(Needs::Init);
        } else {
            self.need(Needs::Providers);
        }
    }

    /// A syntax error must not turn a configuration's child modules into roots.
    fn guess_from(&mut self, text: &str) {
        self.need(Needs::Providers);
        for after_keyword in text.split("source").skip(1) {
            let value = after_keyword.trim_start_matches(['"', ' ', '\t', '=', ':']);
            self.add_call(value.split('"').next().unwrap_or_default());
        }
    }

    fn need(&mut self, needs: Needs) {
        self.needs = self.needs.max(needs);
    }
}

/// The literal start of each path that leaves its folder, as `../dist/` in `"${path.module}/../dist/${var.name}"`.
fn outside_paths(text: &str) -> impl Iterator<Item = String> {
    text.split(['"', '$', '%', '\n']).filter_map(|piece| Some(piece[piece.find("../")?..].to_owned()))
}
