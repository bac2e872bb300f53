//! Words for the check of a student's arena, and for its verdict on a list of everyone.

use super::{Language, Say, some, tr};
use crate::twenty_one::check::{COUNTS, Count, CountFit, LEAST_GAMES, Mistake, Record, Unsound, Verdict};
use crate::twenty_one::standings::BEST;
use crate::twenty_one::{Arena, HouseRules, Outcome};

impl Say for Unsound {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::NotFive(ref rows) => tr!(lang, "unsound-not-five", count = rows.len(), rows = some(rows)),
            Self::Unrated { row } => tr!(lang, "unsound-unrated", row = row.to_string()),
            Self::NoSettings => tr!(lang, "unsound-no-settings"),
            Self::Players(count) => tr!(lang, "unsound-players", count = count, most = *Arena::PLAYERS.end()),
            Self::OddGames(games) => tr!(lang, "unsound-odd", games = games),
            Self::Unopposed { row, games, others } => {
                tr!(lang, "unsound-unopposed", row = row.to_string(), games = games, others = others)
            }
            Self::TooFewGames(games) => tr!(lang, "unsound-few-games", games = games, least = LEAST_GAMES),
        }
    }
}

impl Say for Mistake {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::CardValues(values) => {
                tr!(lang, "verdict-mistaken-values", values = super::twenty_one::values(values))
            }
            Self::BustAsLoss => tr!(lang, "verdict-bust-as-loss"),
            Self::BustAlsoAsLoss => tr!(lang, "verdict-bust-also-as-loss"),
            Self::LossAsBust => tr!(lang, "verdict-loss-as-bust"),
            Self::BustsAndLossesSwapped => tr!(lang, "verdict-swapped"),
            Self::BothBustAsWin => tr!(lang, "verdict-both-bust-as-win"),
            Self::BothBustAsLoss => tr!(lang, "verdict-both-bust-as-loss"),
            Self::BothBustUncounted => tr!(lang, "verdict-both-bust-uncounted"),
            Self::DrawAsWin => tr!(lang, "verdict-draw-as-win"),
            Self::DrawAsLoss => tr!(lang, "verdict-draw-as-loss"),
            Self::NoDraws => tr!(lang, "verdict-no-draws"),
            Self::BustCanWin => tr!(lang, "verdict-bust-can-win"),
            Self::OneCardAtMost => tr!(lang, "verdict-one-card"),
            Self::FirstWinsTies => tr!(lang, "verdict-first-wins-ties"),
            Self::DaringReversed => tr!(lang, "verdict-daring-reversed"),
            Self::WorstFive => tr!(lang, "verdict-worst-five"),
        }
    }
}

pub(super) fn suspicion(lang: Language, mistake: Mistake) -> String {
    tr!(lang, "verdict-suspected", mistake = mistake.say(lang))
}

fn count_name(lang: Language, count: Outcome) -> String {
    match count {
        Outcome::Win => tr!(lang, "verdict-wins"),
        Outcome::Bust => tr!(lang, "verdict-busts"),
        Outcome::Loss => tr!(lang, "verdict-losses"),
        Outcome::Draw => tr!(lang, "verdict-draws"),
    }
}

fn count_names(lang: Language, counts: impl Iterator<Item = Outcome>) -> String {
    lang.list(counts.map(|count| count_name(lang, count)))
}

/// What is wrong with results that do not fit: the likely mistakes, and then what shows them.
fn faults(lang: Language, verdict: &Verdict) -> Vec<String> {
    let mut faults: Vec<String> = verdict.mistakes.iter().map(|mistake| mistake.say(lang)).collect();
    if let Some(first) = verdict.miscounted().next() {
        faults.push(tr!(
            lang,
            "verdict-miscounted",
            row = first.row.to_string(),
            counts = count_names(lang, first.counts().map(|(count, _)| count)),
            sum = first.sum(),
            games = first.games,
            players = verdict.miscounted().count()
        ));
    }
    let off = count_names(lang, verdict.shown.counts.iter().filter(|fit| !fit.holds).map(|fit| fit.of));
    faults.extend((!off.is_empty()).then(|| tr!(lang, "verdict-off", counts = off)));
    if verdict.mistakes.is_empty() && verdict.wins().everyone.got > verdict.games {
        faults.push(tr!(lang, "verdict-more-wins"));
    }
    faults
}

/// A verdict in words, in the order in which it is shown.
pub struct Account {
    pub headline: String,
    pub size: String,
    /// What is wrong, or of a pass how much it is worth.
    pub findings: Vec<String>,
    pub readings_title: String,
    pub readings: Vec<String>,
    pub table_title: String,
    /// Two columns of text and four of figures, the header first.
    pub table: Vec<[String; 6]>,
    pub caveats: Vec<String>,
}

impl Account {
    /// The headline and what matters most under it.
    pub fn summary(&self) -> String {
        let first = self.findings.first().map(|finding| format!(" {finding}"));
        format!("{}.{}", self.headline, first.unwrap_or_default())
    }
}

pub(super) fn account(lang: Language, verdict: &Verdict) -> Account {
    let (headline, readings_title, rules) = if verdict.passes() {
        (tr!(lang, "verdict-fits"), tr!(lang, "verdict-readings"), &verdict.fitting[..])
    } else {
        (
            tr!(lang, "verdict-fits-none"),
            tr!(lang, "verdict-compared"),
            std::slice::from_ref(&verdict.shown.rules),
        )
    };
    Account {
        headline,
        size: tr!(lang, "verdict-size", players = verdict.records.len(), games = verdict.games),
        findings: verdict
            .suspected()
            .map_or_else(|| faults(lang, verdict), |mistake| vec![suspicion(lang, mistake)]),
        readings_title,
        readings: readings(lang, rules),
        table_title: table_title(lang, verdict),
        table: std::iter::once(table_header(lang)).chain(table_rows(lang, verdict)).collect(),
        caveats: caveats(lang, verdict),
    }
}

/// What sets a reading apart from the others, but for its two aces.
pub(super) fn table(lang: Language, rules: &HouseRules) -> String {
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
fn readings(lang: Language, readings: &[HouseRules]) -> Vec<String> {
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

fn table_title(lang: Language, verdict: &Verdict) -> String {
    let count = count_name(lang, verdict.most_telling().of);
    tr!(lang, "verdict-furthest", count = count, aces = verdict.shown.rules.two_aces().say(lang))
}

fn table_header(lang: Language) -> [String; 6] {
    [
        tr!(lang, "verdict-player"),
        tr!(lang, "verdict-daring"),
        tr!(lang, "verdict-games"),
        tr!(lang, "verdict-expected"),
        tr!(lang, "verdict-got"),
        tr!(lang, "verdict-gap"),
    ]
}

/// The players who are furthest off, and then each count of everyone together.
fn table_rows(lang: Language, verdict: &Verdict) -> Vec<[String; 6]> {
    let row = |name, daring, games: u64, count: Count| {
        let expected = count.expected.round() as u64;
        let sign = ["−", "", "+"][(count.got.cmp(&expected) as i8 + 1) as usize];
        let gap = format!("{sign}{}", lang.whole(count.got.abs_diff(expected)));
        [name, daring, lang.whole(games), lang.whole(expected), lang.whole(count.got), gap]
    };
    let player = |(record, count): (&Record, Count)| {
        let name =
            record.name.clone().unwrap_or_else(|| tr!(lang, "verdict-row", row = record.row.to_string()));
        row(name, record.strategy.to_string(), record.games, count)
    };
    let everyone = |count: &CountFit| {
        let name = tr!(lang, "verdict-everyone", count = count_name(lang, count.of));
        row(name, String::new(), verdict.games, count.everyone)
    };
    let furthest = verdict.furthest(verdict.most_telling());
    furthest.into_iter().map(player).chain(verdict.shown.counts.iter().map(everyone)).collect()
}

/// What else could explain the verdict.
fn caveats(lang: Language, verdict: &Verdict) -> Vec<String> {
    let is_missing = |&count: &Outcome| verdict.shown.counts.iter().all(|fit| fit.of != count);
    let missing = count_names(lang, COUNTS.into_iter().filter(is_missing));
    let is_unexplained = verdict.mistakes.is_empty() && verdict.shown.counts.iter().any(|fit| !fit.holds);
    let caveats = [
        verdict.shown.both_bust_is_a_draw.then(|| tr!(lang, "verdict-both-bust-as-draw")),
        (!missing.is_empty()).then(|| tr!(lang, "verdict-not-given", counts = missing)),
        verdict.passes().then(|| tr!(lang, "verdict-no-proof")),
        (is_unexplained && verdict.records.iter().all(|record| !record.strategy.is_advanced()))
            .then(|| tr!(lang, "verdict-whole-settings")),
        (verdict.records.len() == BEST || is_unexplained && verdict.records.len() <= 2 * BEST)
            .then(|| tr!(lang, "verdict-everyone-listed")),
    ];
    caveats.into_iter().flatten().collect()
}
