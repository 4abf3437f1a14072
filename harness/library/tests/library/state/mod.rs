//! The texts of a state.
//!
//! The files beside this one are what real binaries printed, in colour, for a state that has every form of value.
//! They have `␛` for ESC and `·` for a trailing space.

use planproof_plan::State;
use planproof_releases::{Behaviour, Difference, explain};
use planproof_render::{ErrorKind, Options, WarningKind, render_outputs, render_state};
use planproof_renderer::{Settings, StateText, print_state};
use serde_json::{Value, json};

use crate::{assert_has, release, warning_kinds};

const STATE: &str = include_str!("state.json");
const SCHEMA: &str = include_str!("schema.json");
const EMPTY: &str = r#"{"format_version": "1.0"}"#;
const SECRET: &str = "Zx81-kqPw-77ab-Qm42";

fn recorded(text: &str) -> String {
    text.replace('␛', "\x1b").replace('·', " ")
}

fn state_with(version: &str, values: Value) -> String {
    json!({"format_version": "1.0", "terraform_version": version, "values": values}).to_string()
}

fn object(address: &str, values: Value, marks: Value) -> Value {
    json!({"address": address, "type": "demo", "name": "a", "provider_name": "planproof.invalid/test/case",
           "values": values, "sensitive_values": marks})
}

fn shown(state: &str, options: Options) -> String {
    render_state(state, Some(SCHEMA), &options).unwrap().text().to_owned()
}

#[test]
fn show_and_output_print_what_each_release_did() {
    for (name, text) in [
        ("terraform@1.5.7", include_str!("show-terraform-1.5.7.txt")),
        ("terraform@1.15.5", include_str!("show-terraform-1.15.5.txt")),
        ("opentofu@1.11.5", include_str!("show-opentofu-1.11.5.txt")),
    ] {
        assert_eq!(shown(STATE, release(name).color(true)), recorded(text), "{name}");
        assert_eq!(shown(STATE, release(name)), text.replace("␛[90m", "").replace("␛[0m", ""), "{name}");
        let outputs = render_outputs(STATE, &release(name).color(true)).unwrap();
        assert_eq!((outputs.text(), outputs.warnings()), (&*recorded(include_str!("output.txt")), &[][..]));
    }
}

#[test]
fn the_table_names_what_differs_between_releases() {
    let mut state = State::read(STATE).unwrap();
    let schemas = state.read_schemas(Some(SCHEMA)).unwrap();
    let text = |behaviour| print_state(&state, schemas.as_ref(), StateText::Show, &Settings::new(behaviour)).unwrap();
    let [old, new] = ["terraform@1.5.7", "terraform@1.15.5"].map(|name| Behaviour::of(&name.parse().unwrap()));
    let named = explain(old, new, text);
    for difference in [Difference::EXACT_NUMBERS, Difference::EMPTY_STRING_BY_SCHEMA, Difference::WRITE_ONLY] {
        assert!(named.contains(&difference), "{named:?}");
    }
}

#[test]
fn modules_have_no_gap_unless_one_around_them_has_an_object() {
    let module = |name: &str| json!({"resources": [object(&format!("module.{name}.demo.a"), json!({}), json!({}))]});
    let state = state_with("1.15.5", json!({"root_module": {"child_modules": [module("a"), module("b")]}}));
    let entry = |name| format!("# module.{name}.demo.a:\nresource \"demo\" \"a\" {{}}\n");
    assert_eq!(shown(&state, release("terraform@1.9.2")), entry("a") + &entry("b"));
}

#[test]
fn an_empty_state_says_so() {
    let rendered = render_state(EMPTY, None, &Options::default()).unwrap();
    assert_eq!(rendered.text(), "The state file is empty. No resources are represented.\n");
    assert_eq!(rendered.warnings(), []);
    let (missing, settings) = (State { is_missing: true, ..State::default() }, Settings::new(Behaviour::faithful()));
    assert_eq!(print_state(&missing, None, StateText::Show, &settings).unwrap()[0].text, "No state.\n");
    let warning = |options: Options| render_outputs(EMPTY, &options).unwrap().text().to_owned();
    let in_colour = recorded(include_str!("no-outputs-opentofu-1.11.5.txt"));
    assert_eq!(warning(release("opentofu@1.11.5").color(true)), in_colour);
    assert_has(&warning(Options::default()), "\nWarning: No outputs found\n\nThe state file either has no outputs");
    assert_has(&warning(Options::default()), "run `terraform refresh` for it to become available. If you are\nusing");
}

#[test]
fn the_faithful_text_has_no_copy_of_a_secret_and_no_raw_escape() {
    let values = json!({"password": SECRET, "text": format!("user:{SECRET}"), "rows": [null]});
    let outputs = json!({"copy": {"value": [SECRET, "open"]}, "key": {"value": {SECRET: 1}},
                         "raw": {"value": "\n\x1b[2J"}, "empty": {"value": "", "type": "string"}});
    let resources = [object(&format!("demo.a[\"{SECRET}\"]"), values, json!({"password": true}))];
    let state = state_with("1.15.5", json!({"outputs": outputs, "root_module": {"resources": resources}}));
    let listed = |options: Options| render_outputs(&state, &options).unwrap().text().to_owned();
    assert_eq!(
        [shown(&state, Options::default()), listed(Options::default())].map(|it| it.matches(SECRET).count()),
        [4, 2]
    );

    let faithful = shown(&state, Options::default().faithful());
    assert!(!faithful.contains(SECRET) && !faithful.contains('\x1b'), "{faithful}");
    assert_has(&faithful, "rows     = [\n        null,\n");
    assert_has(&faithful, "empty = \"\"\n");
    assert_eq!(
        listed(Options::default().faithful()),
        "copy = [\n  (sensitive value),\n  \"open\",\n]\nempty = \"\"\nkey = (sensitive value)\nraw = \"\\n\\x1b[2J\"\n"
    );
}

#[test]
fn the_key_of_a_sensitive_map_is_hidden_only_beside_a_copy() {
    let resources = [object("demo.a", json!({"logins": {"ops": SECRET}}), json!({"logins": true}))];
    let outputs = json!({"copy": {"value": {"ops": [SECRET]}}, "other": {"value": {"ops": "open"}}});
    let state = state_with("1.15.5", json!({"outputs": outputs, "root_module": {"resources": resources}}));
    let listed = render_outputs(&state, &Options::default().faithful()).unwrap();
    assert_eq!(listed.text(), "copy = (sensitive value)\nother = {\n  \"ops\" = \"open\"\n}\n");
}

#[test]
fn what_an_old_state_does_not_mark_is_withheld() {
    let text = |version, marks, schema| {
        let resources = [object("demo.a", json!({"password": SECRET, "text": "open"}), marks)];
        let state = state_with(version, json!({"root_module": {"resources": resources}}));
        let rendered = render_state(&state, schema, &Options::default()).unwrap();
        assert!(!rendered.text().contains(SECRET), "{}", rendered.text());
        (rendered.text().contains("open"), warning_kinds(&rendered).contains(&WarningKind::NoSensitivityMarks))
    };
    assert_eq!(text("1.4.5", json!({}), Some(SCHEMA)), (true, false));
    assert_eq!(text("1.4.5", json!({}), None), (false, true));
    assert_eq!(text("0.13.7", json!(null), Some(SCHEMA)), (true, false));
    assert_eq!(text("0.14.11", json!(null), Some(SCHEMA)), (false, true));
    assert_eq!(text("1.15.5", json!(null), None), (false, true));
    assert_eq!(text("1.15.5", json!({"password": true}), None), (true, false));
}

#[test]
fn no_value_is_lost_to_a_schema_that_does_not_fit() {
    let resources = [object("demo.a", json!({"added": "new"}), json!({}))];
    let state = state_with("1.15.5", json!({"root_module": {"resources": resources}}));
    let rendered = render_state(&state, Some(SCHEMA), &Options::default()).unwrap();
    assert_has(rendered.text(), "added = \"new\"");
    assert_eq!(warning_kinds(&rendered), [WarningKind::SchemaMisfit]);
}

#[test]
fn each_error_has_its_kind() {
    let kind = |state: &str, options| render_state(state, Some(SCHEMA), &options).unwrap_err().kind();
    let modules = "{\"child_modules\": [".repeat(5000) + &"]}".repeat(5000);
    let deep_modules = state_with("1.15.5", json!({"root_module": "M"})).replace("\"M\"", &modules);
    for wrong in [r#"{"format_version": "1.2", "planned_values": {}}"#, r#"{"serial": 1}"#, "{}", SCHEMA, &deep_modules]
    {
        assert_eq!(kind(wrong, Options::default()), ErrorKind::InvalidState);
    }
    let mistyped = state_with("1.15.5", json!({"outputs": {"o": {"type": ["object", {}], "value": {"a": 1}}}}));
    assert_eq!(kind(&mistyped, Options::default()), ErrorKind::InvalidState);
    let deep_value = STATE.replace("\"hunter2\"", &("[".repeat(200) + &"]".repeat(200)));
    assert_eq!(kind(&deep_value, Options::default()), ErrorKind::TooDeep);
    assert_eq!(kind(&STATE.replace("\"demo\"", "\"other\""), Options::default()), ErrorKind::MissingSchema);
    assert_eq!(kind(STATE, release("terraform@1.4.5")), ErrorKind::ReleaseNotModelled);
}
