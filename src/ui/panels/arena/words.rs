//! How a player's results are put in words.

use crate::messages::twenty_one::takes_a_card;
use crate::messages::{Language, tr};
use crate::twenty_one::standings::Standings;

pub fn percent(rate: Option<f64>, lang: Language) -> String {
    rate.map_or("–".to_owned(), |rate| lang.percent(rate, 1))
}

pub fn summary(results: &Standings, rank: usize, lang: Language) -> String {
    let player = &results.players[results.ranking[rank]];
    let (rate, strategy) = (percent(player.tally.win_rate(), lang), takes_a_card(lang, &player.strategy));
    tr!(
        lang,
        "player-summary",
        rank = rank + 1,
        name = &player.name,
        rate = rate,
        games = player.tally.games(),
        strategy = strategy
    )
}
