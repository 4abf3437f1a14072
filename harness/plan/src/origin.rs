//! Works out which release made a plan or a state. Its JSON gives a version, but does not say whether of Terraform or OpenTofu.

use planproof_releases::{Product, Release, listed_releases};

use crate::plan::Plan;
use crate::state::State;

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

impl State<'_> {
    /// The release that last wrote the state, which need not be the one that printed its JSON.
    pub fn origin(&self) -> Origin {
        self.unchanged.origin_by(|terraform, opentofu| self.unchanged.product_by_version(terraform, opentofu))
    }
}

impl Plan<'_> {
    pub fn origin(&self) -> Origin {
        self.origin_by(|terraform, opentofu| self.product_by_fields(terraform, opentofu))
    }

    /// `choose` is given the release of each product that has this version.
    fn origin_by(&self, choose: impl Fn(&Release, &Release) -> Option<Product>) -> Origin {
        let release_of = |product| Release::new(product, self.terraform_version.as_deref()?);
        let named = self.made_by.or_else(|| self.uses_registry_of(Product::OpenTofu).then_some(Product::OpenTofu));
        let (Some(terraform), Some(opentofu)) = (release_of(Product::Terraform), release_of(Product::OpenTofu)) else {
            let release = Release::newest(named.unwrap_or(Product::Terraform));
            return Origin { release, assumption: Some(Assumption::Version) };
        };
        match named.or_else(|| choose(&terraform, &opentofu)) {
            Some(Product::Terraform) => Origin { release: terraform, assumption: None },
            Some(Product::OpenTofu) => Origin { release: opentofu, assumption: None },
            None => Origin { release: terraform, assumption: Some(Assumption::Product) },
        }
    }

    fn product_by_fields(&self, terraform: &Release, opentofu: &Release) -> Option<Product> {
        // Every OpenTofu writes `errored`, and none writes `applyable`.
        if self.errored.is_none() || self.applyable.is_some() || opentofu.is_known_not_to_exist() {
            return Some(Product::Terraform);
        }
        // A missing field proves little in a plan that someone has cut down, as the lack of a timestamp shows.
        let is_whole = self.timestamp.is_some();
        let fields_rule_out_terraform = terraform.plan_json_has_applyable();
        if is_whole && fields_rule_out_terraform {
            return Some(Product::OpenTofu);
        }
        self.product_by_version(terraform, opentofu).or(fields_rule_out_terraform.then_some(Product::OpenTofu))
    }

    fn product_by_version(&self, terraform: &Release, opentofu: &Release) -> Option<Product> {
        if terraform.is_known_not_to_exist() && !opentofu.is_known_not_to_exist() {
            return Some(Product::OpenTofu);
        }
        let only_terraform_has_it = opentofu.is_known_not_to_exist()
            || *opentofu > Release::newest(Product::OpenTofu) && listed_releases().any(|listed| listed == *terraform);
        (only_terraform_has_it || self.uses_registry_of(Product::Terraform)).then_some(Product::Terraform)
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
