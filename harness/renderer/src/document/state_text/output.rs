//! Writes what `output` prints: each value as an expression of its exact type.

use std::collections::HashSet;

use planproof_plan::secrets::{REDACTED, SecretsAt};
use planproof_plan::{Json, State, Type};

use crate::context::Context;
use crate::document::draft::Document;
use crate::layout::misleading_strings::hides_raw_characters;
use crate::text::writer::Writer;

const NO_OUTPUTS: &str = "The state file either has no outputs defined, or all the defined outputs are empty. Please \
    define an output in your configuration with the `output` keyword and run `terraform refresh` for it to become \
    available. If you are using interpolation, please verify the interpolated value is not empty. You can use the \
    `terraform console` command to assist.";

impl Document<'_> {
    pub(super) fn list_outputs(&mut self, state: &State<'_>) {
        if state.unchanged.output_changes.is_empty() {
            self.warning("No outputs found", NO_OUTPUTS);
        }
        for (name, output) in &state.unchanged.output_changes {
            self.out.text(name).text(" = ");
            if output.after_sensitive.is_true() {
                self.out.text("<sensitive>");
            } else {
                let secrets = self.secrets_at(&format!("output.{name}")).filter(|secrets| !secrets.is_empty());
                let mut printer = ExpressionPrinter { context: self.context, secrets, out: &mut self.out };
                printer.value(&output.after, state.output_type(name), 0);
            }
            self.out.text("\n");
        }
    }
}

struct ExpressionPrinter<'p> {
    context: &'p Context,
    /// The secrets whose copies are concealed.
    secrets: Option<SecretsAt<'p>>,
    out: &'p mut Writer,
}

impl ExpressionPrinter<'_> {
    /// `indent` is that of the line that the cursor is on. Without a type, a value is a tuple, an object or a primitive.
    fn value(&mut self, value: &Json<'_>, value_type: &Type, indent: usize) {
        if self.secrets.is_some_and(|secrets| gives_away(secrets, value)) {
            self.out.text(REDACTED);
            return;
        }
        match value {
            Json::Null => _ = self.out.text(&null_of(value_type)),
            Json::String(text) => self.string(text, indent),
            Json::Array(_) | Json::Object(_) if value_type.element().is_some() => {
                self.out.text("to").text(value_type.kind()).text("(");
                self.container(value, value_type, indent);
                self.out.text(")");
            }
            Json::Array(_) | Json::Object(_) => self.container(value, value_type, indent),
            Json::Bool(_) | Json::Number(_) => _ = self.out.text(&value.to_string()),
        }
    }

    fn container(&mut self, value: &Json<'_>, value_type: &Type, indent: usize) {
        let (opening, closing) = if matches!(value, Json::Array(_)) { ("[", "]") } else { ("{", "}") };
        let (inner, of_all) = (indent + 2, value_type.element().unwrap_or(&Type::Dynamic));
        self.out.text(opening);
        for (index, element) in value.elements().iter().enumerate() {
            let own_type = if let Type::Tuple(types) = value_type { types.get(index) } else { None };
            self.new_line(inner);
            self.value(element, own_type.unwrap_or(of_all), inner);
            self.out.text(",");
        }
        for (key, member) in value.members() {
            let own_type = if let Type::Object(types) = value_type { types.get(key) } else { None };
            self.new_line(inner);
            self.string(key, inner);
            self.out.text(" = ");
            self.value(member, own_type.unwrap_or(of_all), inner);
        }
        if !value.elements().is_empty() || value.members().len() > 0 {
            self.new_line(indent);
        }
        self.out.text(closing);
    }

    fn string(&mut self, text: &str, indent: usize) {
        if !text.contains('\n') || hides_raw_characters(self.context, text) {
            self.out.text(&self.context.quoted(text));
            return;
        }
        let lines: HashSet<_> = text.split('\n').map(str::trim).collect();
        let mut delimiter = "EOT".to_owned();
        while lines.contains(&*delimiter) {
            delimiter.push('_');
        }
        self.out.text(if indent == 0 { "<<" } else { "<<-" }).text(&delimiter);
        for line in text.split('\n').chain([&*delimiter]) {
            self.new_line(indent);
            self.out.text(line);
        }
    }

    fn new_line(&mut self, indent: usize) {
        self.out.text("\n").spaces(indent);
    }
}

/// Whether the value is a copy of a secret, or has one as a key.
fn gives_away(secrets: SecretsAt<'_>, value: &Json<'_>) -> bool {
    let is_copy = |text| secrets.copy([], text).or_else(|| secrets.whole_copy([], text)).is_some();
    // The keys of a map that is sensitive as a whole are secret in its copies too.
    let is_secret_key = |(key, member)| is_copy(key) || secrets.is_sensitive_key(key) && has_copy(secrets, member);
    value.primitive_text().is_some_and(is_copy) || value.members().any(is_secret_key)
}

fn has_copy(secrets: SecretsAt<'_>, value: &Json<'_>) -> bool {
    let mut inner = value.elements().iter().chain(value.members().map(|(_, member)| member));
    value.primitive_text().is_some_and(|text| secrets.copy([], text).is_some())
        || inner.any(|inner| has_copy(secrets, inner))
}

fn null_of(value_type: &Type) -> String {
    let kind = value_type.kind();
    match value_type {
        Type::Dynamic => "null".to_owned(),
        Type::String | Type::Number | Type::Bool => format!("to{kind}(null)"),
        Type::Object(_) | Type::Tuple(_) => format!("null /* {kind} */"),
        Type::List(element) | Type::Set(element) | Type::Map(element) => {
            let kinds: Vec<_> = std::iter::successors(Some(&**element), |it| it.element()).map(Type::kind).collect();
            format!("to{kind}(null) /* of {} */", kinds.join(" of "))
        }
    }
}
