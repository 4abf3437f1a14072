//! Upgrades of real providers and modules, against states that a real `apply` has made.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use planproof_binaries::Tool;
use serde_json::{Value, json};

use crate::project::Project;
use crate::real::{mirror_settings, package};

const ONE_REAL: [&str; 2] = ["--tool", "terraform@1.15.5"];
const SETTINGS: [(&str, &str); 1] = [("TF_CLI_CONFIG_FILE", "../cli.tfrc")];
const CERTIFICATE: &str = r#"
    resource "tls_private_key" "ca" { algorithm = "ECDSA" }
    resource "tls_self_signed_cert" "ca" {
      private_key_pem       = tls_private_key.ca.private_key_pem
      validity_period_hours = 87600
      is_ca_certificate     = true
      allowed_uses          = ["cert_signing"]
      subject { common_name = "example" }
      OLD
    }"#;

fn terraform(project: &Project, line: &str) {
    let mut command = Command::new(Tool::resolve(ONE_REAL[1]).unwrap().path);
    let output = command.current_dir(project.path("")).envs(SETTINGS).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn require(project: &Project, constraint: &str) {
    let text = format!("terraform {{\n required_providers {{\n  tls = {{ version = \"{constraint}\" }}\n }}\n}}");
    project.write("versions.tf", &text);
}

/// A certificate that tls 3.1.0 has made. Both registries have that version and 4.3.0.
fn with_old_certificate() -> Project {
    let main = CERTIFICATE.replace("OLD", "key_algorithm = \"ECDSA\"");
    let project = Project::new(&[("main.tf", &main), (".gitignore", ".terraform/\n*.tfstate*")]);
    for version in ["3.1.0", "4.3.0"] {
        let source = package(&format!("terraform-provider-tls={version}")).join("plugins/registry.terraform.io");
        let platform = fs::read_dir(source.join("hashicorp/tls").join(version)).unwrap().next().unwrap().unwrap();
        for host in ["registry.terraform.io", "registry.opentofu.org"] {
            let folder = project.path(&format!("../mirror/{host}/hashicorp/tls/{version}"));
            fs::create_dir_all(&folder).unwrap();
            symlink(platform.path(), folder.join(platform.file_name())).unwrap();
        }
    }
    project.write("../cli.tfrc", &mirror_settings(&project.path("../mirror")));
    require(&project, "3.1.0");
    terraform(&project, "init");
    terraform(&project, "apply -auto-approve");
    require(&project, ">= 3.1.0");
    project
}

/// The verdict, and for each side what it replaces and its versions of one kind.
fn answer(entry: &Value, kind: &str) -> Value {
    let plans = entry["plans"].as_array().unwrap().iter().map(|plan| json!([plan["replaced"], plan[kind]]));
    json!([entry["verdict"], plans.collect::<Vec<_>>()])
}

#[test]
#[ignore = "needs real binaries, and micromamba"]
fn a_real_provider_is_upgraded_on_one_side_and_kept_from_terraform_to_opentofu() {
    let project = with_old_certificate();
    let [old, new] = ["3.1.0", "4.3.0"].map(|version| json!({"hashicorp/tls": version}));
    let tools = ["--tool", "terraform@1.15.5", "--tool", "opentofu@1.11.5"];
    let entries = project.compare(tools, &[".", "--format=json"], &SETTINGS).expect(0, &[]).configurations();
    assert_eq!(answer(&entries[0], "providers"), json!(["same", [[[], old], [[], old]]]));

    // The new version refuses an argument that the old one needs.
    let versions = "hashicorp/tls: 3.1.0 with terraform@1.15.5 (locked), but 4.3.0 with terraform@1.15.5";
    project.compare(ONE_REAL, &[".", "--upgrade"], &SETTINGS).expect(1, &["newly fails", versions]);

    project.commit("");
    project.write("main.tf", &CERTIFICATE.replace("OLD", ""));
    let outcome =
        project.compare(ONE_REAL, &[".", "--base=HEAD", "--upgrade", "--format=json"], &SETTINGS).expect(1, &[]);
    assert!(!outcome.stdout.contains("PRIVATE KEY"), "{}", outcome.stdout);
    let expected = json!(["plan-differs", [[[], old], [["tls_self_signed_cert.ca"], new]]]);
    assert_eq!(answer(&outcome.configurations()[0], "providers"), expected);
}

#[test]
#[ignore = "needs real binaries"]
fn a_module_from_git_is_upgraded_by_its_reference_and_by_its_branch() {
    let module = |generation: u8| format!("resource \"terraform_data\" \"a\" {{ triggers_replace = {generation} }}");
    let project =
        Project::new(&[("../module/main.tf", &module(1)), ("../cli.tfrc", ""), (".gitignore", ".terraform/")]);
    let call = |reference: &str| {
        let source = format!("git::file://{}?ref={reference}", project.path("../module").display());
        project.write("main.tf", &format!("module \"m\" {{ source = \"{source}\" }}"));
    };
    project.commit("../module");
    project.git("../module", "tag v1");
    call("main");
    terraform(&project, "init");
    terraform(&project, "apply -auto-approve");
    project.write("../module/main.tf", &module(2));
    project.commit("../module");
    project.git("../module", "tag v2");
    let [first, second] = ["v1", "v2"].map(|tag| project.git("../module", &format!("rev-parse {tag}"))[..7].to_owned());
    let check = |flag: &str, [old, new]: [&str; 2]| {
        let entries =
            project.compare(ONE_REAL, &[".", flag, "--format=json"], &SETTINGS).expect(1, &[]).configurations();
        let [old, new] =
            [(old, &first), (new, &second)].map(|(name, commit)| json!({"module.m": format!("{name} ({commit})")}));
        assert_eq!(
            answer(&entries[0], "modules"),
            json!(["plan-differs", [[[], old], [["module.m.terraform_data.a"], new]]])
        );
    };
    check("--upgrade", ["main", "main"]);

    call("v1");
    project.commit("");
    call("v2");
    check("--base=HEAD", ["v1", "v2"]);
}
