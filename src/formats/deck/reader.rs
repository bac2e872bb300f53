//! A deck as a stream of lines, read in constant memory.

use super::line::{LineReader, is_gap};
use crate::document::MOST_DECK_CARDS;
use crate::formats::error::deck::{Cause, LineFault, Note};
use crate::messages::excerpt;
use crate::pile::{Card, Rank, Suit};

/// How much to feed at a time. A longer line is read in parts.
pub const PIECE: usize = 1 << 16;
/// A file with more lines of prose than this above its cards is no deck.
const MOST_TITLES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Any,
    /// Only `C 8`, one card a line, as the exercise has it.
    Strict,
}

/// Is given each card with its line, and each fault.
pub trait Sink: FnMut(Result<(Card, usize), LineFault>) {}
impl<F: FnMut(Result<(Card, usize), LineFault>)> Sink for F {}

pub struct DeckReader {
    spelling: Spelling,
    words: LineReader,
    /// The line being read, counted from 1, and as much of it as is not dealt with yet.
    line: usize,
    unread: String,
    /// The rest of this long line is a comment, or follows a fault.
    skipping: bool,
    cards: usize,
    had_fault: bool,
    was_strict: bool,
    titles: Vec<(usize, String)>,
    /// The first comment that could as well be a numbered card, as `#1 C 8` could.
    numbered_comment: Option<(usize, String)>,
    seen: u64,
    first_repeat: Option<(Card, usize)>,
}

const SUIT_BY_LETTER: [Option<Suit>; 256] = {
    let (mut table, mut index) = ([None; 256], 0);
    while index < Suit::ALL.len() {
        table[Suit::ALL[index].letter() as usize] = Some(Suit::ALL[index]);
        index += 1;
    }
    table
};
const RANK_BY_LETTER: [Option<Rank>; 256] = {
    let (mut table, mut index) = ([None; 256], 0);
    while index < Rank::ALL.len() {
        table[Rank::ALL[index].letter() as usize] = Some(Rank::ALL[index]);
        index += 1;
    }
    table
};

#[inline]
fn strict_card(line: &[u8]) -> Option<Card> {
    let &[suit, b' ', rank] = line else { return None };
    Some(Card::new(SUIT_BY_LETTER[usize::from(suit)]?, RANK_BY_LETTER[usize::from(rank)]?))
}

/// How many whole lines at the start of `text` have no word or are plainly comments, and their length.
fn empty_lines(text: &str) -> (usize, usize) {
    let (mut lines, mut length, mut in_comment) = (0, 0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => (lines, length, in_comment) = (lines + 1, at + 1, false),
            _ if in_comment => {}
            _ if byte.is_ascii() && is_gap(char::from(byte)) => {}
            b'#' if !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()) => in_comment = true,
            _ => break,
        }
    }
    (lines, length)
}

impl DeckReader {
    pub fn new(spelling: Spelling) -> Self {
        Self {
            spelling,
            words: LineReader::default(),
            line: 1,
            unread: String::new(),
            skipping: false,
            cards: 0,
            had_fault: false,
            was_strict: true,
            titles: Vec::new(),
            numbered_comment: None,
            seen: 0,
            first_repeat: None,
        }
    }

    /// Takes the next piece of decoded text.
    pub fn feed(&mut self, mut text: &str, sink: &mut impl Sink) {
        while self.cards <= MOST_DECK_CARDS {
            let at_line_start = self.unread.is_empty() && !self.skipping;
            // Nearly every line of a large deck is plain, and needs no search for its end.
            if at_line_start
                && let [line @ .., b'\n'] = text.as_bytes().get(..4).unwrap_or_default()
                && let Some(card) = strict_card(line)
            {
                self.found(card, sink);
                text = &text[4..];
            } else if at_line_start
                && self.spelling == Spelling::Any
                && let (lines @ 1.., length) = empty_lines(text)
            {
                (self.was_strict, text) = (false, &text[length..]);
                self.line += lines - 1;
            } else if let Some(end) = text.bytes().position(|byte| byte == b'\n') {
                self.take(&text[..end], false, sink);
                self.skipping = false;
                text = &text[end + 1..];
            } else {
                return self.take(text, true, sink);
            }
            self.line += 1;
        }
    }

    pub fn finish(&mut self, sink: &mut impl Sink) {
        if !self.unread.is_empty() {
            self.take("", false, sink);
        }
        if self.cards > 0 || self.had_fault {
            return;
        }
        if let Some((line, text)) = self.numbered_comment.take() {
            sink(Err(LineFault { line, text, cause: Cause::NumberedByHash }));
        } else if !self.titles.is_empty() {
            // Titles are what stands above cards. With no card under them, this is some other file.
            let (line, text) = std::mem::take(&mut self.titles).swap_remove(0);
            sink(Err(LineFault { line, text, cause: Cause::NoCard }));
        }
    }

    pub fn was_strict(&self) -> bool {
        self.was_strict
    }

    pub fn notes(&self) -> Vec<Note> {
        let titles = self.titles.iter().map(|(line, text)| Note::Title { line: *line, text: text.clone() });
        let count = self.cards - self.seen.count_ones() as usize;
        let comment = self.numbered_comment.clone().map(|(line, text)| Note::Comment { line, text });
        titles
            .chain(comment)
            .chain(self.first_repeat.map(|(first, line)| Note::Repeats { count, first, line }))
            .collect()
    }

    /// Adds to the current line, and reads it if it is whole or too long to hold.
    fn take(&mut self, text: &str, goes_on: bool, sink: &mut impl Sink) {
        if self.skipping {
            return;
        }
        let mut held = std::mem::take(&mut self.unread);
        let line = if held.is_empty() && !goes_on {
            text
        } else {
            held.push_str(text);
            &held
        };
        let used = if goes_on && line.len() < PIECE { Ok(0) } else { self.read(line, goes_on, sink) };
        let used = used.unwrap_or_else(|cause| {
            (self.had_fault, self.skipping) = (true, true);
            sink(Err(LineFault { line: self.line, text: excerpt(line), cause }));
            line.len()
        });
        if used < held.len() {
            held.drain(..used);
            self.unread = held;
        }
    }

    fn read(&mut self, line: &str, goes_on: bool, sink: &mut impl Sink) -> Result<usize, Cause> {
        if let Some(card) = strict_card(line.as_bytes()) {
            self.found(card, sink);
            return Ok(line.len());
        }
        self.was_strict = false;
        if self.spelling == Spelling::Strict {
            return Err(Cause::NotStrict);
        }
        let begins_one = |(at, byte)| byte == b'#' || byte == b'/' && line[at..].starts_with("//");
        let comment = line.bytes().enumerate().position(begins_one);
        if comment.is_some() && self.numbered_comment.is_none() && self.is_numbered_card(line) {
            self.numbered_comment = Some((self.line, excerpt(line)));
        }
        let goes_on = goes_on && comment.is_none();
        // A part of a long line ends at a separator, so that no word is cut in two.
        let is_separator = |c: char| c.is_whitespace() || ",;|".contains(c);
        let last_gap = || line.rfind(is_separator).filter(|&at| goes_on && at > 0);
        let content = &line[..comment.or_else(last_gap).unwrap_or(line.len())];
        self.skipping = comment.is_some();
        match self.words.read(content, goes_on) {
            Ok(0) if goes_on => Err(Cause::Unknown(excerpt(line))),
            Ok(used) => {
                for index in 0..self.words.cards.len() {
                    self.found(self.words.cards[index], sink);
                }
                Ok(if goes_on { used } else { line.len() })
            }
            Err(_)
                if self.cards == 0
                    && !goes_on
                    && self.titles.len() < MOST_TITLES
                    && self.words.is_title(content) =>
            {
                self.titles.push((self.line, excerpt(line)));
                Ok(line.len())
            }
            Err(cause) => Err(cause),
        }
    }

    fn is_numbered_card(&mut self, line: &str) -> bool {
        let Some(comment) = line.trim_start().strip_prefix('#') else { return false };
        let rest = comment.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < comment.len() && self.words.read(rest, false).is_ok() && !self.words.cards.is_empty()
    }

    #[inline]
    fn found(&mut self, card: Card, sink: &mut impl Sink) {
        self.cards += 1;
        if self.first_repeat.is_none() && self.seen >> card.index() & 1 == 1 {
            self.first_repeat = Some((card, self.line));
        }
        self.seen |= 1 << card.index();
        if self.cards <= MOST_DECK_CARDS {
            sink(Ok((card, self.line)));
        } else if self.cards == MOST_DECK_CARDS + 1 {
            sink(Err(LineFault { line: self.line, text: card.to_string(), cause: Cause::TooManyCards }));
        }
    }
}
