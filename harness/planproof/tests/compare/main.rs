//! `planproof compare`. Most tests have shell scripts for tools; those in `real` need real binaries.
#![cfg(unix)]

mod accepting;
mod commands;
mod harm;
mod noise;
mod project;
mod real;
mod real_upgrades;
mod reports;
mod revisions;
mod roots;
mod secrets;
mod terragrunt;
