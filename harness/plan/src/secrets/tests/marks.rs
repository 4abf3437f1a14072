//! Each place that can mark a secret.

use super::*;

const SECRET: &str = "Hb4-77qe-Lm2x";

fn owner_of_secret(fields: Value, schema: Option<Value>) -> Option<String> {
    let mut plan = json!({"format_version": "1.2", "terraform_version": "1.15.5", "planned_values": {}});
    plan.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let text = plan.to_string();
    let mut plan = Plan::read(&text).unwrap();
    let schemas = plan.read_schemas(schema.map(|schema| schema.to_string()).as_deref()).unwrap();
    let secrets = Secrets::of(&plan, schemas.as_ref());
    secrets.at("t.b").copy_within(SECRET).map(|owner| owner.address.clone())
}

fn stored(attribute: &str, marks: Value) -> Value {
    let data = json!({"address": "module.m.data.t.a", "mode": "data", "type": "t", "provider_name": "p",
        "values": {attribute: SECRET}, "sensitive_values": marks});
    json!({"values": {"root_module": {"child_modules": [{"resources": [data]}]}}})
}

#[test]
fn the_prior_state_marks_secrets() {
    let owner = |state| owner_of_secret(json!({"prior_state": state}), None);
    assert_eq!(owner(stored("v", json!({"v": true}))).unwrap(), "module.m.data.t.a");
    assert_eq!(owner(stored("v", json!({}))), None);
    let output = |sensitive| json!({"values": {"outputs": {"o": {"sensitive": sensitive, "value": SECRET}}}});
    assert_eq!([owner(output(true)), owner(output(false))], [Some("output.o".to_owned()), None]);
}

#[test]
fn an_old_prior_state_is_marked_by_the_schema_or_else_by_names() {
    let old = |attribute| json!({"terraform_version": "1.3.9", "prior_state": stored(attribute, json!({}))});
    let block = json!({"block": {"attributes": {"v": {"type": "string", "sensitive": true}}}});
    let schema = json!({"provider_schemas": {"p": {"data_source_schemas": {"t": block}}}});
    assert!(owner_of_secret(old("v"), Some(schema)).is_some());
    assert!(owner_of_secret(old("secret_string"), None).is_some());
    assert!(owner_of_secret(old("v"), None).is_none());
}

#[test]
fn a_module_marks_what_it_is_given_and_what_it_returns() {
    let owner = |call| owner_of_secret(json!({"configuration": {"root_module": {"module_calls": {"m": call}}}}), None);
    let (constant, with_default) =
        (json!({"constant_value": SECRET}), json!({"v": {"sensitive": true, "default": SECRET}}));
    let given = json!({"expressions": {"v": constant}, "module": {"variables": {"v": {"sensitive": true}}}});
    assert_eq!(owner(given).unwrap(), "module.m.var.v");
    assert_eq!(owner(json!({"module": {"variables": with_default}})).unwrap(), "module.m.var.v");
    assert_eq!(owner(json!({"expressions": {"v": {}}, "module": {"variables": with_default}})), None);
    let returned = json!({"module": {"outputs": {"o": {"sensitive": true, "expression": constant}}}});
    assert_eq!(owner(returned).unwrap(), "module.m.output.o");
}

#[test]
fn a_state_file_marks_outputs_paths_and_credentials() {
    let path =
        json!([{"type": "get_attr", "value": "input"}, {"type": "index", "value": {"value": "k", "type": "string"}}]);
    let input = json!({"value": {"k": "by-path", "open": "beside-it"}, "type": ["map", "string"]});
    let instance =
        json!({"attributes": {"input": input, "adminPassword": "by-its-name"}, "sensitive_attributes": [path]});
    let outputs = json!({"a": {"value": ["an-output"], "sensitive": true}, "b": {"value": "open-output"}});
    let mut values = SensitiveValues::default();
    assert!(values.add_state(&json!({"outputs": outputs, "resources": [{"instances": [instance]}]}).to_string()));
    assert!(!values.add_state("encrypted"));
    let redactor = Redactor::of(&values);
    assert!(["by-path", "by-its-name", "an-output"].iter().all(|secret| redactor.has_secret(secret)));
    assert!(!["beside-it", "open-output", "string"].iter().any(|public| redactor.has_secret(public)));
}

#[test]
fn an_output_of_another_state_is_a_secret_by_that_states_mark_or_by_its_name() {
    let is_secret = |name: &str, state: Option<Value>| {
        let values = json!({"backend": "local", "config": {"path": "other"}, "outputs": {name: SECRET}});
        let source =
            json!({"address": "data.terraform_remote_state.a", "type": "terraform_remote_state", "values": values});
        let text = json!({"planned_values": {}, "prior_state": {"values": {"root_module": {"resources": [source]}}}});
        let (text, read) = (text.to_string(), |file: &Path| {
            state.as_ref().filter(|_| file == Path::new("other")).map(Value::to_string)
        });
        Secrets::with_states(&Plan::read(&text).unwrap(), None, read).at("t.b").copy_within(SECRET).is_some()
    };
    assert!(
        is_secret("login", Some(json!({"outputs": {"login": {"sensitive": true}}}))) && is_secret("db_password", None)
    );
    assert!(!is_secret("login", Some(json!({"outputs": {"login": {}}}))) && !is_secret("login", None));
}
