//! Internal to planproof: installing releases of Terraform and OpenTofu where the other commands find them.
//!
//! A binary is fetched into a scratch folder beside its destination, and asked for its version there. The last step is
//! a rename, so no command ever finds a half-written binary.

mod conda_forge;
mod download;
mod signature;
mod vendor;
mod wanted;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_binaries::{Scratch, Tool, path_in_releases_folder, releases_folder};
use planproof_releases::Release;

pub use wanted::Wanted;

/// What `wanted` turned out to be.
pub struct Installed {
    pub release: Release,
    /// Why the vendor could not say which release is the latest. This one is then conda-forge's newest.
    pub may_be_old: Option<anyhow::Error>,
}

/// Installs `wanted` unless it is there already. With `is_strict`, only the vendor may say which release is the latest.
///
/// `progress` receives a sentence about each slow step.
pub fn install(wanted: &Wanted, is_strict: bool, progress: impl Fn(String)) -> Result<Installed> {
    let folder = releases_folder().context("there is no home folder; set PLANPROOF_RELEASES to a folder")?;
    let micromamba = which::which("micromamba").ok();
    let release = match wanted {
        Wanted::Exactly(release) => release.clone(),
        Wanted::Latest(latest) => match (vendor::latest(*latest), &micromamba) {
            (Err(error), Some(micromamba)) if !is_strict && !latest.counts_pre_releases => {
                progress(format!("installing {latest}"));
                let fetch = |scratch: &Path| conda_forge::fetch(micromamba, latest.product, None, scratch);
                let release = place(&folder, fetch, |found| latest.admits(found)).context(format!("{error:#}"))?;
                return Ok(Installed { release, may_be_old: Some(error) });
            }
            (answer, _) => answer?,
        },
    };
    let fetch = |scratch: &Path| {
        if let Some(micromamba) = &micromamba {
            match conda_forge::fetch(micromamba, release.product(), Some(&release), scratch) {
                Ok(binary) => return Ok(binary),
                Err(error) => progress(format!("trying the vendor's archive, because {error:#}")),
            }
        }
        vendor::fetch(&release, scratch)
    };
    if !is_executable(&folder.join(path_in_releases_folder(&release))) {
        progress(format!("installing {release}"));
        place(&folder, fetch, |found| *found == release)?;
    }
    Ok(Installed { release, may_be_old: None })
}

/// `fetch` puts a binary into the scratch folder that it is given.
fn place(
    folder: &Path,
    fetch: impl FnOnce(&Path) -> Result<PathBuf>,
    is_wanted: impl FnOnce(&Release) -> bool,
) -> Result<Release> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let scratch = Scratch::inside(folder)?;
    let binary = fetch(scratch.path())?;
    let Tool { release, .. } = Tool::resolve(&binary.to_string_lossy())?;
    ensure!(is_wanted(&release), "the binary that was fetched says that it is {release}");
    let destination = folder.join(path_in_releases_folder(&release));
    move_into_place(&binary, &destination).with_context(|| format!("cannot write {}", destination.display()))?;
    Ok(release)
}

fn is_executable(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok())
}

fn move_into_place(binary: &Path, destination: &Path) -> std::io::Result<()> {
    File::open(binary)?.sync_all()?;
    destination.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(binary, destination)
}
