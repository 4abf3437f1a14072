//! `planproof install`.

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_install::{Wanted, install};
use planproof_releases::installable_releases;

use super::Verdict;
use crate::terminal;

const AFTER_HELP: &str = "\
Binaries come from conda-forge if micromamba is installed and has them, and otherwise from the vendors' archives, whose \
SHA-256 checksums are verified. Each release is printed once it is there.

Environment:
  PLANPROOF_RELEASES            Where to install [default: ~/.cache/planproof/releases]
  PLANPROOF_TERRAFORM_ARCHIVES  A mirror of HashiCorp's archives
  PLANPROOF_OPENTOFU_ARCHIVES   A mirror of OpenTofu's archives

Example:
  planproof install terraform@1.15.5 opentofu@latest";

/// Installs releases of Terraform and OpenTofu where the other commands find them
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Such as terraform@1.15.5, opentofu@1.11.5 or terraform@latest [default: every release of the version matrix]
    #[arg(value_name = "RELEASE")]
    releases: Vec<Wanted>,
}

impl Args {
    pub fn run(mut self) -> Result<Verdict> {
        if self.releases.is_empty() {
            self.releases.extend(installable_releases().map(Wanted::Exactly));
        }
        let mut failed = Vec::new();
        for wanted in &self.releases {
            match install(wanted, terminal::note) {
                Ok(release) => terminal::print(&format!("{release}\n"))?,
                Err(error) => {
                    terminal::warn(format_args!("{wanted}: {error:#}"));
                    failed.push(wanted);
                }
            }
        }
        ensure!(failed.is_empty(), "could not install {}", failed.iter().join(", "));
        Ok(Verdict::Clean)
    }
}
