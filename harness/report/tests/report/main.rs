//! The report, through its public interface.

mod accepting;
mod browser;
mod files;
mod nightly;
mod problems;
mod samples;
mod summary;
mod wrapped;
