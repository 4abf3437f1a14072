//! How strings and names are quoted.

use std::borrow::Cow;

use super::Printer;
use planproof_releases::quoted_by;

/// Whether `name` can stand without quotes in HCL.
fn is_identifier(name: &str) -> bool {
    let mut characters = name.chars();
    characters.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && characters.all(|next| next == '-' || unicode_ident::is_xid_continue(next))
}

impl Printer<'_> {
    pub fn quoted(&self, text: &str) -> String {
        quoted_by(self.context.behaviour, text)
    }

    /// The name of an attribute, a block or an output.
    pub fn name<'n>(&self, name: &'n str) -> Cow<'n, str> {
        if is_identifier(name) { name.into() } else { self.quoted(name).into() }
    }
}
