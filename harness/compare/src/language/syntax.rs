//! One tree for files in the native syntax and in the JSON syntax.

use hcl_edit::expr::{BinaryOperator, Expression, ObjectKey, TraversalOperator};
use hcl_edit::structure::{Body, Structure};
use hcl_edit::template::{Element, Template};
use hcl_edit::visit::{self, Visit};
use serde_json::Value as Json;

/// The name of a computed key's own expression, and of its value. Nothing looks it up.
const COMPUTED_KEY: &str = "";

#[derive(Clone, Debug, PartialEq)]
pub enum Syntax {
    /// A string, number or bool.
    Literal(String),
    List(Vec<Syntax>),
    /// An object, a block's body, or a block's label with what follows it. A name may occur several times.
    Object(Vec<(String, Syntax)>),
    Template(Vec<Syntax>),
    Name(String),
    /// A value and the steps into it. A step such as `.name` is a [`Syntax::Name`].
    Traversal(Vec<Syntax>),
    /// A function with its arguments. The operators `?:` and `==` are functions of those names.
    Call(String, Vec<Syntax>),
    /// Anything else, reduced to the expressions in it.
    Other(Vec<Syntax>),
}

impl Syntax {
    /// The members of an object, or of a list of objects: the JSON syntax allows either for a block.
    pub fn members(&self) -> impl Iterator<Item = (&str, &Syntax)> {
        let objects = if let Syntax::List(elements) = self { elements } else { std::slice::from_ref(self) };
        let members =
            objects.iter().flat_map(|object| if let Syntax::Object(members) = object { &**members } else { &[] });
        members.map(|(name, value)| (name.as_str(), value))
    }

    /// Each attribute or block that is called `name`.
    pub fn named<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Syntax> {
        self.members().filter(move |(other, _)| *other == name).map(|(_, value)| value)
    }

    /// This node and every node below it.
    pub fn descendants(&self) -> impl Iterator<Item = &Syntax> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            match next {
                Syntax::Literal(_) | Syntax::Name(_) => {}
                Syntax::Object(members) => waiting.extend(members.iter().map(|(_, value)| value)),
                Syntax::List(parts)
                | Syntax::Template(parts)
                | Syntax::Traversal(parts)
                | Syntax::Call(_, parts)
                | Syntax::Other(parts) => waiting.extend(parts),
            }
            Some(next)
        })
    }

    pub fn as_literal(&self) -> Option<&str> {
        if let Syntax::Literal(text) = self { Some(text) } else { None }
    }

    /// Every literal in this node, at any depth.
    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.descendants().filter_map(Syntax::as_literal)
    }

    /// The arguments of each call of `function`, at any depth.
    pub fn calls_of<'s>(&'s self, function: &'s str) -> impl Iterator<Item = &'s [Syntax]> {
        self.descendants().filter_map(move |node| match node {
            Syntax::Call(name, arguments) if name == function => Some(&**arguments),
            _ => None,
        })
    }

    pub fn from_body(body: &Body) -> Syntax {
        let member = |structure: &Structure| match structure {
            Structure::Attribute(attribute) => {
                (attribute.key.as_str().to_owned(), Syntax::from_expression(&attribute.value))
            }
            Structure::Block(block) => {
                let mut inside = Syntax::from_body(&block.body);
                // No block has more labels than two, and each one makes the tree deeper.
                for label in block.labels.iter().take(3).rev() {
                    inside = Syntax::Object(vec![(label.as_str().to_owned(), inside)]);
                }
                (block.ident.as_str().to_owned(), inside)
            }
        };
        Syntax::Object(body.iter().map(member).collect())
    }

    /// A string is a template in a configuration file, and plain text in a variables file.
    pub fn from_json(json: &Json, has_templates: bool) -> Syntax {
        let convert = |inner| Syntax::from_json(inner, has_templates);
        let template = |text: &str| {
            let is_template = has_templates && (text.contains("${") || text.contains("%{"));
            Some(Syntax::from_template(is_template.then(|| text.parse::<Template>().ok())??.iter()))
        };
        match json {
            Json::Null => Syntax::Other(Vec::new()),
            Json::Bool(_) | Json::Number(_) => Syntax::Literal(json.to_string()),
            Json::String(text) => template(text).unwrap_or_else(|| Syntax::Literal(text.clone())),
            Json::Array(elements) => Syntax::List(elements.iter().map(convert).collect()),
            Json::Object(members) => {
                let keys = members.keys().filter_map(|key| Some((COMPUTED_KEY.to_owned(), template(key)?)));
                Syntax::Object(members.iter().map(|(name, value)| (name.clone(), convert(value))).chain(keys).collect())
            }
        }
    }

    fn from_expression(expression: &Expression) -> Syntax {
        let parts = || {
            let mut parts = Parts::default();
            visit::visit_expr(&mut parts, expression);
            parts.0
        };
        match expression {
            Expression::Bool(flag) => Syntax::Literal(flag.value().to_string()),
            Expression::Number(number) => Syntax::Literal(number.value().to_string()),
            Expression::String(text) => Syntax::Literal(text.value().clone()),
            Expression::Array(_) => Syntax::List(parts()),
            Expression::Object(object) => {
                Syntax::Object(object.iter().flat_map(|(key, value)| members_for(key, value.expr())).collect())
            }
            Expression::StringTemplate(template) => Syntax::from_template(template.iter()),
            Expression::HeredocTemplate(heredoc) => Syntax::from_template(heredoc.template.iter()),
            Expression::Parenthesis(parenthesis) => Syntax::from_expression(parenthesis.inner()),
            Expression::Variable(name) => Syntax::Name(name.value().to_string()),
            Expression::Traversal(traversal) => {
                let steps = traversal.operators.iter().map(|operator| match operator.value() {
                    TraversalOperator::GetAttr(name) => Syntax::Name(name.value().to_string()),
                    TraversalOperator::Index(index) => Syntax::from_expression(index),
                    _ => Syntax::Other(Vec::new()),
                });
                Syntax::Traversal([Syntax::from_expression(&traversal.expr)].into_iter().chain(steps).collect())
            }
            Expression::FuncCall(call) => Syntax::Call(call.name.name.value().to_string(), parts()),
            Expression::Conditional(_) => Syntax::Call("?:".to_owned(), parts()),
            Expression::BinaryOp(operation) if *operation.operator.value() == BinaryOperator::Eq => {
                Syntax::Call("==".to_owned(), parts())
            }
            _ => Syntax::Other(parts()),
        }
    }

    fn from_template<'t>(elements: impl Iterator<Item = &'t Element>) -> Syntax {
        let part = |element: &Element| match element {
            Element::Literal(text) => Syntax::Literal(text.value().clone()),
            Element::Interpolation(interpolation) => Syntax::from_expression(&interpolation.expr),
            Element::Directive(directive) => {
                let mut parts = Parts::default();
                visit::visit_directive(&mut parts, directive);
                Syntax::Other(parts.0)
            }
        };
        let mut parts: Vec<_> = elements.map(part).collect();
        if parts.len() == 1 { parts.remove(0) } else { Syntax::Template(parts) }
    }
}

fn members_for(key: &ObjectKey, value: &Expression) -> Vec<(String, Syntax)> {
    let member = |name: &str, value| (name.to_owned(), Syntax::from_expression(value));
    match key {
        ObjectKey::Ident(name) => vec![member(name.value(), value)],
        ObjectKey::Expression(Expression::String(name)) => vec![member(name.value(), value)],
        ObjectKey::Expression(key) => vec![member(COMPUTED_KEY, key), member(COMPUTED_KEY, value)],
    }
}

/// Collects the expressions and texts directly inside a node.
#[derive(Default)]
struct Parts(Vec<Syntax>);

impl Visit for Parts {
    fn visit_expr(&mut self, expression: &Expression) {
        self.0.push(Syntax::from_expression(expression));
    }

    fn visit_literal(&mut self, text: &hcl_edit::Spanned<String>) {
        self.0.push(Syntax::Literal(text.value().clone()));
    }
}
