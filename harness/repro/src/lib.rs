//! Internal to planproof: from a private plan to a redacted case.
//!
//! - `choose` picks an `entry` of the plan, with a `sighting` of its symptom;
//! - `extract` turns the entry into a case that still has the plan's values;
//! - `redact` replaces those values, and `reduce` shrinks the case for as long as the symptom remains;
//! - `scenario` writes what one change cannot express, such as a move or a whole plan.
//!
//! The case has no name or value from the plan, other than the names in the provider's schema. Neither has any error,
//! except that a [`CopiedSecret`] gives two addresses.

mod choose;
mod context;
mod copied_secret;
mod entry;
mod extract;
mod leaves;
mod redact;
mod reduce;
mod scenario;
mod sides;
mod sighting;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, Subject, parse_cases, write_case};
use planproof_engine::Model;
use planproof_plan::{Action, Plan, Schemas};
use planproof_releases::Release;
use planproof_scenarios::Scenario;

use crate::choose::{Chosen, first_with_symptom};
use crate::context::PlanContext;
pub use crate::copied_secret::CopiedSecret;
use crate::entry::{Entry, entries};
use crate::extract::{Extracted, extract, variants};
use crate::redact::{Fidelity, Names, has_only_replacements, redact};
use crate::reduce::{reduce, trim};
use crate::scenario::{is_in_module, needs_scenario, scenario_of};
use crate::sighting::{AnyPrinter, Sighting};

pub struct Request<'a> {
    pub plan: &'a Plan<'a>,
    /// Without them, the schemas are guessed and the names of attributes are replaced too.
    pub schemas: Option<&'a Schemas>,
    /// The release that made the plan.
    pub release: &'a Release,
    pub address: Option<&'a str>,
    pub tools: &'a [AnyPrinter<'a>],
    /// Whether a case of one change is wanted even if it leaves out the resource's module.
    pub prefers_file: bool,
}

pub enum Outcome {
    Made(Repro),
    /// One resource's values show no symptom, so this keeps the shape of the plan, or of the entry that was named.
    Shaped {
        scenario: Scenario,
        /// Each as the end of "the scenario cannot express …".
        losses: Vec<&'static str>,
        /// Why it is no case of one change, if a symptom was found and lost.
        lost_symptom: Option<String>,
    },
    /// The entry that was named is not in the plan. These have changes.
    Choose {
        addresses: Vec<String>,
    },
}

pub struct Repro {
    /// The case file.
    pub text: String,
    /// The releases that show the symptom; none if there is no symptom.
    pub releases: Vec<String>,
    /// What the entry has and the case lacks, each as the end of "a case cannot express …".
    pub losses: Vec<&'static str>,
    /// The secret of another entry that was put into the case, beside its copy.
    pub copied: Option<CopiedSecret>,
}

/// The reason why a case of one change will not do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BeyondOneChange(String);

pub fn repro(request: &Request) -> Result<Outcome> {
    let (entries, context) = (entries(request.plan), PlanContext::of(request.plan, request.schemas));
    let listed = || entries.iter().filter(|entry| entry.is_listed());
    let candidates = match request.address {
        Some(address) => entries.iter().filter(|entry| entry.address() == address).collect_vec(),
        None => listed().collect_vec(),
    };
    let models = request.tools.iter().map(|tool| tool.release()).chain([request.release]).map(Model).collect_vec();
    let shaped = |entries: &[&Entry], lost_symptom| {
        scenario_of(entries, request.plan).map(|(scenario, losses)| Outcome::Shaped { scenario, losses, lost_symptom })
    };
    let is_shaped = |entry: &&Entry| needs_scenario(entry) || is_in_module(entry) && !request.prefers_file;
    match (first_with_symptom(&candidates, &context, request.tools, &models)?, candidates.first()) {
        (Some(chosen), _) => match (chosen.entry, with_symptom(chosen, &context)) {
            (entry, Err(error)) if error.is::<BeyondOneChange>() => shaped(&[entry], Some(error.to_string())),
            (_, made) => made.map(Outcome::Made),
        },
        (None, None) if request.address.is_none() => shaped(&entries.iter().collect_vec(), None),
        (None, Some(_)) if request.address.is_none() || candidates.iter().any(is_shaped) => shaped(&candidates, None),
        (None, Some(entry)) => match without_symptom(entry, &context) {
            Err(error) if error.is::<BeyondOneChange>() => shaped(&candidates, None),
            made => made.map(Outcome::Made),
        },
        (None, None) => {
            let addresses = listed().map(|entry| context.secrets.redact(&entry.address()).into_owned());
            Ok(Outcome::Choose { addresses: addresses.unique().collect() })
        }
    }
}

fn without_symptom(entry: &Entry, context: &PlanContext) -> Result<Repro> {
    let (names, what) = (context.names(), entry.what(context.names()));
    let Extracted { subject, losses } =
        extract(entry, context).context(BeyondOneChange(format!("a case cannot express the {what}")))?;
    let verb = match entry.action() {
        Action::Create => "created",
        Action::Update => "updated",
        Action::Delete => "deleted",
        action if action.is_replace() || action.replaces_and_forgets() => "replaced",
        Action::NoOp if entry.has_changes() => "drifted",
        Action::NoOp if matches!(&subject, Subject::Resource(resource) if resource.import.is_some()) => "imported",
        _ => bail!(BeyondOneChange(format!("the values of the {what} do not change"))),
    };
    let case = Case::new("", format!("{what} {verb}"), redact(&trim(&subject), names, Fidelity::Plain));
    Ok(Repro { text: checked_text(&case, names)?, releases: Vec::new(), losses, copied: None })
}

fn with_symptom(Chosen { entry, sighting, copied }: Chosen, context: &PlanContext) -> Result<Repro> {
    let (names, what) = (context.names(), entry.what(context.names()));
    let mut extracted =
        extract(entry, context).context(BeyondOneChange(format!("a case cannot express the {what}")))?;
    if let Some(copied) = &copied {
        extracted.subject = copied.put_into(&extracted.subject);
    }
    let redact_keeping = |sighting: &Sighting| {
        let Some(private) = sighting.first_showing(variants(entry, &extracted.subject).into_iter())? else {
            let losses = extracted.losses.iter().join(", or ");
            let lost = if losses.is_empty() { "something that it depends on" } else { &losses };
            bail!(BeyondOneChange(format!(
                "the symptom ({sighting}) does not show in a case, which cannot express {lost}"
            )));
        };
        sighting.first_showing(redactions(&private, names))?.with_context(|| {
            format!("redaction loses the symptom ({sighting}), which depends on the very values that must be replaced")
        })
    };
    let (redacted, sighting) = match (redact_keeping(&sighting), sighting.narrowed()) {
        (Err(_), Some(narrowed)) => (redact_keeping(&narrowed)?, narrowed),
        (redacted, _) => (redacted?, sighting),
    };
    let small = reduce(redacted, &sighting)?;
    // Redacting again closes the gaps in the ranks, which would tell how much else the resource contains.
    let subject = sighting.first_showing(redactions(&small, names))?.unwrap_or(small);

    let mut case = Case::new("", sighting.title(&subject)?, subject);
    case.open = sighting.has_new_finding().then(|| "no known fault explains it".to_owned());
    let releases = sighting.releases().map(ToString::to_string).collect();
    Ok(Repro { text: checked_text(&case, names)?, releases, losses: extracted.losses, copied })
}

/// The one that tells least comes first.
fn redactions(subject: &Subject, names: Names) -> impl Iterator<Item = Subject> {
    [Fidelity::Plain, Fidelity::Close].into_iter().map(move |fidelity| redact(subject, names, fidelity))
}

/// The case's file, once it has been read back and checked.
fn checked_text(case: &Case, names: Names) -> Result<String> {
    let text = write_case(case);
    ensure!(text.len() as u64 <= MAX_CASE_FILE_BYTES, "the case is larger than a case file may be");
    let parsed =
        parse_cases(&text, "", "").map_err(|_| anyhow!("the case has more members or levels than a case file may"))?;
    let is_clean = parsed.iter().all(|read| has_only_replacements(&read.case.subject, names));
    ensure!(is_clean, "a value from the plan is left in the case");
    Ok(text)
}
