//! Scenarios on a real binary: a wrapper around it that breaks any one surface fails the run, as one problem.

mod support;

use planproof_binaries::Tool;
use serde_json::Value;

use self::support::Folder;

const RELEASE: &str = "terraform@1.15.5";

/// A plan that generates configuration beside other changes says so only at random, so that has a step of its own.
const MANIFEST: &str = r#"title = "An import, a warning, a module and an output"

[[step]]
options = ["-generate-config-out=generated.tf"]
remote = { found-1 = { name = "found", size = 3 } }
apply = false

[[step]]
"#;

const PROVIDER: &str = r#"terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}
"#;

const IMPORT: &str = r#"
import {
  provider = demo
  to       = demo_object.found
  id       = "found-1"
}
"#;

const MAIN: &str = r#"
resource "demo_cluster" "main" {
  name     = "main"
  old_size = 2
  pin      = "Qx7-2291"
}

module "queue" {
  source = "./queue"
}

output "name" {
  value = demo_cluster.main.name
}
"#;

/// The surface, the commands whose output is changed, and how. `$out` has the output, and `$code` the exit code.
const BREAKS: [(&str, &str, &str); 13] = [
    ("plan", "plan\\ -no-color*", "edit 's/Saved the plan/Kept the plan/'"),
    ("plan", "*-no-color*saved.tfplan*", "edit 's/will be created/will be made/'"),
    ("json", "plan\\ -json*", "edit 's/\"planned_change\"/&,\"new\":1/'"),
    ("json", "show\\ -json\\ saved*", "edit 's/\"applyable\":true,//'"),
    ("diagnostics", "plan*", "edit 's/argument is deprecated/argument is old/g'"),
    ("exit-code", "plan*", "[ $code = 2 ] && code=0"),
    ("apply", "apply\\ -no-color*", "edit 's/Creation complete/Creation done/'"),
    ("apply", "apply\\ -json*", "edit 's/\"id_key\":\"id\",//'"),
    ("state", "apply*", "sed -i.old 's/\"version\": 4,/& \"extra\": 1,/' terraform.tfstate"),
    ("state", "show\\ -no-color", "edit 's/^resource /object /'"),
    ("state", "show\\ -json", "edit 's/\"schema_version\":0,//g'"),
    ("output", "output*", "edit 's/main/other/'"),
    ("generated-config", "plan*", "[ -f generated.tf ] && echo '# More.' >> generated.tf"),
];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("corpus/scenarios/all/scenario.toml", MANIFEST);
    folder.write("corpus/scenarios/all/1/main.tf", [PROVIDER, IMPORT].concat());
    folder.write("corpus/scenarios/all/2/main.tf", [PROVIDER, MAIN].concat());
    folder.write("corpus/scenarios/all/2/queue/main.tf", "resource \"terraform_data\" \"jobs\" {}\n");
    folder
}

fn wrap(folder: &Folder, commands: &str, change: &str) {
    let real = Tool::resolve(RELEASE).unwrap().path;
    let script = format!(
        "out=$(mktemp); '{}' \"$@\" > \"$out\"; code=$?\nedit() {{ sed -i.old \"$1\" \"$out\"; }}\n\
         case \"$*\" in {commands}) {change};; esac\ncat \"$out\"; exit $code",
        real.display()
    );
    folder.script("wrapper", &script);
}

fn problems(folder: &Folder, arguments: &str) -> Vec<Value> {
    folder.run(&format!("matrix --tool ./wrapper --out report {arguments}")).expect(1, &[]);
    serde_json::from_str::<Value>(&folder.read("report/results.json")).unwrap()["problems"].as_array().unwrap().clone()
}

fn each_broken_surface_is_one_problem(folder: &Folder, mode: &str) {
    for (surface, commands, change) in BREAKS {
        wrap(folder, commands, change);
        let found = problems(folder, mode);
        assert!(found.len() == 1 && found[0]["surfaces"] == serde_json::json!([surface]), "{change}: {found:#?}");
    }
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn each_broken_surface_is_one_problem_against_the_goldens() {
    let folder = folder();
    folder.run(&format!("matrix --tool {RELEASE} --record")).expect(0, &["1 passed"]);
    assert!(!folder.read("golden/scenarios/all.txt").contains("Qx7"));
    folder.run("check").expect(0, &["1 passed"]);
    each_broken_surface_is_one_problem(&folder, "");
    folder.replace("golden/scenarios/all.txt", "|# demo_cluster.main:", "|# demo_cluster.other:");
    folder.run("check").expect(1, &["FAILED scenarios/all"]);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn each_broken_surface_is_one_problem_against_a_baseline() {
    each_broken_surface_is_one_problem(&folder(), &format!("--baseline {RELEASE}"));
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn one_cause_on_several_surfaces_is_one_problem_that_names_its_module_and_is_accepted_as_one() {
    let (folder, real) = (folder(), Tool::resolve(RELEASE).unwrap().path);
    let changes_the_module =
        format!("[ -d queue ] && sed -i.old 's/{{}}/{{ input = 1 }}/' queue/main.tf\nexec '{}' \"$@\"", real.display());
    folder.script("wrapper", &changes_the_module);
    let mode = format!("--baseline {RELEASE} --accepted accepted.toml");
    let found = problems(&folder, &format!("--baseline {RELEASE}"));
    assert!(
        found.len() == 1 && found[0]["modules"][0] == "queue" && found[0]["surfaces"].as_array().unwrap().len() > 2,
        "{found:#?}"
    );
    folder.run(&format!("matrix --tool ./wrapper {mode} --accept")).expect(0, &[]);
    assert_eq!(folder.read("accepted.toml").matches("\n[[").count(), 1);
    folder.script("wrapper", &changes_the_module.replace("input = 1", "input = 2"));
    folder.run(&format!("matrix --tool ./wrapper {mode}")).expect(1, &[]);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_difference_that_does_not_happen_again_is_reported_as_varying() {
    let folder = folder();
    let once = format!("mkdir '{}' 2>/dev/null && edit 's/main/other/'", folder.path("once").display());
    wrap(&folder, "output\\ -no-color", &once);
    assert_eq!(problems(&folder, &format!("--baseline {RELEASE}"))[0]["varying"], true);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn play_names_the_step_the_surface_and_the_law_and_repeats_no_secret() {
    let folder = folder();
    wrap(&folder, "apply*", "echo Qx7-2291 >&2");
    let ran = folder
        .run(&format!("play corpus/scenarios/all --tool {RELEASE} --tool ./wrapper --format json"))
        .expect(1, &[]);
    let played = &serde_json::from_str::<Value>(&ran.stdout).unwrap()["scenarios"][0];
    assert_eq!(
        (&played["differences"][0]["step"], &played["differences"][0]["surface"]),
        (&2.into(), &"diagnostics".into())
    );
    assert_eq!(played["results"][0]["broken"], serde_json::json!([]));
    assert!(played["results"][1]["broken"][0]["law"] == "no-leak" && !ran.stdout.contains("Qx7"), "{ran:?}");
}

#[test]
fn a_provisioner_from_outside_the_corpus_runs_only_with_consent() {
    let folder = folder();
    folder.script("silent", "[ $1 = version ] && echo Terraform v1.15.5; exit 0");
    folder.write("mine/scenario.toml", "title = \"Mine\"\n[[step]]\n");
    folder.write(
        "mine/1/main.tf",
        "resource \"terraform_data\" \"a\" {\n provisioner \"local-exec\" { command = \"true\" }\n}\n",
    );
    for command in ["play mine --tool ./silent", "matrix mine --tool ./silent"] {
        folder.run(command).expect(2, &["mine has a provisioner", "--allow-provisioners"]);
        folder.run(&format!("{command} --allow-provisioners")).expect(1, &["views-agree"]);
    }
}

/// Each change of a plan's JSON, without its names and its values.
fn shapes(plan_json: &str) -> Vec<String> {
    let plan: Value = serde_json::from_str(plan_json).unwrap();
    let changes = plan["resource_changes"].as_array().into_iter().flatten().filter(|it| it["name"] != "trigger");
    let shape = |it: &Value| {
        let facts = [&it["previous_address"], &it["deposed"], &it["module_address"], &it["change"]["importing"]]
            .map(Value::is_null);
        (it["change"]["actions"][0] != "no-op" || !facts[0] || !facts[3]).then(|| {
            format!("{} {} {facts:?} {}", it["change"]["actions"], it["action_reason"], it["index"].is_string())
        })
    };
    let mut shapes: Vec<_> = changes.filter_map(shape).collect();
    shapes.sort();
    shapes
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn the_scenario_that_repro_writes_for_a_plan_is_planned_with_the_same_changes() {
    let folder = Folder::new();
    folder.run("export configurations/ --as terraform@1.15.5 --out real").expect(0, &[]);
    for name in ["moves-only", "forget", "deposed", "data-reads", "destroy", "modules"] {
        let plan = format!("real/configurations/{name}/terraform-1.15.5/plan.json");
        folder.run(&format!("repro {plan} --out corpus/scenarios/{name}")).expect(0, &["planproof play"]);
        folder.run(&format!("matrix scenarios/{name} --tool terraform@1.15.5 --record")).expect(0, &[]);
        folder.run(&format!("export scenarios/{name} --as terraform@1.15.5 --out made")).expect(0, &[]);
        let made = folder.read(&format!("made/scenarios/{name}/step-1/terraform-1.15.5/plan.json"));
        assert_eq!(shapes(&made), shapes(&folder.read(&plan)), "{name}");
    }
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn repro_shrinks_a_scenario_to_what_its_symptom_needs() {
    let folder = Folder::new();
    let block = |name, rest| format!("resource \"terraform_data\" \"{name}\" {{\n  input = 1\n  {rest}\n}}\n");
    let step = |first, second| [block("a", first), block("b", second), block("idle", "count = 2")].concat();
    folder.write(
        "mine/scenario.toml",
        "title = \"Mine\"\n[[step]]\n[[step]]\n[[step]]\noptions = [\"-compact-warnings\"]\n",
    );
    folder.write("mine/1/main.tf", step("", "depends_on = [terraform_data.a]"));
    folder.write(
        "mine/3/main.tf",
        step("triggers_replace = 1\n  depends_on = [terraform_data.b]", "triggers_replace = 1"),
    );
    let ran = folder.run("repro mine --tool terraform@1.15.5 --out small").expect(0, &["depends_on"]);
    assert!(!["idle", "input", "-compact", "3/"].iter().any(|cut| ran.stdout.contains(cut)), "{}", ran.stdout);
    folder.run("play small --tool terraform@1.15.5").expect(1, &["cycle"]);
    folder.write("mine/3/main.tf", step("", ""));
    folder.run("repro mine --tool terraform@1.15.5 --out small").expect(2, &["no law is broken"]);
}
