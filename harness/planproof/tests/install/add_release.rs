//! `scripts/add-release`, with a `cargo` that notes its arguments and writes a golden in place of building anything.

use crate::support::Folder;

const LIST: &str = "# Releases.\nterraform@1.9.2\nterraform@1.16.0 no-binary\nopentofu@1.9.1\n";

/// The steps whose arguments match the shell pattern `failing` exit with 1.
fn checkout(failing: &str) -> Folder {
    let folder = Folder::new();
    folder.write("scripts/add-release", include_str!("../../../../scripts/add-release"));
    folder.write("releases.txt", LIST);
    folder.write("golden/old.txt", "old");
    let record = "case $* in *--record) printf new | tee golden/old.txt > golden/new.txt; esac";
    folder.script("cargo", &format!("echo \"$*\" >> log\n{record}\ncase $* in {failing}) exit 1; esac"));
    folder
}

#[test]
#[ignore = "needs Python 3"]
fn a_release_is_listed_in_order_and_recorded() {
    let folder = checkout("never");
    folder.shell("CARGO=./cargo python3 scripts/add-release terraform@1.10.0").expect(0, &[]);
    folder.shell("CARGO=./cargo python3 scripts/add-release terraform@1.16.0").expect(0, &[]);
    folder.shell("CARGO=./cargo python3 scripts/add-release opentofu@1.10.0 --no-binary").expect(0, &[]);
    let list = "terraform@1.9.2\nterraform@1.10.0\nterraform@1.16.0\nopentofu@1.9.1\nopentofu@1.10.0 no-binary\n";
    assert_eq!(folder.read("releases.txt"), format!("# Releases.\n{list}"));
    assert!(folder.read("log").contains("check --bless") && folder.read("golden/new.txt") == "new");
    folder.shell("CARGO=./cargo python3 scripts/add-release terraform@1.17.0-rc1").expect(2, &["not a final release"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_release_that_differs_changes_nothing_and_only_the_first_run_can_be_excused() {
    let (first_run, excuse) = ("*matrix*1.10.0", "--accept-changes");
    for (failing, option) in [(first_run, ""), ("*--record", excuse), ("test*", excuse)] {
        let folder = checkout(failing);
        folder.shell(&format!("CARGO=./cargo python3 scripts/add-release terraform@1.10.0 {option}")).expect(1, &[]);
        assert_eq!([folder.read("releases.txt"), folder.read("golden/old.txt")], [LIST, "old"], "{failing}");
        assert!(!folder.path("golden/new.txt").exists());
    }
    checkout(first_run)
        .shell(&format!("CARGO=./cargo python3 scripts/add-release terraform@1.10.0 {excuse}"))
        .expect(0, &[]);
}
