//! Fetches a binary from the archives that HashiCorp and OpenTofu publish, or from a mirror of them.

use std::env;
use std::fs::{self, OpenOptions};
use std::io::{self, Cursor};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_releases::{Latest, Product, Release};
use ring::digest::{SHA256, digest};
use zip::ZipArchive;

use crate::download::download;
use crate::signature::is_signed;

/// Returns the path of the binary, which is inside `scratch`.
pub fn fetch(release: &Release, scratch: &Path) -> Result<PathBuf> {
    let (product, version, program) = (release.product(), release.version(), release.product().command());
    let folder = match product {
        Product::Terraform => format!("{}/{version}", archives_of(product)),
        Product::OpenTofu => format!("{}/download/v{version}", archives_of(product)),
    };
    let checksums = signed_checksums(product, &format!("{folder}/{program}_{version}_SHA256SUMS"))?;
    let names: Vec<_> = platforms(env::consts::OS, env::consts::ARCH)
        .map(|platform| format!("{program}_{version}_{platform}.zip"))
        .collect();
    let published = names.iter().find_map(|name| Some((name, checksum_of(name, &checksums)?)));
    let (name, expected) = published.with_context(|| format!("{} has no published checksum", names[0]))?;
    let archive = download(&format!("{folder}/{name}"))?.bytes;
    ensure!(sha256(&archive).eq_ignore_ascii_case(expected), "{name} does not match its published checksum");

    let binary = scratch.join(program);
    unpack(&archive, program, &binary).with_context(|| format!("cannot unpack {program} from {name}"))?;
    Ok(binary)
}

/// HashiCorp has a page that links to a folder for each version. On GitHub, `latest` redirects to the tag of the latest
/// release, and a page links to the newest tags, pre-releases included.
pub fn latest(latest: Latest) -> Result<Release> {
    let (product, archives) = (latest.product, archives_of(latest.product));
    let page = || download(&format!("{archives}/")).map(|page| page.text());
    let words = |text: String| text.split(['"', '\'', '<', '>', '=', ' ', '\n']).map(str::to_owned).collect::<Vec<_>>();
    let links = match product {
        Product::Terraform => words(page()?).into_iter().filter(|word| word.ends_with('/')).collect(),
        Product::OpenTofu => {
            let mut links = vec![download(&format!("{archives}/latest"))?.final_url];
            if latest.counts_pre_releases {
                // The notes on that page may link to the tags of other projects.
                let tags = links[0].splitn(4, '/').last().and_then(|path| path.rsplit_once('/')).unwrap_or_default().0;
                let tags = format!("{tags}/");
                links.extend(words(page()?).into_iter().filter(|word| word.contains(&tags)));
            }
            links
        }
    };
    let releases =
        links.iter().filter_map(|link| Release::new(product, link.trim_end_matches('/').rsplit('/').next()?));
    let newest = releases.filter(|release| latest.admits(release) && release.version().build.is_empty()).max();
    newest.with_context(|| format!("the archives of {} do not say which release is the latest", product.id()))
}

fn archives_of(product: Product) -> String {
    let vendors = match product {
        Product::Terraform => "https://releases.hashicorp.com/terraform",
        Product::OpenTofu => "https://github.com/opentofu/opentofu/releases",
    };
    setting(product, "ARCHIVES").1.as_deref().unwrap_or(vendors).trim_end_matches('/').to_owned()
}

/// The name of the variable `PLANPROOF_<PRODUCT>_<suffix>`, and its value.
fn setting(product: Product, suffix: &str) -> (String, Option<String>) {
    let name = format!("PLANPROOF_{}_{suffix}", product.id().to_uppercase());
    let value = env::var(&name).ok().filter(|value| !value.is_empty());
    (name, value)
}

fn signed_checksums(product: Product, url: &str) -> Result<String> {
    let checksums = download(url)?;
    let (signature, vendors_key): (_, &[u8]) = match product {
        // A release from before HashiCorp changed its key has the old signature under the plain name.
        Product::Terraform => (
            download(&format!("{url}.72D7468F.sig")).or_else(|_| download(&format!("{url}.sig"))),
            include_bytes!("../keys/terraform.asc"),
        ),
        Product::OpenTofu => (download(&format!("{url}.gpgsig")), include_bytes!("../keys/opentofu.asc")),
    };
    let signature = signature.context("the checksums cannot be verified without their signature")?.bytes;
    let (variable, path) = setting(product, "KEY");
    let own_key =
        path.map(|path| fs::read(&path).with_context(|| format!("cannot read {path}, which {variable} names")));
    let own_key = own_key.transpose()?;
    ensure!(
        is_signed(&checksums.bytes, &signature, own_key.as_deref().unwrap_or(vendors_key)),
        "the signature of the checksums is false, or of another key than {}",
        if own_key.is_some() { format!("the one that {variable} names") } else { "the vendor's".to_owned() }
    );
    Ok(checksums.text())
}

/// What this machine runs, best first, in the names of Go. Terraform before 1.0.2 has no build for Apple's processors,
/// which also run the one for Intel's.
fn platforms(system: &str, processor: &str) -> impl Iterator<Item = String> {
    let processors = match (system, processor) {
        ("macos", "aarch64") => vec!["arm64", "amd64"],
        (_, "aarch64") => vec!["arm64"],
        (_, "x86_64") => vec!["amd64"],
        (_, "x86") => vec!["386"],
        (_, other) => vec![other],
    };
    processors.into_iter().map(move |processor| format!("{}_{processor}", system.replace("macos", "darwin")))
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

#[cfg(test)]
mod tests {
    use super::platforms;

    #[test]
    fn only_a_mac_falls_back_to_another_processor() {
        assert!(platforms("macos", "aarch64").eq(["darwin_arm64", "darwin_amd64"]));
        assert!(platforms("linux", "aarch64").eq(["linux_arm64"]));
    }
}
