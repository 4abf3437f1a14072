//! The third stage: changes a layout so that it is free of the faults that real releases have.
//!
//! Each correction runs only if the release that is imitated lacks its fault, so for most releases this stage does
//! nothing, and for the faithful text it does everything. A correction must change the text only where the audit would
//! object to it, so each is as narrow as its fault. Faults in how values are compared are corrected in `diff`, and
//! faults in how a string is spelt in `layout`, because those stages make the decision.

pub(crate) mod markers;
pub(crate) mod remarks;
pub(crate) mod secrets;
