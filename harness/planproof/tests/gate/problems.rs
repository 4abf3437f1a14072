//! Findings are grouped by their cause, and each problem says what to do.

use serde_json::json;

use crate::plans::{SECRET, each, leak, plan, resource, rounded, unmarked};
use crate::support::Folder;

#[test]
fn a_problem_names_its_fault_its_place_its_lines_and_its_fix() {
    let folder = Folder::with_plan(&[rounded("a", 1)]);
    folder.write("main.tf", "\nresource \"terraform_data\" \"a\" {}\n");
    let expected = r#"[medium] exact-numbers, 1 finding
  Numbers are rounded to 64-bit floats, so a long number prints wrongly and a small change to it is hidden.

  terraform_data.a (main.tf:2)
    hidden-change at input: the plan changes 9007199254740992 to 9007199254740993, but the text does not show it

  As printed, from line 9:
    │ ~ resource "terraform_data" "a" {
    │       # (1 unchanged attribute hidden)
    │   }
  Faithful:
    │ ~ resource "terraform_data" "a" {
    │     ~ input = 9007199254740992 -> 9007199254740993
    │   }

  It is fixed in `terraform@1.7.4`.
  What to do: Check the value in the output of `show -json`, or keep long numbers in strings.
  Upstream's report: https://github.com/hashicorp/terraform/issues/34686

1 finding (1 medium) in 1 problem.
"#;
    assert_eq!(folder.run("audit plan.json").expect(1, &[]).stdout, expected);
}

#[test]
fn a_release_without_the_fault_has_no_findings() {
    let folder = Folder::with_plan(&[rounded("a", 1)]);
    for release in ["terraform@1.15.5", "faithful"] {
        assert_eq!(folder.run(&format!("audit plan.json --as {release}")).expect(0, &[]).stdout, "No findings.\n");
    }
}

#[test]
fn findings_with_one_cause_are_one_problem_and_the_worst_is_first() {
    let folder = Folder::with_plan(&[unmarked("a"), leak("b", SECRET), rounded("c", 1), unmarked("d"), leak("e", "x")]);
    let problems = &folder.audit_json("plan.json")["problems"];
    assert_eq!(each(problems, "title"), json!(["secret-copies", "exact-numbers", "marker-lost-in-dynamic"]));
    assert_eq!(each(problems, "findings"), json!([[1, 4], [2], [0, 3]]));
    assert_eq!(problems[0]["links"], json!(["https://github.com/hashicorp/terraform/issues/35609"]));
}

#[test]
fn fail_on_gives_the_least_severity_that_fails() {
    for (found, codes) in
        [(leak("a", SECRET), [0, 1, 1, 1]), (rounded("a", 1), [0, 0, 1, 1]), (unmarked("a"), [0, 0, 0, 1])]
    {
        let folder = Folder::with_plan(&[found]);
        for (least, code) in ["never", "high", "medium", "low"].into_iter().zip(codes) {
            folder.run(&format!("audit plan.json --fail-on {least}")).expect(code, &["terraform_data.a", "1 finding"]);
        }
    }
}

#[test]
fn the_printed_lines_of_a_leak_have_no_secret_however_short() {
    for secret in ["zq", "zq\nzq\n", r#"{"zq": ["zq"]}"#] {
        let folder = Folder::with_plan(&[leak("a", secret)]);
        for format in ["text", "json", "markdown"] {
            let ran = folder.run(&format!("audit plan.json --format {format}")).expect(1, &["withheld", "(sensitive"]);
            assert!(!ran.stdout.contains("zq"), "{}", ran.stdout);
        }
    }
}

#[test]
fn faults_are_named_in_drift_and_in_outputs() {
    let folder = Folder::new();
    folder.write("refresh-only.json", plan("resource_drift", &[rounded("a", 1)]).to_string());
    let mut normal = plan("resource_changes", &[unmarked("b")]);
    normal["resource_drift"] = json!([leak("a", SECRET)]);
    normal["relevant_attributes"] = json!([{"resource": "terraform_data.a", "attribute": ["output"]}]);
    normal["output_changes"] = json!({"o": {"actions": ["create"], "after": SECRET}});
    folder.write("normal.json", normal.to_string());

    assert_eq!(each(&folder.audit_json("refresh-only.json")["findings"], "fault"), json!(["exact-numbers"]));
    let findings = &folder.audit_json("normal.json")["findings"];
    assert_eq!(each(findings, "address"), json!(["terraform_data.a", "terraform_data.b", "output.o"]));
    assert_eq!(each(findings, "fault"), json!(["secret-copies", "marker-lost-in-dynamic", "secret-copies"]));
}

#[test]
fn another_fault_among_many_alike_findings_keeps_its_own_name() {
    let mut resources: Vec<_> = (0..120).map(|index| rounded(&format!("a[{index}]"), 1)).collect();
    let trimmed = json!({"actions": ["update"], "before": {"input": "a\nb"}, "after": {"input": "a\nb "}});
    resources.push(resource("b", trimmed));
    let problems = &Folder::with_plan(&resources).audit_json("plan.json")["problems"];
    assert_eq!(each(problems, "title"), json!(["exact-numbers", "heredoc-trims-change"]));
    assert_eq!(problems[0]["findings"].as_array().unwrap().len(), 120);
}

#[test]
fn a_file_that_is_no_plan_is_not_a_clean_audit() {
    let folder = Folder::new();
    folder.write("state.json", r#"{"format_version": "1.0", "values": {}}"#);
    assert_eq!(folder.run("audit state.json --fail-on never").expect(2, &["state.json"]).stdout, "");
}
