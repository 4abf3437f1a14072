//! The plan's values, each joined with its marks and with what the schema says of it.

mod build;
mod layout;
mod number;
mod pair;
mod tree;

pub use build::sides;
pub use layout::Layout;
pub use number::same_number;
pub use pair::{Pair, same_elements, set};
pub use tree::{Counted, OPEN, Order, PlanValue, Value};
