//! Why a log cannot be audited as the text of a plan.

use thiserror::Error;

/// No message quotes the log, which may have the secrets of other plans.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error(
        "it is JSON, as `-json` prints it, and not the text that a reviewer reads; give the output without `-json`"
    )]
    Json,
    #[error("it is empty; give the standard output of `plan` or `show`")]
    Empty,
    #[error("it has an error on line {line}, and no plan; give the log of the run that made the plan")]
    Failed { line: usize },
    #[error("it has no plan in it; give the standard output of `plan` or `show`, or a log that contains it")]
    NoPlan,
    #[error(
        "it is the text of another plan, since the one that starts on line {line} lists other changes than this plan \
         has; give the log of the run that made this plan"
    )]
    AnotherPlan { line: usize },
    #[error(
        "it has several plans that differ but list much the same resources, on lines {} and {}; give the log of one \
         run of `plan`", lines[0], lines[1]
    )]
    SeveralPlans { lines: [usize; 2] },
    #[error(
        "it has several units that list this plan's resources with other values, on lines {} and {}; give the \
         unit's folder with --configuration, or give only that unit's lines", lines[0], lines[1]
    )]
    SeveralUnits { lines: [usize; 2] },
    #[error("it has more than {0} different copies of the plan; give the log of one run")]
    TooManyCopies(usize),
}

impl Refusal {
    /// For a log in which no plan was found.
    pub(super) fn without_plan(log: &str) -> Refusal {
        let is_json = ["\"@level\":", "\"format_version\":"].iter().any(|key| log.contains(key));
        match log.lines().position(|line| line.contains("Error: ")) {
            _ if is_json => Refusal::Json,
            _ if log.trim().is_empty() => Refusal::Empty,
            Some(index) => Refusal::Failed { line: index + 1 },
            None => Refusal::NoPlan,
        }
    }
}
