//! The counts in `Plan: 1 to add, 0 to change, 1 to destroy.` must be the plan's.

use planproof_plan::{Action, Change};

use super::verbs::{Claims, Verb};
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::counts_in;

/// `changes` are those that the text has to list.
pub fn check(line: &str, changes: &[&Change<'_>], invocations: usize) -> Vec<Flaw> {
    let count = |action| changes.iter().filter(|change| change.action == action).count();
    let replaced = count(Action::DeleteThenCreate) + count(Action::CreateThenDelete);
    // Terraform 1.15 and OpenTofu 1.11 leave these out of their counts, and later releases do not.
    let optional = count(Action::CreateThenForget) + count(Action::ForgetThenCreate);
    let planned = [
        (Verb::Import, "import", changes.iter().filter(|change| change.importing.is_some()).count(), 0),
        (Verb::Create, "add", count(Action::Create) + replaced, optional),
        (Verb::Update, "change", count(Action::Update), 0),
        (Verb::Delete, "destroy", count(Action::Delete) + replaced, 0),
        (Verb::Forget, "forget", count(Action::Forget), optional),
        (Verb::Invoke, "invoke", invocations, 0),
    ];

    let mut flaws = Vec::new();
    for (verb, word, planned, optional) in planned {
        let stated = counts_in(line).filter(|(_, words)| Claims::of(words).affirmed.first() == Some(&verb));
        let stated: Vec<_> = stated.map(|(count, _)| count).collect();
        let all = planned + optional;
        if let Some(wrong) = stated.iter().find(|count| ![planned, all].iter().any(|right| count.parse() == Ok(*right)))
        {
            flaws.push(Flaw::misstated_action(message!(
                "wrong-count",
                "the summary says {wrong} to {word}, but the plan has {all}",
                wrong,
                word,
                all
            )));
        } else if stated.is_empty() && planned > 0 && verb != Verb::Forget {
            // Terraform never counts what it forgets.
            flaws.push(Flaw::hidden_action(message!(
                "missing-count",
                "the summary does not say that the plan has {all} to {word}",
                all,
                word
            )));
        }
    }
    flaws
}
