//! The problems, the grids and the search.

use planproof_report::{Outcome, Results};

use super::webdriver::{DOWN, ENTER, TAB};
use super::{changed_word, with_page};
use crate::samples::{case, cell, plan, sample};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failing_report_opens_on_its_one_problem_and_names_the_build() {
    with_page(&changed_word(), |browser, _| {
        assert_eq!(browser.texts(".problem h2"), ["element becomes item"]);
        assert_eq!(browser.texts("#run"), ["7 cases on 2 releases and terraform@1.15.5 (./terraform)"]);
        assert_eq!(browser.texts("thead .build"), ["./terraform"]);
        assert!(browser.is_in_view(".problem .change") && browser.is_in_view(".problem .command"));

        // The known fault of a failing case has nothing to do with the failure.
        browser.click("#views [value=faults]");
        assert_eq!(browser.texts(".group td"), ["! 1"; 3]);
        assert_eq!(browser.texts(".grid .failed").len(), 0);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_search_finds_words_of_texts_messages_and_sentences_and_says_what_it_hides() {
    with_page(&sample(), |browser, _| {
        for (words, title, hides_the_failure) in [
            ("SURPRISE", "A name becomes </script>", false),
            ("not as predicted", "A name becomes </script>", false),
            ("panic: blocks", "A name becomes (known after apply)", true),
            ("null is quoted.", "A name becomes null", true),
            ("string reads", "A name becomes null", true),
        ] {
            browser.click("h1");
            browser.press(&["/", words]);
            let found = browser.texts(".name small");
            assert!(matches!(&found[..], [only] if only.starts_with(title)), "{words}: {found:?}");
            assert_eq!(browser.texts("#hidden").concat().contains("hides 1 failing case"), hides_the_failure);
        }
        browser.press(&[" nowhere"]);
        assert_eq!(browser.texts(".empty"), ["No case matches."]);
        browser.click("#hidden button");
        assert_eq!(browser.texts(".problem").len(), 2);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_group_with_one_crash_shows_all_its_counts() {
    let mut results = sample();
    results.cases.iter_mut().for_each(|case| case.family = "all".into());
    results.cases[1] = case("all/same", "1", vec![cell(Outcome::Same, Some(plan("1"))); 3]);
    with_page(&results, |browser, _| {
        assert_eq!(browser.texts(".group td:nth-child(3) .cell"), ["↯ 1", "≠ 1", "✓ 1"]);
        browser.click(".group td:nth-child(3) .differs");
        assert_eq!(browser.texts("dialog[open] h2"), ["strings/null"]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn outcomes_filter_and_faults_are_counted_by_release() {
    with_page(&sample(), |browser, url| {
        browser.press(&["/", TAB, "Crashes"]);
        assert_eq!(browser.texts(".toggle b"), ["blocks"]);

        browser.open(url);
        browser.click("#views [value=differences]");
        assert_eq!(browser.texts(".toggle b"), ["quoted-null", "unknown-blocks"]);
        browser.press(&[TAB, ENTER]);
        assert_eq!(browser.texts(".toggle b"), ["(new)", "empty-as-null", "unknown-blocks"]);
        assert_eq!(browser.texts(".group td"), ["", "✗ 1", "", "", "", "! 1", "", "↯ 1", ""]);

        for (scheme, background) in [("light", "rgb(255, 255, 255)"), ("dark", "rgb(15, 19, 24)")] {
            browser.prefer_colours(scheme);
            assert_eq!(browser.style("body", "backgroundColor"), background);
        }
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_large_family_is_drawn_a_batch_at_a_time() {
    let same = cell(Outcome::Same, Some(plan("1")));
    let cases = (0..120).map(|number| case(&format!("many/{number}"), "1", vec![same.clone(); 3])).collect();
    with_page(&Results { cases, ..sample() }, |browser, _| {
        assert_eq!(browser.texts(".group td"), ["✓ 120"; 3]);
        assert_eq!(browser.texts(".case").len(), 0);
        browser.press(&["/", TAB, TAB, ENTER]);
        assert_eq!(browser.texts(".case").len(), 50);
        browser.press(&[&DOWN.repeat(51), ENTER, ENTER]);
        assert_eq!(browser.texts(".case").len(), 100);
        assert_eq!(browser.texts("dialog[open] h2"), ["many/50"]);
    });
}
