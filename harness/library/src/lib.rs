//! Prints a Terraform or OpenTofu plan from its JSON, byte for byte as `terraform show` does in any release
//! since Terraform 1.4.0 and OpenTofu 1.6.0. [`render_state`] and [`render_outputs`] do the same for a state.
//! The library touches no files, processes or environment.
//!
//! ```
//! use planproof_render::{Options, render};
//!
//! // From `terraform show -json PLANFILE` and `terraform providers schema -json`.
//! let plan = r#"{"format_version": "1.2", "terraform_version": "1.15.5", "resource_changes": [{
//!     "address": "demo_list.a", "type": "demo_list", "name": "a", "provider_name": "demo",
//!     "change": {"actions": ["create"], "before": null, "after": {"items": [null]}}}]}"#;
//! let schema = r#"{"format_version": "1.0", "provider_schemas": {"demo": {"resource_schemas": {
//!     "demo_list": {"block": {"attributes": {"items": {"type": ["list", "string"]}}}}}}}}"#;
//!
//! let today = render(plan, Some(schema), &Options::default())?;
//! assert!(today.text().contains("+ null,"));
//!
//! let old = render(plan, Some(schema), &Options::default().release("terraform@1.4.5".parse()?))?;
//! assert!(old.text().contains("+ \"null\","));
//! # Ok::<(), planproof_render::Error>(())
//! ```

mod error;
mod options;
mod release;
mod rendering;

pub use error::{Error, ErrorKind};
pub use options::Options;
pub use planproof_renderer::{Mode, Warning, WarningKind};
pub use release::Release;
pub use rendering::{Rendered, render, render_outputs, render_state};
