//! Which folders are planned, and with which variables files.

use crate::project::{FAKE, Project};

#[test]
fn child_modules_and_hidden_folders_are_not_roots() {
    let [brackets, signs, conditions] = ["[", "!", "a ? b :"].map(|opener| format!("x = {}1", opener.repeat(200_000)));
    let project = Project::new(&[
        ("broken/main.tf", "module \"m\" {\n  source = \"./child\"\n  = oops"),
        ("broken/child/main.tf", ""),
        ("deep/brackets.tf", &brackets),
        ("deep/signs.tf", &signs),
        ("deep/conditions.tf", &conditions),
        ("hcl/main.tofu", "\u{feff}module \"m\" {\r\n  source = \"../modules/a\"\r\n}\r\n# source = \"../json\"\r\n"),
        ("hcl/.terraform/modules/remote/main.tf", ""),
        ("hcl/data/modules/modules.json", "{}"),
        ("hcl/data/modules/remote/main.tf", ""),
        ("json/main.tf.json", r#"{"module": [{"m": {"source": "../modules/b/"}}]}"#),
        ("loop/a/main.tf", "module \"m\" { source = \"../b\" }"),
        ("loop/b/main.tf", "module \"m\" { source = \"../a\" }"),
        ("modules/a/main.tf", "module \"m\" { source = \"../c\" }"),
        ("modules/b/main.tf", ""),
        ("modules/c/main.tf", ""),
    ]);
    let verdicts = project.compare(FAKE, &[".", "json", "--format=json"], &[]).verdicts();
    assert_eq!(verdicts, ["broken", "deep", "hcl", "json", "loop/a", "loop/b"].map(|name| format!("./{name} same")));
}

#[test]
fn a_job_that_cannot_be_done_exits_2() {
    let project = Project::new(&[("empty/notes.txt", ""), ("a/2.tfvars", ""), ("a/main.tf", "")]);
    for (arguments, message) in [
        (&["empty"][..], "found no configuration"),
        (&["missing"], "cannot read missing"),
        (&["a/main.tf"], "is not a folder"),
        (&["a", "--each-var-file", "a/1.tfvars", "a/2.tfvars"], "in quotes"),
        (&["a", "--tool", "./missing"], "there is no binary"),
        (&["a", "--", "-out=plan"], "`-out` cannot be passed"),
    ] {
        let outcome = project.compare(FAKE, arguments, &[]);
        assert!(outcome.code == 2 && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_named_folder_is_a_root_even_if_another_calls_it() {
    let project =
        Project::new(&[("web/main.tf", "locals {}"), ("web/example/main.tf", "module \"m\" { source = \"../\" }")]);
    assert_eq!(project.compare(FAKE, &["web", "--format=json"], &[]).verdicts(), ["web same", "web/example same"]);
    assert_eq!(project.compare(FAKE, &[".", "--format=json"], &[]).verdicts(), ["./web/example same"]);
}

#[test]
fn sources_are_followed_through_locals_variables_and_arguments() {
    let project = Project::new(&[
        (
            "app/main.tf",
            "variable \"db\" {}\nlocals { top = \"../parts\" }\nmodule \"m\" {\n source = \"${local.top}/${var.db}\"\n disk = \"ssd\"\n}",
        ),
        ("app/all.sh", "[ -f ../parts/ssd/main.tf ] || exit 1"),
        ("parts/mysql/main.tf.json", r#"{"variable": {"disk": {}}, "module": {"m": {"source": "../${var.disk}"}}}"#),
        ("parts/ssd/main.tf", ""),
    ]);
    assert_eq!(
        project.compare(FAKE, &[".", "--format=json", "--", "-var", "db=mysql"], &[]).verdicts(),
        ["./app same"]
    );
    assert!(project.calls().iter().any(|call| call.starts_with("1.5.7 app init")));
}

#[test]
fn a_module_that_nothing_calls_is_listed_apart() {
    let unset = "echo 'Error: No value for required variable' >&2; exit 1";
    let project = Project::new(&[
        ("app/main.tf", ""),
        ("modules/spare/main.tf", "variable \"v\" {}"),
        ("modules/spare/all.sh", unset),
    ]);
    project.compare(FAKE, &["."], &[]).expect(0, &["uncalled modules (1)", "/spare", "1 configuration: 1 same"]);
    project.compare(FAKE, &[".", "--exclude=app"], &[]).expect(2, &["nothing was compared: 1 module"]);
    project.compare(FAKE, &["modules/spare"], &[]).expect(1, &["fails on all"]);
    project.write("modules/spare/all.sh", "echo 'Error: Unsupported Terraform Core version' >&2; exit 1");
    project.compare(FAKE, &["."], &[]).expect(0, &["uncalled modules (1)"]);
    project.write("modules/spare/envs/prod.tfvars", "v = 1");
    project.compare(FAKE, &["."], &[]).expect(1, &["fails on all"]);

    let project = Project::new(&[("app/main.tf", ""), ("prod/main.tf", "variable \"v\" {}"), ("prod/all.sh", unset)]);
    project.compare(FAKE, &["."], &[]).expect(1, &["fails on all"]);
}

#[test]
fn a_folder_with_a_backend_or_variables_files_is_a_root_whoever_calls_it() {
    let calls = ["backend", "values", "plain"].map(|name| format!("module \"{name}\" {{ source = \"../{name}\" }}\n"));
    let project = Project::new(&[
        ("caller/main.tf", &calls.concat()),
        ("backend/main.tf", "terraform {\n  backend \"local\" {}\n}"),
        ("values/main.tf", ""),
        ("values/envs/test.tfvars", ""),
        ("plain/main.tf", ""),
        ("plain/inner/main.tf", ""),
        ("plain/inner/terraform.tfvars", ""),
    ]);
    let verdicts = project.compare(FAKE, &[".", "--format=json"], &[]).verdicts();
    assert_eq!(verdicts, ["backend", "caller", "plain/inner", "values"].map(|name| format!("./{name} same")));
}

#[test]
fn a_root_that_one_variables_file_leaves_incomplete_is_no_module() {
    let unset = "case $* in plan*dev*) echo 'Error: No value for required variable' >&2; exit 1 ;; esac";
    let project = Project::new(&[
        ("app/main.tf", "variable \"v\" {}"),
        ("app/all.sh", unset),
        ("dev.tfvars", ""),
        ("prod.tfvars", "v = 1"),
    ]);
    project.compare(FAKE, &[".", "--each-var-file=*.tfvars"], &[]).expect(1, &["fails on all (1)", "1 same"]);
}

#[test]
fn an_excluded_root_keeps_its_modules() {
    let project = Project::new(&[
        ("envs/old/a/main.tf", "module \"m\" { source = \"../../../m\" }"),
        ("envs/new/main.tf", ""),
        ("m/main.tf", ""),
    ]);
    for pattern in ["old", "envs/old", "./envs/o*/", "**/a", "envs/old/**"] {
        let verdicts = project.compare(FAKE, &[".", "--format=json", "--exclude", pattern], &[]).verdicts();
        assert_eq!(verdicts, ["./envs/new same"], "{pattern}");
    }
    let absolute = project.path("envs").display().to_string();
    project.compare(FAKE, &[&absolute, "--exclude=work", "--exclude=envs/old"], &[]).expect(0, &["1 same"]);
    project.compare(FAKE, &[".", "--exclude=envs"], &[]).expect(2, &["leaves no configuration"]);
}

#[test]
fn each_root_is_planned_once_for_each_variables_file() {
    let project = Project::new(&[
        ("own/main.tf", ""),
        ("own/vars/dev.tfvars", ""),
        ("own/vars/prod.tfvars", ""),
        ("own/1.15.5.sh", "case $* in plan*prod.tfvars*) exit 1 ;; esac"),
        ("plain/main.tf", ""),
    ]);
    let runs = |pattern| -> Vec<_> {
        let entries = project.compare(FAKE, &[".", "--format=json", "--each-var-file", pattern], &[]).configurations();
        entries
            .iter()
            .map(|entry| format!("{} {} {}", entry["path"], entry["var_file"], entry["verdict"]).replace('"', ""))
            .collect()
    };
    assert_eq!(
        runs("vars/*.tfvars"),
        ["./own vars/prod.tfvars fails", "./own vars/dev.tfvars same", "./plain null same"]
    );
    assert_eq!(runs("*/vars/dev.tfvars"), ["./own own/vars/dev.tfvars same", "./plain null same"]);
    project.write("vars/all.tfvars", "");
    assert_eq!(runs("vars/*.tfvars")[2], "./plain vars/all.tfvars same");
    project.compare(FAKE, &[".", "--each-var-file=*.none"], &[]).expect(2, &["no file matches"]);
}
