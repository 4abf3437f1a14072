//! Results for the tests to report on.

use planproof_report::{Case, Cell, Difference, Fault, Finding, Outcome, Release, Results};

/// Whatever would end a script, open a comment, break XML or steer a terminal.
pub const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--<script> ]]> & \x1b[2J\r\0\u{ffff}";

pub fn plan(value: &str) -> String {
    format!(
        "\x1b[1m  # test_thing.a\x1b[0m will be updated in-place\n      \x1b[33m~\x1b[0m name = \"old\" -> {value}\n"
    )
}

/// The binary at `path`, which says that it is `release` and was given to `--tool` as `tool`.
pub fn binary(release: &str, tool: &str, path: &str) -> Release {
    let name = if tool == release { release.to_owned() } else { format!("{release} ({tool})") };
    Release { name, tool: tool.to_owned(), path: Some(path.to_owned()), named: false }
}

pub fn cell(outcome: Outcome, text: Option<String>) -> Cell {
    Cell { text, ..Cell::new(outcome) }
}

pub fn case(name: &str, value: &str, cells: Vec<Cell>) -> Case {
    Case {
        name: name.to_owned(),
        kind: None,
        family: name.split('/').next().unwrap().to_owned(),
        title: format!("A name becomes {value}"),
        source: format!("after = {{\n  name = {value}\n}}\n"),
        rerun: format!("planproof matrix {name}"),
        reference: plan(value),
        cells,
    }
}

/// Three cases on three releases, with every outcome, a known fault and a new one.
pub fn sample() -> Results {
    let same = |value| cell(Outcome::Same, Some(plan(value)));
    let shown = || cell(Outcome::Shown, Some(plan("older")));
    let found = |faults: &[&str]| Finding {
        kind: "misleading-value".into(),
        path: "name".into(),
        message: "the plan holds \"\"".into(),
        faults: faults.iter().map(|&name| name.into()).collect(),
    };
    let differs = Outcome::Differs { differences: vec!["quoted-null".into()] };
    let crashes = Outcome::Crashes { difference: "unknown-blocks".into(), panic: "panic: no blocks".into() };
    let unexplained =
        Outcome::Unexplained { message: format!("not as predicted {HOSTILE}"), expected: Some(plan(HOSTILE)) };
    let difference = |name: &str, sentence: &str| Difference {
        name: name.into(),
        sentence: sentence.into(),
        phrase: "1.9.0–1.9.5 differ from 1.9.6+".into(),
        sides: vec![],
    };
    Results {
        releases: vec![
            "terraform@1.3.9".into(),
            "terraform@1.9.2".into(),
            Release { name: "terraform@1.15.5".into(), tool: "my builds/terraform".into(), ..Release::default() },
        ],
        differences: vec![difference("quoted-null", "Null is quoted."), difference("unknown-blocks", "It crashes.")],
        faults: vec![Fault {
            name: "empty-as-null".into(),
            sentence: "An empty string reads as null.".into(),
            sides: vec![],
        }],
        cases: vec![
            case(
                "blocks/unknown",
                "(known after apply)",
                vec![
                    cell(Outcome::Skipped { reason: "it has no unknown blocks".into() }, None),
                    cell(crashes, None),
                    same("(known after apply)"),
                ],
            ),
            case(
                "strings/hostile",
                HOSTILE,
                vec![
                    shown(),
                    Cell { findings: vec![found(&[])], ..same(HOSTILE) },
                    cell(unexplained, Some(plan("surprise"))),
                ],
            ),
            case(
                "strings/null",
                "null",
                vec![
                    shown(),
                    cell(differs, Some(plan("\"null\""))),
                    Cell { findings: vec![found(&["empty-as-null"])], ..same("null") },
                ],
            ),
        ],
        ..Results::default()
    }
}

/// One of the files that `results` are written to.
pub fn written(results: &Results, file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    results.write(folder.path()).unwrap();
    std::fs::read_to_string(folder.path().join(file)).unwrap()
}
