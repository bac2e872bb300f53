//! The most that some more plays could gain, by which a plan's search leaves sequences untried.
//!
//! Whatever is played, a mat ends with some of its old cards and at most one new card for each
//! play. So neither the gain nor the margin can rise by more than the *slack* of the old cards plus
//! a *ceiling* for each play. Requirements are not looked at: they can only forbid a play.

use std::cmp::Reverse;

use crate::abilities::cards::card::Card;
use crate::abilities::ids::{CardId, Categories, MOST_CATEGORIES};
use crate::abilities::play::seat::Seat;
use crate::abilities::play::table::Table;
use crate::abilities::rules::extra::Extra;
use crate::abilities::rules::places::MOST_PLACES;

/// One of the different cards that a plan may use.
#[derive(Clone, Copy)]
pub struct Stock {
    pub card: CardId,
    pub copies: usize,
    /// The part of its ceiling that does not depend on the mats.
    pub stake: i32,
}

/// Cards that clear the same room on the same mats, and so differ only in their stakes.
pub struct Group {
    reach: Reach,
    /// The highest stake first, and equals in the set's order.
    pub cards: Vec<Stock>,
}

#[derive(Clone, Copy, PartialEq)]
struct Reach {
    /// The categories of one's own mat that it takes whole.
    fills: Categories,
    harm: Option<Harm>,
}

/// What a card can take from opponents.
#[derive(Clone, Copy, PartialEq)]
struct Harm {
    clears: Categories,
    takes_a_card: bool,
    steals: bool,
    is_for_several: bool,
}

impl Group {
    /// Whether no ceiling is above its card's stake. Such groups come last, the highest stake first.
    pub fn is_harmless(&self) -> bool {
        self.reach.harm.is_none()
    }
}

/// What a card can be worth on any mat within the plan, bonuses included.
#[derive(Clone, Copy, Default)]
struct Span {
    least: i32,
    most: i32,
}

pub struct Ceilings {
    by: Seat,
    /// By card, for those in stock or on a mat.
    spans: Vec<Span>,
    can_harm: bool,
}

/// What the mats at one point of the search add to the stakes.
pub struct Outlook {
    pub slack: i32,
    /// By category, what a card that takes it whole is sure to put out of one's own mat.
    held: [i32; MOST_CATEGORIES],
}

impl Ceilings {
    /// `stock` has each different card with its copies, in the set's order.
    pub fn new(table: &Table, by: Seat, stock: &[(CardId, usize)], depth: usize) -> (Self, Vec<Group>) {
        let (set, mut spans) = (table.set(), vec![Span::default(); table.set().ids().len()]);
        for &(card, _) in stock {
            spans[card.index()] = span(table, set.card(card), depth.saturating_sub(1));
        }
        for card in table.seats().flat_map(|seat| table.mat(seat).cards()) {
            spans[card.index()] = span(table, set.card(card), depth);
        }
        // A card that is laid on an opponent can be stolen back.
        let can_steal = stock.iter().any(|&(card, _)| set.card(card).steals());
        let mut groups: Vec<Group> = Vec::new();
        for &(id, copies) in stock {
            let (card, Span { least, most }) = (set.card(id), spans[id.index()]);
            let reach = reach(table, card);
            let benefit = if card.target.reaches(true) || can_steal { most.max(0) } else { 0 };
            let burden = if reach.harm.is_some() { (-least).max(0) } else { 0 };
            let entry = Stock { card: id, copies, stake: benefit + burden };
            match groups.iter_mut().find(|group| group.reach == reach) {
                Some(group) => group.cards.push(entry),
                None => groups.push(Group { reach, cards: vec![entry] }),
            }
        }
        for group in &mut groups {
            group.cards.sort_by_key(|entry| Reverse(entry.stake));
        }
        groups.sort_by_key(|group| (group.is_harmless(), Reverse(group.cards[0].stake)));
        (Self { by, spans, can_harm: !groups.iter().all(Group::is_harmless) }, groups)
    }

    pub fn outlook(&self, table: &Table) -> Outlook {
        let mut outlook = Outlook { slack: -table.total(self.by), held: [0; MOST_CATEGORIES] };
        for id in table.mat(self.by).cards() {
            let card = table.set().card(id);
            outlook.slack += self.spans[id.index()].most - card.worth;
            for &(category, value) in &card.values {
                outlook.held[category.index()] += value.max(0);
                outlook.slack += value.max(0);
            }
        }
        for seat in self.opponents(table).filter(|_| self.can_harm) {
            let kept = table.mat(seat).cards().map(|card| self.surely_kept(table, card));
            outlook.slack += table.total(seat) - kept.sum::<i32>();
        }
        outlook
    }

    /// The ceiling of a play of one of the group's cards, from that card's stake.
    pub fn of(&self, group: &Group, table: &Table, outlook: &Outlook) -> impl Fn(i32) -> i32 + use<> {
        let put_out: i32 = group.reach.fills.map(|category| outlook.held[category.index()]).sum();
        let harm = group.reach.harm.map_or(0, |harm| {
            let each = self.opponents(table).map(|seat| self.harm_to(table, seat, harm));
            if harm.is_for_several { each.sum() } else { each.max().unwrap_or(0) }
        });
        move |stake| (stake - put_out).max(0) + harm
    }

    fn harm_to(&self, table: &Table, seat: Seat, harm: Harm) -> i32 {
        let cards = || table.mat(seat).cards();
        let loss = |card| self.surely_kept(table, card).max(0);
        let booty = |card: CardId| if harm.steals { self.spans[card.index()].most.max(0) } else { 0 };
        let cleared = cards().filter(|&card| table.set().card(card).gives.overlaps(harm.clears));
        let taken = cards().filter(|_| harm.takes_a_card).map(|card| loss(card) + booty(card)).max();
        cleared.map(loss).sum::<i32>() + taken.unwrap_or(0)
    }

    /// What an opponent's card is worth at least, unless a play takes that very card.
    fn surely_kept(&self, table: &Table, card: CardId) -> i32 {
        let least = self.spans[card.index()].least;
        if table.set().card(card).keeps.is_empty() { least } else { least.min(0) }
    }

    fn opponents(&self, table: &Table) -> impl Iterator<Item = Seat> + use<> {
        let by = self.by;
        table.seats().filter(move |&seat| seat != by)
    }
}

fn reach(table: &Table, card: &Card) -> Reach {
    if table.seats().len() > 1 && card.target.reaches(false) {
        let (takes_a_card, is_for_several) = (card.taking.is_some(), card.target.is_several());
        let harm = Harm { clears: card.clears, takes_a_card, steals: card.steals(), is_for_several };
        return Reach { fills: Categories::NONE, harm: Some(harm) };
    }
    let whole = card.places.iter().filter(|(_, places)| places.takes == places.of);
    Reach { fills: whole.map(|&(category, _)| category).collect(), harm: None }
}

/// With at most `more` cards beside it that are not yet on its mat.
fn span(table: &Table, card: &Card, more: usize) -> Span {
    let mut span = Span { least: card.worth, most: card.worth };
    for extra in &card.extras {
        let times = match *extra {
            Extra::If(..) => 1,
            Extra::Per(_, counted) => {
                let matches = |&id: &CardId| table.set().card(id).is_subject_of(counted);
                let counts = table.seats().map(|seat| table.mat(seat).cards().filter(matches).count());
                (counts.max().unwrap_or(0) + more).min(MOST_PLACES) as i32
            }
        };
        span.least += extra.value().min(0) * times;
        span.most += extra.value().max(0) * times;
    }
    span
}
