//! What a flaw says: a sentence for people, and a rule with its facts for the file of accepted findings.

/// The sentence can be reworded. The names of rules and facts are in users' files, so they cannot.
#[derive(Clone)]
pub struct Message {
    pub rule: &'static str,
    /// What tells this breach of the rule from another one in the same place.
    pub facts: Vec<(&'static str, String)>,
    pub text: String,
}

/// `message!("rule", "a sentence with {one}", one, other)` makes a fact of each variable that it lists.
macro_rules! message {
    ($rule:expr, $text:literal $(, $fact:ident)* $(,)?) => {
        $crate::message::Message {
            rule: $rule,
            facts: vec![$((stringify!($fact), $fact.to_string())),*],
            text: format!($text),
        }
    };
}

pub(crate) use message;
