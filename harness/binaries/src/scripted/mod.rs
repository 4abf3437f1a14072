//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
pub(crate) mod protocol;
mod script;
mod server;
mod splitting;
mod state;
mod wire;

pub(crate) use self::script::block as schema_block;
pub(crate) use self::server::{Answers, Call, Provider, Reply, unary};
