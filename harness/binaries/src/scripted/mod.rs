//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
mod printer;
mod script;
mod state;
mod wire;

pub use self::configuration::configuration;
pub(crate) use self::script::Script;
pub use self::state::state_file;
