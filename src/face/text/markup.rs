//! The marks that a designer may put in a text: bold, italics and symbols. Anything else stays as typed.

use std::ops::Range;
use std::sync::Arc;

use crate::abilities::look::OwnPicture;
use crate::abilities::name_key;
use crate::face::picture::{Art, library};

/// What stands in the text for a symbol.
pub(super) const SYMBOL: char = '\u{fffc}';
const LONGEST_SYMBOL_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    Bold,
    Italic,
}

/// What opens, what closes, and what it makes of the text between. The longest stars come first.
const PAIRS: [(&str, &str, &[Emphasis]); 7] = [
    ("***", "***", &[Emphasis::Bold, Emphasis::Italic]),
    ("**", "**", &[Emphasis::Bold]),
    ("*", "*", &[Emphasis::Italic]),
    ("<b>", "</b>", &[Emphasis::Bold]),
    ("<strong>", "</strong>", &[Emphasis::Bold]),
    ("<i>", "</i>", &[Emphasis::Italic]),
    ("<em>", "</em>", &[Emphasis::Italic]),
];

/// A text without its marks, and what they said.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marked {
    pub(super) text: String,
    pub(super) emphases: Vec<(Range<usize>, Emphasis)>,
    /// Each with its place in the text.
    pub(super) symbols: Vec<(usize, Art)>,
}

/// The name in the braces or brackets that `text` begins with.
fn bracketed(text: &str) -> Option<&str> {
    let close = if text.starts_with('{') { '}' } else { text.starts_with('[').then_some(']')? };
    let near = &text[1..text.floor_char_boundary(LONGEST_SYMBOL_NAME + 2)];
    near.split_once(close).map(|(name, _)| name).filter(|name| !name.trim().is_empty())
}

/// All that could name a symbol in a text.
pub fn symbol_names(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(['{', '[']).filter_map(|(at, _)| bracketed(&text[at..]))
}

/// Where in `inside` a pair closes. Stars hug their words, which tells them from those in `2 * 3 * 4`.
fn closing(inside: &str, close: &str) -> Option<usize> {
    if !close.starts_with('*') {
        return inside.to_ascii_lowercase().find(close);
    }
    let is_loose = |c: char| c.is_whitespace() || c == '*';
    let closes = |&at: &usize| {
        let (before, after) = (&inside[..at], &inside[at + close.len()..]);
        let is_in_a_word = close == "*" && after.starts_with(|c: char| c.is_alphanumeric() || c == '*');
        at > 0 && !before.ends_with(is_loose) && !is_in_a_word
    };
    let end = inside.match_indices(close).map(|(at, _)| at).find(closes)?;
    (!inside.starts_with(is_loose) && inside[..end].contains(char::is_alphanumeric)).then_some(end)
}

impl Marked {
    pub fn plain(text: &str) -> Self {
        Self { text: text.replace('\t', " "), ..Self::default() }
    }

    /// A picture in `symbols` comes before the library's of the same name.
    pub fn read(text: &str, symbols: &[Arc<OwnPicture>]) -> Self {
        let mut marked = Self::default();
        marked.add(&text.trim().replace('\t', " "), symbols, 0);
        marked
    }

    pub fn in_italics(mut self) -> Self {
        self.emphases.push((0..self.text.len(), Emphasis::Italic));
        self
    }

    pub fn with_symbol(mut self, art: Art) -> Self {
        self.symbols.push((self.text.len(), art));
        self.text.push(SYMBOL);
        self
    }

    fn add(&mut self, mut rest: &str, symbols: &[Arc<OwnPicture>], depth: usize) {
        while let Some(at) = rest.find(['*', '<', '{', '[']) {
            self.text.push_str(&rest[..at]);
            rest = &rest[at..];
            let taken = self.add_symbol(rest, symbols).or_else(|| self.add_pair(rest, symbols, depth));
            self.text.push_str(if taken.is_some() { "" } else { &rest[..1] });
            rest = &rest[taken.unwrap_or(1)..];
        }
        self.text.push_str(rest);
    }

    /// This and the next return how much of `text` they took.
    fn add_symbol(&mut self, text: &str, symbols: &[Arc<OwnPicture>]) -> Option<usize> {
        let name = bracketed(text)?;
        let file = symbols.iter().find(|file| name_key(file.name()) == name_key(name)).cloned().map(Art::Own);
        let art = file.or_else(|| Some(Art::Drawing(library::called(name)?.drawing)))?;
        *self = std::mem::take(self).with_symbol(art);
        Some(name.len() + 2)
    }

    fn add_pair(&mut self, text: &str, symbols: &[Arc<OwnPicture>], depth: usize) -> Option<usize> {
        let opens = |open: &str| text.get(..open.len()).is_some_and(|start| start.eq_ignore_ascii_case(open));
        let (open, close, emphases) =
            PAIRS.into_iter().find(|(open, ..)| opens(open) && depth < PAIRS.len())?;
        if open == "*" && self.text.ends_with(|c: char| c.is_alphanumeric() || c == '*') {
            return None;
        }
        let (inside, start) = (&text[open.len()..], self.text.len());
        let end = closing(inside, close)?;
        self.add(&inside[..end], symbols, depth + 1);
        self.emphases.extend(emphases.iter().map(|&emphasis| (start..self.text.len(), emphasis)));
        Some(open.len() + end + close.len())
    }

    /// Its first bytes, and an ellipsis.
    pub(super) fn cut_at(&self, end: usize) -> Self {
        let kept = self.text[..end].trim_end();
        let emphases = self.emphases.iter().filter(|(range, _)| range.start < kept.len());
        Self {
            text: format!("{kept}…"),
            emphases: emphases
                .map(|(range, emphasis)| (range.start..range.end.min(kept.len()), *emphasis))
                .collect(),
            symbols: self.symbols.iter().filter(|(at, _)| *at < kept.len()).cloned().collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With each emphasised part, its first letter saying which.
    fn read(text: &str) -> (String, Vec<String>) {
        let marked = Marked::read(text, &[Arc::new(OwnPicture::new("Tap", Vec::new()))]);
        let part = |(range, how): &(Range<usize>, _)| {
            format!("{:.1} {}", format!("{how:?}"), &marked.text[range.clone()])
        };
        (marked.text.replace(SYMBOL, "¤"), marked.emphases.iter().map(part).collect())
    }

    #[test]
    fn marks_are_drawn_and_not_printed() {
        for (written, text, parts) in [
            ("**Harvest:** gain 2 {coin} and 1 [Heart].", "Harvest: gain 2 ¤ and 1 ¤.", &["B Harvest:"][..]),
            (
                "<B>Fast, <i>too</i>.</B> *At night*, {tap}",
                "Fast, too. At night, ¤",
                &["I too", "B Fast, too.", "I At night"],
            ),
            ("***Ő*** and **a *b* c**", "Ő and a b c", &["B Ő", "I Ő", "I b", "B a b c"]),
        ] {
            assert_eq!(read(written), (text.to_owned(), parts.iter().map(|part| part.to_string()).collect()));
        }
    }

    #[test]
    fn anything_else_stays_as_typed() {
        for text in [
            "2 * 3 * 4 < 7",
            "2*3*4",
            "{whatever} [] [1]",
            "<b>open",
            "* one\n* two",
            "f*** it, s***",
            "*/*",
            "{ő",
        ] {
            assert_eq!(read(text), (text.to_owned(), Vec::new()));
        }
    }
}
