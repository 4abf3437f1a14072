use crate::fake::{Fake, NEWEST, Options, PLAIN, Root, crash, rejection};

fn outcomes(baseline: Fake, tools: &[Fake]) -> Vec<String> {
    let root = Root::new();
    root.bless();
    root.outcomes(tools, Options { baseline: Some(&baseline), ..PLAIN })
}

#[test]
fn only_the_baseline_decides() {
    let modified = || Fake::rewording(NEWEST, "443", "444");
    let differs = "FAILED: its text differs from the baseline";
    assert_eq!(outcomes(modified(), &[modified(), Fake::honest(NEWEST)]), ["same", differs]);
}

#[test]
fn the_text_around_the_cases_is_compared_too() {
    let tools = [Fake::with_prose(NEWEST, "Plan: 1 to change."), Fake::with_prose(NEWEST, "Plan: 1 to alter.")];
    let differs = "FAILED: the text around its resources differs from the baseline";
    assert_eq!(outcomes(Fake::with_prose(NEWEST, "Plan: 1 to change."), &tools), ["same", differs]);
}

#[test]
fn the_same_crash_agrees_and_another_does_not() {
    let tools = [Fake::always(NEWEST, crash("nil")), Fake::always(NEWEST, crash("bad index"))];
    assert_eq!(outcomes(Fake::always(NEWEST, crash("nil")), &tools), ["same", "FAILED: it crashes: bad index"]);
}

#[test]
fn two_builds_that_reject_a_case_alike_do_not_agree() {
    let broken = || Fake::always(NEWEST, rejection("no"));
    let no_plan = "FAILED: it prints the case, where the baseline has no plan: no";
    assert_eq!(outcomes(broken(), &[broken(), Fake::honest(NEWEST)]), ["FAILED: it rejects the case: no", no_plan]);
}
