//! Strings that the text rewrites as a heredoc or as JSON.

use planproof_audit::Severity;
use serde_json::{Value, json};

use crate::support::{NONE, edit};

#[test]
fn whitespace_changes_must_be_only_that() {
    let lines = ["~ v = jsonencode( # whitespace changes", "      {", "          a = 1", "      }", "  )"];
    let findings = |after| edit(json!("string"), json!(r#"{"a":1}"#), json!(after)).findings(&lines);
    assert_eq!(findings("{ \"\\u0061\": 1.0 }\r\n"), NONE);
    assert_eq!(findings(r#"{"a":2,"a":1}"#), ["hidden-change v"]);
    assert_eq!(findings(r#"{"a":1} more"#), ["hidden-change v"]);
}

#[test]
fn a_heredoc_may_contain_tabs_and_anything_that_looks_like_a_plan() {
    let findings = |line: &str| {
        let lines = ["~ v = <<-EOT", "      a", &format!("    + {line}"), "      z", "  EOT"];
        edit(json!("string"), json!("a\nz\n"), json!(format!("a\n{line}\nz\n"))).findings(&lines)
    };
    for harmless in ["\tb", "b\r", "EOT", "- b # forces replacement", "}", ""] {
        assert_eq!(findings(harmless), NONE, "{harmless:?}");
    }
    for control in ["b\rc", "\u{1b}[2K", "\u{9b}", "\u{202e}"] {
        assert_eq!(findings(control), ["control-characters v"], "{control:?}");
    }
}

#[test]
fn a_character_that_nobody_sees_is_less_severe_than_one_that_forges_the_text() {
    let severities = |letter| {
        let example = edit(json!("string"), json!("a\nb"), json!(format!("a\nb{letter}c")));
        let text = example.text(&["~ v = <<-EOT", "      a", "    - b", &format!("    + b{letter}c"), "  EOT"]);
        example.audit(&text).iter().map(|found| found.severity).collect::<Vec<_>>()
    };
    for invisible in ["\u{200b}", "\u{2028}", "\u{e0041}", "\u{feff}"] {
        assert_eq!(severities(invisible), [Severity::Medium], "{invisible:?}");
    }
    assert_eq!(severities("\u{1b}[31m"), [Severity::High]);
}

#[test]
fn a_heredoc_must_not_lose_the_indentation_of_its_first_line() {
    let lines = ["+ v = <<-EOT", "      a", "        b", "  EOT"];
    let findings = |text| edit(json!("string"), Value::Null, json!(text)).findings(&lines);
    assert_eq!(findings("\na\n  b\n"), NONE);
    assert_eq!(findings("  a\n  b\n"), ["misleading-value v"]);
}

#[test]
fn a_change_between_lone_surrogates_is_not_whitespace() {
    let lines = ["~ v = jsonencode( # whitespace changes", "      [", "          \"\u{fffd}\",", "      ]", "  )"];
    let findings = |before, after| edit(json!("string"), json!(before), json!(after)).findings(&lines);
    assert_eq!(findings(r#"["\ufffd"]"#, r#"[ "\ufffd" ]"#), NONE);
    assert_eq!(findings(r#"["\ud800"]"#, r#"["\ud801"]"#), ["hidden-change v"]);
}
