//! Accepted files that the first release wrote, with the inputs that it wrote them for. None is ever edited.

use planproof_binaries::Tool;

use crate::support::Folder;

fn copy_of(command: &str) -> Folder {
    let folder = Folder::new();
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1/accepted");
    folder.shell(&format!("cp -R '{frozen}/{command}/.' .")).expect(0, &[]);
    folder
}

/// The run fails without the file and passes with it, also once `--accept` has rewritten it with every reason kept.
fn is_still_accepted(folder: &Folder, command: &str) {
    let released = folder.read("accepted.toml");
    let passes = |flags: &str| {
        let ran = folder.run(&format!("{command} --accepted accepted.toml {flags}")).expect(0, &["accepted"]);
        assert!(!format!("{ran:?}").contains("no longer happens"), "{ran:?}");
    };
    folder.run(command).expect(1, &[]);
    passes("");
    assert_eq!(folder.read("accepted.toml"), released);

    passes("--accept");
    let rewritten = folder.read("accepted.toml");
    for reason in released.lines().filter_map(|line| line.strip_prefix("reason = ")) {
        assert!(rewritten.contains(reason.trim_matches('"')), "{reason} is lost:\n{rewritten}");
    }
    passes("");
}

#[test]
fn the_file_of_audit() {
    is_still_accepted(&copy_of("audit"), "audit plan.json --schema schema.json --text plan.txt");
}

#[test]
#[ignore = "needs Terraform 1.15.5"]
fn the_file_of_matrix() {
    let folder = copy_of("matrix");
    let run = format!("'{}' \"$@\"", Tool::resolve("terraform@1.15.5").unwrap().path.display());
    let edits = folder.path("fork.sed");
    folder.script("fork", &format!("case \"$*\" in *-json*) exec {run};; esac\n{run} | sed -f '{}'", edits.display()));
    is_still_accepted(&folder, "matrix --tool ./fork --baseline terraform@1.15.5");
}

#[test]
#[ignore = "needs Terraform 1.5.7 and 1.15.5"]
fn the_file_of_compare() {
    is_still_accepted(&copy_of("compare"), "compare . --tool terraform@1.5.7 --tool terraform@1.15.5");
}
