//! A golden file: for each case of one corpus file, what each release does with it, and where that is known from.

mod escape;
mod model;
mod parts;
mod read;
mod store;
mod write;

pub use model::{Golden, GoldenFile, GoldenState, Provenance};
pub use store::lock;
