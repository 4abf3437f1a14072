use bigdecimal::BigDecimal;
use itertools::Itertools;
use planproof_cases::random::random_case;
use planproof_cases::{Case, Output, Value, complete, parse_cases};

use super::*;

/// The text of each value after redacting them together.
fn redacted(values: impl IntoIterator<Item = Value>, fidelity: Fidelity) -> Vec<String> {
    let subject = Output { before: Value::Null, after: Value::Sequence(values.into_iter().collect()) }.into();
    let redacted = redact(&subject, Names::FromProvider, fidelity);
    assert!(has_only_replacements(&redacted, Names::FromProvider), "{redacted:?}");
    let Subject::Output(output) = redacted else { panic!("an output stays an output") };
    let text = |(_, value): (_, &Value)| match value.unmarked() {
        Value::String(text) | Value::Number(text) => text.clone(),
        other => panic!("{other:?} was a string or a number"),
    };
    output.after.children().map(text).collect()
}

fn strings(texts: &[&str]) -> Vec<String> {
    redacted(texts.iter().map(|&text| text.into()), Fidelity::Plain)
}

fn numbers(texts: &[&str]) -> Vec<String> {
    redacted(texts.iter().map(|&text| Value::Number(text.into())), Fidelity::Plain)
}

#[test]
fn a_replacement_tells_only_the_rank() {
    assert_eq!(strings(&["pear", "apple", "pear", ""]), ["v2", "v1", "v2", ""]);
    assert_eq!(strings(&["zebra", "an ox", "zebra", ""]), ["v2", "v1", "v2", ""]);
    // To avoid a value that looks like a replacement would be to give it away.
    assert_eq!(strings(&["v2", "v3"]), ["v1", "v2"]);
    assert_eq!(numbers(&["2", "3"]), ["1", "2"]);
}

#[test]
fn the_last_check_notices_any_text_that_is_no_replacement() {
    let passes = |source: &str, names| {
        let parsed = parse_cases(&format!("title = \"t\"\n{source}"), "", "").unwrap();
        has_only_replacements(&parsed[0].case.subject, names)
    };
    for left in [r#""x""#, r#""v1x""#, r#""v1\nvv""#, r#"{ port = "v1" }"#, r#"jsonencode(["7"])"#] {
        assert!(!passes(&format!("schema = {{ a1 = any }}\nafter = {{ a1 = {left} }}"), Names::FromProvider), "{left}");
    }
    let named = "schema = { port = any }\nafter = { port = { port = \"v1\" } }";
    assert!(passes(named, Names::FromProvider) && !passes(named, Names::FromPlan));
}

#[test]
fn order_holds_around_what_stays() {
    let sorted = ["", " x", "10", "9", "Zed", "[1]", "a", "a\nb", "a b", "null", "nullable", r#"{"k":1}"#, "~", "é"];
    assert!(sorted.is_sorted());
    let replaced = strings(&sorted);
    assert!(replaced.is_sorted_by(|a, b| a < b), "{replaced:?}");
    assert_eq!(replaced[9], "null");
}

#[test]
fn lines_edges_and_control_characters_stay() {
    assert_eq!(strings(&["a\r\n\n  b c\t\n", " a", "x\x1b[2K\ry"]), ["v1\r\n\n  v2\t\n", " v1", "v3\r_\x1b_"]);
}

#[test]
fn json_keeps_its_spacing_duplicates_spellings_and_trailing_text() {
    let texts = [r#"{ "k":"a", "k":[true, 7, 7.0, "[\"a\"]"] } tail"#, r#"["\u0061"]]"#, "{k"];
    assert_eq!(
        strings(&texts),
        [r#"{ "v2":"\u00761", "v2":[true, 1, 1.0, "[\"\\u00761\"]"] } v3"#, r#"["v1"]]"#, "ü4"]
    );
}

#[test]
fn halves_of_surrogate_pairs_stay_halves_and_stay_different() {
    assert_eq!(strings(&[r#"["a\udc01"]"#, r#"["a\udc02"]"#]), [r#"["v1\ud800"]"#, r#"["v1\ud801"]"#]);
}

#[test]
fn a_secret_stays_distinctive_wherever_it_is_copied() {
    let values = [Value::from("S3cr3t-pw").sensitive(), "db://u:S3cr3t-pw@h".into(), Value::from("short").sensitive()];
    assert_eq!(redacted(values, Fidelity::Plain), ["v1_v1_v1_v1", "v2v1_v1_v1_v1", "v3"]);
}

#[test]
fn an_encoded_copy_and_a_copy_of_a_part_become_plain_copies() {
    let secret = Value::from("db://u:S3cr3t-pw@h").sensitive();
    let values = [secret, "ZGI6Ly91OlMzY3IzdC1wd0Bo".into(), "login S3cr3t-pw".into()];
    assert_eq!(redacted(values, Fidelity::Plain), ["v2_v2_v2_v2", "v1v2_v2_v2_v2", "v3v2_v2_v2_v2"]);
}

#[test]
fn a_colour_tag_is_kept_only_on_request_and_is_always_the_same_tag() {
    assert_eq!(strings(&["x[red]"]), ["v1"]);
    assert_eq!(redacted(["x[red]".into(), "[blue]".into()], Fidelity::Close), ["v2[cyan]", "v1[cyan]"]);
}

#[test]
fn numbers_keep_their_order_as_numbers_and_as_text() {
    let sorted = ["-300", "-2.5", "0", "0.0000001", "0.25", "1", "22", "80", "443", "8080", "9007199254740993"];
    let replaced = numbers(&sorted);
    assert!(
        replaced.iter().map(|text| text.parse::<BigDecimal>().unwrap()).tuple_windows().all(|(a, b)| a < b),
        "{replaced:?}"
    );
    let text_order = |texts: Vec<&str>| (5..10).sorted_by_key(|&index| texts[index]).collect_vec();
    assert_eq!(text_order(replaced.iter().map(String::as_str).collect()), text_order(sorted.to_vec()));
}

#[test]
fn numbers_that_collide_as_floats_still_do() {
    for pair in [["9007199254740992", "9007199254740993"], ["0.12345678901234567890121", "0.12345678901234567890122"]] {
        let replaced = numbers(&pair);
        assert_ne!(replaced[0], replaced[1]);
        assert_eq!(replaced[0].parse::<f64>(), replaced[1].parse::<f64>());
    }
}

#[test]
fn absurd_numbers_in_json_are_replaced_at_a_sane_length() {
    let replaced = strings(&["[1e999999999999, 1e99999999999999999999999, -0, 1.0, 1e-999999999]"]);
    assert!(replaced[0].len() < 2000 && Json::parse(&replaced[0]).is_ok(), "{replaced:?}");
}

#[test]
fn random_cases_stay_valid_and_keep_what_is_equal_and_what_is_not() {
    let all_names = [Names::FromProvider, Names::FromPlan].into_iter().cycle();
    for (case, names) in (0..400).map(|index| random_case(7, index)).zip(all_names) {
        let subject = redact(&case.subject, names, Fidelity::Plain);
        let redacted = Case { subject, ..case.clone() };
        assert!(redacted.validate().is_ok() && has_only_replacements(&redacted.subject, names), "{case:?}");

        let (Some(old), Some(new)) = (case.resource(), redacted.resource()) else { continue };
        let [old, new] = [old, new].map(|resource| {
            let mut pending =
                vec![complete(&resource.schema, &resource.before), complete(&resource.schema, &resource.after)];
            let mut all = Vec::new();
            while let Some(value) = pending.pop() {
                pending.extend(value.children().map(|(_, child)| child.clone()));
                all.push(value);
            }
            (
                all.len(),
                all.iter().filter(|value| !matches!(value, Value::Mapping(_) | Value::Sequence(_))).unique().count(),
            )
        });
        assert_eq!(old, new, "{case:?}");
    }
}
