//! A real Terraform or OpenTofu binary.

mod installed;

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use planproof_files::read_text;
use planproof_releases::{Latest, OfRelease, Product, Release};

pub use self::installed::{path_in_releases_folder, releases_folder};
use crate::process::{self, Limits};
use crate::{NEEDS_UNIX, Scratch};

const PRODUCTS: [Product; 2] = [Product::Terraform, Product::OpenTofu];
/// The wrapper is a bundle of JavaScript, with its libraries.
const MAX_WRAPPER_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tool {
    /// Absolute. Links are kept, since a version manager's shim goes by the name that it is called by.
    pub path: PathBuf,
    /// What the binary says that it is.
    pub release: Release,
    /// How the user gave a binary that was not asked for as a release. It may be a modified build.
    pub build: Option<String>,
}

impl Tool {
    /// Finds an installed release (`terraform@1.9.2`, or `terraform@latest` for the newest), or asks the binary at a
    /// path, or of that name on PATH, for its version.
    pub fn resolve(spec: &str) -> Result<Tool> {
        ensure!(cfg!(unix), NEEDS_UNIX);
        let path = Path::new(spec);
        if spec.contains('/') || path.is_file() {
            ensure!(path.exists(), "there is no binary at {spec}; give a path that exists, or an installed release");
            ensure!(!path.is_dir(), "{spec} is a folder; give the path of the binary itself");
            return Tool::build_at(path, spec);
        }
        if !spec.contains('@') {
            let path = which::which(spec).ok().with_context(|| {
                format!("`{spec}` is not a release such as terraform@1.15.5, a path to a binary, or a program on PATH")
            })?;
            return Tool::build_at(&path, spec);
        }
        let found = match Latest::named(spec) {
            Some(latest) => Tool::find_all().into_iter().rfind(|tool| latest.admits(&tool.release)),
            None => {
                let release: Release = spec.parse()?;
                installed::in_folders()
                    .chain(installed::on_path(release.product()))
                    .find(|tool| tool.release == release)
            }
        };
        found.with_context(|| {
            format!(
                "{spec} is not installed; get it with `planproof install {spec}` or with tfenv, tofuenv, tenv, \
                 asdf or mise, or give the path of a binary"
            )
        })
    }

    /// Every binary that is installed, one for each release, in the order of releases.
    pub fn find_all() -> Vec<Tool> {
        let mut tools: Vec<Tool> =
            installed::in_folders().chain(PRODUCTS.into_iter().flat_map(installed::on_path)).collect();
        tools.sort_by(|a, b| a.release.cmp(&b.release));
        tools.dedup_by(|a, b| a.release == b.release);
        tools
    }

    /// What `--tool` takes to run this binary again.
    pub fn spec(&self) -> String {
        self.build.clone().unwrap_or_else(|| self.release.to_string())
    }

    /// A command that runs in the scratch folder `folder`, and sees nothing of the user's but PATH.
    pub fn command(&self, folder: &Path) -> Command {
        clean_command(&self.path, folder)
    }

    fn at(path: &Path) -> Result<Tool> {
        let path = std::path::absolute(behind_setup_wrapper(path).as_deref().unwrap_or(path))?;
        let release = ask_release(&path).with_context(|| format!("cannot tell which release {} is", path.display()))?;
        Ok(Tool { path, release, build: None })
    }

    fn build_at(path: &Path, spec: &str) -> Result<Tool> {
        Ok(Tool { build: Some(spec.to_owned()), ..Tool::at(path)? })
    }
}

/// A build is never labelled as the release: it is `terraform@1.15.5 (./terraform)`.
impl OfRelease for Tool {
    fn release(&self) -> &Release {
        &self.release
    }

    fn name(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.build {
            Some(spec) => write!(out, "{} ({spec})", self.release),
            None => self.release.fmt(out),
        }
    }
}

/// The binary behind the script that the actions setup-terraform and setup-opentofu put on PATH. That script copies
/// whatever it prints into the step's outputs, which would take a plan's secrets there.
fn behind_setup_wrapper(path: &Path) -> Option<PathBuf> {
    let script = path.canonicalize().ok()?;
    let name = script.file_name()?.to_str()?;
    let variable = format!("{}_CLI_PATH", name.to_uppercase());
    let folders = std::env::var_os(&variable).map(PathBuf::from).into_iter().chain(script.parent().map(Path::to_owned));
    let binary = folders.map(|folder| folder.join(format!("{name}-bin"))).find(|binary| binary.is_file())?;
    let text = read_text(&script, MAX_WRAPPER_BYTES).ok()?;
    (text.starts_with("#!") && text.contains(&variable)).then_some(binary)
}

fn clean_command(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.env("HOME", folder).env("TMPDIR", folder).env("CHECKPOINT_DISABLE", "1");
    command
}

fn ask_release(program: &Path) -> Result<Release> {
    let scratch = Scratch::new()?;
    let limits = Limits { output_bytes: 1 << 20, ..Limits::seconds(30)? };
    let output = process::run_within(clean_command(program, scratch.path()).arg("version"), limits)?;
    if let Some(release) = output.stdout.lines().find_map(release_in_line) {
        return Ok(release);
    }
    let first_line = output.stderr.lines().chain(output.stdout.lines()).find(|line| !line.trim().is_empty());
    let said: String = first_line.unwrap_or_default().chars().take(200).collect();
    bail!("its `version` command printed {said:?}, not `Terraform v…` or `OpenTofu v…` ({})", output.status)
}

fn release_in_line(line: &str) -> Option<Release> {
    let mut words = line.split_whitespace();
    let product = match words.next()? {
        "Terraform" => Product::Terraform,
        "OpenTofu" => Product::OpenTofu,
        _ => return None,
    };
    Release::new(product, words.next()?)
}
