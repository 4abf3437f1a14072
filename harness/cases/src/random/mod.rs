//! Seeded random cases, the same on every platform.

mod edit;
mod shape;
mod text;
mod value;

use planproof_plan::Path;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Case, Drift, Output, Resource, Shape, Subject, Value, complete};

/// The case at `index` in the sequence that `seed` starts. It is always valid.
pub fn random_case(seed: u64, index: u64) -> Case {
    let mut generator = Generator { random: ChaCha8Rng::seed_from_u64(seed), legacy: false, marks: 0, unknowns: 0 };
    generator.random.set_stream(index);
    loop {
        let case = Case::new(
            format!("random/{seed}-{index}"),
            format!("Random case {index} of seed {seed}"),
            generator.subject(),
        );
        if case.validate().is_ok() {
            return case;
        }
    }
}

/// The random numbers, and the settings that were drawn for the case that is being made.
struct Generator {
    random: ChaCha8Rng,
    /// Whether to keep to what a provider on the legacy SDK declares and stores.
    legacy: bool,
    /// In a hundred values, how many are sensitive.
    marks: u32,
    /// In a hundred values, how many are unknown.
    unknowns: u32,
}

impl Generator {
    fn subject(&mut self) -> Subject {
        self.legacy = self.chance(25);
        self.unknowns = 0;
        self.marks = *self.pick(&[0, 0, 4, 12]);
        let unknowns = *self.pick(&[0, 6, 6, 20]);
        if self.chance(7) {
            let before = if self.chance(15) { Value::Null } else { self.value(&Shape::Any) };
            self.unknowns = unknowns;
            return Output { after: self.edited(&Shape::Any, &before), before }.into();
        }
        self.resource(unknowns).into()
    }

    fn resource(&mut self, unknowns: u32) -> Resource {
        let mut resource = Resource::new(self.schema(), Value::Null, Value::Null);
        let schema = &resource.schema.clone();
        let marks = self.marks;
        if self.chance(8) {
            self.marks = 0;
            let stored = self.known_value(schema);
            resource.before = if self.chance(10) { Value::Null } else { self.edited_inside(schema, &stored) };
            let relevant = (0..=self.below(3)).map(|_| self.path(schema, &stored)).collect();
            resource.drift = Some(Drift { stored, relevant });
        } else if self.chance(88) {
            resource.before = self.known_value(schema);
        }
        (self.marks, self.unknowns) = (marks, unknowns);
        resource.after = match &resource.before {
            Value::Null => self.known_value(schema),
            _ if resource.drift.is_none() && self.chance(8) => Value::Null,
            before => self.edited_inside(schema, before),
        };
        if !resource.before.is_null() && !resource.after.is_null() {
            if self.chance(35) {
                let sides = [&resource.before, &resource.after];
                resource.replace = (0..=self.below(3)).map(|index| self.path(schema, sides[index % 2])).collect();
            }
            resource.tainted = self.chance(2);
            resource.create_before_destroy = self.chance(4);
        }
        resource.key = self.chance(4).then(|| self.key());
        resource.replace_unchanged = !resource.replace.is_empty() && self.chance(15);
        let is_update = !resource.before.is_null() && !resource.after.is_null();
        if is_update && resource.drift.is_none() && !resource.tainted && self.chance(8) {
            self.make_import(&mut resource);
        }
        resource
    }

    /// Many imports find just what the configuration says, so that at most the marks differ.
    fn make_import(&mut self, resource: &mut Resource) {
        resource.import = Some(self.pick(&["i-1", "team/web", "say \"hi\"", "x[red]", "${a}"]).to_string());
        if self.chance(40) {
            resource.after = resource.before.clone();
        }
        resource.before = resource.before.without_any_marks();
    }

    /// A path that exists in `value`, and stops at any set.
    fn path(&mut self, schema: &Shape, value: &Value) -> Path {
        let whole = complete(schema, value);
        let (mut path, mut shape, mut value) = (Path::new(), schema, &whole);
        while !shape.is_set() && self.chance(if path.is_empty() { 96 } else { 55 }) {
            let children: Vec<_> = value.children().collect();
            let Some((step, child)) = children.choose(&mut self.random) else { break };
            (shape, value) = (shape.child(step).unwrap_or(&Shape::Any), child);
            path.push(step.clone());
        }
        path
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.random_range(0..100) < percent
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.random_range(0..limit as u32) as usize
    }

    fn pick<'t, T>(&mut self, choices: &'t [T]) -> &'t T {
        &choices[self.below(choices.len())]
    }
}
