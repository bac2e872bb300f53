//! Numbers as each language writes them.

const MINUS: char = '−';

pub(super) struct NumberFormat {
    /// Between groups of three digits.
    pub group: char,
    /// Numbers of fewer digits than this are not grouped.
    pub grouped_from: usize,
    pub point: char,
}

impl NumberFormat {
    pub fn read_whole(&self, text: &str) -> Option<i64> {
        text.replace(|c: char| c.is_whitespace() || c == self.group, "").replace(MINUS, "-").parse().ok()
    }

    pub fn write(&self, number: f64, decimals: usize) -> String {
        let Self { group, grouped_from, point } = *self;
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
}

/// +3, 0 or −2.
pub fn signed(number: i32) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".to_owned(),
        _ => format!("{MINUS}{}", number.unsigned_abs()),
    }
}
