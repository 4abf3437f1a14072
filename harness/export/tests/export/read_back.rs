//! The JSON of each case reads back as the plan that was predicted, and prints the same.

use planproof_cases::random::random_case;
use planproof_cases::{Case, predict_plan};
use planproof_export::json::{plan_json, schema_json};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Options, Settings, Target, print, render_plan};
use rayon::prelude::*;

use crate::{corpus, releases, sample};

/// Whether there was a plan to read back.
fn reads_back(case: &Case, release: &Release) -> bool {
    let behaviour = Behaviour::of(release);
    let Ok(predicted) = predict_plan(case, behaviour) else { return false };
    let (plan_text, schema_text) = (plan_json(&[case], release).unwrap(), schema_json(&[case], release).unwrap());
    let plan = Plan::read(&plan_text).unwrap();
    let schemas = Schemas::read(&schema_text, &plan).unwrap();
    assert_eq!(plan.resource_changes, predicted.plan.resource_changes, "{} as {release}", case.name);
    assert_eq!(plan.output_changes, predicted.plan.output_changes, "{} as {release}", case.name);

    let options = Options { target: Target::Release(release.clone()), color: true, ..Options::default() };
    let expected = print(&predicted.plan, &predicted.schemas, &Settings::new(behaviour).coloured(true)).unwrap();
    assert_eq!(render_plan(&plan, Some(&schemas), &options).unwrap().text, expected.text, "{} as {release}", case.name);
    true
}

#[test]
fn a_case_reads_back_and_prints_the_same() {
    let cases: Vec<Case> =
        sample(&corpus()).into_iter().cloned().chain((0..200).map(|index| random_case(3, index))).collect();
    for release in releases() {
        let read = cases.par_iter().filter(|case| reads_back(case, &release)).count();
        assert!(read * 10 > cases.len() * 9, "only {read} of {} cases have a plan as {release}", cases.len());
    }
}
