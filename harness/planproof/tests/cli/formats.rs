//! The files in `tests/formats/` were written by a released planproof and are never edited. Every later one reads them.

use crate::support::Folder;

fn root(name: &str) -> String {
    format!("--root '{}/tests/formats/{name}'", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn version_1_of_expression_cases_and_their_goldens_opens_whole() {
    let (folder, root) = (Folder::new(), root("expressions-v1"));
    let checked = folder.run(&format!("check {root}")).expect(2, &["nothing was compared"]);
    assert!(checked.stdout.contains("9 expression cases") && checked.stdout.contains("0 failed"), "{checked:?}");
    let results = [
        ("known", "value: \"A\""),
        ("unknown", "once the unknown values are known\n  value: true"),
        ("secret", "hunter2"),
        ("error", "cannot convert \"x\" to number"),
        ("differs", "value: unknown"),
        ("differs", "value: false\ntype: bool\n> once the unknown values are known\n  the same"),
        ("panic", "panic"),
        ("instances", "0, 1"),
        ("keys", "\"a\", \"b\""),
        ("refused", "Invalid for_each argument"),
    ];
    for (case, result) in results {
        folder.run(&format!("show {root} expressions/every-form/{case}")).expect(0, &[result, "opentofu@1.11.5"]);
    }
}

#[test]
fn version_1_of_a_configuration_and_its_recording_opens_whole() {
    let (folder, root) = (Folder::new(), root("configurations-v1"));
    folder.run(&format!("check {root}")).expect(0, &["3 passed, 0 failed, 1 skipped"]);
    let parts = [
        "Error: Invalid resource type (queue/main.tf:1)",
        "demo_server.web will be replaced, as requested",
        "~ size     = 3 -> 2",
        "module.queue.terraform_data.jobs will be created",
        "sensitive_values of demo_server.web: {\"password\":true}",
        "OpenTofu will perform",
    ];
    folder.run(&format!("show {root} configurations/every-file")).expect(0, &parts);
}
