//! The scripts behind `action.yml` and the release workflow, with the variables that GitHub would set.

use crate::plans::{SECRET, leak, unmarked};
use crate::support::{Folder, Ran};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts");
const RUNNER: &str = "export RUNNER_TEMP=$PWD GITHUB_OUTPUT=$PWD/outputs GITHUB_STEP_SUMMARY=$PWD/summary.md";

pub fn audit_step(folder: &Folder, inputs: &str) -> Ran {
    let defaults =
        "INPUT_PLAN=plan.json INPUT_FAIL_ON=high INPUT_SCHEMA= INPUT_TEXT= INPUT_TOOL= INPUT_ACCEPTED= INPUT_SARIF=";
    folder.shell(&format!("{RUNNER} {defaults}; {inputs} '{SCRIPTS}/action' audit"))
}

#[test]
fn the_audit_step_writes_its_reports_even_when_it_fails() {
    let folder = Folder::with_plan(&[leak("a", SECRET)]);
    audit_step(&folder, "INPUT_SARIF='a b.sarif'").expect(1, &["::error "]);
    assert!(folder.read("summary.md").contains("secret-copies") && folder.read("a b.sarif").contains("secret-copies"));
    assert_eq!(
        folder.read(folder.read("outputs").trim().strip_prefix("markdown=").unwrap()),
        folder.read("summary.md")
    );

    folder.write_plan(&[unmarked("a")]);
    audit_step(&folder, "").expect(0, &["::notice "]);
    audit_step(&folder, "INPUT_PLAN=missing.json").expect(2, &["missing.json"]);
}

#[test]
fn the_text_is_printed_only_if_it_is_safe_and_starts_no_command() {
    let printed = |change, more: &str| {
        let folder = Folder::with_plan(&[change]);
        folder.write("plan.log", folder.run("render plan.json").stdout + more);
        audit_step(&folder, "INPUT_TEXT=plan.log INPUT_FAIL_ON=never").expect(0, &[]).stdout
    };
    let safe = printed(unmarked("a"), "::error::forged");
    let (word, paused) = safe.split_once("::stop-commands::").unwrap().1.split_once('\n').unwrap();
    assert!(word.len() == 32 && paused.ends_with(&format!("::error::forged\n::{word}::\n")), "{safe}");
    assert!(!printed(leak("a", SECRET), "").contains(SECRET));
    assert!(printed(unmarked("a"), "\nChanges to Outputs:\n  + other = 1\n").contains("is not printed"));
}

#[test]
fn the_install_step_unpacks_what_the_release_packaged_and_checks_it() {
    let folder = Folder::new();
    folder.script("built/planproof", "echo planproof 1.2.3");
    let package =
        |tag| folder.shell(&format!("'{SCRIPTS}/package' make {tag} built/planproof o/r/releases/download/{tag}"));
    package("v1.2.4").expect(2, &["the tag is v1.2.4, but the program is planproof 1.2.3"]);
    package("v1.2.3").expect(0, &[]);

    let install = format!(
        "{RUNNER} GITHUB_SERVER_URL=file://$PWD ACTION_REPOSITORY=o/r ACTION_REF=v1.2.3; '{SCRIPTS}/action' install"
    );
    folder.shell(&format!("{install} && . ./outputs && $program --version")).expect(0, &["planproof 1.2.3"]);
    folder
        .shell(&format!("for archive in o/r/*/*/*/*.gz; do echo >> $archive; done; {install}"))
        .expect(1, &["FAILED"]);
}
