//! What is reported about one configuration. These types are the JSON format, and contain no secret.

use std::ops::Not;

use serde::Serialize;

use crate::dependencies::Versions;

#[derive(Debug, Serialize)]
pub struct Entry {
    pub path: String,
    /// The field is there with `--each-var-file`, and is null for a root that no file matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub var_file: Option<Option<String>>,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// With `--base`, `base` or `working-tree` if the other has no such configuration.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_in: Option<&'static str>,
    /// One for each side that gave a plan.
    pub plans: Vec<PlanSummary>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<VersionDifference>,
    /// What had to be done in the copy, and will have to be done for the real upgrade.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<UpgradeStep>,
    /// The field is there with `--bisect`, and is null where nothing changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_differing: Option<Option<String>>,
    /// Those that a later tool prints and the first one does not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Message>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diffs: Vec<Diff>,
    /// The places that differ only in what varies between one tool's two plans, and so were left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub varying: Vec<String>,
    /// Why the providers' schemas could not help to find the secrets.
    #[serde(skip)]
    pub error_of_schemas: Option<String>,
    /// The workspace and the variables files, where they are not the default ones. An accepted entry is for these.
    #[serde(skip)]
    pub inputs: String,
    /// Whether an option such as `-target` kept some of the configuration out of the plans.
    #[serde(skip)]
    pub is_partial: bool,
    /// Whether the accepted file lists everything that the verdict rests on.
    #[serde(skip_serializing_if = "Not::not")]
    pub accepted: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    Same,
    TextOnly { differences: Vec<TextDifference> },
    PlanDiffers { changes: Vec<PlanDifference> },
    Fails { failing: Failing, failures: Vec<Message> },
    Skipped { reason: String },
}

/// What one side would do. A replacement counts as one to add and one to destroy, as it does for the tools.
#[derive(Debug, Serialize)]
pub struct PlanSummary {
    pub tool: String,
    /// Its name among the sides, two of which may have one tool.
    pub side: String,
    pub add: usize,
    pub change: usize,
    pub destroy: usize,
    pub import: usize,
    #[serde(rename = "move")]
    pub moved: usize,
    pub forget: usize,
    pub replaced: Vec<String>,
    pub destroyed: Vec<String>,
    pub empty: bool,
    pub has_state: bool,
    pub providers: Versions,
    pub modules: Versions,
}

/// A provider or a module of which a later side has another version than the first, or which only one of them has.
#[derive(Debug, Serialize)]
pub struct VersionDifference {
    pub tool: String,
    pub name: String,
    pub baseline: Option<String>,
    pub used: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct UpgradeStep {
    pub tool: String,
    pub command: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct TextDifference {
    pub tool: String,
    pub name: &'static str,
    pub description: &'static str,
    /// What kept us from looking for the name of the difference.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub accepted: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PlanDifference {
    pub tool: String,
    pub address: String,
    /// The place within the value; none when the actions differ.
    pub path: Option<String>,
    /// What the first tool plans, cut short if it is long.
    pub baseline: String,
    pub planned: String,
    /// The same two values, not cut short.
    #[serde(skip)]
    pub brief: [String; 2],
    /// The two with all that is in them, but for what is secret or varies by itself.
    #[serde(skip)]
    pub exact: [String; 2],
    #[serde(skip_serializing_if = "Not::not")]
    pub accepted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failing {
    /// The first tool plans it.
    Newly,
    /// The first tool fails, and another plans it.
    NoLonger,
    OnAll,
}

/// An error or a warning of one tool.
#[derive(Debug, PartialEq, Serialize)]
pub struct Message {
    pub tool: String,
    pub step: &'static str,
    pub summary: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    /// The block that the line is in. Unlike the line's number, it stays the same when the file is edited.
    #[serde(skip)]
    pub block: Option<String>,
    /// What tells it from other messages with its summary in that block.
    #[serde(skip)]
    pub distinction: Vec<String>,
    /// Whether the tool crashed, hung or gave no answer, as opposed to finding fault with the configuration.
    #[serde(skip)]
    pub is_breakdown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required_version: Option<String>,
    /// Whether a pin excludes the tool. Old releases do not say which constraint it is.
    #[serde(skip)]
    pub is_about_pin: bool,
    /// Whether the lock file has a version that the constraints exclude.
    #[serde(skip)]
    pub is_about_lock_file: bool,
    /// With `--diff`, the rest of what the tool said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub accepted: bool,
}

/// With `--diff`, how one tool's text differs from the first tool's.
#[derive(Debug, Serialize)]
pub struct Diff {
    pub tool: String,
    pub diff: String,
}

/// A folder that nothing calls and that cannot be planned alone.
#[derive(Debug, PartialEq, Serialize)]
pub struct UncalledModule {
    pub path: String,
    /// The error that shows that it needs a caller.
    pub reason: String,
}

impl Entry {
    /// Whether the plan of a side other than `baseline` is not empty.
    pub fn has_changes_after(&self, baseline: &str) -> bool {
        self.plans.iter().any(|plan| plan.side != baseline && !plan.empty)
    }

    pub fn new(path: String, verdict: Verdict) -> Entry {
        Entry {
            path,
            var_file: None,
            verdict,
            only_in: None,
            plans: Vec::new(),
            versions: Vec::new(),
            steps: Vec::new(),
            first_differing: None,
            warnings: Vec::new(),
            diffs: Vec::new(),
            varying: Vec::new(),
            error_of_schemas: None,
            inputs: String::new(),
            is_partial: false,
            accepted: false,
        }
    }
}

impl Failing {
    pub fn name(self) -> &'static str {
        match self {
            Failing::Newly => "newly",
            Failing::NoLonger => "no-longer",
            Failing::OnAll => "on-all",
        }
    }
}

impl PlanDifference {
    /// That only the base, or only the later side `tool`, has the configuration.
    pub fn of_presence(tool: &str, is_in_base: bool) -> PlanDifference {
        let sides = [is_in_base, !is_in_base].map(|is_there| if is_there { "present" } else { "(absent)" }.to_owned());
        let [baseline, planned] = sides.clone();
        let (tool, address) = (tool.to_owned(), "(the configuration)".to_owned());
        PlanDifference {
            tool,
            address,
            path: None,
            baseline,
            planned,
            brief: sides.clone(),
            exact: sides,
            accepted: false,
        }
    }

    pub fn shortened(value: &str, characters: usize) -> String {
        value.char_indices().nth(characters).map_or(value.to_owned(), |(end, _)| format!("{}…", &value[..end]))
    }

    pub fn subject(&self) -> String {
        self.path.as_ref().map_or(self.address.clone(), |path| format!("{}, {path}", self.address))
    }
}
