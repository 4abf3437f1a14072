//! Writes one step of a random scenario as the blocks of its two modules, and the references between them.

use super::configuration::Configuration;
use super::facts::{Detail, Exposure, Form, Mark, Removal, Repetition, Subject, Type};
use crate::hcl::Body;

pub struct Writer<'s> {
    pub now: Configuration<'s>,
    /// Starts each name and secret, to keep those of a batch apart.
    pub prefix: &'s str,
    /// The scenario's own module, and the one that it calls.
    pub modules: [Body; 2],
    /// The arguments and blocks of that call.
    call: Body,
    /// The names of the outputs, each with whether it is sensitive.
    pub outputs: Vec<(String, bool)>,
}

impl<'s> Writer<'s> {
    pub fn written(now: Configuration<'s>, prefix: &'s str) -> Writer<'s> {
        let call = Body::of([("source", "\"./inner\"")]);
        let mut writer = Writer { now, prefix, modules: Default::default(), call, outputs: Vec::new() };
        writer.provider();
        let mut call = std::mem::take(&mut writer.call);
        let lifecycle = writer.repeat(Subject::Module, &mut call);
        writer.call = call;
        now.resources().for_each(|subject| writer.resource(subject));
        for &(subject, detail) in now.facts() {
            match detail {
                Detail::Output(form, exposure) => writer.output(subject, form, exposure),
                Detail::Check | Detail::FailingCheck => writer.check(subject, detail == Detail::Check),
                Detail::Moved => writer.moved(subject),
                Detail::Removed(removal) => writer.removed(subject, removal),
                _ => {}
            }
        }
        if now.declares(Subject::Module) {
            let others: Vec<_> =
                now.details(Subject::Module).filter_map(Detail::referent).map(|it| now.local(it)).collect();
            if !others.is_empty() {
                writer.call.set("depends_on", &format!("[{}]", others.join(", ")));
            }
            writer.call.block_unless_empty("lifecycle", lifecycle);
            writer.modules[0].block(&format!("module \"{}\"", now.label(Subject::Module)), writer.call.clone());
        }
        writer
    }

    /// Adds a block to the module that `subject` is in, unless it is there already.
    pub fn add_beside(&mut self, subject: Subject, heading: &str, block: Body) {
        let module = &mut self.modules[usize::from(self.now.is_in_module(subject))];
        if !module.has_block(heading) {
            module.block(heading, block);
        }
    }

    /// Sets `count` or `for_each`. What it gives belongs in `lifecycle`.
    pub fn repeat(&mut self, subject: Subject, body: &mut Body) -> Body {
        let leader = self.now.leader(subject).map(|it| self.now.local(it));
        let is_marked = self.now.has(subject, Detail::Marked(super::facts::Spot::Repetition, Mark::Sensitive));
        match (self.now.repetition(subject), leader) {
            (Some(Repetition::Count(_)), Some(leader)) => body.set("count", &format!("length({leader})")),
            (Some(Repetition::Count(count)), None) if is_marked => body.set("count", &format!("sensitive({count})")),
            (Some(Repetition::Count(count)), None) => body.set("count", &count.to_string()),
            (Some(Repetition::ForEach(_)), Some(leader)) => body.set("for_each", &leader),
            (Some(Repetition::ForEach(keys)), None) => {
                body.set(
                    "for_each",
                    &format!("toset([{}])", ["", r#""0""#, r#""1""#, r#""0", "1""#][usize::from(keys)]),
                );
            }
            (Some(Repetition::Enabled(is_on)), _) => return Body::of([("enabled", &*is_on.to_string())]),
            (None, _) => {}
        }
        Body::default()
    }

    /// An expression for `value`, of the calling module, that holds inside the called one.
    pub fn pass(&mut self, name: &str, value: &str) -> String {
        let heading = format!("variable \"{name}\"");
        if !self.modules[1].has_block(&heading) {
            let mut variable = Body::default();
            if self.now.has(Subject::Module, Detail::Conditions) {
                variable.block("validation", condition(&holds(&format!("var.{name}"))));
            }
            self.modules[1].block(&heading, variable);
            self.call.set(name, value);
        }
        format!("var.{name}")
    }

    /// An expression for `other` that holds in the module of `subject`.
    pub fn reference(&mut self, subject: Subject, other: Subject, form: Form) -> String {
        let attribute = match self.now.type_of(other) {
            _ if form != Form::Value => "id",
            Type::BuiltIn => "output",
            Type::Object => "size",
            Type::Cluster => "token",
        };
        let own = if form == Form::Whole { self.now.local(other) } else { self.attribute(other, form, attribute) };
        let name = format!("{}_{form:?}", other.name()).to_lowercase();
        match [subject, other].map(|it| self.now.is_in_module(it)) {
            [true, false] => self.pass(&name, &own),
            [false, true] => {
                let mut output = Body::of([("value", &*own)]);
                let is_checked = |it| matches!(it, Detail::Output(_, Exposure::Precondition));
                if self.now.has(Subject::Module, Detail::Conditions) || self.now.details(other).any(is_checked) {
                    output.block("precondition", condition(&holds(&own)));
                }
                self.add_beside(other, &format!("output \"{name}\""), output);
                self.attribute(Subject::Module, form, &name)
            }
            _ => own,
        }
    }

    fn attribute(&self, subject: Subject, form: Form, attribute: &str) -> String {
        let local = self.now.local(subject);
        match (form, self.now.repetition(subject)) {
            (Form::TriedId, _) => format!("try({local}{}.{attribute}, null)", self.now.key(subject, 1)),
            (Form::OneId, _) | (_, None) => {
                format!("{}.{attribute}", self.now.local_instance(subject).unwrap_or(local))
            }
            (_, Some(Repetition::ForEach(_))) => format!("[for it in {local} : it.{attribute}]"),
            _ => format!("{local}[*].{attribute}"),
        }
    }

    /// The provider's block stays for all steps, since objects cannot be destroyed without it.
    fn provider(&mut self) {
        if self.now.scenario.steps.iter().flatten().any(|(subject, _)| *subject == Subject::Provider) {
            let other = self.now.details(Subject::Provider).find_map(Detail::referent);
            let region = other.map(|it| format!("jsonencode({})", self.reference(Subject::Provider, it, Form::AllIds)));
            self.modules[0]
                .block("provider \"demo\"", Body::of([("region", region.as_deref().unwrap_or("\"north\""))]));
        }
    }

    fn output(&mut self, subject: Subject, form: Form, exposure: Exposure) {
        let value = self.reference(Subject::Plan, subject, form);
        let (mut output, is_sensitive) =
            (Body::of([("value", &*value)]), exposure == Exposure::Sensitive || form >= Form::Value);
        if is_sensitive {
            output.set("sensitive", "true");
        }
        if exposure == Exposure::Precondition && !self.now.is_in_module(subject) {
            output.block("precondition", condition(&holds(&value)));
        }
        self.modules[0].block(&format!("output \"{}\"", subject.name()), output);
        self.outputs.push((subject.name(), is_sensitive));
    }

    fn check(&mut self, subject: Subject, passes: bool) {
        let mut value = self.reference(subject, subject, Form::AllIds);
        let (name, mut check) =
            (format!("{}_{}", subject.name(), if passes { "passes" } else { "fails" }), Body::default());
        // In a module that something waits for, the data source of a check is a cycle even without a state.
        if self.now.type_of(subject) != Type::BuiltIn && !self.now.is_in_module(subject) {
            check.block(&format!("data \"demo_object\" \"{name}\""), Body::of([("name", &*initial(&value))]));
            value = format!("data.demo_object.{name}.name");
        }
        check.block("assert", condition(&format!("{}({})", if passes { "" } else { "!" }, holds(&value))));
        self.add_beside(subject, &format!("check \"{name}\""), check);
    }

    fn moved(&mut self, subject: Subject) {
        if let Some(([from, to], is_in_module)) = self.now.movement(subject) {
            self.modules[usize::from(is_in_module)].block("moved", Body::of([("from", &*from), ("to", &*to)]));
        }
    }

    fn removed(&mut self, subject: Subject, removal: Removal) {
        let Some(last) = self.now.last_declaring(subject) else { return };
        let is_in_module = last.is_in_module(subject)
            && self.now.declares(Subject::Module)
            && !self.now.has(subject, Detail::RemovedByCaller);
        let mut removed =
            Body::of([("from", &*if is_in_module { last.local(subject) } else { last.keyless(subject) })]);
        removed.block("lifecycle", Body::of([("destroy", &*(removal != Removal::Forgets).to_string())]));
        if removal == Removal::RunsProvisioner {
            removed.block(PROVISIONER, Body::of([("when", "destroy"), ("command", "\"echo removed\"")]));
        }
        self.modules[usize::from(is_in_module)].block("removed", removed);
    }
}

pub const PROVISIONER: &str = "provisioner \"local-exec\"";

pub fn condition(expression: &str) -> Body {
    Body::of([("condition", expression), ("error_message", "\"The condition fails.\"")])
}

/// True for any value, and unknown for as long as a part of that is.
pub fn holds(value: &str) -> String {
    format!("jsonencode({value}) != \"\"")
}

/// A string that depends on `value`, and does not vary with it.
pub fn initial(value: &str) -> String {
    format!("substr(jsonencode([{value}]), 0, 1)")
}
