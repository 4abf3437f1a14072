//! Reads a saved plan file, such as `plan.out`, by asking a real binary to show it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_binaries::{PlanMode, SavedPlan, Tool};
use planproof_releases::{Product, Release};
use planproof_renderer::{Mode, Options};

use crate::terminal;

/// Which binary reads a saved plan file.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    Given(&'a str),
    /// The release that made the plan, whether it is one of these tools or is installed.
    OwnRelease {
        also_among: &'a [String],
    },
}

/// What to ask the binary for besides the plan's JSON.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub schemas: bool,
    pub text: bool,
}

/// What `show -no-color` did with the plan.
pub enum RealText {
    Printed(String),
    Crashed,
}

/// The plan's JSON, and what else is known when the plan was a saved file.
#[derive(Default)]
pub struct ShownPlan {
    pub json: String,
    pub schemas: Option<String>,
    pub text: Option<RealText>,
    pub product: Option<Product>,
    pub folder: Option<PathBuf>,
    pub options: Options,
}

pub fn show(path: &Path, bytes: &[u8], reader: Reader<'_>, wanted: Wanted) -> Result<ShownPlan> {
    let saved = SavedPlan::open(path, bytes)?;
    let tools = match (reader, &saved.release) {
        (Reader::Given(tool), _) => vec![Tool::resolve(tool)?],
        (Reader::OwnRelease { also_among }, Some(release)) => vec![find_tool(release, also_among)?],
        (Reader::OwnRelease { also_among }, None) => every_opentofu(also_among)?,
    };
    let mut attempts = tools.into_iter().map(|tool| saved.json(&tool).map(|json| (tool, json)));
    let first = attempts.next().context("it is a plan that OpenTofu has encrypted, so give that binary with --tool")?;
    let (tool, json) = first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))?;
    let text = wanted.text.then(|| saved.text(&tool)).transpose()?;
    // Whoever reviews a plan often cannot reach its backend, and a plan can be read without its schemas.
    let schemas = wanted.schemas.then(|| saved.schemas(&tool)).transpose().unwrap_or_else(|error| {
        terminal::warn(format_args!("{error:#}, or give --schema"));
        None
    });
    // A folder that has no providers is not the plan's own, and says nothing about its types.
    let schemas = schemas.filter(|schemas| schemas.contains("\"provider_schemas\""));
    let mode = match saved.mode {
        PlanMode::Normal => Mode::Normal,
        PlanMode::Destroy => Mode::Destroy,
        PlanMode::RefreshOnly => Mode::RefreshOnly,
    };
    Ok(ShownPlan {
        json,
        schemas,
        text: text.map(|text| text.map_or(RealText::Crashed, RealText::Printed)),
        product: Some(tool.release.product()),
        options: Options { mode, errored: saved.errored, ..Options::default() },
        folder: Some(saved.folder),
    })
}

pub fn release_of_tool(tool: &str) -> Result<Release> {
    Ok(Tool::resolve(tool)?.release)
}

/// An encrypted plan does not say which release made it. The likeliest comes first.
fn every_opentofu(also_among: &[String]) -> Result<Vec<Tool>> {
    let given: Vec<Tool> = also_among.iter().map(|tool| Tool::resolve(tool)).try_collect()?;
    let on_path = Tool::resolve(Product::OpenTofu.command()).map(|tool| Tool { build: None, ..tool });
    let tools = given.into_iter().chain(on_path).chain(Tool::find_all().into_iter().rev());
    Ok(tools
        .filter(|tool| tool.release.product() == Product::OpenTofu)
        .unique_by(|tool| tool.release.clone())
        .collect())
}

fn find_tool(release: &Release, also_among: &[String]) -> Result<Tool> {
    for given in also_among {
        let tool = Tool::resolve(given)?;
        if tool.release == *release {
            return Ok(tool);
        }
    }
    Tool::resolve(&release.to_string()).with_context(|| {
        format!("only {release} can read this binary plan file, so give the output of `show -json` or use --tool")
    })
}
