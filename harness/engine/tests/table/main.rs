//! Compares the table of differences with the corpus, and keeps the pages that are made from both current.

mod differences;
mod expressions;
mod faithful;
mod faults_page;
mod releases_page;
mod scenarios;
mod shown;
mod support;
mod written_plans;
