//! The `table` commands at an open table.

use serde_json::{Map, Value, json};

use super::output::{Failure, LANG, Outcome, Output};
use crate::abilities::{name_key, nearest};
use crate::document::OpenWork;
use crate::formats::saved::Invalid;
use crate::messages::open_table::Names;
use crate::messages::{Say, excerpt, some, tr};
use crate::open_table::{Cards, Move, Pile, Place, Seat};

pub fn find_seat(work: &OpenWork, name: Option<&str>) -> Outcome<Seat> {
    let Some(name) = name else { return Ok(work.session.table().turn()) };
    work.find_seat(name).ok_or_else(|| unknown_player(name, &work.players))
}

pub fn unknown_player(name: &str, players: &[String]) -> Failure {
    Failure::Said(format!(
        "{}; expected one of {}",
        Invalid::UnknownPlayer(excerpt(name)).say(LANG),
        players.join(", ")
    ))
}

/// The first of that name in the first of these places that has one.
pub fn find_card(work: &OpenWork, by: Seat, places: &[Place], name: &str) -> Outcome<Cards> {
    let view = work.session.table().view(Some(by));
    let seen = places.iter().flat_map(|&place| view.cards(place));
    let named: Vec<_> = seen.filter_map(|seen| Some((seen.copy, work.card(seen.face?, LANG)))).collect();
    let found = named.iter().find(|(_, other)| name_key(other) == name_key(name)).ok_or_else(|| {
        let missing = tr!(LANG, "refused-hand", card = excerpt(name), player = work.player(by));
        let near = nearest(name, named.iter().map(|(_, name)| name.as_str()));
        Failure::Said(if near.is_some() {
            LANG.suggesting(missing.trim_end_matches('.').into(), near.as_deref())
        } else {
            missing
        })
    });
    Ok(Cards::One(found?.0))
}

fn deck_name(work: &OpenWork, deck: usize) -> String {
    Some(work.deck_name(deck))
        .filter(|name| !name.is_empty())
        .map_or_else(|| work.pack.say(LANG), str::to_owned)
}

/// Unnamed, it is the player's own pile, or else the first deck's.
pub fn find_pile(work: &OpenWork, by: Seat, name: Option<&str>) -> Outcome<Pile> {
    let has = |pile| work.session.table().has(Place::Draw(pile));
    let decks = || (0..work.session.start().decks.len()).filter(|&deck| has(Pile::Deck(deck)));
    let Some(name) = name else {
        let pile = Some(Pile::Own(by)).filter(|&own| has(own)).or(decks().next().map(Pile::Deck));
        return pile.ok_or_else(|| Failure::Said("this table has no draw pile".to_owned()));
    };
    decks().find(|&deck| name_key(&deck_name(work, deck)) == name_key(name)).map(Pile::Deck).ok_or_else(
        || {
            let known = some(decks().map(|deck| deck_name(work, deck)));
            Failure::Said(format!(
                "there is no deck “{}” to draw from; expected one of {known}",
                excerpt(name)
            ))
        },
    )
}

pub fn make(work: &mut OpenWork, by: Seat, made: Move) -> Outcome {
    match work.session.make(by, made).err() {
        Some(why) => Err(Failure::Said(work.words(LANG).refusal(why))),
        None => Ok(()),
    }
}

/// A draw pile from its top, and any other place in the order in which its cards came.
pub fn names(work: &OpenWork, place: Place) -> Vec<String> {
    let names = work.session.table().uncovered(place).map(|face| work.card(face, LANG));
    if matches!(place, Place::Draw(_)) { names.rev().collect() } else { names.collect() }
}

pub fn as_json(work: &OpenWork) -> Value {
    let table = work.session.table();
    let with_piles = |mut object: Value, pile| {
        if table.has(Place::Discards(pile)) {
            object["draw"] = json!(names(work, Place::Draw(pile)));
            object["discards"] = json!(names(work, Place::Discards(pile)));
        }
        object
    };
    let player = |seat: Seat| {
        let counters: Map<_, _> =
            table.counters().iter().map(|all| (all.name.clone(), json!(all.values[seat.index()]))).collect();
        let (hand, active) = (names(work, Place::Hand(seat)), names(work, Place::Row(seat)));
        with_piles(
            json!({"name": work.player(seat), "hand": hand, "active": active, "counters": counters}),
            Pile::Own(seat),
        )
    };
    let decks =
        (0..work.session.start().decks.len()).filter(|&deck| table.has(Place::Discards(Pile::Deck(deck))));
    json!({
        "moves": work.session.history.moves(),
        "turn": work.player(table.turn()),
        "players": Vec::from_iter(table.seats().map(player)),
        "middle": names(work, Place::Middle),
        "decks": Vec::from_iter(decks.map(|deck| with_piles(json!({"name": deck_name(work, deck)}), Pile::Deck(deck)))),
    })
}

/// As the player whose turn it is sees it.
pub fn show(work: &OpenWork, out: &mut Output) -> Outcome {
    let (table, words) = (work.session.table(), work.words(LANG));
    let row = |place| {
        let seen = table.view(Some(table.turn())).cards(place);
        let tops = seen
            .chunk_by(|_, next| next.is_stacked)
            .filter(|stack| place.is_row() || stack[0].face.is_some());
        let cards = tops.map(|stack| match stack {
            [only] => words.seen(only),
            _ => format!("{} (stack of {})", words.seen(&stack[stack.len() - 1]), stack.len()),
        });
        vec![
            crate::messages::capitalised(&words.place(place)),
            table.count(place).to_string(),
            Vec::from_iter(cards).join("; "),
        ]
    };
    out.table("lrl", &[], table.places().map(row))?;
    for counter in table.counters() {
        let values =
            table.seats().map(|seat| format!("{} {}", work.player(seat), counter.values[seat.index()]));
        out.line(format!("{}: {}", counter.name, Vec::from_iter(values).join(", ")))?;
    }
    out.line(format!(
        "\nOpen table. {} has the turn. Moves made: {}.",
        work.player(table.turn()),
        work.session.history.moves()
    ))
}
