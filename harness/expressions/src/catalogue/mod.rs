//! The functions, operators and constructs of the language, and the arguments that fit each.

mod operation;
mod signatures;
mod sorts;
mod states;

pub(crate) use operation::OPERATIONS;
pub use operation::Operation;
pub use signatures::unlisted_functions;
pub(crate) use sorts::Sort;
pub(crate) use states::State;
