//! Prints a plan or a state as a release with a given behaviour does.

use std::borrow::Cow;

use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, ReadError, Schemas, State};
use planproof_releases::Difference;

use super::draft::Document;
use super::settings::Settings;
use super::state_text::StateText;
use crate::context::{Context, Crash};
use crate::error::Error;
use crate::failure::looks_failed;

/// If a release makes more random choices than this in one plan, only these first ones are varied.
const MAX_RANDOM_CHOICES: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The text is complete even where the real binary crashes.
    pub text: String,
    pub crash: Option<Crash>,
}

pub fn print(plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Printed, Error> {
    let secrets = conceals_copies(settings).then(|| Secrets::of(plan, Some(schemas)));
    print_in(&Context::new(settings.behaviour, 0), plan, schemas, settings, secrets.as_ref())
}

/// Like [`print`], for a plan that is a part of a larger one. `secrets` are those of the larger plan.
pub fn print_part(
    part: &Plan<'_>,
    schemas: &Schemas,
    settings: &Settings,
    secrets: &Secrets<'_>,
) -> Result<Printed, Error> {
    let secrets = conceals_copies(settings).then_some(secrets);
    print_in(&Context::new(settings.behaviour, 0), part, schemas, settings, secrets)
}

/// Like [`print`], for a lazy plan. Gives up if that takes all of the plan's values at once, which it does to find the
/// copies of secrets, or to complete a schema that does not fit.
pub(crate) fn print_lazily(plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Option<Printed>, Error> {
    if conceals_copies(settings) {
        return Ok(None);
    }
    let context = Context::new(settings.behaviour, 0);
    let printed = print_in(&context, plan, schemas, settings, None)?;
    Ok((!context.has_misfit()).then_some(printed))
}

/// Every text that the release can print, starting with that of [`print`]. Nearly always there is one.
pub fn print_every_variant(plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Vec<Printed>, Error> {
    let secrets = conceals_copies(settings).then(|| Secrets::of(plan, Some(schemas)));
    every_variant(settings, |context| print_in(context, plan, schemas, settings, secrets.as_ref()))
}

/// Every text that the release can print for a state. Nearly always there is one.
///
/// Without `schemas` the structure is inferred, and the state's own marks alone say what is a secret.
pub fn print_state(
    state: &State<'_>,
    schemas: Option<&Schemas>,
    text: StateText,
    settings: &Settings,
) -> Result<Vec<Printed>, Error> {
    let plan = &state.unchanged;
    let secrets = conceals_copies(settings).then(|| Secrets::of(plan, schemas));
    let schemas = &*schemas.map_or_else(|| Cow::Owned(Schemas::infer(plan)), Cow::Borrowed);
    every_variant(settings, |context| {
        let mut document = Document::new(context, plan, schemas, settings, secrets.as_ref());
        document.write_state(state, text)?;
        finished(document)
    })
}

fn every_variant(
    settings: &Settings,
    print: impl Fn(&Context) -> Result<Printed, Error>,
) -> Result<Vec<Printed>, Error> {
    let (mut variants, mut choices, mut choice_count) = (Vec::new(), 0, 0);
    while choices < 1 << choice_count {
        let context = Context::new(settings.behaviour, choices);
        let printed = print(&context)?;
        if !variants.contains(&printed) {
            variants.push(printed);
        }
        choice_count = context.random_choices_made().clamp(choice_count, MAX_RANDOM_CHOICES);
        choices += 1;
    }
    Ok(variants)
}

/// Real releases show the copies of secrets, so for them no time is spent on finding the secrets.
pub(crate) fn conceals_copies(settings: &Settings) -> bool {
    !settings.behaviour.has(Difference::SECRET_COPIES)
}

fn print_in(
    context: &Context,
    plan: &Plan<'_>,
    schemas: &Schemas,
    settings: &Settings,
    secrets: Option<&Secrets<'_>>,
) -> Result<Printed, Error> {
    let is_errored = settings.errored.or(plan.errored).unwrap_or_else(|| looks_failed(plan));
    let mut document = Document { is_errored, ..Document::new(context, plan, schemas, settings, secrets) };
    document.write_sections()?;
    finished(document)
}

fn finished(Document { context, out, .. }: Document<'_>) -> Result<Printed, Error> {
    if context.is_too_deep() {
        return Err(Error::Input(ReadError::TooDeep));
    }
    Ok(Printed { text: out.into_string(), crash: context.take_crash() })
}
