//! How a player's results are put in words.

use crate::messages::twenty_one::takes_a_card;
use crate::messages::{Language, Say, excerpt, tr};
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{Outcome, Player, Strategy};

/// Larger counts are shortened.
const LONGEST_COUNT: u64 = 999_999;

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

pub fn winner(results: &Standings, lang: Language) -> String {
    let player = &results.players[results.ranking[0]];
    tr!(
        lang,
        "winner-is",
        name = excerpt(&player.name),
        wins = player.tally.count(Outcome::Win),
        games = player.tally.games(),
        rate = percent(player.tally.win_rate(), lang)
    )
}

pub fn wins_of_games(player: &Player, lang: Language) -> String {
    let [wins, games] = [player.tally.count(Outcome::Win), player.tally.games()]
        .map(|count| if count > LONGEST_COUNT { lang.abridged(count as f64) } else { lang.whole(count) });
    tr!(lang, "wins-of-games", wins = wins, games = games)
}

pub fn settings(strategy: &Strategy, lang: Language) -> String {
    if strategy.is_advanced() {
        // Lines break at the commas, so that a chance stays beside its totals.
        tr!(
            lang,
            "settings-advanced",
            strategy = strategy.say(lang).replace(' ', "\u{a0}").replace(",\u{a0}", ", ")
        )
    } else {
        tr!(lang, "settings-basic", daring = strategy.daring())
    }
}

/// The best and the worst of those with one daring, where there are two.
pub fn basic_players(results: &Standings, lang: Language) -> Option<String> {
    let ranked = results.ranking.iter().map(|&place| &results.players[place]);
    let mut basic = ranked.filter(|player| !player.strategy.is_advanced() && player.tally.games() > 0);
    let (best, worst) = (basic.next()?, basic.next_back()?);
    Some(tr!(
        lang,
        "basic-best-and-worst",
        best = best.strategy.daring(),
        high = percent(best.tally.win_rate(), lang),
        worst = worst.strategy.daring(),
        low = percent(worst.tally.win_rate(), lang)
    ))
}
