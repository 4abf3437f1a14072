//! A play in words.

use std::fmt;

use itertools::Itertools;
use planproof_display::visible;

use super::{Broken, Play};

impl fmt::Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![format!("=== {}: {}", self.name, self.title)];
        let first = self.results.iter().find(|result| result.skipped.is_none()).map(|result| &result.tool);
        for result in &self.results {
            if let Some(reason) = &result.skipped {
                lines.push(format!("{} is skipped: {reason}", result.tool));
                continue;
            }
            let own = self.differences.iter().filter(|difference| difference.tool == result.tool).collect_vec();
            let compared = first.filter(|first| **first != result.tool).map(|first| match own.is_empty() {
                true => format!("agrees with {first}, and "),
                false => format!("differs from {first}, and "),
            });
            let laws = result.broken.iter().map(|broken| broken.law.name()).unique().join(", ");
            let laws = if laws.is_empty() { "breaks no law".to_owned() } else { format!("breaks {laws}") };
            lines.push(format!("{} {}{laws}", result.tool, compared.unwrap_or_default()));
            for Broken { law, step, fault, message, place } in &result.broken {
                let place = if place.is_empty() { String::new() } else { format!(" ({place})") };
                let fault = fault.map(|name| format!("; this is the known fault {name}")).unwrap_or_default();
                lines.push(format!("  step {step} breaks {}: {message}{place}{fault}", law.name()));
            }
            for differences in own.chunk_by(|one, next| one.cause == next.cause) {
                let (cause, surfaces) = (differences[0], differences.iter().map(|it| it.surface).unique().join(", "));
                let module = cause.module.as_ref().map(|module| format!(", module {module}")).unwrap_or_default();
                let varying = if cause.varying { "; this varies from run to run" } else { "" };
                lines.push(format!("  step {}{module} ({surfaces}): {}{varying}", cause.step, cause.title));
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", visible(line)))
    }
}
