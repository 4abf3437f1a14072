//! Packs the corpus and its goldens into the program. `bundled/` links to them, so that `cargo package` takes them.

use std::fs::File;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> std::io::Result<()> {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(out.join("bundled.tar.gz"))?, Compression::fast()));
    archive.mode(tar::HeaderMode::Deterministic);
    for folder in ["corpus", "golden"] {
        println!("cargo::rerun-if-changed=bundled/{folder}/");
        archive.append_dir_all(folder, format!("bundled/{folder}"))?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
