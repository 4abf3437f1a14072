//! Judges by a value's text, and by the keys that lead to it, whether it is a credential or something public.
//!
//! A value that is marked as a whole often contains both: a password beside a host, a user's name and a region.

use std::net::IpAddr;

use super::key_material::is_public_material;
use super::names::Label;

const AWS_ID_PREFIXES: &[&str] = &[
    "acl", "ami", "eipalloc", "eni", "fs", "i", "igw", "lt", "nat", "rtb", "sg", "snap", "subnet", "vol", "vpc", "vpce",
];

/// Whether a secret's text is unlikely to turn up by chance. Words and names, which often do, must be longer.
pub fn is_distinctive(text: &str) -> bool {
    let is_word = text.chars().all(char::is_alphabetic);
    let is_region = matches!(text.as_bytes(), [_, _, b'-', .., b'-', b'0'..=b'9']);
    let shortest = match (is_word, is_name(text)) {
        (true, _) => 14,
        (false, true) if is_region => 16,
        (false, true) => 10,
        (false, false) => 8,
    };
    text.chars().nth(shortest - 1).is_some()
}

pub fn is_name(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' | b'/'))
}

/// Whether one part of a larger secret is a credential in itself.
pub fn is_credential(text: &str, label: Label) -> bool {
    is_distinctive(text)
        && match label {
            Label::Password => !is_placeholder(text),
            _ if is_identifier(text) || is_placeholder(text) => false,
            Label::Credential => !is_name(text) || text.contains(|letter: char| letter.is_ascii_digit()),
            Label::Neutral => looks_generated(text),
            Label::Public => looks_generated(text) && has_password_symbol(text),
        }
}

/// Such as `${DB_PASSWORD}` or `{{ .Values.password }}`.
fn is_placeholder(text: &str) -> bool {
    (text.starts_with("${") || text.starts_with("{{")) && text.ends_with('}')
}

/// Whether `text` mixes kinds of characters as generated passwords and keys do, and as words and code do not.
pub fn looks_generated(text: &str) -> bool {
    let bytes = text.as_bytes();
    let has = |kind: fn(&u8) -> bool| bytes.iter().any(kind);
    let (has_digit, has_both_cases) =
        (has(u8::is_ascii_digit), has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase));
    let letters_before_digits =
        bytes.windows(2).filter(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_mixed = has_digit && has_both_cases
        || has_password_symbol(text) && (has_digit || has_both_cases)
        || letters_before_digits.count() >= 3;
    is_mixed && !has(u8::is_ascii_whitespace) && !is_uuid(text)
}

pub fn has_password_symbol(text: &str) -> bool {
    text.trim_start_matches(['#', '!', '$']).contains(['!', '#', '$', '%', '^', '&', '?', '~'])
}

pub fn is_uuid(text: &str) -> bool {
    text.len() == 36 && text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
}

/// Whether `text` says where something is or what it is called: a host, an address, a path, a cloud's ID, a version,
/// or the public half of a key.
pub fn is_identifier(text: &str) -> bool {
    if is_public_material(text) {
        return true;
    }
    if text.contains(char::is_whitespace) {
        return false;
    }
    if let Some((_, rest)) = text.split_once("://") {
        return !rest.contains(['@', '?', ';']) && !rest.split('/').skip(1).any(is_token_in_url);
    }
    let is_lower_case = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    let without_port = text.rsplit_once([':', '/']).filter(|(_, port)| is_number(port)).map_or(text, |(host, _)| host);
    let is_host = is_name(&without_port.replacen('@', ".", 1))
        && without_port.rsplit_once('.').is_some_and(|(_, domain)| is_lower_case(domain));
    let is_path =
        text.strip_prefix('/').and_then(|path| path.split_once('/')).is_some_and(|(top, _)| is_lower_case(top));
    let is_aws_id = text.split_once('-').is_some_and(|(prefix, digits)| {
        AWS_ID_PREFIXES.contains(&prefix) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
    });
    let is_aws_account = text.len() == 12 && is_number(text);
    let is_ip = without_port.parse::<IpAddr>().is_ok() || text.parse::<IpAddr>().is_ok();
    // An action or a condition's key in a policy, such as `s3:GetObject` or `ec2:ResourceTag/Name`.
    let is_aws_action = text.split_once(':').is_some_and(|(service, action)| {
        is_name(service)
            && action.starts_with(|first: char| first.is_ascii_uppercase())
            && action.bytes().all(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'/' | b'*'))
    });
    let is_aws_organisation = ["o-", "ou-"].iter().any(|prefix| text.starts_with(prefix)) && is_name(text);
    let is_aws_name = is_aws_id || is_aws_organisation || is_aws_account || is_aws_action || text.starts_with("arn:");
    is_host || is_path || is_aws_name || is_ip || is_version(text)
}

/// Such as `v2.15.0-81d07ce`, or the tag of an image after its name.
pub fn is_version(text: &str) -> bool {
    let (image, tag) = text.rsplit_once(':').unwrap_or(("", text));
    let numbers = tag.strip_prefix('v').unwrap_or(tag).split(['-', '+']).next().unwrap_or_default();
    let is_number = |digits: &str| (1..=8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_name(image) && numbers.split('.').count() >= 3 && numbers.split('.').all(is_number) && !has_password_symbol(tag)
}

/// A webhook's URL has its credential as one step of the path.
pub fn is_token_in_url(step: &str) -> bool {
    step.len() >= 20 && !step.contains('.') && looks_generated(step)
}
