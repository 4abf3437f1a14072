//! The table is consistent, and each of its differences is shown by a golden.

use itertools::Itertools;
use planproof_corpus::Corpus;
use planproof_engine::CorpusCase;
use planproof_releases::{Behaviour, Difference, Product, Release, explain, installable_releases, listed_releases};

use crate::support::{root, witnesses};

fn behaviour(release: &str) -> Behaviour {
    Behaviour::of(&release.parse().unwrap())
}

#[test]
fn switching_any_difference_off_fails_a_golden() {
    let unpinned: Vec<_> = Difference::all().filter(|difference| witnesses(*difference).is_empty()).collect();
    assert_eq!(unpinned, []);
}

#[test]
fn every_difference_has_a_name_of_its_own() {
    assert!(Difference::all().map(|difference| difference.name()).all_unique());
}

#[test]
fn the_list_of_releases_is_in_order() {
    assert!(listed_releases().is_sorted_by(|one, next| one < next) && installable_releases().is_sorted());
}

#[test]
fn a_range_starts_with_its_first_release_and_that_ones_pre_releases() {
    let has = |release| behaviour(release).has(Difference::UNKNOWN_BLOCKS);
    assert_eq!(["terraform@1.9.5", "terraform@1.9.6-dev", "terraform@1.9.6"].map(has), [false, true, true]);
    let is_fixed = |release| behaviour(release).has(Difference::MISMATCHED_PATH_STEP);
    assert_eq!(["opentofu@1.8.9", "opentofu@1.8.10", "opentofu@1.9.0"].map(is_fixed), [false, true, false]);
}

#[test]
fn a_later_release_behaves_as_the_newest_known() {
    assert_eq!(behaviour("terraform@2.0.0"), Behaviour::of(&Release::newest_modelled(Product::Terraform)));
    assert_eq!(behaviour("opentofu@2.0.0-rc1"), Behaviour::of(&Release::newest_modelled(Product::OpenTofu)));
}

#[test]
fn a_release_with_new_text_for_a_configuration_may_plan_it_though_no_older_one_does() {
    let may_plan = |name: &str, release: &str| {
        let stored = Corpus::at(root()).scenarios(&[format!("configurations/{name}")]).unwrap().remove(0);
        let golden = (&stored).golden(&release.parse().unwrap()).unwrap();
        golden.transcript().unwrap().unknown_parts.iter().any(|(_, view, _)| *view == planproof_surfaces::View::Outcome)
    };
    assert!(may_plan("imports-by-identity", "opentofu@1.12.6"));
    assert!(!may_plan("imports-by-identity", "opentofu@1.11.6"));
    assert!(!may_plan("actions-invoked", "opentofu@1.12.6"));
}

#[test]
fn an_explanation_names_only_the_differences_that_matter() {
    let (old, new) = (behaviour("terraform@1.5.7"), behaviour("terraform@1.15.5"));
    let both = |behaviour: Behaviour| behaviour.has(Difference::EXACT_NUMBERS) && behaviour.has(Difference::ACTIONS);
    assert_eq!(explain(old, new, both), [Difference::EXACT_NUMBERS, Difference::ACTIONS]);
    assert_eq!(explain(old, new, |behaviour| behaviour.has(Difference::IMPORT)), []);

    // `forget` matters only while `actions` is there, which itself does not matter.
    let chained =
        |it: Behaviour| it.has(Difference::WRITE_ONLY) && (it.has(Difference::FORGET) || !it.has(Difference::ACTIONS));
    assert_eq!(explain(old, new, chained), [Difference::WRITE_ONLY]);
}
