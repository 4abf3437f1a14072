//! Keeps the generated part of `docs/faults.md` true to the table of differences and the corpus.

mod corpus_cases;

use itertools::Itertools;
use planproof_cases::{ParsedCase, write_case};
use planproof_golden::visible;
use planproof_render::internal::{Behaviour, Difference};

use self::corpus_cases::{faults, newest, root, shown};

const MARKER: &str =
    "<!-- The rest is generated. To rewrite it: PLANPROOF_BLESS=1 cargo test -p planproof --test faults_page -->\n";

#[test]
fn the_page_is_current() {
    let path = root().join("docs/faults.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (written, generated) = page.split_once(MARKER).expect("the page has its marker");
    let expected = faults().iter().map(|(fault, parsed)| section(*fault, parsed)).join("");
    if std::env::var_os("PLANPROOF_BLESS").is_some() {
        planproof_files::write_atomically(&path, [written, MARKER, &expected].concat()).unwrap();
    } else {
        assert!(generated == expected, "docs/faults.md is out of date; it says how to rewrite it");
    }
}

fn section(fault: Difference, ParsedCase { case, .. }: &ParsedCase) -> String {
    let (real, faithful) = (shown(case, newest()), shown(case, Behaviour::faithful()));
    let kinds = real.findings.iter().map(|finding| format!("`{}`", finding.kind)).unique().join(", ");
    let [printed, mended] = [real, faithful].map(|shown| excerpt(&shown.text.replace(&case.id(), "example")));
    format!(
        "\n### {fault}\n\n{}\n\nKind: {kinds}. Releases: {}.\n\n```hcl\n{}```\n\n\
         It prints:\n\n```text\n{printed}```\n\nIt should print:\n\n```text\n{mended}```\n",
        fault.row().sentence,
        fault.row().releases_in_words(),
        write_case(case),
    )
}

/// The resource or the output, without the sentences around it.
fn excerpt(text: &str) -> String {
    let text = text.split_once("the following actions:\n\n").map_or(text.trim_start(), |(_, rest)| rest);
    let end = ["\n\nPlan:", "\n\nYou can apply", "\n\nTerraform has"].iter().find_map(|next| text.find(next));
    visible(&text[..end.unwrap_or(text.len())])
}
