//! Why a setting of the game is refused.

/// A strategy, a house rule or an arena that is out of bounds. Each holds the value at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingError {
    /// A basic player's daring is from 1 to 100.
    Daring(u64),
    /// The daring at one total is from 0 to 100.
    DaringAtTotal(u64),
    /// A daring can be set for the totals from 2 to 20.
    Total(u64),
    /// A range must not end below its start.
    Backwards(u64, u64),
    /// This part of a strategy is not written like `60` or `17-20=0`.
    Spelling(String),
    /// There are eight card values.
    ValueCount(usize),
    /// A card is worth from 1 to 11.
    CardValue(u64),
    /// The eight values sum to 16 or more, or two hands could use up the deck.
    ValueSum(u64),
    /// The lowest total to stand on is at most 21.
    MinStand(u64),
    /// An arena has from 2 to 1,000 players.
    Players(u64),
    /// An arena plays from 1 to 10^12 games.
    Games(u64),
}

/// `value` as a small number if it lies within `bounds`, and else the error that `fault` makes of it.
pub(crate) fn within(
    value: u64,
    bounds: std::ops::RangeInclusive<u8>,
    fault: fn(u64) -> SettingError,
) -> Result<u8, SettingError> {
    u8::try_from(value).ok().filter(|small| bounds.contains(small)).ok_or_else(|| fault(value))
}
