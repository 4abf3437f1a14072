//! Without a schema, or with one that does not fit the plan.

use planproof_render::{Options, WarningKind, render};
use serde_json::{Value, json};

use crate::{assert_has, plan, release, rendered, resource, sentences, warning_kinds};

fn inferred(resource: Value) -> String {
    render(&plan(json!({"resource_changes": [resource]})).to_string(), None, &Options::default())
        .unwrap()
        .text()
        .to_owned()
}

#[test]
fn values_give_their_types_and_so_their_markers() {
    let value = |port, on| json!({"on": on, "tags": {"a": [port]}, "rule": [{"port": port}], "mixed": if on { json!(1) } else { json!("1") }});
    let mut replaced = resource(&["delete", "create"], value(80, false), value(443, true));
    replaced["change"]["after_unknown"] = json!({"id": true, "rule": [{"arn": true}]});
    replaced["change"]["replace_paths"] = json!([["on"], ["rule", 0, "port"], ["tags", "a", 0]]);
    let expected = r#"
      + id    = (known after apply)
      ~ mixed = "1" -> 1
      ~ on    = false -> true # forces replacement
      ~ rule  = [
          ~ {
              + arn  = (known after apply)
              ~ port = 80 -> 443 # forces replacement
            },
        ]
      ~ tags  = {
          ~ "a" = [
              ~ 80 -> 443 # forces replacement,
            ]
        }
"#;
    assert_has(&inferred(replaced), expected);
}

#[test]
fn inferred_types_fit_their_values_so_no_crash_is_predicted() {
    let created = resource(&["create"], json!(null), json!({"on": true, "port": 80, "name": "a"}));
    let plan = plan(json!({"resource_changes": [created]})).to_string();
    let warnings = sentences(&render(&plan, None, &release("terraform@1.9.2")).unwrap());
    assert_eq!(warnings, "without a schema the structure is inferred, and blocks may print as attributes\n");
}

#[test]
fn the_built_in_resource_has_dynamic_values() {
    let mut data =
        resource(&["update"], json!({"id": "a", "input": {"key": 1}}), json!({"id": "b", "input": {"key": 2}}));
    data["type"] = json!("terraform_data");
    data["change"]["replace_paths"] = json!([["id"]]);
    assert_has(&inferred(data), "\"b\" # forces replacement\n      ~ input = {\n          ~ key = 1 -> 2\n");
}

#[test]
fn objects_with_few_keys_in_common_are_dynamic() {
    // A typed object leaves out a null attribute, and a dynamic one shows it.
    let shows_null = |count: usize| {
        let others = (2..count).map(|index| json!({ format!("k{index}"): 1 }));
        let list: Vec<_> = [json!({"k0": null, "k1": 1})].into_iter().chain(others).collect();
        inferred(resource(&["create"], json!(null), json!({"list": list}))).contains("k0 = null")
    };
    assert_eq!([shows_null(72), shows_null(73)], [false, true]);
}

#[test]
fn the_configuration_tells_blocks_from_attributes() {
    let objects = json!([{"port": 80}]);
    let after = json!({"rule": [{"peer": objects}], "list": objects, "timeouts": {"create": "5m"}, "dynamic": objects});
    let mut created = resource(&["create"], json!(null), after);
    created["address"] = json!("module.net[0].demo.a");
    let expressions = json!({"rule": [{"peer": {"references": ["var.peers"]}}], "list": {"constant_value": objects},
                             "timeouts": {"create": {"constant_value": "5m"}}});
    let module = json!({"resources": [{"address": "demo.a", "expressions": expressions}]});
    let configuration = json!({"root_module": {"module_calls": {"net": {"module": module}}}});
    let plan = plan(json!({"resource_changes": [created], "configuration": configuration}));
    let printed = render(&plan.to_string(), None, &Options::default()).unwrap();
    for line in ["+ list = [\n", "+ rule {\n          + peer = [\n", "+ timeouts {\n", "+ dynamic {\n"] {
        assert_has(printed.text(), line);
    }
}

#[test]
fn a_misfit_in_a_later_resource_leaves_the_earlier_ones_whole() {
    let created = [json!({"size": 1}), json!({"tier": "gold"})].map(|after| resource(&["create"], json!(null), after));
    for options in [Options::default(), Options::default().faithful()] {
        let printed = rendered(&plan(json!({"resource_changes": created})), options);
        assert_eq!(warning_kinds(&printed), [WarningKind::SchemaMisfit]);
        assert_eq!(printed.text().matches("+ size = 1\n").count(), 1);
        assert_has(printed.text(), "+ tier = \"gold\"");
    }
}

#[test]
fn what_the_schema_lacks_is_named_and_still_printed() {
    let misfits = [
        (json!({"tier": "gold"}), "\"tier\"", "+ tier = \"gold\""),
        (json!({"login": [{"name": "root"}]}), "\"login.name\"", "+ login {\n          + name "),
        (json!({"users": {"a": {"name": "root"}}}), "\"users\"", "\"root\""),
        (json!({"size": [1]}), "\"size\"", "+ size = [\n"),
    ];
    for (after, named, line) in misfits {
        let plan = plan(json!({"resource_changes": [resource(&["create"], json!(null), after)]}));
        let printed = rendered(&plan, Options::default());
        assert_eq!(warning_kinds(&printed), [WarningKind::SchemaMisfit]);
        assert_has(&printed.warnings()[0].to_string(), named);
        assert_has(printed.text(), line);
    }
}

#[test]
fn an_unknown_that_the_schema_lacks_is_named_at_any_depth() {
    let misfits = [
        (json!({}), json!({"arn": true}), "\"arn\""),
        (json!({"login": [{}, {}]}), json!({"login": [{}, {"arn": true}]}), "\"login.arn\""),
        (json!({"users": {"a": {}}}), json!({"users": {"a": {"arn": true}}}), "\"users\""),
    ];
    for (after, unknown, named) in misfits {
        let mut created = resource(&["create"], json!(null), after);
        created["change"]["after_unknown"] = unknown;
        let printed = rendered(&plan(json!({"resource_changes": [created]})), Options::default());
        assert_has(&sentences(&printed), named);
        assert!(printed.text().lines().any(|line| line.contains("arn") && line.contains("(known after apply)")));
    }
}

#[test]
fn members_of_several_types_belong_to_an_object_and_not_to_a_map() {
    let after = json!({"limits": {"cpu": 2, "tier": "gold"}, "tags": {"team": "web", "tier": "gold"}});
    let printed = inferred(resource(&["create"], json!(null), after));
    assert_has(&printed, "+ cpu  = 2\n");
    assert_has(&printed, "+ \"team\" = \"web\"\n");
}

#[test]
fn a_data_source_has_dynamic_blocks_and_absent_blocks_too() {
    let mut read = resource(&["read"], json!(null), json!({"statement": [{"effect": "Allow", "principals": []}]}));
    (read["address"], read["mode"]) = (json!("data.demo.a"), json!("data"));
    let configuration = json!({"root_module": {"resources": [{"address": "data.demo.a"}]}});
    let plan = plan(json!({"resource_changes": [read], "configuration": configuration}));
    let printed = render(&plan.to_string(), None, &Options::default()).unwrap();
    assert_has(printed.text(), "+ statement {\n          + effect = \"Allow\"\n        }\n");
}
