//! The errors and warnings in what a binary printed. Every release since 0.12 prints them alike.

use std::fmt;

use planproof_display::without_frames;

use crate::process::Output;

/// One error or warning.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    /// Relative to the root module.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub summary: String,
    /// The block that the line is in, such as `resource "aws_instance" "web"`.
    pub block: Option<String>,
    /// The constraint, if this error says that `required_version` excludes the binary.
    pub required_version: Option<String>,
    /// How many more warnings of this kind the binary counted, but did not print.
    pub similar: usize,
    /// The lines below the summary. They quote source code and values, so remove secrets before showing them.
    pub detail: String,
    /// The details of the other diagnostics with this summary on this line, as for other instances or other rules.
    pub other_details: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Severity {
    Error,
    Warning,
}

impl Diagnostic {
    /// The errors of a command, in order of place. The list is empty only if the command succeeded.
    ///
    /// A command that prints an error has failed, whatever its exit code: Terraform 1.15.5 reports a variables file that
    /// it cannot read, plans without it, and exits with 0. The case `configurations/variables-file-missing` shows that.
    pub fn errors_in(output: &Output) -> Vec<Diagnostic> {
        if output.status.success() {
            parse(&without_frames(after_cli_configuration_complaints(&output.stderr)), Severity::Error)
        } else {
            Diagnostic::all_in(output)
        }
    }

    /// The errors of a command that failed, in order of place. There is at least one.
    pub fn all_in(output: &Output) -> Vec<Diagnostic> {
        let [stderr, stdout] = [after_cli_configuration_complaints(&output.stderr), &output.stdout].map(without_frames);
        let with_summary =
            |summary| vec![Diagnostic { detail: stderr.trim_end().into(), ..Diagnostic::from_summary(summary) }];
        if super::panic_line(&stderr).is_some() {
            return with_summary("The binary crashed");
        }
        let mut found = [&stderr, &stdout].into_iter().map(|text| parse(text, Severity::Error));
        let silence = format!("The binary gave no reason ({})", output.status);
        found
            .find(|errors| !errors.is_empty())
            .unwrap_or_else(|| with_summary(first_words(&stderr).unwrap_or(&silence)))
    }

    /// The warnings of a command that was run with `-no-color`, in order of place.
    pub fn warnings_in(output: &Output) -> Vec<Diagnostic> {
        parse(&format!("{}\n\n{}", output.stdout, output.stderr), Severity::Warning)
    }

    pub fn from_summary(summary: &str) -> Diagnostic {
        Diagnostic { summary: summary.to_owned(), ..Diagnostic::default() }
    }

    /// Whether this error says that `required_version` excludes the binary.
    pub fn is_about_required_version(&self) -> bool {
        self.required_version.is_some()
            || self.summary.ends_with(" Core version")
            || self.summary == "Incompatible module"
    }

    fn add_line(&mut self, line: &str) {
        self.detail.extend([line, "\n"]);
        if self.file.is_none()
            && let Some((file, rest)) = line.strip_prefix("  on ").and_then(|place| place.split_once(" line "))
        {
            self.file = Some(file.to_owned());
            self.line = rest.split([',', ':']).next().and_then(|number| number.parse().ok());
            self.block = rest.split_once(", in ").map(|(_, block)| block.trim_end_matches(':').to_owned());
        }
        if self.is_about_required_version() && self.required_version.is_none() {
            let constraint =
                line.split_once("required_version").map(|(_, rest)| rest.trim_start_matches(['"', ' ', '=', ':']));
            self.required_version = constraint.and_then(|rest| Some(rest.split_once('"')?.0.to_owned()));
        }
        if let Some((count, _)) = line.strip_prefix("(and ").and_then(|rest| rest.split_once(" more similar warning")) {
            // A single one is spelled out.
            self.similar = count.parse().unwrap_or(1);
        }
    }
}

/// Leaves out the detail, so that no secret reaches a log by way of `{:?}`.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} at {:?} line {:?}", self.summary, self.file, self.line)
    }
}

fn parse(text: &str, wanted: Severity) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut is_inside = false;
    let mut after_blank = true;
    for line in text.lines() {
        if let Some((severity, summary)) = heading(line).filter(|_| after_blank) {
            // `init` announces the errors that follow with one of its own.
            is_inside = severity == wanted && !summary.contains("encountered problems during initiali");
            found.extend(is_inside.then(|| Diagnostic::from_summary(summary.trim())));
        } else if ends_diagnostics(line) {
            is_inside = false;
        } else if let Some(diagnostic) = found.last_mut().filter(|_| is_inside) {
            diagnostic.add_line(line);
        }
        after_blank = line.trim().is_empty();
    }
    for diagnostic in &mut found {
        diagnostic.detail = diagnostic.detail.trim_matches('\n').to_owned();
        // Terraform 1.5.7 starts some messages with a line break, such as the one for a state that it cannot parse.
        if diagnostic.summary.is_empty() {
            diagnostic.summary = first_words(&diagnostic.detail).unwrap_or("The binary gave no reason").to_owned();
        }
    }
    found.sort();
    found.dedup_by(|later, first| {
        let is_repeat = (&later.file, later.line, &later.summary) == (&first.file, first.line, &first.summary);
        first.other_details.extend(is_repeat.then(|| std::mem::take(&mut later.detail)));
        is_repeat
    });
    found
}

fn heading(line: &str) -> Option<(Severity, &str)> {
    match line.split_once(':')? {
        ("Error", summary) => Some((Severity::Error, summary)),
        ("Warning", summary) => Some((Severity::Warning, summary)),
        _ => None,
    }
}

/// Whether `line` starts what `plan` or `init` prints after its warnings.
fn ends_diagnostics(line: &str) -> bool {
    line.starts_with("─────") || line.starts_with("-----------") || line.ends_with(" successfully initialized!")
}

/// A release begins every command with what it finds wrong with the CLI configuration, such as a missing file or cache
/// folder. It goes on even if it calls that an error.
fn after_cli_configuration_complaints(stderr: &str) -> &str {
    let Some((_, complaints)) = stderr.split_once("problems with the CLI configuration") else { return stderr };
    // The closing sentence only follows errors.
    let split = complaints.split_once(" may not behave as intended.").or_else(|| complaints.split_once('╵'));
    split.map_or(stderr, |(_, rest)| rest)
}

fn first_words(text: &str) -> Option<&str> {
    text.lines().map(str::trim).find(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    use super::*;

    const CLI_WARNING: &str =
        "There are some problems with the CLI configuration:\n╷\n│ Error: The cache is missing\n│\n│ Detail.\n╵\n\n";

    fn output(code: i32, stdout: &str, stderr: &str) -> Output {
        Output { status: ExitStatus::from_raw(code << 8), stdout: stdout.to_owned(), stderr: stderr.to_owned() }
    }

    fn summaries(code: i32, stderr: &str) -> Vec<String> {
        Diagnostic::errors_in(&output(code, "", stderr)).into_iter().map(|error| error.summary).collect()
    }

    #[test]
    fn an_error_has_its_place_and_its_detail() {
        let detail = "  on b.tf line 2, in terraform:\n   2:   required_version = \">= 9\"\n\nDetail.\nError: more";
        let text = format!(
            "\nError: Unsupported Terraform Core version\n\n{detail}\n\nError: No place\n\nWarning: Old\n\n  on a.tf line 7:\n"
        );
        let expected = Diagnostic {
            file: Some("b.tf".into()),
            line: Some(2),
            summary: "Unsupported Terraform Core version".into(),
            block: Some("terraform".into()),
            required_version: Some(">= 9".into()),
            similar: 0,
            detail: detail.into(),
            other_details: Vec::new(),
        };
        assert_eq!(Diagnostic::errors_in(&output(1, "", &text)), [Diagnostic::from_summary("No place"), expected]);
    }

    #[test]
    fn a_summary_is_never_a_frame_or_empty() {
        let framed = "\x1b[31m╷\x1b[0m\n\x1b[31m│\x1b[0m \x1b[1mError: \x1b[0mNo plan file\n\x1b[31m╵\x1b[0m\n";
        assert_eq!(summaries(1, framed), ["No plan file"]);
        assert_eq!(summaries(1, "\nError: \nThe state is cut short\n\nMore.\n"), ["The state is cut short"]);
        assert_eq!(summaries(1, "╷\n╵\n"), ["The binary gave no reason (exit status: 1)"]);
        assert_eq!(summaries(1, &format!("{}Usage: x\n", CLI_WARNING.replace("Error", "Warning"))), ["Usage: x"]);
    }

    #[test]
    fn an_error_counts_whatever_the_exit_code() {
        assert_eq!(summaries(0, "\nError: Failed to read variables file\n"), ["Failed to read variables file"]);
        assert!(summaries(0, CLI_WARNING).is_empty());
        let unframed = "There are some problems with the CLI configuration:\n\nError: The cache is missing\n\n\
                        Terraform may not behave as intended.\n";
        assert!(summaries(0, unframed).is_empty());
        assert_eq!(summaries(1, &format!("{unframed}\nError: Real\n")), ["Real"]);
    }

    #[test]
    fn a_warning_counts_its_kin_and_ends_before_the_closing_note() {
        let stdout =
            "Plan: 1 to add.\n\nWarning: Old\n\n(and 12 more similar warnings elsewhere)\n\n──────\n\nSaved.\n";
        let [warning] = &Diagnostic::warnings_in(&output(0, stdout, CLI_WARNING))[..] else { panic!("not one") };
        assert_eq!((&*warning.summary, warning.similar, warning.detail.contains("Saved")), ("Old", 12, false));
    }
}
