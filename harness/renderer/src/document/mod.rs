//! The whole text of a plan: its sections, in order.

mod actions;
mod colour_tags;
mod comment;
mod drift;
mod outputs;
mod prose;
mod resource;
mod summary;

use planproof_plan::{Action, Block, Plan, ReadError, ResourceChange, ResourceMode, SchemaKey, Schemas};

use self::resource::Section;
use crate::context::{Context, Crash};
use crate::failure::looks_failed;
use crate::text::{Printer, Writer};
use crate::{Error, Mode};
use planproof_releases::{Behaviour, Difference};

/// The width that real binaries use when standard output is not a terminal.
const PIPE_WIDTH: usize = 78;

/// With more places than this that print at random, only these first ones are varied.
const MAX_TOSSES: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub behaviour: Behaviour,
    pub mode: Mode,
    pub colour: bool,
    pub width: usize,
    pub in_automation: bool,
    /// Whether planning failed, if the caller knows.
    pub errored: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// Complete even where the real binary crashes.
    pub text: String,
    pub crash: Option<Crash>,
}

struct Document<'d> {
    plan: &'d Plan<'d>,
    schemas: &'d Schemas,
    settings: &'d Settings,
    is_errored: bool,
    context: &'d Context,
    printer: Printer<'d>,
}

impl Settings {
    /// A normal plan, printed without colour to a pipe.
    pub fn new(behaviour: Behaviour) -> Self {
        Settings {
            behaviour,
            mode: Mode::Normal,
            colour: false,
            width: PIPE_WIDTH,
            in_automation: false,
            errored: None,
        }
    }

    #[must_use]
    pub fn coloured(self, colour: bool) -> Self {
        Settings { colour, ..self }
    }
}

pub fn print(plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Printed, Error> {
    print_in(&Context::new(settings.behaviour, 0), plan, schemas, settings)
}

/// Every text that the release can print, starting with that of [`print`]. Nearly always there is one.
pub fn print_every_variant(plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Vec<Printed>, Error> {
    let (mut variants, mut tosses, mut places) = (Vec::new(), 0, 0);
    while tosses < 1 << places {
        let context = Context::new(settings.behaviour, tosses);
        let printed = print_in(&context, plan, schemas, settings)?;
        if !variants.contains(&printed) {
            variants.push(printed);
        }
        places = context.tosses_used().clamp(places, MAX_TOSSES);
        tosses += 1;
    }
    Ok(variants)
}

fn print_in(context: &Context, plan: &Plan<'_>, schemas: &Schemas, settings: &Settings) -> Result<Printed, Error> {
    let printer = Printer { context, out: Writer::new(settings.colour) };
    let is_errored = settings.errored.or(plan.errored).unwrap_or_else(|| looks_failed(plan));
    let mut document = Document { plan, schemas, settings, is_errored, context, printer };
    document.write().map_err(Error::Input)?;
    if context.is_too_deep() {
        return Err(Error::Input(ReadError::TooDeep));
    }
    Ok(Printed { text: document.printer.out.into_string(), crash: context.take_crash() })
}

impl<'d> Document<'d> {
    fn write(&mut self) -> Result<(), ReadError> {
        let listed: Vec<_> = self.plan.resource_changes.iter().filter(|resource| self.is_listed(resource)).collect();
        let outputs = self.output_lines();
        let has_drift = self.drift(!outputs.is_empty())?;

        let counts_as_output = !self.context.has(Difference::NO_CHANGES_WITH_OUTPUTS);
        let has_outputs = !outputs.is_empty() || counts_as_output && !self.plan.output_changes.is_empty();
        let has_work = !listed.is_empty() || !self.invocations().is_empty();
        if !has_work && !has_outputs && !self.nothing_to_do(has_drift) {
            return Ok(());
        }
        if has_drift {
            self.rule();
        }

        let changes_resources = listed.iter().any(|resource| resource.change.action != Action::NoOp);
        if changes_resources {
            self.legend(&listed);
        }
        if has_work {
            self.changes(&listed)?;
        }
        self.invoked_actions()?;
        if !outputs.is_empty() {
            self.out().text("\nChanges to Outputs:\n").text(&outputs);
            if !changes_resources {
                self.out().text("\n");
                self.paragraph(prose::ONLY_OUTPUTS);
            }
        }
        Ok(())
    }

    fn changes(&mut self, listed: &[&'d ResourceChange<'d>]) -> Result<(), ReadError> {
        let heading = self.branded(if self.is_errored { prose::PLANNED_THEN_FAILED } else { prose::WILL_PERFORM });
        self.out().text("\n").text(&heading).text("\n");
        let triggered = self.triggered_actions();
        for resource in listed {
            self.out().text("\n");
            self.resource(resource, Section::Changes, None)?;
            if let Some(invocations) = triggered.get(resource.address.as_str()) {
                self.actions_around_change(invocations)?;
            }
            self.out().text("\n");
        }
        self.summary(listed);
        Ok(())
    }

    fn is_listed(&self, resource: &ResourceChange<'_>) -> bool {
        match (resource.mode, resource.change.action) {
            (ResourceMode::Ephemeral, _) | (ResourceMode::Data, Action::Delete) => false,
            (_, Action::NoOp) => resource.moved_from().is_some() || self.is_importing(resource),
            _ => true,
        }
    }

    fn is_importing(&self, resource: &ResourceChange<'_>) -> bool {
        resource.change.importing.is_some() && self.context.has(Difference::IMPORT)
    }

    fn schema(&self, key: SchemaKey<'_>) -> Result<&'d Block, ReadError> {
        self.schemas.get(key).ok_or_else(|| ReadError::missing_schema(key))
    }

    fn out(&mut self) -> &mut Writer {
        &mut self.printer.out
    }
}
