//! Tests of the case file format, the generators and the shrinker.

use planproof_cases::random::random_case;
use planproof_cases::{Subject, Value, families, parse_cases, predict_plan, write_case};
use planproof_releases::Behaviour;

fn parse(source: &str) -> Result<Subject, String> {
    let cases = parse_cases(source, "a.hcl", "a").map_err(|error| error.to_string())?;
    Ok(cases[0].case.subject.clone())
}

fn output(after: &str) -> Result<Value, String> {
    match parse(&format!("title = \"t\"\noutput = true\nafter = {after}\n"))? {
        Subject::Output(output) => Ok(output.after),
        Subject::Resource(_) => panic!("expected an output"),
    }
}

#[test]
fn written_cases_read_back_the_same() {
    for index in 0..1500 {
        let case = random_case(1, index);
        let text = write_case(&case);
        let read = parse_cases(&text, "a.hcl", &case.name).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(read[0].case, case, "{text}");
    }
}

#[test]
fn terraform_cannot_plan_a_write_only_attribute_in_a_map_of_dynamic_blocks() {
    let can_plan = |release: &str, other_type: &str, blocks: &str| {
        let schema = format!("{{ b = map(block({{ x = {other_type}, w = write_only(string) }})) }}");
        let source = format!("title = \"t\"\nschema = {schema}\nafter = {{ b = {blocks} }}\n");
        let cases = parse_cases(&source, "a.hcl", "a").unwrap();
        predict_plan(&cases[0].case, Behaviour::of(&release.parse().unwrap())).is_ok()
    };
    assert!(!can_plan("terraform@1.15.5", "any", "{ k = {} }"));
    assert!(can_plan("terraform@1.15.5", "any", "{}") && can_plan("terraform@1.15.5", "string", "{ k = {} }"));
    assert!(can_plan("terraform@1.10.3", "any", "{ k = {} }") && can_plan("opentofu@1.11.5", "any", "{ k = {} }"));
}

#[test]
fn template_markers_stay_text() {
    for text in ["${a}", "$${a}", "$$${a}", "%%{", "$", "%{ ${", "\\${"] {
        assert_eq!(output(&planproof_cases::hcl::string(text)), Ok(text.into()));
    }
}

#[test]
fn numbers_keep_every_digit() {
    let number = |text: &str| Ok(Value::Number(text.into()));
    assert_eq!(output("123456789012345678901234567890"), number("123456789012345678901234567890"));
    assert_eq!(output("-0.12345678901234567890123"), number("-0.12345678901234567890123"));
    assert_eq!(output("1.50E3"), number("1500"));
    assert!(output("1e999999999").unwrap_err().contains("at most 150 digits"));
}

#[test]
fn heredocs_and_jsonencode_give_strings() {
    assert_eq!(output("<<-EOT\r\n  port 80\r\n    [[\r\n  EOT"), Ok("port 80\n  [[\n".into()));
    assert_eq!(output("jsonencode({ b = [1, null], a = \"<\" })"), Ok(r#"{"a":"\u003c","b":[1,null]}"#.into()));
}

#[test]
fn mistakes_point_at_their_line() {
    let case = |line: &str| format!("title = \"t\"\nschema = {{ ports = list(number) }}\nbefore = {{}}\n{line}\n");
    for (line, place, message) in [
        ("after = { ports = [1,\n\"two\"] }", "a.hcl:5:1", "which says number"),
        ("after = { prots = [] }", "a.hcl:4:11", "no such attribute; it has ports"),
        ("afer = {}", "a.hcl:4:1", "unknown key `afer`"),
        ("after = { ports = unknown(string) }", "a.hcl:4:11", "which says list(number)"),
        ("after = {}\nreplace = [port]", "a.hcl:5:12", "no such path"),
        ("after = { ports = [1 + 1] }", "a.hcl:4:22", "without operators"),
        ("after = { ports = [1,, ] }", "a.hcl:4:", "expected"),
    ] {
        let error = parse(&case(line)).unwrap_err();
        assert!(error.contains(place) && error.contains(message), "{error}");
    }
}

#[test]
fn what_would_overflow_the_parser_is_refused() {
    for (unit, message) in
        [("[", "64 levels"), ("!", "operators"), ("-", "operators"), ("1-", "operators"), ("\"${", "templates")]
    {
        let error = output(&(unit.repeat(1_000_000) + "1")).unwrap_err();
        assert!(error.contains(message) && error.len() < 2000, "{error}");
    }
}

#[test]
fn the_families_contain_thousands_of_valid_cases() {
    let files = families::generate();
    let count = |(name, text): (&String, &String)| {
        parse_cases(text, name, name).unwrap_or_else(|error| panic!("{error}")).len()
    };
    let total: usize = files.iter().map(count).sum();
    assert!(total > 2000, "{total}");
}
