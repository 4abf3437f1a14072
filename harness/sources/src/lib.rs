//! Internal to planproof: reading the files of a user's configuration, for `compare` and `audit`.
//!
//! Nothing here fails. What is wrong with a configuration is for Terraform to say, so a file that cannot be read or
//! parsed is treated as one that declares nothing.

mod declarations;
mod files;
mod locations;
mod outline;

pub use declarations::{Declaration, declarations};
pub use files::{is_json, is_local_source, is_source_file, parse_hcl, read_source, source_files};
pub use locations::{Location, Locator, path_in_repository};
