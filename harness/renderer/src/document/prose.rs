//! The fixed sentences of a plan, and how they are wrapped.

use planproof_plan::Action;
use planproof_releases::Difference;

use super::draft::Document;
use crate::options::Mode;
use crate::text::writer::Colour;

pub(super) const LEGEND: &str = "Terraform used the selected providers to generate the following execution plan. \
    Resource actions are indicated with the following symbols:";
pub(super) const WILL_PERFORM: &str = "Terraform will perform the following actions:";
pub(super) const PLANNED_THEN_FAILED: &str = "Terraform planned the following actions, but then encountered a problem:";
pub(super) const ONLY_OUTPUTS: &str = "You can apply this plan to save these new output values to the Terraform \
    state, without changing any real infrastructure.";
pub(super) const DRIFT_TITLE: &str = " Objects have changed outside of Terraform\n";
pub(super) const DRIFT_FOUND: &str = "Terraform detected the following changes made outside of Terraform since the \
    last \"terraform apply\" which may have affected this plan:";
pub(super) const DRIFT_IN_REFRESH_ONLY: &str = "This is a refresh-only plan, so Terraform will not take any actions \
    to undo these. If you were expecting these changes then you can apply this plan to record the updated values in \
    the Terraform state without changing any remote objects.";
pub(super) const DRIFT_MAY_BE_UNDONE: &str = "Unless you have made equivalent changes to your configuration, or \
    ignored the relevant attributes using ignore_changes, the following plan may include actions to undo or respond \
    to these changes.";

const FAILED: &str = " Terraform encountered an error while generating this plan.";
const NOTHING_REFRESHED: &str = "Terraform has checked that the real remote objects still match the result of your \
    most recent changes, and found no differences.";
const NOTHING_TO_DESTROY: &str = "Either you have not created any objects yet or the existing objects were already \
    deleted outside of Terraform.";
const NOTHING_TO_CHANGE: &str = "Terraform has compared your real infrastructure against your configuration and \
    found no differences, so no changes are needed.";
const DRIFT_WILL_BE_SAVED: &str = "Your configuration already matches the changes detected above, so applying this \
    plan will only update the state to include the changes detected above and won't change any real infrastructure.";
const DRIFT_CAN_BE_SAVED: &str = "Your configuration already matches the changes detected above. If you'd like to \
    update the Terraform state to match, create and apply a refresh-only plan";

impl Document<'_> {
    /// Says that the plan is empty, and returns whether the document goes on.
    pub(super) fn nothing_to_do(&mut self, has_drift: bool) -> bool {
        let (mode, is_errored) = (self.settings.mode, self.is_errored);
        if has_drift {
            if mode == Mode::RefreshOnly && !is_errored {
                return false;
            }
            self.rule();
        }
        if is_errored {
            self.banner(Colour::Red, "Planning failed.", FAILED);
            return true;
        }
        let (headline, explanation) = match mode {
            Mode::RefreshOnly => (" Your infrastructure still matches the configuration.", NOTHING_REFRESHED.into()),
            Mode::Destroy => (" No objects need to be destroyed.", NOTHING_TO_DESTROY.into()),
            Mode::Normal => (" Your infrastructure matches the configuration.", self.why_nothing_changes(has_drift)),
        };
        self.banner(Colour::Green, "No changes.", headline);
        self.paragraph(&explanation);
        mode != Mode::Normal
    }

    /// Writes `text` under the product's name, wrapped, and ends the line.
    pub(super) fn paragraph(&mut self, text: &str) {
        for line in self.with_product_name(text).split('\n') {
            let wrapped = wrap(line, self.settings.width);
            self.out.text(&wrapped).text("\n");
        }
    }

    pub(super) fn with_product_name(&self, text: &str) -> String {
        if !self.context.has(Difference::PRODUCT_NAME) {
            return text.to_owned();
        }
        text.replace("Terraform", "OpenTofu").replace("terraform ", "tofu ")
    }

    /// Writes a diagnostic that has no place in the configuration. In colour it has a rule down its left side.
    pub(super) fn warning(&mut self, summary: &str, detail: &str) {
        let detail = self.with_product_name(detail);
        if !self.settings.colour {
            self.out.text(&format!("\nWarning: {summary}\n\n{}\n", wrap(&detail, self.settings.width)));
            return;
        }
        self.out.token(Colour::Yellow, "╷").text("\n").span(Colour::Yellow, "│").text(" ").reset();
        self.out.start(Colour::Bold).token(Colour::Yellow, "Warning: ").span(Colour::Bold, summary).text("\n");
        for (index, line) in
            [""].into_iter().chain(wrap(&detail, self.settings.width.saturating_sub(2)).lines()).enumerate()
        {
            self.out.span(Colour::Yellow, "│").text(" ").reset();
            if index == 1 {
                self.out.reset();
            }
            self.out.text(line).text("\n");
        }
        self.out.token(Colour::Yellow, "╵").text("\n");
    }

    pub(super) fn rule(&mut self) {
        match self.settings.width {
            0 | 1 => self.out.text("\n\n"),
            width => self.out.span(Colour::Grey, &format!("\n{}", "─".repeat(width - 1))).text("\n"),
        };
    }

    fn why_nothing_changes(&self, has_drift: bool) -> String {
        if !has_drift {
            return NOTHING_TO_CHANGE.into();
        }
        if self.plan.applyable.unwrap_or_else(|| self.has_any_action()) {
            return DRIFT_WILL_BE_SAVED.into();
        }
        let ending = if self.settings.in_automation { "." } else { ":\n  terraform apply -refresh-only" };
        format!("{DRIFT_CAN_BE_SAVED}{ending}")
    }

    /// What `applyable` means, for releases that do not write it.
    fn has_any_action(&self) -> bool {
        let resources = self.plan.resource_changes.iter().map(|resource| &resource.change);
        resources.chain(self.plan.output_changes.values()).any(|change| change.action != Action::NoOp)
    }

    fn banner(&mut self, colour: Colour, verdict: &str, headline: &str) {
        let headline = self.with_product_name(headline);
        self.out.text("\n").reset().start(Colour::Bold).span(colour, verdict);
        self.out.span(Colour::Bold, &headline).text("\n\n").reset();
    }
}

/// Fills lines greedily, leaving the last column free. An indented line is a command, and stays whole.
fn wrap(line: &str, width: usize) -> String {
    if width <= 2 || line.starts_with(' ') {
        return line.to_owned();
    }
    let mut lines: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match lines.last_mut() {
            Some(last) if last.len() + 1 + word.len() < width => *last += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
