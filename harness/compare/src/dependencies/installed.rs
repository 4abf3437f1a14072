//! Reads from a data folder which versions are installed there.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use planproof_sources::is_local_source;
use serde_json::Value;
use walkdir::WalkDir;

use super::{Versions, provider_name};
use crate::configuration::MODULE_LIST;

const SHOWN_DIGITS_OF_A_COMMIT: usize = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dependencies {
    pub providers: Versions,
    /// Those that were downloaded.
    pub modules: Versions,
}

impl Dependencies {
    /// A module that was copied to `data_folder` has left its history in `users_data_folder`.
    pub fn installed_in(data_folder: &Path, users_data_folder: &Path) -> Dependencies {
        let list = fs::read(data_folder.join(MODULE_LIST)).ok().and_then(|list| serde_json::from_slice(&list).ok());
        let list: Value = list.unwrap_or_default();
        let module = |module: &Value| {
            let (key, source) = module["Key"].as_str().zip(module["Source"].as_str())?;
            let commit = |folder: &&Path| commit_in(&folder.join("modules").join(key).join(".git"));
            let version = match (module["Version"].as_str(), [data_folder, users_data_folder].iter().find_map(commit)) {
                _ if source.is_empty() || is_local_source(source) => return None,
                (Some(version), _) => version.to_owned(),
                (None, Some(commit)) => {
                    reference_in(source).map_or(commit.clone(), |name| format!("{name} ({commit})"))
                }
                (None, None) => reference_in(source).unwrap_or(last_name_in(source)).to_owned(),
            };
            Some((format!("module.{}", key.replace('.', ".module.")), version))
        };
        let modules = list["Modules"].as_array().into_iter().flatten().filter_map(module).collect();
        Dependencies { providers: installed_providers(data_folder), modules }
    }
}

/// Of several versions, the newest: an upgrade leaves the earlier one behind.
pub fn installed_providers(data_folder: &Path) -> Versions {
    let paths = ["providers", "plugins"].into_iter().flat_map(|name| {
        let folder = data_folder.join(name);
        let entries = WalkDir::new(&folder).max_depth(4).into_iter().flatten();
        entries.filter_map(move |entry| Some(entry.path().strip_prefix(&folder).ok()?.to_str()?.to_owned()))
    });
    let provider = |path: String| {
        let (name, version) = match path.split_once("/terraform-provider-").and_then(|(_, file)| file.split_once("_v"))
        {
            // Terraform 0.12 has files such as `linux_amd64/terraform-provider-tls_v2.2.0_x4`.
            Some((name, version)) if path.matches('/').count() == 1 => {
                (format!("hashicorp/{name}"), version.split('_').next()?)
            }
            _ => path.rsplit_once('/').map(|(address, version)| (provider_name(address).to_owned(), version))?,
        };
        Some((semver::Version::parse(version).ok()?, name))
    };
    paths.filter_map(provider).sorted().map(|(version, name)| (name, version.to_string())).collect()
}

/// The rest of a source is never shown, since it may contain a token or a key.
fn reference_in(source: &str) -> Option<&str> {
    source.split(['?', '&']).skip(1).find_map(|setting| setting.strip_prefix("ref="))
}

fn last_name_in(source: &str) -> &str {
    source.split('?').next().and_then(|path| path.rsplit(['/', '@']).find(|name| !name.is_empty())).unwrap_or_default()
}

/// A fresh clone has its branch in a file of its own.
fn commit_in(git_folder: &Path) -> Option<String> {
    let head = fs::read_to_string(git_folder.join("HEAD")).ok()?;
    let commit = match head.trim().strip_prefix("ref: ") {
        Some(branch) => fs::read_to_string(git_folder.join(branch)).ok()?,
        None => head,
    };
    commit.get(..SHOWN_DIGITS_OF_A_COMMIT).map(str::to_owned)
}
