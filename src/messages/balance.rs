//! Words for the balance report and for suggested changes.

use super::{Language, Say, signed, some, tr};
use crate::abilities::balance::{
    CardReport, Change, DECISIVE_ODDS, Finding, Number, Pair, Reason, Report, Tuning, Worth,
};
use crate::abilities::{CardId, Extra};

impl Say for Finding {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Decisive | Self::DecisivePair => {
                tr!(lang, "finding-decisive", odds = lang.decimal(DECISIVE_ODDS, 1))
            }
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
    let is_fine = |card: &CardReport| !card.finding.is_some_and(Finding::is_a_flaw);
    let is_judged = |card: &CardReport| card.finding.is_none() && card.drawn > 0;
    let all_is_well = report.cards.iter().all(is_fine) && report.cards.iter().any(is_judged);
    let of_pair = |Pair { names: [one, other], worth, seats }: &Pair| {
        let chance = lang.percent(worth.chance(*seats), 0);
        let words = tr!(lang, "finding-pair", chance = chance, seats = *seats);
        (words, Vec::from_iter(report.cards.iter().filter(|card| [one, other].contains(&&card.name))))
    };
    let found = Finding::ALL.into_iter().flat_map(|finding| match finding {
        Finding::DecisivePair => report.pairs.iter().map(of_pair).collect(),
        _ => vec![(finding.say(lang), report.with(finding).collect())],
    });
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

/// The category whose value a change is to.
pub fn category<'a>(tuning: &'a Tuning, change: &Change) -> Option<&'a str> {
    let Number::Value(place) = change.number else { return None };
    Some(&tuning.set.category(tuning.set.card(change.card).values[place].0).name)
}

/// "Crown: lower its value as Helmet from +12 to +5".
pub fn change(lang: Language, tuning: &Tuning, change: &Change) -> String {
    let (set, card) = (&tuning.set, tuning.set.card(change.card));
    let [from, to] = [change.from, change.to].map(signed);
    let with = |place: usize, value| {
        let mut rule = card.extras[place].clone();
        let (Extra::If(number, _) | Extra::Per(number, _)) = &mut rule;
        *number = value;
        super::card::extra(lang, set, &rule)
    };
    match change.number {
        Number::Value(_) => {
            tr!(
                lang,
                "tune-value",
                card = &card.name,
                category = category(tuning, change).unwrap_or_default(),
                from = from,
                to = to
            )
        }
        Number::Bonus(place) => {
            tr!(lang, "tune-bonus", card = &card.name, from = from, rule = with(place, change.to))
        }
        Number::Points => tr!(lang, "tune-points", card = &card.name, from = from, to = to),
    }
}

/// Why, in sentences.
pub fn effect(lang: Language, tuning: &Tuning, change: &Change) -> String {
    let Reason { ref mends, is_too_weak, seats, chances, near } = change.reason;
    let ([before, after], cards) = (
        chances.map(|chance| lang.percent(chance, 0)),
        lang.list(mends.iter().map(|&card| tuning.set.name(card))),
    );
    let near = near.map(|(card, chance)| match (tuning.set.name(card), lang.percent(chance, 0)) {
        (card, chance) if is_too_weak => tr!(lang, "tune-near-weakest", card = card, chance = chance),
        (card, chance) => tr!(lang, "tune-near-best", card = card, chance = chance),
    });
    let sentences = [
        is_too_weak.then(|| tr!(lang, "tune-too-weak")),
        Some(tr!(lang, "tune-effect", cards = cards, seats = seats, before = before, after = after)),
        near,
        tuning.new_text(change).map(|text| tr!(lang, "tune-new-text", text = text.replace('\n', " "))),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

pub fn verdict(lang: Language, tuning: &Tuning) -> String {
    let names = |cards: &[CardId]| some(cards.iter().map(|&card| tuning.set.name(card)));
    let verdict = match (&tuning.unmended[..], tuning.changes.len()) {
        ([], _) if tuning.is_unsure => tr!(lang, "tune-unsure", games = tuning.games),
        ([], 0) => tr!(lang, "tune-needless"),
        ([], count) => tr!(lang, "tune-confirmed", count = count),
        (cards, _) => tr!(lang, "tune-cannot", cards = names(cards)),
    };
    if tuning.useless.is_empty() {
        verdict
    } else {
        format!("{verdict} {}", tr!(lang, "tune-cannot-raise", cards = names(&tuning.useless)))
    }
}
