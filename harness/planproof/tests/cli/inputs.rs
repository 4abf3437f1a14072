//! Each form of input that people really have, for every command that reads it.

use crate::support::{CASE, Folder};

pub const PLAN: &str = r#"{"format_version":"1.2","terraform_version":"1.15.5","errored":false,"resource_changes":[
{"address":"demo_note.a[\"<é>\"]","mode":"managed","type":"demo_note","name":"a","index":"\u003cé\u003e",
"provider_name":"demo","change":{"actions":["update"],"before":{"text":"one\ntwo","size":1,"rule":[{"port":80}]},
"after":{"text":"one\ntwo\n","size":2,"rule":[{"port":null}]},"after_unknown":{"rule":[{"port":true}]}}}]}"#;

pub const SCHEMA: &str = r#"{"format_version":"1.0","provider_schemas":{"demo":{"resource_schemas":{"demo_note":
{"block":{"attributes":{"text":{"type":"string"},"size":{"type":"number"}},"block_types":{"rule":
{"nesting_mode":"list","block":{"attributes":{"port":{"type":"number"}}}}}}}}}}}"#;

const COMMANDS: [&str; 3] = ["render", "audit", "repro --out case.hcl"];

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let with_mark = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| with_mark.encode_utf16().flat_map(bytes).collect();
    vec![text.replace('\n', "\r\n").into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), with_mark.into()]
}

fn json_forms(text: &str) -> Vec<Vec<u8>> {
    let mut json: serde_json::Value = serde_json::from_str(text).unwrap();
    json["a_field_from_the_future"] = serde_json::json!({"with": ["contents"]});
    [saved_forms(text), saved_forms(&format!("{json:#}"))].concat()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("plan.json", PLAN);
    folder.write("schema.json", SCHEMA);
    folder
}

#[test]
fn plans_and_schemas_read_the_same_however_they_were_saved() {
    for command in COMMANDS {
        let folder = folder();
        let line = format!("{command} plan.json --schema schema.json");
        let clean = folder.run(&line);
        assert!(clean.code != Some(2) && !clean.stdout.is_empty(), "{clean:?}");
        for (plan, schema) in json_forms(PLAN).into_iter().zip(json_forms(SCHEMA)) {
            folder.write("plan.json", plan);
            folder.write("schema.json", schema);
            assert_eq!(folder.run(&line), clean);
        }
        assert_eq!(folder.run(&format!("{command} - --schema schema.json < plan.json")), clean);
        assert_eq!(folder.run(&format!("{command} plan.json --schema - < schema.json")), clean);
    }
}

#[test]
fn cases_and_goldens_read_the_same_however_they_were_saved() {
    let folder = Folder::new();
    let case = CASE.replace("\"web\", port = 443", "<<EOT\nweb\nEOT\nport = 443").replace("\"web\"", "\"w\\r\\neb\"");
    folder.write("corpus/port.hcl", &case);
    let clean =
        folder.run("check --bless").expect(0, &[&format!("{} passed", planproof_releases::listed_releases().count())]);
    for (case, golden) in saved_forms(&case).into_iter().zip(saved_forms(&folder.read("golden/port.txt"))) {
        folder.write("corpus/port.hcl", case);
        folder.write("golden/port.txt", golden);
        assert_eq!(folder.run("check"), clean);
    }
}

#[test]
fn the_wrong_file_is_named_with_what_to_run() {
    let log = r#"{"@level":"info","@message":"Terraform 1.15.5","type":"version"}"#;
    let deep = format!("{}{}", "[".repeat(1_000_000), "]".repeat(1_000_000));
    let plans: [(Vec<u8>, &[&str]); 13] = [
        (b"PK\x03\x04\x14\0\xff".into(), &["binary plan", "show -json"]),
        (format!("{log}\n{log}\n").into(), &["log stream", "show -json"]),
        (log.into(), &["log stream", "show -json"]),
        (br#"{"version":4,"terraform_version":"1.15.5","serial":1,"lineage":"x"}"#.into(), &["state file"]),
        (SCHEMA.into(), &["a provider schema", "swapped"]),
        (PLAN[..150].into(), &["truncated"]),
        (Vec::new(), &["an empty file"]),
        (b"\nTerraform will perform the following actions:".into(), &["not JSON", "show -json"]),
        (PLAN.replace("demo_note", "demo_other").into(), &["lacks the type \"demo_other\"", "providers schema"]),
        (PLAN.replace("\"1.2\"", "\"2.0\"").into(), &["format_version is 2", "upgrade"]),
        ("[".repeat(1_000_000).into(), &["a JSON array"]),
        (PLAN.replace("\"size\":2", &format!("\"size\":{deep}")).into(), &["128 levels"]),
        (PLAN.replace("one\\ntwo\\n", &deep).into(), &["128 levels"]),
    ];
    let folder = folder();
    for command in COMMANDS {
        for (plan, words) in &plans {
            folder.write("wrong.json", plan);
            folder
                .shell(&format!("ulimit -v 1000000; planproof {command} wrong.json --schema schema.json"))
                .expect(2, words);
        }
        folder.run(&format!("{command} plan.json --schema plan.json")).expect(2, &["this is a plan", "swapped"]);
        folder
            .run(&format!("{command} plan.json --schema /dev/null"))
            .expect(2, &["an empty file", "providers schema"]);
        folder.run(&format!("{command} missing.json --schema schema.json")).expect(2, &["missing.json"]);
    }
}

#[test]
fn an_error_never_quotes_a_value() {
    let folder = folder();
    folder.replace("plan.json", "[\"update\"]", "\"hunter2\"");
    assert!(!folder.run("render plan.json").expect(2, &["mistyped field", "line 3"]).stderr.contains("hunter2"));
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let folder = folder();
    std::fs::File::create(folder.path("huge.hcl")).unwrap().set_len(513 << 20).unwrap();
    for command in COMMANDS {
        let line = format!("ulimit -v 200000; planproof {command} huge.hcl --schema schema.json");
        folder.shell(&line).expect(2, &["limit of 512 MiB"]);
    }
    folder.run("check huge.hcl").expect(2, &["limit of 4 MiB"]);
}

#[test]
fn the_wrong_file_as_a_case_is_refused() {
    let folder = folder();
    folder.write("deep.hcl", format!("title = {}", "[".repeat(1_000_000)));
    folder.write("empty.hcl", "");
    for command in ["check", "matrix"] {
        folder.run(&format!("{command} deep.hcl")).expect(2, &["64 levels", "deep.hcl:1"]);
        folder.run(&format!("{command} empty.hcl")).expect(2, &["no `title`"]);
        folder.run(&format!("{command} plan.json")).expect(2, &["planproof repro"]);
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let folder = folder();
    folder.replace("plan.json", "one\\ntwo\\n", &"line\\n".repeat(50_000));
    let piped = folder.shell("(planproof render plan.json --schema schema.json; echo $? > code) | head -c 1");
    assert_eq!((piped.stderr.as_str(), folder.read("code").as_str()), ("", "0\n"));
    if std::path::Path::new("/dev/full").exists() {
        folder.run("render plan.json --schema schema.json > /dev/full").expect(2, &["cannot write"]);
    }
}

#[test]
fn only_render_takes_the_json_of_a_state() {
    let state = r#"{"format_version":"1.0","terraform_version":"1.15.5","values":{"outputs":{"o":{"type":["set","bool"],
        "value":[]}},"root_module":{"resources":[{"address":"demo_note.a","type":"demo_note","name":"a",
        "provider_name":"demo","values":{"size":1},"sensitive_values":{}}]}}}"#;
    let folder = folder();
    for form in json_forms(state) {
        folder.write("state.json", form);
        let shown = folder.run("render state.json --schema schema.json").expect(0, &[]).stdout;
        assert_eq!(shown, "# demo_note.a:\nresource \"demo_note\" \"a\" {\n    size = 1\n}\n\n\nOutputs:\n\no = []\n");
        assert_eq!(folder.run("render --outputs < state.json").expect(0, &[]).stdout, "o = toset([])\n");
    }
    folder.run("render plan.json --outputs").expect(2, &["expected the JSON of a state, but this is a plan"]);
    folder.write("terraform.tfstate", r#"{"version":4,"serial":1,"lineage":"x"}"#);
    folder.run("render terraform.tfstate").expect(2, &["a state file", "show -json > state.json"]);
    folder.run("render state.json --mode destroy").expect(2, &["for a plan"]);
    for command in &COMMANDS[1..] {
        folder.run(&format!("{command} state.json")).expect(2, &["state file", "PLANFILE"]);
    }
}
