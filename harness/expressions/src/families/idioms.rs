//! The idioms for a resource that exists only if some input is set, each with every kind of input.

use itertools::iproduct;

use super::family::Family;

/// The name of the file that has these cases.
pub const FAMILY: &str = "optional-resource";

/// A `count` or a `for_each`, in which `var.id` is the input.
pub struct Idiom {
    pub name: &'static str,
    pub text: &'static str,
}

/// What a caller passes as `var.id`.
pub struct Input {
    pub name: &'static str,
    pub value: &'static str,
    /// How many instances the caller expects.
    pub instances: usize,
}

const fn idiom(name: &'static str, text: &'static str) -> Idiom {
    Idiom { name, text }
}

/// Idioms for a variable that is the string itself.
pub const PLAIN_IDIOMS: [Idiom; 12] = [
    idiom("count-null-check", "count = var.id != null ? 1 : 0"),
    idiom("count-empty-check", r#"count = var.id != "" ? 1 : 0"#),
    idiom("count-length", "count = length(var.id) > 0 ? 1 : 0"),
    idiom("count-compact", "count = length(compact([var.id]))"),
    idiom("count-splat", "count = length(var.id[*])"),
    idiom("count-can", "count = can(coalesce(var.id)) ? 1 : 0"),
    idiom("each-set", "for_each = toset(compact([var.id]))"),
    idiom("each-set-splat", "for_each = toset(var.id[*])"),
    idiom("each-conditional", "for_each = var.id != null ? {this = var.id} : {}"),
    idiom("each-filter", "for_each = {for k, v in {this = var.id} : k => v if v != null}"),
    idiom("each-splat", "for_each = {for i, v in var.id[*] : i => v}"),
    idiom("each-wrapped", "for_each = {for i, v in [var.id] : i => v}"),
];

pub const PLAIN_INPUTS: [Input; 6] = [
    Input { name: "known", value: r#""a""#, instances: 1 },
    Input { name: "null", value: "tostring(null)", instances: 0 },
    Input { name: "unknown", value: r#"unknown("a")"#, instances: 1 },
    Input { name: "partly-known", value: r#""arn:${unknown("a")}""#, instances: 1 },
    Input { name: "unknown-null", value: "unknown(tostring(null))", instances: 0 },
    Input { name: "sensitive", value: r#"sensitive("a")"#, instances: 1 },
];

/// Idioms for a variable that is an object around the string, or null.
pub const OBJECT_IDIOMS: [Idiom; 4] = [
    idiom("object-count-null-check", "count = var.id != null ? 1 : 0"),
    idiom("object-count-splat", "count = length(var.id[*])"),
    idiom("object-each-conditional", "for_each = var.id != null ? {this = var.id} : {}"),
    idiom("object-each-splat", "for_each = {for i, v in var.id[*] : i => v}"),
];

pub const OBJECT_INPUTS: [Input; 5] = [
    Input { name: "known", value: r#"{id = "a"}"#, instances: 1 },
    Input { name: "null", value: r#"(true ? null : {id = "a"})"#, instances: 0 },
    Input { name: "partly-known", value: r#"{id = unknown("a")}"#, instances: 1 },
    Input { name: "unknown", value: r#"unknown({id = "a"})"#, instances: 1 },
    Input { name: "partly-sensitive", value: r#"{id = sensitive("a")}"#, instances: 1 },
];

impl Idiom {
    /// The name of the case that has this idiom with `input`.
    pub fn case_name(&self, input: &Input) -> String {
        format!("{}-{}", self.name, input.name)
    }
}

pub(super) fn family() -> Family {
    let pairs = iproduct!(&PLAIN_IDIOMS, &PLAIN_INPUTS).chain(iproduct!(&OBJECT_IDIOMS, &OBJECT_INPUTS));
    let cases = pairs.map(|(idiom, input)| (idiom.case_name(input), idiom.text.replace("var.id", input.value)));
    Family::new(FAMILY, "Ways to make a resource only if an input is set, with each kind of input.", cases)
}
