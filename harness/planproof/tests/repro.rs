//! `planproof repro`, on plans made up here. The ignored tests need terraform@1.5.7, 1.9.2 and 1.15.5.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

/// Every name and value of the plans below contains one of these.
const PRIVATE: [&str; 3] = ["acme", "8443", "900719925474099"];

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
    case: Option<String>,
    is_scenario: bool,
}

fn schema() -> Value {
    let string = json!({"type": "string"});
    let rule =
        json!({"attributes": {"port": {"type": "number"}, "hosts": {"type": ["set", "string"]}, "note": string}});
    let block = json!({
        "attributes": {
            "id": string, "script": string, "names": {"type": ["list", "string"]}, "unused": string, "input": {"type": "dynamic"},
            "password": {"type": "string", "sensitive": true}, "tags": {"type": ["map", "string"]},
        },
        "block_types": {"rule": {"nesting_mode": "set", "block": rule}, "spare": {"nesting_mode": "list", "block": rule}},
    });
    json!({"format_version": "1.0", "provider_schemas": {"demo": {"resource_schemas": {"demo_server": {"block": block}}}}})
}

fn resource(name: &str, actions: &[&str], before: Value, after: Value) -> Value {
    json!({
        "address": format!("demo_server.{name}"), "type": "demo_server", "name": name, "provider_name": "demo",
        "change": {"actions": actions, "before": before, "after": after},
    })
}

fn update(name: &str, before: Value, after: Value) -> Value {
    resource(name, &["update"], before, after)
}

/// An update of one attribute, among many that have nothing to do with it.
fn noisy_update(attribute: &str, before: Value, after: Value) -> Value {
    let tags: serde_json::Map<_, _> = (0..40).map(|n| (format!("acme-{n}"), json!(format!("acme {n}")))).collect();
    let side = |value| json!({"id": "acme-id", "tags": tags, "rule": [{"port": 8443, "hosts": ["acme.example"]}], attribute: value});
    update("acme_web", side(before), side(after))
}

fn plan(version: &str, resources: &[Value]) -> Value {
    json!({"format_version": "1.2", "terraform_version": version, "planned_values": {}, "resource_changes": resources})
}

fn repro(plan: &Value, flags: &[&str]) -> Run {
    without_schema(plan, &[&["--schema", "schema.json"], flags].concat())
}

fn without_schema(plan: &Value, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("plan.json"), plan.to_string()).unwrap();
    fs::write(folder.path().join("schema.json"), schema().to_string()).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_planproof"))
        .args(["repro", "plan.json", "--out", "case.hcl"])
        .args(flags)
        .current_dir(folder.path())
        .output()
        .unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        code: output.status.code().unwrap(),
        stdout,
        stderr,
        case: fs::read_to_string(folder.path().join("case.hcl")).ok(),
        is_scenario: folder.path().join("case.hcl/scenario.toml").exists(),
    }
}

impl Run {
    fn assert_nothing_private(&self) {
        let all = format!("{}{}{:?}", self.stdout, self.stderr, self.case);
        assert!(!PRIVATE.iter().any(|private| all.contains(private)), "{all}");
    }

    fn written(&self) -> &str {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self.assert_nothing_private();
        let case = self.case.as_deref().unwrap();
        assert!(self.stdout.starts_with(case) && self.stdout.contains("planproof matrix case.hcl"), "{}", self.stdout);
        case.rsplit_once("\n# planproof may replace").unwrap().0
    }

    /// All its files, as they are printed.
    fn scenario(&self) -> &str {
        assert!(self.code == 0 && self.is_scenario, "{}", self.stderr);
        self.assert_nothing_private();
        &self.stdout
    }

    fn refused(&self, reason: &str) {
        assert_eq!((self.code, &self.case), (2, &None));
        assert!(self.stderr.contains(reason), "{}", self.stderr);
        self.assert_nothing_private();
    }
}

#[test]
fn an_address_becomes_a_redacted_case_with_only_the_schema_that_it_uses() {
    let side = |host: &str| {
        let rules = [json!({"port": 8443, "hosts": ["acme.a", host], "note": null})];
        json!({"id": "acme-id", "unused": null, "password": "acme", "tags": {"acme-team": host}, "rule": rules, "spare": null})
    };
    let mut entry = resource("acme_web", &["create", "delete"], side("acme.b"), side("acme.c"));
    let address = r#"module.acme.demo_server.acme_web["acme-eu"]"#;
    entry["address"] = address.into();
    entry["module_address"] = "module.acme".into();
    entry["index"] = "acme-eu".into();
    entry["change"]["replace_paths"] = json!([["tags", "acme-team"]]);
    entry["change"]["after_unknown"] = json!({"id": true});

    let run = repro(&plan("1.15.5", &[entry]), &["--address", address]);
    assert_eq!(run.written(), include_str!("fixtures/redacted.hcl"));
    assert!(run.stderr.contains("a case cannot express modules"), "{}", run.stderr);
}

#[test]
fn a_finding_is_chosen_kept_and_shrunk() {
    let policy = |effect: &str| {
        format!(r#"{{"acme": [1, 2, 3], "acme-rule": {{"acme-id": 8443, {effect}"acme-do": "acme-no"}}}}"#)
    };
    let big = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    for (version, attribute, before, after, kind, kept) in [
        ("1.15.5", "script", json!("acme 1\nacme 2"), json!("acme 1\nacme 2\n"), "hidden-change", r"\n"),
        ("1.15.5", "script", json!("acme\n1"), json!("acme\nacme\x1b[2K2"), "control-characters", r"\u001b"),
        ("1.15.5", "script", json!(policy("")), json!(policy(r#""acme-do": "acme-yes", "#)), "hidden-change", "{"),
        ("1.5.7", "input", big("9007199254740992"), big("9007199254740993"), "hidden-change", "000001"),
        ("1.5.7", "input", json!("acme"), json!(""), "misleading-value", r#""""#),
    ] {
        let harmless = update("acme_first", json!({"id": "acme-1"}), json!({"id": "acme-2"}));
        let run = repro(&plan(version, &[harmless, noisy_update(attribute, before, after)]), &[]);
        let case = run.written();
        assert!(case.contains(&format!("\"{kind} on terraform@{version}")) && case.contains(kept), "{case}");
        assert!(case.lines().count() <= 4 && !case.contains("tags"), "{case}");
    }
}

#[test]
fn a_plan_that_names_no_registry_is_told_to_be_opentofus_by_its_fields() {
    let mut plan = plan("1.11.5", &[update("acme", json!({"input": "acme"}), json!({"input": ""}))]);
    plan["errored"] = false.into();
    assert!(repro(&plan, &[]).written().contains("misleading-value on opentofu@1.11.5"));
    plan["applyable"] = true.into();
    assert_eq!(repro(&plan, &[]).case, None);
}

#[test]
fn a_copied_secret_is_still_a_copied_secret() {
    let side = |secret: &str| json!({"password": secret, "script": format!("login {secret} now")});
    let mut entry = update("acme", side("acme-Pa55word"), side("acme-N3w-pass"));
    for marks in ["before_sensitive", "after_sensitive"] {
        entry["change"][marks] = json!({"password": true});
    }
    let run = repro(&plan("1.15.5", &[entry]), &[]);
    assert!(run.written().contains("secret-shown"), "{}", run.stdout);
}

#[test]
fn a_colour_tag_in_a_modules_key_moves_to_the_resources() {
    let mut entry = resource("acme", &["create"], Value::Null, json!({"id": "acme"}));
    entry["address"] = r#"module.acme["acme[red]"].demo_server.acme"#.into();
    entry["module_address"] = r#"module.acme["acme[red]"]"#.into();
    let run = repro(&plan("1.15.5", &[entry]), &[]);
    assert!(run.written().contains("[cyan]\"") && run.written().contains("misleading-value"), "{}", run.stdout);
}

#[test]
fn without_a_schema_the_names_of_attributes_are_replaced_too() {
    let side = |script: &str| json!({"acme_script": script, "acme_rules": [{"acme_port": 8443}], "acme_mix": {"a": 1, "b": "acme"}});
    let mut entry = update("acme", side("acme 1\nacme 2"), side("acme 1\nacme 2\n"));
    entry["type"] = "acme_server".into();
    entry["address"] = "acme_server.acme".into();
    let plan_of = |entry: &Value| plan("1.15.5", std::slice::from_ref(entry));
    let run = without_schema(&plan_of(&entry), &[]);
    assert!(
        run.written().contains("hidden-change") && run.written().contains("schema = { a1 = string }"),
        "{}",
        run.stdout
    );

    entry["change"]["after"] = side("acme 3");
    let run = without_schema(&plan_of(&entry), &["--address", "acme_server.acme"]);
    assert!(
        run.written().contains("resource updated") && run.written().contains("list(object({ a3 = number }))"),
        "{}",
        run.stdout
    );
}

#[test]
fn an_import_with_an_empty_update_stays_one() {
    let side = json!({"id": "acme-id", "password": "acme"});
    let mut entry = update("acme", side.clone(), side);
    entry["change"]["importing"] = json!({"id": "acme-id"});
    for marks in ["before_sensitive", "after_sensitive"] {
        entry["change"][marks] = json!({"password": true});
    }
    for version in ["1.5.7", "1.15.5"] {
        for run in [repro, without_schema].map(|run| run(&plan(version, std::slice::from_ref(&entry)), &[])) {
            assert!(run.written().contains("hidden-change") && run.written().contains("import"), "{}", run.stdout);
        }
    }
}

#[test]
fn a_replacement_on_a_value_that_does_not_change_stays_one() {
    for script in [json!("acme"), Value::Null] {
        let side = |id: &str| json!({"id": id, "script": script});
        let mut entry = resource("acme", &["delete", "create"], side("acme-1"), side("acme-2"));
        entry["change"]["replace_paths"] = json!([["script"]]);
        let run = repro(&plan("1.15.5", &[entry]), &[]);
        let wanted = ["replacement-unexplained", "[script]", "replace_unchanged = true"];
        assert!(wanted.iter().all(|words| run.written().contains(words)), "{}", run.stdout);
    }
}

#[test]
fn a_secret_of_another_resource_is_put_beside_its_copy() {
    let login = json!({"password": "acme-Pa55#word", "id": "acme-id"});
    let owner = resource("database", &["no-op"], login.clone(), login);
    let copy = resource("job", &["create"], Value::Null, json!({"script": "login acme:acme-Pa55#word@acme"}));
    let mut in_output = plan("1.15.5", std::slice::from_ref(&owner));
    in_output["output_changes"] = json!({"url": {"actions": ["create"], "before": null, "after": "acme-Pa55#word"}});
    for (plan, shown_in) in [(plan("1.15.5", &[owner, copy]), "demo_server.job"), (in_output, "output.url")] {
        let run = repro(&plan, &[]);
        assert!(run.written().contains("secret-shown") && !run.written().contains("open"), "{}", run.stdout);
        let both = format!("{shown_in} shows a value that is marked sensitive in demo_server.database");
        assert!(run.stderr.contains(&both), "{}", run.stderr);
    }
}

#[test]
fn a_case_is_the_same_whatever_else_the_plan_contains() {
    let case = |others: Value| {
        let side = |input: u32| json!({"input": input, "names": others["names"]});
        let mut entry = resource("acme", &["delete", "create"], side(8443), side(8444));
        entry["change"]["replace_paths"] = json!([["input"]]);
        let mut plan = plan("1.15.5", &[entry]);
        plan["output_changes"] = json!({
            "stage": {"actions": ["update"], "before": "acme-blue", "after": "acme-green"},
            "others": {"actions": ["no-op"], "before": others, "after": others},
        });
        [&[][..], &["--address", "output.stage"]].map(|flags| repro(&plan, flags).written().to_owned())
    };
    let alone = case(json!({}));
    assert!(alone[0].contains("replacement-unexplained") && alone[1].contains("\"v2\""), "{alone:?}");
    assert_eq!(case(json!({"names": ["v1", "v2", "v3"], "slots": Vec::from_iter(0..1000)})), alone);
}

#[test]
fn a_crash_on_a_reference_with_the_wrong_kind_of_index_is_kept() {
    let [old, new] = ["acme-1", "acme-2"].map(|tag| json!({"tags": {"0": tag}, "id": "acme"}));
    let mut plan = plan("1.9.2", &[resource("acme", &["no-op"], new.clone(), new.clone())]);
    plan["applyable"] = true.into();
    plan["resource_drift"] = json!([update("acme", old, new)]);
    plan["relevant_attributes"] = json!([{"resource": "demo_server.acme", "attribute": ["tags", 0]}]);
    let run = repro(&plan, &[]);
    assert!(run.written().contains("crash on terraform@1.9.2") && run.written().contains("tags[0]"), "{}", run.stdout);
}

#[test]
fn an_output_whose_type_alone_changes_gets_a_mark_instead() {
    let mut plan = plan("1.15.5", &[]);
    plan["output_changes"] = json!({"acme": {"actions": ["update"], "before": ["acme"], "after": ["acme"]}});
    let run = repro(&plan, &[]);
    assert!(run.written().contains("hidden-change") && run.written().contains("sensitive("), "{}", run.stdout);
}

#[test]
fn a_symptom_that_redaction_loses_is_refused() {
    // A string is replaced with letters, which the number cannot contain.
    let mut entry = resource(
        "acme",
        &["create"],
        Value::Null,
        json!({"input": "84438443844", "rule": [{"port": 84438443844_u64}]}),
    );
    entry["change"]["after_sensitive"] = json!({"input": true});
    repro(&plan("1.15.5", &[entry]), &[]).refused("redaction loses the symptom");
}

#[test]
fn what_a_case_cannot_express_becomes_a_scenario_unless_the_schema_is_wrong() {
    let address = ["--address", "demo_server.acme"];
    let forgotten = resource("acme", &["forget"], json!({"id": "acme"}), Value::Null);
    assert!(
        repro(&plan("1.15.5", &[forgotten]), &address).scenario().contains("removed {\n  from = terraform_data.r1\n")
    );
    let foreign = resource("acme", &["create"], Value::Null, json!({"acme": 8443}));
    repro(&plan("1.15.5", &[foreign]), &address).refused("do not fit the schema");
}

#[test]
fn without_a_symptom_the_whole_plan_is_written_and_for_a_wrong_address_the_addresses_are_listed() {
    let mut plan = plan("1.15.5", &[update("web", json!({"id": "acme-1"}), json!({"id": "acme-2"}))]);
    plan["output_changes"] = json!({"url": {"actions": ["create"], "before": null, "after": {"acme": "acme.example"}}});
    let whole = repro(&plan, &[]);
    assert!(["resource \"terraform_data\" \"r1\"", "output \"o2\""].iter().all(|it| whole.scenario().contains(it)));
    let run = repro(&plan, &["--address", "demo_server.absent"]);
    run.refused("give --address");
    assert_eq!(run.stdout, "demo_server.web\noutput.url\n");
    assert!(repro(&plan, &["--address", "output.url"]).written().contains(r#"{ v1 = "v2" }"#));
}

#[test]
#[ignore = "needs terraform@1.5.7 and terraform@1.15.5"]
fn a_difference_between_two_binaries_is_shrunk() {
    let plan = plan("1.15.5", &[noisy_update("script", json!("acme"), json!(""))]);
    let run = repro(&plan, &["--tool", "terraform@1.5.7", "--tool", "terraform@1.15.5"]);
    let case = run.written();
    assert!(
        case.contains("difference between terraform@1.5.7 and terraform@1.15.5") && case.lines().count() <= 6,
        "{case}"
    );
}

#[test]
#[ignore = "needs terraform@1.9.2"]
fn a_crash_of_a_binary_is_shrunk_and_named() {
    let mut entry = noisy_update("names", json!([null]), json!(["acme", null]));
    entry["change"]["after_unknown"] = json!({"names": [false, true]});
    let run = repro(&plan("1.15.5", &[entry]), &["--tool", "terraform@1.9.2"]);
    assert!(
        run.written().contains("crash on terraform@1.9.2: ") && run.written().lines().count() <= 6,
        "{}",
        run.stdout
    );
}

#[test]
fn a_secret_number_that_is_copied_into_a_string_is_still_copied() {
    let after = json!({"input": 84438443844_u64, "script": "unlock 84438443844 acme"});
    let mut copy = resource("job", &["create"], Value::Null, after);
    copy["change"]["after_sensitive"] = json!({"input": true});
    assert!(repro(&plan("1.15.5", &[copy]), &[]).written().contains("secret-shown"));
}

#[test]
fn only_a_case_that_repro_wrote_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (input, out) = (folder.path().join("plan.json"), folder.path().join("case.hcl"));
    fs::write(&input, plan("1.15.5", &[update("a", json!({"id": "x"}), json!({"id": "y"}))]).to_string()).unwrap();
    let code = |out: &std::path::Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_planproof"));
        command.arg("repro").arg(&input).args(["--address", "demo_server.a", "--out"]).arg(out);
        command.output().unwrap().status.code().unwrap()
    };
    assert_eq!([code(&out), code(&out), code(&input)], [0, 0, 2]);
    let edited = format!("# mine\n{}", fs::read_to_string(&out).unwrap());
    fs::write(&out, &edited).unwrap();
    assert_eq!((code(&out), fs::read_to_string(&out).unwrap()), (2, edited));
}
