//! `planproof install`.

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_install::{Installed, Wanted, install};
use planproof_releases::installable_releases;

use super::Verdict;
use crate::terminal;

const AFTER_HELP: &str = "\
Binaries come from conda-forge if micromamba is installed and has them, and otherwise from the vendors' archives, whose \
checksums must carry the vendor's signature. Each release is printed once it is there.

Environment:
  PLANPROOF_RELEASES            Where to install [default: ~/.cache/planproof/releases]
  PLANPROOF_TERRAFORM_ARCHIVES  A mirror of HashiCorp's archives
  PLANPROOF_OPENTOFU_ARCHIVES   A mirror of OpenTofu's archives
  PLANPROOF_TERRAFORM_KEY       A file of OpenPGP keys to trust in place of HashiCorp's
  PLANPROOF_OPENTOFU_KEY        The same for OpenTofu

Example:
  planproof install terraform@1.15.5 opentofu@latest";

/// Installs releases of Terraform and OpenTofu where the other commands find them
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Such as terraform@1.15.5, opentofu@latest or terraform@latest-pre [default: every release of the version matrix]
    #[arg(value_name = "RELEASE")]
    releases: Vec<Wanted>,
    /// Fail if the vendor cannot say which release is the latest, rather than take conda-forge's newest
    #[arg(long)]
    strict: bool,
}

impl Args {
    pub fn run(mut self) -> Result<Verdict> {
        if self.releases.is_empty() {
            self.releases.extend(installable_releases().map(Wanted::Exactly));
        }
        let mut failed = Vec::new();
        for wanted in &self.releases {
            match install(wanted, self.strict, terminal::note) {
                Ok(Installed { release, may_be_old }) => {
                    if let Some(error) = may_be_old {
                        terminal::warn(format_args!(
                            "{release} is conda-forge's newest and may be older than {wanted}, since the vendor did not \
                             answer: {error:#}"
                        ));
                    }
                    terminal::print(&format!("{release}\n"))?;
                }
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
