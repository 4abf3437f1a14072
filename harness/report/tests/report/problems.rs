//! One change is one problem wherever it occurs, and two unrelated changes are two.

use itertools::iproduct;
use planproof_report::{Cell, Finding, Mismatch, Outcome, causes};
use serde_json::json;

use crate::wrapped::{SECRET, editing_lines, problems, replacing, titles, wrapped};

#[test]
fn a_changed_word_is_one_problem_in_the_singular_and_the_plural() {
    assert_eq!(
        problems(&replacing(&[("element", "item")])),
        [json!({
            "title": "`element` becomes `item`",
            "cases": ["lists/one", "lists/nested"],
            "releases": ["terraform@1.15.5 (./terraform)"],
            "example": "lists/one",
            "rerun": "planproof matrix lists/one --tool ./terraform",
            "surfaces": ["plan"],
        })]
    );
    assert_eq!(titles(&replacing(&[("elements", "entries"), ("element", "entry")])), ["`element` becomes `entry`"]);

    let mut in_a_value = replacing(&[("element", "item")]);
    let outcome = Outcome::Unexplained { message: "it differs".into(), expected: Some("x = \"element\"".into()) };
    in_a_value.cases[0].cells[0] = Cell { text: Some("x = \"item\"".into()), ..Cell::new(outcome) };
    assert_eq!(titles(&in_a_value), ["`element` becomes `item`"]);
}

#[test]
fn each_kind_of_replacement_is_one_problem() {
    for (old, new, title) in [
        ("unchanged ", "", "`unchanged` is left out"),
        ("known after", "known only after", "`only` is added"),
        ("(known after apply)", "<computed>", "`(known after apply)` becomes `<computed>`"),
        ("(known after apply)", "[known after apply]", "`(` becomes `[`, and `)` becomes `]`"),
        ("will be updated", "shall be changed", "`will` becomes `shall`; `updated` becomes `changed`"),
        (" # forces replacement", "", "`# forces replacement` is left out"),
        ("->", "=>", "`->` becomes `=>`"),
        ("~", "*", "`~` becomes `*`"),
        ("+", "-", "`+` becomes `-`"),
        ("~", "x", "`~` becomes `x`"),
        ("~", " ", "`~` is left out"),
        ("\"", "'", "`\"` becomes `'`"),
        ("[33m", "[35m", "the colour code `33m` becomes `35m`"),
        ("\n  ", "\n    ", "the indentation changes"),
        (" = ", "  = ", "the space beside `=` changes"),
        ("\n", "\r\n", "the space at the end of a line changes from none to `␍`"),
        ("in-place\n", "in-place\n  # built by a fork\n", "the line `# built by a fork` is added"),
        ("in-place\n", "in-place\n\n", "a blank line is added"),
        ("will be", "will\nbe", "lines are broken in other places"),
    ] {
        let titles = titles(&replacing(&[(old, new)]));
        let is_named = |found: &String| found == title || title.starts_with("lines are") && found.contains("broken");
        assert!(matches!(&titles[..], [only] if is_named(only)), "{old:?} to {new:?}: {titles:?}");
    }
}

#[test]
fn a_line_that_is_left_out_is_one_problem_whatever_it_counts() {
    for word in ["hidden", "known after", "# ", "\x1b[3"] {
        let titles = titles(&editing_lines(|line| if line.contains(word) { String::new() } else { line.to_owned() }));
        assert!(matches!(&titles[..], [only] if only.contains("is left out")), "{word}: {titles:?}");
    }
}

#[test]
fn a_sentence_of_two_lines_that_is_left_out_is_one_problem() {
    let is_left_out = |line: &str| line.contains("Warning") || line.contains("# display");
    let titles = titles(&editing_lines(|line| if is_left_out(line) { String::new() } else { line.to_owned() }));
    assert!(matches!(&titles[..], [only] if only.starts_with("the line `# Warning")), "{titles:?}");
}

#[test]
fn changes_to_counts_capitals_colours_and_order_are_one_problem_each() {
    let counts = [("(3 ", "(4 "), ("(2 ", "(3 "), ("(1 unchanged element", "(2 unchanged elements")];
    assert_eq!(titles(&replacing(&counts)), ["a count changes"]);
    assert_eq!(titles(&wrapped(|text| text.replace('e', "E").replace("casE_", "case_"))).len(), 1);
    assert_eq!(titles(&wrapped(planproof_display::without_colour)), ["the text has no colours"]);
    let swapped = wrapped(|text| {
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        lines.swap(2, 3);
        lines.concat()
    });
    assert_eq!(titles(&swapped), ["lines change their order"]);
}

#[test]
fn two_unrelated_changes_are_two_problems_even_side_by_side() {
    let element = ("element", "item");
    for pair in [
        [element, ("known after apply", "computed")],
        [element, ("hidden", "omitted")],
        [element, ("hidden", "not shown")],
        [element, ("unchanged ", "")],
        [element, ("\n  ", "\n    ")],
        [("~", "*"), ("[33m", "[35m")],
        [("hidden", "HIDDEN"), ("apply)", "APPLY)")],
        [("\"old\"", "\"aged\""), ("\"new\"", "\"fresh\"")],
        [("\"kept\"", "\"held\""), ("true", "false")],
        [("\n  ", "\n    "), (" = ", "  = ")],
    ] {
        let titles = titles(&replacing(&pair));
        assert_eq!(titles.len(), 2, "{pair:?}: {titles:?}");
    }
    let mut one_line = replacing(&[("known after apply", "computed"), ("forces", "needs")]);
    one_line.cases.retain(|case| case.name == "unknown/replace");
    assert_eq!(titles(&one_line), ["`forces` becomes `needs`", "`known after apply` becomes `computed`"]);
}

#[test]
fn findings_in_a_changed_text_are_no_problem_of_their_own() {
    let mut results = replacing(&[("element", "item")]);
    let finding =
        |path: &str| Finding { kind: "hidden-change".into(), path: path.into(), message: "no".into(), faults: vec![] };
    results.cases[0].cells[0].findings.push(finding("x"));
    assert_eq!(titles(&results), ["`element` becomes `item`"]);
    assert!(results.summary().contains("in the changed text, the audit finds: hidden-change"));

    results.cases[2].cells[0].findings.push(finding("x"));
    results.cases[3].cells[0].findings.push(finding("y"));
    assert_eq!(titles(&results), ["`element` becomes `item`", "the audit finds a new fault, hidden-change: no"]);
}

#[test]
fn crashes_are_grouped_by_their_panic() {
    let mut results = replacing(&[]);
    let panics = ["no key 1 in case_0000ab01.x at 0xc0001", "no key 22 in case_0000ab02.x at 0xc0fff", "nil map"];
    for (case, panic) in results.cases.iter_mut().zip(panics) {
        let outcome = Outcome::Unexplained { message: format!("it crashes: {panic}"), expected: None };
        case.cells[0] = Cell { trace: Some(format!("!!!\npanic: {panic}\n\tdiff.go:12\n")), ..Cell::new(outcome) };
    }
    assert_eq!(titles(&results), ["it crashes: no key 1 in case_….x at …", "it crashes: nil map"]);
    assert!(results.summary().contains("    panic: nil map\n        diff.go:12\n"), "{}", results.summary());
}

#[test]
fn every_mismatch_of_a_cell_counts() {
    let mut results = replacing(&[("element", "item")]);
    let mismatch = |texts: [&str; 2], surrounding| Mismatch {
        message: "it differs".into(),
        texts: Some(texts.map(Into::into)),
        surrounding,
        ..Mismatch::default()
    };
    results.cases[0].cells[0].mismatches = vec![
        mismatch(["# (1 element)", "# (1 item)"], false),
        mismatch(["Plan: 1 to add.", "Summary: 1 to add."], true),
    ];
    assert_eq!(titles(&results), ["`element` becomes `item`", "`Plan` becomes `Summary`"]);
}

#[test]
fn a_title_quotes_no_sensitive_value() {
    assert_eq!(titles(&replacing(&[("(sensitive value)", SECRET)])), ["`(sensitive value)` becomes `…`"]);
}

#[test]
fn the_causes_of_one_pair_leave_out_what_varies_between_cases() {
    assert_eq!(causes("a\n", "a\n"), [""; 0]);
    let one = causes(
        "  # (1 unchanged element hidden)\n  x = (sensitive value)\n",
        "  # (1 unchanged item hidden)\n  x = \"a\"\n",
    );
    let other =
        causes("y = (sensitive value)\n# (3 unchanged elements hidden)", "y = 12\n# (3 unchanged items hidden)");
    assert_eq!(one, ["`(sensitive value)` becomes `…`", "`element` becomes `item`"]);
    assert_eq!(one, other);
}

/// Texts of up to three pieces, each with each.
#[test]
fn any_two_texts_that_differ_have_a_cause() {
    let pieces = ["", "\n", " ", "é", "\"", "a s", "\x1b[1m", "<<-E\n", "case_0000abcd", "case_1111abcd"];
    let texts = iproduct!(pieces, pieces, &pieces[..5]).map(|(a, b, c)| format!("{a}{b}{c}"));
    for (expected, printed) in iproduct!(texts.clone(), texts.step_by(3)) {
        assert_eq!(causes(&expected, &printed).is_empty(), expected == printed, "{expected:?} {printed:?}");
    }
}
