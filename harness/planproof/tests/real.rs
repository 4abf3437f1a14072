//! Tests that need real binaries. They are ignored unless `PLANPROOF_TOOLS` names some, as `--tool` takes them:
//!
//!     PLANPROOF_TOOLS="terraform@1.15.5 opentofu@1.11.5" cargo test --test real

mod support;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use planproof_binaries::Tool;

use self::support::Folder;

const VARIABLE: &str = "PLANPROOF_TOOLS";

type Test = fn(&str);

fn main() -> ExitCode {
    let asked = std::env::var(VARIABLE).ok().filter(|tools| !tools.trim().is_empty());
    let tools: Vec<String> =
        asked.as_deref().unwrap_or("terraform@1.15.5").split_whitespace().map(Into::into).collect();
    let on_first_tool: [(&str, Test); 7] = [
        ("recording_labels_the_golden_and_an_altered_one_fails", recording_labels_the_golden_and_an_altered_one_fails),
        ("a_binary_that_changes_one_word_fails", a_binary_that_changes_one_word_fails),
        ("a_plan_that_differs_from_the_prediction_fails", a_plan_that_differs_from_the_prediction_fails),
        ("a_predicted_crash_that_does_not_happen_fails", a_predicted_crash_that_does_not_happen_fails),
        ("a_crash_is_traced_to_its_case", a_crash_is_traced_to_its_case),
        ("shards_merge_only_when_all_are_there", shards_merge_only_when_all_are_there),
        (
            "the_fuzzer_shrinks_a_mismatch_to_a_case_that_shows_it",
            the_fuzzer_shrinks_a_mismatch_to_a_case_that_shows_it,
        ),
    ];
    let whole_corpus = tools.iter().map(|tool| (format!("the_corpus_on_{tool}"), the_corpus_passes as Test, tool));
    let others = on_first_tool.map(|(name, test)| (name.to_owned(), test, &tools[0]));
    let trials = whole_corpus.chain(others).map(|(name, test, tool)| {
        let tool = tool.clone();
        let run = move || {
            test(&tool);
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(asked.is_none())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// A corpus of one case, and `./wrapper`: a shell script in which `$REAL` is the real binary.
fn wrapped(tool: &str, body: &str) -> Folder {
    let folder = Folder::with_case();
    folder.script("wrapper", &format!("REAL='{}'\n{body}", Tool::resolve(tool).unwrap().path.display()));
    folder
}

fn the_corpus_passes(tool: &str) {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    Folder::new().run(&format!("matrix --root '{root}' --tool '{tool}'")).expect(0, &[" passed, 0 failed"]);
}

fn recording_labels_the_golden_and_an_altered_one_fails(tool: &str) {
    let folder = Folder::with_case();
    folder.run(&format!("matrix --record --tool '{tool}'")).expect(0, &["1 passed, 0 failed"]);
    assert!(folder.read("golden/port.txt").contains("--- recorded from "));
    folder.run("check").expect(0, &[" passed, 0 failed"]);
    folder.replace("golden/port.txt", "443", "444");
    folder.run(&format!("matrix --tool '{tool}'")).expect(1, &["80 -> 444"]);
}

fn a_binary_that_changes_one_word_fails(tool: &str) {
    for (word, other) in [("in-place", "elsewhere"), ("perform", "undertake"), ("destroy", "demolish")] {
        let folder = wrapped(tool, &format!("\"$REAL\" \"$@\" | sed 's/{word}/{other}/'"));
        folder.run("matrix --tool ./wrapper").expect(1, &[other, "0 passed, 1 failed"]);
    }
}

/// The text stays the same, so only the comparison with the predicted plan can notice.
fn a_plan_that_differs_from_the_prediction_fails(tool: &str) {
    let folder = wrapped(tool, r#""$REAL" "$@" | sed 's/"after_unknown":{}/"after_unknown":{"port":false}/'"#);
    folder.run("matrix --tool ./wrapper").expect(1, &["differs from the predicted plan", "0 passed, 1 failed"]);
}

fn a_predicted_crash_that_does_not_happen_fails(tool: &str) {
    let folder = wrapped(
        tool,
        "[ \"$1\" = version ] && exec echo Terraform v1.5.7\n[ \"$1\" = show ] && exit 0\nexec \"$REAL\" \"$@\"",
    );
    folder.write("corpus/port.hcl", "title = \"t\"\nschema = { size = number }\nafter = { size = 1e400 }\n");
    folder.run("matrix --tool ./wrapper").expect(1, &["our prediction has a crash"]);
}

fn a_crash_is_traced_to_its_case(tool: &str) {
    let folder =
        wrapped(tool, "grep -q poison main.tf && { echo 'panic: poisoned' >&2; exit 11; }\nexec \"$REAL\" \"$@\"");
    for name in ["a", "b", "c", "d", "poison"] {
        folder.write(&format!("corpus/{name}.hcl"), format!("title = \"t\"\noutput = true\nafter = \"{name}\"\n"));
    }
    folder.run("matrix --tool ./wrapper").expect(1, &["rerun: planproof matrix poison", "5 passed, 1 failed"]);
}

fn shards_merge_only_when_all_are_there(tool: &str) {
    let folder = Folder::with_case();
    folder.write("corpus/copy.hcl", support::CASE);
    for shard in 1..=2 {
        folder.run(&format!("matrix --tool '{tool}' --shard {shard}/2 --out {shard}")).expect(0, &["1 passed"]);
    }
    folder.run("matrix --merge 1 2 --out all").expect(0, &["2 passed, 0 failed"]);
    assert!(folder.read("all/index.html").contains("A port changes"));
    folder.run("matrix --merge 1 --out all").expect(2, &["2/2"]);
}

fn the_fuzzer_shrinks_a_mismatch_to_a_case_that_shows_it(tool: &str) {
    let folder = wrapped(
        tool,
        "set -e\nout=$(\"$REAL\" \"$@\"; s=$?; echo .; exit $s)\nprintf %s \"${out%.}\" | sed 's/<<-EOT/<<-END/'",
    );
    let report = folder.run("fuzz --tool ./wrapper --seed 1 --cases 20 --out found").expect(1, &["mismatch", "seed 1"]);
    let path = report.stdout.lines().map(str::trim).find(|line| line.starts_with("found/new-mismatch")).unwrap();
    assert!(folder.read(path).lines().count() <= 6, "{}", folder.read(path));
    folder.run(&format!("matrix {path} --tool ./wrapper")).expect(1, &["<<-END"]);
}
