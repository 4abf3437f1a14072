//! The library's entry: chooses the release and the schemas, prints, and gathers warnings.

use std::borrow::Cow;

use planproof_plan::{Plan, Schemas};

use crate::document::print::print;
use crate::document::settings::Settings;
use crate::error::Error;
use crate::failure::looks_failed;
use crate::infer::infer_schemas;
use crate::options::{Options, Target};
use crate::warning::Warning;
use planproof_releases::{Behaviour, Product, Release};

/// A plan's text, and what its reader should be told about it.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub text: String,
    pub warnings: Vec<Warning>,
}

/// Everything that is decided before a plan is printed.
#[derive(Clone, Debug)]
pub struct Prepared<'s> {
    /// The schemas that were given, or else inferred ones.
    pub schemas: Cow<'s, Schemas>,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
}

pub fn render_plan(plan: &Plan<'_>, schemas: Option<&Schemas>, options: &Options) -> Result<Rendered, Error> {
    let Prepared { schemas: used, settings, mut warnings } = prepare(plan, schemas, options)?;
    let printed = print(plan, &used, &settings)?;
    warnings.extend(printed.crash.as_ref().map(Warning::crash));
    Ok(Rendered { text: printed.text, warnings })
}

pub fn prepare<'s>(plan: &Plan<'_>, schemas: Option<&'s Schemas>, options: &Options) -> Result<Prepared<'s>, Error> {
    let mut warnings = Vec::new();
    let behaviour = match &options.target {
        Target::Faithful => Behaviour::faithful(),
        Target::Release(release) => behaviour_of(release, &mut warnings)?,
        Target::FromPlan => behaviour_of(&release_of(plan, &mut warnings), &mut warnings)?,
    };
    let schemas = match schemas {
        Some(schemas) => Cow::Borrowed(schemas),
        None => {
            warnings.push(Warning::inferred_schema());
            Cow::Owned(infer_schemas(plan))
        }
    };
    let recorded = options.errored.or(plan.errored);
    let errored = recorded.unwrap_or_else(|| looks_failed(plan));
    if errored && recorded.is_none() {
        warnings.push(Warning::seems_failed());
    }
    let on_a_pipe = Settings::new(behaviour);
    let settings = Settings {
        mode: options.mode,
        colour: options.color,
        width: options.width.unwrap_or(on_a_pipe.width),
        in_automation: options.in_automation,
        errored: Some(errored),
        ..on_a_pipe
    };
    Ok(Prepared { schemas, settings, warnings })
}

fn behaviour_of(release: &Release, warnings: &mut Vec<Warning>) -> Result<Behaviour, Error> {
    if !release.is_modelled() {
        return Err(Error::NotModelled(release.clone()));
    }
    if release.is_newer_than_table() {
        warnings.push(Warning::newer_release(release));
    }
    Ok(Behaviour::of(release))
}

/// The release that made `plan`.
pub fn release_of(plan: &Plan<'_>, warnings: &mut Vec<Warning>) -> Release {
    let product = product_of(plan);
    plan.terraform_version.as_deref().and_then(|version| Release::new(product, version)).unwrap_or_else(|| {
        let newest = Release::newest(product);
        warnings.push(Warning::unnamed_release(&newest));
        newest
    })
}

fn product_of(plan: &Plan<'_>) -> Product {
    let uses_registry_of = |product: Product| {
        let installed = plan.provider_addresses().filter(|address| !address.contains("/builtin/"));
        let hosts = installed.filter_map(|address| address.split('/').next());
        hosts.flat_map(|host| host.split('.')).any(|label| label == product.id())
    };
    // A plan with built-in resources alone names no registry. But every Terraform since 1.8 writes `applyable`
    // beside `errored`, and no OpenTofu does.
    let as_opentofu = plan.terraform_version.as_deref().and_then(|version| Release::new(Product::OpenTofu, version));
    let has_opentofu_fields = plan.errored.is_some()
        && plan.applyable.is_none()
        && as_opentofu.is_some_and(|release| release.version().minor >= 8 && !release.is_newer_than_table());
    if uses_registry_of(Product::OpenTofu) || has_opentofu_fields && !uses_registry_of(Product::Terraform) {
        Product::OpenTofu
    } else {
        Product::Terraform
    }
}
