//! The results: their text, new warnings, `--bisect` and Markdown.

use crate::project::{FAKE, Project, REFUSE};

#[test]
fn the_summary_groups_by_cause_and_starts_with_new_failures() {
    let project = Project::new(&[
        ("always/1.5.7.sh", REFUSE),
        ("always/1.15.5.sh", REFUSE),
        ("fixed/1.5.7.sh", REFUSE),
        ("new-a/1.15.5.sh", REFUSE),
        ("new-b/1.15.5.sh", REFUSE),
        ("text/1.15.5.sh", "text=other"),
        ("value/1.15.5.sh", "value=2"),
    ]);
    for name in ["always", "fixed", "new-a", "new-b", "same\x1b", "text", "value"] {
        project.write(&format!("{name}/main.tf"), "");
    }
    let outcome = project.compare(FAKE, &["."], &[]);
    let expected = r#"newly fails (2)
  terraform@1.15.5: Not allowed
      ./new-a  at shared/main.tf:3
      ./new-b  at shared/main.tf:3

plan-differs (1)
  output.o, value: "1" with terraform@1.5.7, but "2" with terraform@1.15.5
      ./value

no longer fails (1)
  terraform@1.5.7: Not allowed
      ./fixed  at shared/main.tf:3

fails on all (1)
  terraform@1.5.7, terraform@1.15.5: Not allowed
      ./always  at shared/main.tf:3

text-only (1)
  unexplained (terraform@1.15.5): The texts differ in a way that planproof has no name for.
      ./text

same (1)
  ./same␛

7 configurations: 1 same, 1 text-only, 1 plan-differs, 4 fails (2 newly fails, 1 no longer fails, 1 fails on all); 4 with changes to apply
"#;
    let causes: String = outcome.stdout.split_inclusive('\n').filter(|line| !line.contains("no state yet")).collect();
    assert_eq!((outcome.code, &*causes), (1, expected));
    assert_eq!(project.compare(FAKE, &["text"], &[]).code, 0);
}

#[test]
fn an_error_that_keeps_a_difference_from_being_named_is_reported() {
    let project =
        Project::new(&[("main.tf", ""), ("1.15.5.sh", "text=other; [ $1 = providers ] && echo 'Error: Gone' >&2")]);
    let outcome = project.compare(FAKE, &[".", "--format=json"], &[]);
    assert_eq!(outcome.configurations()[0]["differences"][0]["error"], "`providers schema` failed: Gone");
    assert!(outcome.stderr.contains("failed: Gone"), "{}", outcome.stderr);
}

#[test]
fn a_new_warning_is_reported_and_does_not_fail_the_run() {
    let warn = |summary| format!("[ $1 = plan ] && printf '\\nWarning: {summary}\\n\\n  on main.tf line 4:\\n'");
    let project = Project::new(&[("a/main.tf", ""), ("a/all.sh", &warn("Old")), ("a/1.15.5.sh", &warn("Deprecated"))]);
    let expected = "new warnings (1)\n  terraform@1.15.5: Deprecated\n      a  at a/main.tf:4\n\nsame (1)";
    project.compare(FAKE, &["a"], &[]).expect(0, &[expected, "; 1 with new warnings"]);
}

#[test]
fn bisecting_names_the_first_release_that_breaks_each_root() {
    let project = Project::new(&[("same/main.tf", ""), ("last/1.15.5.sh", "value=2")]);
    for version in ["1.3.9", "1.7.5", "1.9.2", "1.11.2", "1.13.5"] {
        project.add_tool(&format!("../releases/terraform-{version}/bin/terraform"), version);
    }
    for root in ["a", "b", "later", "last"] {
        project.write(&format!("{root}/main.tf"), "");
        // New wording on the way is not the change that is looked for.
        project.write(&format!("{root}/1.7.5.sh"), "text=other");
    }
    for script in ["a/1.9.2", "a/1.15.5", "b/1.9.2", "b/1.15.5", "later/1.3.9", "later/1.13.5", "later/1.15.5"] {
        project.write(&format!("{script}.sh"), REFUSE);
    }
    let (releases, home) = (project.path("../releases"), project.path("../tools"));
    let [releases, home] = [&releases, &home].map(|folder| folder.to_str().unwrap());
    let environment = [("PLANPROOF_RELEASES", releases), ("HOME", home), ("PATH", home)];
    let entries = project.compare(FAKE, &[".", "--bisect", "--format=json"], &environment).configurations();
    let firsts: Vec<_> = entries.iter().map(|entry| entry["first_differing"].as_str().unwrap_or("none")).collect();
    assert_eq!(firsts, ["terraform@1.9.2", "terraform@1.9.2", "terraform@1.13.5", "terraform@1.15.5", "none"]);
    let together = "differs is terraform@1.9.2.\n      ./a  at shared/main.tf:3\n      ./b  at shared/main.tf:3\n";
    let printed = project.compare(FAKE, &[".", "--bisect"], &environment).expect(1, &[]).stdout;
    let causes: String = printed.split_inclusive('\n').filter(|line| !line.contains("no state yet")).collect();
    assert!(causes.contains(together), "{printed}");
}

#[test]
fn in_markdown_a_users_text_stays_text() {
    let error = "printf '\\nError: <b>@all</b>\\n\\n```\\n' >&2; exit 1";
    let project = Project::new(&[("a`b/main.tf", ""), ("a`b/1.15.5.sh", error), ("c/main.tf", "")]);
    let expected = [
        "## From `terraform@1.5.7` to",
        "### Newly fails (1)",
        "&lt;b&gt;",
        "- `` ./a`b ``",
        "````text\n```\n````",
        "<summary>Same (1)",
    ];
    let outcome = project.compare(FAKE, &[".", "--format=markdown", "--diff"], &[]).expect(1, &expected);
    assert!(!outcome.stdout.contains("@all"));
}

#[test]
fn markdown_fits_in_a_pull_request() {
    let errors = "for n in $(seq 900); do printf '\\nError: %0100d\\n' $n; done >&2; exit 1";
    let project = Project::new(&[("main.tf", ""), ("1.15.5.sh", errors)]);
    let outcome = project.compare(FAKE, &[".", "--format=markdown"], &[]).expect(1, &["left out to fit"]);
    assert!(outcome.stdout.len() < 65_536);
}
