//! Draws random scenarios. Each step edits the one before it, since most faults need two changes that meet.

use std::collections::BTreeSet;

use planproof_releases::Feature;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::facts::Detail::*;
use super::facts::*;
use super::rewording::Rewording;
use super::{BATCH_SIZE, RandomScenario};
use crate::model::Failure;

/// A batch hides what belongs to a whole plan, so this share of the scenarios is played alone, at the root.
const SHARE_AT_ROOT: f64 = 0.05;
const SHARE_REWORDED: f64 = 0.1;

/// What the scenarios of one batch have in common at one step.
#[derive(Default)]
struct Outline {
    mode: Option<Detail>,
    partial: Option<fn(Extent) -> Detail>,
    fails: bool,
}

struct Drawer<'f> {
    random: ChaCha8Rng,
    has_feature: &'f dyn Fn(Feature) -> bool,
}

/// An endless run of scenarios that use only the features that `has_feature` allows.
pub fn random_scenarios(seed: u64, has_feature: impl Fn(Feature) -> bool) -> impl Iterator<Item = RandomScenario> {
    let mut seeds = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let mut drawer = Drawer { random: ChaCha8Rng::from_rng(&mut seeds), has_feature: &has_feature };
        let steps = drawer.weighted(&[(2, 5), (3, 4), (4, 1)]);
        let outlines: Vec<_> = (0..steps).map(|step| drawer.outline(step)).collect();
        (0..BATCH_SIZE).map(|_| drawer.scenario(&outlines)).collect::<Vec<_>>()
    })
    .flatten()
}

impl Drawer<'_> {
    fn outline(&mut self, step: usize) -> Outline {
        if step == 0 && self.chance(0.8) {
            return Outline::default();
        }
        let modes =
            [(None, 14), (Some(Destroy), 2), (Some(RefreshOnly), 2), (Some(NoRefresh), 2), (Some(SchemaUpgrade), 1)];
        let mode = self.weighted(&modes);
        let excludes = (self.has_feature)(Feature::Exclude) && self.chance(0.4);
        let partial = self.chance(0.3).then_some(if excludes { Excluded as fn(_) -> _ } else { Targeted });
        Outline { mode, partial, fails: mode != Some(RefreshOnly) && self.chance(0.25) }
    }

    fn scenario(&mut self, outlines: &[Outline]) -> RandomScenario {
        let types = [(); _].map(|()| self.weighted(&[(Type::BuiltIn, 5), (Type::Object, 3), (Type::Cluster, 2)]));
        let is_at_root = self.chance(SHARE_AT_ROOT);
        let mut scenario = RandomScenario { types, steps: Vec::new(), is_at_root, setup_steps: 0, rewording: None };
        for outline in outlines {
            let last = scenario.steps.last().into_iter().flatten();
            let lasting = last.copied().filter(|(_, detail)| detail.lasts());
            scenario.steps.push(lasting.chain(outline.mode.map(|mode| (Subject::Plan, mode))).collect());
            if scenario.steps.len() == 1 {
                (0..self.random.random_range(2..=4)).for_each(|_| self.declare(&mut scenario));
            } else {
                (0..self.random.random_range(1..=5)).for_each(|_| self.edit(&mut scenario));
            }
            if let Some(option) = outline.partial {
                self.insist(&mut scenario, |drawer| option(drawer.pick(&[Extent::AllInstances, Extent::OneInstance])));
            }
            if outline.fails {
                self.insist(&mut scenario, Self::failure);
            }
        }
        scenario.setup_steps = usize::from(outlines[0].mode.is_none() && outlines[0].partial.is_none() && !is_at_root);
        let enabled = (self.has_feature)(Feature::Enabled).then_some(Rewording::Enabled);
        let rewordings = [Rewording::Move, Rewording::Locals].into_iter().chain(enabled);
        let other = rewordings.choose(&mut self.random).filter(|_| self.chance(SHARE_REWORDED));
        scenario.rewording = if is_at_root { Some(Rewording::Wrapping) } else { other };
        scenario
    }

    fn declare(&mut self, scenario: &mut RandomScenario) {
        let now = scenario.last();
        let Some(subject) = (0..MOST_RESOURCES).map(Subject::Resource).find(|it| !now.declares(*it)) else { return };
        let others: Vec<_> = now.resources().collect();
        let mut details = vec![Declared];
        details.extend(self.chance(0.25).then_some(InModule));
        details.extend(self.chance(0.35).then_some(CreateBeforeDestroy));
        details.extend(self.chance(0.3).then(|| self.repetition()));
        for other in others {
            details.extend(self.chance(0.55).then(|| self.reference(other)));
        }
        details.extend((0..self.random.random_range(0..=2)).map(|_| self.ornament()));
        details.extend(self.chance(0.07).then_some(Imported));
        let is_new_module = details.contains(&InModule) && !now.declares(Subject::Module);
        details.into_iter().for_each(|detail| self.add(scenario, subject, detail));
        if is_new_module && self.chance(0.5) {
            let repetition = self.repetition();
            self.add(scenario, Subject::Module, repetition);
        }
    }

    fn edit(&mut self, scenario: &mut RandomScenario) {
        let resources: Vec<_> = scenario.last().resources().collect();
        if resources.is_empty() {
            return self.declare(scenario);
        }
        let (mut subject, other) = (self.pick(&resources), self.pick(&resources));
        let detail = match self.random.random_range(0..100) {
            0..6 => return self.declare(scenario),
            6..18 => return self.drop_resource(scenario, subject),
            18..30 => {
                let droppable = scenario.last().facts().iter().filter(|(_, it)| it.lasts() && *it > Renamed);
                let Some(&(owner, detail)) = droppable.choose(&mut self.random) else { return };
                subject = owner;
                detail
            }
            30..46 => Replaced,
            46..52 => Updated,
            52..58 => CreateBeforeDestroy,
            58..65 => self.reference(other),
            65..73 => self.repetition(),
            73..79 => self.pick(&[Renamed, InModule]),
            79..84 => {
                subject = Subject::Module;
                let details = [
                    self.repetition(),
                    self.repetition(),
                    Renamed,
                    Conditions,
                    Refers(other, Via::DependsOn, Form::Whole),
                ];
                self.pick(&details)
            }
            84..86 => {
                subject = Subject::Provider;
                Refers(other, Via::Input, Form::AllIds)
            }
            86..87 => {
                subject = Subject::Plan;
                GeneratesConfig(self.random.random())
            }
            87..94 => {
                self.pick(&[Imported, ReplaceOption, ReplaceOption, Drifts(1), Drifts(2), Gone(1), Gone(1), Gone(2)])
            }
            _ => self.ornament(),
        };
        if !facts_of(scenario).remove(&(subject, detail)) {
            facts_of(scenario)
                .retain(|(own, old)| *own != subject || !matches!((old, detail), (Repeated(_), Repeated(_))));
            self.add(scenario, subject, detail);
        }
        if matches!(detail, Renamed | InModule | Repeated(_)) && self.chance(0.6) {
            self.add(scenario, subject, Moved);
        }
        scenario.tidy();
    }

    fn drop_resource(&mut self, scenario: &mut RandomScenario, subject: Subject) {
        facts_of(scenario).remove(&(subject, Declared));
        if self.chance(0.45) {
            let removal =
                self.weighted(&[(Removal::Forgets, 3), (Removal::Destroys, 1), (Removal::RunsProvisioner, 1)]);
            let takes_module = !scenario.last().declares(Subject::Module) && self.chance(0.3);
            self.add(scenario, if takes_module { Subject::Module } else { subject }, Removed(removal));
            if self.chance(0.4) {
                self.add(scenario, subject, RemovedByCaller);
            }
        }
        scenario.tidy();
    }

    /// Adds one or two facts that the outline calls for, about subjects that may since have left the configuration.
    fn insist(&mut self, scenario: &mut RandomScenario, draw: impl Fn(&mut Self) -> Detail) {
        let (subjects, mut wanted) = ((0..MOST_RESOURCES).map(Subject::Resource).chain([Subject::Module]), 1);
        wanted += usize::from(self.chance(0.2));
        for _ in 0..50 {
            let (subject, detail) = (subjects.clone().choose(&mut self.random).unwrap_or(Subject::Module), draw(self));
            if wanted > 0 && (subject != Subject::Module || !matches!(detail, Fails(_))) {
                // A failure shows only if something is done to the resource.
                if matches!(detail, Fails(_)) && self.chance(0.5) {
                    self.add(scenario, subject, Replaced);
                }
                self.add(scenario, subject, detail);
                wanted -= usize::from(scenario.last().has(subject, detail));
            }
        }
    }

    fn add(&mut self, scenario: &mut RandomScenario, subject: Subject, detail: Detail) {
        if detail.needs().into_iter().all(self.has_feature) {
            facts_of(scenario).insert((subject, detail));
            scenario.tidy();
        }
    }

    fn repetition(&mut self) -> Detail {
        use Repetition::*;
        let usual = [
            (Count(0), 1),
            (Count(1), 3),
            (Count(2), 4),
            (ForEach(0), 1),
            (ForEach(1), 1),
            (ForEach(2), 1),
            (ForEach(3), 3),
        ];
        let is_switch = (self.has_feature)(Feature::Enabled) && self.chance(0.3);
        Repeated(if is_switch { Enabled(self.chance(0.6)) } else { self.weighted(&usual) })
    }

    fn reference(&mut self, other: Subject) -> Detail {
        use Via::*;
        let usual =
            [(Input, 8), (Trigger, 7), (DependsOn, 5), (ReplaceTriggeredBy, 3), (DataSource, 2), (DynamicBlock, 2)];
        let is_rare = self.chance(0.2);
        let via = if is_rare {
            self.pick(&[Precondition, Postcondition, Provisioner, Ephemeral, Action])
        } else {
            self.weighted(&usual)
        };
        let form = self.weighted(&[
            (Form::AllIds, 5),
            (Form::OneId, 3),
            (Form::TriedId, 1),
            (Form::Value, 2),
            (Form::Whole, 1),
        ]);
        if self.chance(0.12) { RepeatedLike(other) } else { Refers(other, via, form) }
    }

    fn ornament(&mut self) -> Detail {
        use Spot::*;
        let spots = [Input, Trigger, SameInput, SameTrigger, Nested, DynamicBlock, Repetition, DataSource];
        let unstored_spots = [Command, Environment, Condition, Message, WriteOnly, WriteOnly, Action];
        let form = self.pick(&[Form::AllIds, Form::OneId, Form::OneId, Form::Value, Form::Whole]);
        match self.random.random_range(0..20) {
            0..5 => Output(form, self.pick(&[Exposure::Plain, Exposure::Sensitive, Exposure::Precondition])),
            5..8 => Marked(self.pick(&spots), Mark::Sensitive),
            8..10 => Marked(self.pick(&unstored_spots), self.pick(&[Mark::Sensitive, Mark::Ephemeral])),
            10..12 => Detail::Action(self.random.random_range(0..4)),
            12..14 => self.pick(&[CreateProvisioner, DestroyProvisioner]),
            _ => self.pick(&[IgnoresInput, IgnoresAll, Conditions, NestedBlocks, Check, FailingCheck]),
        }
    }

    fn failure(&mut self) -> Detail {
        use Failure::*;
        let of_provider = self.pick(&[Create, AfterCreate, Update, AfterUpdate, Delete, Delete]);
        let others = [
            (Failing::CreateProvisioner, 3),
            (Failing::DestroyProvisioner, 1),
            (Failing::Precondition, 1),
            (Failing::Postcondition, 1),
        ];
        Fails(if self.chance(0.6) { Failing::Provider(of_provider) } else { self.weighted(&others) })
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.random.random_bool(probability)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).expect("there is a choice")
    }

    fn weighted<T: Copy>(&mut self, choices: &[(T, usize)]) -> T {
        let spread: Vec<T> =
            choices.iter().flat_map(|(choice, weight)| std::iter::repeat_n(*choice, *weight)).collect();
        self.pick(&spread)
    }
}

fn facts_of(scenario: &mut RandomScenario) -> &mut BTreeSet<Fact> {
    scenario.steps.last_mut().expect("a scenario has a step")
}
