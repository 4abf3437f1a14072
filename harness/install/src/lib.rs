//! Internal to planproof: installing releases of Terraform and OpenTofu where the other commands find them.
//!
//! A binary is fetched into a scratch folder beside its destination, and asked for its version there. The last step is
//! a rename, so no command ever finds a half-written binary.

mod conda_forge;
mod download;
mod vendor;
mod wanted;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_binaries::{Scratch, Tool, path_in_releases_folder, releases_folder};
use planproof_releases::Release;

pub use wanted::Wanted;

/// Installs `wanted` unless it is there already, and returns the release that it turned out to be.
///
/// `progress` receives a sentence about each slow step.
pub fn install(wanted: &Wanted, progress: impl Fn(String)) -> Result<Release> {
    let folder = releases_folder().context("there is no home folder; set PLANPROOF_RELEASES to a folder")?;
    if let Wanted::Exactly(release) = wanted
        && is_executable(&folder.join(path_in_releases_folder(release)))
    {
        return Ok(release.clone());
    }
    progress(format!("installing {wanted}"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let scratch = Scratch::inside(&folder)?;
    let binary = fetch(wanted, scratch.path(), progress)?;

    let Tool { release, .. } = Tool::resolve(&binary.to_string_lossy())?;
    ensure!(wanted.is_met_by(&release), "the binary that was fetched says that it is {release}");
    let destination = folder.join(path_in_releases_folder(&release));
    move_into_place(&binary, &destination).with_context(|| format!("cannot write {}", destination.display()))?;
    Ok(release)
}

fn fetch(wanted: &Wanted, scratch: &Path, progress: impl Fn(String)) -> Result<PathBuf> {
    if let Ok(micromamba) = which::which("micromamba") {
        match conda_forge::fetch(&micromamba, wanted, scratch) {
            Ok(binary) => return Ok(binary),
            Err(error) => progress(format!("trying the vendor's archive, because {error:#}")),
        }
    }
    vendor::fetch(wanted, scratch)
}

fn is_executable(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok())
}

fn move_into_place(binary: &Path, destination: &Path) -> std::io::Result<()> {
    File::open(binary)?.sync_all()?;
    destination.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(binary, destination)
}
