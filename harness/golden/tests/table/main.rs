//! Holds the table of differences against the corpus, and keeps the pages that are made from both current.

mod releases_page;
mod rows;
mod support;
