//! Where the mats, their cards and the piles were last drawn, for dropping cards on and sliding them from.

use egui::{Context, Id, Pos2, Rect, Ui};

use super::scene::Scene;
use crate::abilities::event::Event;
use crate::abilities::game::Move;
use crate::abilities::history::Entry;
use crate::abilities::{CardCopy, CardId, Play, Seat};
use crate::messages::Language;
use crate::ui::cards::{motion, paint};

/// A card dropped this near to the discards goes on them.
const NEAR: f32 = 12.0;

/// Where a held card can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Player(Seat),
    /// One card on a player's mat.
    Card(Seat, CardId),
    Discards,
}

impl Aim {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Player(seat) | Self::Card(seat, _) => Some(seat),
            Self::Discards => None,
        }
    }

    /// The move that putting a card there would be.
    pub fn move_for(self, card: CardId, scene: &Scene) -> Option<Move> {
        let (table, by) = (scene.session().table(), scene.mover()?);
        let Some(on) = self.seat() else { return Some(Move::Discard { card, by }) };
        let rules = table.set().card(card);
        let play = Play::new(card, by, if rules.target.is_several() { by } else { on });
        // A steal aimed at the wrong card is refused, where it would otherwise take another.
        let counts = |pick| table.picks(card, on).any(|allowed| allowed == pick || rules.taking.is_some());
        Some(Move::Play(match self {
            Self::Card(_, pick) if counts(pick) => play.picking(pick),
            _ => play,
        }))
    }
}

pub fn mat_id(seat: Seat) -> Id {
    Id::unique(("mat", seat))
}

pub fn slot_slide(seat: Seat, column: usize) -> Id {
    Id::unique(("slot slide", seat, column))
}

pub fn hand_slide(copy: CardCopy) -> Id {
    Id::unique(("hand slide", copy))
}

pub fn discard_slide() -> Id {
    Id::unique("discard slide")
}

/// A card on a mat, or a further place that it takes.
#[derive(Clone, Copy)]
pub struct Spot {
    pub seat: Seat,
    pub copy: CardCopy,
    pub id: Id,
    pub rect: Rect,
}

impl Spot {
    fn leaving_slide(&self) -> Id {
        self.id.with("leaving")
    }
}

pub struct Spots {
    pub mats: Vec<(Seat, Rect)>,
    pub cards: Vec<Spot>,
    /// All the mats.
    pub board: Rect,
    /// The cards to play from.
    pub hand: Rect,
    pub draw_pile: Pos2,
    pub discards: Option<Rect>,
    /// The cards on their way from a mat to the discards.
    leaving: Vec<Spot>,
}

impl Default for Spots {
    fn default() -> Self {
        let (mats, cards, discards, leaving) = Default::default();
        Self { mats, cards, board: Rect::ZERO, hand: Rect::ZERO, draw_pile: Pos2::ZERO, discards, leaving }
    }
}

impl Spots {
    pub fn mat(&self, seat: Seat) -> Option<Rect> {
        self.mats.iter().find(|(other, _)| *other == seat).map(|&(_, mat)| mat)
    }

    fn of(&self, copy: CardCopy) -> Option<Spot> {
        self.cards.iter().find(|spot| spot.copy == copy).copied()
    }

    pub fn aim_at(&self, pointer: Pos2) -> Option<Aim> {
        let card = self.cards.iter().find(|spot| spot.rect.contains(pointer));
        let mat = self.mats.iter().find(|(_, mat)| mat.contains(pointer));
        let discards = self.discards.filter(|pile| pile.expand(NEAR).contains(pointer));
        card.map(|spot| Aim::Card(spot.seat, spot.copy.card))
            .or(mat.map(|&(seat, _)| Aim::Player(seat)))
            .or(discards.map(|_| Aim::Discards))
    }

    pub fn aim_of_focus(&self, focus: Id) -> Option<Aim> {
        let card = self.cards.iter().find(|spot| spot.id == focus);
        let mat = self.mats.iter().find(|&&(seat, _)| mat_id(seat) == focus);
        card.map(|spot| Aim::Card(spot.seat, spot.copy.card)).or(mat.map(|&(seat, _)| Aim::Player(seat)))
    }

    /// Sets going the cards that a move has shifted. The one played comes `from` where it was.
    pub fn slide(&mut self, ctx: &Context, scene: &Scene, entry: &Entry, from: Pos2) {
        let (table, mut source) = (scene.session().table(), from);
        self.leaving.clear();
        for &event in &entry.outcome.events {
            match event {
                Event::Stolen { copy, .. } => {
                    source = self.of(copy).map_or(source, |spot| spot.rect.center());
                }
                Event::Discarded { copy, .. } => self.leaving.extend(self.of(copy)),
                Event::Drew(copy) => motion::launch(ctx, hand_slide(copy), self.draw_pile),
                Event::Scored { .. } | Event::MovesAgain => {}
            }
        }
        for spot in &self.leaving {
            motion::launch(ctx, spot.leaving_slide(), spot.rect.center());
        }
        for seat in table.seats() {
            for laid in scene.arrangement(seat).cards().iter().filter(|laid| laid.is_new) {
                motion::launch(ctx, slot_slide(seat, laid.main_run().start), source);
            }
        }
        if matches!(entry.made, Move::Discard { .. }) || table.set().card(entry.made.card()).is_one_shot() {
            motion::launch(ctx, discard_slide(), from);
        }
        if let Some(copy) = scene.session().now().game().and_then(|game| game.movers_view()?.drawn()) {
            motion::launch(ctx, hand_slide(copy), self.draw_pile);
        }
    }

    /// In free play, which has no discards, they go back to the shelf.
    pub fn show_leaving(&mut self, ui: &Ui, scene: &Scene, lang: Language) {
        let to = self.discards.unwrap_or(self.hand).center();
        self.leaving.retain(|spot| {
            let centre = motion::settle(ui.ctx(), spot.leaving_slide(), to);
            if centre != to && spot.rect.is_positive() {
                let tile = scene.artist(lang).tile(spot.copy.card, None, paint::size_of(spot.rect));
                paint::card(&paint::overlay(ui), &tile, centre);
            }
            centre != to
        });
    }
}
