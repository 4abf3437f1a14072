//! The consent that a scenario from outside the corpus needs to run shell commands.

use anyhow::{Result, bail};
use planproof_scenarios::Scenario;

#[derive(clap::Args)]
pub struct ProvisionersInput {
    /// Let a scenario from outside the corpus run its provisioners, which are shell commands
    #[arg(long)]
    pub allow_provisioners: bool,
}

impl ProvisionersInput {
    pub fn check<'s>(&self, scenarios: impl IntoIterator<Item = &'s Scenario>) -> Result<()> {
        match scenarios.into_iter().find(|scenario| scenario.has_provisioner()) {
            Some(Scenario { name, .. }) if !self.allow_provisioners => {
                bail!(
                    "{name} has a provisioner, which is a shell command; read it, and add --allow-provisioners to run it"
                )
            }
            _ => Ok(()),
        }
    }
}
