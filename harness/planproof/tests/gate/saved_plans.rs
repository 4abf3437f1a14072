//! Saved plans as teams have them: encrypted, needing variables, and behind the wrapper of a setup action.

use planproof_binaries::Tool;

use crate::support::Folder;

const RESOURCE: &str = "resource \"terraform_data\" \"a\" {}\n";

/// Runs `init` and `plan` in `app`.
fn plan(folder: &Folder, release: &str, options: &str) {
    let binary = format!("CHECKPOINT_DISABLE=1 '{}'", Tool::resolve(release).unwrap().path.display());
    folder.shell(&format!("cd app && {binary} init {options} && {binary} plan {options} -out plan.out")).expect(0, &[]);
}

#[test]
#[ignore = "needs OpenTofu 1.11.5"]
fn an_encrypted_plan_is_shown_by_its_binary() {
    let folder = Folder::new();
    let encryption = r#"
        variable "phrase" {}
        terraform {
          encryption {
            key_provider "pbkdf2" "a" {
              passphrase = var.phrase
              iterations = 200000
            }
            method "aes_gcm" "a" { keys = key_provider.pbkdf2.a }
            plan { method = method.aes_gcm.a }
          }
        }
    "#;
    folder.write("app/main.tf", format!("{RESOURCE}{encryption}"));
    plan(&folder, "opentofu@1.11.5", "-var phrase=sixteen-letters-or-more");
    let audit = "planproof audit app/plan.out";
    assert_eq!(
        folder.shell(&format!("export TF_VAR_phrase=sixteen-letters-or-more; {audit}")).expect(0, &[]).stderr,
        ""
    );
    folder.shell(audit).expect(2, &["TF_VAR_"]);
    folder.shell(&format!("export TF_VAR_phrase=another-long-passphrase; {audit}")).expect(2, &["is encrypted"]);
}

#[test]
#[ignore = "needs Terraform 1.15.5 and OpenTofu 1.11.5"]
fn the_binary_gets_the_variables_that_a_modules_source_needs() {
    for (release, constant) in [("terraform@1.15.5", "const = true"), ("opentofu@1.11.5", "")] {
        let folder = Folder::new();
        let variable = |name, kind| format!("variable \"{name}\" {{\n type = {kind}\n {constant}\n}}\n");
        let module = "module \"m\" { source = \"./${var.kind}/${var.names.a[0]}\" }\n";
        folder.write("app/main.tf", variable("kind", "string") + &variable("names", "map(list(string))") + module);
        folder.write("app/blue/one/main.tf", RESOURCE);
        plan(&folder, release, "-var kind=blue -var 'names={a = [\"one\", \"$${x}\"]}'");
        assert_eq!(folder.run("audit app/plan.out").expect(0, &["No findings."]).stderr, "");
    }
}

#[test]
#[ignore = "needs Terraform 1.15.5 and OpenTofu 1.11.5"]
fn nothing_goes_through_the_wrapper_of_a_setup_action() {
    for (release, name) in [("terraform@1.15.5", "terraform"), ("opentofu@1.11.5", "tofu")] {
        let (folder, variable) = (Folder::new(), format!("{}_CLI_PATH", name.to_uppercase()));
        folder.write("app/main.tf", RESOURCE);
        plan(&folder, release, "");
        let outputs = folder.path("outputs");
        folder.script(
            &format!("bin/{name}"),
            &format!("\"${variable}/{name}-bin\" \"$@\" | tee '{}'", outputs.display()),
        );
        std::os::unix::fs::symlink(Tool::resolve(release).unwrap().path, folder.path(&format!("bin/{name}-bin")))
            .unwrap();
        let runner = format!("export PATH=$PWD/bin:$PATH HOME=$PWD PLANPROOF_RELEASES=$PWD {variable}=$PWD/bin");
        for tool in [String::new(), format!("--tool {name}")] {
            folder.shell(&format!("{runner}; planproof audit app/plan.out {tool}")).expect(0, &["No findings."]);
        }
        assert!(!outputs.exists());
    }
}
