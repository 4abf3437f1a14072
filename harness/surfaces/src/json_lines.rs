//! JSON as transcripts keep it: short values on one line, and longer ones with a line for each member or element.
//!
//! No line ends in a comma, so that a member which one release adds changes no other line.

use planproof_plan::Json;

const WIDTH: usize = 120;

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
        json += line;
    }
    json
}

fn write_value(text: &mut String, key: &str, value: &Json<'_>, depth: usize) {
    text.extend([&" ".repeat(depth), key]);
    let closing = match value {
        Json::Object(_) | Json::Array(_) if room_after(value, WIDTH).is_none() => {
            let (opening, closing) = if let Json::Object(_) = value { ("{\n", '}') } else { ("[\n", ']') };
            *text += opening;
            for (name, member) in value.members() {
                write_value(text, &format!("{}:", Json::String(name.into())), member, depth + 1);
            }
            value.elements().iter().for_each(|element| write_value(text, "", element, depth + 1));
            format!("{}{closing}", " ".repeat(depth))
        }
        _ => value.to_string(),
    };
    text.extend([&closing, "\n"]);
}

/// About how much of `room` is left once `value` is written on one line.
fn room_after(value: &Json<'_>, room: usize) -> Option<usize> {
    let room = room.checked_sub(value.primitive_text().map_or(0, str::len) + 3)?;
    let room =
        value.members().try_fold(room, |room, (key, member)| room_after(member, room.checked_sub(key.len() + 3)?))?;
    value.elements().iter().try_fold(room, |room, element| room_after(element, room))
}
