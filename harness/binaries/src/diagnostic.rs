//! The errors in what a binary printed with `-no-color`. Every release since 0.12 prints them alike.

use crate::process::Output;

/// An error's detail is left out: it quotes values, which may be secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    /// Relative to the root module.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub summary: String,
    /// The constraint, if this error says that `required_version` excludes the binary.
    pub required_version: Option<String>,
}

impl Diagnostic {
    /// The errors of a run that failed, in order of place: at least one.
    pub fn all_in(output: &Output) -> Vec<Diagnostic> {
        if output.stderr.contains(" CRASH !!!") || output.stderr.starts_with("panic: ") {
            return vec![Diagnostic::from_summary("The binary crashed")];
        }
        let found =
            [&output.stderr, &output.stdout].into_iter().map(|text| parse(text)).find(|found| !found.is_empty());
        found.unwrap_or_else(|| {
            let first_line = output.stderr.lines().map(str::trim).find(|line| !line.is_empty());
            let silence = format!("The binary gave no reason ({})", output.status);
            vec![Diagnostic::from_summary(first_line.unwrap_or(&silence))]
        })
    }

    pub fn from_summary(summary: &str) -> Diagnostic {
        Diagnostic { summary: summary.to_owned(), ..Diagnostic::default() }
    }
}

fn parse(text: &str) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut in_error = false;
    let mut after_blank = true;
    for line in text.lines() {
        if let Some(summary) = line.strip_prefix("Error: ").filter(|_| after_blank) {
            // `init` announces the errors that follow with one of its own.
            in_error = !summary.contains("encountered problems during initiali");
            found.extend(in_error.then(|| Diagnostic::from_summary(summary.trim())));
        } else if line.starts_with("Warning: ") {
            in_error = false;
        } else if let Some(diagnostic) = found.last_mut().filter(|_| in_error) {
            read_context(diagnostic, line);
        }
        after_blank = line.trim().is_empty();
    }
    found.sort();
    found.dedup();
    found
}

fn read_context(diagnostic: &mut Diagnostic, line: &str) {
    if diagnostic.file.is_none()
        && let Some((file, rest)) = line.strip_prefix("  on ").and_then(|place| place.split_once(" line "))
    {
        diagnostic.file = Some(file.to_owned());
        diagnostic.line = rest.split([',', ':']).next().and_then(|number| number.parse().ok());
    }
    let is_about_version = diagnostic.summary.ends_with(" Core version") || diagnostic.summary == "Incompatible module";
    if is_about_version && diagnostic.required_version.is_none() {
        let constraint =
            line.split_once("required_version").map(|(_, rest)| rest.trim_start_matches(['"', ' ', '=', ':']));
        diagnostic.required_version = constraint.and_then(|rest| Some(rest.split_once('"')?.0.to_owned()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_keep_their_place_and_lose_their_detail() {
        let text = "\nError: Unsupported Terraform Core version\n\n  on b.tf line 2, in terraform:\n   \
                    2:   required_version = \">= 9\"\n\nDetail.\nError: still detail\n\nError: No place\n\n\
                    Warning: Old\n\n  on a.tf line 7:\n";
        let expected = Diagnostic {
            file: Some("b.tf".into()),
            line: Some(2),
            summary: "Unsupported Terraform Core version".into(),
            required_version: Some(">= 9".into()),
        };
        assert_eq!(parse(text), [Diagnostic::from_summary("No place"), expected]);
    }
}
