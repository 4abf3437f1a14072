//! How a long job tells its caller how far it is.

pub trait Progress: Sync {
    /// A stage of `total` steps begins. `unit` names the steps, in the plural.
    fn start(&self, total: usize, unit: &str);
    fn advance(&self, steps: usize);
}

/// For a caller that shows no progress.
pub struct Silent;

impl Progress for Silent {
    fn start(&self, _: usize, _: &str) {}
    fn advance(&self, _: usize) {}
}
