//! The cards that are handed out, and what will be amiss on them.

use super::text::Typesetter;
use crate::abilities::look::Picture;
use crate::abilities::{CardId, CardSet};
use crate::face::ability::{Artist, Looks, Medium};
use crate::face::lettering::is_in_font;
use crate::face::{Face, Point};
use crate::messages::{Language, Say, excerpt, tr};

const MOST_WARNINGS: usize = 10;

/// Some of a set's cards, in one language.
pub struct Cards<'a> {
    pub(super) set: &'a CardSet,
    pub(super) ids: Vec<CardId>,
    pub(super) lang: Language,
    looks: Looks,
}

/// What will not come out as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintWarning {
    /// So many cards have a placeholder.
    MissingPictures(usize),
    Cut(String),
    NotInFont(String, char),
}

impl<'a> Cards<'a> {
    /// A card that is named twice counts once.
    pub fn new(set: &'a CardSet, ids: &[CardId], lang: Language) -> Self {
        let mut is_taken = vec![false; set.ids().len()];
        let ids = ids.iter().copied().filter(|id| !std::mem::replace(&mut is_taken[id.index()], true));
        Self { set, ids: ids.collect(), lang, looks: Looks::of(set) }
    }

    pub(super) fn count(&self, card: CardId) -> usize {
        self.set.card(card).count as usize
    }

    pub(super) fn copies(&self) -> usize {
        self.ids.iter().map(|&card| self.count(card)).sum()
    }

    pub(super) fn with_copies(&self) -> impl Iterator<Item = CardId> {
        self.ids.iter().copied().filter(|&card| self.count(card) > 0)
    }

    pub(super) fn artist(&self) -> Artist<'_> {
        Artist { set: self.set, looks: &self.looks, lang: self.lang }
    }

    pub(super) fn back(&self, size: Point) -> Face {
        Face::back_of(self.set.back(), size)
    }

    /// The first few.
    pub(super) fn warnings(&self, cards: impl Iterator<Item = CardId>, size: Point) -> Vec<PrintWarning> {
        // Finding the system's fonts takes a while, and most sets need none.
        let mut typesetter = None;
        let warning = |card| {
            let (face, is_cut) = self.artist().face(card, size, Medium::Paper);
            let name = excerpt(self.set.name(card));
            let missing = face
                .words()
                .filter(|line| !line.chars().all(is_in_font))
                .find_map(|line| typesetter.get_or_insert_with(Typesetter::new).unprintable(line));
            missing
                .map(|c| PrintWarning::NotInFont(name.clone(), c))
                .or(is_cut.then_some(PrintWarning::Cut(name)))
        };
        let cards: Vec<CardId> = cards.collect();
        let missing = cards
            .iter()
            .filter(|&&card| matches!(self.set.card(card).picture, Some(Picture::Missing(_))))
            .count();
        let each = cards.into_iter().filter_map(warning).take(MOST_WARNINGS);
        (missing > 0).then_some(PrintWarning::MissingPictures(missing)).into_iter().chain(each).collect()
    }
}

impl Say for PrintWarning {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::MissingPictures(count) => tr!(lang, "print-missing-pictures", count = *count),
            Self::Cut(card) => tr!(lang, "print-cut", card = card),
            Self::NotInFont(card, c) => {
                tr!(lang, "print-not-in-font", card = card, code = format!("U+{:04X}", u32::from(*c)))
            }
        }
    }
}
