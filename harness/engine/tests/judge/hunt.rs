use planproof_cases::random::random_case;
use planproof_cases::{Case, Value, parse_cases, write_case};
use planproof_engine::hunt::{Changes, Outcome, SmallerCases, fuzz, shrink};
use planproof_engine::{Silent, predict};
use planproof_releases::Behaviour;

use crate::fake::{Fake, NEWEST, crash, rejection};

fn has_unknown(case: &Case) -> bool {
    case.resource().is_some_and(|resource| resource.after.contains(Value::is_unknown))
}

/// Each with its name, its case as its file has it, and its count.
fn new_findings(printer: &Fake) -> Vec<(String, Case, usize)> {
    let new = fuzz(&Changes(printer), 1, 40, &Silent).unwrap().findings.into_iter().filter(|it| it.cause.is_new);
    let case = |source| {
        let planproof_engine::hunt::Source::File(text) = source else { panic!("a change is one file") };
        parse_cases(&text, "", "found").unwrap().remove(0).case
    };
    new.map(|it| (it.cause.name, case(it.source), it.times)).collect()
}

#[test]
fn shrinking_keeps_the_symptom_and_little_else() {
    for case in (0..60).map(|index| random_case(2, index)).filter(has_unknown) {
        let small =
            shrink(case, &SmallerCases, |smaller| Ok(Vec::from_iter(smaller).into_iter().find(has_unknown))).unwrap();
        let text = write_case(&small);
        assert!(has_unknown(&small) && text.lines().count() <= 4 && text.len() < 140, "{text}");
    }
}

#[test]
fn an_honest_printer_has_no_new_finding() {
    let hunt = fuzz(&Changes(&Fake::honest(NEWEST)), 1, 40, &Silent).unwrap();
    assert!(hunt.findings.iter().all(|found| !found.cause.is_new) && hunt.counts[&Outcome::Compared] > 30);
}

#[test]
fn a_changed_text_is_shrunk_to_a_case_that_shows_it() {
    let found = new_findings(&Fake::rewording(NEWEST, "(known after apply)", "(unknown)"));
    assert!(!found.is_empty());
    for (name, case, _) in found {
        let text = predict(&case, Behaviour::of(&NEWEST.parse().unwrap())).unwrap().plain();
        assert!(name == "mismatch" && text.contains("(known after apply)"), "{text}");
        assert!(write_case(&case).lines().count() <= 5, "{}", write_case(&case));
    }
}

#[test]
fn a_crash_or_a_rejection_of_some_cases_is_one_new_finding() {
    for (failure, name) in [(crash("nil map"), "crash"), (rejection("killed"), "rejection")] {
        let printer = Fake::new(NEWEST, move |case, answer| {
            Ok(Some(if has_unknown(case) && answer.printed().is_some() { failure.clone() } else { answer }))
        });
        let found = new_findings(&printer);
        assert_eq!(found.iter().map(|found| &found.0).collect::<Vec<_>>(), [name]);
        assert!(has_unknown(&found[0].1) && found[0].2 > 1);
    }
}
