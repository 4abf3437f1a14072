//! `planproof compare`, with shell scripts for tools. The ignored tests need terraform@1.5.7 and terraform@1.15.5.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const REAL: [&str; 4] = ["--tool", "terraform@1.5.7", "--tool", "terraform@1.15.5"];
const FAKE: [&str; 4] = ["--tool", "../tools/1.5.7", "--tool", "../tools/1.15.5"];

/// Does what the configuration's own `NAME.sh` says, where NAME is the script's name, and otherwise plans one output.
const FAKE_TOOL: &str = r#"#!/bin/sh
name=${0##*/} value=1 text=text
[ "$1" = version ] && exec echo "Terraform v$name"
[ -f "$name.sh" ] && . "./$name.sh"
case "$1 $2" in
"show -json") echo "{\"planned_values\":{},\"output_changes\":{\"o\":{\"actions\":[\"create\"],\"after\":\"$value\"}}}" ;;
"show -no-color") echo "  $text $value" ;;
esac
"#;
const REFUSE: &str =
    r"echo 'Plan: 1 to add'; printf '\nError: Not allowed\n\n  on ../shared/main.tf line 3:\n' >&2; exit 1";

/// The user's files in `work`, beside `tools` and an empty `tmp`.
struct Project(TempDir);

struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Project {
        let project = Project(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        for tool in ["../tools/1.5.7", "../tools/1.15.5"] {
            project.write(tool, FAKE_TOOL);
            fs::set_permissions(project.path(tool), Permissions::from_mode(0o755)).unwrap();
        }
        fs::create_dir(project.path("../tmp")).unwrap();
        project
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join("work").join(relative)
    }

    fn write(&self, relative: &str, text: &str) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), text).unwrap();
    }

    /// Also checks that the user's files are as they were, and that no temporary file is left.
    fn compare(&self, tools: [&str; 4], arguments: &[&str], environment: &[(&str, &str)]) -> Outcome {
        let before = contents(&self.path(""));
        let mut command = Command::new(env!("CARGO_BIN_EXE_planproof"));
        command.current_dir(self.path("")).env("TMPDIR", self.path("../tmp")).envs(environment.iter().copied());
        let output = command.arg("compare").args(tools).args(arguments).output().unwrap();
        assert_eq!(contents(&self.path("")), before);
        assert_eq!(contents(&self.path("../tmp")), BTreeMap::new());
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().expect(&stderr), stdout, stderr }
    }
}

impl Outcome {
    fn rows(&self) -> Vec<Value> {
        let document: Value = serde_json::from_str(&self.stdout).expect(&self.stderr);
        document["configurations"].as_array().unwrap().clone()
    }

    fn verdicts(&self) -> Vec<String> {
        self.rows().iter().map(|row| format!("{} {}", row["path"], row["verdict"]).replace('"', "")).collect()
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: &Path| if path.is_dir() && !path.is_symlink() { contents(path) } else { BTreeMap::new() };
    paths.flat_map(|path| below(&path).into_iter().chain([(path.clone(), fs::read(&path).ok())])).collect()
}

#[test]
fn the_summary_groups_by_cause_and_starts_with_new_failures() {
    let project = Project::new(&[
        ("always/1.5.7.sh", REFUSE),
        ("always/1.15.5.sh", REFUSE),
        ("fixed/1.5.7.sh", REFUSE),
        ("new-a/1.15.5.sh", REFUSE),
        ("new-b/1.15.5.sh", REFUSE),
        ("text/1.15.5.sh", "text=other"),
        ("value/1.15.5.sh", "value=2"),
    ]);
    for name in ["always", "fixed", "new-a", "new-b", "same\x1b", "text", "value"] {
        project.write(&format!("{name}/main.tf"), "");
    }
    let outcome = project.compare(FAKE, &["."], &[]);
    let expected = r#"newly fails (2)
  terraform@1.15.5: Not allowed
      ./new-a  at shared/main.tf:3
      ./new-b  at shared/main.tf:3

plan-differs (1)
  output.o, value: "1" with terraform@1.5.7, but "2" with terraform@1.15.5
      ./value

no longer fails (1)
  terraform@1.5.7: Not allowed
      ./fixed  at shared/main.tf:3

fails on all (1)
  terraform@1.5.7, terraform@1.15.5: Not allowed
      ./always  at shared/main.tf:3

text-only (1)
  unexplained (terraform@1.15.5): The texts differ in a way that planproof has no name for.
      ./text

same (1)
  ./same\u{1b}

7 configurations: 1 same, 1 text-only, 1 plan-differs, 4 fails (2 newly fails, 1 no longer fails, 1 fails on all)
"#;
    assert_eq!((outcome.code, &*outcome.stdout), (1, expected));
    assert_eq!(project.compare(FAKE, &["text"], &[]).code, 0);
}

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
        ("dist/old.zip", "old"),
    ]);
    symlink(project.path("modules/m"), project.path("linked")).unwrap();
    symlink("../../data/file", project.path("envs/a/linked-file")).unwrap();
    project.write("envs/a/1.5.7.sh", &format!("value=data#blue!{}", project.path("envs/a").display()));
    let outcome = project.compare(FAKE, &["envs", "--format=json", "--", "-lock=true"], &[("CREDENTIAL", "!")]);
    assert_eq!(outcome.verdicts(), ["envs/a same"], "{}", outcome.stdout);
}

#[test]
fn a_value_that_varies_from_run_to_run_is_no_difference() {
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", "value=${TMPDIR##*.}")]);
    assert_eq!(project.compare(FAKE, &[".", "--format=json"], &[]).verdicts(), [". same"]);
}

#[test]
fn sensitive_variables_stay_out_of_diagnostics() {
    let declare = |name| format!("variable \"{name}\" {{\n  sensitive = true\n  default = \"from-default\"\n}}\n");
    let project = Project::new(&[
        ("main.tf", &["a", "b", "c", "d"].map(declare).concat()),
        ("x.auto.tfvars", "a = { key = \"from-file\" }\npublic = \"visible\""),
        ("vars/extra.json", r#"{"b": "from-json"}"#),
        ("1.15.5.sh", "echo 'Error: visible from-default from-file from-json from-flag from-env' >&2; exit 1"),
    ]);
    let arguments = [".", "--format=json", "--", "-var-file", "vars/extra.json", "-var", "c=from-flag"];
    let rows = project.compare(FAKE, &arguments, &[("TF_VAR_d", "[\"from-env\"]")]).rows();
    assert_eq!(rows[0]["failures"][0]["summary"], format!("visible{}", " (sensitive value)".repeat(5)));
}

#[test]
fn a_tool_that_hangs_fails_its_configuration() {
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", "sleep 600")]);
    let outcome = project.compare(FAKE, &["."], &[("PLANPROOF_TIMEOUT", "2")]);
    assert!(outcome.code == 1 && outcome.stdout.contains("time limit of 2 s"), "{}", outcome.stdout);
}

#[test]
fn a_job_that_cannot_be_done_exits_2() {
    let project = Project::new(&[("empty/notes.txt", ""), ("a/main.tf", "")]);
    for (arguments, message) in [
        (&["empty"][..], "found no configuration"),
        (&["missing"], "cannot read missing"),
        (&["a/main.tf"], "is not a folder"),
        (&["a", "--tool", "./missing"], "there is no binary"),
        (&["a", "--", "-out=plan"], "`-out` cannot be passed"),
    ] {
        let outcome = project.compare(FAKE, arguments, &[]);
        assert!(outcome.code == 2 && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

fn state(provider: &str, type_name: &str, attributes: Value) -> String {
    let resource = json!({
        "mode": "managed", "type": type_name, "name": "x", "provider": format!("provider[{provider:?}]"),
        "instances": [{"schema_version": 0, "attributes": attributes}]
    });
    json!({"version": 4, "terraform_version": "1.5.7", "serial": 1, "lineage": "l", "resources": [resource]})
        .to_string()
}

#[test]
#[ignore = "needs real binaries"]
fn real_releases_get_each_verdict() {
    let list = json!({"value": ["a", "b", "c"], "type": ["list", "string"]});
    let shifted =
        state("terraform.io/builtin/terraform", "terraform_data", json!({"id": "i", "input": list, "output": list}));
    let unknown = "resource \"terraform_data\" \"a\" {}";
    let project = Project::new(&[
        ("count/a.tf", unknown),
        ("count/main.tf", "resource \"terraform_data\" \"b\" {\n  count = terraform_data.a.id != null ? 1 : 0\n}"),
        ("known/a.tf", unknown),
        ("known/main.tf", "output \"o\" { value = terraform_data.a.id != null }"),
        ("modules/m/main.tf", "output \"o\" { value = file(\"${path.module}/../../prod.tfvars\") }"),
        ("pinned/main.tf", "terraform {\n  required_version = \"~> 1.5.0\"\n}"),
        ("prod.tfvars", "v = 1"),
        ("same/main.tf", "variable \"v\" {}\nmodule \"m\" { source = \"../modules/m\" }"),
        ("same/outputs.tf", "output \"o\" { value = [var.v, module.m.o, path.cwd, md5(path.cwd), plantimestamp()] }"),
        ("text/main.tf", "resource \"terraform_data\" \"x\" { input = tolist([\"b\", \"c\", \"d\"]) }"),
        ("text/terraform.tfstate", &shifted),
    ]);
    let outcome = project.compare(REAL, &[".", "--format=json", "--", "-var-file=prod.tfvars"], &[]);
    let expected = ["./pinned fails", "./known plan-differs", "./count fails", "./text text-only", "./same same"];
    assert_eq!(outcome.verdicts(), expected, "{}", outcome.stdout);
    let rows = outcome.rows();
    assert_eq!(rows[0]["failures"][0]["required_version"], "~> 1.5.0");
    assert_eq!(rows[1]["changes"][0]["planned"], "true");
    let failure = json!({"tool": "terraform@1.5.7", "step": "plan", "summary": "Invalid count argument", "file": "main.tf", "line": 2});
    assert_eq!(rows[2]["failures"], json!([failure]));
    assert_eq!(rows[3]["differences"][0]["name"], "same-length-by-position");
}

/// Installs the provider from conda-forge, whose package has the layout of a file system mirror.
#[test]
#[ignore = "needs real binaries, and micromamba"]
fn a_real_provider_is_installed_from_the_users_mirror() {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("null-provider");
    let mirror = package.join("plugins");
    if !mirror.exists() {
        let options =
            "create --yes --quiet --no-deps --override-channels --channel conda-forge terraform-provider-null";
        assert!(
            Command::new("micromamba")
                .args(options.split(' '))
                .arg("--prefix")
                .arg(&package)
                .status()
                .unwrap()
                .success()
        );
    }
    let orphan = state("registry.terraform.io/hashicorp/null", "null_resource", json!({"id": "i", "triggers": null}));
    let project = Project::new(&[
        ("cli.tfrc", &format!("provider_installation {{\n  filesystem_mirror {{\n    path = {mirror:?}\n  }}\n}}")),
        ("orphan/main.tf", ""),
        ("orphan/terraform.tfstate", &orphan),
    ]);
    for index in 0..6 {
        project.write(&format!("{index}/main.tf"), "resource \"null_resource\" \"x\" { triggers = { a = 1 } }");
    }
    let outcome = project.compare(REAL, &["."], &[("TF_CLI_CONFIG_FILE", "cli.tfrc")]);
    assert!(outcome.stdout.contains("7 configurations: 7 same"), "{}", outcome.stdout);
}
