//! The arena's results as CSV.

use super::sheet::{Dialect, as_text, write_rows};
use crate::messages::Say;
use crate::twenty_one::Strategy;
use crate::twenty_one::standings::Standings;

const HEADER: &str = "rank name kind strategy wins busts losses draws games win_rate interval_low interval_high exact seed rules";

/// As CSV and JSON spell it.
pub fn kind(strategy: &Strategy) -> &'static str {
    if strategy.is_advanced() { "advanced" } else { "basic" }
}

pub(super) fn fraction(number: Option<f64>, dialect: Dialect) -> String {
    let text = number.map(|number| format!("{number:.6}")).unwrap_or_default();
    if dialect.has_decimal_comma() { text.replace('.', ",") } else { text }
}

/// Everyone, best first. Each row names the seed and the rules, so that a row copied out still does.
pub fn write(standings: &Standings, dialect: Dialect) -> Vec<u8> {
    let chance = |chance| fraction(chance, dialect);
    let rules = standings.setup.rules.say(dialect.language());
    let rows = standings.ranking.iter().zip(1..).map(|(&index, rank): (_, usize)| {
        let (player, tally) = (&standings.players[index], standings.players[index].tally);
        let mut row = vec![
            rank.to_string(),
            as_text(&player.name),
            kind(&player.strategy).to_owned(),
            player.strategy.to_string(),
        ];
        row.extend(tally.counts().into_iter().chain([tally.games()]).map(|count| count.to_string()));
        let [low, high] = tally.interval();
        row.extend([tally.win_rate(), Some(low), Some(high), standings.exact_rate(index)].map(chance));
        row.extend([standings.setup.seed.to_string(), rules.clone()]);
        row
    });
    write_rows(dialect, std::iter::once(HEADER.split(' ').map(str::to_owned).collect()).chain(rows))
}

pub fn is_export(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    [",", ";"].into_iter().any(|separator| bytes.starts_with(HEADER.replace(' ', separator).as_bytes()))
}
