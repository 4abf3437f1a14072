//! Numbers compared by exact value, without ever expanding an exponent.

pub fn same_number(left: &str, right: &str) -> bool {
    left == right || decimal(left).is_some_and(|left| Some(left) == decimal(right))
}

/// Whether it is negative, its significant digits, and the power of ten of the last one.
fn decimal(text: &str) -> Option<(bool, String, i128)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole.trim_start_matches('-'), fraction].concat();
    let significant = digits.trim_matches('0');
    if significant.is_empty() {
        return Some((false, String::new(), 0));
    }
    let zeros = digits.len() - digits.trim_end_matches('0').len();
    let power = i128::from(exponent.parse::<i64>().ok()?) + zeros as i128 - fraction.len() as i128;
    Some((whole.starts_with('-'), significant.to_owned(), power))
}

#[cfg(test)]
mod tests {
    use super::same_number;

    #[test]
    fn spelling_does_not_matter_and_every_digit_does() {
        for (left, right) in [("1.0", "1"), ("1E3", "1000"), ("-0", "0"), ("0.050", "5e-2")] {
            assert!(same_number(left, right), "{left} {right}");
        }
        for (left, right) in [("9007199254740993", "9007199254740992"), ("-1", "1"), ("1e999999999999", "1")] {
            assert!(!same_number(left, right), "{left} {right}");
        }
    }
}
