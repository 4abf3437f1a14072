//! Reads values from a saved plan file. Plan JSON would cost another process, and has no types.
//!
//! The file is a zip archive. Its entry `tfplan` is a protocol buffer, in which each value is MessagePack.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use planproof_expressions::{Type, Value, unquote};
use prost::Message;
use rmpv::Value as Packed;

#[derive(Message)]
struct Plan {
    #[prost(message, repeated, tag = "3")]
    instances: Vec<Instance>,
}

/// The planned change of one resource instance.
#[derive(Message)]
pub(super) struct Instance {
    /// 0.12 and 0.13 give the name and the key. Later releases give the address.
    #[prost(string, tag = "4")]
    name: String,
    #[prost(string, optional, tag = "5")]
    string_key: Option<String>,
    #[prost(int64, optional, tag = "6")]
    number_key: Option<i64>,
    #[prost(string, tag = "13")]
    address: String,
    #[prost(message, required, tag = "9")]
    change: Change,
}

#[derive(Message)]
struct Change {
    /// The planned value is the last.
    #[prost(message, repeated, tag = "2")]
    values: Vec<Encoded>,
    #[prost(message, repeated, tag = "4")]
    sensitive_paths: Vec<ValuePath>,
}

#[derive(Message)]
struct Encoded {
    #[prost(bytes = "vec", tag = "1")]
    msgpack: Vec<u8>,
}

#[derive(Message)]
struct ValuePath {
    #[prost(message, repeated, tag = "1")]
    steps: Vec<Step>,
}

#[derive(Message)]
struct Step {
    #[prost(string, tag = "1")]
    attribute: String,
    #[prost(message, optional, tag = "2")]
    key: Option<Encoded>,
}

pub(super) fn read_instances(path: &Path) -> Result<Vec<Instance>> {
    let mut bytes = Vec::new();
    zip::ZipArchive::new(File::open(path)?)?.by_name("tfplan")?.read_to_end(&mut bytes)?;
    Ok(Plan::decode(&bytes[..])?.instances)
}

impl Instance {
    /// A text that contains the name of the resource.
    pub fn label(&self) -> &str {
        if self.address.is_empty() { &self.name } else { &self.address }
    }

    pub fn key(&self) -> Option<Value> {
        let Some((_, key)) = self.address.strip_suffix(']').and_then(|address| address.split_once('[')) else {
            let number = self.number_key.map(|number| Value::Number(number.to_string()));
            return number.or(self.string_key.clone().map(Value::String));
        };
        if key.starts_with('"') { unquote(key).map(Value::String) } else { Some(Value::Number(key.to_owned())) }
    }

    /// The planned value of an argument that takes any type, with its marks.
    pub fn argument(&self, name: &str) -> Result<(Value, Type)> {
        let planned = self.change.values.last().context("a change has no value")?.unpack()?;
        let [ty, packed] = planned[name].as_array().map(Vec::as_slice).unwrap_or_default() else {
            bail!("`{name}` has no type");
        };
        let ty = read_type(ty).context("an unknown type")?;
        let mut value = read_value(packed, &ty).context("a value does not fit its type")?;
        for path in &self.change.sensitive_paths {
            if let Some((_, steps)) = path.steps.split_first().filter(|(first, _)| first.attribute == name) {
                mark(&mut value, steps)?;
            }
        }
        Ok((value, ty))
    }
}

impl Encoded {
    fn unpack(&self) -> Result<Packed> {
        Ok(rmpv::decode::read_value(&mut &self.msgpack[..])?)
    }
}

fn read_type(packed: &Packed) -> Option<Type> {
    serde_json::from_slice(packed.as_slice()?).ok()
}

fn read_value(packed: &Packed, ty: &Type) -> Option<Value> {
    let all_of =
        |elements: &[Packed], ty| elements.iter().map(|element| read_value(element, ty)).collect::<Option<_>>();
    Some(match (packed, ty) {
        (Packed::Nil, _) => Value::Null,
        (Packed::Ext(..), _) => Value::Unknown,
        (Packed::Boolean(value), _) => Value::Bool(*value),
        (Packed::Integer(number), _) => Value::Number(number.to_string()),
        (Packed::F64(number), _) => Value::Number(float_digits(*number)),
        (Packed::String(digits), Type::Number) => Value::Number(digits.as_str()?.to_owned()),
        (Packed::String(text), _) => Value::String(String::from_utf8_lossy(text.as_bytes()).into_owned()),
        (Packed::Array(elements), Type::List(element)) => Value::Sequence(all_of(elements, element)?),
        (Packed::Array(elements), Type::Set(element)) => Value::Set(all_of(elements, element)?),
        (Packed::Array(elements), Type::Tuple(types)) => {
            let elements = elements.iter().zip(types).map(|(element, ty)| read_value(element, ty));
            Value::Sequence(elements.collect::<Option<_>>()?)
        }
        // Where the type is not fixed, a value comes with its own.
        (Packed::Array(pair), Type::Dynamic) => read_value(pair.get(1)?, &read_type(pair.first()?)?)?,
        (Packed::Map(members), _) => {
            let members = members.iter().map(|(key, value)| {
                let key = key.as_str()?;
                let ty = match ty {
                    Type::Map(element) => element,
                    Type::Object(types) => types.get(key)?,
                    _ => return None,
                };
                Some((key.to_owned(), read_value(value, ty)?))
            });
            Value::Mapping(members.collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

fn float_digits(number: f64) -> String {
    match number {
        f64::INFINITY => "Infinity".to_owned(),
        f64::NEG_INFINITY => "-Infinity".to_owned(),
        // The shortest form would end a large whole number in zeros.
        _ if number.fract() == 0.0 => format!("{number:.0}"),
        _ => number.to_string(),
    }
}

/// Marks the part at `steps`. A mark inside a sensitive part adds nothing, and is dropped.
fn mark(value: &mut Value, steps: &[Step]) -> Result<()> {
    let key = match steps.first() {
        Some(Step { key: Some(key), .. }) => key.unpack()?,
        Some(step) => Packed::from(step.attribute.as_str()),
        None => Packed::Nil,
    };
    let part = match value {
        Value::Sensitive(_) => return Ok(()),
        Value::Mapping(members) => key.as_str().and_then(|key| members.get_mut(key)),
        Value::Sequence(elements) => key.as_u64().and_then(|index| elements.get_mut(index as usize)),
        _ => None,
    };
    match part {
        Some(part) => mark(part, &steps[1..])?,
        None => *value = Value::Sensitive(value.unmarked().into()),
    }
    Ok(())
}
