//! Reads a lock file, and makes the one in a copy choose the versions that we want.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use hcl_edit::Span;
use hcl_edit::structure::Block;
use planproof_releases::Product;
use planproof_sources::{parse_hcl, read_source};

use super::{OPENTOFU_REGISTRY, TERRAFORM_REGISTRY, Versions, provider_name};

pub const LOCK_FILE: &str = ".terraform.lock.hcl";

/// For the address of each provider, its version and the text of its block.
#[derive(Clone, Default, PartialEq)]
pub struct LockFile(BTreeMap<String, (String, String)>);

impl LockFile {
    /// `None` if the file cannot be parsed, which is for the tools to say.
    pub fn of(root: &Path) -> Option<LockFile> {
        let Some(text) = read_source(&root.join(LOCK_FILE)) else { return Some(LockFile::default()) };
        let entry = |block: &Block| {
            let version = block.body.get_attribute("version")?.value.as_str()?.to_owned();
            Some((block.labels.first()?.as_str().to_owned(), (version, text.get(block.span()?)?.to_owned())))
        };
        parse_hcl(&text)?.get_blocks("provider").map(entry).collect::<Option<_>>().map(LockFile)
    }

    /// Where both registries have an entry for a provider, that of the product's own counts.
    pub fn versions(&self, product: Product) -> Versions {
        let (own, others): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|(address, _)| address.starts_with(hosts(product)[0]));
        let entries = others.into_iter().chain(own);
        entries.map(|(address, (version, _))| (provider_name(address).to_owned(), version.clone())).collect()
    }

    /// The file with which `product` takes these versions. OpenTofu passes over the entries that Terraform wrote, and
    /// the other way round. A new entry has no checksums, since the two registries have different builds.
    pub fn choosing(&self, versions: &Versions, product: Product) -> LockFile {
        let mut chosen = self.clone();
        for (name, version) in versions {
            let has_host = name.matches('/').count() > 1;
            for host in hosts(product) {
                let address = if has_host { name.clone() } else { format!("{host}/{name}") };
                if chosen.0.get(&address).is_some_and(|(locked, _)| locked == version) {
                    break;
                }
                let block = format!("provider {address:?} {{\n  version = {version:?}\n}}");
                chosen.0.insert(address, (version.clone(), block));
            }
        }
        chosen
    }

    /// `root` is a folder in a sandbox. Its lock file may be a link to one that other plans share.
    pub fn write(&self, root: &Path) -> Result<()> {
        let file = root.join(LOCK_FILE);
        file.symlink_metadata().is_ok().then(|| std::fs::remove_file(&file)).transpose()?;
        Ok(std::fs::write(file, self.0.values().map(|(_, block)| format!("{block}\n\n")).collect::<String>())?)
    }
}

/// Where a provider without a host may come from. A source may name Terraform's registry in full, and OpenTofu drops
/// the entry that it has no use for.
fn hosts(product: Product) -> &'static [&'static str] {
    match product {
        Product::Terraform => &[TERRAFORM_REGISTRY],
        Product::OpenTofu => &[OPENTOFU_REGISTRY, TERRAFORM_REGISTRY],
    }
}
