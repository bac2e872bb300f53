//! What the others have done to a person since that person's last move.

use super::scene::Scene;
use crate::abilities::event::Event;
use crate::abilities::game::Move;
use crate::abilities::history::Entry;
use crate::abilities::{CardId, Seat, Table};
use crate::messages::{Language, signed, tr};

/// More than lie between two turns of one player, unless that player is skipped.
const FURTHEST_BACK: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Stole(CardId),
    Discarded(CardId),
    Laid(CardId),
    Scored(i32),
}

#[derive(Clone, Copy)]
pub struct Deed {
    pub by: Seat,
    pub effect: Effect,
}

impl Deed {
    pub fn say(self, table: &Table, lang: Language) -> String {
        let (player, set) = (table.name(self.by), table.set());
        match self.effect {
            Effect::Stole(card) => tr!(lang, "news-stole", player = player, card = set.name(card)),
            Effect::Discarded(card) => tr!(lang, "news-discarded", player = player, card = set.name(card)),
            Effect::Laid(card) => tr!(lang, "news-laid", player = player, card = set.name(card)),
            Effect::Scored(points) => {
                tr!(lang, "news-scored", player = player, value = signed(points), count = points.abs())
            }
        }
    }
}

/// What one move of another player did to `seat`.
pub fn deeds(table: &Table, entry: &Entry, seat: Seat) -> impl Iterator<Item = Deed> {
    let laid = match entry.made {
        Move::Play(play) if play.on == seat && !table.set().card(play.card).is_one_shot() => {
            Some(Effect::Laid(play.card))
        }
        _ => None,
    };
    let rest = entry.outcome.events.iter().filter_map(move |event| match *event {
        Event::Stolen { copy, from, .. } => (from == seat).then_some(Effect::Stole(copy.card)),
        Event::Discarded { copy, from } => (from == seat).then_some(Effect::Discarded(copy.card)),
        Event::Scored { seat: whose, points } => (whose == seat).then_some(Effect::Scored(points)),
        Event::Drew(_) | Event::MovesAgain => None,
    });
    let by = entry.made.by();
    laid.into_iter().chain(rest).filter(move |_| by != seat).map(move |effect| Deed { by, effect })
}

/// Oldest first. There is none for a bot, or where nobody has a turn.
pub fn since_last_move(scene: &Scene, seat: Seat) -> Vec<Deed> {
    let (session, end) = (scene.session(), scene.moves_shown());
    if session.bot(seat).is_some() || scene.shown().game().is_none_or(|game| game.turn().is_none()) {
        return Vec::new();
    }
    let back = (0..end).rev().take(FURTHEST_BACK).take_while(|&index| session.entry(index).made.by() != seat);
    (end - back.count()..end).flat_map(|index| deeds(session.table(), session.entry(index), seat)).collect()
}
