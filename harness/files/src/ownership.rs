//! Keeps `--out` from replacing a file that planproof did not write.

use std::fs;
use std::hash::Hasher;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fnv::FnvHasher;

use crate::read::MAX_FILE_BYTES;

const SIGNATURE: &str = "# planproof may replace this file until you edit it: ";

/// Fails unless `path` is absent, is empty, or has a text that `is_ours` knows for planproof's own.
///
/// Call it for every file before writing the first, and before a long run, so that a refusal changes nothing.
pub fn ensure_replaceable(path: &Path, is_ours: impl FnOnce(&str) -> bool) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        old => old.with_context(cannot_write)?,
    };
    ensure!(old.is_file(), "{}: it is not an ordinary file", cannot_write());
    let bytes = (old.len() <= MAX_FILE_BYTES).then(|| fs::read(path)).transpose().with_context(cannot_write)?;
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    ensure!(
        text.is_some_and(|text| text.is_empty() || is_ours(&text)),
        "{} is not as planproof wrote it, so it is not replaced; remove it, or give another --out",
        path.display()
    );
    Ok(())
}

/// `text` with a last `#` comment by which [`is_signed`] knows it. It is for files that users also write, such as cases.
pub fn signed(text: &str) -> String {
    let text = text.trim_end_matches('\n');
    let mut checksum = FnvHasher::default();
    checksum.write(text.as_bytes());
    format!("{text}\n\n{SIGNATURE}{:016x}\n", checksum.finish())
}

/// Whether `text` came from [`signed`], and has not been edited since.
pub fn is_signed(text: &str) -> bool {
    text.rsplit_once(SIGNATURE).is_some_and(|(body, _)| signed(body) == text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_absent_empty_or_ours_and_unedited_is_replaceable() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("case.hcl");
        assert!(ensure_replaceable(&path, is_signed).is_ok());
        assert!(ensure_replaceable(folder.path(), |_| true).is_err());

        let ours = signed("title = \"a\"\n");
        let (edited, extended) = (ours.replace("\"a\"", "\"b\""), format!("{ours}# Mine.\n"));
        for (contents, is_replaceable) in [
            (ours.as_bytes(), true),
            (b"", true),
            (edited.as_bytes(), false),
            (extended.as_bytes(), false),
            (b"title = \"a\"\n", false),
            (b"\xff", false),
        ] {
            fs::write(&path, contents).unwrap();
            assert_eq!(ensure_replaceable(&path, is_signed).is_ok(), is_replaceable, "{contents:?}");
        }
    }
}
