//! What must hold of any plan viewer, whatever it looks like.

pub mod addresses;
pub mod crashes;
pub mod look_alikes;
pub mod secrets;

use planproof_plan::Action;
use planproof_report::{Mismatch, MismatchKind};

/// `sentence` is the same wherever one cause shows, so it is also the key in the file of accepted changes.
fn mismatch(kind: MismatchKind, sentence: String, shown: String) -> Mismatch {
    Mismatch { kind, detail: sentence.clone(), message: sentence, shown, ..Mismatch::default() }
}

/// `None` for what leaves the infrastructure and the state as they are.
fn action_in_words(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Create => "a create",
        Action::Update => "an update",
        Action::Delete => "a destroy",
        Action::Forget => "a forget",
        Action::DeleteThenCreate | Action::CreateThenDelete => "a replacement",
        Action::CreateThenForget | Action::ForgetThenCreate => "a replacement that forgets",
        Action::NoOp | Action::Read | Action::Open => return None,
    })
}
