//! The file of accepted differences and findings: what it accepts, what it reports, and how it is rewritten.

use std::fs;
use std::path::{Path, PathBuf};

use planproof_accepted::{AcceptedFile, Command, Key, Occurrence, Review};
use tempfile::{TempDir, tempdir};

fn at(place: &str, what: &str) -> Occurrence {
    let key = Key::new("words").with("new", what);
    Occurrence { key, what: what.to_owned(), place: place.to_owned(), in_version_1: Some(format!("old {what}")) }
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
    let entry = "[[accepted]]\ncommand = \"matrix\"\nwhat = \"x\"\nkey = { kind = \"words\", new = \"x\" }\nreason = \"\"\nwhere = [\n    \"a\",\n    \"b\",\n]\n";
    assert!(text(&forwards).contains(&format!("version = 2\n\n{entry}")), "{}", text(&forwards));
}

#[test]
fn a_rewrite_keeps_reasons_and_other_commands_entries() {
    let (_folder, path) = file_with(&[at("a", "x")]);
    fs::write(&path, text(&path).replace("reason = \"\"", "reason = \"Our wording.\"")).unwrap();
    review(&path, Command::Audit, true, &[at("aws_db.main", "a leak")]);
    review(&path, Command::Matrix, true, &[at("b", "x")]);
    let text = text(&path);
    assert!(text.contains("reason = \"Our wording.\"\nwhere = [\n    \"b\",\n]") && text.contains("a leak"), "{text}");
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
    let gone = file.review(&[], |listed| listed.place == "a").unwrap().gone;
    assert!(gone.len() == 1 && gone[0].place == "a", "{gone:?}");
    assert!(text(&path).contains("where = [\n    \"b\",\n]"));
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
        format!("[[accepted]]\ncommand = 'matrix'\nwhat = 'old x'\nreason = '{reason}'\nwhere = ['{place}']\n")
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
        ("version = 3\nother = 1", "it has version 3"),
        ("version = 1\n[[accepted]]\ncommand = 'matrix'\nwhat = 'x'\nwere = []", "line 5: unknown field `were`"),
        ("{\"password\": \"hunter2\"}", "line 1"),
    ] {
        fs::write(&path, contents).unwrap();
        let refusal = refusal(&path, true);
        assert!(refusal.contains(cause) && !refusal.contains("hunter2"), "{refusal}");
        assert_eq!(text(&path), contents);
    }
}

#[test]
fn an_entry_is_matched_on_its_key_whatever_the_message_says() {
    let (_folder, path) = file_with(&[at("a", "x")]);
    let reworded = Occurrence { what: "in other words".into(), ..at("a", "x") };
    let narrower = Occurrence { key: at("a", "x").key.with("step", "2"), ..at("a", "x") };
    let review = review(&path, Command::Matrix, false, &[reworded.clone(), narrower.clone()]);
    assert!(review.accepts(&reworded) && !review.accepts(&narrower) && review.gone.is_empty());
}

#[test]
fn an_entry_of_version_1_gets_its_key_place_by_place_and_keeps_its_reason() {
    let (_folder, path) = file_with(&[]);
    let entry = "command = 'matrix'\nwhat = 'old x'\nreason = 'Ours.'\nwhere = ['a', 'b']";
    fs::write(&path, format!("version = 1\n[[accepted]]\n{entry}")).unwrap();
    let found = [at("a", "x"), at("b", "x"), at("c", "x"), at("a", "y")];
    let verdicts = || found.each_ref().map(|it| review(&path, Command::Matrix, false, &found).accepts(it));
    assert_eq!(verdicts(), [true, true, false, false]);

    for (occurrence, entries) in found.iter().zip([2, 1]) {
        let file = AcceptedFile::open(&path, Command::Matrix, true).unwrap();
        let review = file.review(std::slice::from_ref(occurrence), |listed| listed.place == occurrence.place).unwrap();
        assert_eq!((review.gone.len(), verdicts()), (0, [true, true, false, false]));
        assert_eq!(text(&path).matches("Ours.").count(), entries, "{}", text(&path));
    }
    assert!(!text(&path).contains("old x"));
}

#[test]
fn runs_at_the_same_time_lose_nothing_and_leave_no_other_file() {
    let (folder, path) = file_with(&[at("first", "x")]);
    let found: Vec<_> = (0..16).map(|run| at(&run.to_string(), "x")).collect();
    let files: Vec<_> = found.iter().map(|_| AcceptedFile::open(&path, Command::Matrix, true).unwrap()).collect();
    fs::write(&path, text(&path).replace("reason = \"\"", "reason = \"Meanwhile.\"")).unwrap();
    std::thread::scope(|scope| {
        for (file, occurrence) in files.into_iter().zip(&found) {
            scope.spawn(move || file.review(std::slice::from_ref(occurrence), |_| true).unwrap());
        }
    });
    let review = review(&path, Command::Matrix, false, &found);
    assert!(found.iter().all(|it| review.accepts(it)) && text(&path).contains("Meanwhile."), "{}", text(&path));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
