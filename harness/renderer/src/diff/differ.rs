//! The receiver that the functions of the diff stage share.

use crate::context::Context;

/// Its methods, spread over this folder by kind of value, each turn a `Position` into a `Diff`.
///
/// A comparison starts at `block` for a resource, at `output` for an output, and at `dynamic` for the JSON in a string.
#[derive(Clone, Copy)]
pub(crate) struct Differ<'c> {
    pub context: &'c Context,
}
