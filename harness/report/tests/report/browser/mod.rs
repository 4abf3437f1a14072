//! `index.html`, opened from a file in headless Chromium:
//! `cargo test -p planproof-report browser -- --ignored`.

mod webdriver;

use crate::samples::{case, cell, plan, sample};
use planproof_report::{Outcome, Results};
use serde_json::json;
use webdriver::{Browser, DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB};

/// How the page draws `samples::HOSTILE`.
const HOSTILE_DRAWN: &str = r"</script><img src=x onerror=alert(1)><!--<script> ]]> & ␛[2J␍␀\u{ffff}";

/// Runs `test` on the report of `results`, with its address, and fails if the console has anything to say.
fn with_page(results: &Results, test: impl FnOnce(&Browser, &str)) {
    let folder = tempfile::tempdir().unwrap();
    results.write(folder.path()).unwrap();
    let url = format!("file://{}/index.html", folder.path().display());
    let browser = Browser::start();
    browser.open(&url);
    test(&browser, &url);
    assert_eq!(browser.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failure_comes_first_opens_by_keyboard_and_stays_text() {
    with_page(&sample(), |browser, _| {
        assert_eq!(browser.texts(".toggle b"), ["Unexplained", "blocks", "strings"]);
        browser.press(&["/", TAB, TAB, DOWN, RIGHT, RIGHT, RIGHT, ENTER]);
        assert_eq!(browser.texts("dialog[open] h2"), ["strings/hostile"]);
        assert_eq!(browser.texts("#diff th"), ["Expected of terraform@1.15.5", "Printed by terraform@1.15.5"]);
        assert_eq!(browser.texts("#diff .left .word"), [HOSTILE_DRAWN]);
        assert_eq!(browser.texts("#diff .right .word"), ["surprise"]);
        assert_eq!(browser.texts("#diff .right .s33"), ["~"]);
        assert!(browser.texts("#source")[0].contains(HOSTILE_DRAWN));
        assert_eq!(browser.texts("#rerun"), ["planproof matrix strings/hostile --tool 'my builds/terraform'"]);
        assert_eq!(browser.eval("document.images.length"), 0);

        browser.press(&[LEFT]);
        assert_eq!(browser.texts(".finding b"), ["New: misleading-value"]);
        browser.press(&[ESCAPE]);
        assert_eq!(browser.eval("[location.hash, document.querySelector('dialog').open]"), json!(["", false]));
        assert_eq!(
            browser.eval("document.activeElement.ariaLabel"),
            "strings/hostile on terraform@1.15.5. Unexplained"
        );
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_search_and_an_open_cell_survive_as_a_link() {
    with_page(&sample(), |browser, url| {
        browser.press(&["/", "QUOTED-null str", TAB, TAB, DOWN, ENTER]);
        let link = browser.eval("location.href");
        browser.open(link.as_str().unwrap());
        assert_eq!(browser.texts(".name small"), ["A name becomes null"]);
        assert_eq!(browser.texts("dialog[open] #diff .word"), ["null", "\"null\""]);
        assert_eq!(browser.texts(".reasons li"), ["quoted-null Null is quoted. 1.9.0–1.9.5 differ from 1.9.6+."]);

        browser.open(&format!("{url}#case=gone&release=terraform@1.9.2&search=nothing+has+this&view=constructor"));
        assert_eq!(browser.texts("dialog[open] h2"), ["This report has no case gone on terraform@1.9.2."]);
        assert_eq!(browser.texts(".empty"), ["No case matches."]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn outcomes_filter_and_faults_are_counted_by_release() {
    with_page(&sample(), |browser, url| {
        browser.press(&["/", TAB, "Crashes"]);
        assert_eq!(browser.texts(".toggle b"), ["blocks"]);

        browser.open(url);
        browser.press(&[TAB, TAB, ENTER]);
        assert_eq!(browser.texts(".toggle b"), ["quoted-null", "unknown-blocks"]);
        browser.press(&[TAB, ENTER]);
        assert_eq!(browser.texts(".toggle b"), ["(new)", "empty-as-null"]);
        assert_eq!(browser.texts(".group td"), ["", "✗ 1", "", "", "", "1"]);

        for (scheme, background) in [("light", "rgb(255, 255, 255)"), ("dark", "rgb(15, 19, 24)")] {
            browser.prefer_colours(scheme);
            assert_eq!(browser.eval("getComputedStyle(document.body).backgroundColor"), background);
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
