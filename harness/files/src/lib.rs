//! Reading users' files and writing ours atomically. Internal to planproof.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// The largest plan, schema, golden or results file that is read.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// Reads a text file of at most `limit` bytes; `-` is standard input.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    read_bytes(path, limit).and_then(decode).with_context(|| format!("cannot read {}", display_name(path)))
}

/// How messages name the input at `path`.
pub fn display_name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Replaces the file at `path`, so that a kill or a full disk leaves the old contents or the new.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // A temporary file is private by default; this one gets the permissions of any new file.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents.as_ref())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let too_large = || format!("it is larger than the limit of {} MiB", limit >> 20);
    let mut bytes = Vec::new();
    if is_stdin(path) {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        ensure!(size <= limit, too_large());
        bytes.try_reserve_exact(size as usize + 1)?;
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") {
        bail!("it is a binary plan file; turn it into JSON with `terraform show -json PLANFILE > plan.json`");
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "it is cut short, or is not UTF-8 text or UTF-16 text with a byte order mark");
    // Plain UTF-8 is the bytes themselves, and a large file is not worth copying.
    if matches!(text, Cow::Borrowed(borrowed) if borrowed.len() == bytes.len()) {
        return Ok(String::from_utf8(bytes)?);
    }
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        let utf16: Vec<u8> = "\u{feff}é".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(utf16).unwrap(), "é");
        assert_eq!(decode("\u{feff}é".into()).unwrap(), "é");
        assert!(decode(vec![b'a', 0xe9]).is_err());
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        write_atomically(&path, "12345").unwrap();
        assert_eq!(read_text(&path, 5).unwrap(), "12345");
        assert!(format!("{:#}", read_text(&path, 4).unwrap_err()).contains("larger than the limit"));
    }
}
