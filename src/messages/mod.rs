//! English and Hungarian words for everything, errors included.
//!
//! The words themselves are in `assets/messages/`. Every key is written out in a [`tr!`] call, so
//! that a test can find the missing and the unused ones.

pub mod abilities;
pub mod arena_check;
pub mod balance;
mod best_five_check;
pub mod card;
pub mod card_text;
#[cfg(test)]
mod completeness;
mod country;
pub mod example;
mod language;
pub mod layout;
mod numbers;
pub mod open_table;
pub mod pile;
pub mod preview;
pub mod solution;
pub mod twenty_one;

pub use country::Country;
pub use language::Language;
pub use numbers::signed;

/// The message with this key, in a language: `tr!(lang, "pile-count", cards = 8)`.
macro_rules! tr {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($key, vec![$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use tr;

/// Something that can be put in words by itself.
pub trait Say {
    fn say(&self, lang: Language) -> String;
}

/// Makes public error types display their English words.
macro_rules! error_in_english {
    ($($error:ty),*) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.say(Language::English))
            }
        }
        impl std::error::Error for $error {}
    )*};
}
use error_in_english;

impl Language {
    /// A large count in a few characters: 12.3 M.
    pub fn abridged(self, count: f64) -> String {
        let figure = |unit: f64| self.decimal(count / unit, usize::from(count < 100.0 * unit));
        match count {
            ..1e6 => tr!(self, "thousands", figure = figure(1e3)),
            ..1e9 => tr!(self, "millions", figure = figure(1e6)),
            _ => tr!(self, "billions", figure = figure(1e9)),
        }
    }

    /// "A, B and C".
    pub fn list(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                tr!(self, "list-and", rest = rest.join(", "), last = *last)
            }
            _ => items.concat(),
        }
    }

    /// A fault after the place where it is: "line 3: …".
    pub fn at(self, place: impl AsRef<str>, fault: impl AsRef<str>) -> String {
        format!("{}: {}", place.as_ref(), fault.as_ref())
    }

    /// Adds a suggestion to a sentence, if there is one.
    pub fn suggesting(self, sentence: String, near: Option<&str>) -> String {
        match near {
            Some(near) => tr!(self, "did-you-mean", sentence = sentence, near = near),
            None => sentence,
        }
    }
}

/// A user's text, short and on one line, for quoting in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(LENGTH).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

/// Enough of a list to see what is meant.
pub fn some(items: impl IntoIterator<Item: ToString>) -> String {
    const NAMED: usize = 12;
    let mut items = items.into_iter();
    let named: Vec<String> = items.by_ref().take(NAMED).map(|item| item.to_string()).collect();
    named.join(", ") + if items.next().is_some() { ", …" } else { "" }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// An error's words, made to stand by themselves.
pub fn sentence(text: &str) -> String {
    capitalised(text) + if text.ends_with(['.', '?', ':']) { "" } else { "." }
}

/// `name`, or else `name 2`, `name 3` and so on.
pub fn unused_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..u32::MAX).map(|number| format!("{name} {number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
