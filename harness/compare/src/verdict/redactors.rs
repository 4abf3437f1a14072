//! Gathers a configuration's secrets, but only once something of it is to be shown. Most roots are the same.

use std::cell::OnceCell;

use planproof_plan::Schemas;

use super::side::Side;
use crate::planning::Attempt;
use crate::redaction::Redactor;

pub struct Redactors<'r> {
    attempts: &'r [Attempt<'r>],
    sides: &'r [Side<'r>],
    for_summaries: OnceCell<Redactor>,
    /// With the reason why it has no schemas, if it should have had them.
    for_values: OnceCell<(Redactor, Option<&'r str>)>,
}

impl<'r> Redactors<'r> {
    pub fn new(attempts: &'r [Attempt<'r>], sides: &'r [Side<'r>]) -> Self {
        Redactors { attempts, sides, for_summaries: OnceCell::new(), for_values: OnceCell::new() }
    }

    /// For the summaries of diagnostics, which seldom quote a value and are not worth asking for schemas.
    pub fn for_summaries(&self) -> &Redactor {
        self.for_summaries.get_or_init(|| self.redactor(None))
    }

    /// For values, plan text and whole diagnostics. Some releases leave the marks of a schema out of the plan's JSON.
    pub fn for_values(&self) -> &Redactor {
        let build = || {
            let has_providers = |side: &&Side<'_>| {
                side.plan
                    .resource_changes
                    .iter()
                    .any(|resource| !resource.schema_key().type_name.starts_with("terraform_"))
            };
            let schemas = self.sides.last().filter(has_providers).map(Side::schemas);
            (self.redactor(schemas.and_then(Result::ok)), schemas.and_then(Result::err))
        };
        &self.for_values.get_or_init(build).0
    }

    pub fn error_of_schemas(&self) -> Option<String> {
        let (redactor, error) = self.for_values.get()?;
        error.map(|error| redactor.text(error))
    }

    fn redactor(&self, schemas: Option<&Schemas>) -> Redactor {
        let known = self.attempts.iter().flat_map(Attempt::known_secrets).collect();
        Redactor::new(&known, self.sides.iter().map(|side| &side.plan), schemas)
    }
}
