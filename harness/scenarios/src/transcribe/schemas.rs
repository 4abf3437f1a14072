//! Cuts the providers' schemas down to what the renderer needs for one scenario.

use planproof_plan::Json;
use planproof_surfaces::json_lines;

/// The schemas of the types that `is_used` names, without their descriptions.
pub fn used_schemas(schema_json: &str, is_used: &dyn Fn(&str) -> bool) -> String {
    let Ok(whole) = Json::parse(schema_json) else { return schema_json.to_owned() };
    let providers = whole.get("provider_schemas").into_iter().flat_map(Json::members).map(|(provider, sections)| {
        let sections =
            sections.members().filter(|(section, _)| section.ends_with("_schemas")).map(|(section, types)| {
                let used = types.members().filter(|(name, _)| is_used(name));
                (section, object(used.map(|(name, schema)| (name, without_descriptions(schema)))))
            });
        (provider, object(sections.filter(has_members)))
    });
    let providers = object(providers.filter(has_members));
    json_lines::write(&object([("format_version", Json::String("1.0".into())), ("provider_schemas", providers)]))
}

/// An attribute that is called `description` is an object, or lies inside a type, which is an array.
fn without_descriptions<'a>(schema: &'a Json<'a>) -> Json<'a> {
    let Json::Object(_) = schema else { return schema.clone() };
    let kept = schema.members().filter(|(key, value)| !(key.starts_with("description") && value.as_str().is_some()));
    object(kept.map(|(key, value)| (key, without_descriptions(value))))
}

fn has_members((_, value): &(&str, Json<'_>)) -> bool {
    value.members().len() > 0
}

fn object<'a>(members: impl IntoIterator<Item = (&'a str, Json<'a>)>) -> Json<'a> {
    Json::Object(members.into_iter().collect())
}
