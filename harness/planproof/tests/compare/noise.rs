//! Only what varies between one tool's two plans is left out of the comparison.

use crate::project::{FAKE, Project};

/// Sets `now` to a number that no other plan has.
const CLOCK: &str = "now=$(echo \"$TMPDIR\" | cksum | cut -d ' ' -f 1)";

fn project(old: &str, new: &str) -> Project {
    Project::new(&[("main.tf", ""), ("all.sh", CLOCK), ("1.5.7.sh", old), ("1.15.5.sh", new)])
}

#[test]
fn a_value_that_varies_with_both_tools_is_named_and_left_out() {
    let project = project("value=\"large at $now\"", "value=\"large at $now\"");
    project.compare(FAKE, &["."], &[]).expect(0, &["but for what varies", ".  at output.o, value", "1 same"]);
}

#[test]
fn a_difference_beside_what_varies_is_found_and_can_be_accepted() {
    let project = project("value=\"none at $now\"", "value=\"large at $now\"");
    let run = |more: &[&str]| project.compare(FAKE, &[&[".", "--accepted", "../a.toml"], more].concat(), &[]);
    project.compare(FAKE, &["."], &[]).expect(1, &["1 plan-differs"]);
    run(&["--accept"]).expect(0, &["1 accepted"]);
    run(&[]).expect(0, &["1 accepted"]);
    project.write("1.15.5.sh", "value=\"huge at $now\"");
    run(&[]).expect(1, &["1 plan-differs"]);
}

#[test]
fn a_value_that_varies_with_only_one_tool_is_a_difference() {
    project("value=fixed", "value=$now").compare(FAKE, &["."], &[]).expect(1, &["1 plan-differs"]);
}

#[test]
fn a_difference_of_wording_beside_what_varies_is_found() {
    project("value=$now", "value=$now text=other").compare(FAKE, &["."], &[]).expect(0, &["1 text-only"]);
}

#[test]
fn keys_that_vary_are_left_out_but_not_the_values_under_them() {
    let plan = |value: &str| {
        format!(
            r#"[ "$2" = -json ] && exec echo '{{"planned_values": {{}}, "output_changes":
            {{"o": {{"actions": ["create"], "after": {{"at '$now'": "{value}"}}}}}}}}'"#
        )
    };
    project(&plan("a"), &plan("a")).compare(FAKE, &["."], &[]).expect(0, &["1 same"]);
    project(&plan("a"), &plan("b")).compare(FAKE, &["."], &[]).expect(1, &["1 plan-differs"]);
}
