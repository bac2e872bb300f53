//! A strategy as text: a daring, then any exceptions by total, as in `50,14=70,17-20=0`.

use std::fmt;
use std::str::FromStr;

use crate::twenty_one::{SettingError, Strategy};

impl FromStr for Strategy {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let mut parts = text.trim().trim_end_matches([',', ';']).split([',', ';']);
        let first = parts.next().unwrap_or_default();
        let daring = number(first, first)?;
        let mut exceptions = parts.peekable();
        // Never drawing is no basic player, but it is a natural base for exceptions.
        let base =
            if daring == 0 && exceptions.peek().is_some() { Self::flat(0) } else { Self::new(daring)? };
        exceptions.try_fold(base, |strategy, part| {
            let (totals, daring) =
                part.split_once('=').ok_or_else(|| SettingError::Spelling(part.to_owned()))?;
            let (low, high) = totals.split_once(['-', '–']).unwrap_or((totals, totals));
            strategy.with(number(low, part)?..=number(high, part)?, number(daring, part)?)
        })
    }
}

fn number(text: &str, part: &str) -> Result<u64, SettingError> {
    text.trim().trim_end_matches('%').parse().map_err(|_| SettingError::Spelling(part.to_owned()))
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.daring())?;
        let totals: Vec<(u8, Option<u8>)> =
            Self::TOTALS.map(|total| (total, self.exception(total))).collect();
        for run in totals.chunk_by(|a, b| a.1 == b.1) {
            match *run {
                [(total, Some(daring))] => write!(f, ",{total}={daring}")?,
                [(low, Some(daring)), .., (high, _)] => write!(f, ",{low}-{high}={daring}")?,
                _ => {}
            }
        }
        Ok(())
    }
}
