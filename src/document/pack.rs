//! The cards that an open table is laid with, and what their faces are.

use std::sync::Arc;

use crate::abilities::{CardId, CardSet, CardSpec, SetError, SetSpec};
use crate::face::card::{Artist, Looks, Medium};
use crate::face::{ASPECT, Face, Point, french, hungarian};
use crate::messages::abilities::set_name;
use crate::messages::{Language, Say, capitalised, tr};
use crate::open_table::FaceId;
use crate::{pile, twenty_one};

/// A narrower card has room only for its picture and its name.
const NARROWEST_FACE: f32 = 76.0;
/// The size that playing cards are drawn in, to be shown large.
const LARGE: Point = [240.0, 335.0];

/// A face's number is its card's place in the deck or the set.
#[derive(Clone, Debug)]
pub enum Pack {
    French,
    Hungarian,
    Set(Arc<CardSet>, Arc<Looks>),
}

/// A deck's name, and each of its faces with its number of copies.
pub type DeckList = (String, Vec<(FaceId, u32)>);

fn card(set: &CardSet, FaceId(place): FaceId) -> CardId {
    set.ids().nth(place).expect("a table's faces were checked against its pack")
}

impl Pack {
    pub fn of(set: Arc<CardSet>) -> Self {
        let looks = Arc::new(Looks::of(&set));
        Self::Set(set, looks)
    }

    pub fn set(&self) -> Option<&Arc<CardSet>> {
        if let Self::Set(set, _) = self { Some(set) } else { None }
    }

    pub fn faces(&self) -> impl ExactSizeIterator<Item = FaceId> + use<> {
        let count = match self {
            Self::French => pile::Card::KINDS,
            Self::Hungarian => twenty_one::Card::COUNT,
            Self::Set(set, _) => set.ids().len(),
        };
        (0..count).map(FaceId)
    }

    pub fn decks(&self) -> Vec<DeckList> {
        let Some(set) = self.set() else {
            return vec![(String::new(), self.faces().map(|face| (face, 1)).collect())];
        };
        let mut decks: Vec<DeckList> =
            set.decks().iter().map(|deck| (deck.name.clone(), Vec::new())).collect();
        for card in set.ids().map(|id| set.card(id)).filter(|card| card.count > 0) {
            decks[card.deck].1.push((FaceId(card.id.index()), card.count));
        }
        decks
    }

    fn french(FaceId(place): FaceId) -> pile::Card {
        let ranks = pile::Rank::ALL;
        pile::Card::new(pile::Suit::ALL[place / ranks.len()], ranks[place % ranks.len()])
    }

    pub fn name(&self, face: FaceId, lang: Language) -> String {
        match self {
            Self::French => capitalised(&Self::french(face).say(lang)),
            Self::Hungarian => capitalised(&twenty_one::Card::all()[face.0].say(lang)),
            Self::Set(set, _) => set.name(card(set, face)).to_owned(),
        }
    }

    fn artist(&self, face: FaceId, lang: Language) -> Option<(Artist<'_>, CardId)> {
        if let Self::Set(set, looks) = self {
            Some((Artist { set, looks, lang }, card(set, face)))
        } else {
            None
        }
    }

    /// All that a face says. With `with_back`, what its own back says too.
    pub fn in_words(&self, face: FaceId, with_back: bool, lang: Language) -> String {
        let Some((artist, card)) = self.artist(face, lang) else { return self.name(face, lang) };
        let back = Some(artist.back_in_words(card)).filter(|back| with_back && !back.is_empty());
        Vec::from_iter([artist.in_words(card)].into_iter().chain(back)).join(" / ")
    }

    /// For a card on the table.
    pub fn small(&self, face: FaceId, size: Point, lang: Language) -> Arc<Face> {
        match self.artist(face, lang) {
            Some((artist, card)) if size[0] < NARROWEST_FACE => artist.tile(card, None, size),
            Some((artist, card)) => artist.face(card, size, Medium::Screen),
            None if matches!(self, Self::French) => Arc::new(french::face(Self::french(face), size)),
            None => Arc::new(hungarian::face(twenty_one::Card::all()[face.0], None, size, lang)),
        }
    }

    /// As it is printed.
    pub fn large(&self, face: FaceId, lang: Language) -> Arc<Face> {
        self.artist(face, lang)
            .map_or_else(|| self.small(face, LARGE, lang), |(artist, card)| artist.printed(card))
    }

    /// It changes whenever either side of the card does.
    pub fn digest(&self, face: FaceId, lang: Language) -> u64 {
        let by_name = || crate::support::fingerprint::of(self.name(face, lang).as_bytes());
        self.artist(face, lang).map_or_else(by_name, |(artist, card)| artist.digest(card))
    }

    pub fn has_own_back(&self, face: FaceId, lang: Language) -> bool {
        self.artist(face, lang).is_some_and(|(artist, card)| artist.has_own_back(card))
    }

    /// A card's own back tells which card it is, so it is only for someone who may see the face.
    pub fn own_back(&self, face: FaceId, lang: Language) -> Option<Face> {
        let (artist, card) = self.artist(face, lang).filter(|_| self.has_own_back(face, lang))?;
        Some(artist.back(card, artist.set.deck_of(card).size.points(), Medium::Paper))
    }

    /// A deck that has since been renamed looks like the first.
    fn place_of(set: &CardSet, deck: &str) -> usize {
        set.decks().iter().position(|other| other.name == deck).unwrap_or(0)
    }

    pub fn back(&self, deck: &str, size: Point, lang: Language) -> Face {
        match self {
            Self::Set(set, looks) => Artist { set, looks, lang }.deck_back(Self::place_of(set, deck), size),
            _ => Face::back(size),
        }
    }

    /// Width over height.
    pub fn aspect(&self, deck: &str) -> f32 {
        let size = self.set().map(|set| set.decks()[Self::place_of(set, deck)].size.millimetres());
        size.map_or(ASPECT, |[width, height]| width / height)
    }

    /// Whether `other` is this set as it was or will be, going by its title and its cards' names.
    pub fn is_version_of(&self, other: &CardSet) -> bool {
        self.set().is_some_and(|set| {
            let shared = set.ids().filter(|&card| other.find(set.name(card)).is_some()).count();
            set.title() == other.title()
                && (2 * shared >= set.ids().len() || set.ids().len() == other.ids().len())
        })
    }

    /// With the faces of a `newer` version in the places of the old ones, and how many of them differ. A card
    /// that has gone keeps its face, and has no copies for the next game.
    pub fn renewed(&self, newer: &CardSet, lang: Language) -> Result<(Self, usize), SetError> {
        let Some(old) = self.set() else { return Ok((self.clone(), 0)) };
        // A new name where an old one has gone is the same card.
        let in_its_place =
            |card: CardId| newer.ids().nth(card.index()).filter(|&new| old.find(newer.name(new)).is_none());
        let heirs: Vec<_> =
            old.ids().map(|card| newer.find(old.name(card)).or_else(|| in_its_place(card))).collect();
        let gone = |card| {
            let (requires, keeps, extras, actions) = Default::default();
            CardSpec { count: 0, by_hand: true, requires, keeps, extras, actions, ..old.card_spec(card) }
        };
        let kept = old
            .ids()
            .zip(&heirs)
            .map(|(card, heir)| heir.map_or_else(|| gone(card), |heir| newer.card_spec(heir)));
        let inherited: std::collections::HashSet<_> = heirs.iter().flatten().collect();
        let added = newer.ids().filter(|card| !inherited.contains(card)).map(|card| newer.card_spec(card));
        let spec = SetSpec { cards: kept.chain(added).collect(), ..newer.to_spec() };
        let renewed = Self::of(Arc::new(CardSet::from_spec(&spec)?));
        let look = |pack: &Self, face| {
            pack.artist(face, lang).map(|(artist, card)| (artist.digest(card), artist.set.card(card).count))
        };
        let changed = self.faces().filter(|&face| look(self, face) != look(&renewed, face)).count();
        let added = renewed.faces().len() - self.faces().len();
        Ok((renewed, changed + added))
    }
}

impl Say for Pack {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::French => tr!(lang, "pack-french"),
            Self::Hungarian => tr!(lang, "pack-hungarian"),
            Self::Set(set, _) => set_name(set, lang),
        }
    }
}
