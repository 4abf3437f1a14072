//! The values that a root's variables are given.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::arguments::{Arguments, Environment};
use crate::language::{Source, Syntax};

/// Every value from the environment, files and options, in the order in which the tools let them replace each other.
pub fn root_variables(folder: &Path, arguments: &Arguments, environment: &Environment) -> Vec<(String, Syntax)> {
    let mut variables = Vec::new();
    for (name, text) in environment.iter().filter_map(|(name, value)| name.to_str().zip(value.to_str())) {
        variables.extend(name.strip_prefix("TF_VAR_").into_iter().flat_map(|name| from_text(name, text)));
    }
    let files = variables_files_in(folder);
    for ending in ["/terraform.tfvars", ".auto.tfvars"] {
        let automatic = files.iter().filter(|file| file.to_string_lossy().trim_end_matches(".json").ends_with(ending));
        variables.extend(automatic.flat_map(|file| Source::read(file).into_assignments()));
    }
    for option in arguments.options() {
        match option {
            ("var", text) => {
                variables.extend(text.split_once('=').into_iter().flat_map(|(name, text)| from_text(name, text)))
            }
            // Reading anything else, such as a named pipe, could wait for ever.
            ("var-file", file) if folder.join(file).is_file() => {
                variables.extend(Source::read(&folder.join(file)).into_assignments());
            }
            _ => {}
        }
    }
    variables
}

pub fn is_variables_file(path: &Path) -> bool {
    path.to_string_lossy().trim_end_matches(".json").ends_with(".tfvars")
}

pub fn variables_files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| is_variables_file(path) && path.is_file()).sorted().collect()
}

/// The variable's type decides whether `text` is a string or an expression, so it is given as both where it can be.
fn from_text(name: &str, text: &str) -> Vec<(String, Syntax)> {
    let mut values = vec![(name.to_owned(), Syntax::Literal(text.to_owned()))];
    if text.trim_start().starts_with(['[', '{', '"']) {
        let parsed = Source::from_hcl(format!("value = {text}\n")).into_assignments();
        values.extend(parsed.into_iter().map(|(_, value)| (name.to_owned(), value)));
    }
    values
}
