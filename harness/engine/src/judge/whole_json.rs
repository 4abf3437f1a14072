//! Compares the whole JSON of two plans of a batch. A gap belongs to the case whose id is in its address.

use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::case_id_in;
use planproof_cases::printer::{ShownPlan, digest};
use planproof_plan::Json;
use planproof_report::{MismatchKind, Site};
use planproof_surfaces::noise::steady_json;
use planproof_surfaces::tree::{Step, path_in_words};
use planproof_surfaces::{Cause, Gap, causes, gaps_in_json};

use crate::judge::comparison::{Mismatch, Standard};
use crate::judge::transcripts::change;

/// Below these members are a case's own names and values.
const VALUES: [&str; 11] = [
    "before",
    "after",
    "after_unknown",
    "before_sensitive",
    "after_sensitive",
    "values",
    "sensitive_values",
    "value",
    "expressions",
    "expression",
    "importing",
];
/// The elements of this list have no address by which the diff could pair them.
const RELEVANT_ATTRIBUTES: &str = "relevant_attributes";
const WITHHELD: &str = "\"(withheld)\"";
const MOST_VALUES_SHOWN: usize = 5;

/// The causes of the gaps between two plans, by the id of their case. Those without one are shared by the batch.
pub(super) struct JsonGaps(HashMap<Option<String>, Vec<Cause>>);

impl JsonGaps {
    pub fn between(baseline: &ShownPlan, tested: &ShownPlan) -> Result<JsonGaps> {
        let (ours, theirs) = (read(tested)?, read(baseline).context("the baseline's cannot be read")?);
        let owner = |gap: &Gap| case_id_in(&path_in_words(&gap.path)).map(str::to_owned);
        let mut gaps = gaps_in_json([&theirs, &ours]).into_iter().into_group_map_by(owner);
        // A crash that only one binary has splits its batch, and plans of other cases differ around them.
        if baseline.case_ids != tested.case_ids {
            gaps.remove(&None);
        }
        Ok(JsonGaps(gaps.into_iter().map(|(owner, gaps)| (owner, causes(gaps))).collect()))
    }

    pub fn mismatches(&self, id: &str, has_secrets: bool) -> Vec<Mismatch> {
        let of = |owner: Option<&str>| self.0.get(&owner.map(str::to_owned)).into_iter().flatten();
        let shared = of(None).map(|cause| Mismatch { is_surrounding: true, ..mismatch(cause, true) });
        of(Some(id)).map(|cause| mismatch(cause, has_secrets)).chain(shared).collect()
    }
}

fn read(shown: &ShownPlan) -> Result<Json<'static>> {
    let plan = steady_json(&Json::parse(&shown.plan_json)?);
    anyhow::ensure!(matches!(plan, Json::Object(_)), "it is not an object");
    let member = |(key, value): (&str, &Json<'static>)| {
        if key != RELEVANT_ATTRIBUTES {
            return (key.to_owned(), value.clone());
        }
        let resource =
            |element: &Json<'_>| element.get("resource").and_then(Json::as_str).unwrap_or_default().to_owned();
        let by_resource = value.elements().iter().cloned().into_group_map_by(resource);
        (key.to_owned(), Json::Object(by_resource.into_iter().map(|(name, all)| (name, Json::Array(all))).collect()))
    };
    Ok(Json::Object(plan.members().map(member).collect()))
}

fn mismatch(cause: &Cause, may_have_secrets: bool) -> Mismatch {
    let gaps = cause.gaps().map(|gap| if may_have_secrets { withheld(gap) } else { gap.clone() }).collect_vec();
    let line = |gap: &Gap, side: usize| Some(format!("{} = {}\n", path_in_words(&gap.path), gap.sides[side].as_ref()?));
    let lines = |side| gaps.iter().filter_map(move |gap| line(gap, side));
    let texts = [0, 1].map(|side| lines(side).take(MOST_VALUES_SHOWN).collect::<String>());

    // One wrong rule changes attributes of many names, and is still one problem.
    let mut change = change(&Cause { gap: in_general(&gaps[0]), effects: Vec::new() });
    change.key.insert("kind".to_owned(), "plan-json".to_owned());
    change.key.remove("surface");
    let place = format!("the plan JSON, digest {:08x}", digest(&lines(0).chain(lines(1)).join("")));
    let site = Site { step: 1, surfaces: vec!["json".to_owned()], place, change: Some(change), ..Site::default() };
    let mismatch = Mismatch::new(Standard::Baseline, "its plan JSON differs from the baseline");
    Mismatch { kind: MismatchKind::Json, texts: Some(texts.into()), site: Some(site), ..mismatch }
}

/// The gap as if it were in the whole of the value that it is in.
fn in_general(gap: &Gap) -> Gap {
    Gap { path: gap.path[..length_to_value(gap).unwrap_or(gap.path.len())].to_vec(), ..gap.clone() }
}

/// A secret may be in a value, in a key inside one, or anywhere in a part of the plan that only one side has.
fn withheld(gap: &Gap) -> Gap {
    let is_safe = |value: &str| {
        let is_mark = gap.path.iter().any(|step| matches!(step, Step::Key(key) if key.contains("sensitive")));
        ["null", "{}", "[]"].contains(&value)
            || ["true", "false"].contains(&value) && is_mark
            || length_to_value(gap).is_none() && !value.contains('{')
    };
    let sides =
        gap.sides.clone().map(|side| side.map(|value| if is_safe(&value) { value } else { WITHHELD.to_owned() }));
    Gap { sides, ..in_general(gap) }
}

/// How many steps of its path lead to a case's value. The `values` of a state have the resources below them.
fn length_to_value(gap: &Gap) -> Option<usize> {
    let names_case = |step: &Step| matches!(step, Step::Key(name) | Step::Label(name) if case_id_in(name).is_some());
    let start = gap.path.iter().position(names_case)?;
    let below =
        gap.path[start..].iter().position(|step| matches!(step, Step::Key(key) if VALUES.contains(&key.as_str())))?;
    Some(start + below + 1)
}
