//! The corpus, and what a release shows for a case.

use planproof_audit::{Finding, audit};
use planproof_cases::{Case, ParsedCase, predict_plan};
use planproof_corpus::Corpus;
use planproof_releases::{Behaviour, Difference, Kind, Product, Release};
use planproof_renderer::{Settings, print};

use crate::support::root;

#[derive(Debug, PartialEq)]
pub struct Shown {
    pub text: String,
    pub coloured: String,
    pub findings: Vec<Finding>,
}

pub fn newest() -> Behaviour {
    Behaviour::of(&Release::newest(Product::Terraform))
}

/// The cases whose names contain `filter`.
pub fn corpus(filter: &str) -> Vec<ParsedCase> {
    let files = Corpus::at(root()).select(&[filter.to_owned()]).unwrap();
    files.into_iter().flat_map(|file| file.cases).collect()
}

/// Each fault with the case that it names.
pub fn faults() -> Vec<(Difference, ParsedCase)> {
    let cases = corpus("faults/");
    let with_case = |fault: Difference| {
        let case = cases.iter().find(|parsed| parsed.case.name == fault.case());
        (fault, case.unwrap_or_else(|| panic!("{fault} names no case")).clone())
    };
    Difference::all().filter(|difference| difference.kind() == Kind::Fault).map(with_case).collect()
}

pub fn shown(case: &Case, behaviour: Behaviour) -> Shown {
    let predicted = predict_plan(case, behaviour).expect("the case can be planned");
    let text =
        |colour| print(&predicted.plan, &predicted.schemas, &Settings::new(behaviour).coloured(colour)).unwrap().text;
    let plain = text(false);
    Shown { findings: audit(&predicted.plan, Some(&predicted.schemas), &plain), text: plain, coloured: text(true) }
}
