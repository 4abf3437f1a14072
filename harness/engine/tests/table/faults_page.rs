//! Keeps the generated part of `docs/reference/faults.md` true to the table of differences and the corpus.

use itertools::Itertools;
use planproof_cases::{ParsedCase, write_case};
use planproof_releases::{Behaviour, Difference, Product, Release};

use crate::shown::{faults, newest, shown};
use crate::support::{advice, assert_page_ends_with, for_page};

#[test]
fn the_page_is_current() {
    assert_page_ends_with(
        "docs/reference/faults.md",
        &faults().iter().map(|(fault, parsed)| section(*fault, parsed)).join(""),
    );
}

fn section(fault: Difference, ParsedCase { case, .. }: &ParsedCase) -> String {
    let (real, faithful) = (shown(case, newest()), shown(case, Behaviour::faithful()));
    let kinds = real.findings.iter().map(|finding| format!("`{}`", finding.kind)).unique().join(", ");
    let [printed, corrected] = [real, faithful].map(|shown| excerpt(&shown.text.replace(&case.id(), "example")));
    format!(
        "\n### {fault}\n\n{}\n\nKind: {kinds}. Releases: {}.\n\n```hcl\n{}```\n\n\
         It prints:\n\n```text\n{printed}```\n\nIt should print:\n\n```text\n{corrected}```\n\n\
         This writes a [bug report that runs](../export.md#a-bug-report-that-runs):\n\n\
         ```sh\nplanproof export {} --standalone --tool {} --out report\n```\n{}",
        fault.present().sentence(),
        fault.present().releases_in_words(),
        write_case(case),
        case.name,
        Release::newest(Product::Terraform),
        advice(fault),
    )
}

/// The resource or the output, without the sentences around it.
fn excerpt(text: &str) -> String {
    let text = text.split_once("the following actions:\n\n").map_or(text.trim_start(), |(_, rest)| rest);
    let end = ["\n\nPlan:", "\n\nYou can apply", "\n\nTerraform has"].iter().find_map(|next| text.find(next));
    for_page(&text[..end.unwrap_or(text.len())])
}
