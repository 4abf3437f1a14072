//! JSON as transcripts keep it: short values on one line, and longer ones with a line for each member or element.
//!
//! No line ends in a comma, so that a member which one release adds changes no other line. A resource begins with
//! `{@ADDRESS` in place of the members that only repeat its address, and with `{@@ADDRESS` if its provider is the usual one.

use planproof_plan::Json;

const WIDTH: usize = 140;
const PROVIDERS: [(&str, &str); 2] =
    [("terraform_", "terraform.io/builtin/terraform"), ("demo_", "planproof.invalid/test/demo")];

pub fn write(value: &Json<'_>) -> String {
    let mut text = String::new();
    write_value(&mut text, "", value, 0);
    text
}

/// `None` if it is not JSON, as when a binary printed something else.
pub fn read(text: &str) -> Option<Json<'static>> {
    Json::parse(&compact(text)).ok().map(|json| json.to_static())
}

/// The text as ordinary JSON.
pub fn compact(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    for line in text.lines().map(str::trim_start) {
        if !json.is_empty() && !json.ends_with(['{', '[']) && !line.starts_with(['}', ']']) {
            json.push(',');
        }
        let implied = line
            .strip_prefix("{@")
            .and_then(|rest| implied_members(rest.trim_start_matches('@'), rest.starts_with('@')));
        json +=
            implied.map(|members| members.to_string()).as_deref().map_or(line, |members| &members[..members.len() - 1]);
    }
    json
}

fn write_value(text: &mut String, key: &str, value: &Json<'_>, depth: usize) {
    text.extend([&" ".repeat(depth), key]);
    let address = value.get("address").and_then(Json::as_str).filter(|_| key.is_empty());
    let shorthand = [true, false].into_iter().find_map(|has_provider| {
        let implied = implied_members(address?, has_provider)?;
        let opening = format!("{{@{}{}\n", if has_provider { "@" } else { "" }, address?);
        let is_true = implied.members().all(|(name, member)| value.get(name) == Some(member));
        is_true.then_some((opening, implied))
    });
    let closing = match value {
        Json::Object(_) | Json::Array(_) if room_after(value, WIDTH).is_none() => {
            let (opening, closing) = if let Json::Object(_) = value { ("{\n", '}') } else { ("[\n", ']') };
            let (opening, implied) = shorthand.unwrap_or((opening.to_owned(), Json::Null));
            *text += &opening;
            for (name, member) in value.members().filter(|(name, _)| implied.get(name).is_none()) {
                write_value(text, &format!("{}:", Json::String(name.into())), member, depth + 1);
            }
            value.elements().iter().for_each(|element| write_value(text, "", element, depth + 1));
            format!("{}{closing}", " ".repeat(depth))
        }
        _ => value.to_string(),
    };
    text.extend([&closing, "\n"]);
}

/// The members of a resource that follow from its address, if that is a plain one.
fn implied_members(address: &str, has_provider: bool) -> Option<Json<'_>> {
    let (resource, key) = address
        .strip_suffix(']')
        .and_then(|it| it.rsplit_once('['))
        .map_or((address, None), |(it, key)| (it, Some(key)));
    let mut steps = resource.rsplit('.');
    let (name, type_name) = steps.next().zip(steps.next())?;
    let mode = if steps.next() == Some("data") { "data" } else { "managed" };
    let mut members = Vec::from([("address", address), ("mode", mode), ("type", type_name), ("name", name)]);
    if has_provider {
        members.push(("provider_name", PROVIDERS.iter().find(|(start, _)| type_name.starts_with(start))?.1));
    }
    let index = key.map(Json::parse).transpose().ok()?.map(|key| ("index", key));
    let members = members.into_iter().map(|(name, text)| (name, Json::String(text.into())));
    let is_plain = address.chars().all(|character| character.is_ascii_graphic()) && !address.starts_with('@');
    is_plain.then(|| Json::Object(members.chain(index).collect()))
}

/// About how much of `room` is left once `value` is written on one line.
fn room_after(value: &Json<'_>, room: usize) -> Option<usize> {
    let room = room.checked_sub(value.primitive_text().map_or(0, str::len) + 3)?;
    let room =
        value.members().try_fold(room, |room, (key, member)| room_after(member, room.checked_sub(key.len() + 3)?))?;
    value.elements().iter().try_fold(room, |room, element| room_after(element, room))
}
