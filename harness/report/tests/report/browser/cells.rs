//! What an open cell shows.

use planproof_report::Outcome;
use serde_json::json;

use super::webdriver::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB};
use super::{changed_word, known, open_release, with_page};
use crate::samples::{cell, sample};

const GREEN: &str = "rgb(23, 113, 58)";
const RED: &str = "rgb(192, 35, 45)";
/// How the page draws `samples::HOSTILE`.
const HOSTILE_DRAWN: &str = r"</script><img src=x onerror=alert(1)><!--<script> ]]> & ␛[2J␍␀\u{ffff}";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failing_cell_has_the_changed_line_in_view_and_only_the_wrong_text_in_red() {
    let mut results = changed_word();
    let long = |last: &str| (0..200).map(|number| format!("line {number}\n")).collect::<String>() + last;
    let outcome = Outcome::Unexplained { message: "its text differs".into(), expected: Some(long("one element\n")) };
    results.cases[1].cells[1] = cell(outcome, Some(long("one item\n")));
    results.cases[2].cells[0] = cell(Outcome::Skipped { reason: "it cannot be planned".into() }, None);
    with_page(&results, |browser, url| {
        browser.open(&format!("{url}#case=lists/nested"));
        assert!(browser.is_in_view("dialog .change"));
        assert_eq!(browser.texts("dialog .change td"), ["one element", "one item"]);
        assert_eq!(browser.texts("dialog th"), ["✓ Expected", "✗ Printed by terraform@1.15.5 (./terraform)"]);
        assert_eq!(["dialog th.left", "dialog th.right"].map(|side| browser.style(side, "color")), [GREEN, RED]);
        browser.click("dialog .fold button");
        assert_eq!(browser.texts("dialog td.left").len(), 201);

        // A release that printed nothing gets no empty box.
        browser.open(&format!("{url}#case=blocks/hidden&release=terraform@1.9.2"));
        assert_eq!(browser.texts("dialog th"), ["Printed by the newest Terraform"]);
        assert!(browser.texts("dialog .texts").concat().contains("revision = 1 -> 2"));
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_leak_comes_first_even_if_the_text_is_as_expected() {
    let mut results = changed_word();
    results.cases[5].cells[0].findings = vec![known("misleading-value"), known("secret-shown")];
    with_page(&results, |browser, url| {
        browser.open(&format!("{url}#case=secrets/marked"));
        assert_eq!(browser.texts("#verdict .chip"), ["‼ Leaks a secret"]);
        assert_eq!(browser.texts(".finding b"), ["secret-shown", "misleading-value"]);
        assert!(browser.is_in_view(".finding") && browser.middle(".finding")[1] < browser.middle("dialog th")[1]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failing_cases_name_opens_the_release_that_fails() {
    with_page(&changed_word(), |browser, _| {
        for view in ["problems", "cases"] {
            browser.click(&format!("#views [value={view}]"));
            browser.click(".case:has(.failed) .name");
            assert_eq!(open_release(browser), "terraform@1.15.5 (./terraform)");
            browser.click("#close");
            browser.wait_until("!location.hash.includes('release')");
        }
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failure_opens_by_keyboard_and_stays_text() {
    with_page(&sample(), |browser, url| {
        browser.open(&format!("{url}#view=cases"));
        browser.press(&["/", TAB, TAB, DOWN, DOWN, DOWN, RIGHT, RIGHT, RIGHT, ENTER]);
        assert_eq!(browser.texts("dialog[open] h2"), ["strings/hostile"]);
        assert_eq!(browser.texts("dialog .left .word").concat(), HOSTILE_DRAWN);
        assert_eq!(browser.texts("dialog .right .word"), ["surprise"]);
        assert_eq!(browser.texts("dialog .right .s33"), ["~"]);
        assert!(browser.texts("#source")[0].contains(HOSTILE_DRAWN));
        assert_eq!(browser.texts(".command code"), ["planproof matrix strings/hostile --tool 'my builds/terraform'"]);
        assert_eq!(browser.eval("document.images.length"), 0);

        browser.press(&[LEFT]);
        assert_eq!(browser.texts(".finding b"), ["New: misleading-value"]);
        browser.press(&[ESCAPE]);
        browser.wait_until("location.hash === '#view=cases'");
        assert_eq!(
            browser.eval("[document.querySelector('dialog').open, document.activeElement.ariaLabel]"),
            json!([false, "strings/hostile on terraform@1.15.5. Fails"])
        );
    });
}
