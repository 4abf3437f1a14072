//! Surveys as the JSON that `eval` prints and `fuzz --expressions` writes.

use anyhow::Result;
use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::model::{Survey, ToolResult};
use crate::outcome::{Outcome, Value, type_in_words};
use crate::query::Place;

#[derive(Serialize)]
struct Document<'s> {
    version: u32,
    expressions: &'s [Survey],
}

#[derive(Serialize)]
struct Entry<'s> {
    expression: &'s str,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    place: Option<&'static str>,
    results: Vec<Answer<'s>>,
    differences: Vec<&'s str>,
}

#[derive(Serialize)]
struct Answer<'s> {
    tool: &'s str,
    #[serde(flatten)]
    outcome: Fields<'s>,
    broken: Vec<&'static str>,
    faults: Vec<&'s str>,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
enum Fields<'s> {
    Value {
        known: bool,
        sensitive: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<&'s Value>,
        r#type: String,
        text: String,
    },
    Error {
        error: &'s str,
        detail: &'s str,
    },
    Crash {
        panic: &'s str,
        fatal: bool,
    },
    Skipped {
        reason: &'s str,
    },
}

pub fn surveys_as_json(expressions: &[Survey]) -> Result<String> {
    Ok(serde_json::to_string_pretty(&Document { version: 1, expressions })? + "\n")
}

impl Serialize for Survey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = Some(self.place).filter(|place| *place != Place::Value).map(Place::name);
        let results = self.results.iter().map(answer).collect();
        let differences = self.differences.iter().map(|known| known.name.as_str()).collect();
        Entry { expression: &self.expression, place, results, differences }.serialize(serializer)
    }
}

fn answer(result: &ToolResult) -> Answer<'_> {
    let outcome = match &result.outcome {
        Outcome::Value(value, ty) => Fields::Value {
            known: value.is_known(),
            sensitive: value.has_mark(),
            value: value.is_known().then_some(value),
            r#type: type_in_words(ty),
            text: value.to_string(),
        },
        Outcome::Errors(errors) => Fields::Error { error: &errors[0].summary, detail: &errors[0].detail },
        Outcome::Panic(panic) => Fields::Crash { panic, fatal: false },
        Outcome::Death(panic) => Fields::Crash { panic, fatal: true },
        Outcome::Skipped(reason) => Fields::Skipped { reason },
    };
    let faults = result.broken.iter().filter_map(|broken| broken.known).map(|known| known.name.as_str());
    let broken = result.broken.iter().map(|broken| broken.sign.law().name()).collect();
    Answer { tool: &result.tool, outcome, broken, faults: faults.unique().collect() }
}
