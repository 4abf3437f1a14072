//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
mod printer;
mod script;
mod serving;
mod state;
mod wire;

pub use self::configuration::configuration;
pub use self::serving::serve;
pub use self::state::state_file;
