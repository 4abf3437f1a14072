//! What the names of differences and faults in a run's results mean.

use planproof_expressions::known::Known;
use planproof_releases::{Difference, Kind, Product, Release, Side};
use planproof_report as report;
use planproof_scenarios::known as lifecycle;

use crate::kinds::{UNNAMED_DIFFERENCE, UNNAMED_SCENARIO_DIFFERENCE};

/// Stands for the cause of a finding in a case that is marked `open`.
pub(super) const OPEN: &str = "open";

/// A cell that differs does not do as the newest Terraform does, so each sentence is about the other releases.
pub(super) fn differences() -> Vec<report::Difference> {
    let described = |difference: Difference| {
        let newest = newest_side(difference);
        let side = if difference.kind() == Kind::Fault { difference.present() } else { newest.opposite() };
        let (these, others) = (side.releases_in_words(), side.opposite().releases_in_words());
        let phrase = match difference.kind() {
            Kind::Fault => format!("a fault of {these}"),
            _ if these.is_empty() => "alike in every release".to_owned(),
            _ => format!("{these} differ from {others}"),
        };
        let (name, sentence) = (difference.name().to_owned(), side.sentence().to_owned());
        report::Difference { name, sentence, phrase, sides: sides(difference) }
    };
    let of_expressions = Known::all().iter().map(|known| report::Difference {
        name: known.name.clone(),
        sentence: known.sentence.clone(),
        phrase: format!("a {} of {}", known.kind.name(), known.releases_in_words(true)),
        sides: sides_of_known(known),
    });
    let unnamed = report::Difference {
        name: UNNAMED_DIFFERENCE.to_owned(),
        sentence: "The expression gives another result than on the newest Terraform, as its golden records.".to_owned(),
        phrase: "no named difference accounts for it".to_owned(),
        sides: Vec::new(),
    };
    let of_scenarios = lifecycle::Known::all().iter().map(|known| report::Difference {
        name: known.name.clone(),
        sentence: known.sentence.clone(),
        phrase: format!("a {} of {}", known.kind.name(), known.releases_in_words(true)),
        sides: sides_in_lifecycle(known),
    });
    let sentence = "The scenario shows something else than on the newest Terraform, as its golden records.".to_owned();
    let unnamed =
        [report::Difference { name: UNNAMED_SCENARIO_DIFFERENCE.to_owned(), sentence, ..unnamed.clone() }, unnamed];
    Difference::all().map(described).chain(of_expressions).chain(of_scenarios).chain(unnamed).collect()
}

/// A finding is made in a release on the wrong side of a difference, so each sentence is about that side.
pub(super) fn faults() -> Vec<report::Fault> {
    let described = |difference: Difference| {
        let side = difference.wrong_side().unwrap_or(newest_side(difference).opposite());
        report::Fault { name: side.name().to_owned(), sentence: side.sentence().to_owned(), sides: sides(difference) }
    };
    let of_expressions = Known::all().iter().filter(|known| known.breaks_a_law()).map(|known| report::Fault {
        name: known.name.clone(),
        sentence: known.sentence.clone(),
        sides: sides_of_known(known),
    });
    let of_scenarios = lifecycle::Known::all().iter().filter(|known| known.kind != lifecycle::Kind::Difference);
    let of_scenarios = of_scenarios.map(|known| report::Fault {
        name: known.name.clone(),
        sentence: known.sentence.clone(),
        sides: sides_in_lifecycle(known),
    });
    let sentence = "The case marks this fault as still open.".to_owned();
    Difference::all()
        .map(described)
        .chain(of_expressions)
        .chain(of_scenarios)
        .chain([report::Fault { name: OPEN.to_owned(), sentence, sides: Vec::new() }])
        .collect()
}

fn sides(difference: Difference) -> Vec<report::Side> {
    let described = |side: Side| report::Side {
        sentence: side.sentence().to_owned(),
        releases: side.releases_in_words(),
        newest: side == newest_side(difference),
        wrong: side.is_wrong(),
    };
    vec![described(difference.present()), described(difference.absent())]
}

fn sides_of_known(known: &Known) -> Vec<report::Side> {
    let side = |is_inside: bool, sentence: &str| report::Side {
        sentence: sentence.to_owned(),
        releases: known.releases_in_words(is_inside),
        newest: known.includes(&Release::newest(Product::Terraform)) == is_inside,
        wrong: is_inside && known.breaks_a_law(),
    };
    vec![side(true, &known.sentence), side(false, &format!("Only the other releases do this: {}", known.sentence))]
}

fn sides_in_lifecycle(known: &lifecycle::Known) -> Vec<report::Side> {
    let side = |is_inside: bool, sentence: &str| report::Side {
        sentence: sentence.to_owned(),
        releases: known.releases_in_words(is_inside),
        newest: known.includes(&Release::newest(Product::Terraform)) == is_inside,
        wrong: is_inside && known.kind != lifecycle::Kind::Difference,
    };
    vec![side(true, &known.sentence), side(false, &known.otherwise)]
}

fn newest_side(difference: Difference) -> Side {
    let present = difference.present();
    if present.includes(&Release::newest(Product::Terraform)) { present } else { present.opposite() }
}
