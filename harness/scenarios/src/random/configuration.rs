//! Answers questions about one step of a random scenario: what it declares, and at which addresses.

use std::collections::BTreeSet;

use super::RandomScenario;
use super::facts::{Detail, Extent, Fact, MOST_RESOURCES, Repetition, Subject, Type};

#[derive(Clone, Copy)]
pub struct Configuration<'s> {
    pub scenario: &'s RandomScenario,
    pub step: usize,
}

impl<'s> Configuration<'s> {
    pub fn facts(self) -> &'s BTreeSet<Fact> {
        &self.scenario.steps[self.step]
    }

    pub fn has(self, subject: Subject, detail: Detail) -> bool {
        self.facts().contains(&(subject, detail))
    }

    pub fn details(self, subject: Subject) -> impl Iterator<Item = Detail> + Clone + 's {
        self.facts().iter().filter(move |(own, _)| *own == subject).map(|(_, detail)| *detail)
    }

    pub fn resources(self) -> impl Iterator<Item = Subject> + 's {
        (0..MOST_RESOURCES).map(Subject::Resource).filter(move |it| self.has(*it, Detail::Declared))
    }

    pub fn declares(self, subject: Subject) -> bool {
        match subject {
            Subject::Resource(_) => self.has(subject, Detail::Declared),
            Subject::Module => self.resources().any(|it| self.is_in_module(it)),
            Subject::Provider | Subject::Plan => true,
        }
    }

    pub fn is_in_module(self, subject: Subject) -> bool {
        self.has(subject, Detail::InModule)
    }

    pub fn type_of(self, subject: Subject) -> Type {
        if let Subject::Resource(number) = subject { self.scenario.types[usize::from(number)] } else { Type::BuiltIn }
    }

    pub fn previous(self) -> Option<Configuration<'s>> {
        Some(Configuration { step: self.step.checked_sub(1)?, ..self })
    }

    /// This step or the last one before it that declares `subject`.
    pub fn last_declaring(self, subject: Subject) -> Option<Configuration<'s>> {
        std::iter::successors(Some(self), |it| it.previous()).find(|it| it.declares(subject))
    }

    pub fn own_repetition(self, subject: Subject) -> Option<Repetition> {
        self.details(subject).find_map(|it| if let Detail::Repeated(how) = it { Some(how) } else { None })
    }

    /// The resource whose instances it follows.
    pub fn leader(self, subject: Subject) -> Option<Subject> {
        self.details(subject).find_map(|it| if let Detail::RepeatedLike(other) = it { Some(other) } else { None })
    }

    pub fn repetition(self, subject: Subject) -> Option<Repetition> {
        self.own_repetition(self.leader(subject).unwrap_or(subject))
    }

    /// The number in the key of its last instance, which is 0 if that has no key.
    pub fn last_index(self, subject: Subject) -> Option<u8> {
        match self.repetition(subject) {
            Some(Repetition::Count(count)) => count.checked_sub(1),
            Some(Repetition::ForEach(keys)) => (keys > 0).then_some(keys >> 1),
            Some(Repetition::Enabled(false)) => None,
            Some(Repetition::Enabled(true)) | None => Some(0),
        }
    }

    pub fn key(self, subject: Subject, index: u8) -> String {
        match self.repetition(subject) {
            Some(Repetition::Count(_)) => format!("[{index}]"),
            Some(Repetition::ForEach(_)) => format!("[\"{index}\"]"),
            Some(Repetition::Enabled(_)) | None => String::new(),
        }
    }

    /// The expression for the key of the instance that is being planned.
    pub fn own_key(self, subject: Subject) -> Option<&'static str> {
        match self.repetition(subject)? {
            Repetition::Count(_) => Some("count.index"),
            Repetition::ForEach(_) => Some("each.key"),
            Repetition::Enabled(_) => None,
        }
    }

    pub fn label(self, subject: Subject) -> String {
        format!("{}{}", subject.name(), if self.has(subject, Detail::Renamed) { "_renamed" } else { "" })
    }

    /// Its address within its own module, without a key.
    pub fn local(self, subject: Subject) -> String {
        let kind = if subject == Subject::Module { "module" } else { self.type_of(subject).name() };
        format!("{kind}.{}", self.label(subject))
    }

    pub fn local_instance(self, subject: Subject) -> Option<String> {
        Some(self.local(subject) + &self.key(subject, self.last_index(subject)?))
    }

    /// Its address without any key, as a `removed` block has it.
    pub fn keyless(self, subject: Subject) -> String {
        let module = self.is_in_module(subject).then(|| self.local(Subject::Module) + ".");
        module.unwrap_or_default() + &self.local(subject)
    }

    /// Its address in the last instance of its module, if there is one.
    pub fn address(self, subject: Subject, extent: Extent) -> Option<String> {
        let module =
            if self.is_in_module(subject) { self.local_instance(Subject::Module)? + "." } else { String::new() };
        let own = if extent == Extent::OneInstance { self.local_instance(subject)? } else { self.local(subject) };
        Some(module + &own)
    }

    /// The two ends of its `moved` block, and whether that block is in the module.
    pub fn movement(self, subject: Subject) -> Option<([String; 2], bool)> {
        let sides = [self.previous()?, self];
        let [keys, places] = [sides.map(|it| it.key(subject, 0)), sides.map(|it| it.is_in_module(subject).to_string())];
        let extent = if keys[0] == keys[1] { Extent::AllInstances } else { Extent::OneInstance };
        let stays = places[0] == places[1];
        let [from, to] = sides.map(|side| match extent {
            _ if !side.declares(subject) => None,
            _ if !stays => side.address(subject, extent),
            Extent::OneInstance => side.local_instance(subject),
            Extent::AllInstances => Some(side.local(subject)),
        });
        let ends = [from?, to?];
        (ends[0] != ends[1]).then(|| (ends, stays && self.is_in_module(subject)))
    }

    /// The `name` by which the provider knows its last instance.
    pub fn object_name(self, subject: Subject) -> String {
        let index = |subject| self.last_index(subject).unwrap_or_default();
        let module = if self.is_in_module(subject) { index(Subject::Module) } else { 0 };
        format!("{}{module}{}", subject.name(), index(subject))
    }
}

impl Subject {
    pub fn name(self) -> String {
        if let Subject::Resource(number) = self { char::from(b'a' + number).to_string() } else { "inner".to_owned() }
    }
}

impl Type {
    pub fn name(self) -> &'static str {
        match self {
            Type::BuiltIn => "terraform_data",
            Type::Object => "demo_object",
            Type::Cluster => "demo_cluster",
        }
    }
}
