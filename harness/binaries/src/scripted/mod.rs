//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
pub(crate) mod protocol;
mod script;
mod server;
mod serving;
mod splitting;
mod state;
mod wire;

pub use self::batch::panic_line;
pub use self::configuration::configuration;
pub(crate) use self::script::block as schema_block;
pub(crate) use self::server::{Answers, Call, Provider, Reply, unary};
pub use self::serving::serve;
pub use self::state::state_file;
