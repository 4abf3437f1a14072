//! Plants a secret in each place that can mark one, runs every command that prints or writes, and searches all of it.
//!
//! The search does not use planproof's own. `PLANPROOF_CASES` and `PLANPROOF_SEED` choose other secrets and copies.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use rand::distr::{Alphanumeric, SampleString};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::Folder;

const PLACES: [&str; 11] = [
    "resource",
    "schema",
    "drift",
    "output",
    "variable",
    "module_variable",
    "module_output",
    "data_source",
    "untargeted_resource",
    "untargeted_output",
    "other_state",
];

/// Answers for Terraform from the files of the root. A release that has a file `VERSION.error` fails with it.
const TOOL: &str = r#"[ "$1" = version ] && exec echo "Terraform vVERSION"
[ "$1" = plan ] && [ -f VERSION.error ] && cat VERSION.error >&2 && exit 1
case "$1 $2" in
"show -json") cat VERSION.json ;;
"show -no-color") cat VERSION.txt ;;
"providers schema") cat schema.json ;;
esac"#;

struct Planted {
    place: &'static str,
    secret: String,
    /// The secret as some other value has it.
    copy: String,
}

fn plant(place: &'static str, random: &mut ChaCha8Rng) -> Planted {
    let secret = format!("Q7x{}", Alphanumeric.sample_string(random, 15));
    let packed = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text.as_bytes()).unwrap();
        BASE64_STANDARD.encode(encoder.finish().unwrap())
    };
    let copies = [
        secret.clone(),
        format!("login {secret} now"),
        json!({"auth": [secret]}).to_string(),
        BASE64_STANDARD.encode(&secret),
        packed(&secret),
        packed(&json!({"content": packed(&secret)}).to_string()),
    ];
    Planted { place, copy: copies.choose(random).unwrap().clone(), secret }
}

impl Planted {
    fn is_in(&self, text: &str) -> bool {
        let encoded = (!self.copy.contains(&self.secret)).then(|| &self.copy[..self.copy.len() - 4]);
        text.contains(&self.secret) || encoded.is_some_and(|encoded| text.contains(encoded))
    }
}

fn resource(name: &str, change: Value) -> Value {
    json!({"address": format!("terraform_data.{name}"), "type": "terraform_data", "name": name,
        "provider_name": "terraform.io/builtin/terraform", "change": change})
}

/// Each copy is in a resource of its own, beside `version`, so that two releases' plans differ in every such value.
fn plan(planted: &[Planted], version: &str) -> Value {
    let secret = |place| &planted.iter().find(|planted| planted.place == place).unwrap().secret;
    let shown = |Planted { place, copy, .. }: &Planted| {
        resource(place, json!({"actions": ["create"], "after": {"input": format!("{version} {copy}")}}))
    };
    let kept = |value: Value, marks: Value| json!({"actions": ["no-op"], "before": value, "after": value, "before_sensitive": marks, "after_sensitive": marks});
    let mut changes: Vec<_> = planted.iter().map(shown).collect();
    changes.push(resource("marked", kept(json!({"input": secret("resource")}), json!({"input": true}))));
    changes.push(json!({"address": "vault.a", "type": "vault", "name": "a", "provider_name": "p",
        "change": kept(json!({"pin": secret("schema")}), json!({}))}));
    let drift = json!({"actions": ["update"], "before": {"input": secret("drift")}, "after": {"input": null},
        "before_sensitive": {"input": true}});
    let stored =
        |address, place| json!({"address": address, "values": {"v": secret(place)}, "sensitive_values": {"v": true}});
    let other_state = json!({"address": "data.terraform_remote_state.other", "mode": "data", "type": "terraform_remote_state",
        "values": {"backend": "local", "config": {"path": "../other.tfstate"}, "outputs": {"db_password": secret("other_state")}}});
    let module = json!({"expressions": {"v": {"constant_value": secret("module_variable")}}, "module": {
        "variables": {"v": {"sensitive": true}},
        "outputs": {"o": {"sensitive": true, "expression": {"constant_value": secret("module_output")}}}}});
    json!({
        "format_version": "1.2", "terraform_version": version, "planned_values": {}, "errored": false, "applyable": true,
        "resource_changes": changes,
        "resource_drift": [resource("drifted", drift)],
        "output_changes": {"o": kept(json!(secret("output")), json!(true))},
        "variables": {"v": {"value": secret("variable")}},
        "configuration": {"root_module": {"variables": {"v": {"sensitive": true}}, "module_calls": {"m": module}}},
        "prior_state": {"values": {
            "outputs": {"old": {"sensitive": true, "value": secret("untargeted_output")}},
            "root_module": {"resources": [stored("data.t.a", "data_source"), other_state],
                "child_modules": [{"resources": [stored("module.m.t.b", "untargeted_resource")]}]}}},
    })
}

fn folder_with(planted: &[Planted]) -> Folder {
    let folder = Folder::new();
    let types = |name: &str, attributes| json!({"resource_schemas": {name: {"block": {"attributes": attributes}}}});
    let schemas = json!({"p": types("vault", json!({"pin": {"type": "string", "sensitive": true}})),
        "terraform.io/builtin/terraform": types("terraform_data", json!({"input": {"type": "dynamic"}}))});
    folder.write("root/schema.json", json!({"format_version": "1.0", "provider_schemas": schemas}).to_string());
    folder.write("root/main.tf", "");
    let outputs = json!({"db_password": {"sensitive": true, "value": planted.last().unwrap().secret}});
    folder.write("other.tfstate", json!({"version": 4, "outputs": outputs}).to_string());
    for version in ["1.14.9", "1.15.5"] {
        folder.script(&format!("tools/{version}"), &TOOL.replace("VERSION", version));
        folder.write(&format!("root/{version}.json"), plan(planted, version).to_string());
        let text = folder.run(&format!("render root/{version}.json --schema root/schema.json")).expect(0, &[]).stdout;
        assert!(planted.iter().all(|planted| planted.is_in(&text)), "the search must find each secret in\n{text}");
        folder.write(&format!("root/{version}.txt"), text);
    }
    folder.write("out/empty", "");
    folder
}

#[test]
fn no_command_prints_or_writes_a_planted_secret() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a number"));
    let mut random = ChaCha8Rng::seed_from_u64(setting("PLANPROOF_SEED", 1));
    for _ in 0..setting("PLANPROOF_CASES", 2) {
        let planted = PLACES.map(|place| plant(place, &mut random));
        let folder = folder_with(&planted);
        let assert_clean = |what: &str, text: &str| {
            let shown: Vec<_> =
                planted.iter().filter(|planted| planted.is_in(text)).map(|planted| planted.place).collect();
            assert!(shown.is_empty(), "{what} has the secrets of {shown:?}:\n{text}");
        };
        let run = |code, command: &str| {
            let ran = folder.shell(&format!("cd root && planproof {command}")).expect(code, &[]);
            assert_clean(command, &(ran.stdout.clone() + &ran.stderr));
            ran.stdout
        };
        let input = "1.15.5.json --schema schema.json";

        run(0, &format!("render {input} --as faithful"));
        let report: Value = serde_json::from_str(&run(1, &format!("audit {input} --format json"))).unwrap();
        let found: Vec<_> = report["findings"].as_array().unwrap().iter().map(|finding| &finding["address"]).collect();
        assert_eq!(json!(found), json!(PLACES.map(|place| format!("terraform_data.{place}"))));
        for format in ["text", "markdown", "sarif", "github"] {
            run(1, &format!("audit {input} --text 1.15.5.txt --format {format}"));
        }
        run(1, &format!("audit {input} --text 1.14.9.txt"));
        run(0, &format!("audit {input} --accepted ../out/audit.toml --accept"));

        let compare = "compare . --tool ../tools/1.14.9 --tool ../tools/1.15.5";
        for format in ["text", "json", "markdown"] {
            assert!(run(1, &format!("{compare} --diff --format {format}")).contains("other"));
        }
        run(0, &format!("{compare} --accepted ../out/compare.toml --accept"));
        let copies: Vec<_> = planted.iter().map(|planted| &*planted.copy).collect();
        for version in ["1.15.5", "1.14.9"] {
            folder.write(
                &format!("root/{version}.error"),
                format!("\nError: Not allowed\n\nIt is {}.\n", copies.join(", ")),
            );
            assert!(run(1, &format!("{compare} --diff")).contains("Not allowed"));
        }

        for place in PLACES {
            run(
                0,
                &format!("repro {input} --address terraform_data.{place} --out ../out/{}.hcl", place.replace('_', "-")),
            );
        }
        let case = format!("../out/{}.hcl", PLACES.choose(&mut random).unwrap().replace('_', "-"));
        run(0, &format!("show {case}"));
        run(0, &format!("export {case} --out ../out/fixtures"));

        let [marked, by_schema, ..] = &planted;
        let values = format!("a = sensitive({:?}), b = {:?}", marked.secret, by_schema.secret);
        folder.write(
            "own.hcl",
            format!("title = \"t\"\nschema = {{ a = string, b = sensitive(string) }}\nafter = {{ {values} }}\n"),
        );
        folder.write("root/said", format!("Error: Not {}\n\nNor {}\n", marked.copy, by_schema.copy));
        let said = folder.path("root/said").display().to_string();
        folder.script(
            "tools/leaky",
            &format!("[ \"$1\" = version ] && exec echo Terraform v1.15.5\ncat '{said}' >&2; exit 1"),
        );
        run(1, "matrix ../own.hcl --tool ../tools/leaky --out ../out/report");
        run(
            2,
            "matrix ../own.hcl --tool ../tools/leaky --baseline ../tools/1.15.5 --accepted ../out/matrix.toml --accept",
        );

        assert_clean("a file", &folder.shell("find out -type f -exec cat {} +").expect(0, &["secret-shown"]).stdout);
    }
}
