//! What a plan does to each resource, output and action, and the places in which two plans differ.

use std::collections::{BTreeMap, BTreeSet};

use planproof_plan::{Action, Json, Plan, ResourceChange, ResourceMode};
use planproof_releases::Release;
use planproof_surfaces::tree::{Step, differences, path_in_words};

use super::node::Node;

const NO_CHANGE: &Json<'static> = &Json::String(std::borrow::Cow::Borrowed("no change"));

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub address: String,
    pub part: Part,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Action,
    /// The ID or the identity of the object that is imported.
    Import,
    Attribute(Vec<Step>),
    Output(Vec<Step>),
}

/// One plan, by address.
pub struct Changes<'a> {
    objects: BTreeMap<String, Object<'a>>,
    outputs: BTreeMap<String, Node<'a>>,
    /// Old releases call an output unknown if any part of it is.
    has_whole_unknown_outputs: bool,
}

/// A resource, or an action that is invoked.
struct Object<'a> {
    /// In words.
    action: Json<'a>,
    import: Option<Json<'a>>,
    after: Node<'a>,
}

impl<'a> Changes<'a> {
    pub fn of(plan: &'a Plan<'a>, release: &Release) -> Self {
        let resources = plan.resource_changes.iter().map(|resource| {
            let import = resource.change.importing.as_ref().and_then(|import| {
                let identity = || Json::parse(import.identity.as_ref()?).ok();
                import.id.as_deref().filter(|id| !id.is_empty()).map(|id| Json::String(id.into())).or_else(identity)
            });
            let action = Json::String(describe_action(resource).into());
            (full_address(resource), Object { action, import, after: Node::after(&resource.change) })
        });
        // Several resources may invoke one action.
        let invoked = plan.action_invocations.iter().map(|action| {
            let after = Node::new(&action.config_values, &action.config_unknown, &action.config_sensitive);
            (action.address.clone(), Object { action: Json::String("invoke".into()), import: None, after })
        });
        // An output's action is left aside: old releases say `create` whatever is in the state.
        let outputs = plan.output_changes.iter().map(|(name, change)| (format!("output.{name}"), Node::after(change)));
        Changes {
            objects: resources.chain(invoked).collect(),
            outputs: outputs.collect(),
            has_whole_unknown_outputs: !release.plan_json_has_partly_unknown_outputs(),
        }
    }

    pub fn at(&self, place: &Place) -> Node<'_> {
        let object = self.objects.get(&place.address);
        match &place.part {
            Part::Action => Node::plain(object.map_or(NO_CHANGE, |object| &object.action)),
            Part::Import => object.and_then(|object| object.import.as_ref()).map_or(Node::ABSENT, Node::plain),
            Part::Attribute(steps) => {
                let node = object.map_or(Node::ABSENT, |object| object.after).below(steps);
                // An attribute that one side's provider lacks is as good as null.
                if steps.len() == 1 { node.or_null() } else { node }
            }
            Part::Output(steps) => self.outputs.get(&place.address).unwrap_or(&Node::ABSENT).or_null().below(steps),
        }
    }

    /// What this plan has at `place` if that is a member, a resource or an action that `other` lacks altogether.
    pub fn only_here(&self, other: &Changes<'_>, place: &Place) -> Option<Node<'_>> {
        match place.part {
            Part::Action if other.objects.contains_key(&place.address) => None,
            Part::Action => Some(self.objects.get(&place.address)?.after),
            _ => other.at(place).is_absent().then(|| self.at(place)),
        }
    }

    /// Every place at which the two plans have different actions or values.
    pub fn differing_from(&self, other: &Changes<'_>) -> Vec<Place> {
        let mut places = Vec::new();
        let nodes_at = |place: &Place| [self.at(place), other.at(place)];
        for address in self.objects.keys().chain(other.objects.keys()).collect::<BTreeSet<_>>() {
            let place = |part| Place { address: address.clone(), part };
            let differs = |place: &Place| !self.at(place).equals(other.at(place));
            places.extend(Some(place(Part::Action)).filter(differs));
            let Some((ours, theirs)) = self.objects.get(address).zip(other.objects.get(address)) else { continue };
            if ours.import.is_some() && theirs.import.is_some() {
                places.extend(Some(place(Part::Import)).filter(differs));
            }
            let is_touched = ours.action != *NO_CHANGE || theirs.action != *NO_CHANGE;
            if is_touched && !ours.after.is_null() && !theirs.after.is_null() {
                let found = differences([ours.after, theirs.after]).into_iter();
                places.extend(found.map(|(steps, _)| place(Part::Attribute(steps))).filter(differs));
            }
        }
        for address in self.outputs.keys().chain(other.outputs.keys()).collect::<BTreeSet<_>>() {
            let place = |steps| Place { address: address.clone(), part: Part::Output(steps) };
            let [ours, theirs] = nodes_at(&place(Vec::new()));
            let is_only_vaguer = self.has_whole_unknown_outputs && ours.is_unknown() && theirs.has_unknown()
                || other.has_whole_unknown_outputs && theirs.is_unknown() && ours.has_unknown();
            if !is_only_vaguer {
                places.extend(differences([ours, theirs]).into_iter().map(|(steps, _)| place(steps)));
            }
        }
        places
    }
}

impl Place {
    /// This place, or the value around it that either plan marks. Even the keys and the length of that are secret.
    pub fn outside_secrets(&self, plans: [&Changes<'_>; 2]) -> Place {
        let mut place = self.clone();
        let mut outermost = self.clone();
        while let Part::Attribute(steps) | Part::Output(steps) = &mut place.part
            && steps.pop().is_some()
            && plans.iter().any(|plan| plan.at(&place).is_sensitive())
        {
            outermost = place.clone();
        }
        outermost
    }

    /// The place within the resource or the output, as the results give it. An action has none.
    pub fn path(&self) -> Option<String> {
        match &self.part {
            Part::Action => None,
            Part::Import => Some("(imported object)".to_owned()),
            Part::Attribute(steps) => Some(path_in_words(steps)),
            Part::Output(steps) => Some(path_in_words(&[&[Step::Key("value".to_owned())], &**steps].concat())),
        }
    }
}

pub fn full_address(resource: &ResourceChange<'_>) -> String {
    match &resource.deposed {
        Some(key) => format!("{} (deposed object {key})", resource.address),
        None => resource.address.clone(),
    }
}

fn describe_action(resource: &ResourceChange<'_>) -> String {
    let action = match resource.change.action {
        Action::NoOp | Action::Open => "no change",
        Action::Delete if resource.mode == ResourceMode::Data => "no change",
        Action::Create => "create",
        Action::Update => "update",
        Action::Delete => "destroy",
        Action::DeleteThenCreate => "replace",
        Action::CreateThenDelete => "replace, creating first",
        Action::Read => "read during apply",
        Action::Forget => "forget",
        Action::CreateThenForget => "create and forget",
        Action::ForgetThenCreate => "forget and create",
    };
    let import = if resource.change.importing.is_some() { ", imported" } else { "" };
    let moved = resource.moved_from().map(|previous| format!(", moved from {previous}")).unwrap_or_default();
    format!("{action}{import}{moved}")
}
