//! Everything around the values: headings, symbols, counts, missing entries, and the forms that a log gives the text.

use planproof_audit::{Finding, Lines, Severity};
use planproof_plan::Subject;
use serde_json::{Value, json};

use crate::support::Example;

const LOG: &str = r#"t.a: Refreshing state... [id=1]
+ [ plan = plan ]
Note: Objects have changed outside of Terraform

  # t.a has changed
  ~ resource "t" "a" {
      ~ v = "0" -> "1"
    }

─────────────────────────────────────────────────────────────────────────────

Terraform used the selected providers to generate the following execution
plan. Resource actions are indicated with the following symbols:
  ~ update in-place
  - destroy
-/+ destroy and then create replacement

Terraform will perform the following actions:

  # t.a will be updated in-place
  # (moved from t.old)
  ~ resource "t" "a" {
      ~ v = "1" -> (known after apply)
    }

    # Actions to be invoked before this change in order:
    action "t" "n" {
        config {
            v = "hello"
        }
    }

  # t.b (deposed object 00ff) will be destroyed
  - resource "t" "b" {
      - v = <<-EOT
            one

            two
        EOT -> null
    }

  # t.c must be replaced
  # (imported from "c-1")
-/+ resource "t" "c" {
      ~ v = "1" -> "2" # forces replacement
    }

 # t.d will no longer be managed by Terraform, but will not be destroyed
 # (destroy = false is set in the configuration)
 . resource "t" "d" {
        # (1 unchanged attribute hidden)
    }

Plan: 1 to import, 1 to add, 1 to change, 2 to destroy. Actions: 1 to invoke.

Changes to Outputs:
  + out = 1
╷
│ Warning: Deprecated
╵

Warning: Argument is deprecated

  on main.tf line 1, in resource "t" "a":
   1: resource "t" "a" {

Write this instead:
  # the new way
  resource "t" "e" {
  }

Saved the plan to: plan.out
"#;

fn example() -> Example {
    let resource = |name: &str, actions: Value, before: &str, after: Value| {
        json!({"address": format!("t.{name}"), "type": "t", "name": name, "provider_name": "p",
            "change": {"actions": actions, "before": {"v": before}, "after": after}})
    };
    let mut changes = json!([
        resource("a", json!(["update"]), "1", json!({})),
        resource("b", json!(["delete"]), "one\n\ntwo\n", Value::Null),
        resource("c", json!(["delete", "create"]), "1", json!({"v": "2"})),
        resource("d", json!(["forget"]), "1", Value::Null),
    ]);
    changes[0]["previous_address"] = json!("t.old");
    changes[0]["change"]["after_unknown"] = json!({"v": true});
    changes[1]["deposed"] = json!("00ff");
    changes[2]["change"]["replace_paths"] = json!([["v"]]);
    changes[2]["change"]["importing"] = json!({"id": "c-1"});

    let mut example = Example::new(json!({"v": "string"}), json!({}));
    example.plan = json!({"format_version": "1.2", "resource_changes": changes,
        "resource_drift": [resource("a", json!(["update"]), "0", json!({"v": "1"}))],
        "relevant_attributes": [{"resource": "t.a", "attribute": ["v"]}],
        "output_changes": {"out": {"actions": ["create"], "after": 1}},
        "action_invocations": [{"address": "action.t.n", "type": "t", "name": "n", "provider_name": "p",
            "config_values": {"v": "hello"},
            "lifecycle_action_trigger": {"triggering_resource_address": "t.a", "action_trigger_event": "BeforeUpdate"}}]});
    let provider = &mut example.schema["provider_schemas"]["p"];
    provider["action_schemas"] = provider["resource_schemas"].clone();
    example
}

fn audit_edited(from: &str, to: &str) -> Vec<Finding> {
    assert!(LOG.contains(from), "{from}");
    example().audit(&LOG.replacen(from, to, 1))
}

/// The text without the part from `start` up to `end`.
fn audit_without(start: &str, end: &str) -> Vec<Finding> {
    let part = &LOG[LOG.find(start).unwrap()..];
    audit_edited(&part[..part.find(end).unwrap()], "")
}

fn worst(findings: &[Finding]) -> Option<(Severity, &str)> {
    findings.iter().rev().max_by_key(|found| found.severity).map(|found| (found.severity, &*found.address))
}

#[test]
fn a_log_gives_the_same_findings_on_the_same_lines_in_every_form() {
    assert_eq!(example().audit(LOG), []);
    let wrong = LOG.replace("-> \"2\"", "-> \"3\"");
    let findings = example().audit(&wrong);
    let [Finding { subject, lines, entry_lines, .. }] = &findings[..] else { panic!("{findings:?}") };
    let place = (Some(Subject::Change(2)), Some(Lines { first: 45, last: 45 }), Some(Lines { first: 42, last: 46 }));
    assert_eq!((subject.clone(), *lines, *entry_lines), place);

    let forms: [fn(usize, &str) -> String; 9] = [
        |_, line| format!("{line}\r"),
        |_, line| format!("{}\n", line.replace(' ', "\u{a0}")),
        |_, line| format!("{line}\r\n"),
        |_, line| format!("\x1b[1m{}\x1b[0m\n", line.replace('~', "\x1b[33m~\x1b[0m")),
        |second, line| format!("plan\t2026-01-02T03:04:{second}.5Z {line}\r\n"),
        |second, line| format!("{}\n", format!("12:00:{second:02} STDOUT terraform: {line}").trim_end()),
        |_, line| format!("    {line}\n"),
        |_, line| format!("{line} \n"),
        |_, line| format!("{line}  \r\n"),
    ];
    for form in forms {
        let text: String = wrong.lines().enumerate().map(|(index, line)| form(index, line)).collect();
        let audited = example().audit_log(&text);
        let in_log = |lines: Lines| Lines {
            first: audited.line_numbers[lines.first - 1],
            last: audited.line_numbers[lines.last - 1],
        };
        let placed = |found: &Finding| Finding {
            lines: found.lines.map(in_log),
            entry_lines: found.entry_lines.map(in_log),
            ..found.clone()
        };
        assert_eq!(audited.findings.iter().map(placed).collect::<Vec<_>>(), findings, "{text}");
    }
}

#[test]
fn a_misstated_action_is_severe() {
    let edits = [
        ("will be destroyed", "will be created", "t.b"),
        ("will be destroyed", "will not be destroyed", "t.b"),
        ("will be destroyed", "will be kept", "t.b"),
        ("will be destroyed", "has been deleted", "t.b"),
        (" (deposed object 00ff)", "", "t.b"),
        ("must be replaced", "will be updated in-place", "t.c"),
        ("must be replaced", "will be destroyed", "t.c"),
        ("has changed", "will be updated in-place", "t.a"),
        ("but will not be destroyed", "but will be destroyed", "t.d"),
        ("but will not be destroyed", "but will not be kept", "t.d"),
        ("but will not be destroyed", "but will not be created", "t.d"),
        ("  - resource", "  ~ resource", "t.b"),
        ("-/+ resource", "+/- resource", "t.c"),
        ("\"t\" \"c\"", "\"t\" \"x\"", "t.c"),
        ("from t.old", "from t.older", "t.a"),
        ("  # (imported from \"c-1\")\n", "", "t.c"),
        ("invoked before", "invoked after", "action.t.n"),
        ("  - destroy", "  + destroy", "plan"),
        ("  - destroy", "    destroy", "plan"),
        ("2 to destroy", "1 to destroy", "plan"),
        (", 2 to destroy", "", "plan"),
        ("1 to invoke", "0 to invoke", "plan"),
        ("t.a: Refreshing", "No changes. t.a: Refreshing", "plan"),
    ];
    for (from, to, address) in edits {
        assert_eq!(worst(&audit_edited(from, to)), Some((Severity::High, address)), "{from} -> {to}");
    }
}

#[test]
fn the_reason_for_a_deletion_must_be_the_plans() {
    let mut example = example();
    example.plan["resource_changes"][1]["action_reason"] = json!("delete_because_count_index");
    let because =
        |why: &str| example.audit(&LOG.replace("  - resource", &format!("  # (because {why})\n  - resource")));
    assert_eq!(because("index [1] is out of range for count"), []);
    assert_eq!(worst(&because("t.b is not in configuration")), Some((Severity::Medium, "t.b")));
}

#[test]
fn every_part_of_the_plan_must_be_there() {
    assert_eq!(worst(&audit_without("  # t.b", "  # t.c")), Some((Severity::High, "t.b")));
    assert_eq!(worst(&audit_without("    # Actions", "  # t.b")), Some((Severity::High, "action.t.n")));
    assert_eq!(worst(&audit_without("Plan: ", "Changes to")), Some((Severity::High, "plan")));
    assert_eq!(worst(&audit_without("  # t.a has", "──")), Some((Severity::Medium, "t.a")));
    assert_eq!(worst(&audit_without("Changes to", "╷")), Some((Severity::Medium, "output.out")));
    assert_eq!(worst(&audit_without("  # (moved", "  ~ resource")), Some((Severity::Medium, "t.a")));
}

#[test]
fn the_text_of_another_plan_or_of_none_fails() {
    let mut nothing = example();
    nothing.plan = json!({"format_version": "1.2", "planned_values": {}});
    assert_eq!(nothing.audit("No changes. Your infrastructure matches the configuration.\n"), []);
    for text in [LOG, "", "Error: no such file\n"] {
        assert_eq!(worst(&nothing.audit(text)).map(|(severity, _)| severity), Some(Severity::High), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_reported() {
    let edits = [
        ("  # t.c must", "      stray\n\n  # t.c must"),
        ("Plan: 1", "  # t.x will be destroyed\n\nPlan: 1"),
        ("Saved the plan", "  + late = 1\nSaved the plan"),
        ("v = \"hello\"", "v = hello"),
        ("out = 1", "out = (something)"),
    ];
    for (from, to) in edits {
        let findings = audit_edited(from, to);
        assert!(matches!(&findings[..], [found] if found.message.contains("cannot be read")), "{to}: {findings:?}");
    }
}

#[test]
fn a_changed_word_that_misleads_nobody_is_no_finding() {
    let edits = [
        ("will be destroyed", "will be deleted"),
        ("will be updated in-place", "is to be modified"),
        ("must be replaced", "will be destroyed and created again"),
        ("will no longer be managed by Terraform,", "will be removed from the OpenTofu state"),
        ("1 unchanged attribute hidden", "1 identical item not shown"),
        ("(known after apply)", "(not yet known)"),
        ("# forces replacement", "# requires replacement"),
        ("1 to add, 1 to change", "1 to update, 1 to create"),
        ("Plan: ", "Summary: "),
        ("Changes to Outputs:", "Planned changes to output values:"),
        ("Terraform will perform the following actions:", "This is what will happen:"),
    ];
    for (from, to) in edits {
        assert_eq!(audit_edited(from, to), [], "{to}");
    }
}
