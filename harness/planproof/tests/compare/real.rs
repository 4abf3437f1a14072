//! With terraform@1.5.7, terraform@1.15.5 and opentofu@1.11.5, and packages from conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::project::{Project, REAL};

/// Installs a package from conda-forge, unless an earlier run has, and returns its folder.
pub fn package(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !folder.join("conda-meta/history").exists() {
        let options = "create --yes --quiet --no-deps --override-channels --channel conda-forge";
        let mut command = Command::new("micromamba");
        assert!(command.args(options.split(' ')).arg(name).arg("--prefix").arg(&folder).status().unwrap().success());
    }
    folder
}

/// A provider's package has the layout of a file system mirror.
pub fn mirror_settings(mirror: &Path) -> String {
    format!("provider_installation {{\n  filesystem_mirror {{\n    path = {mirror:?}\n  }}\n}}")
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
    let entries = outcome.configurations();
    assert_eq!(entries[0]["failures"][0]["required_version"], "~> 1.5.0");
    assert_eq!(entries[1]["changes"][0]["planned"], "true");
    let failure = json!({"tool": "terraform@1.5.7", "step": "plan", "summary": "Invalid count argument", "file": "main.tf", "line": 2});
    assert_eq!(entries[2]["failures"], json!([failure]));
    assert_eq!(entries[3]["differences"][0]["name"], "same-length-by-position");
}

#[test]
#[ignore = "needs real binaries, and micromamba"]
fn a_real_provider_is_installed_from_the_users_mirror() {
    let mirror = package("terraform-provider-null").join("plugins");
    let orphan = state("registry.terraform.io/hashicorp/null", "null_resource", json!({"id": "i", "triggers": null}));
    let project = Project::new(&[
        ("cli.tfrc", &mirror_settings(&mirror)),
        ("orphan/main.tf", ""),
        ("orphan/terraform.tfstate", &orphan),
    ]);
    for index in 0..3 {
        project.write(&format!("{index}/main.tf"), "resource \"null_resource\" \"x\" { triggers = { a = 1 } }");
    }
    let outcome = project.compare(REAL, &["."], &[("TF_CLI_CONFIG_FILE", "cli.tfrc")]);
    assert!(outcome.stdout.contains("4 configurations: 4 same"), "{}", outcome.stdout);
}

#[test]
#[ignore = "needs real binaries"]
fn real_pins_are_lifted_in_roots_and_in_local_and_downloaded_modules() {
    let pin = "terraform {\n  required_version = \"~> 1.5.0\"\n}\n";
    let project = Project::new(&[("local/main.tf", pin), ("../nested/main.tf", pin)]);
    project
        .write("../downloaded/main.tf", &format!("{pin}module \"c\" {{ source = {:?} }}", project.path("../nested")));
    let calls = format!(
        "module \"a\" {{ source = \"../local\" }}\nmodule \"b\" {{ source = {:?} }}",
        project.path("../downloaded")
    );
    project.write("app/main.tf", &format!("{pin}{calls}"));
    project.compare(REAL, &["app"], &[]).expect(1, &["excluded by required_version", "--ignore-required-version"]);
    project.compare(REAL, &["app", "--ignore-required-version"], &[]).expect(0, &["1 same"]);
    project.write("../nested/main.tf", &pin.replace("1.5.0", "1.4.0"));
    project.compare(REAL, &["app", "--ignore-required-version", "--upgrade"], &[]).expect(0, &["1 same"]);
    assert_eq!(std::fs::read_dir(project.path("../downloaded")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs real binaries"]
fn real_releases_plan_against_the_given_backend_although_a_local_state_exists() {
    let with_id = |id| state("terraform.io/builtin/terraform", "terraform_data", json!({"id": id}));
    let main = "terraform {\n  backend \"local\" {}\n}\nresource \"terraform_data\" \"x\" {}\n\
                output \"o\" { value = { prod = 1 }[terraform_data.x.id] }";
    let project =
        Project::new(&[("main.tf", main), ("terraform.tfstate", &with_id("dev")), ("prod.tfstate", &with_id("prod"))]);
    for (path, code, words) in [("prod.tfstate", 0, "1 same"), ("terraform.tfstate", 1, "Invalid index")] {
        let options = format!("-backend-config=path={path} -migrate-state");
        project.compare(REAL, &["."], &[("TF_CLI_ARGS_init", &options)]).expect(code, &[words]);
    }
}

#[test]
#[ignore = "needs real binaries, and micromamba"]
fn a_real_provider_that_writes_while_planning_reaches_only_copies() {
    let mirror = package("terraform-provider-archive").join("plugins");
    let archive = |name, path| {
        format!(
            "data \"archive_file\" \"{name}\" {{\ntype = \"zip\"\nsource_file = \"main.tf\"\noutput_path = \"{path}\"\n}}\n"
        )
    };
    let in_module = archive("beside", "${path.module}/old.zip");
    let project = Project::new(&[
        ("cli.tfrc", &mirror_settings(&mirror)),
        (
            "app/main.tf",
            &(archive("linked", "out/old.zip") + &archive("computed", "../${terraform.workspace}/old.zip")),
        ),
        ("absolute/main.tf", "module \"inner\" { source = \"./inner\" }"),
        ("absolute/inner/main.tf", &in_module),
        ("shared/main.tf", &in_module),
        ("build/old.zip", "old"),
        ("default/old.zip", "old"),
    ]);
    std::os::unix::fs::symlink(project.path("build"), project.path("app/out")).unwrap();
    std::os::unix::fs::symlink(project.path("shared"), project.path("app/linked")).unwrap();
    let calls =
        format!("module \"a\" {{ source = {:?} }}\nmodule \"l\" {{ source = \"./linked\" }}", project.path("absolute"));
    project.write("app/modules.tf", &calls);
    // As the user's own `init` leaves it.
    let installed = json!({"Modules": [{"Key": "l", "Source": "./linked", "Dir": project.path("shared")}]});
    project.write("app/.terraform/modules/modules.json", &installed.to_string());
    project.compare(REAL, &["app"], &[("TF_CLI_CONFIG_FILE", "cli.tfrc")]).expect(0, &[" 1 same"]);
}

#[test]
#[ignore = "needs real binaries"]
fn real_releases_get_the_variables_of_a_module_source() {
    let call = "module \"m\" { source = \"../${var.name}\" }";
    let project = Project::new(&[
        ("app/main.tf", &format!("variable \"name\" {{\n  type = string\n  const = true\n}}\n{call}")),
        ("app/main.tofu", &format!("variable \"name\" {{}}\n{call}")),
        ("queue/main.tf", "resource \"terraform_data\" \"a\" {}"),
    ]);
    let tools = ["--tool", "terraform@1.15.5", "--tool", "opentofu@1.11.5"];
    project.compare(tools, &[".", "--", "-var", "name=queue"], &[]).expect(0, &["1 configuration: 1 same"]);
}

#[test]
#[ignore = "needs real binaries, and micromamba"]
fn real_terragrunt_plans_its_units_with_their_dependencies() {
    let root = r#"
        terraform_version_constraint = "~> 1.5.0"
        remote_state {
          backend  = "local"
          generate = { path = "backend.tf", if_exists = "overwrite" }
          config   = { path = "${get_terragrunt_dir()}/unit.tfstate" }
        }"#;
    let unit = "include \"root\" { path = find_in_parent_folders(\"root.hcl\") }\nterraform { source = \"../../modules//echo\" }\n";
    let dependent = "dependency \"d\" { config_path = \"../first\" }\ninputs = { text = dependency.d.outputs.id }";
    let outputs =
        json!({"version": 4, "serial": 1, "lineage": "l", "outputs": {"id": {"value": "stored", "type": "string"}}});
    let module = "variable \"text\" { default = \"\" }\nresource \"terraform_data\" \"a\" {}\n\
                  output \"id\" { value = var.text == \"stored\" ? terraform_data.a.id != null : false }";
    let project = Project::new(&[
        ("live/root.hcl", root),
        ("live/first/terragrunt.hcl", unit),
        ("live/first/unit.tfstate", &outputs.to_string()),
        ("live/second/terragrunt.hcl", &format!("{unit}{dependent}")),
        ("modules/echo/main.tf", module),
    ]);
    let path = format!("{}:{}", package("terragrunt").join("bin").display(), std::env::var("PATH").unwrap());
    project
        .compare(REAL, &["live/first"], &[("PATH", &path)])
        .expect(1, &["\"~> 1.5.0\" (terraform_version_constraint)"]);
    let outcome = project.compare(REAL, &[".", "--ignore-required-version", "--format=json"], &[("PATH", &path)]);
    assert_eq!(outcome.verdicts(), ["./live/second plan-differs", "./live/first same"], "{}", outcome.stdout);
    project.write("live/first/unit.tfstate", "");
    project.compare(REAL, &["live/second"], &[("PATH", &path)]).expect(1, &["A dependency has no outputs yet"]);
    project.write("modules/echo/main.tf", "output \"id\" { value = var.missing }");
    project.compare(REAL, &["live/first"], &[("PATH", &path)]).expect(1, &["live/first  at modules/echo/main.tf:1"]);
}
