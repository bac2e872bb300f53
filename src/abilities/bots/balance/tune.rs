//! The fewest and smallest changes to values after which no card decides games.
//!
//! The card that decides most has one number moved towards 0, just far enough, and then the set is tried on
//! deals that the search has not seen. That goes on until no card is left that a number could mend.

use std::cell::Cell;
use std::sync::Arc;

use super::finding::{DECISIVE, meets, wants};
use super::trial::{CardCounts, Counts, DEFAULT_GAMES, Trial};
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::spec::{CardSpec, SetSpec};
use crate::abilities::ids::CardId;
use crate::abilities::rules::action::Action;
use crate::abilities::rules::extra::Extra;
use crate::support::parallel::Progress;
use crate::support::random::{Purpose, Random};

/// The search plays this many times the games of a report, so that a report agrees with it.
const THOROUGHNESS: u64 = 2;
/// These two bound the time.
const MOST_ROUNDS: u64 = 24;
const MOST_NUMBERS_TRIED: usize = 6;
/// How much of the progress bar's rest each trial leaves.
const PROGRESS_LEFT: f64 = 0.98;

/// One of a card's numbers, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Value(usize),
    Bonus(usize),
    Points,
}

impl Number {
    fn all(card: &CardSpec) -> impl Iterator<Item = Self> + use<> {
        (0..card.categories.len())
            .map(Self::Value)
            .chain((0..card.extras.len()).map(Self::Bonus))
            .chain([Self::Points])
    }

    fn set(self, card: &mut CardSpec, to: i32) {
        let Some(from) = self.within(card).map(|number| std::mem::replace(number, to)) else { return };
        let numbers = |card: &mut CardSpec, which: &mut dyn Iterator<Item = Self>| -> Vec<i32> {
            which.filter_map(|number| number.within(card).copied()).collect()
        };
        let (mut earlier, mut rest) =
            (Self::all(card).take_while(|&n| n != self), Self::all(card).filter(|&n| n != self));
        let turn = numbers(card, &mut earlier).into_iter().filter(|&number| number == from).count();
        let mut others = numbers(card, &mut rest);
        others.extend(
            card.actions.iter().filter_map(|action| {
                if let Action::Draw(cards) = action { Some(*cards as i32) } else { None }
            }),
        );
        others.extend(card.criteria_mut().filter_map(|criterion| criterion.number()));
        if let Some(text) = super::text::with_number(&card.text, from, to, &others, turn) {
            card.text = text;
        }
    }

    fn within(self, card: &mut CardSpec) -> Option<&mut i32> {
        match self {
            Self::Value(place) => card.categories.get_mut(place).map(|given| &mut given.value),
            Self::Bonus(place) => {
                card.extras.get_mut(place).map(|(Extra::If(value, _) | Extra::Per(value, _))| value)
            }
            Self::Points => card
                .actions
                .iter_mut()
                .find_map(|action| if let Action::Points(points) = action { Some(points) } else { None }),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub card: CardId,
    pub number: Number,
    pub from: i32,
    pub to: i32,
    /// The card that it keeps from deciding games: itself, or one that unlocks it.
    pub mends: CardId,
    /// How often those who draw that card win: with no change, and on fresh deals with all of them.
    pub win_rates: [f64; 2],
}

#[derive(Clone, Debug)]
pub struct Tuning {
    /// As it was.
    pub set: Arc<CardSet>,
    pub changes: Vec<Change>,
    /// The cards that still decide games.
    pub unmended: Vec<CardId>,
    /// How many fresh games say so.
    pub games: u64,
    /// Whether some card was drawn too seldom to be judged.
    pub is_unsure: bool,
}

impl Tuning {
    /// What a change's number is now in `spec`, which may have been edited since.
    pub fn now_in(&self, spec: &SetSpec, change: &Change) -> Option<i32> {
        let place = spec.place_of(self.set.name(change.card))?;
        change.number.within(&mut spec.cards[place].clone()).copied()
    }

    /// Sets a change's number in `spec`, and has the card's text follow it.
    pub fn put(&self, spec: &mut SetSpec, change: &Change, value: i32) {
        if let Some(place) = spec.place_of(self.set.name(change.card)) {
            change.number.set(&mut spec.cards[place], value);
        }
    }

    /// The card's text after a change, if it gives the old number.
    pub fn new_text(&self, change: &Change) -> Option<String> {
        let mut card = self.set.card_spec(change.card);
        change.number.set(&mut card, change.to);
        (card.text != self.set.card(change.card).text).then_some(card.text)
    }
}

struct Tuner<'a> {
    trial: Trial,
    spec: SetSpec,
    threads: usize,
    progress: &'a Progress,
    trials_run: Cell<i32>,
    unplayable: usize,
}

impl Trial {
    /// `None` if cancelled.
    pub fn tune(&self, threads: usize, progress: &Progress) -> Option<Tuning> {
        let games = if self.is_slow() { self.games } else { self.games.max(DEFAULT_GAMES) * THOROUGHNESS };
        let (set, trial) = (self.table.shared_set().clone(), Self { games, ..self.clone() });
        let (spec, unplayable) = (set.to_spec(), set.unplayable(true).len());
        let tuner = Tuner { trial, spec, threads, progress, trials_run: Cell::new(0), unplayable };
        let first = tuner.count(&[], 0)?;
        let (mut changes, mut last, mut stuck) = (Vec::new(), first.clone(), Vec::new());
        for round in 0..MOST_ROUNDS {
            let Some(&worst) = tuner.decisive(&last).iter().find(|card| !stuck.contains(*card)) else {
                break;
            };
            match tuner.mend(&changes, worst, round)? {
                Some(more) => {
                    last = tuner.count(&more, round + 1)?;
                    changes = more;
                }
                None => stuck.push(worst),
            }
        }
        if changes.len() > 1 && tuner.prune(&mut changes, &stuck)? {
            last = tuner.count(&changes, MOST_ROUNDS + 2)?;
        }
        for change in &mut changes {
            change.win_rates = [&first, &last]
                .map(|counts| counts.cards[change.mends.index()].win_rate().unwrap_or_default());
        }
        let is_unsure = tuner.trial.findings(&last).contains(&Some(super::finding::Finding::TooFewGames));
        Some(Tuning { unmended: tuner.decisive(&last), set, changes, games, is_unsure })
    }
}

/// Throughout, an outer `None` means that the search was cancelled.
impl Tuner<'_> {
    fn set_with(&self, changes: &[Change]) -> CardSet {
        let mut spec = self.spec.clone();
        for change in changes {
            if let Some(number) = change.number.within(&mut spec.cards[change.card.index()]) {
                *number = change.to;
            }
        }
        // A number nearer to 0 is no fault.
        CardSet::with_faults(&spec).0
    }

    /// Each `round` has deals of its own.
    fn count(&self, changes: &[Change], round: u64) -> Option<Counts> {
        let done = |trials| 1.0 - PROGRESS_LEFT.powi(trials);
        let trials = self.trials_run.replace(self.trials_run.get() + 1);
        self.progress.stage(done(trials), done(trials + 1));
        let Trial { bots, settings, games, seed, .. } = self.trial.clone();
        let seed = Random::stream(seed, Purpose::Tuning, round).bits();
        Trial::new(Arc::new(self.set_with(changes)), bots, settings, games, seed)
            .ok()?
            .count(self.threads, self.progress)
    }

    /// The worst first.
    fn decisive(&self, counts: &Counts) -> Vec<CardId> {
        let mut cards: Vec<CardId> = self
            .trial
            .set()
            .ids()
            .filter(|card| self.trial.is_decisive(&counts.cards[card.index()]))
            .collect();
        let rate = |card: &CardId| counts.cards[card.index()].win_rate().unwrap_or_default();
        cards.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        cards
    }

    /// A standard error under the line, so that luck in the next report does not carry it over again.
    fn is_safe(&self, card: &CardCounts) -> bool {
        let line = DECISIVE * self.trial.fair_share();
        card.played == 0
            || card
                .win_rate()
                .is_none_or(|rate| rate + (line * (1.0 - line) / card.holders as f64).sqrt() <= line)
    }

    /// The numbers that could be changed for a card's sake, each as far as it can go, the furthest first.
    fn numbers(&self, changes: &[Change], mends: CardId) -> Vec<Change> {
        let set = self.trial.set();
        let is_unlocked = |&card: &CardId| {
            card != mends && wants(set.card(card)).any(|criterion| meets(set, mends, criterion))
        };
        let mut numbers = Vec::new();
        for card in std::iter::once(mends).chain(set.ids().filter(is_unlocked)) {
            let mut spec = self.spec.cards[card.index()].clone();
            for number in Number::all(&spec) {
                let earlier = changes.iter().find(|change| (change.card, change.number) == (card, number));
                let Some(from) = earlier.map(|change| change.to).or(number.within(&mut spec).copied()) else {
                    continue;
                };
                // Points of 0 are no action.
                let to = if number == Number::Points { from.signum() } else { 0 };
                numbers.extend((from != to).then_some(Change {
                    card,
                    number,
                    from,
                    to,
                    mends,
                    win_rates: [0.0; 2],
                }));
            }
        }
        numbers
            .sort_by_key(|change| (change.card != mends, std::cmp::Reverse(change.from.abs_diff(change.to))));
        numbers.truncate(MOST_NUMBERS_TRIED);
        numbers
    }

    /// `changes`, and what more it takes for `card` not to decide games. `None` inside if no number does that.
    fn mend(&self, changes: &[Change], card: CardId, round: u64) -> Option<Option<Vec<Change>>> {
        let numbers = self.numbers(changes, card);
        let mut best: Option<Change> = None;
        for number in &numbers {
            // Another card is touched only if the card's own numbers will not do.
            if best.is_some() && number.card != card {
                break;
            }
            let least = self.least(changes, number, round)?;
            best = best.into_iter().chain(least).min_by_key(|change| change.from.abs_diff(change.to));
        }
        if let Some(best) = best {
            return Some(Some(with(changes, &best)));
        }
        // No one number is enough, so they go one after another.
        let mut spent = changes.to_vec();
        for pair in numbers.windows(2) {
            spent = with(&spent, &pair[0]);
            if let Some(last) = self.least(&spent, &pair[1], round)? {
                return Some(Some(with(&spent, &last)));
            }
        }
        Some(None)
    }

    /// The smallest part of `whole` that is enough, if any is, and leaves no other card unplayable.
    fn least(&self, changes: &[Change], whole: &Change, round: u64) -> Option<Option<Change>> {
        let at = |to| Change { to, ..whole.clone() };
        let is_enough =
            |to| Some(self.is_safe(&self.count(&with(changes, &at(to)), round)?.cards[whole.mends.index()]));
        let (mut too_little, mut enough) = (whole.from, whole.to);
        if !is_enough(enough)? {
            return Some(None);
        }
        while too_little.abs_diff(enough) > 1 {
            let middle = too_little.midpoint(enough);
            *(if is_enough(middle)? { &mut enough } else { &mut too_little }) = middle;
        }
        let spoils = self.set_with(&with(changes, &at(enough))).unplayable(true).len() > self.unplayable;
        Some((!spoils).then(|| at(enough)))
    }

    /// Drops each change that later ones have made needless, and says whether there was any.
    fn prune(&self, changes: &mut Vec<Change>, stuck: &[CardId]) -> Option<bool> {
        let before = changes.len();
        for place in (0..before - 1).rev() {
            let mut fewer = changes.clone();
            let dropped = fewer.remove(place);
            let counts = self.count(&fewer, MOST_ROUNDS + 1)?;
            if self.is_safe(&counts.cards[dropped.mends.index()])
                && self.decisive(&counts).iter().all(|card| stuck.contains(card))
            {
                *changes = fewer;
            }
        }
        Some(changes.len() < before)
    }
}

/// A number that is changed again keeps one change, from its first value.
fn with(changes: &[Change], more: &Change) -> Vec<Change> {
    let mut all = changes.to_vec();
    match all.iter_mut().find(|change| (change.card, change.number) == (more.card, more.number)) {
        Some(earlier) => earlier.to = more.to,
        None => all.push(more.clone()),
    }
    all
}
