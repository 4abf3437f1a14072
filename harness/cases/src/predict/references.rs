//! Predicts how a reference in the configuration is listed in the plan's `relevant_attributes`.
//!
//! From Terraform 1.13, each step is converted to what the schema takes there, and the reference ends where that
//! fails or at a dynamic value. The cases `drift/inside-dynamic-array` and `drift/odd-indexes-into-blocks` show it.

use bigdecimal::BigDecimal;
use planproof_plan::{Json, Step};
use planproof_releases::{Behaviour, Difference, float_text};

use crate::{Container, Resource, Shape, canonical_number};

/// The steps as the plan's JSON spells them.
pub fn relevant_path(schema: &Shape, path: &[Step], behaviour: Behaviour) -> Vec<Json<'static>> {
    if !behaviour.has(Difference::RELEVANT_PATHS_BY_TYPE) {
        return path.iter().map(Step::to_json).collect();
    }
    let mut shape = schema;
    let convert = |step: &Step| {
        let converted = match (shape, step) {
            (Shape::Any, _) => return None,
            (Shape::Collection(Container::Map, _) | Shape::Object(..), Step::Index(index)) => {
                Json::String(index.to_string().into())
            }
            (Shape::Collection(Container::List, _) | Shape::Tuple(_), Step::Key(key)) => as_saved(to_number(key)?),
            _ => step.to_json(),
        };
        shape = match (shape, Step::from_json(&converted)) {
            (Shape::Collection(Container::List, element), _) => element,
            (_, Step::Other) => shape.child(&Step::Index(0))?,
            (_, step) => shape.child(&step)?,
        };
        Some(converted)
    };
    path.iter().map_while(convert).collect()
}

/// Whether an index is converted to infinity. The release saves that plan, and then fails to show it.
pub(super) fn refers_to_infinity(resource: &Resource, behaviour: Behaviour) -> bool {
    let is_infinite = |path: &[Step]| {
        let (converted, rest) = path.split_at(relevant_path(&resource.schema, path, behaviour).len());
        let parent = converted.iter().try_fold(&resource.schema, Shape::child);
        let Some(Step::Key(key)) = rest.first() else { return false };
        matches!(parent, Some(Shape::Collection(Container::List, _)))
            && matches!(key.strip_prefix(['+', '-']).unwrap_or(key), "inf" | "Inf")
    };
    resource.drift.iter().flat_map(|drift| &drift.relevant).any(|path| is_infinite(path))
}

/// Terraform's conversion of a string to a number. Beside decimal text it takes a binary exponent, as in `1p3`.
fn to_number(text: &str) -> Option<String> {
    let is_decimal = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    let Some((digits, exponent)) = text.split_once(['p', 'P']) else {
        return canonical_number(text).filter(|_| is_decimal(text));
    };
    let digits: BigDecimal = canonical_number(digits).filter(|_| is_decimal(digits))?.parse().ok()?;
    let power = BigDecimal::try_from(2f64.powi(exponent.parse().ok()?)).ok()?;
    canonical_number(&(digits * power).to_plain_string())
}

/// The plan file stores a number as text unless a float is exact, and an index has no type to turn it back by.
fn as_saved(number: String) -> Json<'static> {
    let exact = number.parse().ok().filter(|float| BigDecimal::try_from(*float).ok() == number.parse().ok());
    match exact {
        _ if number.parse::<i64>().is_ok() => Json::Number(number.into()),
        Some(float) => Json::Number(float_text(float).into()),
        None => Json::String(number.into()),
    }
}
