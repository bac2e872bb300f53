//! The built-in drawings, and which of them fits a card's name.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use crate::abilities::name_key;
use crate::messages::Language;

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
static CARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/cards");

/// A shorter ending would find a ring in every string.
const SHORTEST_ENDING: usize = 5;

/// One SVG file.
#[derive(Clone, Copy, Debug)]
pub struct Drawing(&'static include_dir::File<'static>);

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Drawing {}

impl std::hash::Hash for Drawing {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.path().as_os_str().hash(state);
    }
}

impl Drawing {
    /// A part of the playing cards, by its file's name.
    ///
    /// # Panics
    /// If there is none. A test draws every card.
    pub(in crate::face) fn of_cards(name: &str) -> Self {
        static BY_NAME: LazyLock<HashMap<&str, Drawing>> = LazyLock::new(|| {
            CARDS
                .files()
                .filter_map(|file| Some((file.path().file_stem()?.to_str()?, Drawing(file))))
                .collect()
        });
        BY_NAME[name]
    }

    /// What stands in for a picture that cannot be shown.
    pub fn missing() -> Self {
        Self::of_cards("missing")
    }

    pub(super) fn svg(self) -> &'static [u8] {
        self.0.contents()
    }
}

/// A picture that designers can choose.
pub struct Entry {
    /// What saved sets call it, so it never changes.
    pub id: &'static str,
    pub drawing: Drawing,
    /// For each language, its names with commas between them. The first is shown.
    names: Vec<&'static str>,
}

impl Entry {
    pub fn name(&self, lang: Language) -> &'static str {
        let names = self.names.get(lang as usize).unwrap_or(&self.id);
        names.split(',').next().unwrap_or_default().trim()
    }

    fn all_names(&self) -> impl Iterator<Item = String> {
        self.names.iter().flat_map(|names| names.split(',')).map(|name| words(name).join(" "))
    }

    /// Whether any of its names, in any language, has this in it.
    pub fn is_found_by(&self, search: &str) -> bool {
        let search = words(search).join(" ");
        self.all_names().any(|name| name.contains(&search))
    }
}

pub static LIBRARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let index = PICTURES.get_file("index.tsv").and_then(|file| file.contents_utf8()).unwrap_or_default();
    let entry = |line: &'static str| {
        let mut cells = line.split('\t');
        let id = cells.next()?;
        Some(Entry { id, drawing: Drawing(PICTURES.get_file(format!("{id}.svg"))?), names: cells.collect() })
    };
    index.lines().skip(1).filter_map(entry).collect()
});

static BY_NAME: LazyLock<HashMap<String, &Entry>> = LazyLock::new(|| {
    LIBRARY.iter().rev().flat_map(|entry| entry.all_names().map(move |name| (name, entry))).collect()
});

pub fn by_id(id: &str) -> Option<&'static Entry> {
    LIBRARY.iter().find(|entry| entry.id == id)
}

/// In lower case, without accents or punctuation.
fn words(name: &str) -> Vec<String> {
    let letters: String =
        name.to_lowercase().nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’')).collect();
    letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn named(words: &[String]) -> Option<&'static Entry> {
    let name = words.join(" ");
    BY_NAME.get(&name).or_else(|| BY_NAME.get(name.strip_suffix('s')?)).copied()
}

/// The drawing that has exactly this name or id.
pub fn called(name: &str) -> Option<&'static Entry> {
    by_id(name).or_else(|| named(&words(name)))
}

/// The drawing that is named by the words up to `end`.
fn ending_at(words: &[String], end: usize) -> Option<&'static Entry> {
    // No name in the library has more words than this.
    (end.saturating_sub(4)..end).find_map(|start| named(&words[start..end]))
}

/// Where in a name to look for the thing itself. In both languages that is named last ("Dragon helm", "vas
/// sisak"), unless an "of" follows it.
fn ends(words: &[String]) -> impl Iterator<Item = usize> + use<> {
    let head = words.iter().position(|word| word == "of").unwrap_or(words.len());
    (1..=head).rev().chain((head + 1..=words.len()).rev())
}

/// The drawing that a whole word of a card's name names.
pub fn fitting(name: &str) -> Option<&'static Entry> {
    let words = words(name);
    named(&words).or_else(|| ends(&words).find_map(|end| ending_at(&words, end)))
}

/// The same, only if that word is the thing itself and the drawing's own name, accents and all: a wolf for
/// "Grey wolf", none for "Wolf whistle", and no goose for "Duck".
pub fn named_last(name: &str) -> Option<&'static Entry> {
    let words = words(name);
    let entry = named(&words).or_else(|| ending_at(&words, ends(&words).next()?))?;
    let (name, shown) = (name_key(name), Language::ALL.map(|lang| name_key(entry.name(lang))));
    let is_its_own = |word: &str| {
        shown.iter().any(|shown| {
            [word, word.trim_end_matches('s')].contains(&shown.rsplit(' ').next().unwrap_or_default())
        })
    };
    name.split(|c: char| !c.is_alphanumeric()).any(is_its_own).then_some(entry)
}

/// The same, or by the end of a longer word, as format version 2 had it.
pub fn by_ending(name: &str) -> Option<&'static Entry> {
    let words = words(name);
    let in_word = |word: &str| {
        let endings = word.char_indices().map(|(at, _)| &word[at..]);
        endings
            .take_while(|ending| ending.len() >= SHORTEST_ENDING)
            .find_map(|ending| BY_NAME.get(ending).copied())
    };
    named(&words)
        .or_else(|| ends(&words).find_map(|end| ending_at(&words, end).or_else(|| in_word(&words[end - 1]))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::face::picture::Art;

    #[test]
    fn every_picture_is_listed_under_names_of_its_own_and_can_be_drawn() {
        assert_eq!(LIBRARY.len() + 1, PICTURES.files().count());
        for entry in LIBRARY.iter() {
            assert_eq!(entry.names.len(), Language::ALL.len(), "{}", entry.id);
            for lang in Language::ALL {
                assert_eq!(
                    fitting(entry.name(lang)).map(|found| found.id),
                    Some(entry.id),
                    "{}",
                    entry.name(lang)
                );
            }
        }
        for file in PICTURES.files().chain(CARDS.files()).filter(|file| !file.path().ends_with("index.tsv")) {
            let pixels = Art::Drawing(Drawing(file)).pixels(24).unwrap();
            assert!(pixels.rgba.chunks(4).any(|pixel| pixel[3] > 0), "{:?}", file.path());
        }
    }

    #[test]
    fn a_name_finds_the_thing_that_it_names_and_not_what_describes_it() {
        let id = |name| fitting(name).map(|entry| entry.id);
        for (name, like) in [
            ("Dragon Dagger", "Dagger"),
            ("Crown of the Dragon", "Crown"),
            ("RUSTY  halberds!", "Halberd"),
            ("Régi tor", "Tőr"),
        ] {
            assert!(id(like).is_some());
            assert_eq!(id(name), id(like), "{name}");
        }
        assert_eq!([id("String"), id(""), id("盾"), id("Aranykorona")], [None; 4]);
        assert_eq!(by_ending("Aranykorona").map(|entry| entry.id), Some("crown"));
        assert_eq!(
            ["Grey wolf", "Wolf whistle", "Duck", "Or"].map(|name| named_last(name).is_some()),
            [true, false, false, false]
        );
    }
}
