//! Public values that share their text with something that is marked.

use super::*;

/// Bytes that stand in for a part of a key, and repeat no other part.
fn part(seed: u32, length: u32) -> Vec<u8> {
    (0..length).map(|index| ((seed * 1000 + index).pow(2).wrapping_mul(2_654_435_761) >> 24) as u8).collect()
}

fn der(tag: u8, contents: &[Vec<u8>]) -> Vec<u8> {
    let contents = contents.concat();
    [&[tag, 0x82][..], &(contents.len() as u16).to_be_bytes(), &contents].concat()
}

fn pem(title: &str, bytes: &[u8]) -> String {
    let lines: String = bytes.chunks(48).map(|line| BASE64_STANDARD.encode(line) + "\n").collect();
    format!("-----BEGIN {title}-----\n{lines}-----END {title}-----\n")
}

#[test]
fn the_public_half_is_no_copy_of_a_private_key_however_it_aligns() {
    let (public, private) = (part(1, 256), part(2, 256));
    let [version, modulus, exponent, secret] =
        [vec![0], public.clone(), vec![1, 0, 1], private.clone()].map(|it| der(2, &[it]));
    let rsa = der(0x30, &[version.clone(), modulus, exponent, secret, der(2, &[part(3, 128)])]);
    let curve =
        der(0x30, &[version.clone(), der(4, std::slice::from_ref(&private)), der(0xa1, std::slice::from_ref(&public))]);
    let wrapped = |key: &Vec<u8>| der(0x30, &[version.clone(), der(0x30, &[]), der(4, std::slice::from_ref(key))]);
    let field = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
    let section = [vec![0; 8], field(&public), field(&private), field(b"comment")].concat();
    let header = [b"openssh-key-v1\0".to_vec(), field(b"none"), field(b"none"), field(b""), vec![0, 0, 0, 1]].concat();
    let keys = [
        pem("RSA PRIVATE KEY", &rsa),
        pem("EC PRIVATE KEY", &curve),
        pem("PRIVATE KEY", &wrapped(&rsa)),
        pem("PRIVATE KEY", &wrapped(&curve)),
        pem("OPENSSH PRIVATE KEY", &[header, field(&field(&public)), field(&section)].concat()),
        pem("PGP PRIVATE KEY BLOCK", &[vec![0x95, 2, 0], public.clone(), private.clone()].concat()),
    ];
    for key in keys {
        let is_shown = |half: &[u8]| (0..3).any(|shift| is_copy(&*key, "t.b", &BASE64_STANDARD.encode(&half[shift..])));
        assert!(!is_shown(&public) && is_shown(&private), "{key}");
    }
}

#[test]
fn certificates_public_keys_and_fingerprints_are_no_secrets_where_they_are_stored() {
    let signed = der(0x30, &[der(0x30, &[part(1, 200)]), der(3, &[part(2, 64)])]);
    let publics = [
        pem("CERTIFICATE", &signed).repeat(2),
        pem("CERTIFICATE REQUEST", &signed),
        BASE64_STANDARD.encode(pem("PUBLIC KEY", &signed)),
        BASE64_STANDARD.encode(&signed),
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGk81LmQp0aXw7Rt2Vb5Nc9Yd me@example.com".to_owned(),
        "SHA256:Zk81LmQp0aXw7Rt2Vb5Nc9YdZk81LmQp0aXw7Rt2Vb5".to_owned(),
        ["3f", "a1", "b7", "c9"].repeat(4).join(":"),
    ];
    for public in publics {
        assert!(!is_copy(&*public, "t.b", &public), "{public}");
        assert!(!is_copy(json!({"data": public}).to_string(), "t.b", &public), "{public}");
    }
    let web_key = json!({"kty": "RSA", "n": "Zk81LmQp0aXw7Rt2", "d": "Vb5Nc9YdHb477qeL"}).to_string();
    assert!(!is_copy(&*web_key, "t.b", "Zk81LmQp0aXw7Rt2") && is_copy(&*web_key, "t.b", "Vb5Nc9YdHb477qeL"));
}

const COMMIT: &str = "81d07ce4a9b3f2c5d6e7f8091a2b3c4d5e6f7a8b";

/// Whether `COMMIT` is a copy elsewhere, if `address` has it in the marked attribute `value`, given by `expression`.
fn is_copy_of_stored(address: &str, mut attributes: Value, expression: Option<Value>) -> bool {
    attributes["value"] = json!(COMMIT);
    let mut plan: Value = serde_json::from_str(&plan_text(attributes, json!({"value": true}))).unwrap();
    plan["resource_changes"][0]["address"] = json!(address);
    let resources =
        Vec::from_iter(expression.map(|value| json!({"address": address, "expressions": {"value": value}})));
    plan["configuration"] = json!({"root_module": {"resources": resources}});
    Secrets::of(&Plan::read(&plan.to_string()).unwrap(), None).at("t.b").copy_within(COMMIT).is_some()
}

#[test]
fn a_schemas_mark_alone_makes_no_secret_of_what_the_configuration_gives() {
    for given in [json!({"constant_value": COMMIT}), referring_to("local.commit"), referring_to("t.c.hex")] {
        assert!(!is_copy_of_stored("t.a", json!({}), Some(given.clone())), "{given}");
        assert!(is_copy_of_stored("t.api_key", json!({}), Some(given.clone())), "{given}");
        assert!(is_copy_of_stored("t.a", json!({"name": "/prod/db/password"}), Some(given)));
    }
    for given in [json!({}), referring_to("var.vendor_token"), referring_to("data.terraform_remote_state.a")] {
        assert!(is_copy_of_stored("t.a", json!({}), Some(given.clone())), "{given}");
    }
}

#[test]
fn a_parameter_says_whether_it_is_a_secret() {
    let is_copy = |kind, expression| is_copy_of_stored("aws_ssm_parameter.a", json!({"type": kind}), expression);
    assert!(!is_copy("String", None));
    assert!(is_copy("SecureString", None) && is_copy("SecureString", Some(referring_to("local.value"))));
}

#[test]
fn the_rest_of_a_template_is_public_if_a_known_secret_explains_its_mark() {
    let copies = |reference| {
        let script = format!("run {COMMIT}\nactivate Vr5-hidden-Zz81\n");
        let mut plan: Value =
            serde_json::from_str(&plan_text(json!({"v": {"a": script}}), json!({"v": true}))).unwrap();
        plan["variables"] = json!({"hidden": {"value": "Vr5-hidden-Zz81"}});
        plan["configuration"] = json!({"root_module": {"variables": {"hidden": {"sensitive": true}},
            "resources": [{"address": "t.a", "expressions": {"v": referring_to(reference)}}]}});
        let text = plan.to_string();
        let plan = Plan::read(&text).unwrap();
        [COMMIT, "Vr5-hidden-Zz81"].map(|shown| Secrets::of(&plan, None).at("t.b").copy_within(shown).is_some())
    };
    assert_eq!([copies("var.hidden"), copies("data.terraform_remote_state.a")], [[false, true], [true, true]]);
}
