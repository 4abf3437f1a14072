//! Reading expressions and files of them, and writing them out again for a binary.

use planproof_expressions::{Place, Query, has_expression_cases, read_cases, write_cases};

fn query(text: &str) -> Query {
    text.parse().unwrap()
}

#[test]
fn text_that_could_leave_its_place_in_a_batch_is_no_expression() {
    let escapes = [
        "1)\nother = (2",
        "1\n}\nresource \"a\" \"b\" {",
        "1 /* open",
        "\"open",
        "\"${",
        "\"a\\\"",
        "<<END\nopen",
        "<<END\na\nEND\n)",
        "[1",
        "",
    ];
    for text in escapes {
        assert!(text.parse::<Query>().is_err(), "{text:?}");
    }
}

#[test]
fn brackets_in_strings_comments_and_heredocs_are_text() {
    for text in [r#"")}""#, "1 # )", "/* ) */ 1", "<<-END\n  ) }\n  END", r#""$${""#, r#""${"}"}""#] {
        assert_eq!(query(text).expression.text(), text);
    }
}

#[test]
fn deep_nesting_is_refused() {
    for text in ["(".repeat(50_000), "-".repeat(50_000), "1 + ".repeat(50_000) + "1", "\"${".repeat(50_000)] {
        assert!(text.parse::<Query>().unwrap_err().problem.contains("nested more than"));
    }
}

#[test]
fn an_unknown_turns_out_to_be_its_value_and_one_with_only_a_type_stays_unknown() {
    let once_known = |text| query(text).once_known().map(|known| known.to_string());
    assert_eq!(once_known("unknown(1 + 2) * unknown(number)").as_deref(), Some("(1 + 2) * unknown(number)"));
    assert_eq!(once_known("unknown(list(string))"), None);
    assert_eq!(once_known(r#""unknown(1)""#), None);
    assert_eq!(query("unknown(set(bool))").to_hcl(), "tolist([toset([false])])[local.unknown_zero]");
}

#[test]
fn a_secret_moves_to_a_local_value_unless_it_needs_a_variable() {
    let moved = query("[for v in sensitive({a = 1}) : sensitive(v)]").with_locals("");
    assert_eq!(moved.locals, [("sensitive_1".to_owned(), "sensitive({a = 1})".to_owned())]);
    assert_eq!(moved.expression, "[for v in local.sensitive_1 : sensitive(v)]");
    assert_eq!(query("{sensitive(1) = 2}").with_locals("").expression, "{(local.sensitive_1) = 2}");
}

#[test]
fn a_case_file_is_read_with_either_line_ending_and_written_back() {
    let text = "# Title\n\nvalue {\n  a = upper(\"}\")\n}\n\ncount {\n  b = 1 + 1\n}\n";
    let cases = read_cases(text, "f.hcl").unwrap();
    assert_eq!(cases[1].query, Query { place: Place::Count, expression: "1 + 1".parse().unwrap() });
    assert_eq!(read_cases(&text.replace('\n', "\r\n"), "f.hcl").unwrap(), cases);
    assert_eq!(write_cases("Title", &cases), text);
    assert!(has_expression_cases(text) && !has_expression_cases("title = \"A change\"\n"));
}

#[test]
fn a_mistake_in_a_case_file_is_reported_with_its_line() {
    let error = |text| read_cases(text, "f.hcl").unwrap_err().to_string();
    assert_eq!(error("value {\n  a = 1\n  a = 2\n}\n"), "f.hcl, line 3: there are two cases named `a`");
    assert_eq!(error("value {\n  a = 1 2\n}\n"), "f.hcl, line 2: expected the end of the line");
    assert_eq!(error("\nvalues {}"), "f.hcl, line 2: expected a block named `value`, `count` or `for_each`");
}
