//! The recorded outcomes of expressions against the laws and the named faults, and the pages made from them.
//!
//! Nothing here is a comparison with a binary. `planproof matrix` makes those.

mod count_page;
mod known_page;
mod named;
mod recorded;
