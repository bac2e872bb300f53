//! English and Hungarian words for everything, errors included.
//!
//! The words themselves are in `assets/messages/`. Every key is written out in a [`tr!`] call, so
//! that a test can find the missing and the unused ones.

pub mod abilities;
#[cfg(test)]
mod completeness;
mod numbers;
pub mod pile;
pub mod twenty_one;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use numbers::signed;

/// The message with this key, in a language: `tr!(lang, "pile-count", cards = 8)`.
macro_rules! tr {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($key, vec![$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    English,
    Hungarian,
}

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

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
static HUNGARIAN: LazyLock<Bundle> = LazyLock::new(|| Language::Hungarian.load());

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Hungarian];

    /// The language for a locale such as `hu-HU` or `hu_HU.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code)).unwrap_or(Self::English)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/messages/en.ftl"),
            Self::Hungarian => include_str!("../../assets/messages/hu.ftl"),
        }
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Direction marks would end up in copied logs and in terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match self {
            Self::English => |value, _| Self::English.number_argument(value),
            Self::Hungarian => |value, _| Self::Hungarian.number_argument(value),
        }));
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }

    fn number_argument(self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.decimal(number.value, 0))
    }

    /// Use [`tr!`].
    pub fn message(self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let bundle: &Bundle = match self {
            Self::English => &ENGLISH,
            Self::Hungarian => &HUNGARIAN,
        };
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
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
