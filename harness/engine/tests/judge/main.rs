//! The judge and the jobs built on it, with fake printers in place of binaries.

mod baseline;
mod batches;
mod comparison;
mod fake;
mod hunt;
mod matrix;
mod record;
