//! Reading users' files and writing ours atomically. Internal to planproof.

mod folder;
mod lock;
mod ownership;
mod read;
mod write;

pub use self::folder::{ensure_folder_replaceable, write_folder};
pub use self::lock::Lock;
pub use self::ownership::{ensure_replaceable, is_signed, signed};
pub use self::read::{Contents, MAX_FILE_BYTES, display_name, read_contents, read_text};
pub use self::write::{behind_links, write_atomically, write_without_sync};
