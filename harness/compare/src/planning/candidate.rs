//! The sides that are compared, and the installed releases between two of them.

use std::fs;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;

use crate::options::Options;

/// One side: a binary, a revision, and a way to choose the versions of providers and modules.
#[derive(Clone)]
pub struct Candidate {
    /// No other side has this one.
    pub(crate) name: String,
    pub(crate) binary_name: String,
    pub(crate) tool: Tool,
    /// Whether it plans the repository as it was at `--base`, rather than the working tree.
    pub(crate) reads_base: bool,
    /// Whether it takes the newest versions that the constraints allow.
    pub(crate) upgrades: bool,
}

impl Candidate {
    /// A tool goes by its release, unless another binary has the same one.
    pub fn resolve_all(specs: &[String], options: &Options) -> Result<Vec<Candidate>> {
        let changes_more = options.has_base || options.upgrades;
        ensure!(
            specs.len() >= 2 || changes_more,
            "compare needs at least two tools: `--tool OLD --tool NEW`. To try a change of providers or modules with one \
             tool, add --base REVISION or --upgrade"
        );
        let specs = specs.iter().cycle().take(specs.len().max(2)).collect_vec();
        let tools: Vec<_> = specs.iter().map(|spec| Tool::resolve(spec)).try_collect()?;
        let mut candidates = tools.iter().map(|tool| Candidate::later(tool.clone(), options)).collect_vec();
        (candidates[0].reads_base, candidates[0].upgrades) = (options.has_base, false);
        let mut has_twin = false;
        for (one, other) in (0..tools.len()).tuple_combinations() {
            if are_one_binary(&tools[one], &tools[other])? {
                ensure!(
                    one == 0 && changes_more,
                    "{} and {} are the same binary, and to compare it with itself would show nothing. To try a change \
                     of providers or modules, add --base REVISION or --upgrade",
                    specs[one],
                    specs[other]
                );
                has_twin = true;
            } else if tools[one].release == tools[other].release {
                for index in [one, other] {
                    (candidates[index].name, candidates[index].binary_name) =
                        (specs[index].clone(), specs[index].clone());
                }
            }
        }
        if has_twin {
            candidates[0].name += if options.has_base { " (base)" } else { " (locked)" };
        }
        Ok(candidates)
    }

    /// A sentence for each later side that differs from the first only in its binary, which is of the same release.
    pub fn doubts(candidates: &[Candidate]) -> Vec<String> {
        let [first, later @ ..] = candidates else { return Vec::new() };
        let twins =
            later.iter().filter(|other| other.tool.release == first.tool.release && other.has_dependencies_of(first));
        twins
            .map(|twin| format!("{} and {} both say that they are {}", first.name, twin.name, first.tool.release))
            .collect()
    }

    /// What `--bisect` may try: the first side's binary as a later side, and then every installed release.
    pub(crate) fn for_bisecting(first: &Candidate, options: &Options) -> Vec<Candidate> {
        [first.tool.clone()].into_iter().chain(Tool::find_all()).map(|tool| Candidate::later(tool, options)).collect()
    }

    /// Whether only the binary is meant to differ between the two.
    pub(crate) fn has_dependencies_of(&self, other: &Candidate) -> bool {
        (self.reads_base, self.upgrades) == (other.reads_base, other.upgrades)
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

    fn later(tool: Tool, options: &Options) -> Candidate {
        let name = tool.release.to_string();
        Candidate { binary_name: name.clone(), name, tool, reads_base: false, upgrades: options.upgrades }
    }
}

/// One program may be several releases under several names, as a version manager's shim is.
fn are_one_binary(tool: &Tool, other: &Tool) -> Result<bool> {
    let have_one_size = || anyhow::Ok(fs::metadata(&tool.path)?.len() == fs::metadata(&other.path)?.len());
    Ok(tool.release == other.release
        && (tool.path == other.path || have_one_size()? && fs::read(&tool.path)? == fs::read(&other.path)?))
}
