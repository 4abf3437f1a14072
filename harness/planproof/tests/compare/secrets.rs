//! No sensitive value reaches the results, with or without `--diff`.

use crate::project::{FAKE, Project};

#[test]
fn sensitive_variables_stay_out_of_diagnostics() {
    let declare = |name| format!("variable \"{name}\" {{\n  sensitive = true\n  default = \"from-default\"\n}}\n");
    let project = Project::new(&[
        ("main.tf", &["a", "b", "c", "d"].map(declare).concat()),
        ("x.auto.tfvars", "a = { key = \"from-file\" }\npublic = \"visible\""),
        ("vars/extra.json", r#"{"b": "from-json"}"#),
        ("1.15.5.sh", "echo 'Error: visible from-default from-file from-json from-flag from-env' >&2; exit 1"),
    ]);
    let arguments = [".", "--format=json", "--", "-var-file", "vars/extra.json", "-var", "c=from-flag"];
    let entries = project.compare(FAKE, &arguments, &[("TF_VAR_d", "[\"from-env\"]")]).configurations();
    assert_eq!(entries[0]["failures"][0]["summary"], format!("visible{}", " (sensitive value)".repeat(5)));
}

#[test]
fn a_whole_diagnostic_has_no_secret_even_when_no_tool_gives_a_plan() {
    let error = "\nError: Invalid value\n\n  on broken.tfvars line 1:\n   1: key = \"hidden-1\" oops\n\n\
                 The values hidden-2, hidden-3, hidden-4 and hidden in\ntwo lines are wrong, unlike public-1.\n";
    let state = r#"{"outputs": {"o": {"sensitive": true, "value": "hidden-4"}}}"#;
    let project = Project::new(&[
        (
            "main.tf",
            "module \"m\" {\n source = \"./m\"\n key = var.plain\n}\nresource \"a\" \"b\" { admin_password = \"hidden-3\" }",
        ),
        ("m/main.tf", "variable \"key\" { sensitive = true }\nlocals { l = sensitive(\"hidden in two lines\") }"),
        ("terraform.tfvars", "plain = \"hidden-2\"\nother = \"public-1\""),
        ("terraform.tfstate", state),
        ("broken.tfvars", "key = \"hidden-1\" oops"),
        ("error.txt", error),
        ("all.sh", "cat error.txt >&2; exit 1"),
    ]);
    for format in ["text", "json", "markdown"] {
        let outcome = project.compare(FAKE, &[".", "--diff", "--format", format], &[]).expect(1, &["unlike public-1"]);
        assert!(!outcome.stdout.contains("hidden"), "{}", outcome.stdout);
    }
    assert!(!project.compare(FAKE, &["."], &[]).stdout.contains("public-1"));
}

#[test]
fn a_value_that_only_the_schema_marks_is_hidden() {
    let script = r#"case "$1 $2" in
        "show -json") exec sed "s/NAME/$name/g" plan.json ;;
        "providers schema") exec cat schema.json ;;
    esac"#;
    let plan = r#"{"planned_values": {}, "resource_changes": [{"address": "a.b", "mode": "managed", "type": "a",
        "name": "b", "provider_name": "p", "change": {"actions": ["create"], "after": {"k": "hidden-NAME", "n": "NAME"}}}]}"#;
    let schema = r#"{"provider_schemas": {"p": {"resource_schemas": {"a": {"block": {"attributes":
        {"k": {"type": "string", "sensitive": true}, "n": {"type": "string"}}}}}}}}"#;
    let project = Project::new(&[("main.tf", ""), ("all.sh", script), ("plan.json", plan), ("schema.json", schema)]);
    let outcome = project.compare(FAKE, &["."], &[]).expect(1, &["a.b, k: (sensitive value)", "a.b, n: \"1.5.7\""]);
    assert!(!outcome.stdout.contains("hidden"), "{}", outcome.stdout);
}

#[test]
fn the_diff_has_no_secret_that_one_release_prints() {
    let project = Project::new(&[
        ("main.tf", "variable \"pin\" {\n  sensitive = true\n  default = [\"hidden\", 907]\n}"),
        ("1.5.7.sh", "text='old = \"hidden\" -> 907'"),
    ]);
    let expected = r#"-   old = "(sensitive value)" -> (sensitive value) 1"#;
    project.compare(FAKE, &[".", "--diff"], &[]).expect(0, &[expected, "+   text 1"]);
}
