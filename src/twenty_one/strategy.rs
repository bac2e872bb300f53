//! How daring a player is at each total.

use std::ops::RangeInclusive;

use super::setting_error::within;
use super::{HouseRules, LIMIT, SettingError};

/// A daring: the chance in percent of asking for a card. An advanced strategy also has its own
/// daring for some totals.
///
/// It parses from and displays as text like `60` or `50,14=70,17-20=0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    daring: u8,
    exceptions: [Option<u8>; LIMIT as usize],
}

impl Strategy {
    /// The totals at which a player can be asked.
    pub(crate) const TOTALS: RangeInclusive<u8> = 2..=LIMIT - 1;

    /// A basic strategy: one daring, from 1 to 100, at every total.
    pub fn new(daring: u64) -> Result<Self, SettingError> {
        within(daring, 1..=100, SettingError::Daring).map(Self::flat)
    }

    pub(crate) fn flat(daring: u8) -> Self {
        Self { daring: daring.min(100), exceptions: [None; LIMIT as usize] }
    }

    /// Sets the daring, from 0 to 100, for some of the totals from 2 to 20.
    pub fn with(self, totals: RangeInclusive<u64>, daring: u64) -> Result<Self, SettingError> {
        let first = within(*totals.start(), Self::TOTALS, SettingError::Total)?;
        let last = within(*totals.end(), Self::TOTALS, SettingError::Total)?;
        if last < first {
            return Err(SettingError::Backwards(first.into(), last.into()));
        }
        Ok(self.tuned(first..=last, within(daring, 0..=100, SettingError::DaringAtTotal)?))
    }

    /// As [`Self::with`], for callers whose numbers are in bounds by construction.
    pub(crate) fn tuned(mut self, totals: RangeInclusive<u8>, daring: u8) -> Self {
        for total in totals.filter(|total| Self::TOTALS.contains(total)) {
            self.exceptions[usize::from(total)] = Some(daring.min(100));
        }
        self
    }

    /// The daring at totals that have none of their own.
    pub fn daring(&self) -> u8 {
        self.daring
    }

    /// The daring at `total`. At 21 or more it is 0.
    pub fn daring_at(&self, total: u8) -> u8 {
        self.exceptions.get(usize::from(total)).map_or(0, |exception| exception.unwrap_or(self.daring))
    }

    /// Whether any total has a daring of its own.
    pub fn is_advanced(&self) -> bool {
        self.exceptions.iter().any(Option::is_some)
    }

    pub(crate) fn exception(&self, total: u8) -> Option<u8> {
        self.exceptions.get(usize::from(total)).copied().flatten()
    }

    /// The chance in percent of taking a card at `total`, once the house has had its say.
    pub(crate) fn chance_at(&self, total: u8, rules: &HouseRules) -> u8 {
        if rules.must_draw(total) { 100 } else { self.daring_at(total) }
    }
}
