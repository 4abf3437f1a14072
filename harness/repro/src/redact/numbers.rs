//! Replacements for numbers.
//!
//! A number's leading digits come from its rank in text order, which is how Terraform sorts a set of objects, and
//! its length from the rank of its length. Together they keep numeric order too. Signs and fractions stay, and
//! numbers that collide or round as floats still do.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bigdecimal::BigDecimal;
use itertools::Itertools;

/// From this power of ten on, a float cannot represent every integer.
const HUGE: i64 = 15;
/// From this power of ten on, a float loses the last digit whatever the first ones are.
const SURELY_ROUNDED: i64 = 18;
/// From this power of ten on, a number is too long to turn up in a text by chance.
const DISTINCTIVE: i64 = 9;
/// Up to this power of ten, some releases print a number with an exponent.
const TINY: i64 = -5;
/// Powers are cut off here, a little past the range of a float.
const FARTHEST: i64 = 400;
/// The class of zero, below all others.
const ZERO: i64 = -FARTHEST - 1;
/// More digits than a float has.
const LOST_DIGIT: usize = 19;

/// A number without its sign: `digits` with a point after the first, times ten to `power`. Sorts numerically.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Magnitude {
    is_nonzero: bool,
    power: i64,
    digits: String,
}

/// Numbers that are one float but for their sign, with the spellings of each.
type Group<'a> = BTreeMap<Magnitude, Vec<&'a str>>;

impl Magnitude {
    fn of(text: &str) -> Magnitude {
        // Only an exponent of about twenty digits fails to parse.
        let Ok(number) = text.parse::<BigDecimal>() else {
            return Magnitude { is_nonzero: true, power: i64::MAX, digits: text.to_owned() };
        };
        let (integer, scale) = number.into_bigint_and_exponent();
        let all_digits = integer.magnitude().to_string();
        let digits = all_digits.trim_end_matches('0').to_owned();
        let power = if digits.is_empty() { 0 } else { (all_digits.len() as i64 - 1).saturating_sub(scale) };
        Magnitude { is_nonzero: !digits.is_empty(), power, digits }
    }

    fn is_integer(&self) -> bool {
        self.digits.len() as i64 - 1 <= self.power
    }

    /// Which replacements have the same length.
    fn class(&self) -> i64 {
        match self.power {
            _ if !self.is_nonzero => ZERO,
            power if power > TINY => power.clamp(0, FARTHEST),
            power => power.max(-FARTHEST),
        }
    }
}

fn as_float(text: &str) -> f64 {
    text.parse().map_or(f64::INFINITY, f64::abs)
}

/// The replacement of each of `secrets` is long enough for the audit to find a copy of it.
pub fn replacements(numbers: &BTreeSet<String>, secrets: &BTreeSet<String>) -> HashMap<String, String> {
    let mut by_float: BTreeMap<u64, Group> = BTreeMap::new();
    for text in numbers {
        by_float.entry(as_float(text).to_bits()).or_default().entry(Magnitude::of(text)).or_default().push(text);
    }
    let groups = by_float.into_values().filter_map(|group| Some((group.keys().next_back()?.clone(), group)));
    let mut groups = groups.collect_vec();
    // The sort is stable, so numbers below one, whose text starts with `0`, stay first and in numeric order.
    groups.sort_by_key(|(largest, _)| (largest.power >= 0 && largest.is_nonzero).then(|| largest.digits.clone()));

    // There are 9 leading digits of width one, 90 of width two, and so on.
    let width = (1..).find(|width| 9 * 10_usize.pow(width - 1) >= groups.len()).unwrap_or(1);
    let of_secrets = secrets.iter().map(|secret| Magnitude::of(secret).class()).collect();
    let powers = powers(groups.iter().map(|(largest, _)| largest.class()).collect(), &of_secrets, width);
    let ranked = groups.iter().zip(10_u64.pow(width - 1)..);
    ranked.flat_map(|((largest, group), lead)| replace_group(group, lead, powers[&largest.class()])).collect()
}

/// The power of ten for each class.
fn powers(classes: BTreeSet<i64>, of_secrets: &BTreeSet<i64>, width: u32) -> BTreeMap<i64, i64> {
    let tiniest = classes.range(-FARTHEST..=TINY).next();
    let mut next = i64::from(width) - 1;
    let power = |class: i64| match class {
        ZERO => tiniest.map_or(next, |tiniest| tiniest - 1),
        ..=TINY => class,
        _ => {
            let power = match class {
                HUGE.. => next.max(class).max(SURELY_ROUNDED),
                _ if of_secrets.contains(&class) => next.max(DISTINCTIVE),
                _ => next,
            };
            next = power + 1;
            power
        }
    };
    classes.iter().copied().zip(classes.iter().copied().map(power)).collect()
}

fn replace_group(group: &Group, lead: u64, power: i64) -> Vec<(String, String)> {
    let places = power.unsigned_abs() as usize + 1;
    let mut base = if power < 0 { format!("0.{}{lead}", "0".repeat(places - 2)) } else { format!("{lead:0<places$}") };
    if (0..HUGE).contains(&power) && !group.keys().any(Magnitude::is_integer) {
        base += ".5";
    }
    let survives_a_float = |(magnitude, texts): (&Magnitude, &Vec<&str>)| {
        *magnitude == Magnitude::of(&format!("{:e}", as_float(texts[0])))
    };
    let first_rank = usize::from(!group.first_key_value().is_some_and(survives_a_float));
    let rank_width = group.len().to_string().len();

    let mut replaced = Vec::new();
    for ((magnitude, texts), rank) in group.iter().zip(first_rank..) {
        let value = match rank {
            0 => base.trim_end_matches(if power < 0 { '0' } else { ' ' }).to_owned(),
            _ if power >= HUGE && group.keys().all(Magnitude::is_integer) => {
                format!("{}{rank:0rank_width$}", &base[..base.len() - rank_width])
            }
            _ => format!("{}{rank:0width$}1", with_point(&base), width = LOST_DIGIT + rank_width),
        };
        // `1`, `1.0` and `1e0` are one number, but three JSON texts.
        let mut zeros = String::new();
        for &text in texts {
            let sign = if text.starts_with('-') && magnitude.is_nonzero { "-" } else { "" };
            let is_plain = text != "-0" && !text.contains(['e', 'E']) && !(text.contains('.') && text.ends_with('0'));
            let spelled = if is_plain {
                value.clone()
            } else {
                zeros.push('0');
                with_point(&value) + &zeros
            };
            replaced.push((text.to_owned(), format!("{sign}{spelled}")));
        }
    }
    replaced
}

fn with_point(number: &str) -> String {
    if number.contains('.') { number.to_owned() } else { format!("{number}.") }
}
