use planproof_plan::Json;
use planproof_surfaces::{Surface, Transcript, View, causes, gaps, json_lines, noise};

fn transcript(texts: &[(usize, View, &str)]) -> Transcript {
    Transcript {
        texts: texts.iter().map(|&(step, view, text)| ((step, view), text.into())).collect(),
        modules: vec!["web".to_owned(), "web_two".to_owned()],
        ..Transcript::default()
    }
}

fn titles(view: View, expected: &str, actual: &str) -> Vec<(Option<String>, String)> {
    let found = gaps(&transcript(&[(1, view, expected)]), &transcript(&[(1, view, actual)]));
    found.iter().map(|gap| (gap.module.clone(), gap.title())).collect()
}

#[test]
fn a_missing_resource_displaces_no_other() {
    let both = r#"{"resource_changes":[{"address":"module.web.a.b","n":1},{"address":"module.web_two.a.b","n":2}]}"#;
    let second = r#"{"resource_changes":[{"address":"module.web_two.a.b","n":2}]}"#;
    let title = "in the plan JSON, `resource_changes[module.web.a.b]` is left out";
    assert_eq!(titles(View::PlanJson, both, second), [(Some("web".to_owned()), title.to_owned())]);
}

#[test]
fn an_unknown_field_a_number_s_spelling_and_an_order_all_count() {
    assert_eq!(titles(View::PlanJson, "{}", r#"{"new":null}"#)[0].1, "in the plan JSON, `new` is added");
    assert_eq!(
        titles(View::PlanJson, r#"{"n":1}"#, r#"{"n":1.0}"#)[0].1,
        "in the plan JSON, `n` is `1.0` in place of `1`"
    );
    let [ab, ba] =
        [("a", "b"), ("b", "a")].map(|(x, y)| format!(r#"{{"r":[{{"address":"{x}"}},{{"address":"{y}"}}]}}"#));
    assert_eq!(titles(View::PlanJson, &ab, &ba)[0].1, "in the plan JSON, the elements of `r` come in another order");
}

#[test]
fn a_text_s_gap_names_its_module_and_even_a_blank_line_counts() {
    let text =
        "  # module.web.a.b will be created\n  + x = 1\n\n  # module.web_two.a.b will be created\n  + x = 2\n\nPlan.\n";
    let title = "in the text of `plan`, `+ x = 2` becomes `+ x = 3`".to_owned();
    assert_eq!(titles(View::PlanText, text, &text.replace('2', "3")), [(Some("web_two".to_owned()), title)]);
    assert_eq!(titles(View::PlanText, text, &text.replace("\nPlan", "\n\nPlan")).len(), 1);
}

#[test]
fn another_action_accounts_for_its_module_s_later_gaps_and_for_no_other() {
    let run = |action: &str, word: &str| {
        let json =
            format!(r#"{{"resource_changes":[{{"address":"module.web.a.b","change":{{"actions":["{action}"]}}}}]}}"#);
        let applied = format!("module.web.a.b: {action}\nmodule.web_two.a.b: {word}\nTotal {action}\n");
        transcript(&[(1, View::PlanJson, &json), (2, View::ApplyText, &applied)])
    };
    let found = causes(gaps(&run("create", "done"), &run("update", "over")));
    let surfaces: Vec<_> = found.iter().map(|cause| (cause.gap.module.as_deref().unwrap(), cause.surfaces())).collect();
    assert_eq!(surfaces, [("web", vec![Surface::Json, Surface::Apply]), ("web_two", vec![Surface::Apply])]);
}

#[test]
fn json_lines_read_back_as_they_were() {
    let text = format!(r#"{{"a":[{{"b":"{}{{"}},[],1E3],"c":{{"d":"]"}}}}"#, "x".repeat(200));
    let json = Json::parse(&text).unwrap();
    assert!(json_lines::write(&json).lines().count() > 5);
    assert_eq!(json_lines::read(&json_lines::write(&json)), Some(json));
}

#[test]
fn a_resource_is_shortened_only_by_what_its_address_says() {
    for (name, opening) in [("b", "{@@module.m.data.demo_a.b[\"k\"]\n"), ("other", "{\n")] {
        let text = format!(
            r#"{{"address":"module.m.data.demo_a.b[\"k\"]","index":"k","mode":"data","type":"demo_a","name":"{name}",
                "provider_name":"planproof.invalid/test/demo","values":{{}}}}"#
        );
        let json = Json::parse(&text).unwrap();
        assert!(json_lines::write(&json).starts_with(opening));
        assert_eq!(json_lines::read(&json_lines::write(&json)), Some(json));
    }
}

#[test]
fn only_drawn_values_are_noise() {
    let (drawn, written) = ("23e9b47f-837a-fdaf-e440-c9572574de94", "2020-01-02T03:04:05Z");
    let text = format!("é-{drawn} at 2026-12-30T06:16:04.7361+01:00, {written}");
    assert_eq!(noise::without_drawn_values(&text, written), format!("é-(uuid) at (time), {written}"));
    let state = Json::parse(r#"{"serial":7,"attributes":{"serial":7,"checks":[2,1]}}"#).unwrap();
    assert_eq!(noise::steady_json(&state).to_string(), r#"{"attributes":{"checks":[2,1],"serial":7},"serial":0}"#);
}

#[test]
fn only_the_deposed_objects_of_one_instance_are_sorted() {
    let changes = |objects: [(u8, &str); 3]| {
        let objects = objects.map(|(index, key)| format!(r#"{{"address":"a.x[{index}]","deposed":"{key}"}}"#));
        format!(r#"{{"resource_changes":[{}]}}"#, objects.join(","))
    };
    let printed = changes([(2, "b"), (2, "a"), (10, "a")]);
    let steady = noise::steady_json(&Json::parse(&printed).unwrap());
    assert_eq!(steady.to_string(), changes([(2, "a"), (2, "b"), (10, "a")]));
}

#[test]
fn progress_is_sorted_by_address_and_keeps_its_order_within_one() {
    let text = "b.x: Destroying...\na.x[\"k: 1\"]: Creation complete after 1m3s\nb.x: Still destroying... [10s elapsed]\n\
                b.x: Creating...\n\nApply complete!\n";
    let steady = "a.x[\"k: 1\"]: Creation complete after 0s\nb.x: Destroying...\nb.x: Creating...\n\nApply complete!\n";
    assert_eq!(noise::steady_text(text, &noise::Rivals::default()), steady);
}

#[test]
fn ends_and_totals_are_left_out_only_where_operations_overlap() {
    let text = "a.x: Destroying...\na.x: Creating...\na.x: Creation complete after 0s\nb.x: Creation complete after 0s\n\n\
                Apply complete! Resources: 2 added, 0 changed, 1 destroyed.\n";
    let mut rivals = noise::Rivals { addresses: ["a.x".to_owned()].into(), overlapping: [].into() };
    assert!(noise::steady_text(text, &rivals).contains("a.x: Creation complete after 0s\na.x: Destroying...\n"));
    assert!(noise::steady_text(text, &rivals).contains("2 added"));
    rivals.overlapping = rivals.addresses.clone();
    let steady = "a.x: Creating...\na.x: Destroying...\nb.x: Creation complete after 0s\n\n\
                  Apply complete! Resources: … added, … changed, … destroyed.\n";
    assert_eq!(noise::steady_text(text, &rivals), steady);
}

#[test]
fn the_blocks_of_a_generated_configuration_are_sorted() {
    let file = |first, second| format!("# __generated__ head\n\n# __generated__ {first}\n\n# __generated__ {second}\n");
    assert_eq!(noise::steady_configuration(&file("b {}", "a {}")), file("a {}", "b {}"));
}
