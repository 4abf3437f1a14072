//! The summaries for a terminal and for a job.

use planproof_report::{Cell, Difference, Outcome, Release, Results, Side};

use crate::samples::{binary, case, sample, written};
use crate::wrapped::{replacing, wrapped};

fn installed(count: usize) -> Vec<Release> {
    let name = |minor| format!("terraform@1.{minor}.0");
    (0..count).map(|minor| binary(&name(minor), &name(minor), &format!("/bin/{minor}"))).collect()
}

#[test]
fn the_verbose_summary_groups_by_behaviour_and_shows_what_changed() {
    assert_eq!(sample().verbose_summary(), include_str!("../fixtures/summary.txt"));
}

#[test]
fn a_passing_run_of_sixteen_binaries_fits_a_screen_and_names_each() {
    let differs = |number| Cell::new(Outcome::Differs { differences: vec![format!("difference-{number}")] });
    let cases = (0..60).map(|number| case(&format!("a/{number}"), "1", vec![differs(number); 16])).collect();
    let results = Results { releases: installed(16), cases, ..Results::default() };
    let summary = results.summary();
    assert!(summary.lines().count() <= 24 && summary.contains("terraform@1.15.0  /bin/15\n"), "{summary}");
    assert!(summary.contains("60 named differences. --verbose"), "{summary}");
    assert!(results.verbose_summary().contains("difference-59"));
}

#[test]
fn one_problem_on_sixteen_binaries_takes_at_most_forty_lines() {
    let mut results = wrapped(|text| format!("{text}{}", "  # more\n".repeat(100)));
    results.releases = installed(16);
    results.cases.iter_mut().for_each(|case| case.cells = vec![case.cells[0].clone(); 16]);
    let summary = results.summary();
    assert!(summary.lines().count() <= 40 && summary.contains("+   # more"), "{summary}");
    assert!(summary.contains("in 7 cases on terraform@1.0.0 to 1.15.0\n"), "{summary}");
}

#[test]
fn a_build_is_in_no_range_of_releases() {
    let mut results = sample();
    results.releases = installed(5);
    results.releases.insert(3, binary("terraform@1.2.0", "./build", "build"));
    results.releases.push("opentofu@1.9.1".into());
    results.cases.truncate(1);
    results.cases[0].cells = vec![results.cases[0].cells[0].clone(); 7];
    let releases =
        "terraform@1.0.0 to 1.2.0, terraform@1.2.0 (./build), terraform@1.3.0, terraform@1.4.0, opentofu@1.9.1";
    assert!(results.summary().contains(&format!("(1 case on {releases})")), "{}", results.summary());
}

#[test]
fn a_difference_says_what_the_releases_that_differ_do() {
    let side = |releases: &str, sentence: &str, newest| Side {
        releases: releases.into(),
        sentence: sentence.into(),
        newest,
        wrong: false,
    };
    let sides = vec![side("1.9.6+", "Null is bare.", true), side("1.9.0–1.9.5", "Null is quoted.", false)];
    let mut results = sample();
    results.differences[0] = Difference { sides, ..results.differences[0].clone() };
    let summary = results.verbose_summary();
    assert!(summary.contains("1.9.0–1.9.5: Null is quoted.") && !summary.contains("bare"), "{summary}");
}

#[test]
fn with_a_baseline_the_problem_names_it() {
    let baseline = Some(binary("terraform@1.15.5", "terraform@1.15.5", "/bin/terraform"));
    let summary = Results { baseline, ..replacing(&[("element", "item")]) }.summary();
    for part in [
        "/bin/terraform  (the baseline)",
        "(- baseline, + printed)",
        "--tool ./terraform --baseline terraform@1.15.5\n",
    ] {
        assert!(summary.contains(part), "{part} is not in {summary}");
    }
}

#[test]
fn the_job_summary_has_the_problems_and_keeps_users_text_as_text() {
    let markdown = written(&replacing(&[("element", "item")]), "summary.md");
    for part in ["### Problem 1: `element` becomes `item`\n", "```diff\n", "| 2 |  | 5 |  |  |  |  |\n"] {
        assert!(markdown.contains(part), "{part} is not in {markdown}");
    }
    let mut results = replacing(&[("element", "`<img src=x>"), ("known after apply", "a\n```\n")]);
    results.releases[0].name = "a|*b*".into();
    let markdown = written(&results, "summary.md");
    for part in [r"| a\|\*b\* |", r"\`\`&lt;img src=x&gt;", "````diff\n"] {
        assert!(markdown.contains(part), "{part} is not in {markdown}");
    }
}
