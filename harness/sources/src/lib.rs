//! Internal to planproof: the tokens of HCL, and the files of a user's configuration.
//!
//! Nothing here fails. What is wrong with a configuration is for Terraform to say, so a file that cannot be read or
//! parsed is treated as one that declares nothing.

mod declarations;
mod files;
mod locations;
mod outline;
mod tokens;

pub use declarations::{Declaration, declarations};
pub use files::{is_json, is_local_source, is_source_file, parse_hcl, read_source, source_files};
pub use locations::{Location, Locator, path_in_repository};
pub use tokens::{Kind, Token, tokens};
