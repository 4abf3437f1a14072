//! Plants a secret and copies of it in random plans, and searches all that planproof writes about them.
//!
//! The search does not use planproof's own. Each secret has runs of letters and digits, which no escaping changes.
//! `PLANPROOF_CASES` and `PLANPROOF_SEED` choose other plans.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use planproof_accepted::{AcceptedFile, Command};
use planproof_gate::{self as gate, Request, Text};
use planproof_plan::Plan;
use planproof_renderer::{Options, Target, render_plan};
use rand::distr::{Alphanumeric, SampleString};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::plans::{plan, resource};

/// What stands between the runs of a secret. Each is escaped by some format.
const AWKWARD: &[&str] = &[
    "\"", "\\", "'", "`", "<&>", "%2F", "${", "*_", "|", "::", ",", "+/=", " ", "\t", "\n", "\u{1b}", "é", "\u{202e}",
];

struct Planted {
    runs: [String; 3],
    plan: Value,
}

fn plant(random: &mut ChaCha8Rng) -> Planted {
    let runs = [(); 3].map(|()| format!("Q7x{}", Alphanumeric.sample_string(random, 7)));
    let [first, second] = [(); 2].map(|()| AWKWARD.choose(random).unwrap());
    let secret = format!("{}{first}{}{second}{}", runs[0], runs[1], runs[2]);
    let mut plan = plan("resource_changes", &[]);
    plan["terraform_version"] = json!(["1.5.7", "1.15.5"].choose(random));
    mark(&secret, &mut plan, random);
    for index in 0..random.random_range(1..4) {
        let copy = disguised(&secret, random);
        show(&format!("copy{index}"), &copy, &mut plan, random);
    }
    Planted { runs, plan }
}

fn add(plan: &mut Value, resource: Value) {
    plan["resource_changes"].as_array_mut().unwrap().push(resource);
}

/// Makes `secret` a secret of `plan`, alone or as a part of something.
fn mark(secret: &str, plan: &mut Value, random: &mut ChaCha8Rng) {
    let values = [
        json!(secret),
        json!({"host": "db.example.com", "password": secret}),
        json!(json!({"user": "app", "password": secret}).to_string()),
        json!(format!("user: app\npassword: {}\n", json!(secret))),
        json!(format!("postgres://app:{}@db.example.com/orders", url_encoded(secret))),
    ];
    let value = values.choose(random).unwrap();
    match random.random_range(0..3) {
        0 => {
            let change = json!({"actions": ["create"], "after": {"input": value}, "after_sensitive": {"input": true}});
            add(plan, resource("vault", change));
        }
        1 => plan["output_changes"]["vault"] = json!({"actions": ["create"], "after": value, "after_sensitive": true}),
        _ => {
            plan["variables"] = json!({"vault": {"value": value}});
            plan["configuration"] = json!({"root_module": {"variables": {"vault": {"sensitive": true}}}});
        }
    }
}

fn url_encoded(text: &str) -> String {
    let encode = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(encode).collect()
}

fn disguised(secret: &str, random: &mut ChaCha8Rng) -> String {
    let copies = [
        secret.to_owned(),
        format!("login {secret} now"),
        format!("#!/bin/sh\nlogin {secret}\n"),
        json!({"auth": [secret], "size": 1}).to_string(),
        format!("https://example.com/?q={}", url_encoded(secret)),
        BASE64_STANDARD.encode(format!("{}{secret}", "ab:".split_at(random.random_range(0..3)).1)),
    ];
    copies.choose(random).unwrap().clone()
}

/// Puts `copy` where the text shows it, beside other faults whose findings quote values and keys.
fn show(name: &str, copy: &str, plan: &mut Value, random: &mut ChaCha8Rng) {
    let update = |before: Value, after: Value| json!({"actions": ["update"], "before": {"input": before}, "after": {"input": after}});
    let trimmed = || update(json!("a\nb"), json!("a\nb\n"));
    let keyed = format!("{name}[{}]", json!(copy));
    let resource = match random.random_range(0..9) {
        0 => resource(name, json!({"actions": ["delete"], "before": {"input": [copy, ""]}})),
        1 => resource(name, update(json!({"a": copy, "b": ""}), json!({"a": "", "b": copy}))),
        2 => resource(name, update(json!({copy: "a\nb"}), json!({copy: "a\nb\n"}))),
        3 => resource(name, update(json!(format!("{copy}\nb")), json!(format!("{copy}\nb\n")))),
        4 => resource(name, update(json!([copy, null]), json!([1, copy]))),
        5 => resource(&keyed, trimmed()),
        6 => {
            let mut moved = resource(name, trimmed());
            moved["previous_address"] = json!(format!("terraform_data.{keyed}"));
            moved
        }
        7 => {
            let mut imported = resource(name, trimmed());
            imported["change"]["importing"] = json!({"id": copy});
            imported
        }
        _ => return plan["output_changes"][name] = json!({"actions": ["update"], "before": {"k": copy}, "after": ""}),
    };
    add(plan, resource);
}

/// A text in which one line is lost or says something else, so that findings quote what they did not expect.
fn damaged(text: &str, random: &mut ChaCha8Rng) -> String {
    let mut lines: Vec<_> = text.split('\n').map(str::to_owned).collect();
    let line = lines.iter_mut().filter(|line| line.starts_with(' ')).choose(random).unwrap();
    let edits = [("~ ", "+ "), ("- ", "  "), ("= ", "= ?"), ("input", "other"), ("copy", "other"), ("will be", "is")];
    let edited = edits.iter().filter(|(from, _)| line.contains(from)).choose(random);
    *line = edited.map_or(String::new(), |(from, to)| line.replacen(from, to, 1));
    lines.join("\n")
}

/// The report in every format, and the file of accepted findings.
fn written_about(plan: &Plan<'_>, text: Text<'_>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("accepted.toml");
    let run = |accepted| {
        let (options, configuration) = (Options::default(), folder.path());
        let plan_file = "plan.json".as_ref();
        gate::run(Request { plan, schemas: None, options, text, plan_file, configuration, fail_on: None, accepted })
            .unwrap()
    };
    run(Some(AcceptedFile::open(&file, Command::Audit, true).unwrap()));
    let report = run(None);
    let formats = [gate::text, gate::json, gate::markdown, gate::sarif, gate::github];
    formats.map(|format| format(&report)).concat() + &fs::read_to_string(file).unwrap()
}

impl Planted {
    fn is_in(&self, text: &str) -> bool {
        // Six bytes that start at a multiple of three have the same base64 wherever they stand.
        let in_base64 = |run: &String| (0..3).any(|at| text.contains(&BASE64_STANDARD.encode(&run[at..at + 6])));
        self.runs.iter().any(|run| text.contains(run) || in_base64(run))
    }
}

#[test]
fn a_planted_secret_is_found_and_never_repeated() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a number"));
    let mut random = ChaCha8Rng::seed_from_u64(setting("PLANPROOF_SEED", 1));
    for _ in 0..setting("PLANPROOF_CASES", 100) {
        let planted = plant(&mut random);
        let source = planted.plan.to_string();
        let plan = Plan::read(&source).unwrap();
        let render = |target| render_plan(&plan, None, &Options { target, ..Options::default() }).unwrap().text;
        let (real, faithful) = (render(Target::FromPlan), render(Target::Faithful));
        assert!(planted.is_in(&real), "the search must be able to find the secret in\n{real}");
        assert!(!planted.is_in(&faithful), "{source}\n{faithful}");
        assert_eq!(planproof_audit::audit(&plan, None, &faithful), [], "{source}\n{faithful}");

        let written = written_about(&plan, Text::Printed(&real));
        assert!(written.contains("secret-shown") && !planted.is_in(&written), "{source}\n{real}\n{written}");
        let damaged = damaged(&real, &mut random);
        let written = written_about(&plan, Text::Printed(&damaged));
        assert!(!planted.is_in(&written), "{source}\n{damaged}\n{written}");
    }
}
