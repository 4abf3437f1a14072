//! Names one entry of a plan without repeating its address, which may contain a secret.

/// A part of a plan that has values.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Subject {
    /// An index into `resource_changes`.
    Change(usize),
    /// An index into `resource_drift`.
    Drift(usize),
    /// An index into `action_invocations`.
    Action(usize),
    Output(String),
    /// An input variable of the root module.
    Variable(String),
}
