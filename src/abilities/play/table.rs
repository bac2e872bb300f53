//! Players and their abilities.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::mat::Mat;
use super::seat::{MOST_PLAYERS, Seat, Seats};
use crate::abilities::cards::names::{NAME_LENGTH, name_key, tidy_name};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::CardId;
use crate::abilities::rules::target::Target;

/// One player playing one card on one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub(crate) card: CardId,
    pub(crate) by: Seat,
    /// For a card with several targets it does not matter.
    pub(crate) on: Seat,
    /// The card on that mat to steal, destroy or put out, where there is a choice.
    pub(crate) pick: Option<CardId>,
}

impl Play {
    /// `by` plays `card` on `on`.
    pub fn new(card: CardId, by: Seat, on: Seat) -> Self {
        Self { card, by, on, pick: None }
    }

    pub(crate) fn picking(self, pick: CardId) -> Self {
        Self { pick: Some(pick), ..self }
    }

    /// The card that is played.
    pub fn card(&self) -> CardId {
        self.card
    }

    /// The player that it is played on.
    pub fn on(&self) -> Seat {
        self.on
    }
}

/// Why a play is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// A requirement of the card does not hold for the player who plays it.
    Unmet,
    /// The card may not be played on that player.
    Target,
    /// The card has no category, and would change nothing.
    NothingToRemove,
    /// The card or a seat belongs to another table.
    Foreign,
    /// The card that was picked is not there, or not of the kind named.
    Pick,
    /// The card would be discarded at once, as a lasting requirement of it would fail.
    NotKept,
}

/// Why players cannot sit down to a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeatingError {
    /// A table has from 1 to 6 players, not this many.
    Players(usize),
    /// The player at this place, from 0, has no name.
    NoName(usize),
    /// The name of the player at this place, from 0, is over 200 characters long.
    NameTooLong(usize),
    /// Two players have this name.
    NameTwice(String),
}

/// The names as they are kept, if they tell the players apart.
pub(crate) fn player_names(names: &[impl AsRef<str>]) -> Result<Arc<[String]>, SeatingError> {
    let names: Arc<[String]> = names.iter().map(|name| tidy_name(name.as_ref())).collect();
    for (place, name) in names.iter().enumerate() {
        if name.is_empty() {
            return Err(SeatingError::NoName(place));
        } else if name.chars().count() > NAME_LENGTH {
            return Err(SeatingError::NameTooLong(place));
        } else if names[..place].iter().any(|other| name_key(other) == name_key(name)) {
            return Err(SeatingError::NameTwice(name.clone()));
        }
    }
    Ok(names)
}

/// One to six players with their abilities. Anyone may play any card of the set, at any time.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) set: Arc<CardSet>,
    names: Arc<[String]>,
    pub(in crate::abilities) mats: Vec<Mat>,
    /// How many copies free play has brought to the table, and so the number of the next.
    pub(super) copies_made: u32,
    /// Points, draws and extra moves count only in a game.
    pub(crate) is_in_a_game: bool,
}

impl Table {
    /// A table at which nobody has an ability yet. The names must differ.
    pub fn new(set: CardSet, names: &[impl AsRef<str>]) -> Result<Self, SeatingError> {
        Self::sharing(Arc::new(set), names)
    }

    pub(crate) fn sharing(set: Arc<CardSet>, names: &[impl AsRef<str>]) -> Result<Self, SeatingError> {
        if !(1..=MOST_PLAYERS).contains(&names.len()) {
            return Err(SeatingError::Players(names.len()));
        }
        let names = player_names(names)?;
        Ok(Self { set, mats: vec![Mat::EMPTY; names.len()], names, copies_made: 0, is_in_a_game: false })
    }

    /// The cards that this table plays with.
    #[inline]
    pub fn set(&self) -> &CardSet {
        &self.set
    }

    pub(crate) fn shared_set(&self) -> &Arc<CardSet> {
        &self.set
    }

    /// Every seat, in order.
    #[inline]
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        (0..self.mats.len() as u8).map(Seat)
    }

    /// The seat of the player of that name, whatever its case or outer spaces.
    pub fn find(&self, name: &str) -> Option<Seat> {
        let exactly = self.seats().find(|&seat| self.name(seat) == name);
        exactly.or_else(|| self.seats().find(|&seat| name_key(self.name(seat)) == name_key(name)))
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    #[inline]
    pub(crate) fn mat(&self, seat: Seat) -> &Mat {
        &self.mats[seat.index()]
    }

    /// The sum of the values of a player's categories, and of their cards' bonuses.
    ///
    /// # Panics
    /// If the seat is from another, larger table.
    #[inline]
    pub fn total(&self, seat: Seat) -> i32 {
        self.mat(seat).total
    }

    /// A player's active categories in the set's order, each with its card and value. Of several
    /// cards in one category it gives the oldest, and the sum of their values.
    pub(crate) fn abilities(&self, seat: Seat) -> impl Iterator<Item = (&str, CardId, i32)> {
        let (set, mat) = (self.set(), self.mat(seat));
        set.category_ids().filter_map(move |category| {
            let oldest = mat.cards().find(|&card| set.card(card).gives.contains(category))?;
            Some((set.category(category).name.as_str(), oldest, mat.value_in(category, set)?))
        })
    }

    /// By seat, and 0 for the empty ones.
    #[inline]
    pub(in crate::abilities) fn totals(&self) -> [i32; MOST_PLAYERS] {
        std::array::from_fn(|seat| self.mats.get(seat).map_or(0, |mat| mat.total))
    }

    #[inline]
    pub(crate) fn may_target(&self, Play { card, by, on, .. }: Play) -> bool {
        let target = self.set.card(card).target;
        target.is_several() | target.reaches(by == on)
    }

    /// The seats that a card with this target can reach.
    #[inline]
    pub(in crate::abilities) fn reached_by(&self, target: Target, by: Seat) -> Seats {
        let others = Seats::below(self.mats.len()).without(Seats::only(by));
        select_unpredictable(target.reaches(false), others, Seats::NONE).with_if(target.reaches(true), by)
    }

    #[inline]
    pub(in crate::abilities) fn has(&self, card: CardId, seat: Seat) -> bool {
        card.index() < self.set.cards.len() && seat.index() < self.mats.len()
    }
}
