//! Changes to values that bring each card that the report names near the others.
//!
//! The worst card or pair has a number moved towards 0, just until it is worth no more than the best of the rest. A
//! card that is never worth playing is raised to the least of them. Then the whole set is judged again, by the
//! report's own test, and so on until nothing is left that a number could mend.

use std::sync::Arc;

use super::finding::{Finding, meets};
use super::number::Number;
use super::report::Report;
use super::survey::Survey;
use super::suspects::Suspect;
use super::trial::{DEFAULT_GAMES, Trial};
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::spec::SetSpec;
use crate::abilities::ids::CardId;
use crate::abilities::rules::target::Target;
use crate::support::parallel::Progress;

/// These bound the time.
const MOST_ROUNDS: u64 = 6;
const MOST_NUMBERS_TRIED: usize = 4;
const MOST_MENDED_IN_A_ROUND: usize = 8;
/// So many of the best other cards are measured beside the one that is being changed.
const RIVALS: usize = 3;
/// Of the line, so that luck in the next report does not carry a card over it again.
const SAFE_STRENGTH: f64 = 0.85;
/// How much of the progress bar's rest each step leaves.
const PROGRESS_LEFT: [f64; 2] = [0.7, 0.98];

/// Why a change is suggested.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The card or the pair that it mends, which need not be the card that is changed.
    pub mends: Vec<CardId>,
    pub is_too_weak: bool,
    /// The table that the rest is about.
    pub seats: usize,
    /// The chance to win with those in the opening hand: as the set was, and after the change.
    pub chances: [f64; 2],
    /// The card that it is brought near, and the same for that.
    pub near: Option<(CardId, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub card: CardId,
    pub number: Number,
    pub from: i32,
    pub to: i32,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub struct Tuning {
    /// As it was.
    pub set: Arc<CardSet>,
    pub changes: Vec<Change>,
    /// The cards that still decide games, and those that are still never worth playing.
    pub unmended: Vec<CardId>,
    pub useless: Vec<CardId>,
    /// How many games at the first table say so.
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

/// One number of one card.
type Knob = (CardId, Number);

struct Tuner<'a> {
    survey: &'a Survey,
    /// With the changes so far.
    spec: SetSpec,
    changes: Vec<Change>,
    threads: usize,
    progress: &'a Progress,
    done: f64,
}

impl Survey {
    /// `None` if cancelled.
    pub fn tune(&self, threads: usize, progress: &Progress) -> Option<Tuning> {
        let mut tuner = Tuner {
            survey: self,
            spec: self.set().to_spec(),
            changes: Vec::new(),
            threads,
            progress,
            done: 0.0,
        };
        let (mut report, mut guilty) = tuner.judge()?;
        let mut given_up: Vec<Vec<CardId>> = Vec::new();
        let with = |report: &Report, finding| {
            Vec::from_iter(
                self.set().ids().filter(|card| report.cards[card.index()].finding == Some(finding)),
            )
        };
        for round in 1..=MOST_ROUNDS {
            let before = tuner.changes.clone();
            guilty.retain(|suspect| !given_up.contains(&suspect.cards));
            for suspect in guilty.iter().take(MOST_MENDED_IN_A_ROUND) {
                if !tuner.lower(suspect, &report, round)? {
                    given_up.push(suspect.cards.clone());
                }
            }
            for card in with(&report, Finding::Useless).into_iter().take(MOST_MENDED_IN_A_ROUND) {
                tuner.raise(card, &report, round)?;
                // If one step lies between useless and too strong, it is not moved back and forth.
                given_up.push(vec![card]);
            }
            if tuner.changes == before {
                break;
            }
            (report, guilty) = tuner.judge()?;
        }
        Some(Tuning {
            set: self.set().clone(),
            changes: tuner.changes,
            unmended: [Finding::Decisive, Finding::DecisivePair]
                .into_iter()
                .flat_map(|finding| with(&report, finding))
                .collect(),
            useless: with(&report, Finding::Useless),
            games: report.games,
            is_unsure: !with(&report, Finding::TooFewGames).is_empty(),
        })
    }
}

fn chance(suspect: &Suspect) -> f64 {
    suspect.worth.chance(suspect.seats)
}

/// The cards with no flaw, from the least worth to the most.
fn fair_cards(set: &CardSet, report: &Report) -> Vec<CardId> {
    let mut cards: Vec<_> = set
        .ids()
        .filter(|&card| set.card(card).count > 0 && report.cards[card.index()].finding.is_none())
        .collect();
    cards.sort_by(|a, b| report.cards[a.index()].worth.mean.total_cmp(&report.cards[b.index()].worth.mean));
    cards
}

/// Throughout, an outer `None` means that the search was cancelled.
impl Tuner<'_> {
    fn next_part(&mut self, left: f64) -> [f64; 2] {
        let to = 1.0 - (1.0 - self.done) * left;
        [std::mem::replace(&mut self.done, to), to]
    }

    fn set(&self) -> Arc<CardSet> {
        // Another number is no fault.
        Arc::new(CardSet::with_faults(&self.spec).0)
    }

    fn table(&self, like: &Trial, set: &Arc<CardSet>) -> Option<Trial> {
        Trial::new(set.clone(), like.bots.clone(), like.settings, like.games, like.seed).ok()
    }

    /// On the very deals that a report of the changed set would play.
    fn judge(&mut self) -> Option<(Report, Vec<Suspect>)> {
        let (set, part) = (self.set(), self.next_part(PROGRESS_LEFT[0]));
        let tables = self.survey.tables.iter().map(|like| self.table(like, &set)).collect::<Option<_>>()?;
        Survey { tables }.judge(part, self.threads, self.progress)
    }

    fn measure(&mut self, held: &[&[CardId]], seats: usize, round: u64) -> Option<Vec<Suspect>> {
        let [from, to] = self.next_part(PROGRESS_LEFT[1]);
        self.progress.stage(from, to);
        let like = self.survey.tables.iter().find(|table| table.bots.len() == seats)?;
        let deals = if like.is_slow() { like.deals() } else { DEFAULT_GAMES };
        self.table(like, &self.set())?.with_other_deals(round).measure(
            held,
            deals,
            self.threads,
            self.progress,
        )
    }

    fn value(&mut self, (card, number): Knob) -> Option<&mut i32> {
        number.within(&mut self.spec.cards[card.index()])
    }

    fn turn(&mut self, knob: Knob, to: i32) {
        self.value(knob).into_iter().for_each(|value| *value = to);
    }

    /// The suspect's own numbers and then those of the cards that it unlocks, the largest first.
    fn knobs(&mut self, suspect: &[CardId]) -> Vec<(Knob, i32)> {
        let set = self.set();
        let is_unlocked =
            |&card: &CardId| set.card(card).wants().any(|want| meets(&set, suspect[0], want.criterion));
        let others = set.ids().filter(|card| !suspect.contains(card)).filter(is_unlocked);
        let mut knobs = Vec::new();
        for card in suspect.iter().copied().chain(others) {
            for number in Number::all(&self.spec.cards[card.index()]) {
                knobs.extend(
                    self.value((card, number))
                        .map(|value| ((card, number), *value))
                        .filter(|(_, value)| *value != 0),
                );
            }
        }
        knobs.sort_by_key(|&((card, _), value)| (!suspect.contains(&card), std::cmp::Reverse(value.abs())));
        knobs.truncate(MOST_NUMBERS_TRIED);
        knobs
    }

    /// Moves a number from `too_little` towards `enough`, as far as it must for `is_enough`.
    fn least(
        &mut self,
        knob: Knob,
        [mut too_little, mut enough]: [i32; 2],
        mut is_enough: impl FnMut(&mut Self) -> Option<bool>,
    ) -> Option<()> {
        while too_little.abs_diff(enough) > 1 {
            let middle = too_little.midpoint(enough);
            self.turn(knob, middle);
            *(if is_enough(self)? { &mut enough } else { &mut too_little }) = middle;
        }
        self.turn(knob, enough);
        Some(())
    }

    /// A number that is changed again keeps one change, from its first value.
    fn note(&mut self, (knob @ (card, number), from): (Knob, i32), mut reason: Reason) {
        let earlier = self.changes.extract_if(.., |change| (change.card, change.number) == knob).next();
        let (from, to) = (
            earlier.as_ref().map_or(from, |earlier| earlier.from),
            self.value(knob).map_or(from, |value| *value),
        );
        if let Some(Change { reason: earlier, .. }) = earlier
            && (&earlier.mends, earlier.seats) == (&reason.mends, reason.seats)
        {
            reason.chances[0] = earlier.chances[0];
            if earlier.is_too_weak != reason.is_too_weak {
                // It overshot and came back a step. The reason is still the first one.
                (reason.is_too_weak, reason.near) = (earlier.is_too_weak, None);
            }
        }
        self.changes.extend((from != to).then_some(Change { card, number, from, to, reason }));
    }

    /// Returns whether numbers could mend it.
    fn lower(&mut self, suspect: &Suspect, report: &Report, round: u64) -> Option<bool> {
        let (fair, unplayable) = (fair_cards(self.survey.set(), report), self.set().unplayable(true).len());
        let rivals = &fair[fair.len().saturating_sub(RIVALS)..];
        let halves = suspect.cards.chunks(1).filter(|_| suspect.cards.len() > 1);
        let held: Vec<&[CardId]> =
            [&suspect.cards[..]].into_iter().chain(halves).chain(rivals.chunks(1)).collect();
        let weigh = |tuner: &mut Self| {
            let mut own = tuner.measure(&held, suspect.seats, round)?;
            let best = own
                .split_off(held.len() - rivals.len())
                .into_iter()
                .max_by(|a, b| a.strength().total_cmp(&b.strength()));
            Some((own.iter().map(Suspect::strength).fold(f64::MIN, f64::max), own.swap_remove(0), best))
        };
        let knobs = self.knobs(&suspect.cards);
        // Near the others if that can be had, and else under the line. Only the fewest numbers that do it are touched.
        for is_near in [true, false] {
            let is_enough = |tuner: &mut Self| {
                let (strength, _, best) = weigh(tuner)?;
                Some(
                    strength
                        <= best
                            .filter(|_| is_near)
                            .map_or(SAFE_STRENGTH, |best| best.strength().min(SAFE_STRENGTH)),
                )
            };
            let mut spent = Vec::new();
            for &(knob, from) in &knobs {
                // Points of 0 are no action.
                let end = if knob.1 == Number::Points { from.signum() } else { 0 };
                self.turn(knob, end);
                spent.push((knob, from));
                if !is_enough(self)? {
                    continue;
                }
                // Each goes back as far as the others let it, so one that was not needed is as it was.
                for &(knob, from) in &spent {
                    let end = self.value(knob).map_or(0, |value| *value);
                    self.least(knob, [from + from.signum(), end], is_enough)?;
                }
                if self.set().unplayable(true).len() > unplayable {
                    break;
                }
                let (_, now, best) = weigh(self)?;
                let near = best.map(|best| (best.cards[0], chance(&best)));
                let reason = Reason {
                    mends: now.cards.clone(),
                    is_too_weak: false,
                    seats: now.seats,
                    chances: [suspect, &now].map(chance),
                    near,
                };
                spent.into_iter().for_each(|knob| self.note(knob, reason.clone()));
                return Some(true);
            }
            spent.into_iter().for_each(|(knob, from)| self.turn(knob, from));
        }
        Some(false)
    }

    /// Only a card that its player wears can be made worth playing by a higher value.
    fn raise(&mut self, card: CardId, report: &Report, round: u64) -> Option<()> {
        let (set, knob) = (self.set(), (card, Number::Value(0)));
        // At the table where it was lowered, if it was, so that its chances before and after compare.
        let lowered = self.changes.iter().find(|change| (change.card, change.number) == knob);
        let seats = lowered.map_or(report.seats.len(), |change| change.reason.seats);
        let is_worn =
            |&card: &CardId| !set.card(card).is_one_shot() && set.card(card).target != Target::Opponent;
        let fair: Vec<CardId> = fair_cards(&set, report)
            .into_iter()
            .filter(|card| is_worn(card) && set.card(*card).worth > 0)
            .collect();
        let most = fair.iter().map(|&card| set.card(card).worth).max().filter(|_| is_worn(&card));
        let (Some(from), Some(most), Some(weakest)) = (self.value(knob).copied(), most, fair.first()) else {
            return Some(());
        };
        let (held, least) = ([&[card][..], &[*weakest]], from + 1 - set.card(card).worth.min(0));
        let before = self.measure(&held, seats, round)?;
        self.least(knob, [least - 1, most.max(least)], |tuner| {
            tuner.measure(&held, seats, round).map(|both| both[0].worth.mean >= both[1].worth.mean)
        })?;
        let now = self.measure(&held, seats, round)?;
        let (chances, near) = ([&before[0], &now[0]].map(chance), Some((*weakest, chance(&now[1]))));
        if now[0].worth == before[0].worth {
            // Something other than its value keeps it from being played.
            self.turn(knob, from);
        }
        self.note((knob, from), Reason { mends: vec![card], is_too_weak: true, seats, chances, near });
        Some(())
    }
}
