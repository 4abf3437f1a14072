//! The versions of providers and modules: which ones `init` has `installed`, and how the `lock_file` chooses them.

mod installed;
mod lock_file;

use std::collections::BTreeMap;

pub use installed::{Dependencies, installed_providers};
pub use lock_file::{LOCK_FILE, LockFile};

/// By the name of a provider, such as `hashicorp/tls`, or of a module call.
pub type Versions = BTreeMap<String, String>;

const TERRAFORM_REGISTRY: &str = "registry.terraform.io";
const OPENTOFU_REGISTRY: &str = "registry.opentofu.org";

/// Without the host if that is either product's own registry, so that a provider has one name with both.
fn provider_name(address: &str) -> &str {
    let own = address.split_once('/').filter(|(host, _)| [TERRAFORM_REGISTRY, OPENTOFU_REGISTRY].contains(host));
    own.map_or(address, |(_, name)| name)
}
