use crate::read;

#[track_caller]
fn refused(manifest: &str, main: &str, words: &[&str]) -> String {
    let error = format!("{:#}", read(manifest, main).unwrap_err());
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
    error
}

#[test]
fn a_mistake_names_the_file_and_the_key_and_quotes_no_value() {
    refused("", "", &["test/scenario.toml", "no `[[step]]`"]);
    refused("[[step]]\nopions = []", "", &["test/scenario.toml", "line 3", "unknown field `opions`"]);
    refused("[[step]]\nfails = \"later\"", "", &["`fails`", "`plan` or `apply`"]);
    let error = refused("[[step]]\noptions = \"-var=pin=Qx7-2291\"", "", &["line 3, `options`", "a sequence"]);
    assert!(!error.contains("Qx7"), "{error}");
}

#[test]
fn no_option_or_variable_can_point_outside_the_folder() {
    let options = [
        "-out=/tmp/x",
        "--state-out=x",
        "-backup=x",
        "-chdir=..",
        "-generate-config-out=../x.tf",
        "-generate-config-out=~/x.tf",
        "-var-file\", \"/etc/passwd",
        "other.tfplan",
    ];
    for (key, option) in ["options", "apply_options"].into_iter().flat_map(|key| options.map(|option| (key, option))) {
        refused(&format!("[[step]]\n{key} = [\"{option}\"]"), "", &["scenario.toml", &format!("step 1, `{key}`")]);
    }
    for name in ["TF_LOG_PATH", "TF_CLI_ARGS_plan", "TF_DATA_DIR", "HOME"] {
        refused(&format!("[[step]]\nenv = {{ {name} = \"x\" }}"), "", &["step 1, `env`", name]);
    }
}

#[test]
fn another_backend_provider_or_module_source_is_refused() {
    let configurations = [
        "terraform {\n backend \"local\" { path = \"/tmp/x\" }\n}",
        "terraform {\n cloud {}\n}",
        "terraform {\n encryption {}\n}",
        "terraform {\n required_providers {\n demo = { source = \"someone/demo\" }\n}\n}",
        "resource \"local_file\" \"a\" {}",
        "module \"a\" { source = \"someone/network/aws\" }",
        "module \"a\" { source = \"./b/../../c\" }",
        "module \"a\" { source = var.place }",
        "check \"a\" {\n data \"terraform_remote_state\" \"b\" { backend = \"http\" }\n}",
        "terraform {\n backend \"local\" {",
    ];
    for main in configurations {
        refused("[[step]]", main, &["test/1/main.tf", "refused"]);
    }
    refused("[[step]]", "module \"a\" { source = \"./\" }", &["calls itself"]);
}

#[test]
fn a_provisioner_is_noticed_wherever_it_is_but_only_if_it_can_run() {
    let removed = "removed {\n from = a.b\n provisioner \"local-exec\" {}\n}";
    for main in [removed, "resource \"terraform_data\" \"a\" { provisioner"] {
        assert!(read("[[step]]", main).unwrap().has_provisioner());
    }
    assert!(!read("[[step]]\napply = false", removed).unwrap().has_provisioner());
    assert!(!read("[[step]]", "# provisioner").unwrap().has_provisioner());
}

#[test]
fn a_step_without_a_folder_keeps_the_last_one() {
    let scenario = read("[[step]]\n[[step]]\noptions = [\"-target\", \"a.b\"]", "locals {}").unwrap();
    assert_eq!(scenario.steps[1].files["main.tf"], "locals {}");
    assert!(scenario.steps[1].options.words().eq(["-target=a.b"]));
}

#[test]
fn the_source_that_a_report_shows_has_no_secret() {
    let main = "variable \"a\" {\n sensitive = true\n default = \"Qx7-first\"\n}\n\
                output \"b\" { value = [sensitive({ k = \"Qx7-second\" }), \"in-the-open\"] }";
    let manifest = "[[step]]\nenv = { TF_VAR_a = \"Qx7-third\" }\napply_options = [\"-var=a=Qx7-fourth\"]";
    let source = read(manifest, main).unwrap().masked_source();
    assert!(!source.contains("Qx7") && source.contains("in-the-open"), "{source}");
}
