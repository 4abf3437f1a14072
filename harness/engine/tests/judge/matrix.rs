use anyhow::bail;
use planproof_cases::printer::Answer;
use planproof_engine::matrix::Record;
use planproof_report::Shard;

use crate::fake::{Fake, NEWEST, Options, PLAIN, PORT, Root, crash, rejection};

const NULL_IN_LIST: &str = "title = \"t\"\nschema = { items = list(string) }\nafter = { items = [null] }\n";
const NULL_TO_UNKNOWN: &str = "title = \"t\"\nschema = { items = list(string) }\nbefore = { items = [null] }\n\
                               after = { items = [\"a\", unknown(string)] }\n";

fn only_case(source: &str) -> Root {
    let root = Root::new();
    root.write("corpus/port.hcl", source);
    root
}

#[test]
fn what_differs_from_the_newest_release_is_named() {
    let tools = [Fake::honest("terraform@1.4.5"), Fake::honest(NEWEST)];
    assert_eq!(only_case(NULL_IN_LIST).outcomes(&tools, PLAIN), ["differs: null-string-unquoted", "same"]);
}

#[test]
fn a_crash_passes_only_where_it_is_predicted_and_must_then_happen() {
    let root = only_case(NULL_TO_UNKNOWN);
    let tools = [
        Fake::always("terraform@1.9.2", crash("nil")),
        Fake::always(NEWEST, crash("nil")),
        Fake::always("terraform@1.9.2", Answer::text("a", "a")),
    ];
    let no_crash = "FAILED: it prints the case, where our prediction has a crash: null-to-unknown-crash";
    assert_eq!(root.outcomes(&tools, PLAIN), ["crashes: null-to-unknown-crash", "FAILED: it crashes: nil", no_crash]);
    let (results, _) = root.try_run(&mut root.selection(), &tools, PLAIN).unwrap();
    assert_eq!(results.cases[0].cells[1].trace.as_deref(), Some("nil\ngoroutine 1\n"));
}

#[test]
fn a_rejection_fails_with_or_without_a_golden_for_the_release() {
    let root = Root::new();
    root.bless();
    let tools =
        [NEWEST, "terraform@1.6.3", "terraform@0.0.0-dev"].map(|release| Fake::always(release, rejection("no")));
    assert_eq!(root.outcomes(&tools, PLAIN), ["FAILED: it rejects the case: no"; 3]);
}

#[test]
fn a_build_without_a_version_is_judged_as_the_newest_release() {
    let tools = [Fake::honest("terraform@0.0.0-dev"), Fake::rewording("terraform@0.0.0-dev", "443", "444")];
    assert_eq!(Root::new().outcomes(&tools, PLAIN), ["same", "FAILED: its text differs from our prediction"]);
}

#[test]
fn a_release_that_is_too_old_never_passes() {
    let tools = [Fake::honest("terraform@1.3.9"), Fake::always("terraform@1.3.9", crash("nil"))];
    assert_eq!(Root::new().outcomes(&tools, PLAIN), ["shown", "skipped: too old to judge, and it crashes: nil"]);
}

#[test]
fn a_release_without_a_golden_is_compared_with_that_of_a_like_one() {
    let root = Root::new();
    root.bless();
    root.write("golden/port.txt", &root.read("golden/port.txt").replace("-> 443", "-> 444"));
    let tools = [Fake::honest(NEWEST), Fake::honest("terraform@1.15.4")];
    assert_eq!(root.outcomes(&tools, PLAIN), ["FAILED: its text differs from the golden"; 2]);
}

#[test]
fn an_error_or_a_missing_answer_stops_the_run() {
    let root = Root::new();
    let error = |tool| format!("{:#}", root.try_run(&mut root.selection(), &[tool], PLAIN).unwrap_err());
    assert!(error(Fake::new(NEWEST, |_, _| bail!("disk full"))).contains("disk full"));
    assert!(error(Fake::new(NEWEST, |_, _| Ok(None))).contains("gave no answer"));
}

#[test]
fn an_error_in_our_renderer_stops_the_run() {
    let nested = format!("{}{}", "[".repeat(2000), "]".repeat(2000));
    let root = only_case(&format!("title = \"t\"\noutput = true\nafter = \"{nested}\"\n"));
    let error = root.try_run(&mut root.selection(), &[Fake::always(NEWEST, rejection("no"))], PLAIN).unwrap_err();
    assert!(format!("{error:#}").contains("renderer failed on the case \"port\""), "{error:#}");
}

#[test]
fn an_empty_shard_is_an_error() {
    let root = Root::new();
    let shard = |index| Options { shard: Some(Shard { index, count: 2 }), ..PLAIN };
    assert_eq!(root.outcomes(&[Fake::honest(NEWEST)], shard(1)), ["same"]);
    let error = root.try_run(&mut root.selection(), &[Fake::honest(NEWEST)], shard(2)).unwrap_err();
    assert_eq!(error.to_string(), "shard 2/2 has no cases, since only 1 case is selected");
}

#[test]
fn an_open_mark_excuses_only_what_was_recorded_and_must_be_needed() {
    let root = only_case(&format!("open = \"the port is wrong\"\n{PORT}"));
    let wrong = || [Fake::rewording(NEWEST, "443", "444")];
    assert!(root.outcomes(&[Fake::honest(NEWEST)], PLAIN)[0].contains("`open` mark is no longer needed"));
    assert!(root.outcomes(&wrong(), PLAIN)[0].starts_with("FAILED"));
    assert_eq!(
        root.outcomes(&wrong(), Options { record: Record::Safely, ..PLAIN }),
        ["skipped: still open: the port is wrong"]
    );
    assert_eq!(root.outcomes(&[Fake::honest("terraform@1.9.2")], PLAIN), ["same"]);
    assert_eq!(root.outcomes(&[Fake::honest(NEWEST)], PLAIN), ["FAILED: its text differs from the golden"]);
}
