//! Holds the table of differences against the corpus, and keeps the pages that are made from both current.

mod faithful;
mod faults_page;
mod releases_page;
mod rows;
mod shown;
mod support;
