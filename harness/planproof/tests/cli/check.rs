use planproof_releases::listed_releases;

use crate::support::{CASE, Folder};

const GOLDEN: &str = "golden/port.txt";

fn all_passed() -> String {
    format!("{} passed, 0 failed", listed_releases().count())
}

fn blessed() -> Folder {
    let folder = Folder::with_case();
    folder.run("check --bless").expect(0, &[&all_passed()]);
    folder
}

#[test]
fn a_blessed_golden_says_so_and_has_each_text_once() {
    let golden = blessed().read(GOLDEN);
    assert!(golden.contains("--- renderer only, not confirmed: terraform 1.4.5 1.5.7"), "{golden}");
    assert_eq!(golden.matches("      ~ port = 80 -> 443\n").count(), 1);
}

#[test]
fn an_altered_golden_fails_with_the_case_a_visible_diff_and_a_command() {
    let folder = blessed();
    folder.replace(GOLDEN, "80 -> 443", "80 -> 443‹1b›  ");
    let words = [
        "FAILED port",
        "A port changes",
        "-       ~ port = 80 -> 443␛··",
        "Rerun: planproof check port",
        &format!("0 passed, {} failed", listed_releases().count()),
    ];
    folder.run("check").expect(1, &words);
}

#[test]
fn an_altered_colour_digest_fails() {
    let folder = blessed();
    let golden = folder.read(GOLDEN);
    let digest = &golden[golden.find("colour ").unwrap()..][..15];
    folder.replace(GOLDEN, digest, "colour 00000000");
    folder.run("check").expect(1, &["Only the colours differ"]);
}

#[test]
fn bless_rewrites_its_own_goldens_and_refuses_a_binarys() {
    let folder = blessed();
    folder.replace("corpus/port.hcl", "443", "8443");
    folder.run("check --bless").expect(0, &[]);
    folder.replace(GOLDEN, "renderer only, not confirmed: ", "recorded from ");
    folder.replace("corpus/port.hcl", "8443", "22");
    let recorded = folder.read(GOLDEN);
    assert!(folder.run("check --bless").expect(1, &[]).stderr.contains("refuses to overwrite"));
    assert_eq!(folder.read(GOLDEN), recorded);
}

#[test]
fn an_open_case_keeps_a_recording_that_the_renderer_cannot_explain() {
    let folder = blessed();
    folder.replace(GOLDEN, "renderer only, not confirmed: ", "recorded from ");
    folder.replace(GOLDEN, "80 -> 443", "80");
    folder.write("corpus/port.hcl", format!("open = \"the new port is lost\"\n{CASE}"));
    folder.write("corpus/other.hcl", CASE);
    folder.run("check other --bless").expect(0, &[]);
    folder.run("check").expect(0, &[&format!("{}, {} skipped", all_passed(), listed_releases().count())]);
    folder.run("check port").expect(2, &["nothing was compared"]);
}

#[test]
fn an_open_mark_that_excuses_nothing_fails() {
    let folder = blessed();
    folder.write("corpus/port.hcl", format!("open = \"the new port is lost\"\n{CASE}"));
    folder.run("check").expect(1, &["`open` mark is no longer needed"]);
}

#[test]
fn a_release_or_an_entry_that_was_deleted_from_a_golden_fails() {
    for release in listed_releases().filter(|release| release.version().major == 1 && release.version().patch > 5) {
        let folder = blessed();
        folder.replace(GOLDEN, &format!(" {}", release.version()), "");
        folder.run("check").expect(1, &[&format!("Its golden lacks {release}")]);
    }
    let folder = Folder::new();
    folder.write("corpus/port.hcl", "title = \"t\"\nschema = { items = list(string) }\nafter = { items = [null] }\n");
    folder.run("check --bless").expect(0, &[]);
    let golden = folder.read(GOLDEN);
    let (first, second) = (golden.find("--- ").unwrap(), golden.find("    }\n--- ").unwrap() + "    }\n".len());
    folder.replace(GOLDEN, &golden[first..second], "");
    folder.run("check").expect(1, &["Its golden lacks terraform@1.4.5"]);
    folder.run("check --bless").expect(0, &[&all_passed()]);
}

#[test]
fn a_mistyped_filter_is_not_hidden_by_a_good_one() {
    blessed().run("check port prot").expect(2, &["no case matches \"prot\""]);
    blessed().run("check port corpus").expect(2, &["no case matches \"corpus\""]);
}

#[test]
fn a_subfolder_of_a_clone_uses_the_clones_corpus() {
    let folder = blessed();
    folder.write("crates/corpus/lib.rs", "");
    folder.replace(GOLDEN, "-> 443", "-> 444");
    for subfolder in ["golden", "crates", "crates/corpus"] {
        folder.shell(&format!("cd {subfolder}; planproof check")).expect(1, &["FAILED port"]);
    }
}

#[test]
fn a_case_without_a_golden_and_a_golden_without_a_case_both_fail() {
    Folder::with_case().run("check").expect(1, &["It has no golden"]);
    let folder = blessed();
    folder.write("golden/lost.txt", folder.read(GOLDEN));
    folder.run("check").expect(1, &["golden/lost.txt has no case file"]);
    folder.replace(GOLDEN, "=== port", "=== gone");
    folder.run("check port").expect(1, &["a golden for \"gone\", which is not a case"]);
}

#[test]
fn a_stale_family_fails_until_it_is_generated_again() {
    let folder = Folder::new();
    folder.run("generate").expect(0, &[]);
    folder.run("check --bless generated/keys/map.create").expect(0, &[]);
    folder.replace("corpus/generated/drift.hcl", "old", "older");
    folder.run("check generated/keys/map.create").expect(1, &["corpus/generated/drift.hcl is stale"]);
    folder.run("generate").expect(0, &["1 files changed"]);
    folder.run("check generated/keys/map.create").expect(0, &[]);
}

#[test]
fn a_case_file_anywhere_is_shown_and_counted_as_skipped() {
    let folder = blessed();
    folder.write("elsewhere.hcl", CASE);
    let ran = folder.run("check elsewhere.hcl").expect(2, &["nothing was compared"]);
    assert!(ran.stdout.contains("~ port = 80 -> 443") && ran.stdout.ends_with("0 passed, 0 failed, 1 skipped\n"));
    folder.run("check corpus/port.hcl").expect(0, &[&all_passed()]);
    folder.run("check elsewhere.hcl --bless").expect(2, &["outside the corpus"]);
}

#[test]
fn a_job_that_cannot_be_done_gives_exit_2() {
    let folder = blessed();
    folder.run("check nothing-like-it").expect(2, &["no case matches"]);
    folder.run("check --root nowhere").expect(2, &["nowhere/corpus"]);
    folder.replace(GOLDEN, "planproof golden 2", "planproof golden 3");
    folder.run("check").expect(2, &["newer format"]);
    folder.replace("corpus/port.hcl", "443", "\"https\"");
    folder.run("check").expect(2, &["corpus/port.hcl:4:", "which says number"]);
}

#[test]
fn the_built_in_corpus_serves_outside_a_checkout() {
    let folder = Folder::new();
    folder.run("check null-string/attribute-null-to-word").expect(0, &[&all_passed()]);
    folder.run("check scenarios/generated/pairs-5-idle-check").expect(0, &[" passed, 0 failed"]);
    folder.run("check --bless").expect(2, &["there is no folder corpus"]);
}

#[test]
fn a_write_that_fails_leaves_the_golden_whole() {
    let folder = blessed();
    let golden = folder.read(GOLDEN);
    folder.replace("corpus/port.hcl", "443", "8443");
    folder.shell("trap '' XFSZ; ulimit -f 0; planproof check --bless").expect(2, &["cannot write golden/port.txt"]);
    assert_eq!(folder.read(GOLDEN), golden);
    assert_ne!(folder.shell("ulimit -c 0; ulimit -f 0; planproof check --bless").code, Some(0));
    assert_eq!(folder.read(GOLDEN), golden);
}

#[test]
fn a_golden_that_lost_its_newest_releases_fails_and_writing_another_case_does_not_hide_that() {
    let folder = Folder::new();
    folder.write("corpus/port.hcl", format!("case \"one\" {{\n{CASE}}}\ncase \"two\" {{\n{CASE}}}\n"));
    folder.run("check --bless").expect(0, &[]);
    let whole = folder.read(GOLDEN);
    for version in [" 1.10.0", " 1.14.7", " 1.16.0", " 1.12.6"] {
        folder.replace(GOLDEN, version, "");
    }
    let lacks = "Its golden lacks terraform@1.10.0, terraform@1.14.7, terraform@1.16.0, opentofu@1.12.6";
    folder.run("check").expect(1, &[lacks, "2 failed"]);
    folder.run("check --bless port/one").expect(0, &[]);
    folder.run("check").expect(1, &["FAILED port/two", lacks, "1 failed"]);
    folder.run("check --bless").expect(0, &[]);
    assert_eq!(folder.read(GOLDEN), whole);
}

#[test]
fn a_golden_from_before_a_release_was_listed_passes_and_gains_it_when_next_written() {
    let folder = blessed();
    let whole = folder.read(GOLDEN);
    folder.replace(GOLDEN, " terraform@1.14.7", "");
    folder.replace(GOLDEN, " 1.14.7", "");
    folder.run("check").expect(0, &[&format!("{} passed", listed_releases().count() - 1)]);
    folder.run("check --bless").expect(0, &[&all_passed()]);
    assert_eq!(folder.read(GOLDEN), whole);
}

#[test]
fn json_has_the_counts_and_each_failure() {
    let folder = blessed();
    folder.replace(GOLDEN, "80 -> 443", "80 -> 444");
    folder.write("golden/lost.txt", folder.read(GOLDEN));
    let json: serde_json::Value = folder.run("check --format json").expect(1, &[]).stdout.parse().unwrap();
    assert_eq!((&json["version"], &json["counts"]["failed"]), (&1.into(), &(listed_releases().count() + 1).into()));
    let failure = &json["failures"][0];
    assert_eq!((&failure["case"], &failure["rerun"]), (&"port".into(), &"planproof check port".into()));
    assert_eq!(failure["mismatches"][0]["releases"][0], "terraform@1.4.5");
    assert!(failure["mismatches"][0]["diff"].as_str().unwrap().contains("80 -> 444"));
    assert_eq!(json["inconsistencies"][0], "golden/lost.txt has no case file in corpus/");
}
