//! The floor for `scripts/bench`: reads a JSON file, and has serde_json scan it without keeping anything.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: scan FILE.json")?;
    serde_json::from_str::<serde::de::IgnoredAny>(&std::fs::read_to_string(path)?)?;
    Ok(())
}
