//! The hunt for expressions, on stand-ins for binaries that each have one planted fault.

use anyhow::Result;
use itertools::Itertools;
use planproof_engine::Silent;
use planproof_engine::hunt::{self, Expressions, Quarry, fuzz};
use planproof_expressions::{Evaluator, Outcome, Query, Type, Value, unlisted_functions};
use planproof_releases::{OfRelease, Release};

const CASES: usize = 4000;

/// Gives `true` for every expression, unless `fault` says otherwise. That is told the size of the batch.
struct StandIn {
    release: Release,
    fault: fn(&Query, usize) -> Option<Outcome>,
    apply_error: Option<&'static str>,
}

impl StandIn {
    fn with(fault: fn(&Query, usize) -> Option<Outcome>) -> StandIn {
        StandIn { release: "terraform@1.15.5".parse().unwrap(), fault, apply_error: None }
    }
}

impl OfRelease for StandIn {
    fn release(&self) -> &Release {
        &self.release
    }
}

impl Evaluator for StandIn {
    fn outcomes(&self, queries: &[&Query]) -> Result<Vec<Outcome>> {
        Ok(queries.iter().map(|query| (self.fault)(query, queries.len()).unwrap_or(bool_value(true))).collect())
    }

    fn syntax_error(&self, text: &str) -> Result<Option<Outcome>> {
        panic!("the generator made {text}, which does not parse")
    }

    fn apply_error(&self, _: &Query) -> Result<Option<String>> {
        Ok(self.apply_error.map(str::to_owned))
    }
}

fn bool_value(value: bool) -> Outcome {
    Outcome::Value(Value::Bool(value), Type::Bool)
}

fn panic_if(condition: bool) -> Option<Outcome> {
    condition.then(|| Outcome::Panic("planted".to_owned()))
}

type Hunt = hunt::Hunt<<Expressions<'static> as Quarry>::Entry>;

fn hunt(tools: &[&dyn Evaluator]) -> Hunt {
    fuzz(&Expressions { tools, unlisted: &[] }, 7, CASES, &Silent).unwrap()
}

fn listed(hunt: &Hunt) -> Vec<String> {
    hunt.findings.iter().map(|finding| format!("{}: {}", finding.file, finding.title)).collect()
}

#[test]
fn a_binary_that_obeys_the_laws_has_no_finding() {
    let hunt = hunt(&[&StandIn::with(|_, _| None)]);
    assert_eq!((hunt.counts[&hunt::Outcome::Compared], hunt.findings.len()), (CASES, 0));
}

#[test]
fn many_expressions_with_one_fault_are_shrunk_to_one_new_finding() {
    let hunt = hunt(&[&StandIn::with(|query, _| panic_if(query.expression.calls(&["strrev"])))]);
    let finding = hunt.findings.iter().exactly_one().ok().unwrap();
    assert_eq!((finding.file.as_str(), finding.title.len()), ("new-panic--strrev", r#"strrev("a")"#.len()));
    assert!(finding.times > 5);
}

#[test]
fn a_known_fault_is_new_on_a_release_that_should_not_have_it() {
    let fault =
        |query: &Query, _| query.expression.calls(&["transpose"]).then(|| Outcome::Panic("value is null".to_owned()));
    let older = StandIn { release: "terraform@1.9.8".parse().unwrap(), ..StandIn::with(fault) };
    assert!(!hunt(&[&older]).findings[0].cause.is_new);
    assert!(hunt(&[&StandIn::with(fault)]).findings[0].cause.is_new);
}

#[test]
fn what_happens_only_in_a_batch_is_not_reported() {
    let hunt = hunt(&[&StandIn::with(|query, size| panic_if(size > 1 && query.expression.calls(&["strrev"])))]);
    assert_eq!((listed(&hunt), hunt.unconfirmed.len()), (Vec::new(), 1));
}

#[test]
fn a_wrong_planned_value_is_reported_only_if_its_apply_fails() {
    let fault = |query: &Query, _| {
        (query.expression.calls(&["title"]) && query.expression.calls(&["unknown"])).then(|| bool_value(false))
    };
    assert_eq!(listed(&hunt(&[&StandIn::with(fault)])), Vec::<String>::new());
    let hunt = hunt(&[&StandIn { apply_error: Some("inconsistent"), ..StandIn::with(fault) }]);
    let finding = &hunt.findings[0];
    assert_eq!(
        (finding.cause.name.as_str(), finding.entry.apply_error.as_deref()),
        ("wrong-value", Some("inconsistent"))
    );
}

#[test]
fn two_tools_that_disagree_are_a_finding() {
    let other = StandIn::with(|query, _| query.expression.calls(&["signum"]).then(|| bool_value(false)));
    let hunt = hunt(&[&StandIn::with(|_, _| None), &other]);
    assert_eq!(hunt.findings.iter().map(|finding| &finding.file).collect_vec(), ["new-other-value--signum"]);
}

#[test]
fn a_function_that_only_the_binary_lists_is_tried() {
    let metadata =
        r#"{"function_signatures": {"brandnew": {"return_type": "string", "parameters": [{"type": "string"}]}}}"#;
    let tool = StandIn::with(|query, _| panic_if(query.expression.calls(&["brandnew"])));
    let hunt = fuzz(&Expressions { tools: &[&tool], unlisted: &unlisted_functions(metadata).unwrap() }, 7, 10, &Silent)
        .unwrap();
    assert_eq!(hunt.findings[0].file, "new-panic--brandnew");
}

#[test]
fn a_hunt_in_which_nothing_was_evaluated_is_an_error() {
    let tool = StandIn::with(|_, _| Some(Outcome::Skipped("stopped".to_owned())));
    assert!(fuzz(&Expressions { tools: &[&tool], unlisted: &[] }, 7, 10, &Silent).is_err());
}
