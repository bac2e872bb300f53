//! Where the mats and the piles were last drawn, for dropping cards on and sliding them from.

use egui::{Context, Id, Pos2, Rect};

use super::scene::Scene;
use crate::abilities::game::{CardCopy, Move};
use crate::abilities::history::Entry;
use crate::abilities::{CategoryId, Play, Seat};
use crate::ui::cards::motion;

/// A card dropped this near to the discards goes on them.
const NEAR: f32 = 12.0;

/// Where a held card can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Player(Seat),
    Discards,
}

impl Aim {
    /// The move that putting a card there would be.
    pub fn move_for(self, copy: CardCopy, scene: &Scene) -> Option<Move> {
        let (card, by) = (copy.card, scene.mover()?);
        Some(match self {
            Self::Player(on) => Move::Play(Play::new(card, by, on)),
            Self::Discards => Move::Discard { card, by },
        })
    }
}

pub fn mat_id(seat: Seat) -> Id {
    Id::unique(("mat", seat))
}

pub fn slot_slide(seat: Seat, category: CategoryId) -> Id {
    Id::unique(("slot slide", seat, category))
}

pub fn hand_slide(copy: CardCopy) -> Id {
    Id::unique(("hand slide", copy))
}

pub fn discard_slide() -> Id {
    Id::unique("discard slide")
}

#[derive(Default)]
pub struct Spots {
    pub mats: Vec<(Seat, Rect)>,
    pub draw_pile: Pos2,
    pub discards: Option<Rect>,
}

impl Spots {
    pub fn mat(&self, seat: Seat) -> Option<Rect> {
        self.mats.iter().find(|(own, _)| *own == seat).map(|&(_, mat)| mat)
    }

    pub fn aim_at(&self, pointer: Pos2) -> Option<Aim> {
        let mat = self.mats.iter().find(|(_, mat)| mat.contains(pointer));
        let discards = self.discards.filter(|pile| pile.expand(NEAR).contains(pointer));
        mat.map(|&(seat, _)| Aim::Player(seat)).or(discards.map(|_| Aim::Discards))
    }

    /// Sets going the cards that a move has shifted. The one played comes `from` where it was.
    pub fn slide(&self, ctx: &Context, scene: &Scene, entry: &Entry, from: Pos2) {
        let card = scene.session().table().set().card(entry.made.card());
        match entry.made {
            Move::Play(play) if !card.is_one_shot() => {
                for category in card.gives.iter() {
                    motion::launch(ctx, slot_slide(play.on, category), from);
                }
                if let Some(mat) = self.mat(play.on).filter(|_| entry.outcome.discards().next().is_some()) {
                    motion::launch(ctx, discard_slide(), mat.center());
                }
            }
            _ => motion::launch(ctx, discard_slide(), from),
        }
        if let Some(drawn) = scene.session().now().game().and_then(|game| game.drawn()) {
            motion::launch(ctx, hand_slide(drawn), self.draw_pile);
        }
    }
}
