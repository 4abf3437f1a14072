//! Reading scenarios, and the laws, on runs that are written by hand.

mod laws;
mod reading;

use planproof_scenarios::Scenario;

fn read(manifest: &str, main: &str) -> anyhow::Result<Scenario> {
    let files = [("scenario.toml", format!("title = \"A test\"\n{manifest}")), ("1/main.tf", main.to_owned())];
    Scenario::read("test", "test", files.map(|(name, text)| (name.to_owned(), text)).into())
}
