//! Each law on evaluations that break it, and on those that it exempts. They are written as goldens are.

use planproof_expressions::{Evaluation, breaches};

const KNOWN: &str = "once the unknown values are known";
const UNMARKED: &str = "without the sensitive marks";

/// `first` and `second` are outcomes, with `; ` between their lines. A value without a type has the type `any`.
fn signs(expression: &str, first: &str, heading: &str, second: &str) -> String {
    let lines = |outcome: &str| {
        let any = if outcome.starts_with("value") && !outcome.contains("type:") { "; type: any" } else { "" };
        format!("{outcome}{any}").replace("; ", "\n")
    };
    let text = format!("> {expression}\n{}\n> {heading}\n{}\n", lines(first), lines(second));
    let evaluation: Evaluation = text.parse().unwrap();
    assert_eq!(evaluation.to_string().parse::<Evaluation>().unwrap(), evaluation);
    breaches(&evaluation).iter().map(|breach| breach.sign.to_string()).collect()
}

#[test]
fn what_a_plan_knows_must_stay_true() {
    let sound = |planned, actual| signs("f(unknown(1))", planned, KNOWN, actual);
    assert_eq!(sound("value: [2, unknown]", "value: [1, 2]"), "wrong-value");
    assert_eq!(sound("value: [unknown, unknown]", "value: [1]"), "wrong-value");
    assert_eq!(sound("value: unknown; type: number", r#"value: "1"; type: string"#), "wrong-type");
    assert_eq!(sound("error: Invalid", "value: 1"), "needless-error");
    assert_eq!(sound("value: [unknown, 2]", "value: [1, 2]"), "");
    assert_eq!(sound("value: toset([2, unknown])", "value: toset([2])"), "");
    assert_eq!(sound("value: 1", "error: Invalid"), "");
}

#[test]
fn a_count_may_refuse_an_unknown_value() {
    let refusal = "error: Invalid count argument; detail: It cannot be determined until apply.";
    assert_eq!(signs("count = unknown(1)", refusal, KNOWN, "value: [0]"), "");
}

#[test]
fn a_mark_must_be_there_from_the_plan_on() {
    let stays = |planned, actual| signs("f(sensitive(unknown(1)))", planned, KNOWN, actual);
    assert_eq!(stays("value: unknown", "value: sensitive(1)"), "late-mark");
    assert_eq!(stays("value: [unknown]", "value: [sensitive(1)]"), "late-mark");
    assert_eq!(stays("value: unknown", "value: [sensitive(1)]"), "");
    assert_eq!(stays("value: sensitive(unknown)", "value: [sensitive(1)]"), "");
}

#[test]
fn nothing_in_clear_may_depend_on_a_secret() {
    let leak = |function: &str, ours, theirs| {
        let other = format!(r#"with another secret: {function}(sensitive("tiger"))"#);
        signs(&format!(r#"{function}(sensitive("zebra"))"#), ours, &other, theirs)
    };
    assert_eq!(leak("f", "value: 1", "value: 2"), "secret-in-value");
    assert_eq!(leak("f", "error: Bad; detail: No zebra.", "error: Bad; detail: No tiger."), "secret-in-error");
    assert_eq!(leak("f", "value: sensitive(1)", "value: sensitive(2)"), "");
    assert_eq!(leak("f", "error: Bad; detail: Too long.", "error: Bad; detail: Too short."), "");
    assert_eq!(leak("f", "value: 1", "error: Bad"), "");
    assert_eq!(leak("nonsensitive", "value: 1", "value: 2"), "");
    assert_eq!(leak("can", "value: true", "value: false"), "");
}

#[test]
fn a_mark_may_change_nothing_but_cause_an_error_about_itself() {
    let changes = |marked, unmarked| signs("f(sensitive(1))", marked, UNMARKED, unmarked);
    assert_eq!(changes("value: sensitive(1)", "value: 2"), "mark-changes-value");
    assert_eq!(changes("value: sensitive(null)", "value: null; type: string"), "mark-changes-type");
    assert_eq!(changes("error: Bad", "value: 1"), "mark-causes-error");
    assert_eq!(changes("value: 1", "error: Bad"), "mark-hides-error");
    assert_eq!(changes("value: sensitive(1)", "value: 1"), "");
    assert_eq!(changes("error: Bad; detail: It is sensitive.", "value: 1"), "");
}

#[test]
fn a_crash_has_no_exemption() {
    assert_eq!(signs("try(sensitive(1))", "a function panics: oh", UNMARKED, "value: 1"), "panic");
    assert_eq!(signs("try(sensitive(1))", "the binary dies: oh", UNMARKED, "value: 1"), "death");
}
