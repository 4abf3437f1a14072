//! How the releases that read numbers into 64-bit floats print them.

/// The fewest digits within half a unit in the last place of `float`, without an exponent.
pub fn float_text(float: f64) -> String {
    const MANTISSA: u64 = (1 << 52) - 1;
    let shortest = float.to_string();
    // With the number of places given, an exact tie goes to the even digit.
    let usual = shortest.split_once('.').map(|(_, places)| format!("{float:.*}", places.len())).unwrap_or(shortest);
    if !float.is_normal() || float.to_bits() & MANTISSA != 0 {
        return usual;
    }
    // Below a power of two the floats lie twice as close. The usual shortest form allows for that; this one
    // accepts any digits down to the previous float.
    let exact = |float: f64| format!("{float:.1074}");
    let (digits, previous) = (exact(float.abs()), exact(float.abs().next_down()));
    let previous = format!("{previous:0>0$}", digits.len());
    let shared = digits.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b);
    let (kept, dropped) = digits.split_at(shared.count() + 1);
    let truncated = kept.to_owned() + &dropped.replace(|digit| digit != '.', "0");
    let truncated = truncated.trim_end_matches('0').trim_end_matches('.');
    let significant = |text: &str| text.replace(['-', '.'], "").trim_matches('0').len();
    let rounds_down = dropped.trim_start_matches('.') < "5";
    if significant(truncated) < significant(&usual) + usize::from(rounds_down) {
        return format!("{}{truncated}", if float < 0.0 { "-" } else { "" });
    }
    usual
}

#[cfg(test)]
mod tests {
    use super::float_text;

    #[test]
    fn floats_print_with_the_fewest_digits() {
        assert_eq!(float_text(1e21), "1000000000000000000000");
        assert_eq!(float_text(-0.0), "-0");
        assert_eq!(float_text(0.5), "0.5");
        assert_eq!(float_text(2f64.powi(-24)), "0.00000005960464477539062");
        assert_eq!(float_text(1.0), "1");
        assert_eq!(float_text(1024.0), "1024");
        assert_eq!(float_text(2f64.powi(63)), "9223372036854776000");
        assert_eq!(float_text(2f64.powi(64)), "18446744073709550000");
        assert_eq!(float_text(-(2f64.powi(64))), "-18446744073709550000");
    }
}
