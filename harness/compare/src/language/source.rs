//! Reads a configuration file, a variables file or a Terragrunt file.

use std::path::Path;

use planproof_sources::{is_json, is_source_file, parse_hcl, read_source};

use super::syntax::Syntax;

#[derive(Debug, Default)]
pub struct Source {
    pub text: String,
    /// `None` if the file cannot be read or parsed. What is wrong with it is for the tools to say.
    pub body: Option<Syntax>,
}

impl Source {
    pub fn read(path: &Path) -> Source {
        let Some(text) = read_source(path) else { return Source::default() };
        if !is_json(path) {
            return Source::from_hcl(text);
        }
        let has_templates = is_source_file(path) || path.to_string_lossy().ends_with(".hcl.json");
        let body = serde_json::from_str(&text).ok().map(|json| Syntax::from_json(&json, has_templates));
        Source { text, body }
    }

    pub fn from_hcl(text: String) -> Source {
        Source { body: parse_hcl(&text).as_ref().map(Syntax::from_body), text }
    }

    /// The attributes of a variables file.
    pub fn into_assignments(self) -> Vec<(String, Syntax)> {
        if let Some(Syntax::Object(members)) = self.body { members } else { Vec::new() }
    }
}
