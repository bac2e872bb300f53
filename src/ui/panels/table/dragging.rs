//! From a card in the hand to a move: by dragging, by two clicks, or by the keyboard.

use egui::{Align2, Id, Key, Pos2, Rect, Response, Ui, Vec2, pos2, vec2};

use super::preview::Preview;
use super::scene::{Revision, Scene};
use super::spots::{self, Aim, Spots};
use crate::abilities::CardCopy;
use crate::abilities::game::Move;
use crate::face::card::Medium;
use crate::messages::Language;
use crate::ui::cards::carry::{Carry, Held, Release};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::{focus, painted, widgets};

const REFUSAL_SECONDS: f64 = 8.0;
/// Over a mat a dragged card shrinks and hangs beside the pointer, so that what it is aimed at stays in view.
const AIMING_SIZE: Vec2 = vec2(76.0, 68.0);
const AIMING_OFFSET: Vec2 = vec2(52.0, 52.0);

/// Why a move was not made.
struct Refused {
    words: String,
    at: Revision,
    until: f64,
}

#[derive(Default)]
pub struct Dragging {
    pub carry: Carry<CardCopy>,
    pub spots: Spots,
    /// The keyboard was in use, so the focus should go to the hand when there next is one.
    pub wants_focus: bool,
    refusal: Option<Refused>,
}

impl Dragging {
    /// What the held card would do where it is aimed: by the keyboard's focus, or else by the pointer.
    pub fn preview(&self, ui: &Ui, scene: &Scene) -> Option<Preview> {
        let held = self.carry.held()?;
        let pointed =
            ui.input(|input| input.pointer.hover_pos()).and_then(|pointer| self.spots.aim_at(pointer));
        let focused = ui.memory(egui::Memory::focused).and_then(|focus| self.spots.aim_of_focus(focus));
        let aim = focused.filter(|_| !held.is_dragged()).or(pointed)?;
        Some(Preview::of(scene, aim.move_for(held.key.card, scene)?))
    }

    /// Gives the focus to a control that has just come into view, if the keyboard is waiting for one.
    pub fn offer_focus(&mut self, control: &Response) {
        if std::mem::take(&mut self.wants_focus) {
            control.request_focus();
        }
    }

    /// Makes a move and slides its card in `from` where it was, or else says why not.
    pub fn make(&mut self, scene: &mut Scene, made: Move, from: Pos2, cx: &mut Cx) -> bool {
        match scene.make(made, cx) {
            Ok(entry) => {
                self.carry.let_go();
                self.spots.slide(cx.ctx, scene, &entry, from);
                true
            }
            Err(words) => {
                cx.announce(words.clone());
                self.refusal =
                    Some(Refused { words, at: scene.revision(), until: cx.now() + REFUSAL_SECONDS });
                false
            }
        }
    }

    pub fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    /// Makes the move, or slides the card back.
    fn put_down(&mut self, scene: &mut Scene, held: Held<CardCopy>, aim: Option<Aim>, cx: &mut Cx) {
        let made = aim.and_then(|aim| aim.move_for(held.key.card, scene));
        if !made.is_some_and(|made| self.make(scene, made, held.rect.center(), cx)) {
            motion::launch(cx.ctx, spots::hand_slide(held.key), held.rect.center());
        }
    }

    /// For a card that was picked up by a click or a key.
    pub fn put_picked(&mut self, scene: &mut Scene, aim: Aim, cx: &mut Cx) {
        if let Some(held) = self.carry.let_go() {
            self.wants_focus = !cx.ctx.input(|input| input.pointer.any_released());
            self.put_down(scene, held, Some(aim), cx);
        }
    }

    pub fn follow(&mut self, ui: &Ui, scene: &mut Scene, cx: &mut Cx) {
        let was_held = self.carry.held().is_some();
        if let Some(Release { held, at }) = self.carry.update(ui) {
            self.put_down(scene, held, at.and_then(|at| self.spots.aim_at(at)), cx);
        } else if was_held && self.carry.held().is_none() {
            self.wants_focus = focus::is_in_use(cx.ctx);
        }
        if self.carry.picked().is_some() {
            let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
            let seats = digits.into_iter().zip(scene.session().table().seats().map(Aim::Player));
            let mut keys = seats.chain([(Key::Delete, Aim::Discards)]);
            if let Some((_, aim)) = keys.find(|&(key, _)| widgets::stray_key(ui, key)) {
                self.put_picked(scene, aim, cx);
            }
        }
    }

    /// Why the last move was not made, for a while, or until the table changes or a card is taken up.
    pub fn refusal(&mut self, scene: &Scene, cx: &Cx) -> Option<&str> {
        self.refusal.take_if(|shown| {
            shown.at != scene.revision() || cx.now() >= shown.until || scene.is_looking_back()
        });
        let refusal = self.refusal.as_ref()?;
        cx.ctx.request_repaint_after_secs((refusal.until - cx.now()) as f32);
        Some(&refusal.words)
    }

    /// The dragged card, and what letting go would do.
    pub fn show_held(&self, ui: &Ui, scene: &Scene, preview: Option<&Preview>, scale: f32, lang: Language) {
        let Some(held) = self.carry.held() else { return };
        let (painter, artist, card) = (paint::overlay(ui), scene.artist(lang), held.key.card);
        let pointer = ui.input(|input| input.pointer.hover_pos());
        match pointer.filter(|&pointer| self.spots.board.contains(pointer)) {
            _ if !held.is_dragged() => {}
            Some(pointer) => {
                let tile = artist.tile(card, scene.printed_worth(card), (AIMING_SIZE * scale).into());
                paint::card(&painter, &tile, pointer + AIMING_OFFSET * scale);
            }
            None => {
                let face = artist.face(card, paint::size_of(held.rect), Medium::Screen);
                paint::card(&painter, &face, held.rect.center());
            }
        }
        if let Some(preview) = preview {
            self.show_preview(ui, scene, preview, lang);
        }
    }

    /// Next to the mats that the move reaches, but never on one: under them, above them, or else on the hand.
    fn show_preview(&self, ui: &Ui, scene: &Scene, preview: &Preview, lang: Language) {
        let (table, Spots { board, hand, .. }) = (scene.session().table(), &self.spots);
        let (lines, painter) = (preview.lines(table, lang), paint::overlay(ui));
        let mut ruler = painter.clone();
        ruler.set_invisible();
        let size = painted::bubble(&ruler, board.min, Align2::LEFT_TOP, &lines, board.union(*hand)).size();
        let is_reached = |seat| preview.is_aimed_at(table, seat) || preview.mat(seat).is_some();
        let reached: Vec<Rect> =
            self.spots.mats.iter().filter(|&&(seat, _)| is_reached(seat)).map(|&(_, mat)| mat).collect();
        let at = |top: f32| Rect::from_min_size(pos2(board.center().x - size.x / 2.0, top), size);
        let under = reached.iter().map(|mat| at(mat.bottom() + GAP));
        let above = reached.iter().map(|mat| at(mat.top() - GAP - size.y));
        let is_free =
            |place: &Rect| board.contains_rect(*place) && !reached.iter().any(|mat| mat.intersects(*place));
        let by_the_pile = self.spots.discards.filter(|_| matches!(preview.made, Move::Discard { .. }));
        let corner = match by_the_pile {
            Some(pile) => pile.right_top() + vec2(2.0 * GAP, -size.y),
            None => under.chain(above).find(is_free).unwrap_or(at(hand.top())).min,
        };
        let bubble = painted::bubble(&painter, corner, Align2::LEFT_TOP, &lines, board.union(*hand));
        widgets::describe(ui, bubble, Id::unique("preview"), || {
            lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(". ")
        });
    }
}
