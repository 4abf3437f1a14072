//! Reads a user's file within a limit of size, however it was saved.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;

/// The largest plan, schema, golden or results file that is read.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub enum Contents {
    Text(String),
    /// A zip archive, which is what a saved plan file is.
    Archive(Vec<u8>),
}

/// Reads a text file of at most `limit` bytes; `-` is standard input.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    match read_contents(path, limit)? {
        Contents::Text(text) => Ok(text),
        Contents::Archive(_) => {
            bail!("cannot read {}: it is a binary plan file or another zip archive, not text", display_name(path))
        }
    }
}

/// Reads a text file or an archive. If the file is compressed with gzip, `limit` applies to what is inside.
pub fn read_contents(path: &Path, limit: u64) -> Result<Contents> {
    let read = || {
        let mut bytes = read_bytes(path, limit)?;
        if bytes.starts_with(GZIP_SIGNATURE) {
            let unpacked = read_within(MultiGzDecoder::new(&bytes[..]), Vec::new(), limit);
            bytes = unpacked.context("it is compressed with gzip, and cannot be unpacked")?;
        }
        if bytes.starts_with(ZIP_SIGNATURE) { Ok(Contents::Archive(bytes)) } else { decode(bytes).map(Contents::Text) }
    };
    read().with_context(|| format!("cannot read {}", display_name(path)))
}

/// How messages name the input at `path`.
pub fn display_name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if is_stdin(path) {
        return read_within(io::stdin(), Vec::new(), limit);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size, limit)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize + 1)?;
    read_within(file, bytes, limit)
}

fn read_within(source: impl Read, mut bytes: Vec<u8>, limit: u64) -> Result<Vec<u8>> {
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

fn check_size(size: u64, limit: u64) -> Result<()> {
    ensure!(size <= limit, "it is larger than the limit of {} MiB", limit >> 20);
    Ok(())
}

fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => {
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).map(Cow::into_owned)
        }
        None => String::from_utf8(bytes).ok(),
    };
    text.context("it is cut short, or is not UTF-8 text or UTF-16 text with a byte order mark")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use flate2::Compression;
    use flate2::read::GzEncoder;

    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        let utf16: Vec<u8> = "\u{feff}é".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(utf16).unwrap(), "é");
        assert_eq!(decode("\u{feff}é".into()).unwrap(), "é");
        assert!(decode(vec![b'a', 0xe9]).is_err());
    }

    #[test]
    fn a_file_past_the_limit_is_refused_whether_or_not_it_is_compressed() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join("file"), "a".repeat(1000));
        let compressed = read_within(GzEncoder::new(text.as_bytes(), Compression::fast()), Vec::new(), 100).unwrap();
        for contents in [text.as_bytes(), &compressed] {
            fs::write(&path, contents).unwrap();
            assert_eq!(read_text(&path, 1000).unwrap(), text);
            assert!(format!("{:#}", read_text(&path, 999).unwrap_err()).contains("larger than the limit"));
        }
        fs::write(&path, &compressed[..compressed.len() - 1]).unwrap();
        assert!(format!("{:#}", read_text(&path, 1000).unwrap_err()).contains("gzip"));
    }
}
