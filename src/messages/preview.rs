//! What a move would do, in words, for the window and for a phone.

use super::abilities::{mat_change, refusal};
use super::{Language, signed, tr};
use crate::abilities::event::{Event, Outcome};
use crate::abilities::game::{Move, MoveError};
use crate::abilities::{Play, Table};

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Doubtful,
    Refused,
}

/// Or why it cannot be made. It never tells which cards would be drawn.
pub fn lines(
    table: &Table,
    made: Move,
    outcome: &Result<Outcome, MoveError>,
    lang: Language,
) -> Vec<(String, Tone)> {
    match (made, outcome) {
        (made, Err(why)) => vec![(refusal(lang, table, made, *why), Tone::Refused)],
        (Move::Discard { .. }, Ok(_)) => vec![(tr!(lang, "preview-discard"), Tone::Plain)],
        (Move::Play(play), Ok(outcome)) => {
            let mut lines = changes(table, play, outcome, lang);
            lines.extend(caveat(table, play, outcome, lang).map(|words| (words, Tone::Doubtful)));
            lines
        }
    }
}

fn changes(table: &Table, play: Play, outcome: &Outcome, lang: Language) -> Vec<(String, Tone)> {
    // A move that helps an opponent or harms oneself is allowed, but stands out.
    let tone = |seat, change: i32| match if seat == play.by { change } else { -change } {
        0.. => Tone::Good,
        _ => Tone::Doubtful,
    };
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for run in outcome.events.chunk_by(|one, next| matches!((one, next), (Event::Drew(_), Event::Drew(_)))) {
        match run[0] {
            Event::Stolen { copy, from, .. } => {
                let (card, player) = (table.set().name(copy.card), table.name(from));
                first.push((tr!(lang, "preview-steals", card = card, player = player), Tone::Plain));
            }
            // These are told with their mats.
            Event::Discarded { .. } => {}
            Event::Scored { seat, points } => {
                let (players, value) = (table.name(seat), signed(points));
                let words = tr!(lang, "log-scored", players = players, value = value, count = points.abs());
                last.push((words, tone(seat, points)));
            }
            Event::Drew(_) => last.push((tr!(lang, "preview-draws", cards = run.len()), Tone::Plain)),
            Event::MovesAgain => last.push((tr!(lang, "preview-again"), Tone::Plain)),
        }
    }
    let is_one_shot = table.set().card(play.card).is_one_shot();
    let changed = outcome
        .mats
        .iter()
        .filter(|mat| !is_one_shot || table.mat(mat.seat).copies().ne(mat.copies.iter().copied()));
    let mats =
        changed.map(|mat| (mat_change(lang, table, outcome, mat), tone(mat.seat, mat.after - mat.before)));
    first.into_iter().chain(mats).chain(last).collect()
}

/// What the card says that will not happen by itself.
fn caveat(table: &Table, play: Play, outcome: &Outcome, lang: Language) -> Option<String> {
    let card = table.set().card(play.card);
    if card.is_text_only() {
        Some(tr!(lang, "preview-text"))
    } else if card.acts_in_a_game() && !table.is_in_a_game {
        Some(tr!(lang, "preview-only-in-a-game"))
    } else if card.moves_again() && !outcome.events.contains(&Event::MovesAgain) {
        Some(tr!(lang, "preview-not-again"))
    } else {
        (outcome.events.is_empty() && card.is_one_shot()).then(|| tr!(lang, "preview-nothing"))
    }
}
