//! What a move would do, before it is made: a held card's, a bot's, or one that the advice names.

use egui::Color32;

use super::scene::Scene;
use crate::abilities::event::{Event, Outcome, Touched};
use crate::abilities::game::{Move, MoveError};
use crate::abilities::{Seat, Table};
use crate::messages::Language;
use crate::messages::preview::{self, Tone};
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

    pub fn lines(&self, table: &Table, lang: Language) -> Vec<(String, Color32)> {
        let ink = |tone| match tone {
            Tone::Plain => ON_FELT,
            Tone::Good => ALLOWED,
            Tone::Doubtful => ACCENT,
            Tone::Refused => REFUSED,
        };
        preview::lines(table, self.made, &self.outcome, lang)
            .into_iter()
            .map(|(words, tone)| (words, ink(tone)))
            .collect()
    }
}
