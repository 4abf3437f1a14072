//! The little that must be known about a module before a tool reads it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use planproof_sources::{is_local_source, source_files};

use super::mentions::{Mention, mentions_in};
use crate::language::{Source, Syntax};

pub const REMOTE_REASON: &str = "It has a `cloud` block or the `remote` backend, so each plan would start a remote run, \
                                 on the workspace's release. Add --allow-remote to plan it anyway.";

#[derive(Debug, Default)]
pub struct Module {
    pub folder: PathBuf,
    /// The body of each file that could be parsed.
    pub bodies: Vec<Syntax>,
    /// What looks like the source of a module call, in files that could not be parsed.
    pub guessed_sources: Vec<String>,
    pub has_unparsed_file: bool,
    pub mentions: BTreeSet<Mention>,
    /// Whether it may use files that it does not mention, as an `external` program does.
    pub may_reach_anywhere: bool,
    pub needs: Needs,
    pub has_required_version: bool,
    /// The type of its backend, or `cloud`.
    pub backend: Option<String>,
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

impl Module {
    /// Never fails: what is wrong with a module is for the tools to say.
    pub fn read(folder: &Path) -> Module {
        let mut module = Module { folder: folder.to_owned(), ..Module::default() };
        let mut files = source_files(folder);
        files.sort_by_key(|file| is_override_for_every_tool(file));
        for file in files {
            let Source { text, body } = Source::read(&file);
            module.has_required_version |= text.contains("required_version");
            // Which of two other files a tool believes depends on the tool, so a remote backend in either one counts.
            let keeps_backend = module.plans_remotely() && !is_override_for_every_tool(&file);
            let backend = match body {
                Some(body) => module.add_body(body),
                None => module.guess_from(&text),
            };
            if backend.is_some() && !keeps_backend {
                module.backend = backend;
            }
        }
        module
    }

    /// The label and the body of each block of one kind. For `locals`, each name and its value.
    pub fn blocks<'m>(&'m self, kind: &'m str) -> impl Iterator<Item = (&'m str, &'m Syntax)> {
        self.bodies.iter().flat_map(move |body| body.named(kind)).flat_map(Syntax::members)
    }

    pub fn plans_remotely(&self) -> bool {
        matches!(self.backend.as_deref(), Some("cloud" | "remote"))
    }

    /// Returns the type of the backend that the file sets.
    fn add_body(&mut self, body: Syntax) -> Option<String> {
        let mut backend = None;
        for (kind, blocks) in body.members() {
            for (label, inside) in blocks.members() {
                self.needs = self.needs.max(needs_of(kind, label, inside));
                match (kind, label) {
                    ("terraform", "cloud") => backend = Some(label.to_owned()),
                    ("terraform", "backend") => {
                        // In the JSON syntax, a member called `//` is a comment.
                        backend = inside.members().map(|(name, _)| name.to_owned()).find(|name| name != "//");
                    }
                    ("data", "external") => self.may_reach_anywhere = true,
                    _ => {}
                }
            }
        }
        self.may_reach_anywhere |= body.calls_of("dirname").next().is_some();
        self.mentions.extend(mentions_in(&body));
        self.bodies.push(body);
        backend
    }

    /// Syntax that we cannot parse may be valid in some release. It must neither turn a configuration's modules into
    /// roots nor hide a remote backend.
    fn guess_from(&mut self, text: &str) -> Option<String> {
        self.has_unparsed_file = true;
        self.needs = Needs::Providers;
        self.may_reach_anywhere = true;
        for after_keyword in text.split("source").skip(1) {
            let value = after_keyword.trim_start_matches(['"', ' ', '\t', '=', ':']);
            self.guessed_sources.extend(value.split('"').next().map(str::to_owned));
        }
        seems_remote(text).then(|| "remote".to_owned())
    }
}

/// Whether `text`, which may be in either syntax or only a piece of a file, has a `cloud` block or the `remote` backend.
pub fn seems_remote(text: &str) -> bool {
    let spaced = text.replace('{', " { ").replace(['"', ':', '['], " ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let signs = [&["cloud", "{"][..], &["backend", "remote"], &["backend", "{", "remote"]];
    signs.iter().any(|sign| words.windows(sign.len()).any(|found| found == *sign))
}

fn needs_of(kind: &str, label: &str, inside: &Syntax) -> Needs {
    match (kind, label) {
        ("module", _) if inside.named("source").all(|source| source.as_literal().is_some_and(is_local_source)) => {
            Needs::Init
        }
        ("resource", "terraform_data") | ("data", "terraform_remote_state") => Needs::Nothing,
        ("module" | "resource" | "data" | "ephemeral" | "action" | "provider", _) => Needs::Providers,
        ("terraform", "required_providers") => Needs::Providers,
        ("terraform", "backend" | "cloud") => Needs::Init,
        _ => Needs::Nothing,
    }
}

/// An override file replaces the settings of the others. Only OpenTofu reads one that ends in `.tofu`.
pub fn is_override_for_every_tool(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.trim_end_matches(".json").strip_suffix(".tf");
    stem.is_some_and(|stem| stem == "override" || stem.ends_with("_override"))
}
