//! Fetches a binary from conda-forge with micromamba, which verifies the package's checksum itself.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use planproof_binaries::process::{self, Limits};
use planproof_display::visible;
use planproof_releases::{Product, Release};

const TIME_LIMIT_SECONDS: u64 = 30 * 60;
const LINES_QUOTED: usize = 3;

/// Returns the path of the binary, which is inside `scratch`. Without a `release`, it is conda-forge's newest.
pub fn fetch(micromamba: &Path, product: Product, release: Option<&Release>, scratch: &Path) -> Result<PathBuf> {
    let package = product.id().to_owned() + &release.map(|it| format!("=={}", it.version())).unwrap_or_default();
    let environment = scratch.join("environment");
    let mut command = Command::new(micromamba);
    command.args(["create", "--yes", "--prefix"]).arg(&environment);
    command.args(["--override-channels", "--channel", "conda-forge", &package]);

    let failure = format!("micromamba could not install {package}");
    let output = process::run_within(&mut command, Limits::seconds(TIME_LIMIT_SECONDS)?).context(failure.clone())?;
    if !output.status.success() {
        let lines: Vec<_> = output.stderr.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        bail!("{failure}: {}", visible(&lines[lines.len().saturating_sub(LINES_QUOTED)..].join(" ")));
    }
    let binary = environment.join("bin").join(product.command());
    binary.canonicalize().with_context(|| format!("the package {package} contains no {}", product.command()))
}
