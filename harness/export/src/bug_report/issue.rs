//! The README of a bug report, which is the text of an issue.

use planproof_display::{markdown_block, markdown_text};
use planproof_releases::{Product, Release, Side};

use super::example::Example;

pub const DEBUG_LOG: &str = "debug.log";

pub struct Issue {
    pub title: String,
    /// The release on which the example was run.
    pub release: Release,
    /// What is wrong, in plain sentences.
    pub summary: Vec<String>,
    pub configuration: Vec<Section>,
    pub expected: Section,
    pub actual: Section,
    /// The known faults behind the symptom, which say what releases have it.
    pub faults: Vec<Side>,
    /// Other plain sentences about the releases that have it.
    pub affected: Vec<String>,
    pub link: Option<String>,
}

/// A block of code or output, with the words that lead up to it.
pub struct Section {
    /// Markdown, in which any text from a case or a binary is escaped.
    pub introduction: String,
    pub language: &'static str,
    pub text: String,
}

impl Issue {
    pub(super) fn markdown(&self, example: &Example) -> String {
        let mut parts = vec![format!("# {}\n", markdown_text(self.title.replace('`', "").trim_end_matches('.')))];
        parts.extend(self.summary.iter().map(|sentence| format!("{}\n", markdown_text(sentence))));
        let mut add = |heading: &str, body: Vec<String>| {
            if !body.is_empty() {
                parts.push(format!("## {heading}\n"));
                parts.extend(body);
            }
        };
        // These are the fields of upstream's form for a bug, in its order.
        add("Version", vec![markdown_block("text", &self.version())]);
        add("Configuration files", self.configuration.iter().map(Section::markdown).collect());
        add("Debug output", vec![format!("`{DEBUG_LOG}` has the log of the script, with `TF_LOG=trace`.\n")]);
        add("Expected behavior", vec![self.expected.markdown()]);
        add("Actual behavior", vec![self.actual.markdown()]);
        add("Steps to reproduce", self.steps(example));
        add("Additional context", vec![self.affected_releases()]);
        add("References", self.references());
        parts.join("\n")
    }

    fn version(&self) -> String {
        let product = match self.release.product() {
            Product::Terraform => "Terraform",
            Product::OpenTofu => "OpenTofu",
        };
        format!("{product} v{}", self.release.version())
    }

    fn steps(&self, example: &Example) -> Vec<String> {
        let binary = self.release.product().command();
        let needs = if example.needs_planproof {
            "It needs `planproof` on PATH, which plays the provider. It needs no network or credentials."
        } else {
            "It needs only the binary: no provider, network or credentials."
        };
        let line =
            |words: &String| if words.starts_with('#') { format!("{words}\n") } else { format!("{binary} {words}\n") };
        let commands: String = example.commands.iter().map(line).collect();
        vec![
            format!("Run the script in this folder with the binary to test. {needs}\n"),
            markdown_block("sh", &format!("./run {binary}")),
            "It runs these commands on a copy of the folder:\n".to_owned(),
            markdown_block("sh", &commands),
        ]
    }

    fn affected_releases(&self) -> String {
        let mut text = format!("- The output above is from {}.\n", self.version());
        // The table's sentences are Markdown of our own.
        for fault in &self.faults {
            text += &format!("- {}: {} (`{}`)\n", fault.releases_in_words(), fault.sentence(), fault.name());
        }
        text.extend(self.affected.iter().map(|sentence| format!("- {}\n", markdown_text(sentence))));
        if !self.faults.is_empty() {
            text +=
                "\nThe ranges are those of planproof's table of releases. Not every release in them has been run.\n";
        }
        text
    }

    fn references(&self) -> Vec<String> {
        let mut text: String = self.link.iter().map(|link| format!("- {}\n", markdown_text(link))).collect();
        for fault in &self.faults {
            text.extend(fault.upstream_report().map(|url| format!("- Already reported: <{url}>\n")));
            text.extend(fault.related_report().map(|url| format!("- A similar symptom: <{url}>\n")));
        }
        Vec::from_iter(Some(text).filter(|text| !text.is_empty()))
    }
}

impl Section {
    pub fn new(introduction: &str, language: &'static str, text: &str) -> Section {
        Section { introduction: introduction.to_owned(), language, text: text.trim_matches('\n').to_owned() }
    }

    fn markdown(&self) -> String {
        if self.text.is_empty() {
            return format!("{}\n", self.introduction);
        }
        // A stack trace is indented with tabs, which would otherwise be drawn as symbols.
        format!("{}\n\n{}", self.introduction, markdown_block(self.language, &self.text.replace("\n\t", "\n    ")))
    }
}
