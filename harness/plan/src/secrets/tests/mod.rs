//! What counts as a copy of a secret, and what only looks like one.

mod marks;
mod packed;
mod public;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};

use super::*;
use crate::Subject;

const PASSWORD: &str = "Tq9\"w\\x <é>&+7731?~";

/// A plan in which `t.a` gets the value `after`, of which `marks` are sensitive.
fn plan_text(after: Value, marks: Value) -> String {
    let change = json!({"actions": ["create"], "after": after, "after_sensitive": marks});
    let resource = json!({"address": "t.a", "type": "t", "name": "a", "provider_name": "p", "change": change});
    json!({"format_version": "1.2", "resource_changes": [resource]}).to_string()
}

/// Whether `shown` is a copy at `address`, if all of `secret` is marked in `t.a`.
fn is_copy(secret: impl Into<Value>, address: &str, shown: &str) -> bool {
    let text = plan_text(json!({"v": secret.into()}), json!({"v": true}));
    Secrets::of(&Plan::read(&text).unwrap(), None).at(address).copy(["other"], shown).is_some()
}

#[test]
fn a_copy_is_found_and_removed_in_every_encoding() {
    let url: String = PASSWORD.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let quoted = json!(PASSWORD).to_string();
    let mut copies = vec![
        PASSWORD.to_owned(),
        format!("{PASSWORD:?}"),
        PASSWORD.escape_default().to_string(),
        quoted.replace('<', "\\u003c"),
        json!(quoted).to_string(),
        url.replace("%20", "+"),
        url,
        PASSWORD.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&#34;"),
        PASSWORD.replace(' ', "\n    "),
        BASE64_STANDARD.encode(BASE64_STANDARD.encode(&quoted)),
    ];
    for (before, word) in
        ["", "a", "ab"].into_iter().flat_map(|before| ["", "x", "xy", "xyz"].map(|word| (before, word)))
    {
        copies.push(format!("{word}{}", BASE64_STANDARD.encode(format!("{before}{PASSWORD}!"))));
        copies.push(format!("{word}{}", BASE64_URL_SAFE_NO_PAD.encode(format!("{before}{PASSWORD}"))));
    }
    let search = SecretSearch::new([PASSWORD]);
    for copy in copies {
        let redacted = search.redact(&format!("start: {copy}, end")).into_owned();
        let left = redacted.replace(REDACTED, "");
        assert!(left.starts_with("start: ") && left.ends_with(", end") && left.len() < 28, "{copy}: {redacted}");
    }
    assert!(!search.is_in(&PASSWORD.replace('7', "8")));
}

#[test]
fn secrets_that_overlap_are_removed_as_one() {
    let search = SecretSearch::new(["abcd", "cdef", " ", "a b"]);
    assert_eq!(search.redact("not abcdef, ab, a b"), "not (sensitive value), ab, (sensitive value)");
}

#[test]
fn the_credential_in_a_document_is_a_secret_and_the_host_is_not() {
    let documents = [
        r#"{"db": {"host": "db.example.com", "name": "orders-production", "password": "blue-horse-battery"}}"#,
        "db:\n  host: db.example.com\n  name: orders-production\n  password: 'blue-horse-battery'\n",
        "HOST=db.example.com\nexport DB_PASSWORD=\"blue-horse-battery\"\n",
        "postgres://app:blue%2Dhorse-battery@db.example.com:5432/orders-production?sslmode=verify-full",
        "app:blue-horse-battery@tcp(db.example.com)/orders-production",
        "Server=db.example.com;Initial Catalog=orders-production;Password=blue-horse-battery;",
        "host=db.example.com password=blue-horse-battery dbname=orders-production",
        r#"{"url": "https://db.example.com/orders-production?token=blue-horse-battery"}"#,
    ];
    for document in documents.into_iter().flat_map(|text| [text.to_owned(), BASE64_STANDARD.encode(text)]) {
        for address in ["t.a", "t.b"] {
            assert!(is_copy(&*document, address, "blue-horse-battery"), "{document}");
            assert!(!is_copy(&*document, address, "https://db.example.com/orders-production"), "{document}");
        }
    }
}

#[test]
fn a_line_of_a_private_key_is_a_secret_and_a_line_of_its_certificate_is_not() {
    let (public, private) = ("Q2VydGlmaWNhdGUgbGluZSAwMDE3", "UHJpdmF0ZSBrZXkgbGluZSA5OTQy");
    let pem = |title, line| format!("-----BEGIN {title}-----\n{line}\n-----END {title}-----\n");
    let bundle = pem("CERTIFICATE", public) + &pem("PRIVATE KEY", private);
    assert!(is_copy(&*bundle, "t.b", &format!("key: |\n    {private}\n")));
    assert!(!is_copy(&*bundle, "t.b", &(pem("CERTIFICATE", public) + &pem("PRIVATE KEY", ""))));
}

#[test]
fn json_is_a_copy_whatever_its_spacing_and_the_order_of_its_keys() {
    let text = plan_text(json!({"v": r#"{"user": "ops", "pin": "4821"}"#}), json!({"v": true}));
    let plan = Plan::read(&text).unwrap();
    let secrets = Secrets::of(&plan, None);
    let copy = |shown| secrets.at("t.b").whole_copy(["v"], shown).and_then(|owner| owner.subject.as_ref());
    assert_eq!(copy("{ \"pin\": \"4821\",\n \"user\": \"\\u006fps\" }"), Some(&Subject::Change(0)));
    assert_eq!(copy(r#"{"pin":"4822","user":"ops"}"#), None);
}

#[test]
fn in_a_value_that_is_marked_as_a_whole_only_credentials_are_secrets_across_the_plan() {
    let value = json!({"region": "germanywestcentral", "at": "db.example.com", "note": "orders-production",
        "alice": "Hb4-77qe-Lm2x", "password": "blue-horse-battery"});
    let copies = |address| {
        let members = value.as_object().unwrap().iter();
        let copies = members.filter(|(_, member)| is_copy(value.clone(), address, member.as_str().unwrap()));
        copies.map(|(key, _)| key.as_str()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(copies("t.a"), ["alice", "note", "password"].into());
    assert_eq!(copies("t.b"), ["alice", "password"].into());
}

#[test]
fn a_marked_identifier_is_a_secret_only_in_its_own_resource() {
    for identifier in ["vpc-0a1b2c3d4e5f60718", "db.example.com:5432", "https://example.com/a", "10.20.30.0/24"] {
        assert!(is_copy(identifier, "t.a", identifier) && !is_copy(identifier, "t.b", identifier), "{identifier}");
    }
    let webhook = "https://example.com/hooks/Zk81LmQp0aXw7Rt2Vb5Nc9Yd";
    assert!(is_copy(webhook, "t.b", "Zk81LmQp0aXw7Rt2Vb5Nc9Yd"));
}

#[test]
fn the_schema_says_which_part_of_a_set_is_the_secret() {
    let text = plan_text(json!({"s": [{"label": "registry-password", "v": "blue-horse-battery"}]}), json!({"s": true}));
    let plan = Plan::read(&text).unwrap();
    let attributes = json!({"label": {"type": "string"}, "v": {"type": "string", "sensitive": true}});
    let block = json!({"block_types": {"s": {"nesting_mode": "set", "block": {"attributes": attributes}}}});
    let mut schemas = Schemas::default();
    schemas.insert(plan.resource_changes[0].schema_key(), serde_json::from_str(&block.to_string()).unwrap());
    let secrets = Secrets::of(&plan, Some(&schemas));
    assert!(secrets.at("t.a").copy_within("blue-horse-battery").is_some());
    assert!(secrets.at("t.a").copy_within("registry-password").is_none());
}

#[test]
fn a_short_secret_is_a_copy_only_under_the_same_keys_of_the_same_resource() {
    let text = plan_text(json!({"tags": {"owner": "ops"}}), json!({"tags": {"owner": true}}));
    let plan = Plan::read(&text).unwrap();
    let secrets = Secrets::of(&plan, None);
    let is_copy = |address, keys: [&str; 2]| secrets.at(address).copy(keys, "ops").is_some();
    assert!(is_copy("t.a", ["tags_all", "owner"]));
    assert!(!is_copy("t.a", ["tags_all", "team"]) && !is_copy("t.b", ["tags_all", "owner"]));
}

#[test]
fn the_cases_of_a_batch_are_strangers() {
    let text = plan_text(json!({"v": PASSWORD}), json!({"v": true}));
    let plan = Plan::read(&text).unwrap();
    let secrets = Secrets::of_strangers(&plan, None, |address| address.split('.').next());
    assert!(secrets.at("t.b").copy_within(PASSWORD).is_some());
    assert!(secrets.at("u.a").copy_within(PASSWORD).is_none());
    assert_eq!([secrets.at("t.b").redact(PASSWORD), secrets.at("u.a").redact(PASSWORD)], [REDACTED, PASSWORD]);
}

/// Whether `shown` is a copy in `t.a` and in `t.b`. `t.a` has `secret` in `v`, and `t.b` has `shown` in `attribute`,
/// which the configuration gives by `expression`. The variable `hidden` is sensitive, and `open` is not.
fn copies_beside(secret: Value, attribute: &str, shown: &str, expression: Value) -> [bool; 2] {
    let mut plan: Value = serde_json::from_str(&plan_text(json!({"v": secret}), json!({"v": true}))).unwrap();
    let mut other = plan["resource_changes"][0].clone();
    other["address"] = json!("t.b");
    other["change"] = json!({"actions": ["create"], "after": {attribute: shown, "rule": [{"inner": shown}]}});
    plan["resource_changes"].as_array_mut().unwrap().push(other);
    plan["variables"] = json!({"hidden": {"value": "Vr5-hidden-Zz81"}, "open": {"value": "Vr5-open-Zz82"}});
    let expressions =
        if attribute == "inner" { json!({"rule": [{"inner": expression}]}) } else { json!({attribute: expression}) };
    plan["configuration"] = json!({"root_module": {"resources": [{"address": "t.b", "expressions": expressions}],
        "variables": {"hidden": {"sensitive": true}, "open": {}}}});
    let text = plan.to_string();
    let plan = Plan::read(&text).unwrap();
    let secrets = Secrets::of(&plan, None);
    ["t.a", "t.b"].map(|address| secrets.at(address).copy([attribute], shown).is_some())
}

fn referring_to(reference: &str) -> Value {
    json!({ "references": [reference] })
}

#[test]
fn a_part_that_the_user_also_gave_in_clear_is_public() {
    let name = "Orders-Prod-7731";
    for secret in [json!({"queue": name}), json!(json!({"queue": name, "size": 1}).to_string())] {
        let copies = |attribute, expression| copies_beside(secret.clone(), attribute, name, expression);
        for clear in [json!({"constant_value": name}), json!({}), referring_to("var.open")] {
            assert_eq!([copies("w", clear.clone()), copies("inner", clear)], [[false; 2]; 2], "{secret}");
        }
        for reference in ["t.a.v", "module.m.out", "var.hidden", "local.name"] {
            assert_eq!(copies("w", referring_to(reference)), [true; 2], "{reference}");
        }
    }
    let copies = |reference| copies_beside(json!({"queue": "orders-production"}), "w", "orders-production", reference);
    assert_eq!([copies(referring_to("local.name")), copies(referring_to("t.a.v"))], [[false; 2], [true, false]]);
}

#[test]
fn a_password_is_a_secret_even_if_the_user_also_gave_it_in_clear() {
    for (secret, shown) in [
        (json!({"password": "blue-horse-battery"}), "blue-horse-battery"),
        (json!({"api_key": "Hb4-77qe-Lm2x"}), "Hb4-77qe-Lm2x"),
        (json!("Hb4-77qe-Lm2x"), "Hb4-77qe-Lm2x"),
    ] {
        assert_eq!(copies_beside(secret, "w", shown, json!({"constant_value": shown})), [true; 2], "{shown}");
    }
}

#[test]
fn a_resources_name_or_id_stays_public_when_it_is_stored_as_a_secret() {
    let is_copy =
        |secret: &str, attribute, shown| copies_beside(json!(secret), attribute, shown, referring_to("t.c.x"))[1];
    assert!(!is_copy("logs-7f3a9c2b1", "bucket", "logs-7f3a9c2b1"));
    assert!(!is_copy("us-east-1_AbCd3Ef12", "id", "us-east-1_AbCd3Ef12"));
    assert!(is_copy("logs-7f3a9c2b1", "script", "logs-7f3a9c2b1"));
    assert!(is_copy("Hb4-77qe-Lm2x", "name", "Hb4-77qe-Lm2x"));
    assert!(is_copy("Hb4-77qe-Lm2x", "id", "admin:Hb4-77qe-Lm2x"));
}

#[test]
fn a_sensitive_variable_is_a_secret_though_no_resource_marks_it() {
    let copies = |shown| copies_beside(Value::Null, "w", shown, referring_to("t.c.x"));
    assert_eq!([copies("Vr5-hidden-Zz81"), copies("Vr5-open-Zz82")], [[true; 2], [false; 2]]);
}
