//! Finds the strings in a configuration that may be relative paths.

use std::path::Path;

use planproof_files::read_text;

use crate::language::Syntax;

/// Files of settings, from which a configuration or a backend may take a path.
const SETTINGS_EXTENSIONS: [&str; 7] = ["yaml", "yml", "json", "csv", "tfbackend", "hcl", "conf"];
const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// The literal start of a path, such as `../dist/` in `"${path.module}/../dist/${var.name}"`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    pub path: String,
    /// Whether nothing that is computed follows it.
    pub is_complete: bool,
}

pub fn mentions_in(syntax: &Syntax) -> Vec<Mention> {
    let mut mentions: Vec<_> = syntax.literals().flat_map(mentions_in_text).collect();
    for node in syntax.descendants() {
        if let Syntax::Template(parts) = node {
            let followed = parts.iter().rev().skip(1).filter_map(Syntax::as_literal);
            mentions
                .extend(followed.flat_map(mentions_in_text).map(|mention| Mention { is_complete: false, ..mention }));
        }
    }
    mentions
}

pub fn is_settings_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SETTINGS_EXTENSIONS.iter().any(|known| extension == *known))
}

/// The paths in a file of any format that lead upwards. The others stay inside the module, which is copied anyway.
pub fn mentions_in_file(file: &Path) -> Vec<Mention> {
    // A file that is missing or too large has no settings that we could use.
    let text = file.is_file().then(|| read_text(file, MAX_SETTINGS_BYTES).ok()).flatten().unwrap_or_default();
    let words = text.split(|c: char| c.is_whitespace() || "\"'=:,[]".contains(c));
    words.filter(|word| word.contains("../")).flat_map(mentions_in_text).collect()
}

/// `text` may be one path, or a command line or a pattern with paths in it.
pub fn mentions_in_text(text: &str) -> impl Iterator<Item = Mention> {
    let words = text.split([' ', '\n', '"', '\'', '=', ':']).filter(|word| word.contains(".."));
    let paths = std::iter::once(text).filter(|text| text.contains('/') && !text.contains('\n')).chain(words);
    paths.map(|path| {
        let literal_start = path.split(['%', '*', '$']).next().unwrap_or_default();
        // What follows `${path.module}` starts with a slash.
        Mention { path: literal_start.trim_start_matches('/').to_owned(), is_complete: literal_start == path }
    })
}
