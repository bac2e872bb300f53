//! Numbers as each language writes them.

use super::{Language, tr};

const MINUS: char = '−';

impl Language {
    /// 12,345.6 in English, and 12 345,6 in Hungarian, which groups only from five digits.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        let (group, point, grouped_from) = match self {
            Self::English => (',', '.', 4),
            Self::Hungarian => ('\u{a0}', ',', 5),
        };
        let digits = format!("{:.decimals$}", number.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut text = String::new();
        if number < 0.0 && digits.contains(|digit| matches!(digit, '1'..='9')) {
            text.push(MINUS);
        }
        for (index, digit) in whole.chars().enumerate() {
            if index > 0 && whole.len() >= grouped_from && (whole.len() - index).is_multiple_of(3) {
                text.push(group);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(point);
            text.push_str(fraction);
        }
        text
    }

    pub fn whole(self, number: impl TryInto<i64>) -> String {
        self.decimal(number.try_into().unwrap_or(i64::MAX) as f64, 0)
    }

    /// A large count in a few characters: 12.3 M.
    pub fn abridged(self, count: f64) -> String {
        let figure = |unit: f64| self.decimal(count / unit, usize::from(count < 100.0 * unit));
        match count {
            ..1e6 => tr!(self, "thousands", figure = figure(1e3)),
            ..1e9 => tr!(self, "millions", figure = figure(1e6)),
            _ => tr!(self, "billions", figure = figure(1e9)),
        }
    }

    pub fn percent(self, fraction: f64, decimals: usize) -> String {
        self.decimal(fraction * 100.0, decimals) + "%"
    }
}

/// +3, 0 or −2.
pub fn signed(number: i32) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".to_owned(),
        _ => format!("{MINUS}{}", number.unsigned_abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, Hungarian};

    #[test]
    fn each_language_has_its_own_marks() {
        assert_eq!(English.decimal(-1_234_567.891, 1), "−1,234,567.9");
        assert_eq!(Hungarian.decimal(12_345.678, 2), "12\u{a0}345,68");
        assert_eq!((Hungarian.whole(9_999), English.whole(9_999)), ("9999".into(), "9,999".into()));
        assert_eq!((Hungarian.percent(0.649, 1), English.decimal(-0.01, 1)), ("64,9%".into(), "0.0".into()));
    }
}
