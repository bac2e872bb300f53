//! A game of ability cards, as one seat sees it and can move in it.

use super::{About, Card, Choice, LOG_LENGTH, PhoneMove, Sight, View, Zone};
use crate::abilities::game::{Game, Move};
use crate::abilities::session::Session;
use crate::abilities::{CardId, Play, Seat};
use crate::document::Pack;
use crate::messages::abilities::{LogLine, winners};
use crate::messages::{Language, preview, signed, tr};
use crate::open_table::FaceId;
use crate::phones::images::{Shown, Side};

fn seated(session: &Session, seat: usize) -> Option<(&Game, Seat)> {
    session.now().game().zip(session.table().seats().nth(seat))
}

pub(super) fn view(sight: &mut Sight, session: &Session, seat: usize, lang: Language) -> View {
    let Some((game, seat)) = seated(session, seat) else { return View::default() };
    let (table, pack) = (game.table(), Pack::of(game.table().shared_set().clone()));
    let mut card = |card: CardId, is_held: bool| {
        let face = FaceId(card.index());
        Card {
            label: pack.in_words(face, false, lang),
            image: sight.image(Shown(pack.clone(), Side::Front(face)), lang),
            about: is_held.then(|| sight.about(About::Card(card))),
            dim: is_held && table.hindrance(card, seat).is_some(),
            ..Card::default()
        }
    };
    let hand = game.view(seat).hand().iter().map(|copy| card(copy.card, true)).collect();
    let mut zones = Vec::new();
    for player in table.seats() {
        let mat = table.mat(player).cards().zip(table.worths(player));
        let (score, total) =
            (tr!(lang, "points", score = game.scores()[player.index()]), signed(table.total(player)));
        let held = tr!(lang, "open-hand-count", cards = game.hand_size(player));
        zones.push(Zone {
            title: table.name(player).to_owned(),
            note: format!("{score} · {} · {held}", tr!(lang, "plate-rate", total = total)),
            cards: mat.map(|(laid, worth)| Card { badge: signed(worth), ..card(laid, false) }).collect(),
            marked: game.turn() == Some(player),
            ..Zone::default()
        });
    }
    zones.push(Zone {
        title: tr!(lang, "discards", count = game.discards().len()),
        note: tr!(lang, "draw-pile", count = game.draw_pile_size()),
        cards: game.discards().iter().rev().take(LOG_LENGTH).map(|copy| card(copy.card, false)).collect(),
        folded: true,
        ..Zone::default()
    });
    let line = |index| {
        let (entry, LogLine { what, details, scores }) =
            (session.entry(index), LogLine::new(lang, table, session.entry(index)));
        Vec::from_iter(
            [what].iter().chain(&details[..details.len() - entry.outcome.mats.len()]).chain(&scores).cloned(),
        )
        .join(". ")
    };
    let round = |turn: String| format!("{turn} · {}/{}", game.round(), game.rounds());
    let status = match game.turn() {
        Some(turn) if turn == seat => round(tr!(lang, "role-your-turn")),
        Some(turn) => round(tr!(lang, "did-give-turn", player = table.name(turn))),
        None => winners(lang, game),
    };
    let log = (session.moves().saturating_sub(LOG_LENGTH)..session.moves()).map(line).collect();
    View {
        player: table.name(seat).to_owned(),
        status,
        is_turn: game.turn() == Some(seat),
        hand,
        zones,
        log,
        ..View::default()
    }
}

/// A target each, with its picks if there are several, and then discarding. There are none out of turn.
pub(super) fn choices(session: &Session, seat: usize, card: CardId, lang: Language) -> Vec<Choice> {
    let Some((game, by)) = seated(session, seat).filter(|(game, seat)| game.turn() == Some(*seat)) else {
        return Vec::new();
    };
    let table = game.table();
    let choice = |label: String, made: Move| {
        let outcome = session.now().preview(made);
        let lines = preview::lines(table, made, &outcome, lang).into_iter().map(|(words, _)| words);
        Choice {
            label,
            detail: Vec::from_iter(lines).join("; "),
            more: Vec::new(),
            made: outcome.ok().map(|_| PhoneMove::Game(made)),
        }
    };
    let on_a_player = |play: Play| {
        let is_own = play.on == by;
        let label = if is_own {
            tr!(lang, "offer-play")
        } else {
            tr!(lang, "phone-play-on", player = table.name(play.on))
        };
        let picks = table
            .picks(card, play.on)
            .map(|pick| choice(table.set().name(pick).to_owned(), Move::Play(play.picking(pick))));
        let more: Vec<Choice> = picks.filter(|pick| pick.made.is_some()).collect();
        match &more[..] {
            [] => choice(label, Move::Play(play)),
            [only] => {
                Choice { label, detail: only.detail.clone(), more: Vec::new(), made: only.made.clone() }
            }
            _ => Choice { label, detail: tr!(lang, "phone-pick"), more, made: None },
        }
    };
    let discard =
        Choice { detail: String::new(), ..choice(tr!(lang, "offer-discard"), Move::Discard { card, by }) };
    table.aimed_plays(card, by).map(on_a_player).chain([discard]).collect()
}
