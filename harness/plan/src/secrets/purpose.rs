//! Judges why a value is marked. A schema marks a parameter whether it holds an image tag or a password, and a
//! template is marked as a whole for the sake of one secret in it.

use std::collections::HashSet;

use super::names::suggests_credential;
use super::values::{Holder, Owner, SensitiveValue};
use crate::{Argument, Body, ConfiguredResources, Json, Plan, without_instance_keys};

/// What an attribute that a schema marks is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Some name around the value says that it is a credential.
    Credential,
    /// Only the schema speaks for a secret. If the value is one, it is also marked where it comes from.
    Ordinary,
    /// The resource says that it is no secret.
    Plain,
    Unknown,
}

impl Purpose {
    /// What a resource's own attributes say of the values that its schema marks.
    pub fn stated_in(address: &str, resource: &Json<'_>) -> Self {
        let text = |attribute| resource.get(attribute).and_then(Json::as_str);
        if [text("name"), text("key"), text("filename")].into_iter().flatten().any(suggests_credential) {
            return Purpose::Credential;
        }
        match text("type").filter(|_| address.contains("aws_ssm_parameter.")) {
            Some("SecureString") => Purpose::Credential,
            // AWS stores and shows these in clear.
            Some("String" | "StringList") => Purpose::Plain,
            _ => Purpose::Unknown,
        }
    }
}

/// What the configuration says of where values come from.
pub struct Sources<'p> {
    pub configured: ConfiguredResources<'p>,
    /// Each sensitive variable, and each attribute that has a secret, as a reference spells it after its module.
    marked: HashSet<String>,
}

impl<'p> Sources<'p> {
    pub fn of(plan: &Plan<'p>, owners: &[Owner<'_>]) -> Self {
        let mut marked = HashSet::new();
        for owner in owners {
            let address = without_instance_keys(&owner.address);
            let attributes = owner.values.iter().filter_map(|value| value.keys.first());
            match owner.holder {
                Holder::Variable(_) | Holder::Output(_) => _ = marked.insert(address),
                _ => marked.extend(attributes.map(|attribute| format!("{address}.{attribute}"))),
            }
        }
        Sources { configured: plan.configuration.resources(), marked }
    }

    /// Whether `value` is built from another secret of the plan. That explains its mark, so the rest of it may be public.
    pub fn is_derived(&self, value: &SensitiveValue<'_>, owner: &Owner<'_>) -> bool {
        let address = without_instance_keys(&owner.address);
        let steps: Vec<_> = address.split_inclusive('.').collect();
        let module = steps.chunks(2).take_while(|call| call[0] == "module.").flatten().copied().collect::<String>();
        let argument = match address.strip_prefix("output.") {
            Some(name) => self.configured.output(name),
            None => self.configured.get(&address).and_then(|body| body.get(&**value.keys.first()?)),
        };
        let is_marked =
            |reference: &str| self.marked.contains(&format!("{module}{}", without_instance_keys(reference)));
        argument.is_some_and(|argument| argument.refers_to(&is_marked))
    }

    pub fn purpose(&self, value: &SensitiveValue<'_>, owner: &Owner<'_>) -> Purpose {
        let is_marked_by_schema = match owner.holder {
            Holder::Resource(_) => value.is_marked_by_place,
            // A mark further in is more likely to be the user's.
            Holder::ResourceWithoutSchema => value.keys.len() == 1,
            _ => false,
        };
        if !is_marked_by_schema {
            return Purpose::Unknown;
        }
        let has_credential = |path: &str| path.split(['.', '[', ']']).any(suggests_credential);
        if owner.stated == Purpose::Credential
            || has_credential(&owner.address)
            || value.keys.iter().any(|key| suggests_credential(key))
        {
            return Purpose::Credential;
        }
        if owner.stated == Purpose::Plain {
            return Purpose::Plain;
        }
        let of_argument = |argument: &Argument<'_>| match argument {
            Argument::Expression { references } if references.iter().any(|name| has_credential(name)) => {
                Purpose::Credential
            }
            // Without references it may be a call of `sensitive`, and another state's outputs have lost their marks.
            Argument::Expression { references }
                if references.is_empty() || references.iter().any(|name| name.contains(".terraform_remote_state.")) =>
            {
                Purpose::Unknown
            }
            _ => Purpose::Ordinary,
        };
        let argument = self.configured.get(&owner.address).and_then(|body| argument_at(body, &value.keys));
        argument.map_or(Purpose::Unknown, of_argument)
    }
}

/// There is none if the provider computes the value, or if it may be from any of several blocks.
fn argument_at<'b, 'c>(body: &'b Body<'c>, keys: &[impl AsRef<str>]) -> Option<&'b Argument<'c>> {
    let (key, inner) = keys.split_first()?;
    match body.get(key.as_ref())? {
        Argument::Blocks { bodies, .. } => argument_at(bodies.first().filter(|_| bodies.len() == 1)?, inner),
        argument => Some(argument),
    }
}
