//! Decides which old element of a collection, or which old line of a string, stands beside which new one.

mod collections;
mod sequence;
mod subsequence;
