//! The files of `saves/examples/`, built into the program so that it needs no folder beside it.

use super::content::{Content, Form};
use super::saved::card_set;
use super::sheet::{Book, Import};
use crate::abilities::deck::Layout;
use crate::abilities::{CardSet, CardSpec, SetSpec};
use crate::document::{ArenaWork, CardsWork, Choices, DeckWork, Document, Kind, Work};
use crate::messages::{Country, Language, Say, tr};
use crate::support::random::fresh_seed;
use crate::twenty_one::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    ExerciseDeck,
    FullDeck,
    DeckInWords,
    Arena,
    ExerciseCards,
    AdventureCards,
    FreePlay,
    Game,
    Sheet(Layout),
}

/// The example whose file name has these parts.
macro_rules! file_of {
    ($($part:literal),*) => {
        include_str!(concat!("../../saves/examples/", $($part),*))
    };
}

/// An example's text, from the files that end in a language's code.
macro_rules! text_in {
    ($example:expr, $code:literal) => {
        match $example {
            Example::ExerciseDeck => file_of!("deck-exercise.txt"),
            Example::FullDeck => file_of!("deck-full.txt"),
            Example::DeckInWords => file_of!("deck-words-", $code, ".txt"),
            Example::Arena => file_of!("arena-", $code, ".ron"),
            Example::ExerciseCards => file_of!("cards-exercise-", $code, ".ron"),
            Example::AdventureCards => file_of!("cards-adventure-", $code, ".ron"),
            Example::FreePlay => file_of!("table-free-", $code, ".ron"),
            Example::Game => file_of!("table-game-", $code, ".ron"),
            Example::Sheet(Layout::Classic) => file_of!("sheet-classic-", $code, ".csv"),
            Example::Sheet(Layout::Numbers) => file_of!("sheet-numbers-", $code, ".csv"),
            Example::Sheet(Layout::FullPicture) => file_of!("sheet-full-picture-", $code, ".csv"),
            Example::Sheet(Layout::Words) => file_of!("sheet-words-", $code, ".csv"),
        }
    };
}

impl Example {
    pub const ALL: [Self; 12] = {
        use Example::*;
        [
            ExerciseDeck,
            FullDeck,
            DeckInWords,
            Arena,
            FreePlay,
            Game,
            ExerciseCards,
            AdventureCards,
            Sheet(Layout::Classic),
            Sheet(Layout::Numbers),
            Sheet(Layout::FullPicture),
            Sheet(Layout::Words),
        ]
    };

    fn text(self, lang: Language) -> &'static str {
        match lang {
            Language::English => text_in!(self, "en"),
            Language::Hungarian => text_in!(self, "hu"),
        }
    }

    pub fn document(self, lang: Language) -> Document {
        let bytes = self.text(lang).as_bytes();
        if let (Self::Sheet(layout), Ok(book)) = (self, Book::read(bytes, None, Country::HUNGARY)) {
            let mut spec = SetSpec { name: layout.say(lang), ..Import::new(&book, &Choices::default()).spec };
            // No sheet gets this one unasked.
            if layout == Layout::FullPicture {
                spec.decks[0].layout = layout;
            }
            return Document::Cards(CardsWork::new(spec));
        }
        match Form::of(bytes, "").read(bytes) {
            Ok(Content::Document(document, _)) => *document,
            other => unreachable!("the tests open every example, but {self:?} gave {other:?}"),
        }
    }
}

/// What a panel shows on the very first start: something to try at once.
pub fn starter<W: Work>(lang: Language) -> W {
    let document = match W::KIND {
        // Half-way through, where every part of the panel has something in it.
        Kind::Deck => Document::Deck(DeckWork { step: 6, ..DeckWork::new(Example::ExerciseDeck.text(lang)) }),
        Kind::Arena => Document::Arena(ArenaWork::new(Setup::new(2019))),
        Kind::Table => Example::Game.document(lang),
        Kind::Cards => Example::AdventureCards.document(lang),
    };
    W::from_document(document).expect("each arm makes its own kind")
}

/// If `document` is an example in one language, that example in another.
pub fn translated(document: &Document, from: Language, to: Language) -> Option<Document> {
    let bytes = document.write().ok()?;
    let is_it = |example: &Example| example.document(from).write().is_ok_and(|written| written == bytes);
    let differs = |example: &Example| example.text(from) != example.text(to);
    Example::ALL.into_iter().filter(differs).find(is_it).map(|example| example.document(to))
}

/// What New begins with. A table has no blank form: it needs its players first.
pub fn blank(kind: Kind, lang: Language) -> Option<Document> {
    Some(match kind {
        Kind::Deck => Document::Deck(DeckWork::new("")),
        Kind::Arena => Document::Arena(ArenaWork::new(Setup::new(fresh_seed()))),
        Kind::Table => return None,
        Kind::Cards => {
            let cards = vec![CardSpec::new(tr!(lang, "new-card")).giving(tr!(lang, "new-category"), 1)];
            Document::Cards(CardsWork::new(SetSpec { cards, ..SetSpec::default() }))
        }
    })
}

pub fn adventure_cards(lang: Language) -> CardSet {
    built_in(Example::AdventureCards, lang)
}

pub fn exercise_cards(lang: Language) -> CardSet {
    built_in(Example::ExerciseCards, lang)
}

/// If `set` is a built-in one in another language, the same in this one.
pub fn built_in_set_in(set: &CardSet, lang: Language) -> Option<CardSet> {
    let is_it = |make: &fn(Language) -> CardSet| {
        Language::ALL.into_iter().any(|other| other != lang && make(other).played_at(set.game) == *set)
    };
    [adventure_cards, exercise_cards].into_iter().find(is_it).map(|make| make(lang).played_at(set.game))
}

fn built_in(example: Example, lang: Language) -> CardSet {
    card_set::read(example.text(lang)).expect("the tests open every example").0
}

impl Say for Example {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::ExerciseDeck => tr!(lang, "example-exercise-deck"),
            Self::FullDeck => tr!(lang, "example-full-deck"),
            Self::DeckInWords => tr!(lang, "example-deck-in-words"),
            Self::Arena => tr!(lang, "example-arena"),
            Self::ExerciseCards => tr!(lang, "example-exercise-cards"),
            Self::AdventureCards => tr!(lang, "example-adventure-cards"),
            Self::FreePlay => tr!(lang, "example-free-play"),
            Self::Game => tr!(lang, "example-game"),
            Self::Sheet(layout) => tr!(lang, "example-layout", layout = layout.say(lang)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_opens_and_can_be_saved() {
        for lang in Language::ALL {
            for example in Example::ALL {
                assert!(example.document(lang).write().is_ok(), "{example:?} in {lang:?}");
            }
        }
    }

    #[test]
    fn nine_opening_hands_in_ten_hold_a_card_that_scores_at_once() {
        let set = adventure_cards(Language::English);
        let table = crate::abilities::Table::new(set.clone(), &["Anna"]).unwrap();
        let scores = |&card: &_| {
            table.advise(table.find("Anna").unwrap(), &[card]).iter().any(|advice| advice.gain() > 0)
        };
        let (all, others) = (set.copy_count(), set.copies().filter(|card| !scores(card)).count());
        let without_any: f64 = (0..4).map(|drawn| (others - drawn) as f64 / (all - drawn) as f64).product();
        assert!(without_any < 0.1, "{without_any}");
    }

    #[test]
    fn the_example_game_has_the_built_in_cards_which_a_new_table_offers_in_its_own_language() {
        let played = Example::Game.document(Language::English).set_as_played().unwrap();
        assert_eq!(built_in_set_in(&played, Language::Hungarian).unwrap().title(), "Kaland");
    }

    #[test]
    fn the_built_in_sets_play_alike_in_both_languages() {
        for set in [adventure_cards, exercise_cards] {
            let [english, hungarian] = Language::ALL.map(set).map(|set| {
                let cards = set.ids().map(|id| set.card(id).clone());
                cards
                    .map(|card| {
                        let laid = (card.values, card.places, card.tags.len(), card.keeps, card.extras);
                        (card.count, laid, card.requires, card.removes, card.actions, card.target)
                    })
                    .collect::<Vec<_>>()
            });
            assert_eq!(english, hungarian);
        }
    }
}
