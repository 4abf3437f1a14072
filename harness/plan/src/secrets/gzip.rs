//! Unpacks gzip in base64, which `base64gzip` and `cloudinit_config` make.

use std::io::Read;
use std::ops::Range;

use base64::Engine;
use flate2::bufread::GzDecoder;

use super::encodings::{LENIENT_BASE64, is_base64_digit, standard_base64_digits};

/// The most that is unpacked from one text, through all of its layers.
pub const MAX_UNPACKED_BYTES: usize = 8 << 20;
/// A single layer of gzip expands less than this, so only nested layers can reach it.
const MAX_EXPANSION: usize = 1100;

/// No gzip that has any contents takes fewer digits of base64.
pub const SHORTEST: usize = 28;

const START: [u8; 3] = [0x1f, 0x8b, 0x08];
const START_IN_BASE64: &[u8] = b"H4sI";

/// How many more bytes may be unpacked.
pub struct Allowance(usize);

pub struct TooLarge;

pub struct Unpacked {
    pub bytes: Vec<u8>,
    /// How much of the base64 they came from.
    pub digits: usize,
}

/// Where `text` has base64 that starts as gzip does. Each range runs on to the end of the base64.
pub fn runs_in(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut run_end = 0;
    memchr::memmem::find_iter(text, START_IN_BASE64).map(move |start| {
        if run_end <= start {
            run_end = start + text[start..].iter().take_while(|byte| is_base64_digit(byte)).count();
        }
        start..run_end
    })
}

/// What `text` stands for, if it is the base64 of some packed text.
pub fn text_in_gzip(text: &str) -> Option<String> {
    let run = runs_in(text.as_bytes()).next().filter(|run| run.start == 0)?;
    let unpacked = Allowance::for_text(text.as_bytes()).unpack(&text.as_bytes()[run]).ok()?;
    String::from_utf8(unpacked.bytes).ok()
}

impl Allowance {
    pub fn for_text(text: &[u8]) -> Self {
        Allowance(text.len().saturating_mul(MAX_EXPANSION).min(MAX_UNPACKED_BYTES))
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Unpacks the gzip at the start of `run`. What comes before any damage counts, since a reader could unpack it too.
    pub fn unpack(&mut self, run: &[u8]) -> Result<Unpacked, TooLarge> {
        // A run that unpacks to nothing has a cost too, or a text of many would take quadratic time.
        self.spend(run.len())?;
        // One digit that is left over is less than a byte.
        let digits = standard_base64_digits(&run[..run.len() - usize::from(run.len() % 4 == 1)]);
        let packed = LENIENT_BASE64.decode(digits).expect("these are whole bytes of base64");
        let mut rest = &packed[..];
        let mut bytes = self.inflate(&mut rest)?;
        while bytes.starts_with(&START) {
            bytes = self.inflate(&mut &bytes[..])?;
        }
        Ok(Unpacked { bytes, digits: ((packed.len() - rest.len()) * 4).div_ceil(3) })
    }

    fn inflate(&mut self, packed: &mut &[u8]) -> Result<Vec<u8>, TooLarge> {
        let mut bytes = Vec::new();
        while packed.starts_with(&START) {
            let earlier = bytes.len();
            let read = GzDecoder::new(&mut *packed).take(self.0 as u64 + 1).read_to_end(&mut bytes);
            self.spend(bytes.len() - earlier)?;
            if read.is_err() {
                break;
            }
        }
        Ok(bytes)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), TooLarge> {
        let left = self.0.checked_sub(bytes);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(TooLarge)
    }
}
