//! What a random scenario is made of. A step is a set of facts, so an edit adds or removes one, and so does shrinking.

use planproof_releases::Feature;

use crate::model::Failure;

pub const MOST_RESOURCES: u8 = 5;

pub type Fact = (Subject, Detail);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Resource(u8),
    /// The one module that the configuration may call. It is called for as long as a resource is in it.
    Module,
    /// The configuration of the demo provider.
    Provider,
    Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    BuiltIn,
    Object,
    Cluster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    Declared,
    InModule,
    Renamed,
    Repeated(Repetition),
    /// It has an instance for each instance of another resource, and refers to that one.
    RepeatedLike(Subject),
    /// An argument that is updated in place has its second value.
    Updated,
    /// An argument that forces replacement has its second value.
    Replaced,
    CreateBeforeDestroy,
    IgnoresInput,
    IgnoresAll,
    Conditions,
    NestedBlocks,
    CreateProvisioner,
    DestroyProvisioner,
    /// The position of its event in [`ACTION_EVENTS`].
    Action(u8),
    Refers(Subject, Via, Form),
    Marked(Spot, Mark),
    Output(Form, Exposure),
    Check,
    FailingCheck,
    /// Each reference in an argument goes through a local value.
    ThroughLocals,
    // The rest hold for one step only.
    Moved,
    Removed(Removal),
    /// Its `removed` block is in the caller of its module.
    RemovedByCaller,
    Imported,
    /// The first or the second object that was made at its address has changed.
    Drifts(u8),
    Gone(u8),
    Fails(Failing),
    Targeted(Extent),
    Excluded(Extent),
    ReplaceOption,
    Destroy,
    RefreshOnly,
    NoRefresh,
    SchemaUpgrade,
    /// The position of the imported object's attributes in a list of awkward ones.
    GeneratesConfig(u8),
}

pub const ACTION_EVENTS: [&str; 4] = ["after_create", "before_create", "after_update", "before_update"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Repetition {
    Count(u8),
    /// One bit for the key "0", and one for "1".
    ForEach(u8),
    Enabled(bool),
}

/// Where a reference stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Via {
    Input,
    Trigger,
    DependsOn,
    ReplaceTriggeredBy,
    Precondition,
    Postcondition,
    DataSource,
    Provisioner,
    DynamicBlock,
    Ephemeral,
    Action,
}

/// What a reference takes of a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    AllIds,
    OneId,
    /// The ID of an instance that may not exist.
    TriedId,
    /// An attribute that an update changes, or a sensitive one.
    Value,
    Whole,
}

/// Where a sensitive or an ephemeral value stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Input,
    Trigger,
    /// Around the value that the input has anyway, so that only the mark can change.
    SameInput,
    SameTrigger,
    Nested,
    DynamicBlock,
    Repetition,
    DataSource,
    Command,
    Environment,
    Condition,
    Message,
    WriteOnly,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Sensitive,
    Ephemeral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Exposure {
    Plain,
    Sensitive,
    Precondition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Removal {
    Forgets,
    Destroys,
    RunsProvisioner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Failing {
    CreateProvisioner,
    DestroyProvisioner,
    Precondition,
    Postcondition,
    Provider(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Extent {
    AllInstances,
    OneInstance,
}

impl Detail {
    /// Whether the next step has it too, unless an edit takes it away.
    pub fn lasts(self) -> bool {
        self < Detail::Moved
    }

    /// The resource that it refers to.
    pub fn referent(self) -> Option<Subject> {
        match self {
            Detail::Refers(other, ..) | Detail::RepeatedLike(other) => Some(other),
            _ => None,
        }
    }

    pub fn needs(self) -> Vec<Feature> {
        match self {
            Detail::Repeated(Repetition::Enabled(_)) => vec![Feature::Enabled],
            Detail::Action(_) | Detail::Refers(_, Via::Action, _) => vec![Feature::Actions],
            Detail::Marked(Spot::WriteOnly, _) => vec![Feature::Ephemeral, Feature::WriteOnly],
            Detail::Marked(_, Mark::Ephemeral) | Detail::Refers(_, Via::Ephemeral, _) => vec![Feature::Ephemeral],
            Detail::Removed(Removal::RunsProvisioner) => vec![Feature::Removed, Feature::RemovedProvisioners],
            Detail::Removed(_) => vec![Feature::Removed],
            Detail::Excluded(_) => vec![Feature::Exclude],
            _ => Vec::new(),
        }
    }

    /// Its name, without what only says which resource or which value it is about.
    pub fn feature(self) -> String {
        let words = match self {
            Detail::Refers(_, via, _) => format!("RefersBy{via:?}"),
            Detail::Marked(spot, mark) => format!("{mark:?}{spot:?}"),
            Detail::Removed(removal) => format!("Removed{removal:?}"),
            other => format!("{other:?}").split('(').next().unwrap_or_default().to_owned(),
        };
        let letters = words.chars().flat_map(|it| it.is_uppercase().then_some('-').into_iter().chain([it]));
        letters.skip(1).collect::<String>().to_lowercase()
    }
}
