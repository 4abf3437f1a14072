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
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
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
    let (wanted, may_be_old) = match wanted {
        Wanted::Exactly(_) => (wanted.clone(), None),
        Wanted::Latest(latest) => match vendor::latest(*latest) {
            Ok(release) => (Wanted::Exactly(release), None),
            Err(error) if is_strict || micromamba.is_none() || latest.counts_pre_releases => return Err(error),
            Err(error) => (wanted.clone(), Some(error)),
        },
    };
    if let Wanted::Exactly(release) = &wanted
        && is_executable(&folder.join(path_in_releases_folder(release)))
    {
        return Ok(Installed { release: release.clone(), may_be_old });
    }
    progress(format!("installing {wanted}"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let scratch = Scratch::inside(&folder)?;
    let packaged = micromamba.map(|micromamba| conda_forge::fetch(&micromamba, &wanted, scratch.path()));
    let binary = match (packaged, &wanted) {
        (Some(Ok(binary)), _) => binary,
        (packaged, Wanted::Exactly(release)) => {
            if let Some(Err(error)) = packaged {
                progress(format!("trying the vendor's archive, because {error:#}"));
            }
            vendor::fetch(release, scratch.path())?
        }
        (packaged, Wanted::Latest(_)) => {
            let errors = may_be_old.into_iter().chain(packaged.and_then(Result::err));
            bail!("{}", errors.map(|error| format!("{error:#}")).collect::<Vec<_>>().join("; "))
        }
    };

    let Tool { release, .. } = Tool::resolve(&binary.to_string_lossy())?;
    let is_wanted = match &wanted {
        Wanted::Exactly(wanted) => *wanted == release,
        Wanted::Latest(latest) => latest.admits(&release),
    };
    ensure!(is_wanted, "the binary that was fetched says that it is {release}");
    let destination = folder.join(path_in_releases_folder(&release));
    move_into_place(&binary, &destination).with_context(|| format!("cannot write {}", destination.display()))?;
    Ok(Installed { release, may_be_old })
}

fn is_executable(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok())
}

fn move_into_place(binary: &Path, destination: &Path) -> std::io::Result<()> {
    File::open(binary)?.sync_all()?;
    destination.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(binary, destination)
}
