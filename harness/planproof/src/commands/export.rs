//! `planproof export`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_corpus::{CaseFile, Selection};
use planproof_display::{counted, shell_word, visible};
use planproof_export::bug_report::{report_change, report_expression, report_scenario};
use planproof_export::fixtures::export;
use planproof_files::ensure_folder_replaceable;
use planproof_releases::{Product, Release};

use super::Verdict;
use super::corpus_input::CorpusInput;
use super::provisioners_input::ProvisionersInput;
use crate::terminal;

/// Writes cases as fixtures for other programs, or one case as a bug report that runs
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  planproof export --as terraform@1.15.5 --out fixtures\n  \
                        planproof export faults/secret-copies --standalone --tool terraform@1.15.5 --out report")]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// A release such as terraform@1.9.2 or opentofu@1.11.5; no binary is needed [default: the newest Terraform]
    #[arg(long = "as", value_name = "RELEASE", conflicts_with = "standalone")]
    releases: Vec<Release>,
    /// Write one case as a bug report: the text of an issue, a configuration, and a script that shows the symptom
    #[arg(long, requires = "tool", requires = "filters")]
    standalone: bool,
    /// The installed release, or the path of the binary, that the bug report is about
    #[arg(long, value_name = "TOOL", requires = "standalone")]
    tool: Option<String>,
    /// The known fault to report, if a scenario shows several [default: the one it is named for, or else the first]
    #[arg(long, value_name = "NAME", requires = "standalone")]
    fault: Option<String>,
    #[command(flatten)]
    provisioners: ProvisionersInput,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let (selection, _built_in) = self.input.select(false)?;
        match &self.tool {
            Some(tool) => self.write_bug_report(&selection, tool)?,
            None => self.write_fixtures(&selection)?,
        }
        Ok(Verdict::Clean)
    }

    fn write_fixtures(&self, selection: &Selection) -> Result<()> {
        let has_plans = !selection.files.is_empty() || !selection.scenarios.is_empty();
        ensure!(has_plans, "an expression has no plan text to export; see --standalone, or `planproof show`");
        let mut releases = self.releases.iter().unique().cloned().collect_vec();
        if releases.is_empty() {
            releases.push(Release::newest(Product::Terraform));
        }
        releases.iter().try_for_each(check_modelled)?;
        let summary = export(selection, &releases, &self.out, &terminal::Progress::new(0, "cases"))?;

        let mut report = format!(
            "Wrote {} to {}, listed in index.json: {} with a text ({} recorded from a real binary), {} with a crash.\n",
            counted(summary.texts + summary.crashes, "fixture"),
            visible(&self.out.to_string_lossy()),
            summary.texts,
            summary.recorded,
            summary.crashes,
        );
        report.extend(summary.left_out.iter().map(|(reason, count)| format!("Left out {count}: {reason}.\n")));
        terminal::print(&report)
    }

    fn write_bug_report(&self, selection: &Selection, tool: &str) -> Result<()> {
        let entries = selection.files.iter().flat_map(CaseFile::entries).collect_vec();
        let expressions = selection.expressions.iter().flat_map(CaseFile::selected_cases).collect_vec();
        let names = entries.iter().map(|entry| &entry.case.name).chain(expressions.iter().map(|case| &case.name));
        let names = names.chain(selection.scenarios.iter().map(|stored| &stored.scenario.name));
        let (count, names) = (names.clone().count(), names.take(5).map(|name| visible(name)).join(", "));
        ensure!(count == 1, "--standalone takes one case, and {count} match, such as {names}");
        ensure!(self.fault.is_none() || !selection.scenarios.is_empty(), "--fault is only for a scenario");
        self.provisioners.check(selection.scenarios.iter().filter(|it| !it.is_in_corpus()).map(|it| &it.scenario))?;
        ensure_folder_replaceable(&self.out)?;
        let tool = Tool::resolve(tool)?;

        let (reported, checks) = match (expressions.first(), selection.scenarios.first()) {
            (Some(case), _) => (report_expression(&case.query, &tool, &self.out)?, "it breaks no law"),
            (_, Some(stored)) => {
                (report_scenario(stored, self.fault.as_deref(), &tool, &self.out)?, "it breaks no law")
            }
            _ => {
                check_modelled(&tool.release)?;
                (report_change(entries[0].case, &tool, &self.out)?, "the audit finds nothing in its text")
            }
        };
        let shows = if reported.symptoms.is_empty() {
            terminal::warn(format_args!("{tool} does not crash on this case, and {checks}"));
            "prints the plan".to_owned()
        } else {
            format!("shows the symptom ({})", reported.symptoms.join(", "))
        };
        let needs = if reported.needs_planproof { "planproof, which serves the provider" } else { "only the binary" };
        let [readme, script] = ["README.md", "run"].map(|name| self.out.join(name).to_string_lossy().into_owned());
        terminal::print(&format!(
            "Wrote {}, the text of an issue.\nIts script was run on {tool}, and {shows}.\nIt needs {needs}:\n  {} {}\n",
            visible(&readme),
            visible(&shell_word(&script)),
            visible(&shell_word(&tool.path.to_string_lossy())),
        ))
    }
}

pub fn check_modelled(release: &Release) -> Result<()> {
    ensure!(release.is_modelled(), "{release} has an older renderer, which planproof does not model");
    terminal::warn_if_newer(release);
    Ok(())
}
