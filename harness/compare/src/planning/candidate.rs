//! The tools that are compared, and the installed releases between two of them.

use std::fs;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;

/// A tool, and its name in the results.
pub struct Candidate {
    pub(crate) name: String,
    pub(crate) tool: Tool,
}

impl Candidate {
    /// A tool goes by its release, unless another has the same one.
    pub fn resolve_all(specs: &[String]) -> Result<Vec<Candidate>> {
        ensure!(specs.len() >= 2, "compare needs at least two tools: `--tool OLD --tool NEW`");
        let tools = specs.iter().map(|spec| Tool::resolve(spec)).collect::<Result<Vec<_>>>()?;
        for ((spec, tool), (other_spec, other)) in specs.iter().zip(&tools).tuple_combinations() {
            ensure!(
                !are_one_binary(tool, other)?,
                "{spec} and {other_spec} are the same binary, and to compare it with itself would show nothing"
            );
        }
        let candidate = |(spec, tool): (&String, &Tool)| {
            let is_unique = tools.iter().filter(|other| other.release == tool.release).count() == 1;
            Candidate { name: if is_unique { tool.release.to_string() } else { spec.clone() }, tool: tool.clone() }
        };
        Ok(specs.iter().zip(&tools).map(candidate).collect())
    }

    /// A sentence for each later tool that is the first one's release under another name, as a shim may be.
    pub fn doubts(candidates: &[Candidate]) -> Vec<String> {
        let [first, later @ ..] = candidates else { return Vec::new() };
        let twins = later.iter().filter(|other| other.tool.release == first.tool.release && other.name != first.name);
        twins
            .map(|twin| format!("{} and {} both say that they are {}", first.name, twin.name, first.tool.release))
            .collect()
    }

    pub(crate) fn installed() -> Vec<Candidate> {
        Tool::find_all().into_iter().map(|tool| Candidate { name: tool.release.to_string(), tool }).collect()
    }

    /// Those of `installed` that lie on the way from this release to `target`, in that order. They are releases of the
    /// target's product.
    pub(crate) fn on_the_way_to<'c>(&self, target: &Candidate, installed: &'c [Candidate]) -> Vec<&'c Candidate> {
        let (start, target) = (&self.tool.release, &target.tool.release);
        let mut between: Vec<_> =
            installed.iter().filter(|other| other.tool.release.is_on_the_way(start, target)).collect();
        if start.is_ahead_of(target) {
            between.reverse();
        }
        between
    }
}

/// One program may be several releases under several names, as a version manager's shim is.
fn are_one_binary(tool: &Tool, other: &Tool) -> Result<bool> {
    Ok(tool.release == other.release
        && fs::metadata(&tool.path)?.len() == fs::metadata(&other.path)?.len()
        && fs::read(&tool.path)? == fs::read(&other.path)?)
}
