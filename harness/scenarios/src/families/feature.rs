//! What the generated situations are made of.

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident $name:literal,)*) => {
        /// Something about the resource `a`, or about `b`, which refers to it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $feature,)*
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Feature::$feature),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Feature::$feature => $name,)*
                }
            }
        }
    };
}

features! {
    Count "count",
    ForEach "each",
    Enabled "enabled",
    /// The situation's module is called twice, and then once.
    Module "module",
    Moved "moved",
    Removed "removed",
    Import "import",
    CreateFirst "early",
    TriggeredBy "trigger",
    IgnoreChanges "ignore",
    Conditions "condition",
    Check "check",
    Sensitive "secret",
    Ephemeral "ephemeral",
    WriteOnly "writeonly",
    Variable "variable",
    Provisioner "shell",
    Tainted "tainted",
    Deposed "deposed",
    Drift "drift",
    /// The object is deleted behind Terraform's back.
    Gone "gone",
    DataSource "data",
    /// Nested blocks and attributes.
    Nested "nested",
    /// `a` leaves the configuration.
    Dropped "dropped",
}

/// What is special about the whole of the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Normal,
    Target,
    Exclude,
    Replace,
    NoRefresh,
    RefreshOnly,
    Destroy,
}

impl Mode {
    pub const OTHERS: [Mode; 6] =
        [Mode::Target, Mode::Exclude, Mode::Replace, Mode::NoRefresh, Mode::RefreshOnly, Mode::Destroy];

    pub fn name(self) -> &'static str {
        match self {
            Mode::Normal => "pairs",
            Mode::Target => "target",
            Mode::Exclude => "exclude",
            Mode::Replace => "replace",
            Mode::NoRefresh => "no-refresh",
            Mode::RefreshOnly => "refresh-only",
            Mode::Destroy => "destroy",
        }
    }
}
