//! Finds the resource, output or action that each part of the text stands for, and audits it.

mod actions;
mod drift;
mod outputs;
mod pairing;
mod resources;
pub mod state;
mod surroundings;
mod unread;

pub use self::pairing::pairing_key;
pub use self::resources::is_listed;
pub use self::unread::search_unread_lines;
use crate::auditor::Auditor;
use crate::text::Document;

pub fn audit_all(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    drift::audit(auditor, document);
    resources::audit(auditor, document);
    actions::audit(auditor, document);
    outputs::audit(auditor, document);
    surroundings::audit(auditor, document);
    search_unread_lines(auditor);
}
