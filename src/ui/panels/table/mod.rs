//! The card table's panel: a mat for each player, the cards to play under them, and advice and
//! history on the right.

mod advice;
mod bots;
mod dragging;
mod ending;
mod log;
mod mats;
mod nameplate;
mod new_table;
mod piles;
mod scene;
mod spots;
mod strip;
mod tray;

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use self::advice::Adviser;
use self::bots::Bots;
use self::dragging::Dragging;
use self::ending::Ending;
use self::log::Log;
use self::mats::Mats;
pub use self::new_table::NewTable;
use self::scene::Scene;
use self::tray::{Tray, TrayState};
use crate::abilities::CardSet;
use crate::abilities::game::Move;
use crate::document::{Document, TableWork};
use crate::messages::tr;
use crate::ui::context::{Cx, Panel, Question, Request, Step};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{self, CONTROL_HEIGHT};
use crate::ui::kit::widgets;

pub struct TablePanel {
    scene: Scene,
    dragging: Dragging,
    tray: TrayState,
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
            adviser: Adviser::default(),
            bots: Bots::default(),
            log: Log::default(),
            ending: Ending::default(),
        }
    }

    pub fn set(&self) -> Arc<CardSet> {
        self.scene.set()
    }

    pub fn go_to(&mut self, moves: usize, cx: &mut Cx) {
        self.dragging.carry.let_go();
        self.scene.go_to(moves, cx);
    }

    fn point_after(&self, step: Step) -> Option<usize> {
        let session = self.scene.session();
        if step == Step::Undo { session.undo_point() } else { session.redo_point() }
    }

    fn show_felt(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Self { scene, dragging, adviser, tray: state, ending, .. }, whole) = (self, ui.max_rect());
        ui.painter().rect_filled(whole, 0, theme::FELT);
        theme::dress_for_felt(ui);
        let is_over = scene.shown().game().is_some_and(|game| game.turn().is_none());
        let (upper, tray) =
            whole.split_top_bottom_at_y(whole.bottom() - (whole.height() * 0.31).clamp(196.0, 330.0).round());
        let (board, strip) = upper.split_top_bottom_at_y(upper.bottom() - 32.0);
        let board = Rect::from_min_max(board.min + vec2(14.0, 12.0), board.max - vec2(14.0, 0.0));
        let piles_width =
            if scene.shown().game().is_some() { (whole.width() * 0.125).clamp(92.0, 170.0) } else { 0.0 };
        let (piles, mats) = board.split_left_right_at_x(board.left() + piles_width.round());

        dragging.follow(ui, scene, cx);
        ui.painter().rect_filled(tray, 0, theme::FELT_DEEP);
        if is_over {
            ending.show(ui, tray, scene, dragging, cx);
        } else {
            Tray { state, scene, dragging, adviser }.show(ui, tray, cx);
        }
        Mats { scene, dragging }.show(ui, mats, cx);
        piles::show(ui, piles, scene, dragging, cx);
        strip::show(ui, scene, strip.shrink2(vec2(theme::MARGIN, 0.0)), cx.lang);
        dragging.show_refusal(ui, scene, strip.center_bottom(), upper);
        dragging.show_held(ui, scene, whole, cx.lang);
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut body, mut footer] = layout::side_column(ui, CONTROL_HEIGHT);
        if let Some(play) = self.adviser.show(&mut body, &mut self.scene, cx) {
            self.dragging.make(&mut self.scene, Move::Play(play), body.min_rect().left_top(), cx);
        }
        body.separator();
        self.log.show(&mut body, &mut self.scene, cx);
        let buttons = [(tr!(cx.lang, "new-table"), true), (tr!(cx.lang, "balance"), true)];
        let [new, balance] = widgets::button_row(&mut footer, buttons);
        if new.clicked() {
            cx.ask(Request::NewTable(self.set()));
        } else if balance.clicked() {
            cx.ask(Request::Balance(self.set()));
        }
    }
}

impl Panel for TablePanel {
    fn document(&self) -> Document {
        Document::Table(self.scene.work().clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !cx.in_front || self.scene.is_looking_back() {
            self.dragging.carry.let_go();
        }
        self.bots.tick(&mut self.scene, &mut self.dragging, cx);
        self.adviser.tick(cx);
        self.log.tick(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut felt, mut side] = layout::columns(ui, 0.0, [Size::remainder(), layout::side_width(ui)]);
        self.show_felt(&mut felt, cx);
        self.show_side(&mut side, cx);
    }

    fn can_step(&self, step: Step) -> bool {
        self.point_after(step).is_some()
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        let Some(point) = self.point_after(step) else { return };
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

    fn is_busy(&self) -> bool {
        self.adviser.is_busy() || self.log.is_busy()
    }
}
