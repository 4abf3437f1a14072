//! A small corpus, and the results of a build that edits its text as a wrapper with `sed` would.

use planproof_report::{Case, CaseKind, Cell, Outcome, Results};
use serde_json::Value;

use crate::samples::{binary, written};

pub const SECRET: &str = "hunter2";

/// The bodies of resources, by the name of their case.
const BODIES: [(&str, &str); 7] = [
    ("lists/one", "~ x = [\n    - \"old\",\n    + \"new\",\n      # (1 unchanged element hidden)\n  ]"),
    (
        "lists/nested",
        "~ outer = [\n    ~ [\n          # (12 unchanged elements hidden)\n        + 7,\n      ],\n      \
         # (2 unchanged elements hidden)\n  ]\n  # (1 unchanged attribute hidden)",
    ),
    ("blocks/hidden", "~ revision = 1 -> 2\n  # (3 unchanged attributes hidden)\n\n  # (2 unchanged blocks hidden)"),
    ("unknown/id", "~ id       = \"i-1\" -> (known after apply)\n+ revision = (known after apply)"),
    ("unknown/replace", "~ name = \"kept\" -> (known after apply) # forces replacement\n- gone = true -> null"),
    (
        "secrets/marked",
        "# Warning: this attribute value will be marked as sensitive and will not\n\
         # display in UI output after applying this change.\n~ password = (sensitive value)",
    ),
    (
        "secrets/unmarked",
        "# Warning: this attribute value will no longer be marked as sensitive\n\
         # after applying this change.\n~ token = (sensitive value) # forces replacement",
    ),
];

fn text(number: usize, body: &str) -> String {
    let id = format!("case_0000ab{number:02}");
    let line = |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("      {line}\n") };
    let body: String = body.lines().map(line).collect();
    let plain = format!("  # {id}.x will be updated in-place\n  ~ resource \"{id}\" \"x\" {{\n{body}    }}\n");
    let coloured =
        |text: String, (symbol, code)| text.replace(&format!(" {symbol} "), &format!(" \x1b[{code}m{symbol}\x1b[0m "));
    [("~", 33), ("+", 32), ("-", 31)].into_iter().fold(plain, coloured)
}

/// The corpus on one build, which prints what `edit` makes of each expected text.
pub fn wrapped(edit: impl Fn(&str) -> String) -> Results {
    let case = |(number, (name, body)): (usize, &(&str, &str))| {
        let reference = text(number, body);
        let printed = edit(&reference);
        let outcome = if printed == reference {
            Outcome::Same
        } else {
            Outcome::Unexplained { message: "its text differs".into(), expected: Some(reference.clone()) }
        };
        let value = if name.starts_with("secrets") { format!("sensitive({SECRET:?})") } else { "1".to_owned() };
        Case {
            name: (*name).to_owned(),
            kind: Some(CaseKind::Change),
            family: name.split('/').next().unwrap().to_owned(),
            title: format!("The case {name}"),
            source: format!("after = {{ x = {value} }}\n"),
            rerun: format!("planproof matrix {name}"),
            reference,
            cells: vec![Cell { text: Some(printed), ..Cell::new(outcome) }],
        }
    };
    Results {
        releases: vec![binary("terraform@1.15.5", "./terraform", "/src/terraform")],
        cases: BODIES.iter().enumerate().map(case).collect(),
        ..Results::default()
    }
}

/// The corpus on a build that makes each of these replacements.
pub fn replacing(replacements: &[(&str, &str)]) -> Results {
    wrapped(|text| replacements.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new)))
}

/// The corpus on a build that prints what `edit` makes of each line, which comes with its line feed.
pub fn editing_lines(edit: impl Fn(&str) -> String) -> Results {
    wrapped(|text| text.split_inclusive('\n').map(&edit).collect())
}

/// The `problems` of `results.json`.
pub fn problems(results: &Results) -> Vec<Value> {
    let json: Value = serde_json::from_str(&written(results, "results.json")).unwrap();
    json["problems"].as_array().unwrap().clone()
}

pub fn titles(results: &Results) -> Vec<String> {
    problems(results).iter().map(|problem| problem["title"].as_str().unwrap().to_owned()).collect()
}
