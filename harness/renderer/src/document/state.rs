//! The document while it is being written: its inputs, and the text so far.

use planproof_plan::{Block, Plan, ReadError, ResourceChange, SchemaKey, Schemas};
use planproof_releases::Difference;

use super::settings::Settings;
use crate::context::Context;
use crate::text::printer::Printer;
use crate::text::writer::Writer;

/// Its methods, spread over this folder, each write one part of the document.
pub(super) struct Document<'d> {
    pub plan: &'d Plan<'d>,
    pub schemas: &'d Schemas,
    pub settings: &'d Settings,
    pub is_errored: bool,
    pub context: &'d Context,
    pub out: Writer,
}

/// The two sections that list resources.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Drift,
    Changes,
}

impl<'d> Document<'d> {
    pub fn is_importing(&self, resource: &ResourceChange<'_>) -> bool {
        resource.change.importing.is_some() && self.context.has(Difference::IMPORT)
    }

    pub fn schema(&self, key: SchemaKey<'_>) -> Result<&'d Block, ReadError> {
        self.schemas.get(key).ok_or_else(|| ReadError::missing_schema(key))
    }

    pub fn printer(&mut self, has_symbols: bool) -> Printer<'_> {
        Printer { context: self.context, out: &mut self.out, has_symbols }
    }

    /// Returns what `write` writes, instead of adding it to the document.
    pub fn written_aside(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let document = std::mem::replace(&mut self.out, Writer::new(self.settings.colour));
        write(self);
        std::mem::replace(&mut self.out, document).into_string()
    }
}
