//! Runs the steps of the nightly workflow as GitHub does: job after job, each in a clean checkout, with its `env`.
//!
//! To keep that quick, the checkout lists two releases and has a small corpus, and `cargo` copies the program under test.

use planproof_binaries::Tool;
use serde_json::Value;

use crate::Machine;
use crate::support::CASE;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const RELEASES: [&str; 2] = ["terraform@1.15.5", "opentofu@1.11.5"];

fn machine() -> Machine {
    let machine = Machine::new();
    for tool in RELEASES.map(|release| Tool::resolve(release).unwrap()) {
        let place = planproof_binaries::path_in_releases_folder(&tool.release);
        machine
            .folder
            .script(&format!("releases/{}", place.display()), &format!("exec '{}' \"$@\"", tool.path.display()));
    }
    let program = env!("CARGO_BIN_EXE_planproof");
    machine.folder.script("bin/cargo", &format!("mkdir -p target/release && cp '{program}' target/release/"));
    machine.folder.write("repository/releases.txt", RELEASES.join("\n"));
    (1..=4).for_each(|number| machine.folder.write(&format!("repository/corpus/port{number}.hcl"), CASE));
    machine
        .shell(&format!("cp -R '{ROOT}/scripts' repository && planproof check --bless --root repository"))
        .expect(0, &[]);
    machine
}

/// Returns the scripts of the steps that failed, each with what it printed.
fn run_workflow(machine: &Machine) -> Vec<(String, String)> {
    let to_json =
        "w = yaml.safe_load(sys.stdin); print(json.dumps(dict(env=w[\"env\"], jobs=list(w[\"jobs\"].values()))))";
    let read = format!("python3 -c 'import json, sys, yaml; {to_json}' < '{ROOT}/.github/workflows/nightly.yml'");
    let workflow: Value = machine.shell(&read).expect(0, &[]).stdout.parse().unwrap();
    let text_of = |value: &Value| value.as_str().unwrap().to_owned();
    let variables = workflow["env"].as_object().unwrap().iter();
    let mut environment: String =
        variables.map(|(name, value)| format!("export {name}='{}'\n", text_of(value))).collect();
    environment += "export PLANPROOF_RELEASES=$PWD/releases GITHUB_STEP_SUMMARY=$PWD/job.md PATH=$PWD/bin:$PATH
        export PLANPROOF_NIGHTLY_SEED=1 PLANPROOF_NIGHTLY_CASES=6";

    let mut failures = Vec::new();
    for job in workflow["jobs"].as_array().unwrap() {
        let matrix = job["strategy"]["matrix"]["step"].as_array();
        for (index, value) in
            matrix.map_or(vec![String::new()], |all| all.iter().map(text_of).collect()).iter().enumerate()
        {
            machine.shell("rm -rf runner && mkdir runner").expect(0, &[]);
            let mut has_failed = false;
            for step in job["steps"].as_array().unwrap() {
                let script = script_of(step).replace("${{ matrix.step }}", value);
                let script = script.replace("${{ strategy.job-index }}", &index.to_string());
                if !has_failed || step["if"].as_str() == Some("${{ !cancelled() }}") {
                    let ran = machine.shell(&format!("{environment}\ncd runner; set -e\n{script}\n"));
                    has_failed |= ran.code != Some(0);
                    failures.extend((ran.code != Some(0)).then(|| (script, ran.stdout + &ran.stderr)));
                }
            }
        }
    }
    failures
}

/// An action becomes a script that does the same. An artifact does not keep the permissions of its files.
fn script_of(step: &Value) -> String {
    let with = |key: &str| step["with"][key].as_str().unwrap_or_default();
    let (name, path) = (with("name"), with("path").trim());
    match step["uses"].as_str().and_then(|action| action.split('@').next()) {
        None => step["run"].as_str().unwrap().to_owned(),
        Some("actions/checkout") => "cp -R ../repository/. .".to_owned(),
        Some("actions/upload-artifact") => {
            let sources = if path.contains('\n') { path.replace('\n', " ") } else { format!("{path}/.") };
            format!(
                "to=../artifacts/{name}; mkdir -p $to; for from in {sources}; do [ ! -e $from ] || cp -R $from $to; done
                find $to -type f -exec chmod -x {{}} +"
            )
        }
        Some("actions/download-artifact") => {
            format!("mkdir -p {path}; bash -c 'cp -R ../artifacts/{name}{}/. {path}'", with("pattern"))
        }
        Some(other) => panic!("this test does not know the action {other}"),
    }
}

#[test]
#[ignore = "needs Python 3 with PyYAML, terraform@1.15.5 and opentofu@1.11.5"]
fn the_workflow_passes_with_both_fuzzers_and_fails_if_it_missed_the_newest_release() {
    let machine = machine();
    machine.announce(&["1.15.5"], &["1.11.5"]);
    assert_eq!(run_workflow(&machine), []);
    let summary = machine.folder.read("artifacts/report/summary.md");
    assert_eq!(machine.folder.read("job.md"), summary);
    for part in
        ["8 passed, 0 failed", "fuzz --tool opentofu@1.11.5 --seed 1", "fuzz --expressions --tool terraform@1.15.5"]
    {
        assert!(summary.contains(part), "{part} is not in {summary}");
    }
    assert!(machine.folder.path("artifacts/report/report/index.html").exists());

    machine.shell("rm -r artifacts job.md mirror/terraform/index.html").expect(0, &[]);
    let failed: Vec<_> = run_workflow(&machine).into_iter().map(|(script, _)| script).collect();
    assert_eq!(failed, ["scripts/nightly summary"]);
    let summary = machine.folder.read("job.md");
    assert!(summary.contains("not tested: terraform@latest, terraform@latest-pre") && summary.contains("8 passed"));
}
