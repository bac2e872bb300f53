//! The card table's panel: a mat for each player, the cards to play under them, and advice and
//! history on the right.

mod advice;
mod dragging;
mod ending;
mod log;
mod mats;
mod new_table;
mod piles;
mod tray;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Align2, Id, Pos2, Rect, Ui, vec2};

use self::advice::Counsel;
pub use self::new_table::NewTable;
use crate::abilities::game::{CardCopy, Move};
use crate::abilities::history::{MOST_MOVES, Position};
use crate::abilities::session::Session;
use crate::abilities::{CardId, CardSet, Seat};
use crate::document::{Document, TableWork};
use crate::face::ability::{Artist, Looks, Medium};
use crate::messages::abilities::{LogLine, card_rules, refusal, winners};
use crate::messages::{Language, tr};
use crate::ui::cards::carry::Carry;
use crate::ui::cards::{motion, paint};
use crate::ui::context::{Change, Cx, Panel, Question, Request, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, BOT_SECONDS, CONTROL_HEIGHT};
use crate::ui::kit::widgets;

pub struct TablePanel {
    work: TableWork,
    looks: Looks,
    carry: Carry<CardCopy>,
    /// Where the mats and the piles were last drawn, for dropping cards on and sliding them from.
    spots: Spots,
    refusal: Option<String>,
    /// The person who has lifted the cover for this turn.
    revealed: Option<Seat>,
    /// An earlier table that is shown in place of the present one, and after how many moves it was.
    past: Option<(usize, Position)>,
    counsel: Option<Counsel>,
    /// A bot's choice, and when it is due to be made.
    bot: Option<Job<Option<Move>>>,
    bot_due: Option<f64>,
    search: String,
    /// The cards of the set that match the search, once they have been looked for.
    shelf: Option<Vec<CardId>>,
    ticked: BTreeSet<CardId>,
    scores: Option<Vec<Vec<i64>>>,
    /// The keyboard was in use, so the focus should go to the hand when there next is one.
    wants_focus: bool,
    /// The focus goes back to this card if it is still there.
    last_taken: Option<CardCopy>,
    follow_log: bool,
    /// The whole log as text, on its way to the clipboard.
    copying: Option<Job<String>>,
}

#[derive(Default)]
struct Spots {
    mats: Vec<(Seat, Rect)>,
    draw_pile: Pos2,
    discards: Option<Rect>,
}

impl TablePanel {
    pub fn new(work: TableWork) -> Self {
        Self {
            looks: Looks::of(work.session.table().set()),
            work,
            carry: Carry::default(),
            spots: Spots::default(),
            refusal: None,
            revealed: None,
            past: None,
            counsel: None,
            bot: None,
            bot_due: None,
            search: String::new(),
            shelf: None,
            ticked: BTreeSet::new(),
            scores: None,
            wants_focus: false,
            last_taken: None,
            follow_log: true,
            copying: None,
        }
    }

    pub fn set(&self) -> Arc<CardSet> {
        self.session().table().shared_set().clone()
    }

    fn session(&self) -> &Session {
        &self.work.session
    }

    fn shown(&self) -> &Position {
        self.past.as_ref().map_or(self.session().now(), |(_, position)| position)
    }

    fn artist(&self, lang: Language) -> Artist<'_> {
        Artist { set: self.session().table().set(), looks: &self.looks, lang }
    }

    /// Whose move it is, bot or person.
    fn mover(&self) -> Option<Seat> {
        self.session().now().game().map_or(Some(self.work.acting), |game| game.turn())
    }

    /// The one seat whose hand may be in view. All that shows a hidden card goes through this.
    fn viewer(&self, cx: &Cx) -> Option<Seat> {
        let session = self.session();
        if session.deal().is_none() {
            return Some(self.work.acting);
        }
        let needs_a_cover = cx.settings.cover_hands && session.people().count() > 1;
        session.open_hand().filter(|&seat| !needs_a_cover || self.revealed == Some(seat))
    }

    /// The person who can make a move right now.
    fn actor(&self, cx: &Cx) -> Option<Seat> {
        self.viewer(cx).filter(|&seat| self.mover() == Some(seat) && self.past.is_none())
    }

    /// Drops all that was worked out for, or was under way in, the position before.
    fn after_change(&mut self, cx: &mut Cx) {
        (self.refusal, self.past, self.counsel, self.bot, self.bot_due, self.scores) = Default::default();
        self.carry.let_go();
        self.revealed = self.revealed.filter(|&seat| self.mover() == Some(seat));
        self.follow_log = true;
        cx.changed(Change::Content);
    }

    /// Every move goes through here. The card slides in `from` where it was.
    fn make(&mut self, made: Move, from: Pos2, cx: &mut Cx) -> bool {
        let entry = match self.work.session.make(made) {
            Ok(entry) => entry.clone(),
            Err(why) => {
                let words = refusal(cx.lang, self.session().table(), made, why);
                cx.announce(words.clone());
                self.refusal = Some(words);
                return false;
            }
        };
        let (table, game) = (self.session().table(), self.session().now().game());
        match made {
            Move::Play(play) if !table.set().card(play.card).only_removes() => {
                table
                    .set()
                    .card(play.card)
                    .gives
                    .iter()
                    .for_each(|category| motion::launch(cx.ctx, mats::slide_id(play.on, category), from));
                let mat = self
                    .spots
                    .mats
                    .iter()
                    .find(|(seat, _)| *seat == play.on)
                    .filter(|_| !entry.discarded.is_empty());
                mat.iter().for_each(|(_, mat)| motion::launch(cx.ctx, piles::slide_id(), mat.center()));
            }
            _ => motion::launch(cx.ctx, piles::slide_id(), from),
        }
        if let Some(drawn) = game.and_then(|game| game.drawn()) {
            motion::launch(cx.ctx, tray::slide_id(drawn), self.spots.draw_pile);
        }
        let line = LogLine::new(cx.lang, table, &entry);
        let end = game.filter(|game| game.turn().is_none()).map(|game| winners(cx.lang, game));
        cx.announce(
            std::iter::once(&line.what)
                .chain(line.details())
                .chain(&end)
                .cloned()
                .collect::<Vec<_>>()
                .join(". "),
        );
        self.after_change(cx);
        true
    }

    /// Bots move only while the table is in view, at a pace that a person can follow.
    fn let_bot_move(&mut self, cx: &mut Cx) {
        if self.session().bot_to_move().is_none()
            || self.past.is_some()
            || !cx.in_front
            || self.session().moves() >= MOST_MOVES
        {
            return;
        }
        let due = *self.bot_due.get_or_insert_with(|| {
            let session = self.work.session.clone();
            self.bot = Some(Job::spawn(cx.ctx, move |_| session.bots_choice()));
            cx.now() + BOT_SECONDS
        });
        if cx.now() < due {
            cx.ctx.request_repaint_after_secs((due - cx.now()) as f32);
        } else if let Some(made) = cx.finished(&mut self.bot).flatten() {
            let mat = self.spots.mats.iter().find(|(seat, _)| *seat == made.by());
            self.make(
                made,
                mat.map_or(self.spots.draw_pile, |(_, mat)| mat.left_center() + vec2(60.0, 0.0)),
                cx,
            );
        }
    }

    pub fn go_to(&mut self, moves: usize, cx: &mut Cx) {
        if self.work.session.go_to(moves) {
            self.after_change(cx);
            cx.announce(tr!(cx.lang, "after-move", moves = moves));
        }
    }

    fn point_after(&self, step: Step) -> Option<usize> {
        if step == Step::Undo { self.session().undo_point() } else { self.session().redo_point() }
    }

    /// A large card with all its words, for a tooltip.
    fn show_enlarged(&self, ui: &mut Ui, card: CardId, lang: Language) {
        let ((_, rect), set) = (ui.allocate_space(paint::card_size(250.0)), self.session().table().set());
        let (face, is_cut) = self.artist(lang).face(card, paint::size_of(rect), Medium::Screen);
        paint::card(ui.painter(), &face, rect.center(), 0.0);
        let text = &set.card(card).text;
        if is_cut || text.len() > 60 || face.words().any(|word| word.ends_with('…')) {
            ui.label(format!("{}\n{}\n{text}", set.name(card), card_rules(lang, set, card)).trim_end());
        }
    }

    fn show_felt(&mut self, ui: &mut Ui, whole: Rect, cx: &mut Cx) {
        ui.painter().rect_filled(whole, 0, theme::FELT);
        theme::dress_for_felt(ui);
        let is_over = self.shown().game().is_some_and(|game| game.turn().is_none());
        let (upper, tray) =
            whole.split_top_bottom_at_y(whole.bottom() - (whole.height() * 0.31).clamp(196.0, 330.0).round());
        let (board, strip) = upper.split_top_bottom_at_y(upper.bottom() - 32.0);
        let board = Rect::from_min_max(board.min + vec2(14.0, 12.0), board.max - vec2(14.0, 0.0));
        let piles_width =
            if self.shown().game().is_some() { (whole.width() * 0.125).clamp(92.0, 170.0) } else { 0.0 };
        let (piles, mats) = board.split_left_right_at_x(board.left() + piles_width.round());

        self.follow_drag(ui, cx);
        ui.painter().rect_filled(tray, 0, theme::FELT_DEEP);
        if is_over {
            self.show_ending(ui, tray, cx)
        } else {
            self.show_tray(ui, tray, cx)
        }
        self.show_mats(ui, mats, cx);
        self.show_piles(ui, piles, cx);
        self.show_strip(ui, strip.shrink2(vec2(16.0, 0.0)), cx.lang);
        if let Some(words) = self.refusal.as_ref().filter(|_| self.carry.held().is_none()) {
            let bubble = painted::bubble(
                &paint::overlay(ui),
                strip.center_bottom(),
                Align2::CENTER_BOTTOM,
                &[(words.clone(), theme::REFUSED)],
                upper,
            );
            widgets::describe(ui, bubble, Id::unique("refusal"), || words.clone());
        }
        self.show_held(ui, whole, cx);
    }

    /// The round and who starts it, and the last move.
    fn show_strip(&self, ui: &Ui, strip: Rect, lang: Language) {
        let (table, moves) =
            (self.shown().table(), self.past.as_ref().map_or(self.session().moves(), |(moves, _)| *moves));
        let state = match self.shown().game() {
            Some(game) if game.turn().is_some() => tr!(
                lang,
                "round-of",
                round = game.round(),
                rounds = game.rounds(),
                player = table.name(game.starter())
            ),
            Some(_) => tr!(lang, "game-over"),
            None => tr!(lang, "mode-free"),
        };
        let left = painted::label(
            ui.painter(),
            strip.left_center(),
            Align2::LEFT_CENTER,
            &state,
            (theme::bold(13.0), theme::ON_FELT),
            strip.width() * 0.55,
        );
        widgets::describe(ui, left, Id::unique("round"), || state.clone());
        if let Some(last) = moves.checked_sub(1) {
            let (what, ink) = (
                LogLine::new(lang, table, self.session().entry(last)).what,
                (theme::regular(13.0), theme::QUIET_ON_FELT),
            );
            painted::label(
                ui.painter(),
                strip.right_center(),
                Align2::RIGHT_CENTER,
                &what,
                ink,
                strip.right() - left.right() - 16.0,
            );
        }
    }
}

impl Panel for TablePanel {
    fn document(&self) -> Document {
        Document::Table(self.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !cx.in_front {
            self.carry.let_go();
        }
        self.let_bot_move(cx);
        self.counsel.iter_mut().for_each(|counsel| counsel.tick(cx));
        if let Some(log) = cx.finished(&mut self.copying) {
            cx.ctx.copy_text(log);
            cx.announce(tr!(cx.lang, "copied"));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let rect = ui.max_rect();
        let (felt, side) = rect.split_left_right_at_x(rect.right() - widgets::side_width(rect));
        self.take_counsel(cx);
        widgets::within(ui, felt, widgets::column(), |ui| self.show_felt(ui, felt, cx));
        let (body, footer) = widgets::side_column(ui, side, CONTROL_HEIGHT);
        widgets::within(ui, body, widgets::column(), |ui| {
            self.show_advice(ui, cx);
            ui.separator();
            self.show_log(ui, cx);
        });
        let [new, balance] = widgets::within(ui, footer, widgets::column(), |ui| {
            widgets::button_row(ui, [(tr!(cx.lang, "new-table"), true), (tr!(cx.lang, "balance"), true)])
        });
        if new.clicked() {
            cx.ask(Request::NewTable(self.set()));
        } else if balance.clicked() {
            cx.ask(Request::Balance(self.set()));
        }
    }

    fn can_step(&self, step: Step) -> bool {
        self.point_after(step).is_some()
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        let Some(point) = self.point_after(step) else { return };
        let owner = (step == Step::Undo && self.session().deal().is_some())
            .then(|| self.session().entry(point).made.by());
        match owner.filter(|&owner| Some(owner) != self.viewer(cx)) {
            Some(owner) => {
                let (lang, player) = (cx.lang, self.session().table().name(owner));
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
        self.counsel.as_ref().is_some_and(Counsel::is_busy) || self.copying.is_some()
    }
}
