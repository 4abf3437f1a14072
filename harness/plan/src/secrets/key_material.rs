//! Tells the public half of a key pair from the private half.
//!
//! A private key's file contains its public key, so some of its lines can stand in a certificate too.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::encodings::text_in_base64;

/// A shorter line of a key, which can only be its last, says too little.
const SHORTEST_LINE: usize = 16;
/// With this many private bytes, a line of a key is in no other text by chance.
const FEWEST_PRIVATE_BYTES: usize = 6;
/// How the base64 of a public key for SSH starts, for RSA and DSA, Ed25519, and ECDSA.
const SSH_KEY_STARTS: [&str; 3] = ["AAAAB3NzaC1", "AAAAC3NzaC1", "AAAAE2VjZHNh"];

const INTEGER: u8 = 0x02;
const BIT_STRING: u8 = 0x03;
const OCTET_STRING: u8 = 0x04;
const SEQUENCE: u8 = 0x30;

/// Whether all of `text` is certificates, signing requests, public keys or a fingerprint, perhaps in base64.
pub fn is_public_material(text: &str) -> bool {
    let is_plainly_public = |text: &str| {
        has_only_public_blocks(text) || text.lines().all(is_ssh_key) || is_fingerprint(text) || is_public_der(text)
    };
    is_plainly_public(text) || text_in_base64(text).is_some_and(|decoded| is_plainly_public(decoded.trim()))
}

/// Takes what follows `-----BEGIN `.
pub fn is_public_title(title: &str) -> bool {
    ["CERTIFICATE", "PUBLIC", "CRL", "PARAMETERS"].iter().any(|word| title.contains(word))
}

/// Those of a PEM block's `lines` that have some of its private part. In a format that is not known, all may.
pub fn private_lines<'t>(title: &str, lines: &[&'t str]) -> Vec<&'t str> {
    // The others are headers, and the checksum of a PGP block.
    let lines: Vec<_> = lines.iter().copied().filter(|line| !line.contains(' ') && !line.starts_with('=')).collect();
    let private = BASE64_STANDARD.decode(lines.concat()).ok().and_then(|bytes| match title {
        _ if title.starts_with("OPENSSH") => private_in_openssh(&bytes),
        _ if title.starts_with("PGP") => private_in_pgp(&bytes),
        _ => private_in_der(&bytes).map(|range| vec![range]),
    });
    let mut digits = 0;
    let is_private = |line: &&str| {
        let own = digits * 3 / 4..(digits + line.len()) * 3 / 4;
        digits += line.len();
        let overlaps =
            |range: &Range<usize>| range.end.min(own.end) >= range.start.max(own.start) + FEWEST_PRIVATE_BYTES;
        line.len() >= SHORTEST_LINE && private.as_ref().is_none_or(|ranges| ranges.iter().any(overlaps))
    };
    lines.into_iter().filter(is_private).collect()
}

fn has_only_public_blocks(text: &str) -> bool {
    let is_public = |block: &str| {
        let is_last = |(_, end): (&str, &str)| end.trim_end().ends_with("-----") && !end.trim_end().contains('\n');
        block.lines().next().is_some_and(is_public_title) && block.split_once("-----END ").is_some_and(is_last)
    };
    text.strip_prefix("-----BEGIN ").is_some_and(|blocks| blocks.split("-----BEGIN ").all(is_public))
}

/// A line of `authorized_keys`, or only its base64.
fn is_ssh_key(line: &str) -> bool {
    let mut words = line.split(' ').skip_while(|word| word.starts_with("ssh-") || word.starts_with("ecdsa-"));
    words.next().is_some_and(|word| SSH_KEY_STARTS.iter().any(|start| word.starts_with(start)))
}

/// Such as `SHA256:…` of a key, `sha256:…` of an image, or `3f:a1:…`.
fn is_fingerprint(text: &str) -> bool {
    let is_byte = |pair: &str| pair.len() == 2 && pair.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_hash = |(name, hash): (&str, &str)| {
        ["md5", "sha1", "sha256", "sha512"].iter().any(|known| name.eq_ignore_ascii_case(known))
            && hash.len() >= 27
            && !hash.contains(char::is_whitespace)
    };
    text.split_once(':').is_some_and(is_hash) || text.len() >= 47 && text.split(':').all(is_byte)
}

/// A certificate and a signing request end with their signature, and a public key with its bits.
fn is_public_der(text: &str) -> bool {
    let bytes = text.starts_with('M').then(|| BASE64_STANDARD.decode(text).ok()).flatten();
    let members = bytes.and_then(|bytes| der_sequence(&bytes, 0..bytes.len()));
    matches!(members.as_deref(), Some([(SEQUENCE, _), .., (BIT_STRING, _)]))
}

fn private_in_der(bytes: &[u8]) -> Option<Range<usize>> {
    let in_own_format = |within| match &der_sequence(bytes, within)?[..] {
        // A key on an elliptic curve, which its curve and its public point follow.
        [(INTEGER, _), (OCTET_STRING, key), ..] => Some(key.clone()),
        // DSA: a version, three parameters and the public key come first.
        [_, _, _, _, _, (INTEGER, key)] => Some(key.clone()),
        // RSA: a version, the modulus and the public exponent come first.
        [_, _, _, (INTEGER, first), .., (INTEGER, last)] => Some(first.start..last.end),
        _ => None,
    };
    match &der_sequence(bytes, 0..bytes.len())?[..] {
        // PKCS #8 wraps one of those, or else the bare key.
        [(INTEGER, _), (SEQUENCE, _), (OCTET_STRING, key), ..] => in_own_format(key.clone()).or(Some(key.clone())),
        _ => in_own_format(0..bytes.len()),
    }
}

/// The tag and the contents of each member of the sequence that fills `within`.
fn der_sequence(bytes: &[u8], within: Range<usize>) -> Option<Vec<(u8, Range<usize>)>> {
    let element = |at: usize| {
        let (tag, first) = (*bytes.get(at)?, usize::from(*bytes.get(at + 1)?));
        let (digits, length) = match first.checked_sub(0x80) {
            Some(digits @ ..=3) => (digits, big_endian(bytes, at + 2, digits)?),
            Some(_) => return None,
            None => (0, first),
        };
        let start = at + 2 + digits;
        Some((tag, start..start + length))
    };
    let (SEQUENCE, contents) = element(within.start)? else { return None };
    let (mut members, mut at) = (Vec::new(), contents.start);
    while at < contents.end {
        let member = element(at)?;
        at = member.1.end;
        members.push(member);
    }
    (at == contents.end && at == within.end).then_some(members)
}

/// The last section repeats each field of the public key, among the private ones, and ends with a comment.
fn private_in_openssh(bytes: &[u8]) -> Option<Vec<Range<usize>>> {
    let fields = |start: usize| {
        let field = |at: usize| Some(at + 4..(at + 4).checked_add(big_endian(bytes, at, 4)?)?);
        std::iter::successors(field(start), move |last| field(last.end)).take_while(|field| field.end <= bytes.len())
    };
    // The cipher, the function that derives its key and that function's options, and then the number of keys.
    let options = fields("openssh-key-v1\0".len()).nth(2)?;
    let mut sections = fields(options.end + 4);
    let (public, private) = (sections.next()?, sections.next()?);
    if !options.is_empty() {
        return Some(vec![private]);
    }
    let public: Vec<_> = fields(public.start).take_while(|field| field.end <= public.end).take(8).collect();
    let mut own: Vec<_> = fields(private.start + 8).take(16).collect();
    own.pop()?;
    // The private field of an Ed25519 key ends with the public one.
    let without_public = |field: Range<usize>| {
        let repeated = public.iter().filter(|public| bytes[field.clone()].ends_with(&bytes[(*public).clone()]));
        field.start..field.end - repeated.map(Range::len).max().unwrap_or(0)
    };
    Some(own.into_iter().map(without_public).collect())
}

/// The packet of a secret key starts with its public key, which takes less than two thirds of it.
fn private_in_pgp(bytes: &[u8]) -> Option<Vec<Range<usize>>> {
    let (mut ranges, mut at) = (Vec::new(), 0);
    while let Some(&header) = bytes.get(at) {
        let (tag, digits, length) = match (header & 0x40 != 0, big_endian(bytes, at + 1, 1)?) {
            (false, _) => (header >> 2 & 0xf, 1 << (header & 3), big_endian(bytes, at + 1, 1 << (header & 3))?),
            (true, length @ ..192) => (header & 0x3f, 1, length),
            (true, ..224) => (header & 0x3f, 2, big_endian(bytes, at + 1, 2)? - 0xc000 + 192),
            (true, _) => (header & 0x3f, 5, big_endian(bytes, at + 2, 4)?),
        };
        at = (at + 1 + digits).checked_add(length)?;
        if matches!(tag, 5 | 7) {
            ranges.push(at - length / 3..at);
        }
    }
    (at == bytes.len() && !ranges.is_empty()).then_some(ranges)
}

fn big_endian(bytes: &[u8], at: usize, digits: usize) -> Option<usize> {
    Some(bytes.get(at..)?.get(..digits)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
