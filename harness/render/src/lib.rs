//! Prints a Terraform or OpenTofu plan from its JSON, byte for byte as any release does.

mod error;
mod release;

pub use error::Error;
pub use release::Release;

/// For planproof's own crates. Not covered by any stability promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::release::Product;
}
