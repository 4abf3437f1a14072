//! Each format points at the configuration, and keeps a user's text from becoming its syntax.

use serde_json::{Value, json};

use crate::plans::{SECRET, each, leak, resource, rounded, unmarked};
use crate::support::Folder;

/// A repository whose `live, 50%/main.tf` declares `terraform_data.a` on line 2, and the command that audits it.
fn in_repository(resources: &[Value]) -> (Folder, &'static str) {
    let folder = Folder::with_plan(resources);
    folder.write(".git/HEAD", "");
    folder.write("live, 50%/main.tf", "\nresource \"terraform_data\" \"a\" {}\n");
    (folder, "cd live* && planproof audit ../plan.json --format")
}

/// The text trims this string, and prints its lines as they are.
fn hostile() -> Value {
    let text = "```\n::error::forged\n</details> @team [a](b) {0} %0A";
    let side = |end: &str| json!({"input": {text: format!("{text}{end}")}});
    let name = format!("a[{text:?}]");
    resource(&name, json!({"actions": ["update"], "before": side(""), "after": side(" ")}))
}

#[test]
fn json_keeps_the_released_fields_beside_the_new_ones() {
    let (folder, _) = in_repository(&[rounded("a", 1)]);
    let expected = json!([{
        "kind": "hidden-change", "address": "terraform_data.a", "path": "input",
        "message": "the plan changes 9007199254740992 to 9007199254740993, but the text does not show it",
        "severity": "medium", "fault": "exact-numbers", "fixed_in": "terraform@1.7.4",
        "remedy": "Check the value in the output of `show -json`, or keep long numbers in strings.",
        "file": "live, 50%/main.tf", "line": 2, "accepted": false,
    }]);
    assert_eq!(folder.audit_json("plan.json --configuration live*")["findings"], expected);
    folder.run("audit plan.json --configuration typo").expect(2, &["no configuration files in typo"]);
}

#[test]
fn github_has_one_command_for_each_block_of_a_problem() {
    let (folder, audit) = in_repository(&[unmarked("a[0]"), unmarked("a[1]"), hostile(), leak("gone", SECRET)]);
    let printed = folder.shell(&format!("{audit} github")).expect(1, &["%250A"]).stdout;
    let commands: Vec<_> = printed.lines().filter_map(|line| line.split("::").nth(1)).collect();
    let expected = [
        "error title=planproof%3A secret-copies (high)",
        "warning file=live%2C 50%25/main.tf,line=2,title=planproof%3A heredoc-trims-change (medium)",
        "notice file=live%2C 50%25/main.tf,line=2,title=planproof%3A marker-lost-in-dynamic (low)",
    ];
    assert_eq!((commands, printed.lines().count()), (expected.to_vec(), 4));
}

#[test]
fn sarif_has_a_rule_and_a_file_for_every_result() {
    let (folder, audit) = in_repository(&[hostile(), leak("gone", SECRET)]);
    let log: Value = serde_json::from_str(&folder.shell(&format!("{audit} sarif")).expect(1, &[]).stdout).unwrap();
    let (results, rules) = (&log["runs"][0]["results"], &log["runs"][0]["tool"]["driver"]["rules"]);
    assert_eq!((&log["version"], each(results, "level")), (&json!("2.1.0"), json!(["error", "warning"])));
    assert_eq!(each(results, "ruleId"), each(rules, "id"));
    let place = |uri, line| json!({"artifactLocation": {"uri": uri}, "region": {"startLine": line}});
    assert_eq!(results[0]["locations"][0]["physicalLocation"], place("plan.json", 1));
    assert_eq!(results[1]["locations"][0]["physicalLocation"], place("live%2C%2050%25/main.tf", 2));
    assert!(results[1]["message"]["text"].as_str().unwrap().contains("[a] (b) {{0}}"));
}

#[test]
fn in_markdown_and_text_a_value_stays_quoted() {
    let folder = Folder::with_plan(&[hostile()]);
    let comment = folder.run("audit plan.json --format markdown").expect(1, &["\n````text\n"]).stdout;
    // The value's own fence has three backticks, so what quotes it has four.
    assert!(comment.split("````").step_by(2).all(|outside| !outside.contains("@team")), "{comment}");
    let text = folder.run("audit plan.json").expect(1, &["::error::forged"]).stdout;
    assert!(text.lines().all(|line| !line.trim_start().starts_with("::")), "{text}");
}

#[test]
fn markdown_fits_in_a_comment_and_keeps_the_worst() {
    let names = (0..300).map(|index| format!("a[\"{}{index}\"]", "é".repeat(400)));
    let folder = Folder::with_plan(&names.map(|name| unmarked(&name)).chain([leak("z", SECRET)]).collect::<Vec<_>>());
    let comment = folder.run("audit plan.json --format markdown").expect(1, &["301 findings", "The list stops"]).stdout;
    assert!(comment.len() <= 65_536 && comment.find("### HIGH").unwrap() < comment.find("### LOW").unwrap());
}

#[test]
fn github_gives_each_problem_an_annotation_before_it_runs_out() {
    let leaks = (0..12).map(|index| leak(&format!("a{index}"), SECRET));
    let lines = json!({"actions": ["create"], "after": {"input": "one\n\u{1b}[2K"}});
    let folder = Folder::with_plan(&leaks.chain([resource("z", lines)]).collect::<Vec<_>>());
    let printed =
        folder.run("audit plan.json --format github").expect(1, &["terraform_data.z", "3 annotations left out"]);
    assert_eq!(printed.stdout.matches("::error ").count(), 10);
}

#[test]
fn a_result_of_sarif_keeps_its_fingerprint_when_its_block_moves() {
    let (folder, audit) = in_repository(&[unmarked("a"), unmarked("b")]);
    let run =
        || serde_json::from_str::<Value>(&folder.shell(&format!("{audit} sarif")).stdout).unwrap()["runs"][0].take();
    let before = run();
    folder.replace("live, 50%/main.tf", "\nresource", "\n\n\nresource");
    let fingerprints = each(&run()["results"], "partialFingerprints");
    assert!(fingerprints == each(&before["results"], "partialFingerprints") && fingerprints[0] != fingerprints[1]);
    assert!(before["tool"]["driver"]["rules"][0]["shortDescription"]["text"].as_str().unwrap().ends_with('.'));
}

#[test]
fn no_output_has_a_command_for_a_ci_system() {
    let folder = Folder::with_plan(&[unmarked("a[\"##[error]x ##vso[task.complete]\"]"), hostile()]);
    let formats =
        ["text", "json", "markdown", "sarif", "github"].map(|it| format!("planproof audit plan.json --format {it}"));
    let others =
        ["GITHUB_ACTIONS=true \"$PLANPROOF\" render plan.json", "planproof audit '##[a]'", "planproof '##[a]'"];
    for command in formats.iter().map(String::as_str).chain(others) {
        let ran = folder.shell(command);
        let printed = ran.stdout + &ran.stderr;
        let is_command = |line: &str| line.trim_start().starts_with("::") && !line.contains("title=planproof");
        assert!(
            !printed.contains("##[") && !printed.contains("##vso[") && !printed.lines().any(is_command),
            "{printed}"
        );
    }
    assert!(folder.audit_json("plan.json")["findings"][0]["address"].as_str().unwrap().contains("##[error]"));
    folder.shell("GITHUB_ACTIONS=true \"$PLANPROOF\" render plan.json > exact; cat exact").expect(0, &["##[error]"]);
}
