//! The commands that can accept what is known.

/// The command that an entry belongs to. One file can serve them all, and each leaves the others' entries alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Matrix,
    Audit,
    Compare,
    Viewer,
}

impl Command {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Command::Matrix => "matrix",
            Command::Audit => "audit",
            Command::Compare => "compare",
            Command::Viewer => "viewer",
        }
    }
}
