//! Copies inside gzip.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

const SECRET: &str = "Hb4-77qe-Lm2x";

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn packed(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(gzip(bytes))
}

#[test]
fn a_copy_is_found_in_any_nesting_and_all_of_it_is_removed() {
    let script = format!("#!/bin/sh\nactivate {SECRET}\n");
    let wrapped =
        packed(&script).as_bytes().chunks(20).map(|line| format!("  {}\n", line.escape_ascii())).collect::<String>();
    let utf_16: Vec<u8> = script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let copies = [
        packed(&script),
        packed(gzip(&script)),
        packed(utf_16),
        BASE64_STANDARD.encode(packed(&script)),
        BASE64_STANDARD.encode([gzip("first"), gzip(&script)].concat()),
        BASE64_URL_SAFE_NO_PAD.encode(gzip(&script)),
        packed(json!({"content": BASE64_STANDARD.encode(&script)}).to_string()),
        packed(format!("write_files:\n- content: |\n{wrapped}- content: {}\n", packed("other"))),
        packed("# padding\n".repeat(20_000) + &script),
    ];
    let search = SecretSearch::new([SECRET]);
    for copy in copies {
        let left = search.redact(&format!("a = {copy} and so on")).replace(REDACTED, "");
        assert_eq!(left.replace('=', ""), "a   and so on", "{copy}");
    }
    assert!(!search.is_in(&packed("nothing of the kind")) && !search.is_in(&"H4sI".repeat(40)));
}

#[test]
fn a_credential_in_a_packed_secret_is_a_secret() {
    assert!(is_copy(packed(format!("export DB_PASSWORD={SECRET}\n")), "t.b", SECRET));
}

#[test]
fn what_unpacks_to_too_much_is_suspected() {
    let text = plan_text(json!({"v": SECRET}), json!({"v": true}));
    let plan = Plan::read(&text).unwrap();
    let secrets = Secrets::of(&plan, None);
    let bomb = packed(gzip(vec![b'a'; 1 << 20]));
    assert!(secrets.at("t.b").copy_within(&bomb).is_some_and(Owner::is_suspicion));
    assert_eq!(secrets.redact(&bomb).trim_end_matches('='), REDACTED);
}
