//! What a release's commands accept and what its plan JSON contains.
//!
//! These differences do not change the text of a given plan, so they are not in the table. They are questions with
//! names so that no other crate needs to compare versions.

use semver::Version;

use crate::name::{Product, Release};

impl Release {
    /// Whether this release can use a provider that runs in our own process.
    pub fn can_use_in_process_provider(&self) -> bool {
        self.is_at_least(1, 0, 0)
    }

    /// Whether `init` accepts `-lock=false`. Terraform 0.15.0 removed the option, and 1.0.10 brought it back.
    pub fn init_accepts_lock_option(&self) -> bool {
        !self.is_at_least(0, 15, 0) || self.is_at_least(1, 0, 10)
    }

    /// Whether a module's source may use variables, so that `init`, `show` and `providers schema` need their values
    /// and accept `-var` and `-var-file`.
    pub fn needs_variables_to_load_modules(&self) -> bool {
        match self.product() {
            Product::Terraform => self.is_at_least(1, 15, 0),
            Product::OpenTofu => self.is_at_least(1, 8, 0),
        }
    }

    /// Whether `plan` accepts `-json`, and then reports its errors as JSON.
    pub fn plan_accepts_json_option(&self) -> bool {
        self.is_at_least(0, 15, 3)
    }

    /// Whether the resource `terraform_data`, which needs no provider, is built in.
    pub fn has_terraform_data(&self) -> bool {
        self.is_at_least(1, 4, 0)
    }

    /// Whether a variable can be declared sensitive.
    pub fn has_sensitive_variables(&self) -> bool {
        self.is_at_least(0, 14, 0)
    }

    /// Whether there is a function `sensitive`.
    pub fn has_sensitive_function(&self) -> bool {
        self.is_at_least(0, 15, 0)
    }

    /// Whether there is a command `metadata functions`.
    pub fn can_list_functions(&self) -> bool {
        self.is_at_least(1, 4, 0)
    }

    /// Whether the plan JSON says which values are sensitive.
    pub fn plan_json_marks_sensitive_values(&self) -> bool {
        self.is_at_least(0, 15, 0)
    }

    /// Whether the JSON of a state, as in a plan's `prior_state`, marks the attributes that a schema calls sensitive.
    pub fn state_json_has_schema_marks(&self) -> bool {
        self.is_at_least(1, 4, 6)
    }

    /// This release if its text of a state is modelled, and otherwise the first one whose text is.
    pub fn nearest_for_states(&self) -> Release {
        match self.product() {
            _ if self.is_modelled() && self.state_json_has_schema_marks() => self.clone(),
            Product::Terraform => Release::at(Product::Terraform, Version::new(1, 4, 6)),
            Product::OpenTofu => self.nearest_modelled(),
        }
    }

    /// Whether the plan JSON keeps the known parts of an output that is partly unknown.
    pub fn plan_json_has_partly_unknown_outputs(&self) -> bool {
        self.is_at_least(1, 3, 0)
    }

    /// Whether the plan JSON has the field `applyable`, which no OpenTofu writes.
    pub fn plan_json_has_applyable(&self) -> bool {
        self.product() == Product::Terraform && self.is_at_least(1, 8, 0)
    }

    /// Whether the two are one release, apart from an ending such as `-dev`, which a plan's JSON may leave out.
    pub fn is_same_release_as(&self, other: &Release) -> bool {
        self.product() == other.product() && self.final_version() == other.final_version()
    }

    /// Whether moving from this release to `target` goes back to a lower version, whatever their products.
    pub fn is_ahead_of(&self, target: &Release) -> bool {
        self.final_version() > target.final_version()
    }

    /// Whether this is a release of `target`'s product that one passes on the way from `start` to `target`.
    pub fn is_on_the_way(&self, start: &Release, target: &Release) -> bool {
        let lies_between = |low: &Release, high: &Release| self.is_ahead_of(low) && high.is_ahead_of(self);
        self.product() == target.product() && (lies_between(start, target) || lies_between(target, start))
    }

    /// Whether the plan JSON has the field `errored`.
    pub fn plan_json_has_errored(&self) -> bool {
        self.is_at_least(1, 6, 0)
    }

    /// Whether the plan JSON has the field `timestamp`.
    pub fn plan_json_has_timestamp(&self) -> bool {
        self.is_at_least(1, 5, 0)
    }

    /// The `format_version` in the plan JSON of a release that is modelled.
    pub fn plan_json_format_version(&self) -> &'static str {
        if self.is_at_least(1, 5, 0) { "1.2" } else { "1.1" }
    }

    fn is_at_least(&self, major: u64, minor: u64, patch: u64) -> bool {
        self.final_version() >= Version::new(major, minor, patch)
    }
}
