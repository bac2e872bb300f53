//! Words for the verdict on a student's best five.

use super::arena_check::{self, Account};
use super::{Language, Say, capitalised, some, tr};
use crate::twenty_one::check::{BestFive, Judgement, Leader, Mistake, Showing, usual_games};
use crate::twenty_one::lineup::Lineup;

impl Judgement {
    pub fn account(&self, lang: Language) -> Account {
        match self {
            Self::Everyone(verdict) => arena_check::account(lang, verdict),
            Self::BestFive(verdict) => account(lang, verdict),
        }
    }
}

fn account(lang: Language, verdict: &BestFive) -> Account {
    let headline = match (verdict.passes(), verdict.has_rates()) {
        (true, true) => tr!(lang, "five-fits"),
        (true, false) => tr!(lang, "five-settings-fit"),
        (false, _) => tr!(lang, "five-fits-none"),
    };
    let header = [
        tr!(lang, "verdict-player"),
        tr!(lang, "verdict-daring"),
        tr!(lang, "five-line"),
        tr!(lang, "five-won"),
        tr!(lang, "column-win-rate"),
        tr!(lang, "five-typical"),
    ];
    let rows =
        verdict.leaders.iter().zip(&verdict.typical).map(|(leader, &typical)| row(lang, leader, typical));
    Account {
        headline,
        size: tr!(lang, "five-size"),
        findings: if verdict.passes() { limits(lang, verdict) } else { faults(lang, verdict) },
        readings_title: tr!(lang, "verdict-compared"),
        readings: vec![capitalised(&arena_check::table(lang, &verdict.shown))],
        table_title: tr!(lang, "five-read"),
        table: std::iter::once(header).chain(rows).collect(),
        caveats: caveats(lang, verdict),
    }
}

fn row(lang: Language, leader: &Leader, typical: Option<f64>) -> [String; 6] {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
    let counts = match leader.showing {
        Some(Showing::Counts { wins, games, .. }) => Some(format!("{wins}/{games}")),
        _ => None,
    };
    [
        or_dash(leader.name.clone()),
        leader.strategy.map_or_else(|| tr!(lang, "five-hidden"), |strategy| strategy.to_string()),
        leader.row.to_string(),
        or_dash(counts),
        or_dash(leader.showing.map(|showing| lang.percent(showing.rate(), 1))),
        or_dash(typical.map(|rate| lang.percent(rate, 0))),
    ]
}

fn faults(lang: Language, verdict: &BestFive) -> Vec<String> {
    let Some((likeliest, others)) = verdict.mistakes.split_first() else {
        return vec![tr!(lang, "five-unexplained")];
    };
    let others = others.iter().map(|mistake| tr!(lang, "five-or-else", mistake = mistake.say(lang)));
    std::iter::once(likeliest.say(lang)).chain(others).collect()
}

/// What a pass does not show.
fn limits(lang: Language, verdict: &BestFive) -> Vec<String> {
    let hidden = verdict.not_ruled_out.iter().filter_map(|mistake| match mistake {
        Mistake::BustCanWin => Some(tr!(lang, "five-hides-bust")),
        Mistake::OneCardAtMost => Some(tr!(lang, "five-hides-one-card")),
        Mistake::FirstWinsTies => Some(tr!(lang, "five-hides-ties")),
        _ => None,
    });
    let hidden = hidden.collect::<Vec<_>>().join("; ");
    let limits = [
        verdict.suspected.map(|mistake| arena_check::suspicion(lang, mistake)),
        (!verdict.has_rates()).then(|| tr!(lang, "five-only-settings")),
        (!hidden.is_empty()).then(|| tr!(lang, "five-cannot-tell", mistakes = hidden)),
    ];
    limits.into_iter().flatten().collect()
}

fn caveats(lang: Language, verdict: &BestFive) -> Vec<String> {
    let leaders = || verdict.leaders.iter();
    let hidden = some(leaders().filter(|leader| leader.strategy.is_none()).map(|leader| leader.row));
    let are_all_basic =
        leaders().all(|leader| leader.strategy.is_some_and(|strategy| !strategy.is_advanced()));
    let lacks_games = leaders().any(|leader| leader.showing.is_some_and(|showing| showing.games().is_none()));
    let ([low, high], usual) = (Lineup::default().daring(), usual_games());
    let caveats = [
        (!hidden.is_empty()).then(|| tr!(lang, "five-hidden-rows", rows = hidden)),
        (are_all_basic && !verdict.passes()).then(|| tr!(lang, "verdict-whole-settings")),
        verdict
            .unusual_daring
            .map(|row| tr!(lang, "five-unusual-daring", row = row.to_string(), low = low, high = high)),
        verdict.unusual_games.map(|games| tr!(lang, "five-unusual-games", games = games, usual = usual)),
        lacks_games.then(|| tr!(lang, "five-usual-games", usual = usual)),
        Some(tr!(lang, "five-print-everyone")),
    ];
    caveats.into_iter().flatten().collect()
}
