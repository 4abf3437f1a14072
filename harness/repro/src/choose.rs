//! Picks the entry to make a case of, and finds what is wrong with it.

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use planproof_audit::{Finding, Kind, audit, audit_with};
use planproof_cases::{Case, PredictedPlan, predict_plan};
use planproof_engine::{Model, Observation, Silent, audit_rendering, observe};
use planproof_releases::{Behaviour, OfRelease};
use planproof_renderer::{Settings, print};

use crate::context::PlanContext;
use crate::copied_secret::CopiedSecret;
use crate::entry::Entry;
use crate::extract::extract;
use crate::sighting::{AnyPrinter, Sighting};

/// The first entry with a symptom is usually an early one, so the binaries get only so many at a time.
const ENTRIES_AT_ONCE: usize = 40;
/// Each try takes a pass over the entry, and the first nearly always keeps the leak.
const COPIES_TRIED: usize = 16;

pub struct Chosen<'e, 'a> {
    pub entry: &'e Entry<'e>,
    pub sighting: Sighting<'a>,
    /// The secret of another entry, if the symptom is that this one shows it.
    pub copied: Option<CopiedSecret>,
}

/// The first of `entries` with a symptom: on the `binaries`, or in the text of one of the `models`.
pub fn first_with_symptom<'e, 'a>(
    entries: &[&'e Entry<'e>],
    context: &PlanContext,
    binaries: &[AnyPrinter<'a>],
    models: &'a [Model<'a>],
) -> Result<Option<Chosen<'e, 'a>>> {
    for batch in entries.chunks(ENTRIES_AT_ONCE) {
        // The binaries get the plan's own values, since nothing else can show that redaction loses a symptom.
        let extracted = |(position, entry): (usize, &&Entry)| {
            Some((position, Case::new(position.to_string(), "", extract(entry, context).ok()?.subject)))
        };
        let for_binaries = batch.iter().enumerate().filter(|_| !binaries.is_empty());
        let (positions, cases): (Vec<_>, Vec<_>) = for_binaries.filter_map(extracted).unzip();
        // A binary's reason for rejecting a case may quote the plan's values, so no observation leaves this function.
        let observed = binaries.iter().map(|binary| observe(*binary, &cases.iter().collect_vec(), &Silent));
        let observed: Vec<Vec<Observation>> = observed.try_collect()?;

        for (position, &entry) in batch.iter().enumerate() {
            if let Ok(index) = positions.binary_search(&position) {
                let answers = observed.iter().map(|column| &column[index].answer).collect_vec();
                if let Some(sighting) = Sighting::among(binaries, &cases[index], &answers)? {
                    return Ok(Some(Chosen { entry, sighting, copied: None }));
                }
            }
            for model in models.iter().filter(|model| model.release().is_modelled()) {
                if let Some(chosen) = in_text_of(model, entry, context)? {
                    return Ok(Some(chosen));
                }
            }
        }
    }
    Ok(None)
}

/// The crash that `model` predicts for `entry`, or else what `planproof audit` finds in its text.
fn in_text_of<'e, 'a>(
    model: &'a Model<'a>,
    entry: &'e Entry<'e>,
    context: &PlanContext,
) -> Result<Option<Chosen<'e, 'a>>> {
    let plan = entry.alone();
    let printed = print(&plan, &context.schemas, &Settings::new(Behaviour::of(model.release())))?;
    if let Some(crash) = printed.crash {
        return Ok(Some(Chosen { entry, sighting: Sighting::of_predicted_crash(model, crash.cause), copied: None }));
    }
    let findings = audit_with(&plan, context.given, &context.secrets, &printed.text);
    if findings.iter().any(is_leak) && !audit(&plan, context.given, &printed.text).iter().any(is_leak) {
        return with_copied_secret(model, entry, context, &findings).map(Some);
    }
    let sighting = Sighting::of_findings(model, &plan, &context.schemas, findings)?;
    Ok(sighting.map(|sighting| Chosen { entry, sighting, copied: None }))
}

/// Looks for the other entry whose secret `entry` shows.
fn with_copied_secret<'e, 'a>(
    model: &'a Model<'a>,
    entry: &'e Entry<'e>,
    context: &PlanContext,
    findings: &[Finding],
) -> Result<Chosen<'e, 'a>> {
    let (mut copies, behaviour) = (CopiedSecret::all_in(entry, &context.secrets), Behaviour::of(model.release()));
    // An entry may have thousands of copies that its text does not show.
    let facts = findings.iter().flat_map(|finding| &finding.facts);
    let owners: HashSet<_> = facts.filter(|(name, _)| *name == "owner").map(|(_, owner)| owner).collect();
    copies.sort_by_key(|copied| !owners.contains(&copied.marked_in));
    copies.truncate(COPIES_TRIED);
    let first = copies.first().context("the text shows a secret of another part of the plan, which a case lacks")?;
    let extracted =
        extract(entry, context).with_context(|| format!("{first}, and a case cannot express the former"))?;
    for copied in &copies {
        let case = Case::new("", "", copied.put_into(&extracted.subject));
        let Ok(PredictedPlan { plan, schemas }) = predict_plan(&case, behaviour) else { continue };
        let leaks = audit_rendering(&plan, &schemas, Settings::new(behaviour))?.into_iter().filter(is_leak).collect();
        if let Some(sighting) = Sighting::of_findings(model, &plan, &schemas, leaks)? {
            return Ok(Chosen { entry, sighting, copied: Some(copied.clone()) });
        }
    }
    bail!("{first}. A case has only one resource or output, and the leak is gone once the two are made into one")
}

fn is_leak(finding: &Finding) -> bool {
    finding.kind == Kind::SecretShown
}
