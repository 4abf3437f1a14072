//! What the name of an attribute, a key, a variable or an environment variable says of its value.

use super::appearance::looks_generated;

const PASSWORD_WORDS: &[&str] = &["pass", "passphrase", "passwd", "password", "pw", "pwd", "token"];
/// These name credentials, and also references to them and the keys of a bucket.
const CREDENTIAL_WORDS: &[&str] =
    &["apikey", "auth", "authorization", "credential", "key", "secret", "sig", "signature"];
#[rustfmt::skip]
const PUBLIC_WORDS: &[&str] = &[
    "account", "address", "algorithm", "arn", "bucket", "cert", "certificate", "checksum", "class", "cluster", "commit",
    "crt", "csr", "database", "db", "dbname", "description", "digest", "domain", "email", "endpoint", "engine",
    "environment", "etag", "fingerprint", "fqdn", "group", "host", "hostname", "id", "identifier", "image", "kind",
    "location", "login", "name", "namespace", "path", "policy", "port", "project", "region", "release", "repository",
    "revision", "role", "schema", "scope", "server", "size", "sku", "source", "tag", "thumbprint", "tier", "type", "uri",
    "url", "user", "username", "version", "zone",
];
/// These need no separator before them, as in `PGPASSWORD` and `clientsecret`.
const PASSWORD_ENDINGS: &[&str] = &["passphrase", "passwd", "password", "token"];
const CREDENTIAL_ENDINGS: &[&str] = &["accesskey", "apikey", "credential", "privatekey", "secret", "secretkey"];
const CHECKSUM_ENDINGS: &[&str] = &["md5", "sha1", "sha256", "sha512"];
/// The words that make a credential of the `key` after them.
#[rustfmt::skip]
const KINDS_OF_SECRET_KEY: &[&str] = &[
    "access", "account", "admin", "api", "app", "application", "auth", "client", "encryption", "license", "master",
    "primary", "private", "secondary", "shared", "signing",
];
/// After the name of a credential, these name a fact about it, as in `password_length`.
const FACT_WORDS: &[&str] = &["count", "dir", "enabled", "file", "length", "prefix", "ttl"];

/// Whether a value should be hidden for its name alone: `db_passphrase`, `dbPassword`, `private_key_pem` or
/// `TF_TOKEN_example_com`, but not `secret_name`, or the `key` of a bucket's object.
pub fn suggests_credential(name: &str) -> bool {
    let words: Vec<&str> =
        words_of(name).map(|word| word.trim_end_matches(|letter: char| letter.is_ascii_digit())).collect();
    let is_credential = |word: &&str| is_password_word(word) || ends_with_any(word, CREDENTIAL_ENDINGS);
    let is_secret_key = |pair: &[&str]| is_among(pair[0], KINDS_OF_SECRET_KEY) && is_among(pair[1], &["key"]);
    let is_about_one = Label::of(name) == Label::Public || words.last().is_some_and(|last| is_among(last, FACT_WORDS));
    // The rest of such a name is a registry's host.
    name.starts_with("TF_TOKEN_")
        || !is_about_one && (words.iter().any(is_credential) || words.windows(2).any(is_secret_key))
}

/// What a key says of the value under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Password,
    Credential,
    Public,
    Neutral,
}

impl Label {
    /// Goes by the key's last word, so that `secret_name` is a name and `dbPassword` is a password.
    pub fn of(key: &str) -> Self {
        let Some(word) = words_of(key).next_back() else { return Label::Neutral };
        let is_public_key = || words_of(key).rev().skip(1).any(|word| word.eq_ignore_ascii_case("public"));
        if is_password_word(word) {
            Label::Password
        } else if is_among(word, PUBLIC_WORDS) || ends_with_any(word, CHECKSUM_ENDINGS) || is_public_key() {
            Label::Public
        } else if is_among(word, CREDENTIAL_WORDS) || ends_with_any(word, CREDENTIAL_ENDINGS) {
            Label::Credential
        } else {
            Label::Neutral
        }
    }

    /// The label of a key inside a value with this label. Each member of `passwords` is a password.
    pub fn inside(self, key: &str) -> Self {
        match (self, Label::of(key)) {
            (Label::Password | Label::Credential, Label::Neutral) => Label::Credential,
            (_, own) => own,
        }
    }

    /// Whether `text` under this label is a credential even if the user also wrote it in clear.
    pub fn leaves_no_doubt_of(self, text: &str) -> bool {
        self == Label::Password || self == Label::Credential && looks_generated(text) && !text.contains('/')
    }
}

/// The words of a name in snake case, kebab case or camel case.
fn words_of(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let same_word = |left: &u8, right: &u8| !(left.is_ascii_lowercase() && right.is_ascii_uppercase());
    let runs = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    runs.flat_map(move |run| run.as_bytes().chunk_by(same_word)).flat_map(str::from_utf8)
}

fn is_password_word(word: &str) -> bool {
    is_among(word, PASSWORD_WORDS) || ends_with_any(word, PASSWORD_ENDINGS)
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| with_singular(word).iter().any(|word| word.eq_ignore_ascii_case(known)))
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    let ends_with =
        |word: &str, ending: &str| word[word.len().saturating_sub(ending.len())..].eq_ignore_ascii_case(ending);
    endings.iter().any(|ending| with_singular(word).iter().any(|word| ends_with(word, ending)))
}

fn with_singular(word: &str) -> [&str; 2] {
    [word, word.strip_suffix(['s', 'S']).unwrap_or(word)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credential_is_known_by_its_name_in_any_style() {
        let credentials = "db_passphrase dbPassword PGPASSWORD DB_PASS password2 client-secret apiKey private_key_pem \
            AWS_SECRET_ACCESS_KEY SECRET_KEY_BASE TF_TOKEN_example_host GOOGLE_CREDENTIALS secret_string";
        credentials.split(' ').for_each(|name| assert!(suggests_credential(name), "{name}"));
        let others = "db_name key partition_key secret_name token_url password_length AWS_ACCESS_KEY_ID public_key \
            bypass tokenizer é";
        others.split(' ').for_each(|name| assert!(!suggests_credential(name), "{name}"));
    }
}
