//! JSON as plans need it: a value that borrows from its source, and the reading of it.
//!
//! serde_json does not do the reading, for three reasons. It loses the spelling of a number such as `1E3`, which
//! releases print. It refuses half of a surrogate pair, which releases accept. And working around those two takes a
//! second pass over its values: `render` of 10,000 resources then takes 3.3 times the bare scan, and here 2.2 times.
//!
//! `tokens` checks the syntax, `deserializer` hands the tokens to serde, and `parse` builds a [`Json`] from them.
//! `raw` keeps a value as text instead.

mod deserializer;
mod parse;
mod raw;
#[cfg(test)]
mod tests;
mod tokens;
mod value;

pub(crate) use deserializer::{Failure, Reason, from_str};
pub use raw::{RawJson, UnreadJson};
pub use value::{Json, JsonError, MAX_DEPTH, Members};
