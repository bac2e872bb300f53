//! Keywords, whatever their case, accents and spacing.

use crate::formats::text::folded;

/// Whether `text` is one of the folded `phrases`.
pub fn is_one_of(text: &str, phrases: &[&str]) -> bool {
    let text = folded(text);
    phrases.iter().any(|phrase| text.split_whitespace().eq(phrase.split(' ')))
}

/// What follows, if `text` begins with one of the folded `phrases` and goes on.
pub fn after<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    phrases.iter().find_map(|phrase| {
        phrase.split(' ').try_fold(text, |rest, wanted| {
            let (word, rest) = rest.trim_start().split_once(char::is_whitespace)?;
            (folded(word) == wanted).then_some(rest.trim_start())
        })
    })
}

/// Each way to cut `text` at one of the `phrases`, from the left: what is before it, and what after.
pub fn cuts<'a>(text: &'a str, phrases: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    let word_ends = text.char_indices().zip(text.chars().skip(1));
    let word_ends = word_ends.filter(|((_, last), next)| !last.is_whitespace() && next.is_whitespace());
    word_ends.filter_map(move |((at, last), _)| {
        let (before, rest) = text.split_at(at + last.len_utf8());
        Some((before, after(rest, phrases)?))
    })
}

/// Whether `word` is one of the folded `words`, or one slip of the finger from it.
pub fn is_nearly(word: &str, words: &[&str]) -> bool {
    let word = folded(word);
    words.iter().any(|known| known.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(known, &word) <= 1)
}
