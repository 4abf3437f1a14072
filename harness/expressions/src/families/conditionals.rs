//! Conditionals over every pair of result types, and conditionals inside conditionals.

use itertools::iproduct;

use super::family::Family;

/// A name and a value for each type.
const RESULTS: [(&str, &str); 22] = [
    ("null", "null"),
    ("string", r#""a""#),
    ("number", "1"),
    ("bool", "true"),
    ("any", "unknown(any)"),
    ("empty_tuple", "[]"),
    ("tuple", r#"["a"]"#),
    ("longer_tuple", r#"["a", "b"]"#),
    ("mixed_tuple", r#"[1, ["a"]]"#),
    ("list", r#"tolist(["a"])"#),
    ("number_list", "tolist([1])"),
    ("set", r#"toset(["a"])"#),
    ("empty_object", "{}"),
    ("object", r#"{a = "x"}"#),
    ("other_object", "{b = 1}"),
    ("map", r#"tomap({a = "x"})"#),
    ("tuple_of_tuples", r#"[["a"], []]"#),
    ("tuple_of_objects", "[{a = 1}, {b = null}]"),
    ("list_of_objects", r#"tolist([{a = "x"}])"#),
    ("object_of_tuples", r#"{a = ["x", "y"], b = ["x"]}"#),
    ("object_of_objects", "{a = {b = 1}}"),
    ("map_of_lists", r#"tomap({c = tolist(["x"])})"#),
];

const NESTED_RESULTS: [&str; 7] =
    ["null", "string", "empty_tuple", "list", "empty_object", "object_of_tuples", "map_of_lists"];

pub(super) fn families() -> Vec<Family> {
    let pairs = |condition: &'static str| {
        let pairs = iproduct!(RESULTS, RESULTS);
        pairs.map(move |((first, yes), (second, no))| {
            (format!("{first}-or-{second}"), format!("{condition} ? {yes} : {no}"))
        })
    };
    let few = RESULTS.into_iter().filter(|(name, _)| NESTED_RESULTS.contains(name));
    let nested = iproduct!(few.clone(), few.clone(), few).map(|((first, outer), (second, yes), (third, no))| {
        (format!("{first}-or-{second}-or-{third}"), format!("true ? {outer} : (false ? {yes} : {no})"))
    });
    vec![
        Family::new("conditional-known", "A known condition, with every pair of result types.", pairs("true")),
        Family::new(
            "conditional-unknown",
            "An unknown condition, with every pair of result types.",
            pairs("unknown(true)"),
        ),
        Family::new("conditional-nested", "A conditional in the result that is not chosen.", nested),
    ]
}
