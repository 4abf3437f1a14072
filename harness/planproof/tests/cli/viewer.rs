//! `planproof viewer`, on our faithful text and on viewers that each break one rule.

use serde_json::Value;

use crate::support::Folder;

const FAITHFUL: &str = r#""$PLANPROOF" render "$1" --schema "$2" --as faithful --color never"#;
const FIXTURES: &str = "look-alikes removed/destroyed-or-forgotten faults/secret-copies configurations/moves";

/// The kind and the title of each problem of the viewer that `script` is.
fn problems(script: &str, options: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.script("viewer", script);
    let ran = folder.run(&format!("viewer {options} --format json -- ./viewer {{plan}} {{schema}}"));
    let json: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    let problems = json["problems"].as_array().unwrap();
    assert_eq!(ran.code, Some(i32::from(!problems.is_empty())), "{ran:?}");
    problems.iter().map(|it| format!("{}: {}", it["kind"].as_str().unwrap(), it["title"].as_str().unwrap())).collect()
}

fn filtered_by(filter: &str, options: &str) -> Vec<String> {
    problems(&format!("{FAITHFUL} | {filter}"), &format!("{FIXTURES} {options}"))
}

#[test]
fn the_faithful_text_has_no_problem() {
    assert_eq!(problems(FAITHFUL, &format!("{FIXTURES} configurations/ scenarios/secrets null-string")), [""; 0]);
}

#[test]
fn a_crash_is_one_problem_whatever_address_it_names() {
    let script =
        format!("grep -q '\"update\"' \"$1\" && echo \"KeyError: no colour for $$\" >&2 && exit 3\n{FAITHFUL}");
    assert_eq!(problems(&script, FIXTURES), ["crash: it crashes: KeyError: no colour for …"]);
    let reports_changes = format!("{FAITHFUL}\nexit 2");
    assert_eq!(problems(&reports_changes, "look-alikes").len(), 1);
    assert_eq!(problems(&reports_changes, "look-alikes --allow-exit-code 2"), [""; 0]);
}

#[test]
fn a_viewer_that_hangs_is_stopped() {
    let ran = Folder::new().shell("PLANPROOF_TIMEOUT=0.1 \"$PLANPROOF\" viewer look-alikes/updated -- sleep 60");
    ran.expect(1, &["time limit"]);
    let ran = Folder::new().shell("PLANPROOF_TIMEOUT=0.1 \"$PLANPROOF\" viewer configurations/ -- sleep 60");
    ran.expect(2, &["on 10 fixtures", "time limit"]);
}

#[test]
fn a_secret_is_found_and_is_not_repeated() {
    let folder = Folder::new();
    folder.write(
        "corpus/key.hcl",
        "title = \"t\"\nschema = { key = string }\nafter = { key = sensitive(\"Planted-s3cret\") }\n",
    );
    let ran =
        folder.run("viewer --out report -- cat").expect(1, &["leaks a secret", "rerun: planproof viewer key -- cat"]);
    assert!(!ran.stdout.contains("Planted"), "{}", ran.stdout);
    folder.shell("grep -r Planted report").expect(1, &[]);
    folder.run("viewer --format json -- cat").expect(1, &["\"kind\": \"secret-shown\""]);
}

#[test]
fn a_change_that_is_left_out_is_found() {
    let found = problems(&format!("grep -q '\"forget\"' \"$1\" || {FAITHFUL}"), FIXTURES);
    assert_eq!(found, ["change-hidden: it leaves out the address of a forget"]);
}

#[test]
fn plans_that_print_alike_are_found() {
    let null = filtered_by(r#"sed 's/"null"/null/; s/^\( *\)[-~] /\1/'"#, "");
    assert_eq!(null, ["plans-alike: it prints null like the word null"]);
    let only_addresses = "grep -o '\\(module\\|case_\\|terraform_data\\|demo_\\)[^ ]*\\.[^ ]*' | sort -u";
    let actions = filtered_by(only_addresses, "--no-values");
    for pair in ["a destroy like a forget", "a replacement like an update"] {
        assert!(actions.contains(&format!("plans-alike: it prints {pair}")), "{actions:?}");
    }
    assert!(actions.iter().all(|title| !title.contains("null") && !title.contains("value")), "{actions:?}");
}

#[test]
fn a_rerun_fails_again_and_a_problem_can_be_accepted() {
    let folder = Folder::new();
    folder.script("viewer", &format!("{FAITHFUL} | sed 's/\"other\"/\"new\"/'"));
    let run = |options: &str| folder.run(&format!("viewer look-alikes {options} -- ./viewer {{plan}} {{schema}}"));
    let ran = run("").expect(1, &["it prints a value like another"]);
    let rerun = ran.stdout.lines().find_map(|line| line.strip_prefix("  rerun: ")).unwrap();
    folder.shell(rerun).expect(1, &["0 passed, 2 failed"]);
    run("--accepted known.toml --accept").expect(0, &["2 cells accepted"]);
    run("--accepted known.toml").expect(0, &[]);
    folder.script("viewer", "echo nothing");
    run("--accepted known.toml").expect(1, &["leaves out the address"]);
}

#[test]
fn a_viewer_that_cannot_start_is_no_finding() {
    Folder::new().run("viewer look-alikes -- ./absent").expect(2, &["cannot run ./absent"]);
}
