//! What a run of the matrix found: cases down, releases across, and a cell where they meet.
//!
//! The type parameter `Text` is `String` everywhere but in `results.json`, where it is an index.

use std::fmt;
use std::str::FromStr;

use itertools::chain;
use serde::{Deserialize, Serialize};

use crate::mismatch::Mismatch;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results<Text = String> {
    /// The columns, in the order shown.
    pub releases: Vec<Release>,
    /// Set when this is one part of a larger run.
    pub shard: Option<Shard>,
    /// The filters that chose the cases. With none, the run had the whole corpus.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub filters: Vec<String>,
    /// The binary that the others were compared with, in place of the goldens and the table of differences.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Release>,
    /// Set if the one column is a plan viewer and no binary: its command, quoted for a shell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub viewer: Option<String>,
    /// What the names in outcomes mean. Those that no cell names are not shown.
    pub differences: Vec<Difference>,
    /// What the names in findings mean. Those that no finding names are not shown.
    pub faults: Vec<Fault>,
    /// A sentence for each entry of the `--accepted` file that no longer happens.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub no_longer_happening: Vec<String>,
    pub cases: Vec<Case<Text>>,
}

/// One binary of the run: an installed release, or a build that was given by its path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Release {
    /// Unique within a run: `terraform@1.9.2` for a release, and `terraform@1.15.5 (./terraform)` for a build.
    pub name: String,
    /// What `--tool` takes to run the same binary again, unquoted: the name, or a path.
    pub tool: String,
    /// The file that was run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Whether `--tool` named it. Otherwise planproof found it on the machine.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub named: bool,
}

/// Part `index` of `count`, from 1. Parses from and displays as `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub name: String,
    pub sentence: String,
    /// Who has it, such as `1.9.0–1.9.5 differ from 1.9.6+`.
    pub phrase: String,
    /// What the releases on each side do. Without sides, the report shows `sentence` and `phrase`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub name: String,
    pub sentence: String,
    /// What the releases with and without the fault do. Without sides, the report shows `sentence`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<Side>,
}

/// One of the two behaviours that a difference or a fault tells apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// What these releases do.
    pub sentence: String,
    /// Such as `1.9.0–1.9.5`. It is empty if no release does this.
    pub releases: String,
    /// Whether the newest Terraform does this. A cell that `differs` is on the other side.
    pub newest: bool,
    /// Whether this side is the faulty one. A cell that crashes, or that has a finding, is on it.
    pub wrong: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case<Text = String> {
    /// Unique within a run, across its shards.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<CaseKind>,
    pub family: String,
    pub title: String,
    /// The case as its file has it.
    pub source: Text,
    /// The shell-quoted command that runs this case alone, without `--tool` and `--baseline`.
    pub rerun: String,
    /// What the baseline printed, or without one what the newest Terraform prints. It has its ANSI colours.
    pub reference: Text,
    /// One for each of [`Results::releases`], in that order.
    pub cells: Vec<Cell<Text>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CaseKind {
    Change,
    Scenario,
    Expression,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell<Text = String> {
    #[serde(flatten)]
    pub outcome: Outcome<Text>,
    /// What the binary printed, with its ANSI colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
    /// What the audit objects to in that text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
    /// All that the binary wrote when it crashed, with its stack trace.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Text>,
    /// Every comparison that failed, if the outcome's `message` and `expected` do not say it all.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub mismatches: Vec<Mismatch<Text>>,
    /// The command that fails again, in place of the case's own, if that takes other cases too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rerun: Option<String>,
    /// Whether the `--accepted` file lists everything that would fail this cell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub accepted: bool,
    /// Those of this cell's changes that the file lists, in the file's words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accepted_changes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Outcome<Text = String> {
    /// The binary printed the reference text.
    Same,
    /// It printed what these named differences predict.
    Differs { differences: Vec<String> },
    /// It crashed, as this named difference predicts; `panic` is the first line of the crash.
    Crashes { difference: String, panic: String },
    /// The case was not compared on this release.
    Skipped { reason: String },
    /// The release is too old to judge, so its text is only shown.
    Shown,
    /// Nothing predicts what happened. `expected` is what the text should have been, when that is what is wrong.
    Unexplained { message: String, expected: Option<Text> },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Finding {
    /// Such as `secret-shown`.
    pub kind: String,
    /// The attribute's path; empty for the whole resource.
    pub path: String,
    pub message: String,
    /// The known faults behind it. With none the finding is new, and its cell fails.
    pub faults: Vec<String>,
}

impl From<&str> for Release {
    /// A release that is installed under its own name.
    fn from(name: &str) -> Release {
        Release { name: name.to_owned(), tool: name.to_owned(), ..Release::default() }
    }
}

impl Results {
    /// The command of planproof that made them.
    pub(crate) fn command(&self) -> &'static str {
        if self.viewer.is_some() { "viewer" } else { "matrix" }
    }
}

impl Case {
    /// Every text that may quote a value of the case, or something that a binary printed.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let mut texts = vec![&mut self.title, &mut self.source, &mut self.reference];
        for Cell { outcome, text, findings, trace, mismatches, .. } in &mut self.cells {
            match outcome {
                Outcome::Crashes { panic: message, .. } | Outcome::Skipped { reason: message } => texts.push(message),
                Outcome::Unexplained { message, expected } => texts.extend(chain!([message], expected)),
                Outcome::Same | Outcome::Differs { .. } | Outcome::Shown => {}
            }
            texts.extend(chain!(text, trace));
            texts.extend(findings.iter_mut().flat_map(|finding| [&mut finding.path, &mut finding.message]));
            for Mismatch { message, detail, texts: compared, .. } in mismatches {
                texts.extend(chain!([message, detail], compared.iter_mut().flatten()));
            }
        }
        texts.into_iter()
    }
}

impl<Text> Cell<Text> {
    /// A cell with no text, no findings and no trace.
    pub fn new(outcome: Outcome<Text>) -> Cell<Text> {
        Cell {
            outcome,
            text: None,
            findings: Vec::new(),
            trace: None,
            mismatches: Vec::new(),
            rerun: None,
            accepted: false,
            accepted_changes: Vec::new(),
        }
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        text.split_once('/')
            .and_then(|(index, count)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? }))
            .filter(Shard::is_valid)
            .ok_or("expected I/N with I from 1 to N, such as 2/4")
    }
}

impl Shard {
    pub(crate) fn is_valid(&self) -> bool {
        (1..=self.count).contains(&self.index)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl<Text> Outcome<Text> {
    /// The named differences that explain this outcome.
    pub(crate) fn differences(&self) -> &[String] {
        match self {
            Outcome::Differs { differences } => differences,
            Outcome::Crashes { difference, .. } => std::slice::from_ref(difference),
            _ => &[],
        }
    }

    pub(crate) fn skip_reason(&self) -> Option<&str> {
        match self {
            Outcome::Skipped { reason } => Some(reason),
            Outcome::Shown => Some("the release is too old to judge, so its text is only shown"),
            _ => None,
        }
    }
}

impl Finding {
    pub fn is_new(&self) -> bool {
        self.faults.is_empty()
    }
}
