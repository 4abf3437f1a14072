//! `--base`, `--upgrade` and `--fail-on-changes`. `Project::compare` checks after every run that `.git` is unchanged too.

use std::fs;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::project::{FAKE, ONE_FAKE, Project};

const PROVIDER: &str = "provider \"tls\" {}";
/// Installs the locked version, or else the newest, and plans it as the value. OpenTofu has a registry of its own.
const INSTALL: &str = r#"host=${host:-registry.terraform.io}
    [ "$1" = init ] && {
        version=$(grep -s -A1 "$host" .terraform.lock.hcl | grep -o '[0-9][0-9.]*') || version=${newest:-4.0.0}
        case "$*" in *-upgrade*) version=4.0.0 ;; esac
        mkdir -p .terraform/providers/$host/hashicorp/tls/$version
    }
    value=$(ls .terraform/providers/*/hashicorp/tls)"#;
const LOCKED: &str = "provider \"registry.terraform.io/hashicorp/tls\" {\n  version = \"3.0.0\"\n}\n";

fn committed(files: &[(&str, &str)]) -> Project {
    let project = Project::new(files);
    project.commit("");
    project
}

#[test]
fn the_base_has_its_own_files_and_todays_state() {
    let state = |serial: &str| format!("{{\"serial\": {serial}, \"lineage\": \"l\"}}");
    let read = "value=$(cat ../m/size new.tf ignored/file ../../outside 2>/dev/null; \
                grep -ho '[0-9]' *.tfstate state.json)$PWD; value=$(echo $value); echo new >ignored/written";
    let project = committed(&[
        (".gitignore", "ignored/"),
        ("app/main.tf", "module \"m\" { source = \"../m\" }\nlocals { a = \"../../outside\" }"),
        ("app/all.sh", read),
        ("app/state.json", &state("1")),
        ("app/gone.tfstate", &state("1")),
        ("app/ignored/file", "ignored"),
        ("m/main.tf", ""),
        ("m/size", "small "),
        ("../outside", " outside "),
    ]);
    project.write("m/size", "large ");
    project.write("app/new.tf", "# ");
    project.write("app/state.json", &state("2"));
    project.write("app/new.tfstate", &state("3"));
    fs::remove_file(project.path("app/gone.tfstate")).unwrap();
    for folder in [".".to_owned(), project.path("app").display().to_string()] {
        let entries = project.compare(ONE_FAKE, &[&folder, "--base=HEAD", "--format=json"], &[]).configurations();
        let [baseline, planned] = ["baseline", "planned"].map(|side| entries[0]["changes"][0][side].as_str().unwrap());
        let rest = format!("ignored outside 3 2{}\"", project.path("app").display());
        assert_eq!((baseline, planned), (&*format!("\"small {rest}"), &*format!("\"large # {rest}")));
    }
}

#[test]
fn the_base_has_its_own_variables_files_and_todays_backend() {
    let backend = |path: &str| format!("terraform {{\n  backend \"local\" {{ path = \"{path}\" }}\n}}");
    let script = r#"[ $1 = plan ] && for word; do case $word in -var-file=*) cat "${word#*=}" ;; esac; done >seen
        value=$(cat seen)$(cat *.tf | grep -o 'old\|new' | tail -1)"#;
    let project = committed(&[("app/main.tf", &backend("old")), ("app/all.sh", script), ("vars/prod.tfvars", "a")]);
    project.write("app/main.tf", &backend("new"));
    project.write("vars/prod.tfvars", "b");
    project.write("untracked.tfvars", "c");
    let arguments = [".", "--base=HEAD", "--each-var-file=vars/*.tfvars", "--", "-var-file=untracked.tfvars"];
    project.compare(ONE_FAKE, &arguments, &[]).expect(1, &["\"canew\" with terraform@1.15.5 (base), but \"cbnew\""]);
}

#[test]
fn the_base_has_the_earlier_commit_of_a_submodule() {
    let project = Project::new(&[("main.tf", ""), ("all.sh", "value=$(cat sub/size)"), ("sub/size", "small")]);
    project.commit("sub");
    project.commit("");
    project.write("sub/size", "large");
    project.commit("sub");
    project.compare(ONE_FAKE, &[".", "--base=HEAD"], &[]).expect(1, &["\"small\" with", "but \"large\""]);
}

#[test]
fn a_root_that_only_one_side_has_is_planned_by_that_side() {
    let project = committed(&[("gone/main.tf", ""), ("kept/main.tf", "")]);
    fs::remove_dir_all(project.path("gone")).unwrap();
    project.write("new/main.tf", "");
    project.write("modules/spare/main.tf", "");
    let entries = project.compare(ONE_FAKE, &[".", "--base=HEAD", "--format=json"], &[]).configurations();
    let found = entries
        .iter()
        .map(|entry| json!([entry["verdict"], entry["only_in"], entry["plans"].as_array().unwrap().len()]));
    let expected = json!([["plan-differs", "base", 1], ["plan-differs", "working-tree", 1], ["same", null, 2]]);
    assert_eq!(json!(found.collect::<Vec<_>>()), expected);
    project.compare(ONE_FAKE, &["gone", "--base=HEAD"], &[]).expect(1, &["Only the base has this root"]);
    project.compare(ONE_FAKE, &["new", "--base=HEAD"], &[]).expect(1, &["Only the working tree has this root"]);
}

#[test]
fn a_revision_that_cannot_be_had_gets_its_remedy() {
    let project = Project::new(&[("full/main.tf", ""), ("../plain/main.tf", "")]);
    project.commit("full");
    project.write("full/more.tf", "");
    project.commit("full");
    project.git("", &format!("clone -q --depth=1 file://{} shallow", project.path("full").display()));
    for (folder, revision, message) in [
        ("full", "--base=nowhere", "the revision `nowhere` is unknown"),
        ("full", "--base=--output=file", "is unknown"),
        ("shallow", "--base=HEAD~1", "is a shallow clone"),
        ("../plain", "--base=HEAD", "to be in a repository"),
    ] {
        project.compare(ONE_FAKE, &[folder, revision], &[]).expect(2, &[message]);
    }
    project.compare(ONE_FAKE, &["shallow", "--base=HEAD"], &[]).expect(0, &["1 same"]);
}

#[test]
fn an_interrupted_run_leaves_nothing_changed_and_nothing_behind() {
    let script = "[ $1 = plan ] && touch \"$CALLS.planning\" && sleep 600";
    let project = committed(&[("main.tf", PROVIDER), (".terraform.lock.hcl", LOCKED), ("all.sh", script)]);
    project.while_unchanged(|| {
        let mut running = project.command().args(ONE_FAKE).args([".", "--base=HEAD", "--upgrade"]).spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(120);
        while !project.path("../calls.planning").exists() {
            assert!(Instant::now() < deadline && running.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(20));
        }
        let interrupt = format!("kill -INT {}", running.id());
        assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert!(!running.wait().unwrap().success());
    });
}

#[test]
fn only_the_later_side_is_upgraded_and_both_versions_are_named() {
    let project = Project::new(&[("main.tf", PROVIDER), (".terraform.lock.hcl", LOCKED), ("all.sh", INSTALL)]);
    let versions = "hashicorp/tls: 3.0.0 with terraform@1.15.5 (locked), but 4.0.0 with terraform@1.15.5";
    project.compare(ONE_FAKE, &[".", "--upgrade"], &[]).expect(1, &[versions]);
    for variable in ["TF_CLI_ARGS", "TF_CLI_ARGS_init"] {
        project.compare(FAKE, &["."], &[(variable, "-upgrade")]).expect(2, &["both sides", "compare --upgrade"]);
    }
    project.compare(FAKE, &["."], &[("TF_CLI_ARGS_init", "-upgrade=false")]).expect(0, &["1 same"]);

    fs::remove_file(project.path(".terraform.lock.hcl")).unwrap();
    project.write(".terraform/providers/registry.terraform.io/hashicorp/tls/3.0.0/linux_amd64/provider", "");
    project.compare(ONE_FAKE, &[".", "--upgrade"], &[]).expect(1, &[versions]);
}

#[test]
fn another_binary_gets_the_providers_of_the_first_although_nothing_is_locked() {
    let project = Project::new(&[
        ("main.tf", PROVIDER),
        ("1.5.7.sh", &format!("newest=3.5.0\n{INSTALL}")),
        ("1.15.5.sh", INSTALL),
    ]);
    let entries = project.compare(FAKE, &[".", "--format=json"], &[]).expect(0, &[]).configurations();
    assert_eq!(entries[0]["plans"][1]["providers"], json!({"hashicorp/tls": "3.5.0"}));
}

#[test]
fn bisecting_blames_no_release_for_what_an_upgraded_provider_changes() {
    let project = Project::new(&[("main.tf", PROVIDER), (".terraform.lock.hcl", LOCKED), ("all.sh", INSTALL)]);
    let entries = project.compare(FAKE, &[".", "--upgrade", "--bisect", "--format=json"], &[]).configurations();
    assert_eq!(json!([entries[0]["verdict"], entries[0]["first_differing"]]), json!(["plan-differs", null]));
}

#[test]
fn a_backend_is_reconfigured_with_its_saved_settings_if_only_the_later_release_asks() {
    let script = r#"[ "$1" = init ] && case "$*" in
        *-reconfigure*) for word; do :; done; [ "$(cat "${word#*=}")" = '{"path":"prod"}' ] || exit 1 ;;
        *) echo 'Error: Backend configuration changed' >&2; exit 1 ;;
    esac"#;
    let project = Project::new(&[
        ("main.tf", "terraform {\n  backend \"local\" {}\n}"),
        (".terraform/terraform.tfstate", r#"{"backend": {"config": {"path": "prod", "dropped": null}}}"#),
        ("1.15.5.sh", script),
    ]);
    let step = "steps of the upgrade (1)\n  terraform@1.15.5 needs init -reconfigure once";
    project.compare(FAKE, &["."], &[]).expect(0, &[step, "1 same"]);
    project.write("1.5.7.sh", script);
    project.compare(FAKE, &["."], &[]).expect(1, &["fails on all"]);
}

#[test]
fn each_root_says_what_it_would_do_and_changes_can_fail_the_run() {
    let plan = |actions: &[&str], before| {
        let change = json!({"actions": actions, "before": before, "after": {}});
        let resource = json!({"address": "terraform_data.a", "type": "terraform_data", "name": "a", "change": change,
            "provider_name": "terraform"});
        json!({"planned_values": {}, "resource_changes": [resource]}).to_string()
    };
    let project = Project::new(&[
        ("empty/plan.json", &plan(&["no-op"], json!({}))),
        ("new/plan.json", &plan(&["create"], json!(null))),
        ("replacing/plan.json", &plan(&["delete", "create"], json!({}))),
    ]);
    for root in ["empty", "new", "replacing"] {
        project.write(&format!("{root}/main.tf"), "");
        project.write(&format!("{root}/all.sh"), "[ \"$2\" = -json ] && exec cat plan.json");
    }
    let expected = "same (3)
  ./empty
    no changes
  ./new
    no state yet; 1 to add, 0 to change, 0 to destroy
  ./replacing
    1 to add, 0 to change, 1 to destroy; replaces terraform_data.a
";
    project.compare(FAKE, &["."], &[]).expect(0, &[expected, "; 2 with changes to apply"]);
    project.compare(FAKE, &["empty", "--fail-on-changes"], &[]).expect(0, &[]);
    let entries = project.compare(FAKE, &["replacing", "--fail-on-changes", "--format=json"], &[]).expect(1, &[]);
    let plan = &entries.configurations()[0]["plans"][1];
    assert_eq!(
        json!([plan["tool"], plan["add"], plan["change"], plan["destroy"]]),
        json!(["terraform@1.15.5", 1, 0, 1])
    );
}
