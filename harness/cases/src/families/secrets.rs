//! Secrets that cannot turn up in a text by chance, in every kind of parent. A viewer's output can be searched for them.

use super::Families;
use super::parent::{Parent, Sample, create, delete, update};
use crate::{Field, Output, Shape, Style, Value};

const FAMILY: &str = "planted-secrets";

pub(super) fn add(families: &mut Families) {
    let [old, new] = ["Planted-secret-old-7c1e", "Planted-secret-new-9b4f"].map(Value::from);
    for parent in Parent::all() {
        let side = |child: Value| parent.containing(&Sample::string(), Some(child));
        let mut add = |how: &str, x: Field, before: Option<Value>, after: Option<Value>| {
            let actions = [
                ("create", create(x.clone(), after.clone())),
                ("delete", delete(x.clone(), before.clone())),
                ("update", update(x, before, after)),
            ];
            for (action, resource) in actions {
                families.add(FAMILY, &format!("{}.{how}.{action}", parent.name()), Some(resource));
            }
        };
        add("marked", parent.shape(Shape::String).into(), side(old.clone().sensitive()), side(new.clone().sensitive()));
        let secret = Field { sensitive: true, ..Shape::String.into() };
        match parent {
            Parent::Attribute => add("in-schema", secret, side(old.clone()), side(new.clone())),
            Parent::Object(Style::Nested | Style::Block | Style::Group, _) => {
                add("in-schema", parent.shape(secret).into(), side(old.clone()), side(new.clone()));
            }
            _ => {}
        }
    }
    families.add(FAMILY, "output.update", Some(Output { before: old.sensitive(), after: new.sensitive() }));
}
