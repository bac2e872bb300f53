//! What a move would do, before it is made: a held card's, a bot's, or one that the advice names.

use egui::Color32;

use super::scene::Scene;
use crate::abilities::event::{Event, Outcome, Touched};
use crate::abilities::game::{Move, MoveError};
use crate::abilities::{Play, Seat, Table};
use crate::messages::abilities::{mat_change, refusal};
use crate::messages::{Language, signed, tr};
use crate::ui::kit::theme::{ACCENT, ALLOWED, ON_FELT, REFUSED};

pub struct Preview {
    pub made: Move,
    pub outcome: Result<Outcome, MoveError>,
}

impl Preview {
    pub fn of(scene: &Scene, made: Move) -> Self {
        Self { made, outcome: scene.session().now().preview(made) }
    }

    /// Whether the move is aimed at this player, allowed or not.
    pub fn is_aimed_at(&self, table: &Table, seat: Seat) -> bool {
        match self.made {
            Move::Play(play) if table.set().card(play.card).target.is_several() => {
                table.targets(play).any(|on| on == seat)
            }
            Move::Play(play) => play.on == seat,
            Move::Discard { .. } => false,
        }
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.outcome.iter().flat_map(|outcome| &outcome.events).copied()
    }

    pub fn mat(&self, seat: Seat) -> Option<&Touched> {
        self.outcome.as_ref().ok()?.mats.iter().find(|mat| mat.seat == seat)
    }

    /// What it adds to a player's score at once.
    pub fn points(&self, of: Seat) -> Option<i32> {
        self.events().find_map(|event| match event {
            Event::Scored { seat, points } if seat == of => Some(points),
            _ => None,
        })
    }

    /// What it would do, or why it cannot be made. It never tells which cards would be drawn.
    pub fn lines(&self, table: &Table, lang: Language) -> Vec<(String, Color32)> {
        match (self.made, &self.outcome) {
            (made, Err(why)) => vec![(refusal(lang, table, made, *why), REFUSED)],
            (Move::Discard { .. }, Ok(_)) => vec![(tr!(lang, "preview-discard"), ON_FELT)],
            (Move::Play(play), Ok(outcome)) => {
                let mut lines = changes(table, play, outcome, lang);
                lines.extend(caveat(table, play, outcome, lang).map(|words| (words, ACCENT)));
                lines
            }
        }
    }
}

fn changes(table: &Table, play: Play, outcome: &Outcome, lang: Language) -> Vec<(String, Color32)> {
    // A move that helps an opponent or harms oneself is allowed, but stands out.
    let ink = |seat, change: i32| match if seat == play.by { change } else { -change } {
        0.. => ALLOWED,
        _ => ACCENT,
    };
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for run in outcome.events.chunk_by(|one, next| matches!((one, next), (Event::Drew(_), Event::Drew(_)))) {
        match run[0] {
            Event::Stolen { copy, from, .. } => {
                let (card, player) = (table.set().name(copy.card), table.name(from));
                first.push((tr!(lang, "preview-steals", card = card, player = player), ON_FELT));
            }
            // These are told with their mats.
            Event::Discarded { .. } => {}
            Event::Scored { seat, points } => {
                let (players, value) = (table.name(seat), signed(points));
                let words = tr!(lang, "log-scored", players = players, value = value, count = points.abs());
                last.push((words, ink(seat, points)));
            }
            Event::Drew(_) => last.push((tr!(lang, "preview-draws", cards = run.len()), ON_FELT)),
            Event::MovesAgain => last.push((tr!(lang, "preview-again"), ON_FELT)),
        }
    }
    let is_one_shot = table.set().card(play.card).is_one_shot();
    let changed = outcome
        .mats
        .iter()
        .filter(|mat| !is_one_shot || table.mat(mat.seat).copies().ne(mat.copies.iter().copied()));
    let mats =
        changed.map(|mat| (mat_change(lang, table, outcome, mat), ink(mat.seat, mat.after - mat.before)));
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
