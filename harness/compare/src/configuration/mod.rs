//! Finds the root configurations under some folders, and what each of them needs in order to be planned.
//!
//! - `folders` lists the folders with configuration files, and `search` tells the roots among them from the modules;
//! - `module` reads one folder, `calls` follows its module calls, and `unit` reads a Terragrunt unit;
//! - `variables` and `var_files` find the values that a root is given;
//! - `mentions` finds the paths that a root may use, and `reach` the files that they lead to.

mod calls;
mod folders;
mod mentions;
mod module;
mod reach;
mod root;
mod search;
mod unit;
mod unit_functions;
mod users_data;
mod var_files;
mod variables;

pub use calls::Modules;
pub use module::{Module, Needs, REMOTE_REASON, is_override_for_every_tool};
pub use reach::is_too_broad;
pub use root::{Configuration, Kind, Root, Roots};
pub use search::{Search, find_roots};
pub use users_data::{
    DEFAULT_DATA_FOLDER, MODULE_LIST, SAVED_BACKEND, SELECTED_WORKSPACE, users_data_folder, users_data_name,
};
pub use variables::{root_variables, variables_files_in};
