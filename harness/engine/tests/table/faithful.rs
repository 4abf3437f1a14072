//! The faithful text has no finding, and is the newest Terraform's wherever that has none.
//!
//! `PLANPROOF_CASES` and `PLANPROOF_SEED` choose other random cases.

use planproof_cases::random::random_case;
use planproof_cases::{Case, ParsedCase, predict_plan, write_case};
use planproof_releases::Behaviour;
use rayon::prelude::*;

use crate::shown::{corpus, faults, newest, shown};

/// Returns whether there was a text to check: of some cases, Terraform makes no plan.
fn check(case: &Case) -> bool {
    if predict_plan(case, newest()).is_err() {
        return false;
    }
    let (faithful, real) = (shown(case, Behaviour::faithful()), shown(case, newest()));
    assert_eq!(faithful.findings, [], "in the faithful text of\n{}\n{}", write_case(case), faithful.text);
    if real.findings.is_empty() {
        assert_eq!(faithful, real, "the audit finds nothing to correct in\n{}", write_case(case));
    }
    true
}

fn check_all(cases: impl IndexedParallelIterator<Item = Case>) {
    let (total, checked) = (cases.len(), cases.filter(check).count());
    println!("{checked} checked, {} skipped for want of a plan", total - checked);
    assert!(checked > total * 9 / 10);
}

#[test]
fn it_is_right_for_the_corpus() {
    check_all(corpus("").into_par_iter().map(|parsed| parsed.case));
}

#[test]
fn it_is_right_for_random_cases() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a number"));
    let seed = setting("PLANPROOF_SEED", 1);
    let indexes = (0..setting("PLANPROOF_CASES", 2000) as usize).into_par_iter();
    check_all(indexes.map(|index| random_case(seed, index as u64)));
}

#[test]
fn each_fault_alone_accounts_for_the_findings_in_its_case() {
    for (fault, ParsedCase { case, .. }) in faults() {
        assert_ne!(shown(&case, newest()).findings, [], "{fault}");
        assert_eq!(shown(&case, newest().with(fault, false)).findings, [], "{fault}");
        assert_ne!(shown(&case, Behaviour::faithful().with(fault, true)).findings, [], "{fault}");
    }
}
