//! `--accepted` and `--accept`.

use serde_json::json;

use crate::plans::{SECRET, each, leak, rounded, unmarked};
use crate::support::Folder;

const AUDIT: &str = "audit plan.json --accepted accepted.toml";

#[test]
fn what_is_accepted_is_counted_and_anything_else_still_fails() {
    let folder = Folder::with_plan(&[leak("a", SECRET), rounded("b", 1)]);
    folder.run(AUDIT).expect(2, &["add --accept"]);
    folder.run(&format!("{AUDIT} --accept")).expect(0, &["2 accepted"]);
    assert!(!folder.read("accepted.toml").contains(SECRET));
    assert_eq!(folder.run(AUDIT).expect(0, &[]).stdout, "No new findings, and 2 accepted.\n");

    // The same finding on another resource, and another finding on the same resource.
    for changed in [[leak("c", SECRET), rounded("b", 1)], [leak("a", SECRET), rounded("b", 3)]] {
        folder.write_plan(&changed);
        let ran = folder.run(AUDIT).expect(1, &["and 1 accepted"]);
        assert!(ran.stderr.contains("no longer happens at terraform_data."), "{}", ran.stderr);
    }
}

#[test]
fn only_json_lists_what_is_accepted() {
    let folder = Folder::with_plan(&[rounded("old", 1)]);
    folder.run(&format!("{AUDIT} --accept")).expect(0, &[]);
    folder.write_plan(&[rounded("old", 1), unmarked("new")]);
    assert_eq!(
        each(&folder.audit_json("plan.json --accepted accepted.toml")["findings"], "accepted"),
        json!([true, false])
    );
    for format in ["text", "markdown", "github", "sarif"] {
        let ran = folder.run(&format!("{AUDIT} --format {format}")).expect(1, &["terraform_data.new", "accepted"]);
        assert!(!ran.stdout.contains("terraform_data.old"), "{}", ran.stdout);
    }
}
