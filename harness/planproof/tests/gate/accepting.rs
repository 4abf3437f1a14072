//! `--accepted` and `--accept`.

use serde_json::{Value, json};

use crate::plans::{SECRET, each, leak, plan, resource, rounded, unmarked};
use crate::support::Folder;

const AUDIT: &str = "audit plan.json --accepted accepted.toml";
const ACCEPT: &str = "audit plan.json --accepted accepted.toml --accept";

#[test]
fn what_is_accepted_is_counted_and_anything_else_still_fails() {
    let folder = Folder::with_plan(&[leak("a", SECRET), rounded("b", 1)]);
    folder.run(AUDIT).expect(2, &["add --accept"]);
    folder.run(ACCEPT).expect(0, &["2 accepted"]);
    assert!(!folder.read("accepted.toml").contains(SECRET));
    assert_eq!(folder.run(AUDIT).expect(0, &[]).stdout, "No new findings, and 2 accepted (1 leak).\n");

    // The same finding on another resource, and another finding on the same resource.
    for changed in [[leak("c", SECRET), rounded("b", 1)], [leak("a", SECRET), rounded("b", 3)]] {
        folder.write_plan(&changed);
        folder.run(AUDIT).expect(1, &["and 1 accepted"]);
    }
}

fn update(name: &str, before: Value, after: Value) -> Value {
    resource(name, json!({"actions": ["update"], "before": before, "after": after}))
}

#[test]
fn a_leak_is_called_a_leak_and_covers_no_further_secret() {
    let leaks = |secrets: Value| {
        let before = json!({"input": secrets, "output": secrets});
        [resource("a", json!({"actions": ["delete"], "before": before, "before_sensitive": {"input": true}}))]
    };
    let folder = Folder::with_plan(&leaks(json!({"demo": SECRET})));
    assert!(folder.run(ACCEPT).expect(0, &[]).stderr.contains("accepted a leak"));
    let file = folder.read("accepted.toml");
    assert!(file.contains("a leak") && !file.contains("demo") && !file.contains("values"), "{file}");

    folder.write_plan(&leaks(json!({"demo": "tok-Rotated-77x1"})));
    folder.run(AUDIT).expect(0, &[]);
    folder.write_plan(&leaks(json!({"demo": SECRET, "live": "tok-Second-41k9"})));
    folder.run(AUDIT).expect(1, &["secret-shown"]);
    folder.run(ACCEPT).expect(0, &[]);
    folder.run(AUDIT).expect(0, &[]);
}

#[test]
fn an_entry_covers_no_other_change_of_a_value_that_is_too_long_to_quote() {
    let script = |end: &str| [update("a", json!({"input": "a\nb\n"}), json!({"input": format!("a\nb\n{end}")}))];
    let folder = Folder::with_plan(&script("\n"));
    folder.run(ACCEPT).expect(0, &["1 accepted"]);
    assert!(folder.read("accepted.toml").contains("values = \"b1604befdb26065d\""), "{}", folder.read("accepted.toml"));
    folder.write_plan(&script("\n\n"));
    folder.run(AUDIT).expect(1, &["whitespace at the end"]);
}

#[test]
fn an_entry_is_removed_only_by_a_plan_that_changes_its_place() {
    let folder = Folder::with_plan(&[rounded("a", 1), unmarked("b")]);
    folder.run(ACCEPT).expect(0, &["2 accepted"]);
    let file = folder.read("accepted.toml");
    let untouched = resource("a", json!({"actions": ["no-op"], "before": {"input": 1}, "after": {"input": 1}}));
    let elsewhere = update("a", json!({"input": 1, "id": "x"}), json!({"input": 1, "id": "y"}));
    let not_replaced = update("b", json!({"triggers_replace": "a"}), json!({"triggers_replace": "b"}));
    for other in [vec![], vec![untouched], vec![elsewhere, not_replaced]] {
        folder.write_plan(&other);
        assert!(!folder.run(ACCEPT).expect(0, &[]).stderr.contains("no longer"));
        assert_eq!(folder.read("accepted.toml"), file);
    }
    folder.write_plan(&[update("a", json!({"input": 1}), json!({"input": 2}))]);
    assert!(folder.run(ACCEPT).stderr.contains("no longer happens at terraform_data.a at input"));
    assert_eq!(folder.read("accepted.toml").matches("[[accepted]]").count(), 1);
}

#[test]
fn roots_share_a_file_through_links_and_each_has_its_own_entries() {
    let folder = Folder::new();
    let plans = [("east", rounded("a", 1)), ("west", update("a", json!({"input": 1}), json!({"input": 2})))];
    for (root, change) in &plans {
        folder.write(&format!("repo/{root}/main.tf"), "");
        folder.write(
            &format!("repo/{root}/plan.json"),
            plan("resource_changes", std::slice::from_ref(change)).to_string(),
        );
        folder.shell(&format!("cd repo/{root} && ln -s ../accepted.toml . && planproof {ACCEPT}")).expect(0, &[]);
    }
    assert!(folder.path("repo/east/accepted.toml").is_symlink());
    folder.shell("mv repo moved && cp moved/east/plan.json moved/west").expect(0, &[]);
    folder.run("audit moved/east/plan.json --accepted moved/accepted.toml").expect(0, &["1 accepted"]);
    folder.run("audit moved/west/plan.json --accepted moved/accepted.toml").expect(1, &[]);
}

#[test]
fn a_text_that_is_cut_short_cannot_be_accepted_and_removes_nothing() {
    let folder = Folder::with_plan(&[unmarked("a")]);
    folder.run(ACCEPT).expect(0, &[]);
    folder.write("plan.txt", folder.run("render plan.json --as faithful").stdout.split("Plan:").next().unwrap());
    let file = folder.read("accepted.toml");
    assert!(folder.run(&format!("{ACCEPT} --text plan.txt")).expect(1, &[]).stderr.contains("cannot be accepted"));
    assert_eq!(folder.read("accepted.toml"), file);
}

#[test]
fn only_json_lists_what_is_accepted() {
    let folder = Folder::with_plan(&[rounded("old", 1)]);
    folder.run(ACCEPT).expect(0, &[]);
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
