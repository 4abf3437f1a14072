//! Gives each plan files that it can write to, so that nothing it writes by a relative path reaches the user's own.
//!
//! No link ever leads back to the user's files. To keep that cheap, there are two levels of copies:
//!
//! - the `snapshot` has everything that any root may use, and is made once for the run;
//! - a `sandbox` is made for each plan. It has its own copy of the root's modules and of the files that they name,
//!   and links to the snapshot for the rest.
//!
//! In both, a file keeps its absolute path below a temporary folder, so every relative path still works.

mod data_folder;
mod files;
mod local_states;
mod sandbox;
mod snapshot;

pub use data_folder::DataFolder;
pub use files::{below, copy_file, entries, is_download_folder, is_large};
pub use local_states::StatesSetAside;
pub use sandbox::Sandbox;
pub use snapshot::{Snapshot, resolved};
