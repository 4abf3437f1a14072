//! The corpus's texts inside the logs of generated pipelines. A log gives exactly the findings of the texts in it.

use std::collections::BTreeSet;

use itertools::Itertools;
use planproof_audit::{Finding, Hints, audit, audit_log};
use planproof_cases::predict_plan;
use planproof_corpus::Corpus;
use planproof_display::without_colour;
use planproof_plan::secrets::Secrets;
use planproof_releases::Behaviour;
use planproof_renderer::{Settings, print};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RELEASES: [&str; 4] = ["terraform@1.5.7", "terraform@1.9.2", "terraform@1.15.5", "opentofu@1.11.5"];

const SCRIPT_LINES: [&str; 10] = [
    "Plan: live/eu\n",
    "+ status=0\n+ test 0 = 1\n",
    "+ grep 'Terraform will perform the following actions:' out.txt\n",
    "Settings:\n- region = north\n  + extra = {\n",
    "x.y: Refreshing state... [id=1]\n",
    "\nWarning: A check failed\n\nAdd these:\n  - owner = the team\n  # x.y will be lost\n\n",
    "╷\n│ Warning: Deprecated\n│ \n│   ~ old = 1 -> 2\n╵\n",
    "x.y: Creating...\n\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.\n\nOutputs:\n\nurl = \"u\"\n",
    "\n─────────────\n\nSaved the plan to: plan.out\n\nTo apply:\n    terraform apply \"plan.out\"\n",
    "No changes to commit\n",
];

const OTHER_PLAN: &str = r#"Terraform will perform the following actions:

  # other.unit will be created
  + resource "other" "unit" {
      + name = "elsewhere"
    }

Plan: 1 to add, 0 to change, 0 to destroy.
"#;

/// What stands before the line with this number.
const PREFIXES: [fn(usize) -> String; 7] = [
    |_| String::new(),
    |_| "    ".to_owned(),
    |line| format!("plan\tRun it\t2026-03-09T23:59:{:02}.{}Z ", line % 60, line * 7),
    |line| format!("{} 23:59:59 ", if line < 12 { "Sat Feb 28" } else { "Sun Mar  1" }),
    |line| format!("[{:>5.1}s] ", line as f32 * 0.8),
    |line| format!("{:<7}", format!("{}s", line * line)),
    |line| format!("tf-1  | {} ", if line < 9 { "11:59 AM" } else { "12:00 PM" }),
];

/// As Atlantis writes it in a comment, which it may cut anywhere.
fn as_comment(text: &str, random: &mut ChaCha8Rng) -> String {
    let moves_all = random.random_bool(0.7);
    let moved = |line: &str| {
        let words = line.trim_start_matches(' ');
        let spaces = line.len() - words.len();
        let line = match words.split_at_checked(2) {
            _ if spaces == 2 && words.starts_with(['+', '-', '~']) => words.to_owned(),
            Some((symbol @ ("+ " | "- " | "~ "), rest)) if moves_all => format!("{symbol}{:spaces$}{rest}", ""),
            _ => line.to_owned(),
        };
        line.strip_prefix('~').filter(|_| moves_all).map_or(line.clone(), |rest| format!("!{rest}"))
    };
    let mut diff = without_colour(text).trim().split('\n').map(moved).join("\n");
    if let Some((at, _)) = diff.match_indices(" = ").choose(random).filter(|_| diff.contains("resource \"")) {
        let is_before_summary = diff[at..].contains("\nPlan:");
        diff.insert_str(
            at,
            if is_before_summary { "\n```\n</details>\n\nContinued.\n<details>\n\n```diff\n" } else { "" },
        );
    }
    format!(
        "Ran Plan for dir: `app`\n\n```diff\n{diff}\n```\n\n* To apply it:\nPlan: 9 to add, 0 to change, 0 to destroy.\n"
    )
}

fn pipeline(copies: &[&str], random: &mut ChaCha8Rng) -> String {
    let script = |random: &mut ChaCha8Rng| {
        let count = random.random_range(0..3);
        SCRIPT_LINES.choose_multiple(random, count).join("")
    };
    let (is_atlantis, mut log) = (random.random_bool(0.25), script(random));
    for copy in copies {
        log += &if is_atlantis { as_comment(copy, random) } else { format!("{}\n", copy.trim_end_matches('\n')) };
        log += &script(random);
    }
    let mut lines = log.split('\n').map(str::to_owned).collect_vec();
    if random.random_bool(0.25) {
        let of_unit = |unit: &str, line: &str| format!("04:46:38.900 STDOUT [{unit}] terraform: {line}");
        lines = lines.iter().filter(|line| !line.is_empty()).map(|line| of_unit("app1", line)).collect();
        let places = OTHER_PLAN.lines().map(|_| random.random_range(0..=lines.len())).sorted().collect_vec();
        for (line, place) in OTHER_PLAN.lines().rev().zip(places.into_iter().rev()) {
            lines.insert(place, of_unit("app2", line));
        }
    } else if random.random_bool(0.25) {
        lines.extend(OTHER_PLAN.lines().map(str::to_owned));
    }
    let (prefix, ending) = (PREFIXES.choose(random).unwrap(), ["\n", "\r\n"].choose(random).unwrap());
    lines.iter().enumerate().map(|(number, line)| format!("{}{line}{ending}", prefix(number))).collect()
}

/// With one string or number of the plan changed.
fn falsified(text: &str, random: &mut ChaCha8Rng) -> Option<String> {
    let starts_value = |at: &usize| text[*at..].starts_with(|first: char| first == '"' || first.is_ascii_digit());
    let at = text.match_indices(" = ").map(|(at, sign)| at + sign.len()).filter(starts_value).choose(random)?;
    let at = at + usize::from(text[at..].starts_with('"'));
    Some(format!("{}7{}", &text[..at], &text[at..]))
}

fn said(findings: impl IntoIterator<Item = Finding>) -> BTreeSet<String> {
    findings.into_iter().map(|found| format!("{} {}: {}", found.address, found.path, found.message)).collect()
}

#[test]
fn a_true_text_gains_no_finding_and_a_false_value_is_always_found() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a number"));
    let random = &mut ChaCha8Rng::seed_from_u64(setting("PLANPROOF_SEED", 1));
    let files = Corpus::at(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).select(&[]).unwrap();
    let cases = files.iter().flat_map(|file| &file.cases).collect_vec();
    let (rounds, mut found_false) = (setting("PLANPROOF_CASES", 1500), 0);
    for _ in 0..rounds {
        let behaviour = Behaviour::of(&RELEASES.choose(random).unwrap().parse().unwrap());
        let Ok(predicted) = predict_plan(&cases.choose(random).unwrap().case, behaviour) else { continue };
        let (plan, schemas) = (&predicted.plan, Some(&predicted.schemas));
        let settings = Settings::new(behaviour).coloured(random.random_bool(0.3));
        let text = print(plan, &predicted.schemas, &settings).unwrap().text;
        let hints = Hints { root: "/live".as_ref(), is_shown_as_empty: &|| text.contains("No changes.") };
        let in_log = |copies: &[&str], random: &mut ChaCha8Rng| {
            let log = pipeline(copies, random);
            let audited = audit_log(plan, schemas, &Secrets::of(plan, schemas), &log, hints);
            assert_eq!(audited.refusal, None, "{log}");
            let findings = said(audited.findings);
            assert_eq!(findings, said(copies.iter().flat_map(|copy| audit(plan, schemas, copy))), "{log}");
            findings
        };
        let known = in_log(&vec![text.as_str(); random.random_range(1..=2)], random);
        let Some(wrong) = falsified(&text, random) else { continue };
        let copies: [&[&str]; 3] = [&[&wrong], &[&text, &wrong], &[&wrong, &text]];
        let findings = in_log(copies.choose(random).unwrap(), random);
        assert!(!findings.is_empty(), "{wrong}");
        found_false += u64::from(findings != known);
    }
    assert!(found_false > rounds / 3, "{found_false}");
}
