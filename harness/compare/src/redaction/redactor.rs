//! Removes a configuration's secrets from values, diagnostics and the text of plans.

use std::path::Path;

use itertools::Itertools;
use planproof_binaries::Diagnostic;
use planproof_plan::secrets::{self, REDACTED};
use planproof_sources::is_source_file;

use super::known::Known;
use crate::language::{Source, Syntax};

const NO_PLAN: &str = "The detail is withheld: without a plan, planproof cannot know which values are secret.";
const UNKNOWN_SECRETS: &str = "The detail is withheld: it may quote a sensitive value that planproof does not know.";

pub struct Redactor {
    secrets: secrets::Redactor,
    has_plan: bool,
    has_computed_secrets: bool,
    has_unseen_data: bool,
    lacks_marks: bool,
}

impl Redactor {
    pub fn new(known: Known<'_>) -> Redactor {
        let has_unseen_data = known.has_unseen_data();
        let Known { values, has_plan, has_computed_secrets, lacks_marks, .. } = known;
        Redactor {
            secrets: secrets::Redactor::of(&values),
            has_plan,
            has_computed_secrets,
            has_unseen_data,
            lacks_marks,
        }
    }

    /// Whether any planned value may be a secret that nothing marks.
    pub fn hides_all_values(&self) -> bool {
        self.lacks_marks
    }

    pub fn has_secret(&self, value: &str) -> bool {
        self.secrets.has_secret(value)
    }

    pub fn text(&self, text: &str) -> String {
        self.secrets.redact(text)
    }

    /// The names in an address are source code. Only its instance keys are values.
    pub fn address(&self, address: &str) -> String {
        let (names, keys) = address.split_at(address.find('[').unwrap_or(address.len()));
        format!("{names}{}", self.text(keys))
    }

    /// A provider may put a value that it refuses in the summary, in quotes.
    pub fn summary(&self, diagnostic: &Diagnostic) -> String {
        let summary = self.text(&diagnostic.summary);
        if self.has_computed_secrets { without_quoted(&summary, REDACTED) } else { summary }
    }

    /// The lines below a diagnostic's summary. `root` is the folder that its file is relative to.
    pub fn detail(&self, diagnostic: &Diagnostic, root: &Path) -> String {
        if diagnostic.detail.is_empty() {
            return String::new();
        } else if !self.has_plan {
            return NO_PLAN.to_owned();
        } else if self.has_computed_secrets || self.lacks_marks || self.has_unseen_data {
            return UNKNOWN_SECRETS.to_owned();
        }
        let is_understood = configuration_in(diagnostic.file.as_deref(), root).is_some();
        let line = |line: &str| match quoted_line(line) {
            Some((number, _)) if !is_understood => {
                format!("{number}: (left out, because this line may contain a secret)")
            }
            _ => line.to_owned(),
        };
        self.text(&diagnostic.detail.lines().map(line).join("\n"))
    }

    /// What tells a diagnostic from others with its summary in its block, in words of the configuration alone: the
    /// instance, the code that it quotes without the strings, and the `error_message` that it gives.
    pub fn distinction(&self, diagnostic: &Diagnostic, root: &Path) -> Vec<String> {
        let lines = || [&diagnostic.detail].into_iter().chain(&diagnostic.other_details).flat_map(|text| text.lines());
        let instances = lines().filter_map(|line| line.strip_prefix("  with ")?.strip_suffix(','));
        let keys =
            lines().filter_map(|line| line.split_once("│ each.key is ").or(line.split_once("│ count.index is ")));
        let instances = instances.map(|address| self.address(address)).chain(keys.map(|(_, key)| self.text(key)));
        let body = configuration_in(diagnostic.file.as_deref(), root);
        let code = lines().filter_map(quoted_line).filter(|_| body.is_some()).map(|(_, code)| code).unique();
        let code = code.flat_map(str::split_whitespace).join(" ");

        let prose = lines().flat_map(str::split_whitespace).join(" ");
        let rules = prose.split("validation rule at ").skip(1).map(|place| place.split(':').next()).unique();
        let bodies = rules.filter_map(|file| configuration_in(file, root)).chain(body).collect_vec();
        let messages = bodies.iter().flat_map(Syntax::descendants).flat_map(|node| node.named("error_message"));
        let messages = messages.filter_map(|message| {
            let parts = if let Syntax::Template(parts) = message { parts } else { std::slice::from_ref(message) };
            let parts = parts.iter().filter_map(Syntax::as_literal).map(|part| part.split_whitespace().join(" "));
            Some(parts.collect_vec()).filter(|parts| parts.iter().all(|part| prose.contains(part)))
        });
        let from_source = [without_quoted(&code, "…")].into_iter().chain(messages.map(|parts| parts.join(" … ")));
        let words = instances.chain(from_source.map(|text| self.text(&text)));
        words.filter(|words| !words.is_empty()).unique().collect()
    }
}

/// `None` unless `file` is a configuration file that we can parse. In any other, we may not know which values are secret.
fn configuration_in(file: Option<&str>, root: &Path) -> Option<Syntax> {
    Source::read(&Some(root.join(file?)).filter(|file| is_source_file(file))?).body
}

/// The number and the text of a line that a diagnostic quotes from a file.
fn quoted_line(line: &str) -> Option<(&str, &str)> {
    line.split_once(": ").filter(|(number, _)| number.trim_start().parse::<u32>().is_ok())
}

fn without_quoted(text: &str, replacement: &str) -> String {
    let text = text.replace("\\\\", "").replace("\\\"", "");
    text.split('"').enumerate().map(|(index, piece)| if index % 2 == 1 { replacement } else { piece }).join("\"")
}
