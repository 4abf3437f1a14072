//! Keeps the generated part of `docs/reference/optional-resources.md` true to the goldens of the idioms.

use itertools::Itertools;
use planproof_display::ranges_in_words;
use planproof_expressions::Value;
use planproof_expressions::families::idioms::{
    FAMILY, Idiom, Input, OBJECT_IDIOMS, OBJECT_INPUTS, PLAIN_IDIOMS, PLAIN_INPUTS,
};
use planproof_releases::Release;

use super::recorded::RECORDED;
use crate::support::assert_page_ends_with;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Ending {
    Works,
    /// It plans, with an instance too many or too few.
    Wrong,
    Fails,
}

#[test]
fn the_page_is_current() {
    let page = format!(
        "\n## If the variable is the string itself\n{}\n## If the variable is an object around the string\n{}",
        chapter(&PLAIN_IDIOMS, &PLAIN_INPUTS),
        chapter(&OBJECT_IDIOMS, &OBJECT_INPUTS)
    );
    assert_page_ends_with("docs/reference/optional-resources.md", &page);
}

/// The top of the page says so in words of its own.
#[test]
fn the_recommended_idiom_works_on_every_release_and_none_works_with_an_input_that_is_wholly_unknown() {
    let works_everywhere = |idiom, input| endings(idiom, input).iter().all(|(_, ending)| *ending == Ending::Works);
    for idiom in OBJECT_IDIOMS.iter().filter(|idiom| idiom.name == "object-count-null-check") {
        let inputs = OBJECT_INPUTS.iter().filter(|input| input.name != "unknown");
        assert!(inputs.into_iter().all(|input| works_everywhere(idiom, input)), "{}", idiom.text);
    }
    for idiom in &PLAIN_IDIOMS {
        let unknown = PLAIN_INPUTS.iter().filter(|input| input.name.starts_with("unknown"));
        let [set, unset] = unknown.map(|input| endings(idiom, input)).collect_array().unwrap();
        assert!(set.iter().zip(unset).all(|(set, unset)| (set.1, unset.1) != (Ending::Works, Ending::Works)));
    }
}

fn chapter(idioms: &[Idiom], inputs: &[Input]) -> String {
    let row = |first: &str, cells: Vec<String>| format!("| {first} | {} |\n", cells.join(" | "));
    let heading = |input: &Input| input.name.replace('-', " ");
    let mut text = "\n".to_owned();
    text.extend(inputs.iter().map(|input| format!("- **{}** is `{}`\n", heading(input), input.value)));
    text += "\n";
    text += &row("Idiom", inputs.iter().map(heading).collect());
    text += &row("---", vec!["---".to_owned(); inputs.len()]);
    for idiom in idioms {
        text += &row(&format!("`{}`", idiom.text), inputs.iter().map(|input| cell(&endings(idiom, input))).collect());
    }
    text
}

/// A release that lacks a function which the input needs is left out.
fn endings(idiom: &Idiom, input: &Input) -> Vec<(&'static Release, Ending)> {
    let recorded = &RECORDED[format!("generated/{FAMILY}/{}", idiom.case_name(input)).as_str()];
    let tried =
        recorded.iter().filter(|(release, _)| release.has_sensitive_function() || !input.name.contains("sensitive"));
    let endings = tried.map(|(release, evaluation)| match evaluation.outcome.value() {
        Some(Value::Sequence(keys)) if keys.len() == input.instances => (release, Ending::Works),
        Some(_) => (release, Ending::Wrong),
        None => (release, Ending::Fails),
    });
    endings.collect()
}

fn cell(endings: &[(&Release, Ending)]) -> String {
    let words = |ending| match ending {
        Ending::Works => "works",
        Ending::Wrong => "**wrong**",
        Ending::Fails => "fails",
    };
    if let Ok(only) = endings.iter().map(|(_, ending)| *ending).all_equal_value() {
        return words(only).to_owned();
    }
    let on = |wanted: Ending| {
        let releases =
            ranges_in_words(endings.iter().map(|(release, ending)| (release.to_string(), *ending == wanted)));
        (!releases.is_empty()).then(|| format!("{} on {releases}", words(wanted)))
    };
    [Ending::Works, Ending::Wrong].into_iter().filter_map(on).join("; ")
}
