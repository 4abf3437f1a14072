//! A saved plan file in place of its JSON, read by a real binary.

use planproof_binaries::Tool;

use crate::support::Folder;

/// A folder whose `app/plan.out` was made by `release` with these options, and the text that `show` prints for it.
fn planned(release: &str, options: &str) -> (Folder, String) {
    let (folder, binary) = (Folder::new(), Tool::resolve(release).unwrap().path.display().to_string());
    folder.write("app/main.tf", "resource \"terraform_data\" \"a\" {\n  input = \"one\"\n}\n");
    let plan = format!("'{binary}' plan {options} -out=plan.out >&2 && '{binary}' show -no-color plan.out");
    let shown = folder.shell(&format!("cd app && export CHECKPOINT_DISABLE=1 && {plan}")).expect(0, &[]).stdout;
    (folder, shown)
}

#[test]
#[ignore = "needs terraform 1.5.7 and opentofu 1.11.5"]
fn a_saved_plan_prints_as_its_own_release_shows_it_and_leaves_nothing_behind() {
    for (release, options) in [("terraform@1.5.7", ""), ("opentofu@1.11.5", "-destroy")] {
        let (folder, shown) = planned(release, options);
        let list = "mkdir -p tmp; find . -type f -exec cksum {} + | sort; find . | sort";
        let before = folder.shell(list);
        for input in ["app/plan.out", "- < app/plan.out"] {
            let line = format!("export TMPDIR=$PWD/tmp TF_CLI_ARGS=-bad TF_LOG_PATH=log; planproof render {input}");
            assert_eq!(folder.shell(&line).expect(0, &[]).stdout, shown);
        }
        assert_eq!(folder.run("render app/plan.out").stderr, "", "the binary gives the schema");
        assert_eq!(folder.shell(list), before);
    }
}

#[test]
#[ignore = "needs terraform 1.5.7 and 1.15.5"]
fn the_message_names_the_release_that_can_read_the_plan() {
    let (folder, _) = planned("terraform@1.5.7", "");
    folder.run("render app/plan.out --tool terraform@1.15.5").expect(2, &["made by terraform@1.5.7"]);
    let without_binaries = "export HOME=/nowhere PATH=/nowhere XDG_CACHE_HOME=/nowhere PLANPROOF_RELEASES=/nowhere";
    folder.shell(&format!("{without_binaries}; planproof render app/plan.out")).expect(2, &["only terraform@1.5.7"]);
}
