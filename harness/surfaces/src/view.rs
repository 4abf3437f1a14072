//! The things that a binary prints or writes in one step, and the surfaces that users know them by.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Surface {
    Plan,
    Json,
    Diagnostics,
    ExitCode,
    Apply,
    State,
    Output,
    GeneratedConfig,
}

macro_rules! views {
    ($($(#[$doc:meta])* $view:ident: $surface:ident, $form:ident, $name:literal;)*) => {
        /// One text of a step. They are in the order in which a difference in one can cause a difference in the next.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum View {
            $($(#[$doc])* $view,)*
        }

        impl View {
            pub const ALL: &[View] = &[$(View::$view),*];

            fn row(self) -> (Surface, Form, &'static str) {
                match self {
                    $(View::$view => (Surface::$surface, Form::$form, $name),)*
                }
            }
        }
    };
}

enum Form {
    Text,
    Json,
}

views! {
    PlanDiagnostics: Diagnostics, Json, "the diagnostics of the plan";
    /// The errors of a configuration case in brief, which is all that its first recordings kept of them.
    Outcome: Diagnostics, Text, "the outcome";
    PlanJson: Json, Json, "the plan JSON";
    GeneratedConfig: GeneratedConfig, Text, "the generated configuration";
    ShownPlan: Plan, Text, "the text of `show` for the plan";
    PlanText: Plan, Text, "the text of `plan`";
    /// A digest of the coloured text.
    ShownColours: Plan, Text, "the colours of `show` for the plan";
    PlanEvents: Json, Json, "the events of `plan -json`";
    ApplyDiagnostics: Diagnostics, Json, "the diagnostics of the apply and after it";
    ProviderCalls: Apply, Json, "the calls to the provider";
    ApplyEvents: Apply, Json, "the events of `apply -json`";
    ApplyText: Apply, Text, "the text of `apply`";
    StateFile: State, Json, "the state file";
    StateJson: State, Json, "the state JSON";
    StateText: State, Text, "the text of `show` for the state";
    OutputJson: Output, Json, "the JSON of `output`";
    OutputText: Output, Text, "the text of `output`";
    ExitCodes: ExitCode, Json, "the exit codes";
    /// What the laws object to. It follows from the other views, so it is kept and not compared.
    BrokenLaws: Diagnostics, Json, "the broken laws";
    /// What the renderer needs beside the JSON of a plan or a state.
    Schemas: Json, Json, "the provider schemas";
}

impl View {
    pub fn surface(self) -> Surface {
        self.row().0
    }

    pub fn is_json(self) -> bool {
        matches!(self.row().1, Form::Json)
    }

    /// How sentences and golden files name it.
    pub fn name(self) -> &'static str {
        self.row().2
    }
}

impl Surface {
    pub fn name(self) -> &'static str {
        match self {
            Surface::Plan => "plan",
            Surface::Json => "json",
            Surface::Diagnostics => "diagnostics",
            Surface::ExitCode => "exit-code",
            Surface::Apply => "apply",
            Surface::State => "state",
            Surface::Output => "output",
            Surface::GeneratedConfig => "generated-config",
        }
    }
}

impl fmt::Display for Surface {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
