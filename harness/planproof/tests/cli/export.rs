//! `planproof export`. The ignored tests run bug reports on terraform@1.15.5.

use serde_json::{Value, json};

use crate::support::Folder;

const LEAK: &str = r#"title  = "A copy of a secret"
schema = { input = any, output = any }
before = { input = sensitive("Old-s3cret!"), output = "Old-s3cret!" }
after  = { input = sensitive("New-s3cret!"), output = unknown() }
"#;
const CRASH: &str = r#"title  = "A null element"
schema = { users = list(nested({ password = sensitive(string) })) }
after  = { users = [null] }
"#;
const TYPED_FAULT: &str = r#"title  = "A list of objects gains a null"
schema = { v = list(object({ a = string })) }
before = { v = [] }
after  = { v = [null] }
"#;

/// What the index says of each release of its first case.
fn releases(folder: &Folder) -> Vec<Value> {
    let index: Value = serde_json::from_str(&folder.read("out/index.json")).unwrap();
    index["cases"][0]["releases"].as_array().unwrap().clone()
}

#[test]
fn a_fixture_renders_to_its_own_text_and_an_export_can_be_added_to() {
    let folder = Folder::with_case();
    folder.run("export --as terraform@1.5.7 --out out").expect(0, &["1 with a text (0 recorded"]);
    folder.run("export --as opentofu@1.11.5 --out out").expect(0, &["Wrote 1 fixture "]);
    assert_eq!(releases(&folder).len(), 2);
    for (file, colour) in [("plain.txt", "never"), ("color.txt", "always")] {
        let line =
            format!("cd out/port/opentofu-1.11.5 && planproof render plan.json --schema schema.json --color {colour}");
        let rendered = folder.shell(&line).expect(0, &["OpenTofu will perform", "443"]);
        assert_eq!(rendered.stdout, folder.read(&format!("out/port/opentofu-1.11.5/{file}")));
    }
}

#[test]
fn the_index_says_whether_a_binary_recorded_the_text() {
    let folder = Folder::new();
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let both = "--as terraform@1.4.5 --as terraform@1.15.5";
    folder.run(&format!("export --root '{root}' '{root}/corpus/lists.hcl' {both} --out out")).expect(0, &[]);
    assert_eq!(releases(&folder).iter().map(|entry| &entry["recorded"]).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_fault_is_named_and_its_secrets_are_listed() {
    let folder = Folder::new();
    folder.write("corpus/leak.hcl", LEAK);
    folder.run("export --as terraform@1.15.5 --out out").expect(0, &[]);
    assert_eq!(releases(&folder)[0]["faults"][0]["name"], "secret-copies");
    assert_eq!(folder.read("out/leak/terraform-1.15.5/secrets.txt"), "New-s3cret!\nOld-s3cret!\n");
    assert!(folder.read("out/leak/terraform-1.15.5/plain.txt").contains("Old-s3cret!"));
}

#[test]
fn a_crash_replaces_the_texts_of_an_earlier_export() {
    let folder = Folder::with_case();
    folder.run("export --as terraform@1.5.7 --out out").expect(0, &[]);
    folder.write("corpus/port.hcl", "title = \"t\"\nschema = { size = number }\nafter = { size = 1e400 }\n");
    folder.run("export --as terraform@1.5.7 --out out").expect(0, &["1 with a crash"]);
    assert_eq!(releases(&folder)[0]["outcome"], json!("crash"));
    let exists = |name: &str| folder.path("out/port/terraform-1.5.7").join(name).exists();
    assert!(exists("crash.txt") && exists("plan.json") && !exists("plain.txt"));
}

#[test]
fn a_label_cannot_lead_out_of_the_export() {
    let folder = Folder::new();
    folder.write("corpus/a.hcl", "case \"..\" {\ntitle = \"t\"\noutput = true\nafter = 1\n}\n");
    folder.run("export --as terraform@1.15.5 --out out").expect(0, &[]);
    assert!(folder.path("out/a/_../terraform-1.15.5/plan.json").exists());
}

#[test]
fn what_cannot_be_exported_is_refused() {
    let folder = Folder::with_case();
    folder.run("export --as terraform@1.3.9 --out out").expect(2, &["does not model"]);
    folder.write("corpus/port.hcl", format!("{}import = \"i-1\"\n", crate::support::CASE));
    folder.run("export --as terraform@1.4.5 --out out").expect(2, &["nothing was exported", "no `import` block"]);
    folder.write("mine/index.json", "[]");
    folder.run("export --out mine").expect(2, &["choose another folder"]);
    folder.write("corpus/ports.hcl", crate::support::CASE);
    folder.run("export por --standalone --tool terraform@1.15.5 --out out").expect(2, &["one case, and 2 match"]);
}

#[test]
fn a_bug_report_never_goes_over_a_users_files() {
    let folder = Folder::with_case();
    folder.script("fake", "echo Terraform v1.15.5");
    folder.write("mine/main.tf", "# mine");
    folder.run("export port --standalone --tool ./fake --out mine").expect(2, &["mine", "not replaced"]);
    assert_eq!(folder.read("mine/main.tf"), "# mine");
}

/// Exports `case` to `report`, and returns the command that runs its script.
fn report(folder: &Folder, case: &str, words: &[&str]) -> String {
    folder.write("corpus/bug.hcl", case);
    let ran = folder.run("export bug --standalone --tool terraform@1.15.5 --out report").expect(0, words);
    ran.stdout.lines().last().unwrap().to_owned()
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_report_needs_only_the_binary_if_the_symptom_survives_in_terraform_data() {
    let folder = Folder::new();
    let run = report(&folder, LEAK, &["secret-shown, secret-copies", "only the binary"]);
    folder.shell(&format!("unset PLANPROOF; {run}")).expect(0, &["terraform_data.example", "Old-s3cret!"]);
    let readme = folder.read("report/README.md");
    let (expected, actual) = readme.split_once("## Expected behavior").unwrap().1.split_once("## Actual").unwrap();
    assert!(!expected.contains("s3cret") && actual.contains("s3cret") && actual.contains("issues/35609"), "{readme}");
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_report_of_a_crash_has_the_whole_trace() {
    let folder = Folder::new();
    let run = report(&folder, CRASH, &["crash, null-nested-element-crash", "serves the provider"]);
    let ran = folder.shell(&run);
    assert!(ran.code != Some(0) && ran.stderr.contains("interface conversion"), "{ran:?}");
    assert!(["README.md", "crash.txt"].iter().all(|name| folder.read(&format!("report/{name}")).contains("goroutine")));
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_served_report_has_the_json_for_a_unit_test() {
    let folder = Folder::new();
    let run = report(&folder, TYPED_FAULT, &["null-element-as-absent", "serves the provider"]);
    let shown = folder.shell(&run).expect(0, &["1 unchanged attribute hidden"]);
    assert_eq!(folder.run("render report/plan.json --schema report/schema.json").stdout, shown.stdout);
}

#[test]
fn fixtures_replace_only_what_an_export_wrote() {
    let (folder, text) = (Folder::with_case(), "out/port/terraform-1.15.5/plain.txt");
    let export = || folder.run("export --as terraform@1.15.5 --out out");
    export().expect(0, &[]);
    folder.replace("corpus/port.hcl", "443", "444");
    export().expect(0, &[]);
    // As after an export that was interrupted.
    std::fs::remove_file(folder.path("out/index.json")).unwrap();
    export().expect(0, &[]);

    folder.replace(text, "444", "mine");
    export().expect(2, &["plain.txt", "not replaced"]);
    std::fs::remove_file(folder.path(text)).unwrap();
    folder.write("out/port/terraform-1.15.5/secrets.txt", "mine");
    export().expect(2, &["secrets.txt", "not replaced"]);
}

#[test]
#[ignore = "needs Terraform 1.15.5"]
fn a_bug_report_replaces_only_an_unedited_one() {
    let folder = Folder::with_case();
    let export = || folder.run("export port --standalone --tool terraform@1.15.5 --out bug");
    export().expect(0, &[]);
    export().expect(0, &[]);
    for name in ["bug/crash.txt", "bug/README.md"] {
        folder.write(name, "mine");
        export().expect(2, &["bug", "not replaced"]);
        assert_eq!(folder.read(name), "mine");
        std::fs::remove_file(folder.path(name)).unwrap();
    }
}

/// Exports a scenario to `report`, and returns what its script prints.
fn scenario_report(folder: &Folder, scenario: &str, words: &[&str]) -> String {
    let ran =
        folder.run(&format!("export {scenario} --standalone --tool terraform@1.15.5 --out report")).expect(0, words);
    folder.shell(ran.stdout.lines().last().unwrap()).expect(0, &[]).stdout
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_scenario_is_reported_without_its_provider_and_its_secrets_where_the_symptom_allows() {
    let folder = Folder::new();
    let start =
        "terraform {\n  required_providers {\n    demo = { source = \"planproof.invalid/test/demo\" }\n  }\n}\n";
    let object = |name, rest| format!("resource \"demo_object\" \"{name}\" {{\n  name = \"{name}\"\n  {rest}\n}}\n");
    let step = |first, second| [start, &object("a", first), &object("b", second)].concat();
    folder.write("mine/scenario.toml", "title = \"Mine\"\n[[step]]\n[[step]]\n[[step]]\n");
    folder.write("mine/1/main.tf", step("zone = sensitive(\"my-own-secret\")", "depends_on = [demo_object.a]"));
    folder.write("mine/2/main.tf", step("zone = \"b\"\n  depends_on = [demo_object.b]", "zone = \"b\""));
    let printed =
        scenario_report(&folder, "mine", &["apply-succeeds, cycle-when-dependency-is-reversed", "only the binary"]);
    assert!(printed.contains("Error: Cycle: terraform_data.") && !printed.contains("Step 3"), "{printed}");
    folder.shell("grep -r my-own-secret report").expect(1, &[]);
    let readme = folder.read("report/README.md");
    assert!(readme.contains("## Debug output") && folder.read("report/debug.log").contains("[TRACE]"), "{readme}");
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn the_provider_of_a_reported_scenario_keeps_its_objects_and_fails_when_told() {
    let printed =
        scenario_report(&Folder::new(), "faults/failed-destroy-loses-marks", &["no-leak", "serves the provider"]);
    let (before, after) = printed.split_once("told to fail this delete").unwrap();
    assert!(!before.contains("walnut-ferry") && after.contains("walnut-ferry"), "{printed}");
}

#[test]
fn each_step_of_a_scenario_is_a_fixture_that_the_index_can_pick() {
    let folder = Folder::new();
    folder
        .run("export removed/destroyed-or-forgotten --as terraform@1.15.5 --as terraform@1.5.7 --out out")
        .expect(0, &["3 with a text (3 recorded", "Left out 3: it needs `removed` blocks"]);
    let index: Value = serde_json::from_str(&folder.read("out/index.json")).unwrap();
    assert_eq!(index["cases"][2]["tests"], json!(["scenario", "forget"]));
    let fixture = format!("out/{}", index["cases"][2]["releases"][0]["folder"].as_str().unwrap());
    let rendered = folder.run(&format!("render {fixture}/plan.json --schema {fixture}/schema.json --color never"));
    assert_eq!((rendered.stdout, rendered.stderr), (folder.read(&format!("{fixture}/plain.txt")), String::new()));
}
