//! Words for the check of a student's arena.

use super::{Language, Say, tr};
use crate::twenty_one::check::{LEAST_GAMES, Record, Unsound, Verdict, Wins};
use crate::twenty_one::standings::BEST;
use crate::twenty_one::{Arena, HouseRules};

impl Say for Unsound {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::Players(count) => tr!(lang, "unsound-players", count = count, most = *Arena::PLAYERS.end()),
            Self::TooVaried => tr!(lang, "unsound-too-varied"),
            Self::BestFive => tr!(lang, "unsound-best-five"),
            Self::OddGames(games) => tr!(lang, "unsound-odd", games = games),
            Self::Unopposed { row, games, others } => {
                tr!(lang, "unsound-unopposed", row = row.to_string(), games = games, others = others)
            }
            Self::TooFewGames(games) => tr!(lang, "unsound-few-games", games = games, least = LEAST_GAMES),
        }
    }
}

pub fn headline(lang: Language, verdict: &Verdict) -> String {
    if verdict.passes() { tr!(lang, "verdict-fits") } else { tr!(lang, "verdict-fits-none") }
}

pub fn size(lang: Language, verdict: &Verdict) -> String {
    tr!(lang, "verdict-size", players = verdict.records.len(), games = verdict.games)
}

/// What sets a reading apart from the others, but for its two aces.
fn table(lang: Language, rules: &HouseRules) -> String {
    let mut parts = vec![tr!(lang, "rules-values", values = super::twenty_one::values(rules.values()))];
    parts.push(if rules.asks_again() {
        tr!(lang, "rules-ask-again")
    } else {
        tr!(lang, "verdict-asked-once")
    });
    parts.extend((rules.min_stand() > 0).then(|| tr!(lang, "rules-min-stand", total = rules.min_stand())));
    parts.extend(rules.deals_through().then(|| tr!(lang, "rules-deal-through")));
    parts.join("; ")
}

/// A line for the readings that differ only in their two aces, which few runs can tell apart.
pub fn readings(lang: Language, readings: &[HouseRules]) -> Vec<String> {
    let line = |alike: &[HouseRules]| {
        let aces = match alike {
            [only] => only.two_aces().say(lang),
            [one, other] => tr!(
                lang,
                "verdict-either",
                one = one.two_aces().say(lang),
                other = other.two_aces().say(lang)
            ),
            _ => tr!(lang, "verdict-any-aces"),
        };
        super::capitalised(&format!("{}; {aces}", table(lang, &alike[0])))
    };
    readings.chunk_by(|a, b| a.with_two_aces(b.two_aces()) == *b).map(line).collect()
}

/// The readings that fit, or the nearest, under a line that says which.
pub fn findings(lang: Language, verdict: &Verdict) -> (String, Vec<String>) {
    if verdict.passes() {
        (tr!(lang, "verdict-readings"), readings(lang, &verdict.fitting))
    } else {
        (tr!(lang, "verdict-nearest"), readings(lang, &[verdict.shown.rules]))
    }
}

pub fn table_title(lang: Language, verdict: &Verdict) -> String {
    tr!(lang, "verdict-furthest", aces = verdict.shown.rules.two_aces().say(lang))
}

pub fn table_header(lang: Language) -> [String; 6] {
    [
        tr!(lang, "verdict-player"),
        tr!(lang, "verdict-daring"),
        tr!(lang, "verdict-games"),
        tr!(lang, "verdict-expected"),
        tr!(lang, "verdict-got"),
        tr!(lang, "verdict-gap"),
    ]
}

/// The players who are furthest off, and then everyone together.
pub fn table_rows(lang: Language, verdict: &Verdict) -> Vec<[String; 6]> {
    let row = |name, daring, games: u64, wins: Wins| {
        let expected = wins.expected.round() as u64;
        let sign = ["−", "", "+"][(wins.got.cmp(&expected) as i8 + 1) as usize];
        let gap = format!("{sign}{}", lang.whole(wins.got.abs_diff(expected)));
        [name, daring, lang.whole(games), lang.whole(expected), lang.whole(wins.got), gap]
    };
    let player = |(record, wins): (&Record, Wins)| {
        let name =
            record.name.clone().unwrap_or_else(|| tr!(lang, "verdict-row", row = record.row.to_string()));
        row(name, record.strategy.to_string(), record.games, wins)
    };
    let everyone =
        row(tr!(lang, "verdict-everyone"), String::new(), verdict.games, verdict.shown.fit.everyone);
    verdict.furthest().into_iter().map(player).chain([everyone]).collect()
}

/// What else could explain the verdict.
pub fn caveats(lang: Language, verdict: &Verdict) -> Vec<String> {
    let mistake = |values| tr!(lang, "verdict-mistaken-values", values = super::twenty_one::values(values));
    let mut caveats = Vec::from_iter(verdict.mistaken_values.map(mistake));
    if verdict.shown.fit.everyone.got > verdict.games {
        caveats.push(tr!(lang, "verdict-more-wins"));
    }
    caveats.push(if verdict.passes() {
        tr!(lang, "verdict-no-proof")
    } else {
        tr!(lang, "verdict-whole-settings")
    });
    caveats.extend(verdict.is_partial.then(|| tr!(lang, "verdict-partial")));
    if !verdict.passes() || verdict.records.len() == BEST {
        caveats.push(tr!(lang, "verdict-everyone-listed"));
    }
    caveats
}
