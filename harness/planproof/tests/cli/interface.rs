use crate::inputs::{PLAN, SCHEMA};
use crate::support::Folder;

#[test]
fn every_command_has_an_example_in_its_help() {
    let folder = Folder::new();
    for command in
        ["check", "matrix", "show", "generate", "fuzz", "render", "audit", "repro", "export", "compare", "completions"]
    {
        folder.run(&format!("{command} --help")).expect(0, &["Example", &format!("planproof {command}")]);
    }
    folder.run("--version").expect(0, &[env!("CARGO_PKG_VERSION")]);
    folder.run("completions bash").expect(0, &["--record"]);
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    let folder = Folder::new();
    folder.write("plan.json", PLAN);
    folder.write("schema.json", SCHEMA);
    let is_coloured = |environment: &str, flag: &str| {
        let line =
            format!("unset NO_COLOR; export {environment}; planproof render plan.json --schema schema.json {flag}");
        folder.shell(&line).expect(0, &["will be updated"]).stdout.contains('\x1b')
    };
    assert!(!is_coloured("UNUSED=1", ""));
    assert!(is_coloured("CLICOLOR_FORCE=1", ""));
    assert!(!is_coloured("CLICOLOR_FORCE=1 NO_COLOR=1", ""));
    assert!(is_coloured("NO_COLOR=1", "--color always"));
}

#[test]
fn warnings_go_to_standard_error_once() {
    let folder = Folder::new();
    folder.write("plan.json", PLAN);
    let ran = folder.run("render plan.json").expect(0, &["~ rule = ["]);
    assert_eq!(ran.stderr.matches("blocks may print as attributes").count(), 1);
    folder.run("render plan.json --as terraform@1.3.9").expect(2, &["does not model"]);
    folder.run("render plan.json --as 1.9").expect(2, &["terraform@1.9.2"]);
}
