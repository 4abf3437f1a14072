//! A survey as text for a terminal: each distinct result once, under its ranges of releases.

use std::fmt;

use itertools::Itertools;
use planproof_display::{ranges_in_words, visible_lines};

use super::model::{BrokenLaw, Survey, ToolResult};
use crate::known::{Kind, Known};
use crate::outcome::Outcome;
use crate::query::Place;

impl fmt::Display for Survey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.place == Place::Value { String::new() } else { format!("{} = ", self.place.name()) };
        let mut text = format!("> {prefix}{}\n", self.expression.trim_end());
        let bodies = self.results.iter().map(|result| self.body(result)).collect_vec();
        for body in bodies.iter().unique() {
            let tools = self.results.iter().zip(&bodies).map(|(result, own)| (result.tool.clone(), own == body));
            text += &format!("\n{}\n{}", ranges_in_words(tools), indented(body));
        }
        let differences = self.differences.iter().filter(|known| known.kind == Kind::Difference);
        for known in differences {
            text += &format!(
                "\nThe known difference {}, on {}:\n  {}\n",
                known.name,
                known.releases_in_words(true),
                known.sentence
            );
        }
        out.write_str(&visible_lines(&text))
    }
}

impl Survey {
    fn body(&self, result: &ToolResult) -> String {
        let laws = result.broken.iter().map(|broken| self.explanation(broken));
        [self.lines(&result.outcome)].into_iter().chain(laws).join("\n")
    }

    fn lines(&self, outcome: &Outcome) -> String {
        match outcome.value() {
            Some(keys) if self.place != Place::Value => format!("instances: {keys}"),
            _ => outcome.to_string(),
        }
    }

    fn explanation(&self, broken: &BrokenLaw) -> String {
        let mut details = String::new();
        if let Some(variant) = &broken.conflicting {
            details += &format!("It conflicts with: {}\n{}", variant.query, indented(&self.lines(&variant.outcome)));
        }
        details += broken.sign.consequence();
        if let Some(Known { name, kind, report, .. }) = broken.known {
            let report = report.as_ref().map(|address| format!(" See {address}")).unwrap_or_default();
            details += &format!("\nThis is the known {} {name}.{report}", kind.name());
        }
        let heading = format!("It breaks the law {}. {}", broken.sign.law().name(), broken.sign.problem());
        format!("{heading}\n{}", indented(&details).trim_end())
    }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}
