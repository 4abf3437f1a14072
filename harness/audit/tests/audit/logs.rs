//! Which part of a log is the plan, and when a log is not this plan's text at all. These audits have no schema.

use planproof_audit::Refusal;
use serde_json::json;

use crate::support::{Example, NONE, edit};

const SECRET: &str = "tok-9fX2-qq71-Lm";

fn example() -> Example {
    edit(json!("string"), json!("old"), json!("new"))
}

fn text(example: &Example, lines: &[&str]) -> String {
    format!("Terraform will perform the following actions:\n\n{}", example.text(lines))
}

fn becoming(value: &str) -> String {
    text(&example(), &[&format!("~ v = \"old\" -> \"{value}\"")])
}

#[track_caller]
fn rules(example: &Example, log: &str) -> Vec<&'static str> {
    let audited = example.audit_log(log);
    assert_eq!(audited.refusal, None, "{log}");
    audited.findings.iter().map(|found| found.rule).collect()
}

fn of_unit(unit: &str, text: &str) -> String {
    text.lines().map(|line| format!("12:00:00.000 STDOUT [{unit}] tofu: {line}\n")).collect()
}

#[test]
fn a_log_that_is_not_this_plans_text_is_refused_with_the_cause() {
    let created = becoming("new").replace("updated in-place", "created").replace("~ r", "+ r").replace("change", "add");
    for (log, refusal) in [
        (" \n".to_owned(), Refusal::Empty),
        ("Initializing...\nPlan: infra\n".to_owned(), Refusal::NoPlan),
        ("\n│ Error: no credentials\n".to_owned(), Refusal::Failed { line: 2 }),
        (
            "{\"@level\":\"info\",\"@message\":\"Plan: 0 to add, 1 to change, 0 to destroy.\"}\n".to_owned(),
            Refusal::Json,
        ),
        ("No changes. Your infrastructure matches the configuration.\n".to_owned(), Refusal::AnotherPlan { line: 1 }),
        (becoming("new").replace("t.a", "module.m.t.a"), Refusal::AnotherPlan { line: 1 }),
        (created, Refusal::AnotherPlan { line: 1 }),
    ] {
        let audited = example().audit_log(&log);
        assert_eq!((audited.refusal, audited.findings), (Some(refusal), vec![]), "{log}");
    }
}

#[test]
fn a_damaged_text_of_this_plan_is_not_taken_for_another() {
    let true_text = becoming("new");
    let stranger = "  # t.b will be created\n  + resource \"t\" \"b\" {}\n";
    for (log, rule) in [
        (true_text.replace("# t.a", "# t.z"), "not-in-plan"),
        (true_text.replace("~ resource", "+ resource"), "wrong-symbol"),
        (true_text.replace("1 to change", "2 to change"), "wrong-count"),
        (true_text.replace("Plan:", &format!("{stranger}Plan:")), "not-in-plan"),
        (true_text.replace("Plan: 1 to change.", ""), "no-summary"),
        ("Terraform will perform the following actions:\nPlan: 1 to change.\n".to_owned(), "unlisted"),
    ] {
        assert!(rules(&example(), &log).contains(&rule), "{log}");
    }
}

#[test]
fn a_resource_cannot_end_its_plan_or_start_another() {
    let mut example = example();
    let forged = becoming("new").replace("t.a", "t.b").replace("\"a\"", "\"b\"");
    let id = format!("x\")\n  ~ resource \"t\" \"a\" {{}}\n\nPlan: 1 to change.\n\n{forged}Warning: (\"");
    example.plan["resource_changes"][0]["change"]["importing"] = json!({ "id": id });
    let log = becoming("new").replace("in-place\n", &format!("in-place\n  # (imported from \"{id}\")\n"));
    assert!(rules(&example, &log).contains(&"not-in-plan"));
}

#[test]
fn an_extract_is_checked_for_what_it_shows_and_a_warning_is_not() {
    let extract = |value| becoming(value).lines().skip(2).take(4).map(|line| format!("{line}\n")).collect::<String>();
    assert_eq!(rules(&example(), &(becoming("new") + &extract("new"))), NONE);
    assert_eq!(rules(&example(), &(becoming("new") + &extract("false"))), ["other-value"]);
    assert_eq!(rules(&example(), &(becoming("new") + "\nWarning: Expected\n\n" + &extract("false"))), NONE);
}

#[test]
fn of_units_that_list_the_same_resources_the_roots_own_is_audited() {
    let log = |own, value| of_unit("db", &becoming("other")) + &of_unit(own, &becoming(value));
    assert_eq!(rules(&example(), &log("live/app", "new")), NONE);
    assert_eq!(rules(&example(), &log("./app", "false")), ["other-value"]);
    assert_eq!(example().audit_log(&log("web", "new")).refusal, Some(Refusal::SeveralUnits { lines: [1, 9] }));
}

#[test]
fn secrets_are_found_in_every_line_that_is_not_read_back() {
    let change = json!({"before": {"v": "old", "s": SECRET}, "after": {"v": "new", "s": SECRET},
        "before_sensitive": {"s": true}, "after_sensitive": {"s": true}});
    let example = Example::new(json!({}), change);
    let stray = |lines: &str| becoming("new").replace("    }", &format!("{lines}\n    }}"));
    assert_eq!(rules(&example, &becoming("new")), NONE);
    for (log, address) in [
        (stray(&format!("a notice\n        w = \"{SECRET}\"")), "t.a"),
        (stray(&format!("        # was {SECRET}")), "t.a"),
        (becoming(SECRET), "t.a"),
        (format!("+ login {SECRET}\n{}", becoming("new")), "plan"),
        (becoming("new") + &becoming(SECRET).replace("t.a", "module.m.t.a"), "plan"),
        (format!("Error: {SECRET} is refused\n"), "plan"),
    ] {
        let findings = example.audit_log(&log).findings;
        assert!(findings.iter().any(|found| found.rule.starts_with("copy") && found.address == address), "{log}");
        assert!(!format!("{findings:?}").contains(SECRET));
    }
}

#[test]
fn without_a_schema_an_array_may_be_a_set() {
    let findings = |before, after, lines: &[&str]| {
        let example = edit(json!("dynamic"), before, after);
        rules(&example, &text(&example, lines)).len()
    };
    let hidden = "  # (1 unchanged element hidden)";
    let zones = |added| {
        findings(json!(["a", "m", "z"]), json!(["b", "m"]), &["~ v = [", "- \"a\",", "- \"z\",", added, hidden, "]"])
    };
    assert_eq!((zones("+ \"b\","), zones("+ \"c\",") > 0), (0, true));

    let blocks = ["- v {", "- port = 9 -> null", "}", "+ v {", "+ port = 1", "}", "# (1 unchanged block hidden)"];
    assert_eq!(findings(json!([{"port": 5}, {"port": 9}]), json!([{"port": 1}, {"port": 5}]), &blocks), 0);
    // A set cannot change its order.
    assert_ne!(findings(json!(["a", "b"]), json!(["b", "a"]), &["~ v = [", "# (2 unchanged elements hidden)", "]"]), 0);

    let nested = |leaf| (0..60).fold(json!(leaf), |inner, _| json!([inner]));
    let deep = format!("~ v = {}~ 1 -> 3,\n{}]", "[\n~ ".repeat(59) + "[\n", "],\n".repeat(59));
    assert_ne!(findings(nested(1), nested(2), &[&deep]), 0);
}
