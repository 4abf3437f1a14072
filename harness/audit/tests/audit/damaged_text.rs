//! The text may come from anybody's build of Terraform, so no text may cause a panic or a hang.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::support::Example;

const TEXT: &str = r#"
Terraform will perform the following actions:

  # t.a must be replaced
-/+ resource "t" "a" {
      ~ json = jsonencode(
          ~ {
              ~ "é é" = 1 -> [
                  + true,
                ]
            } # forces replacement
        )
      ~ list = [
            # (1 unchanged element hidden)
            "b",
          + (known after apply),
        ]
      ~ text = <<-EOT
            one
          - two
          + 二
        EOT

      - rule {
          - port = 22 -> null
        }
    }

Plan: 1 to add, 0 to change, 1 to destroy.

Changes to Outputs:
  + out = "\u00a0\n"
"#;

const SCRAPS: [&str; 16] = [
    "\n",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    " -> ",
    "é",
    "<<-EOT\n",
    "jsonencode(",
    "  # ",
    "\\u12",
    "+ ",
    "# (18446744073709551615 unchanged elements hidden)\n",
    "    action \"t\" \"a\" {\n        config ",
];

fn example() -> Example {
    let block = json!({
        "attributes": {"json": {"type": "string"}, "list": {"type": ["list", "string"]}, "text": {"type": "string"}},
        "block_types": {"rule": {"nesting_mode": "set", "block": {"attributes": {"port": {"type": "number"}}}}}});
    let change = json!({"actions": ["delete", "create"], "replace_paths": [["json"]],
        "before": {"json": r#"{"é é":1}"#, "list": ["a", "b"], "text": "one\ntwo\n", "rule": [{"port": 22}]},
        "after": {"json": r#"{"é é":[true]}"#, "list": ["a", "b", null], "text": "one\n二\n", "rule": []},
        "after_unknown": {"list": [false, false, true]}});
    let mut example = Example::with_block(block, change);
    example.plan["output_changes"] = json!({"out": {"actions": ["create"], "after": "\u{a0}\n"}});
    example
}

#[test]
fn losing_any_changed_line_is_noticed() {
    assert_eq!(example().audit(TEXT), []);
    for line in TEXT.split_inclusive('\n').filter(|line| line.trim_start().starts_with(['+', '-', '~'])) {
        assert_ne!(example().audit(&TEXT.replacen(line, "", 1)), [], "without {line}");
    }
}

#[test]
fn mutated_text_is_audited_to_the_end() {
    let (example, mut random) = (example(), ChaCha8Rng::seed_from_u64(1));
    let mutant = |_| {
        let mut letters: Vec<char> = TEXT.chars().collect();
        for _ in 0..random.random_range(1..5) {
            let start = random.random_range(0..=letters.len());
            let end = letters.len().min(start + random.random_range(0..12));
            letters.splice(start..end, SCRAPS.choose(&mut random).unwrap().chars());
        }
        String::from_iter(letters)
    };
    let noticed = (0..3000).map(mutant).filter(|text| !example.audit(text).is_empty()).count();
    assert!(noticed > 2500, "{noticed}");
}

#[test]
fn endless_nesting_is_a_finding_and_not_an_overflow() {
    for opening in ["[", "[\n", "{\na = ", "jsonencode("] {
        let text = format!("  # t.a will be created\n  + resource \"t\" \"a\" {{\nlist = {}", opening.repeat(200_000));
        assert!(example().audit(&text).iter().any(|found| found.message.contains("cannot be read back")));
    }
}
