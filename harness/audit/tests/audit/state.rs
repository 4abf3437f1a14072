//! The secrets in what `show` and `output` print for a state.

use planproof_audit::{Finding, audit_outputs, audit_state};
use planproof_plan::{Schemas, State};
use serde_json::json;

use crate::support::NONE;

const SECRET: &str = "Zx81-kqPw-77ab-Qm42";

const SHOWN: &str = r#"# terraform_data.a: (tainted)
resource "terraform_data" "a" {
    id     = "1"
    input  = (sensitive value)
    output = (sensitive value)
}


Outputs:

copy = (sensitive value)
key = (sensitive value)
notes = <<-EOT
    key = a
    b
EOT
"#;

const LISTED: &str = "copy = (sensitive value)\nkey = <sensitive>\nnotes = <<EOT\nkey = a\nb\nEOT\n";

fn findings(audit: fn(&State<'_>, Option<&Schemas>, &str) -> Vec<Finding>, text: &str) -> Vec<String> {
    let resource = json!({"address": "terraform_data.a", "type": "terraform_data", "name": "a",
        "values": {"id": "1", "input": "ab", "output": "ab"}, "sensitive_values": {"input": true}});
    let outputs = json!({"copy": {"value": format!("user:{SECRET}")}, "key": {"value": SECRET, "sensitive": true},
        "notes": {"value": "key = a\nb"}});
    let values = json!({"outputs": outputs, "root_module": {"resources": [resource]}});
    let json = json!({"format_version": "1.0", "terraform_version": "1.15.5", "values": values}).to_string();
    let found = audit(&State::read(&json).unwrap(), None, text);
    assert!(!format!("{found:?}").contains(SECRET));
    found.iter().map(|found| format!("{} {} {}", found.kind, found.address, found.path).trim_end().to_owned()).collect()
}

#[test]
fn a_secret_in_the_text_of_show_is_found_wherever_it_is() {
    let with = |name: &str, value: &str| {
        findings(audit_state, &SHOWN.replace(&format!("{name} = (sensitive value)"), &format!("{name} = {value}")))
    };
    assert_eq!(findings(audit_state, SHOWN), NONE);
    assert_eq!(with("input ", "\"ab\""), ["secret-shown terraform_data.a input"]);
    assert_eq!(with("output", "\x1b[1m\"ab\"\x1b[0m"), ["secret-shown terraform_data.a output"]);
    assert_eq!(with("key", &format!("\"{SECRET}\"")), ["secret-shown output.key"]);
    assert_eq!(with("copy", &format!("\"user:{SECRET}\"")), ["secret-shown output.copy"]);
    assert_eq!(with("output", &format!("[\n        \"{SECRET}\",\n    ]")), ["secret-shown terraform_data.a"]);
    assert_eq!(findings(audit_state, &format!("Warning: {SECRET}\n{SHOWN}")), ["secret-shown state"]);
}

#[test]
fn text_that_cannot_be_read_back_does_not_pass() {
    let broken = SHOWN.replace("input  = (sensitive value)", "input  = <ab>");
    assert_eq!(findings(audit_state, &broken), ["hidden-change terraform_data.a"]);
    assert_eq!(findings(audit_state, "input: ab\n"), ["hidden-change terraform_data.a"]);
}

#[test]
fn a_secret_in_the_text_of_output_is_found_wherever_it_is() {
    let with = |old: &str, new: &str| findings(audit_outputs, &LISTED.replace(old, new));
    assert_eq!(findings(audit_outputs, LISTED), NONE);
    assert_eq!(with("<sensitive>", "\"Zx\""), ["secret-shown output.key"]);
    assert_eq!(with("(sensitive value)", &format!("[\n  \"{SECRET}\",\n]")), ["secret-shown output.copy"]);
    assert_eq!(with("copy", &format!("{SECRET}\ncopy")), ["secret-shown state"]);
}
