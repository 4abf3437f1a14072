//! What each command of a tool is given, and what is made of its answer.

use std::fs;

use crate::project::{FAKE, Project};

const BACKEND: &str = "terraform {\n  backend \"local\" {}\n}";

#[test]
fn two_tools_that_print_nothing_do_not_agree() {
    for script in ["exit 0", "[ \"$2\" = -json ] || exit 0"] {
        Project::new(&[("main.tf", ""), ("all.sh", script)]).compare(FAKE, &["."], &[]).expect(1, &["fails on all"]);
    }
}

#[test]
fn a_tool_that_hangs_fails_its_configuration() {
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", "sleep 600")]);
    let outcome = project.compare(FAKE, &["."], &[("PLANPROOF_TIMEOUT", "2")]);
    assert!(outcome.code == 1 && outcome.stdout.contains("time limit of 2 s"), "{}", outcome.stdout);
}

#[test]
fn variables_reach_the_commands_that_need_them_and_no_other() {
    let project = Project::new(&[("app/main.tf", BACKEND), ("app/all.sh", "[ -z \"$TF_CLI_ARGS\" ] || exit 1")]);
    let environment = [("TF_CLI_ARGS", "-var a=1 -refresh=false -get=true -json -force-copy")];
    project.compare(FAKE, &["app", "--", "-var", "b=2"], &environment).expect(0, &["1 same"]);
    let given = |option: &str| {
        let calls = project.calls().into_iter().filter(|call| call.contains(option));
        let mut commands: Vec<_> = calls.map(|call| call.split(" -").next().unwrap().replace(" app", "")).collect();
        commands.sort();
        commands.dedup();
        commands
    };
    assert_eq!(given("-var=a=1"), ["1.15.5 init", "1.15.5 plan", "1.15.5 show", "1.5.7 plan"]);
    assert_eq!(given("-var=b=2"), given("-var=a=1"));
    assert_eq!(given("-refresh=false"), ["1.15.5 plan", "1.5.7 plan"]);
    assert_eq!(given("-get=true"), ["1.15.5 init", "1.5.7 init"]);
    assert_eq!((given("-json"), given("-force-copy").len()), (vec!["1.15.5 show".into(), "1.5.7 show".into()], 0));
}

#[test]
fn backend_settings_for_init_replace_the_saved_ones() {
    let project = Project::new(&[
        ("main.tf", BACKEND),
        (".terraform/terraform.tfstate", "{}"),
        ("1.15.5.sh", "[ -f .terraform/terraform.tfstate ] && value=saved"),
    ]);
    project.compare(FAKE, &["."], &[]).expect(1, &["\"saved\""]);
    project.compare(FAKE, &["."], &[("TF_CLI_ARGS_init", "-backend-config prod.hcl")]).expect(0, &["1 same"]);
    assert!(project.calls().iter().any(|call| call.contains(" init ") && call.ends_with(" -backend-config=prod.hcl")));
}

#[test]
fn the_workspace_and_the_modules_come_from_the_users_data_folder() {
    let script =
        "value=$(cat .terraform/environment)$TF_DATA_DIR-$(grep -o '[^\"]*modules/m' .terraform/modules/modules.json)";
    let project = Project::new(&[("app/main.tf", ""), ("app/1.15.5.sh", script), ("app/data/environment", "prod")]);
    for folder in ["./data".to_owned(), project.path("app/data").display().to_string()] {
        project.write(
            "app/data/modules/modules.json",
            &format!(r#"{{"Modules": [{{"Dir": "{}/modules/m"}}]}}"#, folder.trim_start_matches("./")),
        );
        project.compare(FAKE, &["app"], &[("TF_DATA_DIR", &folder)]).expect(1, &["\"prod-.terraform/modules/m\""]);
    }
}

#[test]
fn an_error_is_an_error_whatever_the_exit_code() {
    let project =
        Project::new(&[("main.tf", ""), ("1.15.5.sh", "printf '\\nError: Failed to read variables file\\n' >&2")]);
    project.compare(FAKE, &["."], &[]).expect(1, &["newly fails", "Failed to read variables file"]);
}

#[test]
fn a_framed_error_of_show_has_its_own_summary() {
    let script =
        r#"[ "$1" = show ] && printf '\033[31m╷\033[0m\n\033[31m│\033[0m Error: No such plan\n╵\n' >&2 && exit 1"#;
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", script)]);
    project.compare(FAKE, &["."], &[]).expect(1, &["terraform@1.15.5: No such plan (in show)"]);
}

#[test]
fn a_shim_that_runs_another_release_stops_the_run() {
    let project = Project::new(&[("app/main.tf", ""), (".terraform-version", "1.5.7")]);
    let shim = format!(
        "#!/bin/sh\nexec {}/$(cat ../.terraform-version || echo 1.15.5) \"$@\"",
        project.path("../tools").display()
    );
    project.add_script("../shim", &shim);
    let tools = ["--tool", "../tools/1.5.7", "--tool", "../shim"];
    project
        .compare(tools, &["app"], &[])
        .expect(2, &["says that it is terraform@1.15.5", "another release, terraform@1.5.7"]);
    project.write("app/all.sh", "exit 1");
    project.compare(tools, &["app"], &[]).expect(2, &["another release"]);
}

#[test]
fn a_binary_is_not_compared_with_itself_and_another_build_gets_a_warning() {
    let project = Project::new(&[("main.tf", "")]);
    project.add_tool("../shim", "1.5.7");
    for other in ["../tools/1.5.7", "../shim"] {
        project.compare(["--tool", "../tools/1.5.7", "--tool", other], &["."], &[]).expect(2, &["the same binary"]);
    }
    project.add_script("../shim", &(fs::read_to_string(project.path("../shim")).unwrap() + "# changed"));
    let outcome = project.compare(["--tool", "../tools/1.5.7", "--tool", "../shim"], &["."], &[]);
    assert!(outcome.stderr.contains("../shim both say that they are terraform@1.5.7"), "{}", outcome.stderr);
}

#[test]
fn a_pin_that_cannot_be_lifted_is_reported() {
    let error = "Error: Unsupported Terraform Core version\n\n  on elsewhere/main.tf line 2:\n";
    let project = Project::new(&[("main.tf", BACKEND), ("error", error), ("1.15.5.sh", "cat error >&2; exit 1")]);
    let outcome = project.compare(FAKE, &[".", "--ignore-required-version"], &[]).expect(1, &["Core version"]);
    assert!(!outcome.stdout.contains("Add --ignore-required-version"));
    project.compare(FAKE, &[".", "--format=json"], &[]).expect(1, &["Add --ignore-required-version"]);
}

#[test]
fn a_release_that_refuses_the_cached_provider_installs_it_again() {
    let script = r#"[ "$1" = init ] && [ -f "$TF_PLUGIN_CACHE_DIR/provider" ] &&
        echo 'Error: Error while importing a provider from the shared cache directory' >&2 && exit 1"#;
    let project = Project::new(&[("main.tf", "provider \"null\" {}"), ("1.5.7.sh", script), ("../cache/provider", "")]);
    project.compare(FAKE, &["."], &[("TF_PLUGIN_CACHE_DIR", "../cache")]).expect(0, &["1 same"]);
    assert_eq!(project.calls().iter().filter(|call| call.starts_with("1.5.7 work init")).count(), 2);
}

#[test]
fn show_is_not_asked_for_a_text_that_plan_printed_alike() {
    let project = Project::new(&[("main.tf", ""), ("all.sh", r#"[ "$1" = plan ] && printf '\nPlan: 1 to add.\n'"#)]);
    let texts_shown = || project.calls().iter().filter(|call| call.contains("show -no-color")).count();
    project.compare(FAKE, &["."], &[]).expect(0, &["1 same"]);
    assert_eq!(texts_shown(), 0);
    project.write("1.15.5.sh", "text=other; [ \"$1\" = plan ] && echo other");
    project.compare(FAKE, &["."], &[]).expect(0, &["1 text-only"]);
    assert_eq!(texts_shown(), 2);
}

#[test]
fn one_job_runs_one_command_at_a_time() {
    let script = "mkdir \"$CALLS.busy\" || exit 1; sleep 0.01; rmdir \"$CALLS.busy\"";
    let project = Project::new(&[("a/main.tf", ""), ("a/all.sh", script), ("b/main.tf", ""), ("b/all.sh", script)]);
    project.compare(FAKE, &[".", "--jobs", "1"], &[]).expect(0, &["2 same"]);
    assert!(!fs::exists(project.path("../calls.busy")).unwrap());
}
