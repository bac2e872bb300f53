//! A printed line as words, numbers and marks.

use super::figure;
use crate::formats::text::{folded, is_invisible};

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// With any marks for decimals or thousands.
    pub digits: String,
    /// The end of a range like `17-20`.
    pub to: Option<u64>,
    pub is_percent: bool,
    /// Folded, as of `1st` or `14-nél`.
    pub ending: String,
}

impl Number {
    /// If it is plain digits.
    pub fn whole(&self) -> Option<u64> {
        self.digits.parse().ok().filter(|_| self.to.is_none())
    }

    pub fn count(&self) -> Option<u64> {
        figure::count(&self.digits).ok().filter(|_| !self.is_percent && self.to.is_none())
    }

    /// With the step to which it is rounded.
    pub fn decimal(&self) -> Option<(f64, f64)> {
        let decimals = self.digits.split_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
        Some((figure::decimal(&self.digits).filter(|_| self.to.is_none())?, 0.1_f64.powi(decimals as i32)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Folded.
    Word(String),
    Number(Number),
    /// What joins a label to its value: `:`, `=` or an arrow.
    Link,
    Mark(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the line.
    pub span: std::ops::Range<usize>,
    /// Whether a tab or two spaces stand before it.
    pub is_apart: bool,
    pub is_in_brackets: bool,
}

/// Without `has_decimal_commas` every comma sets two things apart.
pub fn tokens(line: &str, has_decimal_commas: bool) -> Vec<Token> {
    let (mut tokens, mut end, mut depth) = (Vec::new(), 0, 0_u32);
    loop {
        let rest =
            line[end..].trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c) || is_quote(c));
        let start = line.len() - rest.len();
        let Some(first) = rest.chars().next() else { return tokens };
        let (kind, after) = if first.is_ascii_digit() {
            let (number, after) = number(rest, has_decimal_commas, depth > 0);
            (Kind::Number(number), after)
        } else if first.is_alphabetic() {
            let (word, after) = split(rest, is_letter);
            (Kind::Word(folded(word)), after)
        } else if let Some(after) =
            ["-->", "->", "=>", "→", ":", "="].iter().find_map(|it| rest.strip_prefix(it))
        {
            (Kind::Link, after)
        } else {
            (Kind::Mark(first), &rest[first.len_utf8()..])
        };
        depth = (depth + u32::from("{[".contains(first))).saturating_sub(u32::from("}]".contains(first)));
        let is_apart = line[end..start].contains('\t') || line[end..start].contains("  ");
        end = line.len() - after.len();
        tokens.push(Token { kind, span: start..end, is_apart, is_in_brackets: depth > 0 });
    }
}

fn is_quote(c: char) -> bool {
    "\"'“”„‘’".contains(c)
}

/// An accent may be a character of its own.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c)
}

fn split(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    split(text, |c| c.is_ascii_digit())
}

/// The number that `text` begins with, and what follows it.
fn number(text: &str, has_decimal_commas: bool, is_in_brackets: bool) -> (Number, &str) {
    let mut rest = digits(text).1;
    while let Some(mark) = rest.chars().next() {
        let (more, after) = digits(&rest[mark.len_utf8()..]);
        let goes_on = match mark {
            '.' => true,
            '\u{a0}' | '\u{202f}' => more.len() == 3,
            // Not the comma of `50,14=70`, `60,0.603` or `[14,70]`.
            ',' => {
                let begins_another = after.starts_with(['=', ':'])
                    || after.strip_prefix(['-', '–', '.']).is_some_and(|next| !digits(next).0.is_empty());
                let is_a_rate = text.starts_with("0,") || after.starts_with('%');
                has_decimal_commas && !begins_another && (is_a_rate || !is_in_brackets)
            }
            _ => false,
        };
        if !goes_on || more.is_empty() {
            break;
        }
        rest = after;
    }
    let own = text[..text.len() - rest.len()].to_owned();
    let (last, after) = rest.strip_prefix(['-', '–']).or(rest.strip_prefix("..")).map_or(("", rest), digits);
    let to = last.parse().ok();
    let rest = if to.is_some() { after } else { rest };
    let percent = rest.strip_prefix([' ', '\u{a0}', '\u{202f}']).unwrap_or(rest).strip_prefix('%');
    let rest = percent.unwrap_or(rest);
    let (ending, after) = split(rest.strip_prefix('-').unwrap_or(rest), is_letter);
    let rest = if ending.is_empty() { rest } else { after };
    (Number { digits: own, to, is_percent: percent.is_some(), ending: folded(ending) }, rest)
}
