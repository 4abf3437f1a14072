//! Internal to planproof: from a private plan to a redacted case.
//!
//! `choose` an `entry` of the plan and find a `sighting` of its symptom; `lift` it into a case; `redact` that; `reduce` it while
//! the symptom remains; and search the text that will be written for the plan's values. No error and no part of a
//! [`Repro`] holds a name or a value from the plan, other than those of the provider's schema.

mod choose;
mod entry;
mod leaves;
mod lift;
mod redact;
mod reduce;
mod sides;
mod sighting;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, Resource, Subject, parse_cases, write_case};
use planproof_engine::Model;
use planproof_plan::{Action, Plan, Schemas};
use planproof_releases::Release;

use crate::entry::{Entry, entries};
use crate::lift::{Lifted, lift};
use crate::redact::{Fidelity, Originals, leaks, redact};
use crate::reduce::{reduce, trim};
use crate::sighting::{AnyPrinter, Sighting};

pub struct Request<'a> {
    pub plan: &'a Plan<'a>,
    pub schemas: &'a Schemas,
    /// The release that made the plan.
    pub release: &'a Release,
    pub address: Option<&'a str>,
    pub tools: &'a [AnyPrinter<'a>],
}

pub enum Outcome {
    Made(Repro),
    /// No entry was named and none has a symptom, or the one named is not in the plan. These have changes.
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
}

pub fn repro(request: &Request) -> Result<Outcome> {
    let entries = entries(request.plan);
    let changed = entries.iter().filter(|entry| entry.has_changes());
    let candidates = match request.address {
        Some(address) => entries.iter().filter(|entry| entry.address() == address).collect_vec(),
        None => entries.iter().filter(|entry| entry.has_changes() || entry.is_moved_or_imported()).collect_vec(),
    };
    let models = request.tools.iter().map(|tool| tool.release()).chain([request.release]).map(Model).collect_vec();
    let found = choose::first_with_symptom(&candidates, request.schemas, request.tools, &models)?;
    let (entry, symptom) = match (found, candidates.first()) {
        (Some((entry, symptom)), _) => (entry, Some(symptom)),
        (None, Some(&entry)) if request.address.is_some() => (entry, None),
        _ => return Ok(Outcome::Choose { addresses: changed.map(Entry::address).unique().collect() }),
    };

    let mut originals = Originals::default();
    entries.iter().for_each(|entry| originals.add(&entry.contents()));
    let lifted =
        lift(entry, request.schemas).with_context(|| format!("a case cannot express the {}", entry.type_name()))?;
    let (case, symptom) = match symptom {
        Some(symptom) => with_symptom(entry, &lifted, symptom, &originals).map(|(case, kept)| (case, Some(kept)))?,
        None => (without_symptom(entry, &lifted, &originals)?, None),
    };
    let releases = symptom.iter().flat_map(Sighting::releases).map(ToString::to_string).collect();
    Ok(Outcome::Made(Repro { text: checked_text(&case, &originals)?, releases, losses: lifted.losses }))
}

const NO_REPLACEMENTS: &str = "every replacement tried holds a value from the plan";

fn without_symptom(entry: &Entry, lifted: &Lifted, originals: &Originals) -> Result<Case> {
    let verb = match entry.action() {
        Action::Create => "created",
        Action::Update => "updated",
        Action::Delete => "deleted",
        action if action.is_replace() || action.replaces_and_forgets() => "replaced",
        Action::NoOp if entry.has_changes() => "drifted",
        _ if lifted.losses.is_empty() => {
            bail!("the {} does not change, so there is no case to write", entry.type_name())
        }
        _ => bail!("a case cannot express {}", lifted.losses.join(", or ")),
    };
    let subject = redact(&trim(&lifted.subject), originals, Fidelity::Plain).context(NO_REPLACEMENTS)?;
    Ok(Case::new("", format!("{} {verb}", entry.type_name()), subject))
}

fn with_symptom<'a>(
    entry: &Entry,
    lifted: &Lifted,
    symptom: Sighting<'a>,
    originals: &Originals,
) -> Result<(Case, Sighting<'a>)> {
    let (redacted, symptom) = match (redact_keeping(entry, lifted, &symptom, originals), symptom.narrowed()) {
        (Err(_), Some(narrowed)) => (redact_keeping(entry, lifted, &narrowed, originals)?, narrowed),
        (redacted, _) => (redacted?, symptom),
    };
    let small = reduce(redacted, &symptom)?;
    // Redacting again closes the gaps in the ranks, which would tell how much else the resource holds.
    let subject = symptom.first_showing(redactions(&small, originals))?.unwrap_or(small);

    let mut case = Case::new("", symptom.title(&subject)?, subject);
    case.open = symptom.has_new_finding().then(|| "no known fault explains it".to_owned());
    Ok((case, symptom))
}

fn redact_keeping(entry: &Entry, lifted: &Lifted, symptom: &Sighting, originals: &Originals) -> Result<Subject> {
    // A case has no modules, so a symptom in a module's key must move to the resource's.
    let with_key = |key| match &lifted.subject {
        Subject::Resource(resource) => Resource { key: Some(key), ..Resource::clone(resource) }.into(),
        output => output.clone(),
    };
    let variants = [lifted.subject.clone()].into_iter().chain(entry.instance_keys().into_iter().map(with_key));
    let Some(private) = symptom.first_showing(variants)? else {
        let losses = lifted.losses.iter().join(", or ");
        let lost = if losses.is_empty() { "something that it depends on" } else { &losses };
        bail!("the symptom ({symptom}) does not show in a case, which cannot express {lost}");
    };
    symptom.first_showing(redactions(&private, originals))?.with_context(|| {
        format!("redaction loses the symptom ({symptom}), which depends on the very values that must be replaced")
    })
}

/// The one that tells least comes first.
fn redactions(subject: &Subject, originals: &Originals) -> impl Iterator<Item = Subject> {
    [Fidelity::Plain, Fidelity::Close].into_iter().filter_map(|fidelity| redact(subject, originals, fidelity))
}

/// The case's file, once it has been read back and searched.
fn checked_text(case: &Case, originals: &Originals) -> Result<String> {
    let text = write_case(case);
    ensure!(text.len() as u64 <= MAX_CASE_FILE_BYTES, "the case is larger than a case file may be");
    let parsed =
        parse_cases(&text, "", "").map_err(|_| anyhow!("the case has more members or levels than a case file may"))?;
    ensure!(
        !parsed.iter().any(|read| leaks(&read.case.subject, originals)),
        "a value from the plan is left in the case"
    );
    Ok(text)
}
