//! Compares the exported JSON with what real binaries write, field by field.

use std::ops::ControlFlow;

use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_cases::printer::{Answer, Printer, ShownPlan};
use planproof_engine::predict;
use planproof_export::json::{plan_json, schema_json};
use planproof_plan::Json;
use planproof_releases::Behaviour;

use crate::{corpus, releases, sample};

/// Releases write these arrays in an order that varies from run to run.
const UNORDERED: [&str; 2] = ["relevant_attributes", "replace_paths"];
/// Some fields describe the whole plan, so these cases are also planned alone.
const ALONE: [&str; 5] = [
    "imports/unchanged",
    "drift/deleted",
    "faults/schema-secret-unmarked",
    "generated/outputs/attribute.known-to-known",
    "generated/outputs/attribute.known-to-null",
];

#[test]
#[ignore = "needs terraform@1.5.7, terraform@1.15.5 and opentofu@1.11.5"]
fn the_json_is_what_real_binaries_write() {
    let corpus = corpus();
    let mut differences = Vec::new();
    for release in releases() {
        let tool = Tool::resolve(&release.to_string()).unwrap();
        let mut cases = sample(&corpus);
        cases.retain(|case| predict(case, Behaviour::of(&release)).unwrap().printed().is_some());
        let alone = ALONE.map(|name| [corpus.iter().find(|case| case.name == name).expect(name)]);

        for batch in cases.chunks(Printer::<Case>::batch_size(&tool)).chain(alone.iter().map(|one| &one[..])) {
            let mut receive = |answers: Vec<(usize, Answer)>| {
                let together = answers.iter().map(|(position, _)| batch[*position]).collect_vec();
                let shown = answers[0].1.shown_plan().unwrap_or_else(|| panic!("{tool} fails on {}", together[0].name));
                differences.extend(compare(&together, shown, &tool));
                Ok(ControlFlow::Continue(()))
            };
            tool.print(batch, &mut receive).unwrap();
        }
        println!("{tool}: compared {} cases", cases.len());
    }
    assert!(differences.is_empty(), "{} fields differ:\n{}", differences.len(), differences.join("\n"));
}

fn compare(cases: &[&Case], shown: &ShownPlan, tool: &Tool) -> Vec<String> {
    let ours = [plan_json(cases, &tool.release).unwrap(), schema_json(cases, &tool.release).unwrap()];
    let mut found = Vec::new();
    for (ours, theirs) in ours.iter().zip([&shown.plan_json, &shown.schema_json]) {
        let [ours, theirs] = [ours, theirs].map(|text| Json::parse(text).unwrap());
        differing_fields(&tool.to_string(), Some(&ours), Some(&theirs), &mut found);
    }
    let named = |line: String| cases.iter().fold(line, |line, case| line.replacen(&case.id(), &case.name, 1));
    found.into_iter().map(named).collect()
}

fn differing_fields(path: &str, ours: Option<&Json<'_>>, theirs: Option<&Json<'_>>, found: &mut Vec<String>) {
    let is_unordered = UNORDERED.iter().any(|name| path.ends_with(name));
    match (ours, theirs) {
        _ if ours == theirs => {}
        (Some(Json::String(_)), Some(Json::String(_))) if path.ends_with(".timestamp") => {}
        (Some(Json::Array(ours)), Some(Json::Array(theirs)))
            if is_unordered && ours.iter().sorted().eq(theirs.iter().sorted()) => {}
        (Some(ours @ Json::Object(_)), Some(theirs @ Json::Object(_))) => {
            for key in ours.members().chain(theirs.members()).map(|(key, _)| key).unique() {
                differing_fields(&format!("{path}.{key}"), ours.get(key), theirs.get(key), found);
            }
        }
        (Some(Json::Array(ours)), Some(Json::Array(theirs)))
            if ours.iter().chain(theirs).all(|entry| address(entry).is_some()) =>
        {
            for wanted in ours.iter().chain(theirs).filter_map(address).unique() {
                let [ours, theirs] =
                    [ours, theirs].map(|entries| entries.iter().find(|entry| address(entry) == Some(wanted)));
                differing_fields(&format!("{path}[{wanted}]"), ours, theirs, found);
            }
        }
        _ => {
            let [ours, theirs] =
                [ours.map(Json::to_string), theirs.map(Json::to_string)].map(|text| text.unwrap_or("absent".into()));
            found.push(format!("{path}: ours {ours}, theirs {theirs}"));
        }
    }
}

fn address<'j>(entry: &'j Json<'_>) -> Option<&'j str> {
    entry.get("address")?.as_str()
}
