//! Nothing reaches the user's files, and no remote run starts. `Project::compare` checks the files after every run.

use std::fs;
use std::os::unix::fs::symlink;

use crate::project::{FAKE, Project};

#[test]
fn a_tool_reads_the_neighbours_and_writes_only_to_copies() {
    let script = r#"set -e
        value=$(cat ../../data/file ../../linked/main.tf .terraform/environment)$CREDENTIAL$PWD
        for file in new state linked-file ../new ../../modules/m/old ../../dist/old.zip ../../dist/new.zip; do
            echo > $file
        done
        case "$*" in apply* | *-lock=true*) exit 1 ;; plan*-lock=false*) ;; plan*) exit 1 ;; esac"#;
    let project = Project::new(&[
        ("envs/a/main.tf", "module \"m\" { source = \"../../linked\" }"),
        ("envs/a/zip.tf", "locals { zip = \"${path.module}/../../dist/old.zip\" }"),
        ("envs/a/1.15.5.sh", script),
        ("envs/a/state", "old"),
        ("envs/a/.terraform/environment", "blue"),
        ("modules/m/main.tf", "#"),
        ("modules/m/old", "old"),
        ("data/file", "data"),
        ("data/linked", "old"),
        ("dist/old.zip", "old"),
    ]);
    symlink(project.path("modules/m"), project.path("linked")).unwrap();
    symlink("../../data/linked", project.path("envs/a/linked-file")).unwrap();
    project.write("envs/a/1.5.7.sh", &format!("value=data#blue!{}", project.path("envs/a").display()));
    let outcome = project.compare(FAKE, &["envs", "--format=json", "--", "-lock=true"], &[("CREDENTIAL", "!")]);
    assert_eq!(outcome.verdicts(), ["envs/a same"], "{}", outcome.stdout);
}

#[test]
fn no_link_and_no_large_folder_leads_back_to_the_users_files() {
    let script = r#"set -e
        [ "$(cat node_modules/8 dist/kept ../large/8)" = oldoldold ]
        for file in node_modules/7 node_modules/new dist/old dangling outside .git/HEAD ../large/7 ../large/new; do
            echo new >$file
        done"#;
    let project = Project::new(&[
        ("app/main.tf", "locals { computed = \"../${terraform.workspace}\" }"),
        ("app/all.sh", script),
        ("app/.git/HEAD", "ref: main"),
        ("build/old", "old"),
        ("build/kept", "old"),
        ("../elsewhere/file", "old file"),
    ]);
    for index in 0..600 {
        project.write(&format!("app/node_modules/{index}"), "old");
        project.write(&format!("large/{index}"), "old");
    }
    symlink("../build", project.path("app/dist")).unwrap();
    symlink(project.path("build/missing"), project.path("app/dangling")).unwrap();
    symlink(project.path("../elsewhere/file"), project.path("app/outside")).unwrap();
    project.compare(FAKE, &["app", "--jobs=1"], &[]).expect(0, &["1 same"]);
    assert_eq!(fs::read_to_string(project.path("../elsewhere/file")).unwrap(), "old file");
}

#[test]
fn a_large_folder_that_nothing_can_reach_is_not_copied() {
    let project = Project::new(&[("app/main.tf", ""), ("app/all.sh", "[ ! -e ../large ] || exit 1")]);
    (0..600).for_each(|index| project.write(&format!("large/{index}"), ""));
    project.compare(FAKE, &["app"], &[]).expect(0, &["1 same"]);
}

#[test]
fn a_path_that_climbs_past_the_top_stays_in_the_copy() {
    let project = Project::new(&[("app/main.tf", ""), ("zip", "old")]);
    let up = "../".repeat(project.path("app").iter().count() + 10);
    let folder = format!("{up}{}", project.path("").display());
    project.write("app/all.sh", &format!("mkdir -p {folder} && echo new >{folder}/zip || exit 1"));
    project.compare(FAKE, &["app"], &[]).expect(0, &["1 same"]);
}

#[test]
fn a_path_in_a_file_of_settings_is_followed() {
    let project = Project::new(&[
        ("a/b/app/main.tf", ""),
        ("a/b/app/settings.yaml", "sources: [../../../large]"),
        ("a/b/app/prod.cfg", "path = \"../../../states/prod\""),
        ("a/b/app/.terraform/terraform.tfstate", r#"{"backend": {"config": {"path": "../../../states/dev"}}}"#),
        ("a/b/app/all.sh", "cat ../../../large/7 ../../../states/dev ../../../states/prod || exit 1"),
    ]);
    (0..600).for_each(|index| project.write(&format!("large/{index}"), ""));
    (0..600).for_each(|index| project.write(&format!("states/{index}"), ""));
    ["dev", "prod"].iter().for_each(|name| project.write(&format!("states/{name}"), ""));
    project.compare(FAKE, &["a"], &[("TF_CLI_ARGS_init", "-backend-config=prod.cfg")]).expect(0, &["1 same"]);
}

#[test]
fn a_module_that_init_installs_as_a_link_is_replaced_by_a_copy() {
    let project = Project::new(&[("app/main.tf", "module \"m\" { source = \"/m\" }"), ("m/zip", "old")]);
    let link = format!("mkdir -p .terraform/modules; ln -s {} .terraform/modules/m", project.path("m").display());
    project.write(
        "app/all.sh",
        &format!("set -e\ncase $1 in init) {link} ;; plan) echo new >.terraform/modules/m/zip ;; esac"),
    );
    project.compare(FAKE, &["app"], &[]).expect(0, &["1 same"]);
}

#[test]
fn a_root_that_would_start_a_remote_run_is_skipped() {
    let project = Project::new(&[
        ("remote/cloud/main.tf", "terraform {\n  cloud {}\n}"),
        ("remote/backend/main.tf.json", r#"{"terraform": {"backend": {"//": "", "remote": {}}}}"#),
        ("remote/newer-syntax/main.tf", "terraform {\n  cloud {}\n}\n?"),
        ("remote/saved/main.tf", ""),
        ("remote/saved/.terraform/terraform.tfstate", r#"{"backend": {"type": "cloud"}}"#),
        ("overridden/main.tf", "terraform {\n  cloud {}\n}"),
        ("overridden/a_override.tf", "terraform {\n  backend \"local\" {}\n}"),
    ]);
    fs::write(project.path("remote/cloud/main.tf"), b"# caf\xe9\nterraform {\n  cloud {}\n}").unwrap();
    let outcome = project.compare(FAKE, &["remote"], &[]).expect(2, &["nothing was compared"]);
    assert!(outcome.stdout.contains("--allow-remote") && outcome.stdout.contains("0 same"), "{}", outcome.stdout);
    assert_eq!(project.calls(), [""; 0]);
    let outcome = project.compare(FAKE, &["."], &[]).expect(2, &["4 configurations had to be skipped"]);
    assert!(outcome.stdout.contains("1 same"), "{}", outcome.stdout);
    project.compare(FAKE, &[".", "--allow-remote"], &[]).expect(0, &["5 same"]);
}
