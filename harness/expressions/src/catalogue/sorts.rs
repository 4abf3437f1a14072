//! The sorts of argument that functions take, each with usual values and values at its boundaries.

/// A sort is finer than a type: a CIDR prefix and a regular expression are both strings.
#[derive(Debug)]
pub struct Sort {
    pub name: &'static str,
    /// Ordinary values. The first argument of this sort takes the first of them, and so on.
    pub usual: &'static [&'static str],
    /// Values that are empty, at a limit, malformed, or of a type that has to be converted.
    pub edges: &'static [&'static str],
    /// The sorts whose values are also values of this one.
    pub includes: &'static [&'static str],
}

impl Sort {
    pub fn named(name: &str) -> Option<&'static Sort> {
        SORTS.iter().find(|sort| sort.name == name)
    }

    pub fn accepts(&self, other: &Sort) -> bool {
        self.name == other.name || self.name == "any" || self.includes.contains(&other.name)
    }
}

const fn sort(name: &'static str, usual: &'static [&'static str], edges: &'static [&'static str]) -> Sort {
    Sort { name, usual, edges, includes: &[] }
}

const SORTS: &[Sort] = &[
    Sort {
        includes: &["key", "cidr", "json", "base64", "time", "number"],
        ..sort("text", &[r#""abc""#, r#""b""#, r#""x""#], &[r#""""#, r#"" Aé\n""#, "12"])
    },
    sort("key", &[r#""a""#, r#""b""#], &[r#""""#, r#""missing""#]),
    Sort { includes: &["small"], ..sort("number", &["2", "3"], &["0", "-1", "0.5", "1e30", "1 / 0", r#""seven""#]) },
    // These decide how much memory a result takes, so each is small, or too large for a binary even to try.
    sort("small", &["1", "2"], &["0", "-1", "0.5", "99", "9223372036854775807"]),
    sort("bool", &["true", "false"], &[r#""true""#, r#""maybe""#]),
    sort(
        "any",
        &[r#""a""#, r#""b""#],
        &[r#""""#, "1", "true", "[]", r#"["a", 1]"#, r#"toset(["a", "b"])"#, "{a = 1}", r#"tomap({a = "x"})"#],
    ),
    // Collections
    sort(
        "strings",
        &[r#"["a", "b"]"#, r#"["b", "c"]"#, r#"["b"]"#],
        &["[]", "compact([])", r#"tolist(["b", "", "b"])"#, r#"toset(["a", "b"])"#, "toset([1, 2])"],
    ),
    sort(
        "numbers",
        &["[1, 2]"],
        &["[]", "range(0)", "tolist([-1, 0.5])", "[1 / 0, -1 / 0]", "toset([1, 2])", r#"["seven"]"#],
    ),
    sort("bools", &["[true, false]"], &["[]", "tolist([true, true])", "toset([false, true])", r#"["maybe"]"#]),
    Sort {
        includes: &["strings", "numbers", "bools", "lists", "objects"],
        ..sort(
            "list",
            &[r#"["a", "b"]"#, r#"["b", "c"]"#, r#"["b"]"#],
            &[
                "[]",
                "compact([])",
                r#"tolist(["a", "b"])"#,
                r#"toset(["a", "b"])"#,
                r#"["a", 1]"#,
                r#"[["a"]]"#,
                "[null]",
            ],
        )
    },
    sort("lists", &[r#"[["a"], ["b"]]"#], &["[]", "[[]]", r#"tolist([tolist(["a"])])"#, r#"[toset(["a", "b"]), 1]"#]),
    sort(
        "objects",
        &["[{a = 1}, {a = 2}]"],
        &["[]", "[{}]", "tolist([{a = 1}])", "toset([{a = 1}, {a = 2}])", "{a = 1}"],
    ),
    Sort {
        includes: &["map-of-lists"],
        ..sort(
            "map",
            &[r#"{a = "x", b = "y"}"#, r#"{b = "z"}"#],
            &["{}", "tomap({})", r#"tomap({a = "x", b = "y"})"#, r#"{a = 1, b = ["y"]}"#],
        )
    },
    sort("map-of-lists", &[r#"{a = ["x"], b = ["x", "y"]}"#], &["{}", "{a = []}", r#"tomap({a = toset(["x"])})"#]),
    // Strings with a syntax of their own
    sort("address", &[r#""10.0.0.1""#], &[r#""""#, r#""10.0.0.0/24""#, r#""fd00::1""#, r#""nowhere""#]),
    sort("base64", &[r#""YWJj""#], &[r#""""#, r#""/w==""#, r#""not base64""#]),
    sort(
        "cidr",
        &[r#""10.0.0.0/16""#],
        &[r#""""#, r#""0.0.0.0/0""#, r#""10.0.0.1/32""#, r#""fd00::/64""#, r#""nowhere""#],
    ),
    sort("csv", &[r#""a,b\n1,2""#], &[r#""""#, r#""a""#, r#""name,name\n1,2""#, r#""a,b\n1""#]),
    sort("date-format", &[r#""YYYY-MM-DD""#], &[r#""""#, r#""'open""#, r#""QQQ""#]),
    sort("digits", &[r#""101""#], &[r#""""#, r#""-1""#, r#""1.5""#, r#""seven""#, "1"]),
    sort("duration", &[r#""1h""#], &[r#""""#, r#""-1s""#, r#""9999999h""#, r#""soon""#]),
    sort("encoding", &[r#""UTF-8""#], &[r#""""#, r#""UTF-16LE""#, r#""UTF-7""#, r#""morse""#]),
    sort("file", &[r#""hello.txt""#], &[r#""""#, r#"".""#, r#""missing""#]),
    sort("folder", &[r#"".""#], &[r#""""#, r#""missing""#]),
    sort(
        "format",
        &[r#""id-%s""#],
        &[r#""""#, r#""%d""#, r#""%v""#, r#""%5.1f""#, r#""%[2]s""#, r#""%[0]s""#, r#""%y""#],
    ),
    sort("glob", &[r#""*.txt""#], &[r#""""#, r#""[open""#]),
    sort("gzip", &[r#""H4sIAAAAAAAAA0sEAEO+t+gBAAAA""#], &[r#""""#, r#""YWJj""#, r#""not base64""#]),
    sort("json", &[r#""{\"a\":[1]}""#], &[r#""""#, r#""null""#, r#""[1,\"a\"]""#, r#""1e400""#, r#""word""#]),
    sort("namespace", &[r#""dns""#], &[r#""""#, r#""6ba7b810-9dad-11d1-80b4-00c04fd430c8""#, r#""other""#]),
    sort("path", &[r#""/a/b.txt""#], &[r#""""#, r#""/""#, r#""/a/../b/""#]),
    sort("pattern", &[r#""[a-c]""#], &[r#""""#, r#""(a)|(z)""#, r#""(?P<n>a)""#, r#""/(b)/""#, r#""[open""#]),
    sort("radix", &["10"], &["0", "2", "62", "63"]),
    sort("template", &[r#""Hi $${a}""#], &[r#""""#, r#""$${missing}""#, r#""$${open""#]),
    sort("template-file", &[r#""greet.tftpl""#], &[r#""""#, r#""hello.txt""#, r#""missing""#]),
    sort(
        "time",
        &[r#""2020-01-31T12:00:00Z""#, r#""2021-06-01T00:00:00Z""#],
        &[r#""""#, r#""9999-12-31T23:59:59Z""#, r#""2020-02-30T00:00:00Z""#, r#""noon""#],
    ),
    sort("type", &["string"], &["number", "any", "list(string)", "set(any)", "map(string)", "object({a = string})"]),
    sort("url", &[r#""a%20b""#], &[r#""""#, r#""%zz""#]),
    sort(
        "yaml",
        &[r#""a: [1]""#],
        &[r#""""#, r#""~""#, r#"".nan""#, r#""a: [open""#, r#""a: *alias""#, r#""a: !tag b""#, r#""&a [*a]""#],
    ),
];
