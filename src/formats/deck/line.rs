//! One line of a deck file: cut into words, and the words paired into cards. It never guesses.

use std::ops::Range;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::words::{self, Half};
use crate::formats::error::deck::Cause;
use crate::formats::text::{folded, is_invisible};
use crate::messages::excerpt;
use crate::pile::Card;

/// A card in a spelling that is not known may have so many words beside its rank, as `8 de coeur` has.
const WORDS_IN_A_SUIT: usize = 2;

/// These end a spreadsheet's cell or an item of a list.
fn is_field_mark(c: char) -> bool {
    matches!(c, ',' | ';' | '\t' | '|')
}

/// Whether it only sets words apart.
#[rustfmt::skip]
#[inline]
pub fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '-' | '_' | '/' | ':' | '.' | '=' | '*')
        || is_field_mark(c)
        || c.is_whitespace()
        || !c.is_ascii() && (is_invisible(c) || "„“”‘’«»–—•·◦▪".contains(c))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Half(Half),
    Card(Card),
    Joker,
    /// A number that is no rank.
    Number,
    Unknown,
}

#[derive(Clone, Debug)]
struct Word {
    meaning: Meaning,
    span: Range<usize>,
    /// Words with no field mark between them share this.
    field: usize,
    /// A number followed by `.`, `)` or `:`.
    may_number_a_list: bool,
}

/// Reads lines one after another, keeping its buffers.
#[derive(Default)]
pub struct LineReader {
    words: Vec<Word>,
    /// The word being looked up, folded.
    key: String,
    pub cards: Vec<Card>,
}

impl LineReader {
    /// Fills `cards` from a line without its comment, and returns how many bytes it used: all of
    /// them, unless the line `goes_on` and breaks off within a card.
    pub fn read(&mut self, line: &str, goes_on: bool) -> Result<usize, Cause> {
        self.cut(line);
        self.pair(line, 0, goes_on).or_else(|cause| {
            // `1 - C 8` is a numbered item, but `8 - C` is a card: so this reading comes second.
            let after_number = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
            let dashed = line.trim_start().len() > after_number.len()
                && [" - ", " – "].iter().any(|dash| after_number.starts_with(dash));
            let cause = if self.is_one_card_among_columns(line) { Cause::ExtraColumn } else { cause };
            if dashed { self.pair(line, 1, goes_on).map_err(|_| cause) } else { Err(cause) }
        })
    }

    /// Whether a suit and a rank are two columns side by side, and no other column is meant as a card.
    fn is_one_card_among_columns(&self, line: &str) -> bool {
        let is_mark = |c: char| c == ':' || is_field_mark(c);
        let columns: Vec<&[Word]> = self
            .words
            .chunk_by(|left, right| !line[left.span.end..right.span.start].contains(is_mark))
            .collect();
        let is_a_card = |pair: &[&[Word]]| match (pair[0], pair[1]) {
            ([Word { meaning: Meaning::Half(left), .. }], [Word { meaning: Meaning::Half(right), .. }]) => {
                left.with(*right).is_some()
            }
            _ => false,
        };
        let could_be_a_suit = |word: &&Word| match word.meaning {
            Meaning::Half(Half::Suit(_)) | Meaning::Card(_) | Meaning::Joker => true,
            Meaning::Unknown => {
                word.span.len() == 1 || words::is_meant_as_a_suit(&folded(&line[word.span.clone()]))
            }
            Meaning::Half(Half::Rank(_)) | Meaning::Number => false,
        };
        columns.len() > 2
            && columns.windows(2).any(is_a_card)
            && self.words.iter().filter(could_be_a_suit).count() == 1
    }

    /// Whether the line just read cannot be a card that is mistyped, or spelt in another language: it has no
    /// suit, has a word that is not within one typo of a suit or a rank, and is not a rank beside a word or two.
    pub fn is_title(&self, line: &str) -> bool {
        let unknown = || {
            let words = self.words.iter().filter(|word| word.meaning == Meaning::Unknown);
            words
                .map(|word| folded(&line[word.span.clone()]))
                .filter(|word| word.starts_with(char::is_alphabetic))
        };
        let is_a_card = |word: &Word| {
            matches!(word.meaning, Meaning::Half(Half::Suit(_)) | Meaning::Card(_) | Meaning::Joker)
        };
        let ranks = self.words.iter().filter(|word| matches!(word.meaning, Meaning::Half(_))).count();
        let is_a_year = |word: &Word| word.meaning == Meaning::Number && word.span.len() == 4;
        let has_a_cards_shape =
            unknown().count() <= WORDS_IN_A_SUIT * ranks && !self.words.iter().any(is_a_year);
        !self.words.iter().any(is_a_card)
            && (!has_a_cards_shape || unknown().any(|word| words::begins_like_a_title(&word)))
            && !unknown().any(|word| words::is_meant_as_a_suit(&word))
            && unknown().any(|word| words::is_plainly_no_card(&word))
    }

    fn cut(&mut self, line: &str) {
        self.words.clear();
        let (mut at, mut field) = (0, 0);
        let is_digit_at = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        while let Some(c) = line[at..].chars().next() {
            let (start, rest) = (at, &line[at..]);
            let mut push = |meaning, span: Range<usize>, may_number_a_list| {
                let span = start + span.start..start + span.end;
                self.words.push(Word { meaning, span, field, may_number_a_list });
            };
            if c.is_ascii_digit() {
                let (meaning, length) = number(rest);
                let next = rest.bytes().skip(length).find(|&byte| byte != b' ');
                push(meaning, 0..length, matches!(next, Some(b'.' | b')' | b':' | b']')));
                at += length;
            } else if is_letter(c) {
                let word = &rest[..word_length(rest)];
                at += word.len();
                let beside_digit = is_digit_at(start.wrapping_sub(1)) || is_digit_at(at);
                letters(word, &mut self.key, beside_digit, |meaning, span| push(meaning, span, false));
            } else {
                if !is_gap(c) {
                    push(symbol(c), 0..c.len_utf8(), false);
                }
                field += usize::from(is_field_mark(c));
                at += c.len_utf8();
            }
        }
    }

    fn pair(&mut self, line: &str, skip: usize, goes_on: bool) -> Result<usize, Cause> {
        self.cards.clear();
        let words = &self.words;
        let text = |word: &Word| excerpt(&line[word.span.clone()]);
        if let Some(word) =
            words.iter().find(|word| matches!(word.meaning, Meaning::Joker | Meaning::Unknown))
        {
            return Err(if word.meaning == Meaning::Joker {
                Cause::Joker
            } else {
                Cause::Unknown(text(word))
            });
        }
        let mut shape = LineShape::default();
        let mut index = skip;
        while let Some(word) = words.get(index) {
            let next = words.get(index + 1);
            let (card, used) = match (word.meaning, next.map(|next| next.meaning)) {
                (Meaning::Card(card), _) => (card, 1),
                (_, None) if goes_on => return Ok(word.span.start),
                (_, Some(_)) if word.may_number_a_list => {
                    index += 1;
                    continue;
                }
                (Meaning::Half(half), Some(Meaning::Half(other))) if let Some(card) = half.with(other) => {
                    (card, 2)
                }
                (Meaning::Half(Half::Suit(_)), Some(Meaning::Number)) => {
                    return Err(Cause::BadRank(text(&words[index + 1])));
                }
                (Meaning::Half(Half::Suit(_)), _) => return Err(Cause::NoRank(text(word))),
                _ => return Err(self.lone_number(line, index)),
            };
            if !shape.admits(card, words, index..index + used) {
                return Err(Cause::ExtraColumn);
            }
            self.cards.push(card);
            index += used;
        }
        Ok(line.len())
    }

    /// Why the rank or number at `index` has no suit to go with it.
    fn lone_number(&self, line: &str, index: usize) -> Cause {
        let is_number = |word: &Word| line[word.span.clone()].starts_with(|c: char| c.is_ascii_digit());
        let (word, text) = (&self.words[index], excerpt(&line[self.words[index].span.clone()]));
        let has_a_suit = self
            .words
            .iter()
            .any(|word| matches!(word.meaning, Meaning::Half(Half::Suit(_)) | Meaning::Card(_)));
        if self.words.len() > 1 && self.words.iter().all(is_number) {
            Cause::NumberedSuit
        } else if has_a_suit && self.words.len() == 3 && self.words[0].field != self.words[2].field {
            Cause::ExtraColumn
        } else if word.meaning == Meaning::Number {
            Cause::BadRank(text)
        } else {
            Cause::NoSuit(text)
        }
    }
}

/// What the earlier cards of a line looked like. Words can pair up by accident across the columns
/// of a table, and a change of shape is what gives that away.
#[derive(Default)]
struct LineShape {
    in_two_fields: Option<bool>,
    last: Option<(Card, usize)>,
}

impl LineShape {
    fn admits(&mut self, card: Card, words: &[Word], span: Range<usize>) -> bool {
        let (first, last) = (&words[span.start], &words[span.end - 1]);
        let before =
            span.start.checked_sub(1).map(|index| &words[index]).filter(|word| !word.may_number_a_list);
        let after = words.get(span.end);
        let in_two_fields = first.field != last.field;
        let shares_a_field = before.is_some_and(|word| word.field == first.field)
            || after.is_some_and(|word| word.field == last.field);
        // As in `C 8D 9`: the halves are apart, while one of them is joined to a neighbour.
        let torn = span.len() == 2
            && first.span.end != last.span.start
            && (before.is_some_and(|word| word.span.end == first.span.start)
                || after.is_some_and(|word| word.span.start == last.span.end));
        // As in `8C, Eight of Clubs`: a column that spells the card out.
        let length = last.span.end - first.span.start;
        let spelt_again = self
            .last
            .replace((card, length))
            .is_some_and(|(earlier, its_length)| earlier == card && its_length.abs_diff(length) > 3);
        let same_shape = *self.in_two_fields.get_or_insert(in_two_fields) == in_two_fields;
        same_shape && !(torn || spelt_again || (in_two_fields && shares_a_field))
    }
}

/// The number that `text` starts with, and its length with a spreadsheet's `.0` or a Hungarian ending.
fn number(text: &str) -> (Meaning, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(text);
    // No rank needs more than two digits, but for zeros in front.
    let (front, last) = text.as_bytes()[..length].split_at(length.saturating_sub(2));
    let value = last.iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    let value = if front.iter().all(|&digit| digit == b'0') { value } else { 0 };
    let rest = &text[length..];
    if let Some(fraction) = rest
        .strip_prefix(".0")
        .filter(|fraction| fraction[..digits(fraction)].bytes().all(|digit| digit == b'0'))
    {
        length += 2 + digits(fraction);
    } else if let Some(ending) = rest.strip_prefix('-')
        && folded(&ending[..word_length(ending)]) == words::hungarian_ending(value)
    {
        length += 1 + word_length(ending);
    }
    (words::numbered_rank(value).map_or(Meaning::Number, |rank| Meaning::Half(Half::Rank(rank))), length)
}

/// Unicode's table is slow to ask, and the accented Latin letters all stand together.
#[inline]
fn is_letter(c: char) -> bool {
    matches!(c, 'À'..='ɏ' if c != '×' && c != '÷') || c.is_alphabetic()
}

/// An apostrophe between letters is part of the word, or `Anna's deck` would have a suit in it.
fn word_length(text: &str) -> usize {
    let goes_on = |&(at, c): &(usize, char)| {
        is_letter(c)
            || (!c.is_ascii() && is_combining_mark(c) && !is_invisible(c))
            || (matches!(c, '\'' | '’') && text[at + c.len_utf8()..].starts_with(char::is_alphabetic))
    };
    let plain = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let mut others = text[plain..].char_indices().map(|(at, c)| (plain + at, c));
    others.find(|character| !goes_on(character)).map_or(text.len(), |(at, _)| at)
}

fn letters(word: &str, key: &mut String, beside_digit: bool, mut push: impl FnMut(Meaning, Range<usize>)) {
    key.clear();
    if word.is_ascii() {
        key.push_str(word);
        key.make_ascii_lowercase();
    } else {
        for c in word.chars() {
            decompose_compatible(c, |part| match part {
                _ if part.is_ascii() => key.push(part.to_ascii_lowercase()),
                _ if is_combining_mark(part) => {}
                _ => key.extend(part.to_lowercase()),
            });
        }
    }
    // Cards run together, as in `8cTdAh`. Without a digit or poker's capitals it could be `cats`.
    let letter = |at: usize| words::half(&key[at..=at]);
    let poker_case = || word.bytes().enumerate().all(|(at, byte)| byte.is_ascii_uppercase() == (at % 2 == 0));
    let run_together = || {
        word.is_ascii() && (0..word.len()).all(|at| letter(at).is_some()) && (beside_digit || poker_case())
    };
    // As in `8ofClubs`.
    let after_of = || {
        words::half(key.strip_prefix("of").filter(|_| beside_digit)?)
            .filter(|half| matches!(half, Half::Suit(_)))
    };
    let meaning = match words::half(key).or_else(after_of) {
        Some(half) => Meaning::Half(half),
        _ if run_together() => {
            for at in 0..word.len() {
                push(letter(at).map_or(Meaning::Unknown, Meaning::Half), at..at + 1);
            }
            return;
        }
        _ if words::is_filler(key) => return,
        _ if words::is_joker(key) => Meaning::Joker,
        _ => words::joined(key).map_or(Meaning::Unknown, Meaning::Card),
    };
    push(meaning, 0..word.len());
}

fn symbol(symbol: char) -> Meaning {
    let suit = words::suit_symbol(symbol).map(|suit| Meaning::Half(Half::Suit(suit)));
    let joker = words::JOKER_SYMBOLS.contains(&symbol).then_some(Meaning::Joker);
    suit.or(words::card_symbol(symbol).map(Meaning::Card)).or(joker).unwrap_or(Meaning::Unknown)
}
