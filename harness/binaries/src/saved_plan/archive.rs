//! What planproof reads from a saved plan file by itself: enough to find the binary and the folder that can show it.
//!
//! A saved plan is a zip archive of the plan, the states, the configuration's files and the dependency lock file.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use planproof_files::MAX_FILE_BYTES;
use planproof_releases::{Product, Release};
use prost::Message;
use zip::ZipArchive;

use super::variables::Variable;

const ROOT_MODULE: &str = "tfconfig/m-/";

/// How a plan was made, which its JSON does not record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanMode {
    Normal,
    Destroy,
    RefreshOnly,
}

/// The fields of the archive's `tfplan` that every release since 0.12 numbers alike.
#[derive(Message)]
struct Header {
    #[prost(btree_map = "string, message", tag = "2")]
    variables: BTreeMap<String, Variable>,
    #[prost(string, tag = "14")]
    version: String,
    #[prost(int32, tag = "17")]
    mode: i32,
    #[prost(bool, tag = "20")]
    errored: bool,
}

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    pub release: Release,
    pub mode: PlanMode,
    pub errored: bool,
    pub variables: BTreeMap<String, Variable>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Archive<'a>> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok().context(
            "it starts like a binary plan file, but is cut short or damaged; copy it again as a binary file, or give \
             the output of `terraform show -json PLANFILE`",
        )?;
        let plan = read_entry(&mut zip, "tfplan", MAX_FILE_BYTES)?
            .context("it is a zip archive, but not a saved plan; unpack it, and give the plan that is inside")?;
        let header = Header::decode(&plan[..]).ok().context("it is a saved plan in a format that is not known")?;
        // The lock file's first line names the command that maintains it. OpenTofu always includes that file.
        let lock_file = read_entry(&mut zip, ".terraform.lock.hcl", MAX_FILE_BYTES)?.unwrap_or_default();
        let is_tofu = String::from_utf8_lossy(&lock_file).lines().next().is_some_and(|line| line.contains("tofu init"));
        let product = if is_tofu { Product::OpenTofu } else { Product::Terraform };
        let release = Release::new(product, &header.version).context("it is a saved plan that names no release")?;
        let mode = match header.mode {
            1 => PlanMode::Destroy,
            2 => PlanMode::RefreshOnly,
            _ => PlanMode::Normal,
        };
        Ok(Archive { zip, release, mode, errored: header.errored, variables: header.variables })
    }

    /// Whether the plan's root module had a file with this name and these contents.
    pub fn has_root_file(&mut self, name: &str, read_contents: impl FnOnce() -> Option<Vec<u8>>) -> bool {
        let entry = format!("{ROOT_MODULE}{name}");
        let Some(contents) = self.zip.index_for_name(&entry).and_then(|_| read_contents()) else { return false };
        read_entry(&mut self.zip, &entry, contents.len() as u64).is_ok_and(|saved| saved == Some(contents))
    }
}

fn read_entry(zip: &mut ZipArchive<Cursor<&[u8]>>, name: &str, limit: u64) -> Result<Option<Vec<u8>>> {
    let Some(index) = zip.index_for_name(name) else { return Ok(None) };
    let damaged = || format!("it is a saved plan whose `{name}` is damaged");
    let mut contents = Vec::new();
    zip.by_index(index).with_context(damaged)?.take(limit + 1).read_to_end(&mut contents).with_context(damaged)?;
    ensure!(contents.len() as u64 <= limit, "its `{name}` is larger than the limit of {} MiB", limit >> 20);
    Ok(Some(contents))
}
