//! The generated part of the corpus of expressions. `planproof generate` writes it to files.

mod conditionals;
mod family;
pub mod idioms;
mod operations;

use std::collections::BTreeMap;

use self::family::Family;

/// The subfolder of the corpus that the families are written to.
pub const FOLDER: &str = "expressions/generated";

/// The text of each family's file, by the file's name in the corpus.
pub fn generate() -> BTreeMap<String, String> {
    let families = operations::families().into_iter().chain(conditionals::families()).chain([idioms::family()]);
    families.map(|Family { name, text }| (format!("{FOLDER}/{name}"), text)).collect()
}
