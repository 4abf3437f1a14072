//! Fetches a binary from the archives that HashiCorp and OpenTofu publish, or from a mirror of them.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, Cursor};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_releases::{Product, Release};
use ring::digest::{SHA256, digest};
use zip::ZipArchive;

use crate::download::download;
use crate::wanted::Wanted;

/// Returns the path of the binary, which is inside `scratch`.
pub fn fetch(wanted: &Wanted, scratch: &Path) -> Result<PathBuf> {
    let product = wanted.product();
    let release = match wanted {
        Wanted::Exactly(release) => release.clone(),
        Wanted::Latest(_) => latest(product)?,
    };
    let (archives, version, program) = (archives_of(product), release.version(), product.command());
    let folder = match product {
        Product::Terraform => format!("{archives}/{version}"),
        Product::OpenTofu => format!("{archives}/download/v{version}"),
    };
    let name = format!("{program}_{version}_{}.zip", platform());
    let checksums = download(&format!("{folder}/{program}_{version}_SHA256SUMS"))?.text();
    let expected = checksum_of(&name, &checksums).with_context(|| format!("{name} has no published checksum"))?;
    let archive = download(&format!("{folder}/{name}"))?.bytes;
    ensure!(sha256(&archive).eq_ignore_ascii_case(expected), "{name} does not match its published checksum");

    let binary = scratch.join(program);
    unpack(&archive, program, &binary).with_context(|| format!("cannot unpack {program} from {name}"))?;
    Ok(binary)
}

fn archives_of(product: Product) -> String {
    let (variable, vendors) = match product {
        Product::Terraform => ("PLANPROOF_TERRAFORM_ARCHIVES", "https://releases.hashicorp.com/terraform"),
        Product::OpenTofu => ("PLANPROOF_OPENTOFU_ARCHIVES", "https://github.com/opentofu/opentofu/releases"),
    };
    let mirror = env::var(variable).ok().filter(|mirror| !mirror.is_empty());
    mirror.as_deref().unwrap_or(vendors).trim_end_matches('/').to_owned()
}

/// HashiCorp has a page that links to a folder for each version. OpenTofu's `latest` redirects to the newest tag.
fn latest(product: Product) -> Result<Release> {
    let archives = archives_of(product);
    let naming_versions = match product {
        Product::Terraform => download(&format!("{archives}/"))?.text(),
        Product::OpenTofu => {
            let final_url = download(&format!("{archives}/latest"))?.final_url;
            format!("{}/", final_url.trim_end_matches('/').rsplit('/').next().unwrap_or_default())
        }
    };
    let before_slashes = naming_versions.split_inclusive('/').filter_map(|piece| piece.strip_suffix('/'));
    let folders = before_slashes.filter_map(|piece| piece.rsplit(['"', '\'', '>', '=', ' ', '\n']).next());
    let releases = folders.filter_map(|folder| Release::new(product, folder));
    let newest = releases.filter(|release| release.version().pre.is_empty()).max();
    newest.with_context(|| format!("the archives of {} do not say which release is the latest", product.id()))
}

/// As the vendors name it, which is as Go does: `linux_amd64`, `darwin_arm64`.
fn platform() -> String {
    let system = if env::consts::OS == "macos" { "darwin" } else { env::consts::OS };
    let processor = match env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{system}_{processor}")
}

/// `checksums` is in the format of `sha256sum`.
fn checksum_of<'c>(name: &str, checksums: &'c str) -> Option<&'c str> {
    let lines = checksums.lines().filter_map(|line| line.split_once(' '));
    lines.filter(|(_, file)| file.trim().trim_start_matches('*') == name).map(|(checksum, _)| checksum).next()
}

fn sha256(bytes: &[u8]) -> String {
    digest(&SHA256, bytes).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn unpack(archive: &[u8], member: &str, destination: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(archive))?;
    let mut file = OpenOptions::new().write(true).create_new(true).mode(0o755).open(destination)?;
    io::copy(&mut archive.by_name(member)?, &mut file)?;
    Ok(())
}
