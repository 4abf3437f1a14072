//! The file of accepted differences and findings: what it accepts, what it reports, and how it is rewritten.

use std::fs;
use std::path::{Path, PathBuf};

use planproof_accepted::{AcceptedFile, Command, Occurrence, Review};
use tempfile::{TempDir, tempdir};

fn at(place: &str, what: &str) -> Occurrence {
    Occurrence { what: what.to_owned(), place: place.to_owned() }
}

fn review(path: &Path, command: Command, accepts: bool, found: &[Occurrence]) -> Review {
    AcceptedFile::open(path, command, accepts).unwrap().review(found, |_| true).unwrap()
}

/// A file in which `matrix` has accepted `found`.
fn file_with(found: &[Occurrence]) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("accepted.toml");
    review(&path, Command::Matrix, true, found);
    (folder, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn only_the_same_thing_at_the_same_place_in_the_same_command_is_accepted() {
    let (_folder, path) = file_with(&[at("a", "x")]);
    let before = text(&path);
    let found = [at("a", "x"), at("a", "y"), at("b", "x")];
    let matrix = review(&path, Command::Matrix, false, &found);
    assert_eq!(found.each_ref().map(|it| matrix.accepts(it)), [true, false, false]);
    assert!(!review(&path, Command::Audit, false, &found).accepts(&found[0]));
    assert_eq!(text(&path), before);
}

#[test]
fn the_file_is_the_same_in_whatever_order_things_were_found() {
    let (_first, forwards) = file_with(&[at("a", "x"), at("b", "x"), at("a", "y")]);
    let (_second, backwards) = file_with(&[at("a", "y"), at("b", "x"), at("a", "x"), at("a", "x")]);
    assert_eq!(text(&forwards), text(&backwards));
    let entry =
        "[[accepted]]\ncommand = \"matrix\"\nwhat = \"x\"\nreason = \"\"\nwhere = [\n    \"a\",\n    \"b\",\n]\n";
    assert!(text(&forwards).contains(&format!("version = 1\n\n{entry}")), "{}", text(&forwards));
}

#[test]
fn a_rewrite_keeps_reasons_and_other_commands_entries() {
    let (_folder, path) = file_with(&[at("a", "x")]);
    fs::write(&path, text(&path).replace("reason = \"\"", "reason = \"Our wording.\"")).unwrap();
    review(&path, Command::Audit, true, &[at("aws_db.main", "a leak")]);
    review(&path, Command::Matrix, true, &[at("b", "x")]);
    let text = text(&path);
    assert!(text.contains("reason = \"Our wording.\"\nwhere = [\"b\"]") && text.contains("a leak"), "{text}");
}

#[test]
fn what_no_longer_happens_is_reported_and_a_rewrite_removes_it() {
    let (_folder, path) = file_with(&[at("a", "x\x1b"), at("b", "x\x1b")]);
    assert_eq!(
        review(&path, Command::Matrix, false, &[]).gone_in_words(),
        ["accepted, but no longer happens at a and 1 more: x␛ (--accept removes it from the file)"]
    );
    assert!(review(&path, Command::Matrix, true, &[]).gone_in_words()[0].ends_with("(it was removed from the file)"));
    assert!(!text(&path).contains("[[accepted]]"));
}

#[test]
fn what_the_run_did_not_examine_is_neither_reported_nor_removed() {
    let (_folder, path) = file_with(&[at("a", "x"), at("b", "x")]);
    let file = AcceptedFile::open(&path, Command::Matrix, true).unwrap();
    assert_eq!(file.review(&[], |listed| listed.place == "a").unwrap().gone, [at("a", "x")]);
    assert!(text(&path).contains("where = [\"b\"]"));
}

#[test]
fn any_text_survives_the_file_however_an_editor_saves_it() {
    let found = [at("m[\"é\"]\\", "one\n''' \"\"\"\ttwo\n"), at("a", "\r\n\0")];
    let (_folder, path) = file_with(&found);
    let saved = text(&path);
    let utf16 = format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.clone().into_bytes(), format!("\u{feff}{}", saved.replace('\n', "\r\n")).into_bytes(), utf16] {
        fs::write(&path, bytes).unwrap();
        let review = review(&path, Command::Matrix, false, &found);
        assert!(found.iter().all(|it| review.accepts(it)) && review.gone.is_empty());
    }
}

#[test]
fn an_entry_that_a_merge_left_twice_becomes_one() {
    let (_folder, path) = file_with(&[]);
    let entry = |reason, place| {
        format!("[[accepted]]\ncommand = 'matrix'\nwhat = 'x'\nreason = '{reason}'\nwhere = ['{place}']\n")
    };
    fs::write(&path, format!("version = 1\n{}{}", entry("Ours.", "a"), entry("Theirs.", "b"))).unwrap();
    review(&path, Command::Matrix, true, &[at("a", "x"), at("b", "x")]);
    let text = text(&path);
    assert!(text.matches("[[accepted]]").count() == 1 && text.contains("Ours.\nTheirs."), "{text}");
}

#[test]
fn a_file_of_another_kind_is_refused_unquoted_and_never_overwritten() {
    let (folder, path) = file_with(&[]);
    let refusal =
        |path: &Path, accepts| format!("{:#}", AcceptedFile::open(path, Command::Matrix, accepts).unwrap_err());
    assert!(refusal(&folder.path().join("absent"), false).ends_with("add --accept to create it"));
    for (contents, cause) in [
        ("version = 2\nother = 1", "it has version 2"),
        ("version = 1\n[[accepted]]\ncommand = 'matrix'\nwhat = 'x'\nwere = []", "line 5: unknown field `were`"),
        ("{\"password\": \"hunter2\"}", "line 1"),
    ] {
        fs::write(&path, contents).unwrap();
        let refusal = refusal(&path, true);
        assert!(refusal.contains(cause) && !refusal.contains("hunter2"), "{refusal}");
        assert_eq!(text(&path), contents);
    }
}
