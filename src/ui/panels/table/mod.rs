//! The card table's panel: a mat for each player, the cards to play under them, and advice and
//! history on the right.

mod advice;
mod bots;
mod dragging;
mod ending;
mod log;
mod mats;
mod nameplate;
mod news;
mod piles;
mod places;
mod preview;
mod scene;
mod slots;
mod spots;
mod stage;
mod strip;
mod tray;

use std::sync::Arc;

use egui::{Rangef, Rect, Ui, Vec2, vec2};

use self::advice::Adviser;
use self::bots::Bots;
use self::dragging::Dragging;
use self::ending::Ending;
use self::mats::{Followed, Mats};
use self::preview::Preview;
use self::scene::Scene;
use self::strip::Strip;
use self::tray::{Tray, TrayState};
use crate::abilities::CardSet;
use crate::abilities::game::Move;
use crate::document::{Document, Pack, TableWork};
use crate::messages::tr;
use crate::ui::cards::cover::Cover;
use crate::ui::cards::enlarged;
use crate::ui::context::{Cx, Intent, Panel, Question, Request, Step};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{self, CONTROL_HEIGHT, GAP, MARGIN, WIDE_GAP};
use crate::ui::kit::widgets;
use crate::ui::panels::move_log::{Log, Logged};

/// The felt that the sizes are named for. On a larger one, all that lies on it grows in these steps.
const USUAL_FELT: Vec2 = vec2(980.0, 752.0);
const SCALE_STEP: f32 = 0.125;
const TRAY_SHARE: f32 = 0.33;
const LOWEST_TRAY: f32 = 196.0;
const PILES_SHARE: f32 = 0.11;
const PILES_WIDTHS: Rangef = Rangef { min: 84.0, max: 130.0 };

pub struct TablePanel {
    scene: Scene,
    dragging: Dragging,
    tray: TrayState,
    followed: Followed,
    adviser: Adviser,
    bots: Bots,
    log: Log,
    ending: Ending,
}

impl TablePanel {
    pub fn new(work: TableWork) -> Self {
        Self {
            scene: Scene::new(work),
            dragging: Dragging::default(),
            tray: TrayState::default(),
            followed: Followed::default(),
            adviser: Adviser::default(),
            bots: Bots::default(),
            log: Log::default(),
            ending: Ending::default(),
        }
    }

    pub fn set(&self) -> Arc<CardSet> {
        self.scene.set()
    }

    pub fn cover(&mut self) -> &mut Cover {
        &mut self.scene.cover
    }

    /// A move from elsewhere. Returns whether it was made.
    pub fn make(&mut self, made: Move, cx: &mut Cx) -> bool {
        self.dragging.make(&mut self.scene, made, self.dragging.spots.hand.center(), cx)
    }

    /// For while no frames are drawn, and so no time is kept.
    pub fn hurry_bots(&mut self, cx: &mut Cx) {
        self.bots.hurry(cx);
        self.bots.tick(&mut self.scene, &mut self.dragging, cx);
    }

    pub fn go_to(&mut self, moves: usize, cx: &mut Cx) {
        self.dragging.carry.let_go();
        self.scene.go_to(moves, cx);
    }

    fn show_felt(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, theme::FELT);
        theme::dress_for_felt(ui);
        let scale = (((whole.size() / USUAL_FELT).min_elem() / SCALE_STEP).floor() * SCALE_STEP).max(1.0);
        if self.scene.shown().game().is_some_and(|game| game.turn().is_none()) {
            let Self { scene, dragging, followed, ending, .. } = self;
            ending.show(ui, whole, &mut Mats { scene, dragging, followed, preview: None, scale }, cx);
        } else {
            self.show_play(ui, whole, scale, cx);
        }
    }

    fn show_play(&mut self, ui: &mut Ui, whole: Rect, scale: f32, cx: &mut Cx) {
        let (Self { scene, dragging, adviser, tray: state, followed, bots, .. }, lang) = (self, cx.lang);
        let tray_height = (whole.height() * TRAY_SHARE).max(LOWEST_TRAY).round();
        let (upper, tray) = whole.split_top_bottom_at_y(whole.bottom() - tray_height);
        let (board, strip) = upper.split_top_bottom_at_y(upper.bottom() - (strip::HEIGHT * scale).round());
        let board = board.shrink2(vec2(WIDE_GAP, 0.0)).with_min_y(board.top() + GAP);
        let piles_width = PILES_WIDTHS.clamp(whole.width() / scale * PILES_SHARE) * scale;
        let piles_width = if scene.shown().game().is_some() { piles_width.round() } else { 0.0 };
        let (piles, mats) = board.split_left_right_at_x(board.left() + piles_width);

        if cx.in_front && ui.rect_contains_pointer(whole) && ui.input(|input| input.pointer.primary_clicked())
        {
            bots.hurry(cx);
        }
        dragging.follow(ui, scene, cx);
        ui.painter().rect_filled(tray, 0, theme::FELT_DEEP);
        Tray { state, scene, dragging, adviser, bots, scale }.show(ui, tray, cx);
        let bots_move = bots.shown(scene);
        let preview = bots_move.map(|made| Preview::of(scene, made)).or_else(|| dragging.preview(ui, scene));
        let (seats, preview) = (mats::seating(scene), preview.as_ref());
        Mats { scene, dragging, followed, preview, scale }.show(ui, mats, &seats, cx);
        piles::show(ui, piles, scene, dragging, scale, cx);
        Strip { scene, refusal: dragging.refusal(scene, cx), scale, lang }
            .show(ui, strip.shrink2(vec2(MARGIN, 0.0)));
        if let Some(made) = bots_move.filter(|_| cx.in_front) {
            stage::show_bots_card(ui, scene.artist(lang), made.card(), stage::place(dragging.spots.hand));
        }
        dragging.spots.show_leaving(ui, scene, lang);
        dragging.show_held(ui, scene, preview, scale, lang);
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let offers_phones = self.scene.session().deal().is_some() && !self.scene.cover.is_watched;
        let [mut body, mut footer] =
            layout::side_column(ui, if offers_phones { 2.0 * CONTROL_HEIGHT + GAP } else { CONTROL_HEIGHT });
        if let Some(made) = self.adviser.show(&mut body, &mut self.scene, cx) {
            self.dragging.make(&mut self.scene, made, body.min_rect().left_top(), cx);
        }
        body.separator();
        log::show(&mut self.log, &mut body, &mut self.scene, cx);
        if offers_phones
            && widgets::button_row(&mut footer, [(tr!(cx.lang, "phones-start"), true)])[0].clicked()
        {
            cx.ask(Request::PlayOnPhones);
        }
        let buttons = [(tr!(cx.lang, "new-table"), true), (tr!(cx.lang, "balance-set"), true)];
        let [new, balance] = widgets::button_row(&mut footer, buttons);
        if new.clicked() {
            cx.ask(Request::NewTable(Pack::of(self.set()), false));
        } else if balance.clicked() {
            cx.ask(Request::Balance(self.set()));
        }
    }
}

impl Panel for TablePanel {
    fn opening(&self) -> Intent {
        Intent::OpenAtTable
    }

    fn document(&self) -> Document {
        Document::Table(self.scene.work().clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !cx.in_front || self.scene.is_looking_back() {
            self.dragging.carry.let_go();
        }
        self.bots.tick(&mut self.scene, &mut self.dragging, cx);
        self.adviser.tick();
        self.log.tick(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut felt, mut side] = layout::columns(ui, 0.0, [Size::remainder(), layout::side_width(ui)]);
        self.show_felt(&mut felt, cx);
        self.show_side(&mut side, cx);
        if let Some(card) =
            self.scene.pointed.take().filter(|_| cx.in_front && self.dragging.carry.held().is_none())
        {
            enlarged::aside(ui, side.max_rect(), |ui| enlarged::show(ui, self.scene.artist(cx.lang), card));
        }
    }

    fn can_step(&self, step: Step) -> bool {
        self.scene.point_after(step).is_some()
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        let Some(point) = self.scene.point_after(step) else { return };
        let owner = (step == Step::Undo && self.scene.session().deal().is_some())
            .then(|| self.scene.session().entry(point).made.by());
        match owner.filter(|&owner| Some(owner) != self.scene.viewer(cx)) {
            Some(owner) => {
                let (lang, player) = (cx.lang, self.scene.session().table().name(owner));
                let question = Question::new(
                    tr!(lang, "undo-other-title"),
                    tr!(lang, "undo-other-text", player = player),
                );
                cx.open(question.answer(tr!(lang, "undo-other"), Request::GoToMove(point)));
            }
            None => self.go_to(point, cx),
        }
    }
}
