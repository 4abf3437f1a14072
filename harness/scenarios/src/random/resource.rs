//! Writes the block of one resource of a random scenario, with the data sources and the like that only it uses.

use super::blocks::{PROVISIONER, Writer, condition, holds, initial};
use super::facts::{ACTION_EVENTS, Detail, Failing, Form, Mark, Spot, Subject, Type, Via};
use crate::hcl::Body;

/// Unknown in every plan, and false in every apply.
const FAILS_IN_APPLY: &str = "timestamp() == path.module";

/// A resource that is being put together.
#[derive(Default)]
struct Draft {
    body: Body,
    lifecycle: Body,
    inputs: Vec<String>,
    triggers: Vec<String>,
    depends_on: Vec<String>,
    replace_triggered_by: Vec<String>,
    /// What its action is given.
    messages: Vec<String>,
}

impl Writer<'_> {
    pub fn resource(&mut self, subject: Subject) {
        let (now, mut draft) = (self.now, Draft::default());
        draft.lifecycle = self.repeat(subject, &mut draft.body);
        let kind = now.type_of(subject);
        if kind != Type::BuiltIn {
            let index =
                now.own_key(Subject::Module).filter(|_| now.is_in_module(subject)).map(|key| self.pass("index", key));
            let indexes = [index.as_deref(), now.own_key(subject)]
                .map(|it| it.map_or("0".to_owned(), |key| format!("${{{key}}}")));
            draft.body.set("name", &format!("\"{}{}{}\"", self.prefix, subject.name(), indexes.concat()));
        }
        now.details(subject).for_each(|detail| self.add_detail(subject, detail, &mut draft));

        let (input, trigger) = arguments_of(kind);
        for (name, values, spot) in
            [(input, draft.inputs, Spot::SameInput), (trigger, draft.triggers, Spot::SameTrigger)]
        {
            let is_marked = now.has(subject, Detail::Marked(spot, Mark::Sensitive));
            let value = match &values[..] {
                [] => continue,
                [only] => only.clone(),
                several => format!("[{}]", several.join(", ")),
            };
            let value = if kind == Type::BuiltIn { value } else { format!("jsonencode({value})") };
            let value = if is_marked { format!("sensitive({value})") } else { value };
            draft.body.set(name, &if name == "labels" { format!("{{ note = {value} }}") } else { value });
        }
        for (body, name, list) in [
            (&mut draft.body, "depends_on", draft.depends_on),
            (&mut draft.lifecycle, "replace_triggered_by", draft.replace_triggered_by),
        ] {
            if !list.is_empty() {
                body.set(name, &format!("[{}]", list.join(", ")));
            }
        }
        if now.details(subject).any(|it| matches!(it, Detail::Action(_))) {
            let message = format!("jsonencode([{}])", draft.messages.join(", "));
            let heading = format!("action \"demo_notify\" \"{}\"", subject.name());
            self.add_beside(subject, &heading, Body::with("config", Body::of([("message", &*message)])));
        }
        draft.body.block_unless_empty("lifecycle", draft.lifecycle);
        self.add_beside(subject, &format!("resource \"{}\" \"{}\"", kind.name(), now.label(subject)), draft.body);
    }

    fn add_detail(&mut self, subject: Subject, detail: Detail, draft: &mut Draft) {
        let provisioner = |when, command| Body::of([("when", when), ("command", command)]);
        match detail {
            Detail::RepeatedLike(other) => {
                draft.inputs.push(format!(
                    "{}[{}].id",
                    self.now.local(other),
                    self.now.own_key(subject).unwrap_or_default()
                ));
            }
            Detail::Updated => draft.inputs.push("2".to_owned()),
            Detail::Replaced => draft.triggers.push("2".to_owned()),
            Detail::CreateBeforeDestroy => draft.lifecycle.set("create_before_destroy", "true"),
            Detail::IgnoresAll => draft.lifecycle.set("ignore_changes", "all"),
            Detail::IgnoresInput if !self.now.has(subject, Detail::IgnoresAll) => {
                draft.lifecycle.set("ignore_changes", &format!("[{}]", arguments_of(self.now.type_of(subject)).0));
            }
            Detail::Conditions => draft.lifecycle.block("postcondition", condition("self.id != \"\"")),
            Detail::NestedBlocks => {
                draft.body.set("ports", "[{ number = 80 }]");
                draft.body.block("disk", Body::of([("size", "1")]));
            }
            Detail::CreateProvisioner => draft.body.block(PROVISIONER, provisioner("create", "\"echo created\"")),
            Detail::DestroyProvisioner => draft.body.block(PROVISIONER, provisioner("destroy", "\"echo ${self.id}\"")),
            Detail::Fails(Failing::CreateProvisioner) => {
                draft.body.block(PROVISIONER, provisioner("create", "\"exit 1\""))
            }
            Detail::Fails(Failing::DestroyProvisioner) => {
                draft.body.block(PROVISIONER, provisioner("destroy", "\"exit 1\""))
            }
            Detail::Fails(Failing::Precondition) => draft.lifecycle.block("precondition", condition(FAILS_IN_APPLY)),
            Detail::Fails(Failing::Postcondition) => draft.lifecycle.block("postcondition", condition(FAILS_IN_APPLY)),
            Detail::Action(event) => {
                let lists =
                    [ACTION_EVENTS[usize::from(event)].to_owned(), format!("action.demo_notify.{}", subject.name())];
                let [events, actions] = lists.map(|it| format!("[{it}]"));
                draft.lifecycle.block("action_trigger", Body::of([("events", &*events), ("actions", &*actions)]));
            }
            Detail::Refers(other, via, form) => self.add_reference(subject, other, via, form, draft),
            Detail::Marked(spot, mark) => self.add_secret(subject, spot, mark, draft),
            _ => {}
        }
    }

    fn add_reference(&mut self, subject: Subject, other: Subject, via: Via, form: Form, draft: &mut Draft) {
        let now = self.now;
        if via == Via::DependsOn {
            let is_beside = now.is_in_module(subject) == now.is_in_module(other);
            return draft.depends_on.push(now.local(if is_beside { other } else { Subject::Module }));
        }
        if via == Via::ReplaceTriggeredBy {
            let of_own_key = now.own_key(subject).filter(|_| now.leader(subject) == Some(other));
            let instance = of_own_key.map(|key| format!("{}[{key}]", now.local(other))).or(now.local_instance(other));
            return draft.replace_triggered_by.push(match (form, instance) {
                (Form::OneId, Some(instance)) => instance + ".id",
                (Form::Value | Form::TriedId, Some(instance)) => instance,
                _ => now.local(other),
            });
        }
        let name = format!("{}_{}_{via:?}_{form:?}", subject.name(), other.name()).to_lowercase();
        let mut value = self.reference(subject, other, form);
        if now.has(Subject::Plan, Detail::ThroughLocals) {
            self.modules[usize::from(now.is_in_module(subject))].block("locals", Body::of([(&*name, &*value)]));
            value = format!("local.{name}");
        }
        match via {
            Via::Input => draft.inputs.push(value),
            Via::Trigger => draft.triggers.push(value),
            Via::Precondition => draft.lifecycle.block("precondition", condition(&holds(&value))),
            Via::Postcondition => draft.lifecycle.block("postcondition", condition(&holds(&value))),
            Via::DataSource => draft.triggers.push(self.look_up(subject, &name, &initial(&value))),
            Via::Provisioner => {
                draft.body.block(PROVISIONER, Body::of([("command", &*format!("\"echo ${{{}}}\"", initial(&value)))]))
            }
            Via::DynamicBlock => {
                draft.body.block("dynamic \"disk\"", dynamic(&format!("flatten([{value}])"), "size", "1"))
            }
            Via::Ephemeral => {
                let token = self.open_session(subject, &name, &initial(&value));
                draft.lifecycle.block("precondition", condition(&holds(&token)));
            }
            Via::Action => draft.messages.push(value),
            Via::DependsOn | Via::ReplaceTriggeredBy => {}
        }
    }

    fn add_secret(&mut self, subject: Subject, spot: Spot, mark: Mark, draft: &mut Draft) {
        let (now, name) = (self.now, format!("{}_secret", subject.name()));
        let version = 1 + usize::from(now.has(subject, Detail::Updated));
        let secret = match mark {
            Mark::Sensitive => format!("sensitive(\"Sx7-{}{}{}-{version}\")", self.prefix, subject.name(), spot as u8),
            Mark::Ephemeral => self.open_session(subject, &name, &format!("\"{}{}\"", self.prefix, subject.name())),
        };
        let is_first = mark == Mark::Sensitive || !now.has(subject, Detail::Marked(spot, Mark::Sensitive));
        match spot {
            Spot::Input => draft.inputs.push(secret),
            Spot::Trigger => draft.triggers.push(secret),
            Spot::SameInput => draft.inputs.extend(draft.inputs.is_empty().then(|| "2".to_owned())),
            Spot::SameTrigger => draft.triggers.extend(draft.triggers.is_empty().then(|| "2".to_owned())),
            Spot::Nested => draft.body.set("settings", &format!("{{ mode = {secret} }}")),
            Spot::DynamicBlock => {
                draft.body.block("dynamic \"rule\"", dynamic(&format!("[{secret}]"), "cidr", "rule.value"))
            }
            Spot::DataSource => draft.triggers.push(self.look_up(subject, &name, &secret)),
            Spot::Command => {
                draft.body.block(PROVISIONER, Body::of([("command", &*format!("\"echo ${{{secret}}}\""))]))
            }
            Spot::Environment => {
                let environment = format!("{{ KEY = {secret} }}");
                draft.body.block(PROVISIONER, Body::of([("command", "\"echo $KEY\""), ("environment", &*environment)]));
            }
            Spot::Condition => {
                draft.lifecycle.block("postcondition", condition(&holds(&format!("[self.id, {secret}]"))))
            }
            Spot::Message => {
                let holds = if now.has(subject, Detail::Fails(Failing::Postcondition)) {
                    FAILS_IN_APPLY
                } else {
                    "self.id != \"\""
                };
                draft.lifecycle.block("postcondition", Body::of([("condition", holds), ("error_message", &*secret)]));
            }
            Spot::WriteOnly if is_first => draft.body.set("password_wo", &secret),
            Spot::Action => draft.messages.push(secret),
            Spot::WriteOnly | Spot::Repetition => {}
        }
    }

    fn look_up(&mut self, subject: Subject, label: &str, name: &str) -> String {
        self.add_beside(subject, &format!("data \"demo_object\" \"{label}\""), Body::of([("name", name)]));
        format!("data.demo_object.{label}.name")
    }

    fn open_session(&mut self, subject: Subject, label: &str, name: &str) -> String {
        self.add_beside(subject, &format!("ephemeral \"demo_session\" \"{label}\""), Body::of([("name", name)]));
        format!("ephemeral.demo_session.{label}.token")
    }
}

/// The argument that is updated in place, and the one that forces replacement.
fn arguments_of(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::BuiltIn => ("input", "triggers_replace"),
        Type::Object => ("password", "zone"),
        Type::Cluster => ("labels", "pin"),
    }
}

fn dynamic(collection: &str, argument: &str, value: &str) -> Body {
    let mut block = Body::of([("for_each", collection)]);
    block.block("content", Body::of([(argument, value)]));
    block
}
