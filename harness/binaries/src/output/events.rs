//! The errors among the events that a command prints with `-json`.

use serde_json::Value;

/// An error as the binary reported it.
#[derive(Default)]
pub struct Reported {
    pub file: String,
    pub line: usize,
    pub summary: String,
    pub detail: String,
    /// Statements such as `v is "a"`.
    pub values: Vec<String>,
    /// The whole event.
    pub event: String,
}

pub fn errors(stdout: &str) -> Vec<Reported> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let reported = |line: &str| {
        let event: Value = serde_json::from_str(line).ok()?;
        let error = event.get("diagnostic").filter(|diagnostic| diagnostic["severity"] == "error")?;
        let values = error["snippet"]["values"].as_array().into_iter().flatten();
        Some(Reported {
            file: text(&error["range"]["filename"]),
            line: error["range"]["start"]["line"].as_u64().unwrap_or_default() as usize,
            summary: text(&error["summary"]),
            detail: text(&error["detail"]),
            values: values
                .map(|value| format!("{} {}", text(&value["traversal"]), text(&value["statement"])))
                .collect(),
            event: line.to_owned(),
        })
    };
    stdout.lines().filter_map(reported).collect()
}
