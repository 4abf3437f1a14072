//! The corpus on disk, its goldens, and the offline check. Internal to planproof.

mod check;
mod configuration;
mod corpus;
mod diff;
mod file;
mod generated;
mod prediction;
mod update;

pub use check::{CaseCheck, check_case, corpus_problems};
pub use configuration::{Configuration, Inputs, Recording};
pub use corpus::{CaseFile, Corpus, Entry};
pub use diff::visible;
pub use file::{Expected, Golden, Goldens, Source};
pub use generated::write_families;
pub use prediction::{Prediction, Texts, predict};
pub use update::{bless, record};
