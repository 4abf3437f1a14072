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

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn what_stands_for_a_crash_or_a_skip_is_not_drawn_as_a_printed_line() {
    let mut results = sample();
    results.cases[2].reference = "! crash: nil-block\n".into();
    with_page(&results, |browser, url| {
        browser.open(&format!("{url}#case=strings/null&release=terraform@1.9.2"));
        assert_eq!(browser.texts("dialog .remark"), ["Nothing is printed, because it crashes: nil-block"]);
        assert!(!browser.texts("dialog").concat().contains("! crash"));
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_changed_word_is_legible_in_every_colour() {
    // Paints the backgrounds behind each word, and then its colour, and compares the two as WCAG does.
    const LOWEST_CONTRAST: &str = "Math.min(...[...document.querySelectorAll('dialog .word')].map(word => {
        const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
        const paint = colour => {
            pen.fillStyle = colour;
            pen.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(it => ((it / 255 + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const behind = ['dialog', 'td', '.word'].map(it => paint(getComputedStyle(word.closest(it)).backgroundColor))[2];
        const front = paint(getComputedStyle(word).color);
        return Math.max(front / behind, behind / front);
    }))";
    let text =
        |word: &str| [0, 2, 31, 32, 33, 34, 35, 36, 90].map(|code| format!("\x1b[{code}m{word}\x1b[0m\n")).concat();
    let mut results = sample();
    results.cases[2].reference = text("old");
    results.cases[2].cells[1].text = Some(text("new"));
    results.cases[2].cells[2] =
        cell(Outcome::Unexplained { message: "no".into(), expected: Some(text("old")) }, Some(text("new")));
    with_page(&results, |browser, url| {
        for (scheme, release) in itertools::iproduct!(["light", "dark"], ["1.9.2", "1.15.5"]) {
            browser.prefer_colours(scheme);
            browser.open(&format!("{url}#case=strings/null&release=terraform@{release}"));
            let contrast = browser.eval(LOWEST_CONTRAST).as_f64().unwrap();
            assert!(browser.texts("dialog .word").len() == 18 && contrast >= 4.5, "{scheme}, {release}: {contrast}");
        }
    });
}
