use planproof_cases::printer::{Answer, Coloured, Crash, Printed};
use planproof_engine::{Comparison, Standard, compare};

use crate::fake::{crash, rejection};

fn verdict(expected: &Answer, actual: &Answer) -> String {
    match compare(Standard::Golden, expected, actual) {
        Comparison::Agree => "agree".to_owned(),
        Comparison::NothingToCompare => "nothing".to_owned(),
        Comparison::Differ(mismatches) => itertools::join(mismatches.iter().map(|mismatch| &mismatch.message), "; "),
    }
}

fn red(text: &str) -> Answer {
    Answer::text(text, format!("\x1b[31m{text}"))
}

#[test]
fn texts_agree_only_with_and_without_colour() {
    assert_eq!(verdict(&red("a").as_golden(), &red("a")), "agree");
    assert_eq!(verdict(&red("a").as_golden(), &Answer::text("a", "a")), "only its colours differ from the golden");
    assert_eq!(verdict(&red("a"), &Answer::text("b", "\x1b[31ma")), "its text differs from the golden");
}

#[test]
fn one_change_is_one_mismatch_and_two_are_two() {
    let count = |actual| compare(Standard::Golden, &red("a"), &actual).into_mismatches().len();
    assert_eq!(count(red("b")), 1);
    assert_eq!(count(Answer::text("c", "\x1b[31mb")), 2);
}

#[test]
fn any_text_that_a_release_may_print_agrees() {
    let [plain, coloured] = [["a", "b"], ["A", "B"]].map(|texts| texts.map(str::to_owned).to_vec());
    let either = Answer::Printed(Printed {
        plain,
        coloured: coloured.into_iter().map(Coloured::Text).collect(),
        ..Printed::default()
    });
    assert_eq!(verdict(&either, &Answer::text("a", "B")), "agree");
    assert_ne!(verdict(&either, &Answer::text("c", "B")), "agree");
}

#[test]
fn a_panic_is_compared_only_between_real_binaries_and_without_its_values() {
    assert_eq!(verdict(&Answer::Crashed(Crash::from_panic("a cause")), &crash("nil map")), "agree");
    assert_eq!(verdict(&crash("panic: bad index 3 in \"a\""), &crash("bad index 12 in \"b\"")), "agree");
    assert_eq!(verdict(&crash("bad index"), &crash("nil map")), "it crashes: nil map");
}

#[test]
fn answers_of_different_kinds_differ() {
    assert_eq!(verdict(&red("a"), &crash("nil map")), "it crashes: nil map");
    assert_eq!(verdict(&red("a"), &rejection("no")), "it rejects the case: no");
    assert_eq!(verdict(&crash("nil map"), &red("a")), "it prints the case, where the golden has a crash: nil map");
    assert_eq!(verdict(&rejection("no"), &red("a")), "it prints the case, where the golden has no plan: no");
}

#[test]
fn two_refusals_or_an_unknown_answer_never_count_as_agreement() {
    assert_eq!(verdict(&rejection("no"), &rejection("no")), "nothing");
    assert_eq!(verdict(&Answer::UNKNOWN, &red("a")), "nothing");
}
