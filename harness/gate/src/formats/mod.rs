//! Writes a report. Each format keeps a user's text from being read as its own syntax.

mod github;
mod json;
mod markdown;
mod places;
mod sarif;
mod text;

pub use self::github::github;
pub use self::json::json;
pub use self::markdown::markdown;
pub use self::sarif::sarif;
pub use self::text::text;
