//! The library's entry: chooses the release and the schemas, prints, and gathers warnings.

use std::borrow::Cow;

use planproof_plan::secrets::Secrets;
use planproof_plan::{Assumption, Origin, Plan, Schemas};
use planproof_releases::{Behaviour, Release};

use crate::document::print::{conceals_copies, print, print_lazily, print_part};
use crate::document::settings::Settings;
use crate::error::Error;
use crate::failure::looks_failed;
use crate::options::{Options, Target};
use crate::warning::Warning;

/// A plan's text, and what its reader should be told about it.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub text: String,
    pub warnings: Vec<Warning>,
}

/// Everything that is decided before a plan is printed.
#[derive(Clone, Debug)]
pub struct Prepared<'s> {
    /// The schemas that were given, or else inferred ones.
    pub schemas: Cow<'s, Schemas>,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
}

pub fn render_plan(plan: &Plan<'_>, schemas: Option<&Schemas>, options: &Options) -> Result<Rendered, Error> {
    render_marked(plan.with_doubtful_values_marked(schemas).as_ref().unwrap_or(plan), schemas, options)
}

fn render_marked(plan: &Plan<'_>, schemas: Option<&Schemas>, options: &Options) -> Result<Rendered, Error> {
    let Prepared { schemas: used, settings, mut warnings } = prepare(plan, schemas, options)?;
    let printed = if plan.is_lazy {
        let Some(printed) = print_lazily(plan, &used, &settings)? else {
            let (plan, schemas) = plan.in_full(&used);
            return render_marked(&plan, Some(&schemas), options);
        };
        printed
    } else if conceals_copies(&settings) {
        // An inferred schema is a guess, and must not decide what is a secret.
        print_part(plan, &used, &settings, &Secrets::of(plan, schemas))?
    } else {
        print(plan, &used, &settings)?
    };
    warnings.extend(printed.crash.as_ref().map(Warning::crash));
    Ok(Rendered { text: printed.text, warnings })
}

pub fn prepare<'s>(plan: &Plan<'_>, schemas: Option<&'s Schemas>, options: &Options) -> Result<Prepared<'s>, Error> {
    let mut warnings = Vec::new();
    let behaviour = match &options.target {
        Target::Faithful => Behaviour::faithful(),
        Target::Release(release) => behaviour_of(release, &mut warnings)?,
        Target::FromPlan => behaviour_of_own_release(plan, &mut warnings)?,
    };
    warnings.extend(warnings_about_input(plan, schemas));
    let schemas = match schemas {
        Some(schemas) => Cow::Borrowed(schemas),
        None => {
            warnings.push(Warning::inferred_schema());
            Cow::Owned(Schemas::infer(plan))
        }
    };
    let recorded = options.errored.or(plan.errored);
    let errored = recorded.unwrap_or_else(|| looks_failed(plan));
    if errored && recorded.is_none() {
        warnings.push(Warning::seems_failed());
    }
    let settings = Settings { errored: Some(errored), ..options.settings(behaviour) };
    Ok(Prepared { schemas, settings, warnings })
}

pub(crate) fn behaviour_of(release: &Release, warnings: &mut Vec<Warning>) -> Result<Behaviour, Error> {
    if !release.is_modelled() {
        return Err(Error::NotModelled(release.clone()));
    }
    if release.is_newer_than_table() {
        warnings.push(Warning::newer_release(release));
    }
    Ok(Behaviour::of(release))
}

fn behaviour_of_own_release(plan: &Plan<'_>, warnings: &mut Vec<Warning>) -> Result<Behaviour, Error> {
    let release = release_of(plan, warnings);
    if release.is_modelled() {
        return behaviour_of(&release, warnings);
    }
    warnings.push(Warning::older_release(&release));
    Ok(Behaviour::of(&release.nearest_modelled()))
}

/// The release that made `plan`. What had to be assumed becomes a warning.
pub fn release_of(plan: &Plan<'_>, warnings: &mut Vec<Warning>) -> Release {
    assumed_release("plan", plan.origin(), warnings)
}

pub(crate) fn assumed_release(input: &str, origin: Origin, warnings: &mut Vec<Warning>) -> Release {
    let Origin { release, assumption } = origin;
    warnings.extend(assumption.map(|assumption| match assumption {
        Assumption::Version => Warning::unnamed_release(input, &release),
        Assumption::Product => Warning::assumed_product(input, &release),
    }));
    release
}

/// The warnings that apply whichever release the plan is printed as.
fn warnings_about_input(plan: &Plan<'_>, schemas: Option<&Schemas>) -> impl Iterator<Item = Warning> {
    let has_no_marks = !plan.origin().release.plan_json_marks_sensitive_values();
    let warnings = [
        plan.was_surrounded.then(|| Warning::surrounding_text("plan")),
        has_no_marks.then(|| Warning::no_sensitivity_marks(schemas.is_some())),
        schemas.and_then(|schemas| Warning::schema_misfit("plan", schemas.misfits())),
    ];
    warnings.into_iter().flatten()
}
