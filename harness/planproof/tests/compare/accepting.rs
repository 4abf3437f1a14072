//! What `--accepted` covers, and what `--accept` writes and removes.

use std::fs;

use crate::project::{FAKE, Outcome, Project, REFUSE};

fn run(project: &Project, more: &[&str]) -> Outcome {
    project.compare(FAKE, &[&["--accepted", "../accepted.toml"], more].concat(), &[])
}

fn accepted_file(project: &Project) -> String {
    fs::read_to_string(project.path("../accepted.toml")).unwrap_or_default()
}

#[test]
fn an_accepted_difference_stays_accepted_until_it_changes() {
    let project =
        Project::new(&[("a/main.tf", ""), ("a/1.15.5.sh", "value=2"), ("b/main.tf", ""), ("b/1.15.5.sh", REFUSE)]);
    run(&project, &[".", "--accept"]).expect(0, &["2 accepted"]);
    assert!(accepted_file(&project).contains(r#"output.o, value: "1" becomes "2""#));
    assert_eq!(run(&project, &["a/"]).expect(0, &["1 accepted"]).stderr, "");

    project.write("b/1.15.5.sh", &REFUSE.replace("line 3", "line 30"));
    project.write("a/1.15.5.sh", "value=3");
    let outcome = run(&project, &["."]).expect(1, &["1 plan-differs", "1 accepted"]);
    assert!(outcome.stderr.contains("no longer happens at a"), "{}", outcome.stderr);
}

#[test]
fn an_entry_covers_one_collection_and_one_new_resource() {
    let plan = |after: &str, size: u8| {
        format!(
            r#"{{"planned_values": {{}}, "output_changes": {{"o": {{"actions": ["create"], "after": {after}}}}},
            "resource_changes": [{{"address": "terraform_data.a", "type": "terraform_data", "name": "a",
            "provider_name": "terraform", "change": {{"actions": ["create"], "after": {{"size": {size}}}}}}}]}}"#
        )
    };
    let script = "[ \"$2\" = -json ] && exec cat plan.json";
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", script), ("plan.json", &plan("[\"private\"]", 1))]);
    run(&project, &[".", "--accept"]).expect(0, &["1 accepted"]);
    run(&project, &["."]).expect(0, &["1 accepted"]);
    for changed in [plan("[\"public\"]", 1), plan("[\"private\"]", 2)] {
        project.write("plan.json", &changed);
        run(&project, &["."]).expect(1, &["1 plan-differs"]);
    }
}

#[test]
fn an_entry_covers_one_rule_of_a_variable() {
    let rules = "variable \"v\" {\n validation { error_message = \"Too ${var.v} long.\" }\n \
                 validation { error_message = \"Not allowed.\" }\n}";
    let error = |message: &str| {
        format!("\nError: Invalid value for variable\n\n  on main.tf line 1:\n   1: variable \"v\" {{\n\n{message}\n")
    };
    let project = Project::new(&[("main.tf", rules), ("1.15.5.sh", "cat error >&2; exit 1")]);
    project.write("error", &error("Too very\nlong."));
    run(&project, &[".", "--accept"]).expect(0, &["1 accepted"]);
    assert!(!accepted_file(&project).contains("very"));
    project.write("error", &error("Too much long."));
    run(&project, &["."]).expect(0, &["1 accepted"]);
    for errors in [error("Not allowed."), error("Too very long.") + &error("Zero. Not allowed.")] {
        project.write("error", &errors);
        run(&project, &["."]).expect(1, &["newly fails"]);
    }
}

#[test]
fn a_tool_that_breaks_down_or_plans_nothing_cannot_be_accepted() {
    let scripts = ["echo 'panic: oh' >&2; exit 2", "exit 1", "exit 0", "echo 'Error: Out of order' >&2; exit 1"];
    for script in scripts {
        let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", script)]);
        let outcome = run(&project, &[".", "--accept"]).expect(1, &["newly fails"]);
        assert!(outcome.stderr.contains("cannot be accepted"), "{}", outcome.stderr);
        assert!(!accepted_file(&project).contains("[[accepted]]"), "{script}");
    }
}

#[test]
fn an_entry_stays_if_the_run_could_not_have_seen_it() {
    let project = Project::new(&[("main.tf", ""), ("dev.tfvars", ""), ("1.15.5.sh", "value=2")]);
    run(&project, &[".", "--accept"]).expect(0, &["1 accepted"]);
    run(&project, &[".", "--", "-var-file=dev.tfvars"]).expect(1, &["1 plan-differs"]);
    for (script, options) in [(REFUSE, "-refresh=false"), ("", "-target=a.b"), ("", "-var-file=dev.tfvars")] {
        project.write("1.15.5.sh", script);
        run(&project, &[".", "--accept", "--", options]).expect(0, &[]);
        assert!(accepted_file(&project).contains("becomes"), "{options}");
    }
    run(&project, &[".", "--accept"]).expect(0, &["1 same"]);
    assert!(!accepted_file(&project).contains("[[accepted]]"));
}

#[test]
fn a_skipped_root_fails_the_run_until_it_is_accepted_or_excluded() {
    let project = Project::new(&[("a/main.tf", ""), ("remote/main.tf", "terraform {\n  cloud {}\n}")]);
    project.compare(FAKE, &["."], &[]).expect(2, &["1 configuration had to be skipped", "--exclude"]);
    project.compare(FAKE, &[".", "--exclude=remote"], &[]).expect(0, &["1 same"]);
    run(&project, &[".", "--accept"]).expect(0, &["1 same", "1 accepted"]);
    run(&project, &["."]).expect(0, &["1 accepted"]);
    run(&project, &["remote"]).expect(2, &["nothing was compared"]);
}
