//! Cases that are whole configurations: a folder each under `corpus/configurations/`.

mod case;
mod inputs;
mod recordings;

pub(crate) use self::case::orphaned_configuration_goldens;
pub use self::case::{Configuration, DEMO_PROVIDER};
pub use self::inputs::Inputs;
pub use self::recordings::Recording;
