//! The cards that are handed out, and what will be amiss on them.

use std::collections::BTreeMap;

use crate::abilities::look::Picture;
use crate::abilities::{CardId, CardSet, name_key};
use crate::face::card::{Artist, Looks, Medium};
use crate::face::{Face, Point};
use crate::messages::{Language, Say, excerpt, tr};
use crate::support::fingerprint;

/// By a digest of each card's name: one of its two sides, and how many copies of those were printed.
pub type Printed = BTreeMap<u64, (u64, usize)>;

/// Some of a set's cards, in one language.
pub struct Cards<'a> {
    pub(super) set: &'a CardSet,
    /// Deck by deck, each with the copies to hand out.
    pub(super) counts: Vec<(CardId, usize)>,
    pub(super) lang: Language,
    looks: Looks,
}

/// What will not come out as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintWarning {
    /// So many cards have a placeholder.
    MissingPictures(usize),
    Card(CardId, String, Misfit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    WordsCut,
    NoRoomForPicture,
    NotInFont(char),
}

impl<'a> Cards<'a> {
    /// A card that is named twice counts once.
    pub fn new(set: &'a CardSet, ids: &[CardId], lang: Language) -> Self {
        let mut is_taken = vec![false; set.ids().len()];
        let ids = ids.iter().copied().filter(|id| !std::mem::replace(&mut is_taken[id.index()], true));
        let mut counts: Vec<_> = ids.map(|id| (id, set.card(id).count as usize)).collect();
        counts.sort_by_key(|&(id, _)| set.card(id).deck);
        Self { set, counts, lang, looks: Looks::of(set) }
    }

    fn key(&self, card: CardId) -> u64 {
        fingerprint::of(name_key(self.set.name(card)).as_bytes())
    }

    /// Only the cards that look different from when they were `printed`, and any further copies of the others.
    pub fn changed_since(mut self, printed: &Printed) -> Self {
        let missing = |&(card, copies): &(CardId, usize)| {
            let last = printed.get(&self.key(card)).filter(|(face, _)| *face == self.artist().digest(card));
            (card, copies.saturating_sub(last.map_or(0, |&(_, copies)| copies)))
        };
        self.counts = self.counts.iter().map(missing).filter(|&(_, copies)| copies > 0).collect();
        self
    }

    /// What to remember once they are printed.
    pub fn printed(&self) -> Printed {
        let entry = |card| (self.key(card), (self.artist().digest(card), self.set.card(card).count as usize));
        self.with_copies().map(entry).collect()
    }

    pub fn copies(&self) -> usize {
        self.counts.iter().map(|(_, copies)| copies).sum()
    }

    pub(super) fn with_copies(&self) -> impl Iterator<Item = CardId> {
        self.counts.iter().filter(|(_, copies)| *copies > 0).map(|&(card, _)| card)
    }

    pub(super) fn artist(&self) -> Artist<'_> {
        Artist { set: self.set, looks: &self.looks, lang: self.lang }
    }

    /// Whether some are not whole without their backs, as a question is not without its answer.
    pub fn have_own_backs(&self) -> bool {
        self.with_copies().any(|card| self.artist().has_own_back(card))
    }

    pub(super) fn warnings(
        &self,
        cards: impl Iterator<Item = CardId>,
        size: impl Fn(CardId) -> Point,
    ) -> Vec<PrintWarning> {
        let (artist, mut warnings, mut missing) = (self.artist(), Vec::new(), 0);
        for card in cards {
            let (front, back) = (artist.face(card, size(card), Medium::Paper), artist.has_own_back(card));
            let back = back.then(|| artist.back(card, size(card), Medium::Paper));
            let misfit = misfit(&front).or_else(|| misfit(back.as_ref()?));
            warnings
                .extend(misfit.map(|misfit| PrintWarning::Card(card, excerpt(self.set.name(card)), misfit)));
            missing += usize::from(matches!(self.set.card(card).picture, Some(Picture::Missing(_))));
        }
        warnings.splice(..0, (missing > 0).then_some(PrintWarning::MissingPictures(missing)));
        warnings
    }
}

fn misfit(face: &Face) -> Option<Misfit> {
    let missing = face.lines().find_map(|line| line.unprintable()).map(Misfit::NotInFont);
    missing
        .or(face.words_are_cut.then_some(Misfit::WordsCut))
        .or(face.lacks_picture.then_some(Misfit::NoRoomForPicture))
}

impl Say for PrintWarning {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::MissingPictures(count) => tr!(lang, "print-missing-pictures", count = *count),
            Self::Card(_, card, Misfit::NoRoomForPicture) => {
                tr!(lang, "print-no-room-for-picture", card = card)
            }
            Self::Card(_, card, Misfit::WordsCut) => tr!(lang, "print-cut", card = card),
            Self::Card(_, card, Misfit::NotInFont(c)) => {
                tr!(lang, "print-not-in-font", card = card, code = format!("U+{:04X}", u32::from(*c)))
            }
        }
    }
}
