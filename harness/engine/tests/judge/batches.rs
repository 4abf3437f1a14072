//! What the cases of one plan share: the text around them, and standard error.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::{Answer, Coloured, Printed, Printer, Receive, ShownPlan};
use planproof_cases::{Case, Sections, plain_json, write_case};
use planproof_corpus::{Corpus, Selection};
use planproof_engine::matrix::{Matrix, Record, Run};
use planproof_engine::{Silent, predict};
use planproof_releases::{Behaviour, OfRelease, Release};
use planproof_report::{Results, Status};

use crate::fake::{NEWEST, Root};

const SECRET: &str = "Zq81-rTw4-kk02";

/// Prints the model's texts in one plan, and then edits that. The edit is given the cases as their files have them.
struct Build(Release, fn(&str, &mut ShownPlan));

const HONEST: fn(&str, &mut ShownPlan) = |_, _| {};

impl OfRelease for Build {
    fn release(&self) -> &Release {
        &self.0
    }
}

impl Printer<Case> for Build {
    fn batch_size(&self) -> usize {
        8
    }

    fn print(&self, cases: &[&Case], receive: &mut Receive<'_>) -> Result<()> {
        let texts = cases.iter().map(|case| predict(case, Behaviour::of(&self.0)).unwrap().plain()).join("\n");
        let (plain, case_ids) =
            (format!("It will do this:\n\n{texts}\nThat is all.\n"), cases.iter().map(|it| it.id()).collect());
        let plan_json =
            format!(r#"{{"errored":false,"resource_changes":[{}]}}"#, cases.iter().map(change_json).join(","));
        let mut plan = ShownPlan { plain, case_ids, plan_json, ..ShownPlan::default() };
        self.1(&cases.iter().map(|case| write_case(case)).join(""), &mut plan);
        let (sections, plan) =
            (Sections::of(&plan.plain), Arc::new(ShownPlan { coloured: plan.plain.clone(), ..plan }));
        let answer = |case: &&Case| {
            let text = sections.get(&case.id()).to_owned();
            Answer::Printed(Printed { plan: Some(plan.clone()), ..Printed::new(text.clone(), Coloured::Text(text)) })
        };
        receive(cases.iter().map(answer).enumerate().collect()).map(drop)
    }
}

fn change_json(case: &&Case) -> String {
    let after = plain_json(&case.resource().unwrap().after);
    format!(r#"{{"address":"{}.x","mode":"managed","change":{{"after":{after}}}}}"#, case.id())
}

/// Twelve cases with the ports 80 to 91, of which `c03` and `c07` have the same secret, and `c09` a short one.
fn corpus() -> Root {
    let root = Root::new();
    std::fs::remove_file(root.path().join("corpus/port.hcl")).unwrap();
    for number in 0..12 {
        let password = match number {
            3 | 7 => format!("{SECRET:?}"),
            9 => "\"zq\"".to_owned(),
            _ => "null".to_owned(),
        };
        let values = format!("after = {{ port = {}, password = {password} }}", 80 + number);
        let case = format!("title = \"t\"\nschema = {{ port = number, password = sensitive(string) }}\n{values}\n");
        root.write(&format!("corpus/c{number:02}.hcl"), &case);
    }
    root
}

fn run(root: &Root, filters: &[String], edits: [fn(&str, &mut ShownPlan); 2]) -> Results {
    let [baseline, tool] = edits.map(|edit| Build(NEWEST.parse().unwrap(), edit));
    let (tools, command) = ([tool], "matrix".to_owned());
    let run = Run {
        tools: &tools,
        baseline: Some(&baseline),
        shard: None,
        record: Record::Nothing,
        command,
        progress: &Silent,
    };
    let mut matrix = Matrix::new(run, Results { releases: vec![NEWEST.into()], ..Results::default() });
    matrix.add(&mut Selection::new(Corpus::at(root.path()), filters).unwrap().files).unwrap();
    matrix.finish().unwrap()
}

/// The cases that fail, and the summary. Each command that the summary prints has been seen to fail again.
fn failures(edits: [fn(&str, &mut ShownPlan); 2]) -> (Vec<String>, String) {
    let root = corpus();
    let results = run(&root, &[], edits);
    let summary = results.verbose_summary();
    for line in summary.lines().filter_map(|line| line.strip_prefix("  rerun: matrix")) {
        let filters = line.split_whitespace().take_while(|word| *word != "--tool").map(str::to_owned).collect_vec();
        assert!(run(&root, &filters, edits).counts().failed > 0, "{summary}");
    }
    if summary.contains("leak") {
        assert!(!format!("{results:?}").contains(SECRET), "{results:?}");
    }
    let failed = results.cases.into_iter().filter(|case| case.cells[0].status() == Status::Failed);
    (failed.map(|case| case.name).collect(), summary)
}

#[test]
fn a_sentence_that_one_case_causes_fails_that_case_alone() {
    let warns =
        |cases: &str, plan: &mut ShownPlan| plan.plain += if cases.contains("85") { "Mind the port.\n" } else { "" };
    assert_eq!(failures([HONEST, warns]).0, ["c05"]);
    assert_eq!(failures([HONEST, |_, plan| plan.plain += "Goodbye.\n"]).0.len(), 12);
}

#[test]
fn a_case_that_is_printed_once_more_is_no_other_order() {
    let repeats = |_: &str, plan: &mut ShownPlan| {
        let again = plan.plain.split("\n\n").find(|lines| lines.contains("= 82")).map(|lines| format!("\n{lines}\n"));
        plan.plain += &again.unwrap_or_default();
    };
    let (failed, summary) = failures([HONEST, repeats]);
    assert!(failed == ["c02"] && !summary.contains("another order"), "{summary}");
}

#[test]
fn what_takes_several_cases_is_rerun_with_them_all() {
    let reverses = |_: &str, plan: &mut ShownPlan| {
        let mut paragraphs = plan.plain.split("\n\n").collect_vec();
        let last = paragraphs.len() - 1;
        paragraphs[1..last].reverse();
        plan.plain = paragraphs.join("\n\n");
    };
    let (failed, summary) = failures([HONEST, reverses]);
    assert!(failed.len() == 2 && summary.contains("another order"), "{summary}");

    let tires = |_: &str, plan: &mut ShownPlan| {
        plan.plain = plan.plain.replace("= 86", if plan.case_ids.len() > 1 { "= 68" } else { "= 86" });
    };
    assert_eq!(failures([HONEST, tires]).0, ["c06"]);
}

#[test]
fn a_secret_in_the_text_is_one_leak_even_if_the_baseline_has_it_too() {
    let leaks = |cases: &str, plan: &mut ShownPlan| {
        plan.plain = plan.plain.replace(
            "(sensitive value)",
            &if cases.contains(SECRET) { format!("{SECRET:?}") } else { "\"zq\"".into() },
        );
    };
    for baseline in [HONEST, leaks] {
        let (failed, summary) = failures([baseline, leaks]);
        assert_eq!(failed, ["c03", "c07", "c09"]);
        assert!(
            summary.contains("Problem 1 of 1: it leaks a secret in the text") && !summary.contains("\"zq\""),
            "{summary}"
        );
    }
}

#[test]
fn a_secret_anywhere_else_fails_the_case_that_gave_it_away() {
    fn of_c07(cases: &str, line: &str) -> String {
        if cases.contains("87") { line.replace("SECRET", SECRET) } else { String::new() }
    }
    let edits: [fn(&str, &mut ShownPlan); 5] = [
        |cases, plan| plan.other_output += &of_c07(cases, "[DEBUG] password: SECRET\n"),
        |cases, plan| plan.other_output += &of_c07(cases, "WnE4MS1yVHc0LWtrMDI=\n"),
        |cases, plan| plan.other_output += &of_c07(cases, "{\"@level\":\"info\",\"value\":\"SECRET\"}\n"),
        |cases, plan| plan.plain += &of_c07(cases, "Logged in with SECRET.\n"),
        |cases, plan| {
            plan.plain = plan.plain.replacen("    }\n", &format!("    }}\n{}", of_c07(cases, "    # SECRET\n")), 1)
        },
    ];
    for edit in edits {
        let (_, summary) = failures([HONEST, edit]);
        let leak = summary.split("\n\n").find(|problem| problem.contains(": it leaks a secret")).expect(&summary);
        assert!(leak.ends_with("cases:\n    c07"), "{summary}");
    }
}

#[test]
fn an_event_is_a_leak_only_of_the_case_that_it_is_about() {
    fn quote_for(port: &str, plan: &mut ShownPlan) {
        let sections = Sections::of(&plan.plain);
        if let Some(id) = plan.case_ids.iter().find(|id| sections.get(id).contains(port)) {
            plan.other_output += &format!("{{\"@level\":\"info\",\"@message\":\"{id}.x: [id={SECRET}]\"}}\n");
        }
    }
    assert!(failures([HONEST, |_, plan| quote_for("= 84", plan)]).0.is_empty());
    assert_eq!(failures([HONEST, |_, plan| quote_for("= 87", plan)]).0, ["c07"]);
}

#[test]
fn another_word_for_a_hidden_value_is_no_leak() {
    let (failed, summary) = failures([HONEST, |_, plan| plan.plain = plan.plain.replace("sensitive value", "hidden")]);
    assert!(failed.len() == 3 && !summary.contains("leak"), "{summary}");
}

#[test]
fn two_builds_that_print_nothing_do_not_agree() {
    assert_eq!(failures([|_, plan| plan.plain.clear(); 2]).0.len(), 12);
    assert_eq!(failures([|_, plan| plan.plain = "Done.\n".into(); 2]).0.len(), 12);
}

#[test]
fn any_field_of_the_json_counts_and_one_cause_is_one_problem() {
    fn replace(plan: &mut ShownPlan, old: &str, new: &str) {
        plan.plan_json = plan.plan_json.replace(old, new);
    }
    type Edit = fn(&str, &mut ShownPlan);
    let edits: [(Edit, usize, &str); 6] = [
        (
            |_, plan| replace(plan, r#""mode":"managed""#, r#""mode":"managed","extra":1"#),
            12,
            "`resource_changes.extra` is added",
        ),
        (|_, plan| replace(plan, r#""errored":false,"#, ""), 12, "`errored` is left out"),
        (|_, plan| replace(plan, ":84", ":48"), 1, "`resource_changes.change.after` is `48` in place of `84`"),
        (|_, plan| replace(plan, SECRET, "Zq81-other"), 2, "`resource_changes.change.after`"),
        (
            |cases, plan| replace(plan, "false", if cases.contains("85") { "true" } else { "false" }),
            1,
            "`errored` is `true`",
        ),
        (
            |_, plan| (replace(plan, ":84", ":48"), plan.plain = plan.plain.replace("= 84", "= 48")).0,
            1,
            "`84` becomes `48`",
        ),
    ];
    for (edit, count, title) in edits {
        let (failed, summary) = failures([HONEST, edit]);
        assert!(failed.len() == count && summary.contains("Problem 1 of 1") && summary.contains(title), "{summary}");
        assert!(!summary.contains("Zq81"), "{summary}");
    }
    assert_eq!(failures([|_, plan| plan.plan_json.clear(); 2]).0.len(), 12);
}
