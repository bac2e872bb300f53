//! From a card in the hand to a move: by dragging, by two clicks, or by the keyboard.

use egui::{Align2, Key, Pos2, Rect, Ui, vec2};

use super::{TablePanel, tray};
use crate::abilities::game::{CardCopy, Move};
use crate::abilities::{Play, Seat};
use crate::face::ability::Medium;
use crate::messages::abilities::{card_list, refusal};
use crate::messages::tr;
use crate::ui::cards::carry::{Held, Release, TILT};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{ACCENT, ALLOWED, ON_FELT, REFUSED};
use crate::ui::kit::{focus, widgets};

/// Where a held card can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Player(Seat),
    Discards,
}

impl TablePanel {
    fn aim_at(&self, pointer: Pos2) -> Option<Aim> {
        let mat =
            self.spots.mats.iter().find(|(_, mat)| mat.contains(pointer)).map(|&(seat, _)| Aim::Player(seat));
        mat.or(self.spots.discards.filter(|pile| pile.expand(12.0).contains(pointer)).map(|_| Aim::Discards))
    }

    /// What the held card is aimed at: by the keyboard's focus, or else by the pointer.
    pub(super) fn aim(&self, ui: &Ui) -> Option<Aim> {
        let pointed = ui.input(|input| input.pointer.hover_pos()).and_then(|pointer| self.aim_at(pointer));
        let focused = || {
            self.spots
                .mats
                .iter()
                .find(|(seat, _)| ui.memory(|memory| memory.has_focus(super::mats::mat_id(*seat))))
        };
        let held = self.carry.held()?;
        focused().filter(|_| !held.is_dragged()).map(|&(seat, _)| Aim::Player(seat)).or(pointed)
    }

    pub(super) fn move_for(&self, copy: CardCopy, aim: Aim) -> Option<Move> {
        let (card, by) = (copy.card, self.mover()?);
        Some(match aim {
            Aim::Player(on) => Move::Play(Play { card, by, on }),
            Aim::Discards => Move::Discard { card, by },
        })
    }

    /// Makes the move, or slides the card back.
    fn put_down(&mut self, held: Held<CardCopy>, aim: Option<Aim>, cx: &mut Cx) {
        let made = aim.and_then(|aim| self.move_for(held.key, aim));
        if !made.is_some_and(|made| self.make(made, held.rect.center(), cx)) {
            motion::launch(cx.ctx, tray::slide_id(held.key), held.rect.center());
        }
    }

    /// For a card that was picked up by a click or a key.
    pub(super) fn put_picked(&mut self, aim: Aim, cx: &mut Cx) {
        if let Some(held) = self.carry.let_go() {
            self.wants_focus = !cx.ctx.input(|input| input.pointer.any_released());
            self.put_down(held, Some(aim), cx);
        }
    }

    pub(super) fn follow_drag(&mut self, ui: &Ui, cx: &mut Cx) {
        let was_held = self.carry.held().is_some();
        if let Some(Release { held, at }) = self.carry.update(ui) {
            self.put_down(held, at.and_then(|at| self.aim_at(at)), cx);
        } else if was_held && self.carry.held().is_none() {
            self.wants_focus = focus::is_in_use(cx.ctx);
        }
        if self.carry.picked().is_some() {
            let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
            let seats = digits.into_iter().zip(self.session().table().seats().map(Aim::Player));
            if let Some((_, aim)) =
                seats.chain([(Key::Delete, Aim::Discards)]).find(|&(key, _)| widgets::stray_key(ui, key))
            {
                self.put_picked(aim, cx);
            }
        }
    }

    /// The dragged card, and beside it what letting go would do.
    pub(super) fn show_held(&self, ui: &Ui, bounds: Rect, cx: &Cx) {
        let Some(held) = self.carry.held() else { return };
        let (painter, lang, table) = (paint::overlay(ui), cx.lang, self.session().table());
        if held.is_dragged() {
            paint::card(
                &painter,
                &self.artist(lang).face(held.key.card, paint::size_of(held.rect), Medium::Screen).0,
                held.rect.center(),
                TILT,
            );
        }
        let Some(made) = self.aim(ui).and_then(|aim| self.move_for(held.key, aim)) else { return };
        let lines = match (self.session().now().preview(made), made) {
            (Err(why), _) => vec![(refusal(lang, table, made, why), REFUSED)],
            (Ok(Some(preview)), Move::Play(play)) => {
                let cards = card_list(lang, table.set(), table.discards(play.on, preview));
                let discards =
                    (!cards.is_empty()).then(|| (tr!(lang, "preview-discards", cards = cards), ON_FELT));
                let backfires = if play.on == play.by {
                    preview.after < preview.before
                } else {
                    preview.after > preview.before
                };
                discards
                    .into_iter()
                    .chain([(
                        tr!(lang, "preview-total", before = preview.before, after = preview.after),
                        if backfires { ACCENT } else { ALLOWED },
                    )])
                    .collect()
            }
            (Ok(_), _) => vec![(tr!(lang, "preview-discard"), ON_FELT)],
        };
        let mat = self
            .spots
            .mats
            .iter()
            .find(|(seat, _)| Some(Aim::Player(*seat)) == self.aim(ui))
            .map(|(_, mat)| *mat);
        let under =
            if held.is_dragged() { held.rect } else { mat.or(self.spots.discards).unwrap_or(held.rect) };
        let bubble = painted::bubble(
            &painter,
            under.center_bottom() + vec2(0.0, 8.0),
            Align2::CENTER_TOP,
            &lines,
            bounds,
        );
        widgets::describe(ui, bubble, egui::Id::unique("preview"), || {
            lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(". ")
        });
    }
}
