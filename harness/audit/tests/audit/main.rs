//! The audit of texts that are written by hand, so that no test leans on the renderer.

mod damaged_text;
mod logs;
mod secrets;
mod state;
mod strings;
mod support;
mod values;
mod whole_text;
