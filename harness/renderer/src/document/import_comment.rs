//! Writes the comment lines that say where an imported resource comes from.

use planproof_plan::secrets::REDACTED;
use planproof_plan::{Action, Json, ResourceChange};
use planproof_releases::Difference;

use super::draft::Document;
use crate::corrections::remarks;
use crate::text::writer::Colour;

impl Document<'_> {
    pub(super) fn import_remarks(&mut self, resource: &ResourceChange<'_>) {
        let change = &resource.change;
        if change.action == Action::NoOp && resource.moved_from().is_none() {
            if change.generated_config.as_ref().is_some_and(|config| !config.is_empty()) {
                self.out.text("  #").reset().text(" (config will be generated)\n");
            }
            if !self.context.has(Difference::IMPORT_ONLY_SOURCE) {
                return;
            }
        }
        let importing = change.importing.as_ref();
        let id = importing.and_then(|importing| importing.id.as_deref()).filter(|id| !id.is_empty());
        match (id, importing.and_then(|importing| importing.identity.as_deref())) {
            (Some(id), _) => {
                let id = remarks::import_id(self.context, self.secrets_at(&resource.address), id);
                self.remark(&format!("(imported from {id})"));
            }
            (None, Some(identity)) if self.context.has(Difference::IMPORT_IDENTITY) => {
                let secrets = self.secrets_at(&resource.address);
                let is_secret = secrets.is_some_and(|secrets| secrets.copy_within(identity).is_some());
                let identity = if is_secret { REDACTED.to_owned() } else { indented(identity) };
                self.remark(&format!("imported using resource identity: {identity}"));
            }
            _ => self.remark("(will be imported first)"),
        }
        if change.action.is_replace() {
            self.out.text("  # ").reset();
            self.out.span(Colour::Yellow, "Warning: this will destroy the imported resource").text("\n");
        }
    }
}

/// Lays out valid JSON with one member or element to a line, where each line after the first is a comment.
fn indented(json: &str) -> String {
    let new_line = |depth: usize| format!("\n  # {}", "  ".repeat(depth));
    let (mut out, mut depth, mut previous) = (String::new(), 0, "");
    for token in tokens(json) {
        match (previous, token) {
            ("{", "}") | ("[", "]") => {}
            ("{" | "[", _) => {
                depth += 1;
                out += &new_line(depth);
            }
            (_, "}" | "]") => {
                depth -= 1;
                out += &new_line(depth);
            }
            (",", _) => out += &new_line(depth),
            (":", _) => out += " ",
            _ => {}
        }
        // A string is written anew, since a tool that reformats the plan changes its escapes.
        let string = token.starts_with('"').then(|| Json::parse(token).ok()).flatten();
        out += &string.map_or_else(|| token.to_owned(), |string| string.to_terraform_text());
        previous = token;
    }
    out
}

/// Each whole string of `json`, and each other character that is not white space.
fn tokens(mut json: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        json = json.trim_start();
        let mut characters = json.chars();
        if characters.next()? == '"' {
            while characters.find(|character| matches!(character, '"' | '\\'))? == '\\' {
                characters.next();
            }
        }
        let token;
        (token, json) = json.split_at(json.len() - characters.as_str().len());
        Some(token)
    })
}
