//! Works out which release made a plan. Its JSON gives a version, but does not say whether of Terraform or OpenTofu.

use planproof_releases::{Product, Release, listed_releases};

use crate::plan::Plan;

/// The release that made a plan, as far as the plan tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub release: Release,
    pub assumption: Option<Assumption>,
}

/// What the plan left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The plan has no version, so it is taken to be from the newest release.
    Version,
    /// Either product could have made the plan, so it is taken to be Terraform's.
    Product,
}

impl Plan<'_> {
    pub fn origin(&self) -> Origin {
        let release_of = |product| Release::new(product, self.terraform_version.as_deref()?);
        let named = self.made_by.or_else(|| self.uses_registry_of(Product::OpenTofu).then_some(Product::OpenTofu));
        let (Some(terraform), Some(opentofu)) = (release_of(Product::Terraform), release_of(Product::OpenTofu)) else {
            let release = Release::newest(named.unwrap_or(Product::Terraform));
            return Origin { release, assumption: Some(Assumption::Version) };
        };
        match named.or_else(|| self.product_by_fields(&terraform, &opentofu)) {
            Some(Product::Terraform) => Origin { release: terraform, assumption: None },
            Some(Product::OpenTofu) => Origin { release: opentofu, assumption: None },
            None => Origin { release: terraform, assumption: Some(Assumption::Product) },
        }
    }

    /// `terraform` and `opentofu` are the two releases that have the plan's version.
    fn product_by_fields(&self, terraform: &Release, opentofu: &Release) -> Option<Product> {
        // Every OpenTofu writes `errored`, and none writes `applyable`.
        if self.errored.is_none() || self.applyable.is_some() || opentofu.is_known_not_to_exist() {
            return Some(Product::Terraform);
        }
        // A missing field proves little in a plan that someone has cut down, as the lack of a timestamp shows.
        let is_whole = self.timestamp.is_some();
        let fields_rule_out_terraform = terraform.plan_json_has_applyable();
        let only_terraform_has_this_version =
            || *opentofu > Release::newest(Product::OpenTofu) && listed_releases().any(|listed| listed == *terraform);
        if terraform.is_known_not_to_exist() || is_whole && fields_rule_out_terraform {
            Some(Product::OpenTofu)
        } else if self.uses_registry_of(Product::Terraform) || only_terraform_has_this_version() {
            Some(Product::Terraform)
        } else {
            fields_rule_out_terraform.then_some(Product::OpenTofu)
        }
    }

    fn uses_registry_of(&self, product: Product) -> bool {
        // Most resources have the provider of the one before them.
        let mut previous = "";
        let addresses =
            self.provider_addresses().filter(|address| std::mem::replace(&mut previous, address) != *address);
        let installed = addresses.filter(|address| !address.contains("/builtin/"));
        let hosts = installed.filter_map(|address| Some(address.split_once('/')?.0));
        hosts.flat_map(|host| host.split('.')).any(|label| label == product.id())
    }
}
