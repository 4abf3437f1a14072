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
fn a_whole_diagnostic_has_no_secret_and_is_withheld_without_a_plan() {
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
        ("1.15.5.sh", "cat error.txt >&2; exit 1"),
    ]);
    for format in ["text", "json", "markdown"] {
        let outcome = project.compare(FAKE, &[".", "--diff", "--format", format], &[]).expect(1, &["unlike public-1"]);
        assert!(!outcome.stdout.contains("hidden"), "{}", outcome.stdout);
    }
    assert!(!project.compare(FAKE, &["."], &[]).stdout.contains("public-1"));
    project.write("1.5.7.sh", "cat error.txt >&2; exit 1");
    let outcome = project.compare(FAKE, &[".", "--diff"], &[]).expect(1, &["Invalid value", "withheld"]);
    assert!(!outcome.stdout.contains("public-1"), "{}", outcome.stdout);
}

#[test]
fn a_sensitive_variable_that_is_computed_is_not_quoted() {
    let error = "\nError: Refused hidden-in-file and \"hidden-computed\"\n\nIt is hidden-computed.\n";
    let call = "locals { path = \"${path.module}/key.txt\" }\nmodule \"m\" {\n source = \"./m\"\n key = upper(file(local.path))\n}";
    let project = Project::new(&[
        ("main.tf", call),
        ("m/main.tf", "variable \"key\" { sensitive = true }"),
        ("key.txt", "hidden-in-file\n"),
        ("error.txt", error),
        ("1.15.5.sh", "cat error.txt >&2; exit 1"),
    ]);
    let outcome = project.compare(FAKE, &[".", "--diff"], &[]).expect(1, &["Refused", "withheld"]);
    assert!(!outcome.stdout.contains("hidden"), "{}", outcome.stdout);
}

#[test]
fn a_value_with_the_name_of_a_credential_is_hidden_wherever_it_comes_from() {
    let plan = r#"{"planned_values": {}, "variables": {"dbPassphrase": {"value": "hidden-variable"}},
        "output_changes": {"o": {"actions": ["create"], "after": {"copy": "hidden-variable", "name": "public-name",
        "apiKey": "hidden-member", "from_environment": "hidden-environment"}}}}"#;
    let project = Project::new(&[
        ("main.tf", ""),
        ("plan.json", plan),
        ("1.15.5.sh", "[ \"$2\" = -json ] && exec cat plan.json"),
    ]);
    let arguments = [".", "--accepted", "../a.toml", "--accept"];
    project.compare(FAKE, &arguments, &[("PGPASSWORD", "hidden-environment")]).expect(0, &[]);
    let file = std::fs::read_to_string(project.path("../a.toml")).unwrap();
    assert!(file.contains("public-name") && !file.contains("hidden"), "{file}");
}

#[test]
fn the_outputs_of_another_state_are_hidden_unless_it_shows_that_they_are_public() {
    let script = r#"[ "$2" = -json ] && exec sed "s/NAME/$name/g" plan.json"#;
    let state = r#"{"outputs": {"a": {"value": "hidden-local", "sensitive": true}, "b": {"value": "public-local"}}}"#;
    let plan = r#"{"planned_values": {}, "output_changes": {"o": {"actions": ["create"],
          "after": ["hidden-local NAME", "public-local NAME", "hidden-remote NAME"]}},
        "prior_state": {"values": {"root_module": {"child_modules": [{"resources": [
          {"type": "terraform_remote_state", "values": {"backend": "s3", "outputs": {"a": "hidden-remote"}}},
          {"type": "terraform_remote_state", "values": {"backend": "local", "config": {"path": "../other/state"},
            "outputs": {"a": "hidden-local", "b": "public-local"}}}]}]}}}}"#;
    let project =
        Project::new(&[("app/main.tf", ""), ("app/all.sh", script), ("app/plan.json", plan), ("other/state", state)]);
    let outcome = project.compare(FAKE, &["app"], &[]).expect(1, &["public-local"]);
    assert!(!outcome.stdout.contains("hidden"), "{}", outcome.stdout);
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
    project.write("schema.json", "");
    let outcome = project.compare(FAKE, &[".", "--diff"], &[]).expect(1, &["a.b, n: (sensitive value)"]);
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
