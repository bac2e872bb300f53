//! A session as the `table` commands print it.

use serde_json::{Map, json};

use super::output::{LANG, Outcome, Output};
use crate::abilities::session::Session;
use crate::abilities::{Play, Seat, Table};
use crate::document::AnyTable;
use crate::messages::abilities as words;
use crate::messages::card::card_rules;

pub fn play_as_json(table: &Table, play: Play) -> serde_json::Value {
    let set = table.set();
    let on = (!set.card(play.card).target.is_several()).then(|| table.name(play.on));
    let mut json = json!({"card": set.name(play.card), "on": on});
    if let Some(pick) = play.pick {
        json["pick"] = json!(set.name(pick));
    }
    json
}

pub fn as_json(session: &Session) -> serde_json::Value {
    let (table, game) = (session.table(), session.now().game());
    let set = table.set();
    let player = |seat: Seat| {
        let ability = |(category, card, value): (&str, _, _)| {
            (category.to_owned(), json!({"card": set.name(card), "value": value}))
        };
        let bonus = |(card, value)| json!({"card": set.name(card), "value": value});
        let hand: Vec<&str> =
            game.iter().flat_map(|game| game.view(seat).hand()).map(|copy| set.name(copy.card)).collect();
        let active: Vec<&str> = table.mat(seat).cards().map(|card| set.name(card)).collect();
        let mut player = json!({
            "name": table.name(seat), "total": table.total(seat),
            "score": game.map_or(0, |game| game.scores()[seat.index()]),
            "hand": hand, "abilities": table.abilities(seat).map(ability).collect::<Map<_, _>>(),
            "active": active,
        });
        if table.bonuses(seat).next().is_some() {
            player["bonuses"] = table.bonuses(seat).map(bonus).collect();
        }
        player
    };
    json!({
        "moves": session.moves(),
        "turn": game.and_then(|game| game.turn()).map(|seat| table.name(seat)),
        "round": game.map(|game| game.round()),
        "over": game.is_some_and(|game| game.turn().is_none()),
        "players": table.seats().map(player).collect::<Vec<_>>(),
    })
}

pub fn show(session: &Session, out: &mut Output) -> Outcome {
    let (table, game) = (session.table(), session.now().game());
    let rows = table.seats().map(|seat| {
        let score = game.map(|game| game.scores()[seat.index()].to_string());
        let abilities = words::mat(LANG, table, seat);
        [table.name(seat).to_owned(), table.total(seat).to_string()]
            .into_iter()
            .chain(score)
            .chain([abilities])
            .collect()
    });
    match game {
        Some(_) => out.table("lrrl", &["Player", "Total", "Score", "Abilities"], rows)?,
        None => out.table("lrl", &["Player", "Total", "Abilities"], rows)?,
    }
    show_turn(session, out)
}

/// Only the hand of the person to move is shown.
pub fn show_turn(session: &Session, out: &mut Output) -> Outcome {
    let table = session.table();
    let Some(game) = session.now().game() else {
        return out.line(format!("\nFree play. Moves made: {}.", session.moves()));
    };
    let Some(seat) = game.turn() else { return out.line(format!("\n{}.", words::winners(LANG, game))) };
    out.line(format!("\nRound {} of {}: {} to move.", game.round(), game.rounds(), table.name(seat)))?;
    let hand = game.view(seat).hand().iter().filter(|_| session.open_hand() == Some(seat));
    out.table(
        "ll",
        &[],
        hand.map(|copy| {
            vec![format!("  {}", table.set().name(copy.card)), card_rules(LANG, table.set(), copy.card)]
        }),
    )
}

pub fn show_any(table: &AnyTable, out: &mut Output) -> Outcome {
    match table {
        AnyTable::Ruled(work) => show(&work.session, out),
        AnyTable::Open(work) => super::open_table::show(work, out),
    }
}
