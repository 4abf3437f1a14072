//! The generated part of the corpus: families that enumerate small changes.
//!
//! A name says what its case is and depends on no other case, so adding a family renames nothing.

mod collections;
mod parent;
mod scalars;
mod secrets;
mod special;
mod state;
mod transitions;

use std::collections::BTreeMap;

use crate::{Case, Subject, write_cases};

/// The folder of the corpus that contains the families.
pub const FOLDER: &str = "generated";

const HEADER: &str = "# Written by `planproof generate`. Do not edit.\n\n";

/// The text of each file, by its name in the corpus.
pub fn generate() -> BTreeMap<String, String> {
    let mut families = Families::default();
    transitions::add(&mut families);
    scalars::add(&mut families);
    collections::add(&mut families);
    special::add(&mut families);
    secrets::add(&mut families);
    families.0.into_iter().map(|(name, cases)| (name, format!("{HEADER}{}", write_cases(&cases)))).collect()
}

#[derive(Default)]
struct Families(BTreeMap<String, Vec<Case>>);

impl Families {
    /// Adds the case, unless the enumeration has reached a combination that cannot exist.
    fn add(&mut self, family: &str, label: &str, subject: Option<impl Into<Subject>>) {
        let Some(subject) = subject else { return };
        let title = format!("{}: {}", family.replace(['/', '-'], " "), label.replace('-', " ").replace('.', ", "));
        let case = Case::new(format!("{FOLDER}/{family}/{label}"), title, subject);
        if case.validate().is_ok() {
            self.0.entry(format!("{FOLDER}/{family}")).or_default().push(case);
        }
    }
}
