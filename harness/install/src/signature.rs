//! Verifies a detached OpenPGP signature (RFC 4880) of the one kind that both vendors make: version 4, with RSA.
//!
//! A whole OpenPGP library would bring its own cryptography, and lengthen every build by minutes. Every RSA key in the
//! given file is trusted as it stands, so there is no chain of signatures, expiry or revocation to follow.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ring::signature::{self, RsaPublicKeyComponents};

const SIGNATURE: u8 = 2;
const KEY_OR_SUBKEY: [u8; 2] = [6, 14];
const VERSION: u8 = 4;
const RSA: u8 = 1;
const OF_BINARY_DOCUMENT: u8 = 0;

/// Both `signatures` and `keys` may be binary or ASCII-armoured.
pub fn is_signed(document: &[u8], signatures: &[u8], keys: &[u8]) -> bool {
    let (signatures, keys) = (without_armour(signatures), without_armour(keys));
    let keys: Vec<_> = packets(&keys).filter(|(tag, _)| KEY_OR_SUBKEY.contains(tag)).filter_map(rsa_key).collect();
    let mut signatures = packets(&signatures).filter(|(tag, _)| *tag == SIGNATURE);
    signatures.any(|(_, signature)| keys.iter().any(|key| verify(document, signature, key).is_some()))
}

fn verify(document: &[u8], signature: &[u8], key: &RsaPublicKeyComponents<&[u8]>) -> Option<()> {
    let mut rest = signature;
    let algorithm = match rest.split_off(..4)? {
        [VERSION, OF_BINARY_DOCUMENT, RSA, 8] => &signature::RSA_PKCS1_2048_8192_SHA256,
        [VERSION, OF_BINARY_DOCUMENT, RSA, 9] => &signature::RSA_PKCS1_2048_8192_SHA384,
        [VERSION, OF_BINARY_DOCUMENT, RSA, 10] => &signature::RSA_PKCS1_2048_8192_SHA512,
        _ => return None,
    };
    let hashed_length = number(&mut rest, 2)?;
    rest.split_off(..hashed_length)?;
    let signed = &signature[..signature.len() - rest.len()];
    // The unsigned subpackets and the first two bytes of the digest are only hints.
    let hints_length = number(&mut rest, 2)? + 2;
    rest.split_off(..hints_length)?;
    let value = big_number(&mut rest)?;
    let padded = [&vec![0; key.n.len().checked_sub(value.len())?], value].concat();
    let message = [document, signed, &[VERSION, 0xff], &(signed.len() as u32).to_be_bytes()].concat();
    key.verify(algorithm, &message, &padded).ok()
}

fn rsa_key((_, packet): (u8, &[u8])) -> Option<RsaPublicKeyComponents<&[u8]>> {
    let ([VERSION, _, _, _, _, RSA], mut rest) = packet.split_at_checked(6)? else { return None };
    Some(RsaPublicKeyComponents { n: big_number(&mut rest)?, e: big_number(&mut rest)? })
}

/// The tag and the body of each packet, up to the first that is malformed.
fn packets(mut rest: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        let first = *rest.split_off_first()?;
        let (tag, length) = match first >> 6 {
            0b10 => (first >> 2 & 0xf, number(&mut rest, 1 << (first & 3))?),
            0b11 => match number(&mut rest, 1)? {
                short @ ..192 => (first & 0x3f, short),
                high @ 192..224 => (first & 0x3f, (high - 192) * 256 + number(&mut rest, 1)? + 192),
                255 => (first & 0x3f, number(&mut rest, 4)?),
                _ => return None,
            },
            _ => return None,
        };
        Some((tag, rest.split_off(..length)?))
    })
}

fn number(rest: &mut &[u8], bytes: usize) -> Option<usize> {
    Some(rest.split_off(..bytes)?.iter().fold(0, |number, byte| number << 8 | usize::from(*byte)))
}

fn big_number<'b>(rest: &mut &'b [u8]) -> Option<&'b [u8]> {
    let bits = number(rest, 2)?;
    rest.split_off(..bits.div_ceil(8))
}

fn without_armour(bytes: &[u8]) -> Vec<u8> {
    let Ok(text) = str::from_utf8(bytes) else { return bytes.to_vec() };
    let decode = |block: &str| {
        let lines = block.lines().map(str::trim).skip_while(|line| !line.is_empty());
        BASE64_STANDARD.decode(lines.take_while(|line| !line.starts_with(['=', '-'])).collect::<String>()).ok()
    };
    text.split("-----BEGIN PGP").skip(1).filter_map(decode).flatten().collect()
}

/// GnuPG made the fixtures, with a signing subkey, as HashiCorp has.
#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &[u8] = include_bytes!("fixtures/key.asc");
    const BINARY: &[u8] = include_bytes!("fixtures/sha256.sig");
    const VENDORS: [&[u8]; 2] = [include_bytes!("../keys/terraform.asc"), include_bytes!("../keys/opentofu.asc")];

    #[test]
    fn a_signature_holds_only_for_its_document_and_its_key() {
        for signature in [BINARY, include_bytes!("fixtures/sha512.asc")] {
            assert!(is_signed(b"checksums\n", signature, KEY));
            assert!(!is_signed(b"checksumz\n", signature, KEY));
            assert!(!is_signed(b"checksums\n", signature, &VENDORS.concat()));
            assert!(is_signed(b"checksums\n", signature, &[VENDORS[0], KEY].concat()));
        }
        assert!(!is_signed(b"checksums\n", include_bytes!("fixtures/sha1.asc"), KEY));
    }

    #[test]
    fn a_signature_that_was_cut_or_altered_is_refused() {
        assert!((0..BINARY.len()).all(|length| !is_signed(b"checksums\n", &BINARY[..length], KEY)));
        for position in (0..40).chain([BINARY.len() - 1]) {
            let mut altered = BINARY.to_vec();
            altered[position] ^= 0x13;
            assert!(!is_signed(b"checksums\n", &altered, KEY), "byte {position}");
        }
    }

    #[test]
    fn every_key_of_the_vendors_is_read() {
        for (file, count) in VENDORS.map(without_armour).iter().zip([4, 2]) {
            let keys = packets(file).filter(|(tag, _)| KEY_OR_SUBKEY.contains(tag)).filter_map(rsa_key);
            assert_eq!(keys.map(|key| key.n.len() * 8).collect::<Vec<_>>(), vec![4096; count]);
        }
    }
}
