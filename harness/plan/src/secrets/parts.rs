//! Finds the credentials inside a secret that is a document: JSON, YAML, PEM, a connection string or a script.

use super::appearance::{is_credential, is_distinctive, is_token_in_url};
use super::encodings::{self, text_in_base64};
use super::gzip::text_in_gzip;
use super::key_material::{is_public_title, private_lines};
use super::names::Label;
use super::values::scalar_text;
use crate::Json;

/// How many documents may lie inside one another, such as PEM in JSON in base64.
const MAX_NESTING: usize = 4;
/// The members of a JSON Web Key that its public half has too.
const PUBLIC_IN_WEB_KEY: [&str; 8] = ["alg", "e", "kid", "n", "x", "x5c", "x5t", "y"];

/// A credential inside a secret.
pub struct Part {
    pub text: String,
    /// Whether it may yet be public. That is never so of a password, or of a line of a private key.
    pub(super) is_guess: bool,
}

pub fn distinctive_parts(secret: &str) -> Vec<Part> {
    let mut parts = Parts(Vec::new());
    parts.document(secret, MAX_NESTING);
    parts.0.retain(|part| part.text != secret);
    parts.0
}

/// If `text` is JSON, the same with its keys sorted and its escapes made uniform.
pub(super) fn normalised_json(text: &str) -> Option<String> {
    json_in(text).map(|json| json.to_string()).filter(|json| json != text && is_distinctive(json))
}

fn json_in(text: &str) -> Option<Json<'_>> {
    text.starts_with(['{', '[']).then(|| Json::parse(text).ok())?
}

fn decoded(text: &str) -> Option<String> {
    text_in_gzip(text).or_else(|| text_in_base64(text))
}

struct Parts(Vec<Part>);

impl Parts {
    fn document(&mut self, text: &str, nesting: usize) {
        if nesting == 0 {
            return;
        }
        if let Some(json) = json_in(text) {
            return self.json(&json, Label::Neutral, nesting - 1);
        }
        if let Some(decoded) = decoded(text) {
            // A Kubernetes secret, the `auth` of a container registry, or a machine's user data.
            self.part(decoded.trim(), Label::Neutral);
            return self.document(decoded.trim(), nesting - 1);
        }
        let mut lines = text.lines().map(str::trim);
        while let Some(line) = lines.next() {
            let Some((_, title)) = line.split_once("-----BEGIN ").filter(|_| line.ends_with("-----")) else {
                self.line(line, nesting - 1);
                continue;
            };
            let block: Vec<_> = lines.by_ref().take_while(|line| !line.contains("-----END ")).collect();
            let private = if is_public_title(title) { Vec::new() } else { private_lines(title, &block) };
            self.0.extend(private.into_iter().map(|line| Part { text: line.to_owned(), is_guess: false }));
        }
    }

    fn json(&mut self, value: &Json<'_>, label: Label, nesting: usize) {
        value.elements().iter().for_each(|element| self.json(element, label, nesting));
        let is_public = |key: &str| value.get("kty").is_some() && PUBLIC_IN_WEB_KEY.contains(&key);
        for (key, member) in value.members().filter(|(key, _)| !is_public(key)) {
            self.json(member, label.inside(key), nesting);
        }
        if let Some(text) = scalar_text(value) {
            self.value(text, label, nesting);
        }
    }

    /// A value that may be a credential, or a document in its turn.
    fn value(&mut self, text: &str, label: Label, nesting: usize) {
        if !has_structure(text) || label == Label::Password {
            self.part(text, label);
        }
        if has_structure(text) || label != Label::Public && decoded(text).is_some() {
            self.document(text, nesting);
        }
    }

    fn line(&mut self, line: &str, nesting: usize) {
        let line = line.trim_start_matches("- ").trim_start_matches("export ");
        // `password: two words` is one value, where `user=a password=b` is two.
        let (label, rest) = match assignment(line) {
            Some((label, value)) if !value.contains('=') || !has_structure(value) || is_quoted(value) => {
                self.value(&unquoted(value), label, nesting);
                if is_quoted(value) {
                    return;
                }
                (label, value)
            }
            _ => (Label::Neutral, line),
        };
        if has_structure(rest) {
            for field in rest.split(';') {
                match assignment(field.trim()) {
                    Some((label, value)) if !has_structure(value) => self.part(&unquoted(value), label),
                    _ => field.split_whitespace().for_each(|word| self.word(word.trim_end_matches(','), label)),
                }
            }
        } else {
            self.word(rest, label);
        }
    }

    fn word(&mut self, word: &str, label: Label) {
        let word = unquoted(word);
        // The MySQL driver of Go has no scheme: `user:password@tcp(host)/database`.
        let url = word.split_once("://").map(|(_, rest)| rest).or(word.contains("@tcp(").then_some(&word));
        match (url, assignment(&word)) {
            (Some(url), _) => self.url(url),
            (None, Some((label, value))) => self.part(&unquoted(value), label),
            (None, None) => self.part(&word, label),
        }
    }

    /// Takes the URL without its scheme.
    fn url(&mut self, url: &str) {
        let (login, location) = url.rsplit_once('@').unwrap_or(("", url));
        let (path, query) = location.split_once('?').unwrap_or((location, ""));
        let login = login.split_once(':').map_or((Label::Neutral, login), |(_, password)| (Label::Password, password));
        let tokens = path.split('/').skip(1).filter(|step| is_token_in_url(step)).map(|step| (Label::Neutral, step));
        for (label, text) in tokens.chain(query.split('&').filter_map(assignment)).chain([login]) {
            self.part(text, label);
            if let Some(decoded) = encodings::from_url(text.as_bytes()) {
                self.part(&String::from_utf8_lossy(&decoded.bytes), label);
            }
        }
    }

    fn part(&mut self, text: &str, label: Label) {
        let text = text.trim();
        if is_credential(text, label) {
            self.0.push(Part { text: text.to_owned(), is_guess: !label.leaves_no_doubt_of(text) });
        }
    }
}

/// Whether `text` is more than one word.
fn has_structure(text: &str) -> bool {
    text.contains(char::is_whitespace)
        || text.contains("://")
        || text.contains("@tcp(")
        || text.contains(';') && text.contains('=')
        || text.starts_with("{\"")
}

/// Reads `key: value`, `key = value` or `"key": value,`.
fn assignment(text: &str) -> Option<(Label, &str)> {
    let (key, value) = text.split_once([':', '='])?;
    let key = key.trim().trim_matches(['"', '\'']);
    let is_key = key.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-' | '.' | ' '));
    // A colon also stands inside URLs and ARNs, and base64 ends with `=`.
    let is_separator = !text[..text.len() - value.len()].ends_with(':') || value.starts_with([' ', '"']);
    let value = value.trim().trim_end_matches(',');
    (is_key && is_separator && !value.trim_matches('=').is_empty()).then(|| (Label::of(key), value))
}

fn is_quoted(text: &str) -> bool {
    matches!(text.as_bytes(), [b'"', .., b'"'] | [b'\'', .., b'\''])
}

fn unquoted(text: &str) -> String {
    match Json::parse(text) {
        Ok(Json::String(inner)) => inner.into_owned(),
        _ if is_quoted(text) => text[1..text.len() - 1].to_owned(),
        _ => text.to_owned(),
    }
}
