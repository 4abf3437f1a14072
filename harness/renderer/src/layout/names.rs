//! How the names of attributes, blocks and outputs are written, and how far they are padded.

use std::borrow::Cow;

use planproof_releases::is_identifier;

use crate::context::Context;

/// `name` as it stands in the text: bare if it is an identifier, and otherwise quoted.
#[inline]
pub(crate) fn written<'n>(context: &Context, name: &'n str) -> Cow<'n, str> {
    if is_identifier(name) { name.into() } else { context.quoted(name).into() }
}

/// The width that these written names are padded to. Hidden members count too.
///
/// Every release measures the column in bytes, although it pads each name in characters (cases `generated/keys`).
pub(crate) fn column(names: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    names.into_iter().map(|name| name.as_ref().len()).max().unwrap_or(0)
}
