//! Words for the balance report and for suggested changes.

use super::{Language, Say, signed, some, tr};
use crate::abilities::balance::{CardReport, Change, Finding, Number, Report, Tuning, Worth};

impl Say for Finding {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Decisive => tr!(lang, "finding-decisive"),
            Self::Unplayable => tr!(lang, "finding-unplayable"),
            Self::NeverUnlocked => tr!(lang, "finding-never-unlocked"),
            Self::UnlocksOthers => tr!(lang, "finding-unlocks-others"),
            Self::Useless => tr!(lang, "finding-useless"),
            Self::TooFewGames => tr!(lang, "finding-too-few-games"),
            Self::NotJudged => tr!(lang, "finding-not-judged"),
        }
    }
}

/// Each finding with its cards. If there is nothing to mend, that comes first, with no cards.
pub fn findings(lang: Language, report: &Report) -> Vec<(String, Vec<&CardReport>)> {
    let is_fine = |card: &CardReport| matches!(card.finding, None | Some(Finding::NotJudged));
    let is_judged = |card: &CardReport| card.finding.is_none() && card.drawn > 0;
    let all_is_well = report.cards.iter().all(is_fine) && report.cards.iter().any(is_judged);
    let found =
        Finding::ALL.into_iter().map(|finding| (finding.say(lang), report.with(finding).collect::<Vec<_>>()));
    let first = all_is_well.then(|| (tr!(lang, "finding-none"), Vec::new()));
    first.into_iter().chain(found.filter(|(_, cards)| !cards.is_empty())).collect()
}

/// A change in a chance, in percentage points: +3.2.
pub fn points(lang: Language, change: f64) -> String {
    let digits = lang.decimal(100.0 * change, 1);
    if change >= 0.0005 { format!("+{digits}") } else { digits }
}

pub fn worth_range(lang: Language, worth: Worth) -> String {
    let [low, high] = worth.interval().map(|end| points(lang, end));
    tr!(lang, "balance-range", low = low, high = high)
}

/// What there is to say of the earlier report, and a line for each card that has moved, with its place.
pub fn moves(lang: Language, report: &Report, earlier: &Report) -> (String, Vec<(usize, String)>) {
    let line = |&(place, before): &(usize, Worth)| {
        let card = &report.cards[place];
        (place, format!("{}: {} → {}", card.name, points(lang, before.mean), points(lang, card.worth.mean)))
    };
    match report.moved_since(earlier) {
        None => (tr!(lang, "balance-not-comparable"), Vec::new()),
        Some(moved) if moved.is_empty() => (tr!(lang, "balance-nothing-moved"), Vec::new()),
        Some(moved) => (tr!(lang, "balance-moved"), moved.iter().map(line).collect()),
    }
}

/// The category whose value a change is to, or else the kind of number.
pub fn number(lang: Language, tuning: &Tuning, change: &Change) -> String {
    match change.number {
        Number::Value(place) => {
            tuning.set.category(tuning.set.card(change.card).values[place].0).name.clone()
        }
        Number::Bonus(place) => tr!(lang, "tune-bonus", number = place + 1),
        Number::Points => tr!(lang, "tune-points"),
    }
}

/// "Crown: helmet +12 → +5".
pub fn change(lang: Language, tuning: &Tuning, change: &Change) -> String {
    let (name, number) = (tuning.set.name(change.card), number(lang, tuning, change));
    format!("{name}: {number} {} → {}", signed(change.from), signed(change.to))
}

pub fn effect(lang: Language, tuning: &Tuning, change: &Change) -> String {
    let [before, after] = change.win_rates.map(|rate| lang.percent(rate, 0));
    let effect =
        tr!(lang, "tune-effect", card = tuning.set.name(change.mends), before = before, after = after);
    match tuning.new_text(change) {
        Some(text) => format!("{effect} {}", tr!(lang, "tune-new-text", text = text.replace('\n', " "))),
        None => effect,
    }
}

pub fn verdict(lang: Language, tuning: &Tuning) -> String {
    match (&tuning.unmended[..], tuning.changes.len()) {
        ([], _) if tuning.is_unsure => tr!(lang, "tune-unsure", games = tuning.games),
        ([], 0) => tr!(lang, "tune-needless", games = tuning.games),
        ([], count) => tr!(lang, "tune-confirmed", count = count, games = tuning.games),
        (cards, _) => tr!(lang, "tune-cannot", cards = some(cards.iter().map(|&card| tuning.set.name(card)))),
    }
}
