//! A roster drawn from a seed. A seed's roster is the same in every release, so the order of the
//! draws and the five tunings here must not change.

use super::setting_error::within;
use super::{Arena, SettingError, Strategy};
use crate::support::random::{Purpose, Random};

/// How many players of each kind to draw, and from what range of daring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    basic: usize,
    advanced: usize,
    daring: [u8; 2],
}

impl Default for Lineup {
    fn default() -> Self {
        Self { basic: 20, advanced: 5, daring: [20, 90] }
    }
}

/// Who a drawn player is, for whoever names them in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerLabel {
    /// Numbered from 1.
    Basic(usize),
    /// The first, second or later player of this style.
    Advanced(Style, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careful,
    Steady,
    Smooth,
    Dealer,
    Bold,
}

impl Style {
    const ALL: [Self; 5] = [Self::Careful, Self::Steady, Self::Smooth, Self::Dealer, Self::Bold];

    /// Each style draws freely while that is safe, and keeps its own daring where it is in doubt.
    fn tune(self, daring: u8) -> Strategy {
        let flat = Strategy::flat(daring);
        match self {
            Self::Careful => flat.tuned(2..=11, 100).tuned(13..=20, 0),
            Self::Steady => flat.tuned(2..=12, 100).tuned(15..=20, 0),
            Self::Smooth => (1..=3).fold(flat.tuned(2..=11, 100).tuned(19..=20, 0), |strategy, step: u8| {
                let part = |of: u8| (u16::from(of) * u16::from(step) / 4) as u8;
                strategy
                    .tuned(15 - step..=15 - step, daring + part(100 - daring))
                    .tuned(15 + step..=15 + step, daring - part(daring))
            }),
            Self::Dealer => flat.tuned(2..=15, 100).tuned(17..=20, 0),
            Self::Bold => flat.tuned(2..=13, 100).tuned(14..=14, 70).tuned(19..=19, 20).tuned(20..=20, 0),
        }
    }
}

impl Lineup {
    pub fn new(basic: u64, advanced: u64, [low, high]: [u64; 2]) -> Result<Self, SettingError> {
        let players = basic.saturating_add(advanced);
        if !usize::try_from(players).is_ok_and(|players| Arena::PLAYERS.contains(&players)) {
            return Err(SettingError::Players(players));
        }
        let daring =
            [within(low, 1..=100, SettingError::Daring)?, within(high, 1..=100, SettingError::Daring)?];
        if high < low {
            return Err(SettingError::Backwards(low, high));
        }
        Ok(Self { basic: basic as usize, advanced: advanced as usize, daring })
    }

    pub fn basic(&self) -> usize {
        self.basic
    }

    pub fn advanced(&self) -> usize {
        self.advanced
    }

    pub fn daring(&self) -> [u8; 2] {
        self.daring
    }

    /// As many basic players as are wanted.
    pub fn draw_basic(&self, seed: u64) -> impl Iterator<Item = (PlayerLabel, Strategy)> + use<> {
        let darings = self.darings(seed, Purpose::BasicRoster);
        darings.enumerate().map(|(index, daring)| (PlayerLabel::Basic(index + 1), Strategy::flat(daring)))
    }

    /// As many advanced players as are wanted, the five styles in turn.
    pub fn draw_advanced(&self, seed: u64) -> impl Iterator<Item = (PlayerLabel, Strategy)> + use<> {
        self.darings(seed, Purpose::AdvancedRoster).enumerate().map(|(index, daring)| {
            let style = Style::ALL[index % Style::ALL.len()];
            (PlayerLabel::Advanced(style, index / Style::ALL.len() + 1), style.tune(daring))
        })
    }

    fn darings(&self, seed: u64, purpose: Purpose) -> impl Iterator<Item = u8> + use<> {
        let [low, high] = self.daring;
        let mut random = Random::stream(seed, purpose, 0);
        std::iter::repeat_with(move || low + random.below(usize::from(high - low) + 1) as u8)
    }
}
