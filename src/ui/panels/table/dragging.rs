//! From a card in the hand to a move: by dragging, by two clicks, or by the keyboard.

use egui::{Align2, Color32, Id, Key, Pos2, Rect, Response, Ui, Vec2};

use super::scene::{Revision, Scene};
use super::spots::{self, Aim, Spots};
use crate::abilities::game::{CardCopy, Move};
use crate::face::ability::Medium;
use crate::messages::abilities::{card_list, refusal};
use crate::messages::{Language, tr};
use crate::ui::cards::carry::{Carry, Held, Release, TILT};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::theme::{ACCENT, ALLOWED, GAP, ON_FELT, REFUSED};
use crate::ui::kit::{focus, painted, widgets};

#[derive(Default)]
pub struct Dragging {
    pub carry: Carry<CardCopy>,
    pub spots: Spots,
    /// The keyboard was in use, so the focus should go to the hand when there next is one.
    pub wants_focus: bool,
    /// Why the last move was not made, and at which table.
    refusal: Option<(Revision, String)>,
}

impl Dragging {
    /// What the held card is aimed at: by the keyboard's focus, or else by the pointer.
    pub fn aim(&self, ui: &Ui) -> Option<Aim> {
        let held = self.carry.held()?;
        let pointed =
            ui.input(|input| input.pointer.hover_pos()).and_then(|pointer| self.spots.aim_at(pointer));
        let mut seats = self.spots.mats.iter().map(|&(seat, _)| seat);
        let focused = seats.find(|&seat| ui.memory(|memory| memory.has_focus(spots::mat_id(seat))));
        focused.filter(|_| !held.is_dragged()).map(Aim::Player).or(pointed)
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
                self.refusal = Some((scene.revision(), words));
                false
            }
        }
    }

    pub fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    /// Makes the move, or slides the card back.
    fn put_down(&mut self, scene: &mut Scene, held: Held<CardCopy>, aim: Option<Aim>, cx: &mut Cx) {
        let made = aim.and_then(|aim| aim.move_for(held.key, scene));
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

    /// Why the last move was not made, with its foot `at` that point.
    pub fn show_refusal(&self, ui: &Ui, scene: &Scene, at: Pos2, bounds: Rect) {
        if let Some((revision, words)) = &self.refusal
            && *revision == scene.revision()
            && self.carry.held().is_none()
        {
            let lines = [(words.clone(), REFUSED)];
            let bubble = painted::bubble(&paint::overlay(ui), at, Align2::CENTER_BOTTOM, &lines, bounds);
            widgets::describe(ui, bubble, Id::unique("refusal"), || words.clone());
        }
    }

    /// The dragged card, and beside it what letting go would do.
    pub fn show_held(&self, ui: &Ui, scene: &Scene, bounds: Rect, lang: Language) {
        let Some(held) = self.carry.held() else { return };
        let painter = paint::overlay(ui);
        if held.is_dragged() {
            let (face, _) = scene.artist(lang).face(held.key.card, paint::size_of(held.rect), Medium::Screen);
            paint::card(&painter, &face, held.rect.center(), TILT);
        }
        let Some(aim) = self.aim(ui) else { return };
        let Some(made) = aim.move_for(held.key, scene) else { return };
        let target = match aim {
            _ if held.is_dragged() => None,
            Aim::Player(seat) => self.spots.mat(seat),
            Aim::Discards => self.spots.discards,
        };
        let (lines, at) =
            (preview(scene, made, lang), target.unwrap_or(held.rect).center_bottom() + Vec2::DOWN * GAP);
        let bubble = painted::bubble(&painter, at, Align2::CENTER_TOP, &lines, bounds);
        widgets::describe(ui, bubble, Id::unique("preview"), || {
            lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(". ")
        });
    }
}

/// What a move would do, or why it cannot be made.
fn preview(scene: &Scene, made: Move, lang: Language) -> Vec<(String, Color32)> {
    let table = scene.session().table();
    let (play, outcome) = match (made, scene.session().now().check(made)) {
        (_, Err(why)) => return vec![(refusal(lang, table, made, why), REFUSED)],
        (Move::Play(play), Ok(())) => (play, table.preview(play).unwrap_or_default()),
        _ => return vec![(tr!(lang, "preview-discard"), ON_FELT)],
    };
    let mut lines = Vec::new();
    let cards = card_list(lang, table.set(), outcome.discards());
    if !cards.is_empty() {
        lines.push((tr!(lang, "preview-discards", cards = cards), ON_FELT));
    }
    for mat in &outcome.mats {
        let backfires = if mat.seat == play.by { mat.after < mat.before } else { mat.after > mat.before };
        let total = tr!(lang, "preview-total", before = mat.before, after = mat.after);
        lines.push((total, if backfires { ACCENT } else { ALLOWED }));
    }
    lines
}
