//! Which of a player's counts goes up for each way in which a game can end.

use super::record::Record;
use crate::twenty_one::Outcome;

/// How a game can end for one player. Programs tell apart whether the other went bust too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Win,
    Loss,
    Draw,
    LoneBust,
    BothBust,
}

impl Ending {
    pub const ALL: [Self; 5] = [Self::Win, Self::Loss, Self::Draw, Self::LoneBust, Self::BothBust];
}

/// The endings that one count takes in, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Endings(u8);

impl Endings {
    fn only(ending: Ending) -> Self {
        Self(1 << ending as u8)
    }

    pub fn has(self, ending: Ending) -> bool {
        self.0 & Self::only(ending).0 != 0
    }
}

/// By [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Booking([Endings; 4]);

impl Booking {
    /// The exercise counts a bust when a player *loses* by going over 21, so a game in which both do
    /// can fairly be a bust for each, or a draw.
    pub fn fair() -> [Self; 2] {
        let plain = Self([Ending::Win, Ending::LoneBust, Ending::Loss, Ending::Draw].map(Endings::only));
        [Outcome::Bust, Outcome::Draw].map(|count| plain.adding(Endings::only(Ending::BothBust), count))
    }

    pub fn of(self, count: Outcome) -> Endings {
        self.0[count as usize]
    }

    /// Whether a player's counts could make up their games.
    pub fn adds_up(self, record: &Record) -> bool {
        let times = Ending::ALL
            .map(|ending| record.counts().filter(|&(count, _)| self.of(count).has(ending)).count());
        let (books_one_twice, misses_one) = (times.iter().any(|&times| times > 1), times.contains(&0));
        (books_one_twice || record.sum() <= record.games) && (misses_one || record.sum() >= record.games)
    }

    /// What these mistakes, one after another, can make of it.
    pub fn spoilt_by(self, mistakes: &[Mistake]) -> Vec<Self> {
        let spoil = |bookings: Vec<Self>, mistake: &Mistake| {
            bookings.into_iter().flat_map(|booking| mistake.spoil(booking)).collect()
        };
        mistakes.iter().fold(vec![self], spoil)
    }

    fn adding(mut self, endings: Endings, count: Outcome) -> Self {
        self.0[count as usize].0 |= endings.0;
        self
    }

    fn without(self, endings: Endings) -> Self {
        Self(self.0.map(|booked| Endings(booked.0 & !endings.0)))
    }

    fn moving(self, endings: Endings, count: Outcome) -> Self {
        self.without(endings).adding(endings, count)
    }
}

/// What would explain results that fit no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    CardValues([u8; 8]),
    BustAsLoss,
    BustAlsoAsLoss,
    LossAsBust,
    BustsAndLossesSwapped,
    BothBustAsWin,
    BothBustAsLoss,
    BothBustUncounted,
    DrawAsWin,
    DrawAsLoss,
    /// The wins, busts and losses alone make up everyone's games.
    NoDraws,
    BustCanWin,
    OneCardAtMost,
    FirstWinsTies,
    /// A roll *above* the daring takes a card.
    DaringReversed,
    WorstFive,
}

impl Mistake {
    pub(super) const USUAL: [Self; 3] = [Self::BustCanWin, Self::OneCardAtMost, Self::FirstWinsTies];
    const OF_BUSTS: [Self; 7] = [
        Self::BustAsLoss,
        Self::BustAlsoAsLoss,
        Self::LossAsBust,
        Self::BustsAndLossesSwapped,
        Self::BothBustAsWin,
        Self::BothBustAsLoss,
        Self::BothBustUncounted,
    ];
    const OF_DRAWS: [Self; 2] = [Self::DrawAsWin, Self::DrawAsLoss];

    /// Each mistake in booking, alone.
    pub(super) fn singles() -> impl Iterator<Item = Vec<Self>> {
        Self::OF_BUSTS.into_iter().chain(Self::OF_DRAWS).map(|only| vec![only])
    }

    /// Each about busts together with each about draws.
    pub(super) fn pairs() -> impl Iterator<Item = Vec<Self>> {
        Self::OF_BUSTS.into_iter().flat_map(|first| Self::OF_DRAWS.map(|then| vec![first, then]))
    }

    /// What this mistake can make of a booking.
    fn spoil(self, booking: Booking) -> Vec<Booking> {
        let [busts, losses, draws] =
            [Outcome::Bust, Outcome::Loss, Outcome::Draw].map(|outcome| booking.of(outcome));
        let [lone_bust, both_bust] = [Ending::LoneBust, Ending::BothBust].map(Endings::only);
        match self {
            Self::BustAsLoss => vec![booking.moving(busts, Outcome::Loss)],
            Self::BustAlsoAsLoss => {
                [busts, lone_bust].map(|added| booking.adding(added, Outcome::Loss)).into()
            }
            Self::LossAsBust => vec![booking.moving(losses, Outcome::Bust)],
            Self::BustsAndLossesSwapped => {
                vec![booking.moving(busts, Outcome::Loss).moving(losses, Outcome::Bust)]
            }
            Self::BothBustAsWin => {
                vec![booking.moving(both_bust, Outcome::Win), booking.adding(both_bust, Outcome::Win)]
            }
            Self::BothBustAsLoss => vec![booking.moving(both_bust, Outcome::Loss)],
            Self::BothBustUncounted => vec![booking.without(both_bust)],
            Self::DrawAsWin => vec![booking.moving(draws, Outcome::Win)],
            Self::DrawAsLoss => vec![booking.moving(draws, Outcome::Loss)],
            Self::CardValues(_)
            | Self::NoDraws
            | Self::BustCanWin
            | Self::OneCardAtMost
            | Self::FirstWinsTies
            | Self::DaringReversed
            | Self::WorstFive => vec![booking],
        }
    }
}
