//! The document while it is being written: its inputs, and the text so far.

use std::borrow::Cow;

use planproof_plan::secrets::{Secrets, SecretsAt};
use planproof_plan::{Block, Plan, ReadError, ResourceChange, SchemaKey, Schemas};
use planproof_releases::Difference;

use super::settings::Settings;
use crate::context::Context;
use crate::diff::differ::Differ;
use crate::text::printer::Printer;
use crate::text::writer::Writer;

/// Its methods, spread over this folder, each write one part of the document.
pub(super) struct Document<'d> {
    pub plan: &'d Plan<'d>,
    pub schemas: &'d Schemas,
    pub settings: &'d Settings,
    pub is_errored: bool,
    /// The secrets whose copies are concealed. There are none for a release that shows the copies.
    pub secrets: Option<&'d Secrets<'d>>,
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
    pub fn new(
        context: &'d Context,
        plan: &'d Plan<'d>,
        schemas: &'d Schemas,
        settings: &'d Settings,
        secrets: Option<&'d Secrets<'d>>,
    ) -> Self {
        Document { plan, schemas, settings, is_errored: false, secrets, context, out: Writer::new(settings.colour) }
    }

    pub fn is_importing(&self, resource: &ResourceChange<'_>) -> bool {
        resource.change.importing.is_some() && self.context.has(Difference::IMPORT)
    }

    pub fn schema(&self, key: SchemaKey<'_>) -> Result<&'d Block, ReadError> {
        self.schemas.get(key).ok_or_else(|| ReadError::missing_schema(key))
    }

    pub fn secrets_at(&self, address: &str) -> Option<SecretsAt<'d>> {
        self.secrets.map(|secrets| secrets.at(address))
    }

    /// `text`, which is about the resource at `address`, without any secret in the instance keys that it mentions.
    pub fn without_secret_keys<'t>(&self, address: &str, text: &'t str) -> Cow<'t, str> {
        self.secrets_at(address).map_or(text.into(), |secrets| secrets.address_without_copies(text))
    }

    pub fn differ(&self) -> Differ<'d> {
        Differ { context: self.context }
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
