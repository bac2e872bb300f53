//! The balance report as CSV.

use super::results::fraction;
use super::sheet::{Dialect, as_text, write_rows};
use crate::abilities::balance::{Finding, Report};
use crate::abilities::bot::Bot;

const HEADER: &str = "name worth worth_low worth_high moved_from drawn played play_rate mean_gain win_rate finding bots hand rounds games deals seed";

/// As CSV and JSON spell it.
pub fn finding_word(finding: Finding) -> &'static str {
    match finding {
        Finding::Decisive => "decisive",
        Finding::DecisivePair => "decisive_pair",
        Finding::Unplayable => "unplayable",
        Finding::NeverUnlocked => "never_unlocked",
        Finding::UnlocksOthers => "unlocks_others",
        Finding::Useless => "useless",
        Finding::TooFewGames => "too_few_games",
        Finding::NotJudged => "not_judged",
    }
}

pub fn bot_word(bot: Bot) -> &'static str {
    match bot {
        Bot::Random => "random",
        Bot::Greedy => "greedy",
        Bot::Planner => "planner",
    }
}

/// A card a row. Each names the games that were played, so that a row copied out still does.
pub fn write(report: &Report, earlier: Option<&Report>, dialect: Dialect) -> Vec<u8> {
    let moved: std::collections::HashMap<_, _> =
        earlier.and_then(|earlier| report.moved_since(earlier)).into_iter().flatten().collect();
    let bots = report.bots().into_iter().map(bot_word).collect::<Vec<_>>().join(" ");
    let games =
        [report.settings.hand as u64, report.settings.rounds as u64, report.games, report.deals, report.seed];
    let rows = report.cards.iter().enumerate().map(|(place, card)| {
        let ([low, high], mut row) = (card.worth.interval(), vec![as_text(&card.name)]);
        let before = moved.get(&place).map(|worth| worth.mean);
        row.extend(
            [Some(card.worth.mean), Some(low), Some(high), before].map(|figure| fraction(figure, dialect)),
        );
        row.extend([card.drawn, card.played].map(|count| count.to_string()));
        row.extend([card.play_rate(), card.mean_gain, card.win_rate].map(|figure| fraction(figure, dialect)));
        row.extend([card.finding.map(finding_word).unwrap_or_default().to_owned(), bots.clone()]);
        row.extend(games.map(|count| count.to_string()));
        row.extend(report.further.iter().map(|table| fraction(Some(table.cards[place].worth.mean), dialect)));
        row
    });
    let further = report.further.iter().map(|table| format!("worth_at_{}", table.seats.len()));
    write_rows(
        dialect,
        std::iter::once(HEADER.split(' ').map(str::to_owned).chain(further).collect()).chain(rows),
    )
}
