//! The recipes of the docs, taken from the page and run with a real binary and the variables of their service.

use itertools::Itertools;
use planproof_binaries::Tool;

use crate::action::audit_step;
use crate::plans::SECRET;
use crate::support::{Folder, Ran};

const PAGE: &str = include_str!("../../../../docs/audit.md");

const CONFIGURATION: &str = r#"
variable "size" { default = "small" }
variable "token" {
  default   = "SECRET"
  sensitive = true
}
resource "terraform_data" "app" {
  input = { workspace = terraform.workspace, size = var.size, token = var.token }
}
resource "terraform_data" "other" {}
check "owner" {
  assert {
    condition     = var.size == ""
    error_message = "Add these tags:\n- owner = the team"
  }
}
"#;

/// The lines of the first block of YAML under a heading.
fn recipe(heading: &str) -> Vec<&'static str> {
    let section = PAGE.split_once(&format!("# {heading}\n")).unwrap().1;
    section.split_once("```yaml\n").unwrap().1.split_once("```").unwrap().0.lines().collect()
}

/// The first job passes, and shows its workspace's plan with the warning. After an apply, the next plan would show
/// the old token, so the second job fails and shows none of it.
fn run_twice(release: &str, program: &str, job: impl Fn(&Folder, &str) -> Ran) -> (Folder, String) {
    let (folder, binary) = (Folder::new(), Tool::resolve(release).unwrap().path);
    folder.write("infra/main.tf", CONFIGURATION.replace("SECRET", SECRET));
    folder.write("infra/env/staging.tfvars", "size = \"large\"\n");
    let links = format!("ln -s '{}' bin/{program} && ln -s \"$PLANPROOF\" bin/planproof", binary.display());
    folder.shell(&format!("mkdir bin && {links}")).expect(0, &[]);
    let runner = "export PATH=$PWD/bin:$PATH CHECKPOINT_DISABLE=1; cd infra";

    let shown = job(&folder, runner).expect(0, &["\"staging\"", "Warning: "]).stdout;
    let apply = format!("{runner}; TF_WORKSPACE=staging {program} apply -auto-approve -var size=old");
    folder.shell(&apply).expect(0, &[]);
    let failed = job(&folder, runner).expect(1, &["secret-shown"]);
    assert!(!format!("{failed:?}").contains(SECRET) && !failed.stdout.contains("Plan:"), "{failed:?}");
    (folder, shown)
}

#[test]
#[ignore = "needs Terraform 1.15.5"]
fn github_actions() {
    let lines = recipe("GitHub Actions");
    let steps = lines.iter().filter_map(|line| line.strip_prefix("- run: ")).join("\n");
    let inputs = lines.iter().rev().map_while(|line| line.strip_prefix("    ")?.split_once(": "));
    let inputs =
        inputs.map(|(name, value)| format!("INPUT_{}={value}", name.to_uppercase().replace('-', "_"))).join(" ");
    run_twice("terraform@1.15.5", "terraform", |folder, runner| {
        let runner = format!("{runner}; export TF_WORKSPACE=staging CI=true GITHUB_ACTIONS=true");
        assert!(!folder.shell(&format!("{runner}; set -e; {steps}")).expect(0, &[]).stdout.contains("Plan:"));
        audit_step(folder, &format!("{runner}; {inputs}"))
    });
}

#[test]
#[ignore = "needs Terraform 1.15.5 and OpenTofu 1.11.5"]
fn atlantis() {
    let lines = recipe("Atlantis");
    let step = lines.iter().skip_while(|line| !line.ends_with("- run: |")).skip(1).join("\n");
    let escaped = |option: &str| option.chars().map(|letter| format!("\\{letter}")).join("");
    let options = ["-target=terraform_data.app", "-var", "token=a, $(touch ran)"].map(escaped).join(",");
    for (name, release, options) in [("terraform", "terraform@1.15.5", ""), ("tofu", "opentofu@1.11.5", &options)] {
        let version = release.split_once('@').unwrap().1;
        let program = format!("{name}{version}");
        let (folder, shown) = run_twice(release, &program, |folder, runner| {
            let variables = format!(
                "WORKSPACE=staging PLANFILE=$PWD/staging.tfplan TF_IN_AUTOMATION=true COMMENT_ARGS='{options}' \
                 ATLANTIS_TERRAFORM_DISTRIBUTION={name} ATLANTIS_TERRAFORM_VERSION={version}"
            );
            folder.shell(&format!("{runner}; export {variables}; {program} init > /dev/null\n{step}"))
        });
        assert!(shown.contains("\"large\"") && shown.contains("terraform_data.other") == options.is_empty(), "{shown}");
        assert!(!folder.path("infra/ran").exists());
    }
}

#[test]
#[ignore = "needs Terraform 1.5.7"]
fn gitlab() {
    let script = recipe("GitLab").iter().filter_map(|line| line.strip_prefix("    - ")).join("\n");
    let job = |folder: &Folder, runner: &str| {
        folder.shell(&format!("{runner}; export TF_WORKSPACE=staging CI=true GITLAB_CI=true; set -e\n{script}"))
    };
    let report = run_twice("terraform@1.5.7", "terraform", job).0.read("infra/audit.md");
    assert!(report.contains("text failed") && !report.contains(SECRET), "{report}");
}
