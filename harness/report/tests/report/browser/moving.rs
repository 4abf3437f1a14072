//! Links, the history, selecting text, and a phone's screen.

use planproof_report::{Outcome, Results};

use super::webdriver::{DOWN, ENTER, ESCAPE, RIGHT, TAB};
use super::{changed_word, open_release, with_page};
use crate::samples::{case, cell, plan, sample};

const IS_CLOSED: &str = "!document.querySelector('dialog').open && !location.hash.includes('case=')";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn back_after_opening_and_closing_cells_gives_the_previous_view() {
    with_page(&changed_word(), |browser, _| {
        browser.click("#views [value=cases]");
        let ways_to_close: [&dyn Fn(); 3] =
            [&|| browser.press(&[RIGHT, ESCAPE]), &|| browser.click("#close"), &|| browser.drag([5, 5], [5, 5])];
        for (index, close) in ways_to_close.iter().enumerate() {
            browser.click(&format!("tbody:nth-of-type({}) .case .cell", index + 1));
            assert_eq!(open_release(browser), "terraform@1.9.2");
            close();
            browser.wait_until(IS_CLOSED);
        }
        browser.back();
        browser.wait_until("document.querySelector('#views [aria-current=true]').value === 'problems'");
        assert_eq!(browser.eval(IS_CLOSED), true);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn selecting_text_leaves_the_cell_open_and_the_arrows_working() {
    with_page(&changed_word(), |browser, url| {
        let selection = || browser.eval("getSelection().toString()").as_str().unwrap().to_owned();
        let link = format!("{url}#case=lists/one");
        browser.open(&link);
        browser.double_click(browser.middle("dialog .right .word"));
        assert_eq!(selection(), "item");
        browser.press(&[RIGHT]);
        assert_eq!(open_release(browser), "opentofu@1.11.5");

        // This drag ends outside the cell.
        browser.open(&link);
        let [x, y] = browser.middle("dialog .left .word");
        browser.drag([x, y], [2, y]);
        assert!(selection().contains("(1 unchanged"), "{}", selection());
        browser.press(&[RIGHT]);
        assert_eq!(open_release(browser), "opentofu@1.11.5");
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_link_to_a_cell_that_does_not_exist_gives_a_message_that_closes() {
    with_page(&sample(), |browser, url| {
        browser.open(&format!("{url}#case=gone&release=terraform@1.9.2&view=constructor"));
        assert_eq!(browser.texts("dialog[open] h2"), ["This report has no case gone."]);
        browser.click("#close");
        browser.wait_until(IS_CLOSED);

        browser.open(&format!("{url}#case=strings/null&release=terraform@0.1.0"));
        assert_eq!(browser.texts("dialog[open] h2"), ["This report has no release terraform@0.1.0."]);
        browser.press(&[ESCAPE]);
        browser.wait_until(IS_CLOSED);
        assert!(browser.is_in_view(".problem h2"));
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_search_and_an_open_cell_survive_as_a_link() {
    with_page(&sample(), |browser, _| {
        // The second stop is the button of the notice that a failure is hidden.
        browser.press(&["/", "QUOTED-null str", TAB, TAB, TAB, DOWN, RIGHT, RIGHT, ENTER]);
        let link = browser.eval("location.href");
        browser.open(link.as_str().unwrap());
        assert_eq!(browser.texts(".name small"), ["A name becomes null"]);
        assert_eq!(browser.texts("dialog[open] .word"), ["\"", "\""]);
        assert_eq!(browser.texts(".reasons div"), ["quoted-null Null is quoted.", "1.9.0–1.9.5 differ from 1.9.6+."]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn on_a_phone_the_names_stay_in_view_and_a_cell_fits() {
    let releases = (0..16).map(|minor| format!("terraform@1.{minor}.0").as_str().into()).collect();
    let differs = cell(Outcome::Differs { differences: vec!["quoted-null".into()] }, Some(plan(&"long".repeat(40))));
    let cases = (0..40).map(|number| case(&format!("many/{number}"), "1", vec![differs.clone(); 16])).collect();
    with_page(&Results { releases, cases, ..sample() }, |browser, _| {
        browser.resize(375, 667);
        let (last_row, last_release) = (".case:last-child th", "thead th:last-child");
        assert!(!browser.is_in_view(last_row) && !browser.is_in_view(last_release));
        browser.eval("document.querySelector('main').scrollTo(1e5, 1e5)");
        assert!(browser.is_in_view(last_row) && browser.is_in_view(last_release));

        browser.click(".case:last-child td:last-child button");
        assert_eq!(open_release(browser), "terraform@1.15.0");
        for part in ["dialog", "#close", ".releases [aria-current=true]", ".change .left", ".change .right"] {
            assert!(browser.is_in_view(part), "{part}");
        }
        let source = |side| {
            browser.eval(&format!("getComputedStyle(document.querySelector('.change .{side}'), '::before').content"))
        };
        assert_eq!([source("left"), source("right")], ["\"the newest Terraform\"", "\"terraform@1.15.0\""]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn back_returns_to_the_unfolded_rows_and_the_same_height() {
    let differs = cell(Outcome::Differs { differences: vec!["quoted-null".into()] }, Some(plan("2")));
    let cases = (0..60).map(|number| case(&format!("many/{number}"), "1", vec![differs.clone(); 3])).collect();
    with_page(&Results { cases, ..sample() }, |browser, _| {
        browser.click(".toggle");
        browser.eval("document.querySelector('main').scrollTo(0, 700)");
        let ways_to_leave: [&dyn Fn(); 2] =
            [&|| browser.click("#views [value=differences]"), &|| browser.press(&["/", "many/1"])];
        for leave in ways_to_leave {
            leave();
            browser.back();
            browser.wait_until("document.querySelector('main').scrollTop === 700");
            assert_eq!(browser.texts(".case").len(), 50);
        }
    });
}
