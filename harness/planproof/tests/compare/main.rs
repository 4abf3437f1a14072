//! `planproof compare`. Most tests have shell scripts for tools; those in `real` need real binaries.
#![cfg(unix)]

mod accepting;
mod commands;
mod harm;
mod noise;
mod project;
mod real;
mod reports;
mod roots;
mod secrets;
mod terragrunt;
