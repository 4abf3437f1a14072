use planproof_engine::matrix::Record;

use crate::fake::{Fake, NEWEST, Options, PLAIN, PORT, Root, crash, rejection};

const GOLDEN: &str = "golden/port.txt";

/// Returns how many recordings were refused.
fn record(root: &Root, tool: Fake, record: Record) -> usize {
    root.try_run(&mut root.selection(), &[tool], Options { record, ..PLAIN }).unwrap().1
}

fn recorded() -> (Root, String) {
    let root = Root::new();
    record(&root, Fake::honest(NEWEST), Record::Safely);
    let golden = root.read(GOLDEN);
    assert!(golden.contains("--- recorded from terraform 1.15.5;"), "{golden}");
    (root, golden)
}

#[test]
fn a_broken_or_modified_build_does_not_replace_a_recording() {
    let (root, golden) = recorded();
    assert_eq!(record(&root, Fake::rewording(NEWEST, "443", "444"), Record::Safely), 1);
    assert_eq!(record(&root, Fake::always(NEWEST, crash("nil")), Record::Safely), 1);
    record(&root, Fake::always(NEWEST, rejection("no")), Record::ByForce);
    assert_eq!(root.read(GOLDEN), golden);
}

#[test]
fn force_replaces_a_recording() {
    let (root, _) = recorded();
    assert_eq!(record(&root, Fake::rewording(NEWEST, "443", "444"), Record::ByForce), 0);
    assert!(root.read(GOLDEN).contains("-> 444"));
}

#[test]
fn an_edited_case_is_recorded_again_without_force() {
    let (root, _) = recorded();
    root.write("corpus/port.hcl", &PORT.replace("443", "22"));
    assert_eq!(root.outcomes(&[Fake::honest(NEWEST)], Options { record: Record::Safely, ..PLAIN }), ["same"]);
}

#[test]
fn two_runs_that_overlap_keep_both_recordings() {
    let root = Root::new();
    let selections = [root.selection(), root.selection()];
    std::thread::scope(|scope| {
        for (mut selection, release) in selections.into_iter().zip(["terraform@1.9.2", NEWEST]) {
            let root = &root;
            scope.spawn(move || {
                let options = Options { record: Record::Safely, ..PLAIN };
                root.try_run(&mut selection, &[Fake::honest(release)], options).unwrap()
            });
        }
    });
    assert!(root.read(GOLDEN).contains("--- recorded from terraform 1.9.2 1.15.5;"), "{}", root.read(GOLDEN));
}
