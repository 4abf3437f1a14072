//! The corpus and goldens that the program carries, for use outside a checkout.

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use planproof_binaries::Scratch;

const ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bundled.tar.gz"));

pub fn unpack() -> Result<Scratch> {
    let scratch = Scratch::new()?;
    tar::Archive::new(GzDecoder::new(ARCHIVE)).unpack(scratch.path()).context("cannot unpack the built-in corpus")?;
    Ok(scratch)
}
