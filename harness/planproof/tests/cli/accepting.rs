//! `matrix --accepted` and `--accept`, as a fork's maintainer uses them.

use planproof_binaries::Tool;

use crate::support::Folder;

const LIST: &str = r#"title  = "A list grows"
schema = { ports = list(number) }
before = { ports = [1, 2, 3] }
after  = { ports = [1, 2, 3, 4] }
"#;

/// `./terraform` becomes 1.15.5 with its text edited by `sed`.
fn build(folder: &Folder, edits: &str) {
    let real = Tool::resolve("terraform@1.15.5").unwrap().path;
    let run = format!("'{}' \"$@\"", real.display());
    folder.script("terraform", &format!("case \"$*\" in *-json*) exec {run};; esac\n{run} | sed '{edits}'"));
}

#[test]
#[ignore = "needs Terraform 1.15.5"]
fn an_accepted_change_passes_and_a_second_one_fails_as_one_problem() {
    for against in ["", "--baseline terraform@1.15.5"] {
        let folder = Folder::with_case();
        folder.write("corpus/list.hcl", LIST);
        let matrix = |flags: &str| folder.run(&format!("matrix --tool ./terraform {against} {flags}"));

        build(&folder, "s/element/item/");
        matrix("").expect(1, &["Problem 1 of 1: `elements` becomes `items`", "1 passed, 1 failed"]);
        matrix("--accepted ok.toml --accept").expect(0, &["1 cell accepted", "2 passed, 0 failed"]);

        build(&folder, "s/element/item/; s/  # case/        # case/");
        matrix("--accepted ok.toml").expect(1, &["Problem 1 of 1: the indentation changes", "0 passed, 2 failed"]);

        build(&folder, "");
        matrix("--accepted ok.toml").expect(0, &["no longer happens at list: `elements` becomes `items`"]);
    }
}

#[test]
#[ignore = "needs Terraform 1.15.5"]
fn a_change_is_one_problem_and_fails_no_case_that_is_printed_as_before() {
    let folder = Folder::with_case();
    folder.write("corpus/list.hcl", LIST);
    folder.write("corpus/output.hcl", "title = \"An output\"\noutput = true\nafter = 1\n");
    for (edits, title, counts) in [
        ("s/->/=>/", "`->` becomes `=>`", "2 passed, 1 failed"),
        ("$a Goodbye.", "the line `Goodbye.` is added", "0 passed, 3 failed"),
    ] {
        build(&folder, edits);
        folder.run("matrix --tool ./terraform").expect(1, &[&format!("Problem 1 of 1: {title}"), counts]);
    }
}

#[test]
fn a_merge_of_stored_results_can_be_accepted() {
    let folder = Folder::new();
    folder.write("old/results.json", include_str!("../../../report/tests/fixtures/version-1/results.json"));
    folder.run("matrix --merge old").expect(1, &["Problem 2 of 2", "4 passed, 2 failed"]);
    folder.run("matrix --merge old --verbose").expect(1, &["  cases:\n    strings/hostile\n"]);
    folder.run("matrix --merge old --accepted ok.toml --accept").expect(0, &["2 cells accepted"]);
    folder.run("matrix --merge old --accepted ok.toml --out new").expect(0, &["6 passed, 0 failed"]);
    assert!(!folder.read("new/junit.xml").contains("<failure"));
}

#[test]
fn a_mistake_about_the_file_stops_the_run_before_any_binary_is_looked_for() {
    let folder = Folder::with_case();
    folder.run("matrix --tool ./absent --accept").expect(2, &["--accepted <FILE>"]);
    folder.run("matrix --tool ./absent --accepted ok.toml").expect(2, &["there is no file ok.toml"]);
    folder.write("ok.toml", "version = 7");
    folder.run("matrix --tool ./absent --accepted ok.toml --accept").expect(2, &["it has version 7"]);
}
