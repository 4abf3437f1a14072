//! The case file format, which `docs/cases.md` describes.

mod error;
mod expression;
pub mod hcl;
mod read;
mod screen;
mod write;

pub use self::error::ParseError;
pub use self::read::{ParsedCase, parse_cases};
pub use self::write::{write_case, write_cases};

pub const MAX_CASE_FILE_BYTES: u64 = 4 << 20;
