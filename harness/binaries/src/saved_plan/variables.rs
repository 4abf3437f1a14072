//! The values that a plan was made with. A binary needs them again if a module's source or the backend uses one.

use prost::Message;

/// Linux refuses to start a program with a much longer variable in its environment.
const MAX_BYTES: usize = 64 << 10;

#[derive(PartialEq, Message)]
pub(super) struct Variable {
    /// An array of its type and its value.
    #[prost(bytes = "vec", tag = "1")]
    msgpack: Vec<u8>,
}

impl Variable {
    /// The value as `TF_VAR_` takes it, if it can.
    pub fn for_environment(&self) -> Option<String> {
        let typed = rmpv::decode::read_value(&mut &self.msgpack[..]).ok()?;
        let value = typed.as_array()?.get(1).filter(|value| !value.is_nil())?;
        let text = value.as_str().map(str::to_owned).or_else(|| literal(value))?;
        (text.len() <= MAX_BYTES && !text.contains('\0')).then_some(text)
    }
}

fn literal(value: &rmpv::Value) -> Option<String> {
    let joined = |parts: Option<Vec<String>>| Some(parts?.join(", "));
    let member = |(key, value): &(_, _)| Some(format!("{} = {}", literal(key)?, literal(value)?));
    Some(match value {
        rmpv::Value::Nil => "null".to_owned(),
        rmpv::Value::String(text) => {
            serde_json::to_string(text.as_str()?).ok()?.replace("${", "$${").replace("%{", "%%{")
        }
        rmpv::Value::Array(elements) => format!("[{}]", joined(elements.iter().map(literal).collect())?),
        rmpv::Value::Map(members) => format!("{{{}}}", joined(members.iter().map(member).collect())?),
        rmpv::Value::Binary(_) | rmpv::Value::Ext(..) => return None,
        number_or_bool => number_or_bool.to_string(),
    })
}
