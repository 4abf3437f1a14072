//! Providers that run inside planproof: the protocol, its server, and the demo provider.

pub mod demo;
pub mod protocol;
mod schema;
mod server;

pub use self::schema::schema;
pub use self::server::{Answers, Call, Provider, Reply, unary};
