//! Terragrunt units, with a shell script for Terragrunt. `real` has a test with Terragrunt itself.

use crate::project::{FAKE, Outcome, Project};

/// Runs `init` and `plan` with the tool that it is given, after the unit's own `terragrunt.sh`.
const FAKE_TERRAGRUNT: &str = r#"#!/bin/sh
[ "$2" = --help ] && exec echo --backend-require-bootstrap
echo "terragrunt ${PWD##*/} $TG_BACKEND_BOOTSTRAP$TG_BUCKET" >>"$CALLS"
while [ "$1" != --tf-path ]; do shift; done
[ -f terragrunt.sh ] && . ./terragrunt.sh
"$2" init -backend-config=key=a && env TF_VAR_max-size=3 "$2" plan -lock=true $extra
"#;

fn compare(project: &Project, terragrunt: &str) -> Outcome {
    project.add_script("../bin/terragrunt", terragrunt);
    let path = format!("{}:{}", project.path("../bin").display(), std::env::var("PATH").unwrap());
    project.compare(
        FAKE,
        &[".", "--format=json"],
        &[("PATH", &path), ("TG_BACKEND_BOOTSTRAP", "true"), ("TG_BUCKET", "mine")],
    )
}

#[test]
fn each_unit_is_planned_with_what_terragrunt_prepares() {
    let unit = "include { path = find_in_parent_folders() }\nterraform { source = \"../../modules//app\" }";
    let hook = "terraform {\n before_hook \"h\" { commands = [\"apply\"] }\n}";
    let project = Project::new(&[
        ("live/terragrunt.hcl", hook),
        ("live/app/terragrunt.hcl", unit),
        ("live/app/terragrunt.sh", "cp -r ../../modules/app cache; cd cache; extra=-refresh=false"),
        ("modules/app/main.tf", "terraform {\n  backend \"local\" {}\n}"),
    ]);
    assert_eq!(compare(&project, FAKE_TERRAGRUNT).verdicts(), ["./live/app same"]);
    let calls = project.calls();
    let is_called = |start: &str, end: &str| calls.iter().any(|call| call.starts_with(start) && call.ends_with(end));
    assert!(
        is_called("terragrunt app mine", "") && is_called("1.5.7 cache init", "-backend-config=key=a"),
        "{calls:?}"
    );
    assert!(is_called("1.15.5 cache plan", "-refresh=false") && !calls.concat().contains("-lock=true"), "{calls:?}");
}

#[test]
fn a_unit_that_is_planned_in_its_own_folder_keeps_its_workspace() {
    let project = Project::new(&[
        ("terragrunt.hcl", ""),
        (".terraform/environment", "prod"),
        ("1.15.5.sh", "value=$(cat .terraform/environment)"),
    ]);
    assert_eq!(compare(&project, FAKE_TERRAGRUNT).configurations()[0]["changes"][0]["planned"], "\"prod\"");
}

#[test]
fn a_sensitive_output_of_a_dependency_stays_hidden() {
    let outputs = "{\n\"a\": {\"sensitive\": true, \"value\": \"hidden\"}\n}\n";
    let project = Project::new(&[
        ("terragrunt.hcl", ""),
        ("terragrunt.sh", "\"$2\" output -json"),
        ("outputs.json", outputs),
        ("1.5.7.sh", "[ $1 = output ] && echo Warning && exec cat outputs.json"),
        ("1.15.5.sh", "value=hidden"),
    ]);
    assert_eq!(compare(&project, FAKE_TERRAGRUNT).configurations()[0]["changes"][0]["planned"], "(sensitive value)");
}

#[test]
fn terragrunt_is_not_started_for_a_unit_that_could_run_a_program() {
    let project = Project::new(&[
        ("command.hcl", "locals { a = run_cmd(\"date\") }"),
        ("names.hcl", "locals { unit = \"hook\" }"),
        ("absolute/terragrunt.hcl", "include \"a\" { path = \"/etc/root.hcl\" }"),
        (
            "dependent/terragrunt.hcl",
            "locals { n = read_terragrunt_config(\"../names.hcl\") }\ndependency \"d\" { config_path = \"../${local.n.locals.unit}\" }",
        ),
        ("hook/terragrunt.hcl", "terraform {\n after_hook \"h\" { commands = [\"init\"] }\n}"),
        ("included/terragrunt.hcl", "include \"a\" { path = find_in_parent_folders(\"command.hcl\") }"),
        ("key/terragrunt.hcl", "inputs = { (run_cmd(\"date\")) = 1 }"),
        ("key-in-json/terragrunt.hcl.json", r#"{"inputs": {"%{ if run_cmd(\"date\") }a%{ endif }": 1}}"#),
        ("local-state/terragrunt.hcl", ""),
        ("local-state/.terragrunt-cache/a/b/terraform.tfstate", "{}"),
        ("merged/terragrunt.hcl", ""),
        ("merged/terragrunt.autoinclude.hcl", "terraform {\n after_hook \"h\" { commands = [\"plan\"] }\n}"),
        ("remote/terragrunt.hcl", "generate \"b\" { contents = \"terraform { cloud {} }\" }"),
        ("unknown/terragrunt.hcl", "dependency \"d\" { config_path = trimspace(\"../hook\") }"),
        ("values/terragrunt.hcl", "locals { a = read_terragrunt_config(values.file) }"),
        ("values/terragrunt.values.hcl", "file = \"../shared/common.hcl\""),
        ("shared/common.hcl", ""),
        ("shared/terragrunt.values.hcl", "a = run_cmd(\"date\")"),
        ("workspace/terragrunt.hcl", ""),
        ("workspace/.terragrunt-cache/a/b/.terraform/environment", "prod"),
    ]);
    let entries =
        compare(&project, FAKE_TERRAGRUNT).expect(2, &["12 configurations had to be skipped"]).configurations();
    let reasons = [
        "absolute path",
        "hook/terragrunt.hcl, which has a hook",
        "has a hook",
        "command.hcl, which calls run_cmd",
        "calls run_cmd",
        "calls run_cmd",
        "its state",
        "autoinclude.hcl, which has a hook",
        "--allow-remote",
        "cannot follow",
        "shared/terragrunt.values.hcl, which calls run_cmd",
        "TF_WORKSPACE",
    ];
    for (entry, reason) in entries.iter().zip(reasons) {
        assert!(entry["reason"].as_str().unwrap().contains(reason), "{entry}");
    }
    assert_eq!(project.calls(), [""; 0]);
}

#[test]
fn what_terragrunt_generates_or_passes_is_checked_before_the_tool_runs() {
    let project = Project::new(&[
        ("generated/terragrunt.hcl", ""),
        ("generated/terragrunt.sh", "printf 'terraform {\\n cloud {}\\n}' >backend.tf"),
        ("writing/terragrunt.hcl", ""),
        ("writing/terragrunt.sh", "extra=-generate-config-out=new.tf"),
    ]);
    let outcome = compare(&project, FAKE_TERRAGRUNT).expect(2, &["nothing was compared"]);
    assert!(outcome.stdout.contains("--allow-remote") && outcome.stdout.contains("-generate-config-out"));
    assert!(project.calls().iter().all(|call| call.starts_with("terragrunt")));
}

#[test]
fn a_terragrunt_that_may_create_buckets_is_not_used() {
    let project = Project::new(&[("terragrunt.hcl", "")]);
    let outcome = compare(&project, "#!/bin/sh\necho Usage").expect(2, &["nothing was compared"]);
    assert!(outcome.stdout.contains("might create a bucket"));
}
