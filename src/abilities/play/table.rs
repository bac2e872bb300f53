//! Players and their abilities, and the one checked way to play a card.

use std::sync::Arc;

use super::mat::Mat;
use crate::abilities::cards::names::{NAME_LENGTH, name_key, tidy_name};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardId, Categories};
use crate::abilities::rules::requirement::Need;

pub(crate) const MOST_PLAYERS: usize = 6;

/// A player's place at one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub(in crate::abilities) u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One player playing one card on one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub(crate) card: CardId,
    pub(crate) by: Seat,
    pub(crate) on: Seat,
}

impl Play {
    /// `by` plays `card` on `on`.
    pub fn new(card: CardId, by: Seat, on: Seat) -> Self {
        Self { card, by, on }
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

/// Why a play is not allowed. [`Table::explain`] puts it in words, with the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// A requirement of the card does not hold for the player who plays it.
    Unmet,
    /// The card may not be played on that player.
    Target,
    /// The card only removes, and would remove nothing.
    NothingToRemove,
    /// The card or a seat belongs to another table.
    Foreign,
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

/// What a legal play would do to the player that it is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preview {
    pub emptied: Categories,
    pub before: i32,
    pub after: i32,
}

/// One to six players with their abilities. Anyone may play any card of the set, at any time.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    set: Arc<CardSet>,
    names: Arc<[String]>,
    pub(in crate::abilities) mats: Vec<Mat>,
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
        Ok(Self { set, mats: vec![Mat::EMPTY; names.len()], names })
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

    /// The sum of the values of a player's categories.
    ///
    /// # Panics
    /// If the seat is from another, larger table.
    #[inline]
    pub fn total(&self, seat: Seat) -> i32 {
        self.mat(seat).total()
    }

    /// A player's active categories in the set's order, each with its card and value.
    ///
    /// # Panics
    /// If the seat is from another, larger table.
    pub fn abilities(&self, seat: Seat) -> impl Iterator<Item = (&str, CardId, i32)> {
        self.mat(seat).abilities().map(|(category, card)| {
            let value = self.set.card(card).value_in(category).unwrap_or_default();
            (self.set.category(category).name.as_str(), card, value)
        })
    }

    /// The requirements of `card` that do not hold for `by`.
    #[inline]
    pub(crate) fn unmet(&self, card: CardId, by: Seat) -> impl Iterator<Item = Need> {
        self.set.card(card).needs.iter().copied().filter(move |&need| !self.mat(by).meets(need, &self.set))
    }

    #[inline]
    pub(crate) fn may_target(&self, Play { card, by, on }: Play) -> bool {
        self.set.card(card).target.allows(by == on)
    }

    /// The plays of a card that its target allows, in the order in which they are offered: on
    /// oneself first, then round the table.
    fn aimed_plays(&self, card: CardId, by: Seat) -> impl Iterator<Item = Play> {
        let seats = std::iter::once(by).chain(self.seats().filter(move |&seat| seat != by));
        seats.map(move |on| Play { card, by, on }).filter(|&play| self.may_target(play))
    }

    /// The player to offer a card to first: oneself if that is legal, or else the first who is.
    pub(crate) fn default_target(&self, card: CardId, by: Seat) -> Option<Seat> {
        self.aimed_plays(card, by).find(|&play| self.preview(play).is_ok()).map(|play| play.on)
    }

    /// The player that a card goes to without asking. Unlike [`Self::default_target`], it never
    /// chooses among opponents, and it does not depend on the mats, so the play may be refused.
    pub(crate) fn obvious_target(&self, card: CardId, by: Seat) -> Option<Seat> {
        let mut plays = self.aimed_plays(card, by);
        // A lone player has no opponent, and the refusal of a play on oneself says so.
        let first = plays.next().map_or(by, |play| play.on);
        (first == by || plays.next().is_none()).then_some(first)
    }

    /// Why a card can be played on nobody, if that is so, with a play that shows it.
    pub(crate) fn hindrance(&self, card: CardId, by: Seat) -> Option<(Play, Refusal)> {
        if self.default_target(card, by).is_some() {
            return None;
        }
        let first = self.aimed_plays(card, by).min_by_key(|play| play.on);
        let play = first.unwrap_or(Play { card, by, on: by });
        self.preview(play).err().map(|why| (play, why))
    }

    pub(in crate::abilities) fn has(&self, card: CardId, seat: Seat) -> bool {
        card.index() < self.set.cards.len() && seat.index() < self.mats.len()
    }

    /// Checks a play and says what it would do. It allocates nothing.
    #[inline(always)]
    pub(crate) fn preview(&self, play: Play) -> Result<Preview, Refusal> {
        if !self.has(play.card, play.by) || !self.has(play.card, play.on) {
            Err(Refusal::Foreign)
        } else if !self.may_target(play) {
            Err(Refusal::Target)
        } else if !self.mat(play.by).allows(play.card, &self.set) {
            Err(Refusal::Unmet)
        } else {
            self.effect(play.card, play.on)
        }
    }

    /// The part of a preview that does not depend on who plays.
    #[inline(always)]
    pub(in crate::abilities) fn effect(&self, card: CardId, on: Seat) -> Result<Preview, Refusal> {
        let (emptied, after) = self.mat(on).effect_of(card, &self.set);
        if emptied.is_empty() & self.set.card(card).only_removes() {
            return Err(Refusal::NothingToRemove);
        }
        Ok(Preview { emptied, before: self.total(on), after })
    }

    /// The cards that a previewed play would discard, in the order in which they are reported.
    pub(crate) fn discards(&self, on: Seat, preview: Preview) -> impl Iterator<Item = CardId> {
        self.mat(on).cards_in(preview.emptied, &self.set)
    }

    #[inline]
    pub(in crate::abilities) fn apply(&mut self, play: Play, preview: Preview) {
        self.mats[play.on.index()].take(play.card, (preview.emptied, preview.after), &self.set);
    }

    /// Plays a card and returns those that it discards. A refused play changes nothing.
    pub fn play(&mut self, play: Play) -> Result<Vec<CardId>, Refusal> {
        let preview = self.preview(play)?;
        let discarded = self.discards(play.on, preview).collect();
        self.apply(play, preview);
        Ok(discarded)
    }
}
