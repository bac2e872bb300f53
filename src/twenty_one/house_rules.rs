//! The points on which tables differ.

use super::setting_error::within;
use super::{Rank, SettingError};

/// A total above this is a bust.
pub(crate) const LIMIT: u8 = 21;

/// What an opening hand of two aces is, where its values pass 21.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TwoAces {
    /// It counts as 21.
    #[default]
    TwentyOne,
    /// It beats every other hand, and draws with another of its kind.
    Best,
    /// It is a bust.
    Bust,
}

/// The house rules. The default is the Hungarian game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    values: [u8; 8],
    two_aces: TwoAces,
    min_stand: u8,
    ask_again: bool,
    deal_through: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            values: Self::HUNGARIAN_VALUES,
            two_aces: TwoAces::TwentyOne,
            min_stand: 0,
            ask_again: false,
            deal_through: false,
        }
    }
}

impl HouseRules {
    pub(crate) const HUNGARIAN_VALUES: [u8; 8] = [2, 3, 4, 7, 8, 9, 10, 11];
    pub(crate) const CZECH_VALUES: [u8; 8] = [1, 1, 2, 7, 8, 9, 10, 11];
    pub(crate) const RISING_COURT_VALUES: [u8; 8] = [1, 2, 3, 7, 8, 9, 10, 11];

    /// Sets the eight card values, alsó to ász: each from 1 to 11, and 16 or more together.
    pub fn with_values(mut self, values: &[u64]) -> Result<Self, SettingError> {
        if values.len() != self.values.len() {
            return Err(SettingError::ValueCount(values.len()));
        }
        for (kept, &value) in self.values.iter_mut().zip(values) {
            *kept = within(value, 1..=11, SettingError::CardValue)?;
        }
        match values.iter().sum() {
            sum @ ..16 => Err(SettingError::ValueSum(sum)),
            _ => Ok(self),
        }
    }

    /// Sets what two aces count as.
    #[must_use]
    pub fn with_two_aces(self, two_aces: TwoAces) -> Self {
        Self { two_aces, ..self }
    }

    /// Makes a player draw below `total`, which is at most 21. With 0 nobody is made to draw.
    pub fn with_min_stand(self, total: u64) -> Result<Self, SettingError> {
        Ok(Self { min_stand: within(total, 0..=LIMIT, SettingError::MinStand)?, ..self })
    }

    /// Whether a player who declined is asked again, until a round in which nobody takes a card.
    #[must_use]
    pub fn with_ask_again(self, ask_again: bool) -> Self {
        Self { ask_again, ..self }
    }

    /// Whether the deck is shuffled only when it has run out.
    #[must_use]
    pub fn with_deal_through(self, deal_through: bool) -> Self {
        Self { deal_through, ..self }
    }

    /// What a card of this rank is worth.
    pub(crate) fn value(&self, rank: Rank) -> u8 {
        self.values[rank as usize]
    }

    pub(crate) fn values(&self) -> [u8; 8] {
        self.values
    }

    pub(crate) fn two_aces(&self) -> TwoAces {
        self.two_aces
    }

    pub(crate) fn min_stand(&self) -> u8 {
        self.min_stand
    }

    pub(crate) fn asks_again(&self) -> bool {
        self.ask_again
    }

    pub(crate) fn deals_through(&self) -> bool {
        self.deal_through
    }

    /// The totals that a hand can have while it may still draw.
    pub(crate) fn open_totals(&self) -> std::ops::RangeInclusive<u8> {
        (2 * self.values().into_iter().min().unwrap_or(1)).min(LIMIT - 1)..=LIMIT - 1
    }

    pub(crate) fn must_draw(&self, total: u8) -> bool {
        total < self.min_stand
    }

    pub(crate) fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == *self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Hungarian,
    Czech,
    WordForWord,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Hungarian, Self::Czech, Self::WordForWord];

    pub fn rules(self) -> HouseRules {
        let usual = HouseRules::default();
        match self {
            Self::Hungarian => usual,
            Self::Czech => HouseRules { values: HouseRules::CZECH_VALUES, ..usual },
            Self::WordForWord => usual.with_ask_again(true).with_two_aces(TwoAces::Bust),
        }
    }
}
