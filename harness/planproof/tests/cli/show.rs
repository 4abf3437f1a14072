use crate::support::Folder;

const CASE: &str = "null-to-unknown/element-in-context";

#[test]
fn each_distinct_text_is_shown_once_with_its_releases() {
    let words = ["before = { items = [null] }", "terraform@1.4.5 to 1.9.2", "! crash: null-to-unknown-crash"];
    let shown = Folder::new().run(&format!("show {CASE}")).expect(0, &words).stdout;
    assert_eq!(shown.matches("(known after apply),").count(), 1, "{shown}");
}

#[test]
fn a_release_that_was_never_recorded_is_marked_as_predicted() {
    let ran = Folder::new().run(&format!("show {CASE} --as terraform@1.9.7 --as terraform@1.9.8"));
    let heading = "--- terraform@1.9.7, terraform@1.9.8 (terraform@1.9.7 predicted, not recorded)\n";
    assert!(!ran.expect(0, &[heading]).stdout.contains("crash"));
}

#[test]
fn a_configuration_and_a_file_outside_the_corpus_are_shown_too() {
    let folder = Folder::new();
    folder.run("show configurations/no-changes").expect(0, &["main.tf", "No changes.", "=> planned"]);
    folder.write("mine.hcl", "title = \"t\"\noutput = true\nafter = \"\\u001b[2J\\nb\"\n");
    assert!(!folder.run("show mine.hcl").expect(0, &["␛[2J"]).stdout.contains('\x1b'));
    folder.run("show").expect(2, &["FILTER"]);
}
