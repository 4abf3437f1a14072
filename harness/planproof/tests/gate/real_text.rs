//! The text that a binary printed: from a log, or from a saved plan file.

use planproof_binaries::Tool;
use serde_json::json;

use crate::plans::{SECRET, each, leak, resource, rounded, unmarked};
use crate::support::Folder;

#[test]
fn a_log_gives_the_findings_of_the_rendering() {
    let folder = Folder::with_plan(&[leak("a", SECRET), rounded("b", 1), unmarked("c")]);
    let text = folder.run("render plan.json --color always").expect(0, &[]).stdout;
    folder.write(
        "plan.log",
        format!("terraform_data.a: Refreshing state...\n{text}\nSaved the plan\n").replace('\n', "\r\n"),
    );
    assert_eq!(folder.audit_json("plan.json --text plan.log")["findings"], folder.audit_json("plan.json")["findings"]);
    folder.run("audit - --text -").expect(2, &["only one of plan and text"]);
}

#[test]
fn a_forged_text_is_blamed_on_no_known_fault() {
    let folder = Folder::with_plan(&[resource("a", json!({"actions": ["delete"], "before": {"input": "one"}}))]);
    folder.shell("planproof render plan.json | sed 's/will be destroyed/will be created/' > plan.log");
    let finding = &folder.audit_json("plan.json --text plan.log")["findings"][0];
    assert_eq!(json!([finding["severity"], finding["fault"], finding["remedy"]]), json!(["high", null, null]));
    let lines = ["│ # terraform_data.a will be created", "│ # terraform_data.a will be destroyed"];
    folder.run("audit plan.json --text plan.log --fail-on high").expect(1, &lines);
}

#[test]
fn a_report_counts_the_lines_of_the_log_and_a_wrong_log_is_refused() {
    let folder = Folder::with_plan(&[leak("a", SECRET)]);
    folder.shell("{ seq 100; planproof render plan.json; } > plan.log");
    let ran = folder.run("audit plan.json --text plan.log").expect(1, &["As printed, from line 11"]);
    assert!(!ran.stdout.contains(SECRET));
    folder.write("plan.log", format!("Error: refused\n{SECRET}\n"));
    let ran =
        folder.run("audit plan.json --text plan.log").expect(2, &["plan.log", "no plan", "line 2 also shows a secret"]);
    assert!(!ran.stderr.contains(SECRET));
}

#[test]
fn a_crash_is_the_only_finding() {
    let change = json!({"actions": ["forget"], "before": {"input": "one"}});
    let folder = Folder::with_plan(&[rounded("a", 1), resource("b", change)]);
    folder.write("plan.log", "panic: oh no\n\ngoroutine 1 [running]:\n");
    for text in ["", "--text plan.log"] {
        let findings = &folder.audit_json(&format!("plan.json {text}"))["findings"];
        assert_eq!(
            [each(findings, "kind"), each(findings, "address")],
            [json!(["crash"]), json!(["terraform_data.b"])]
        );
        assert_eq!(each(findings, "fixed_in"), json!(["terraform@1.7.0"]));
    }
    let unforeseen = &folder.audit_json("plan.json --text plan.log --as terraform@1.15.5")["findings"];
    assert_eq!([each(unforeseen, "kind"), each(unforeseen, "fault")], [json!(["crash"]), json!([null])]);
}

#[test]
#[ignore = "needs terraform 1.15.5"]
fn a_saved_plan_is_audited_as_its_binary_prints_it() {
    let (folder, binary) = (Folder::new(), Tool::resolve("terraform@1.15.5").unwrap().path.display().to_string());
    folder.write("app/main.tf", "\nresource \"terraform_data\" \"a\" {\n  input = \"one\"\n}\n");
    folder.shell(&format!("cd app && CHECKPOINT_DISABLE=1 '{binary}' plan -out=plan.out")).expect(0, &[]);
    folder.shell("cd app && planproof audit plan.out && ls -A").expect(0, &["No findings.\nmain.tf\nplan.out\n"]);

    let only_for_the_text =
        |action: &str| format!("case $* in *-json* | version*) exec '{binary}' \"$@\" ;; esac\n{action}");
    folder.script("lies", &only_for_the_text(&format!("'{binary}' \"$@\" | sed s/one/two/")));
    folder
        .run("audit app/plan.out --tool ./lies")
        .expect(1, &["app/main.tf:2", "shows \"two\" where the plan has \"one\""]);
    folder.run("audit app/plan.out --tool ./lies --as terraform@1.15.5").expect(0, &["No findings."]);
    folder.script("crashes", &only_for_the_text("exit 11"));
    folder.run("audit app/plan.out --tool ./crashes --fail-on high").expect(1, &["crash"]);
}
