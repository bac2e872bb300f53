//! One frame of the felt. Its parts only draw and gather wishes; the panel then makes the moves.

use egui::{Id, Pos2, Rect, Ui, vec2};

use super::plan;
use super::scene::Scene;
use crate::messages::open_table::Words;
use crate::messages::{Language, capitalised, sentence, tr};
use crate::open_table::{Cards, FaceId, Group, Move, Place, Seat, Seen, Spot, Subject, Table, View};
use crate::ui::cards::carry::{Carry, Release};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ALLOWED, BUBBLE, GAP, ON_FELT, REFUSED, WIDE_GAP};
use crate::ui::panels::move_log::Revision;

const TRAY_SHARE: f32 = 0.29;
const LOWEST_TRAY: f32 = 150.0;
/// Where everyone's hand is on a phone, the tray keeps only its line of controls.
const TRAY_WITHOUT_A_HAND: f32 = 44.0;
/// A dragged card hangs beside the pointer, no longer than this, so that what it is aimed at stays in view.
const DRAGGED_SIDE: f32 = 110.0;

pub enum Wish {
    Make(Move),
    Sit(Seat),
    Lift,
    Cover,
    BackToNow,
    Note(FaceId),
}

/// Where a dragged card can be dropped, and what to mark while it is over that.
pub struct Target {
    pub area: Rect,
    pub spot: Spot,
    pub mark: Rect,
}

/// What the felt remembers from frame to frame. None of it is the game's.
#[derive(Default)]
pub struct Gestures {
    pub carry: Carry<Cards>,
    /// Later ones lie on earlier ones.
    pub targets: Vec<Target>,
    pub wishes: Vec<Wish>,
    pub pointed: Option<Seen>,
    /// The cards that are spread out in the middle's place.
    pub spread: Option<Cards>,
    /// Why the last move was not made.
    pub refusal: Option<String>,
    pub offers: Memo<(Revision, Subject), Vec<(Group, Move)>>,
    /// The keyboard was in use, so the focus should go to the hand or its cover.
    pub wants_focus: bool,
}

pub struct Felt<'a> {
    pub scene: &'a Scene,
    pub view: View<'a>,
    pub words: Words<'a>,
    pub gestures: &'a mut Gestures,
    pub lang: Language,
    pub acting: Seat,
    pub shows_hand: bool,
    pub in_front: bool,
}

pub fn slide(seen: &Seen) -> Id {
    Id::unique(("open slide", seen.copy))
}

impl<'a> Felt<'a> {
    pub fn new(scene: &'a Scene, gestures: &'a mut Gestures, cx: &Cx) -> Self {
        let (viewer, lang, acting) = (scene.viewer(cx), cx.lang, scene.work().acting);
        let (view, words) = (scene.view(viewer), scene.work().words(lang));
        Self {
            scene,
            view,
            words,
            gestures,
            lang,
            acting,
            shows_hand: viewer.is_some(),
            in_front: cx.in_front,
        }
    }

    pub fn table(&self) -> &'a Table {
        self.view.table()
    }

    /// An earlier table is only to be looked at.
    pub fn wish(&mut self, made: Move) {
        if !self.scene.is_looking_back() {
            self.gestures.wishes.push(Wish::Make(made));
        }
    }

    pub fn target(&mut self, area: Rect, spot: Spot) {
        self.gestures.targets.push(Target { area, spot, mark: area });
    }

    /// A place's name, and how many cards it has.
    pub fn name_of(&self, place: Place) -> String {
        let cards = tr!(self.lang, "card-count", cards = self.table().count(place));
        format!("{}, {cards}", capitalised(&self.words.place(place)))
    }

    fn aim(&self, ui: &Ui, cards: Cards, at: Pos2) -> Option<(&Target, Move)> {
        let target = self.gestures.targets.iter().rfind(|target| target.area.contains(at))?;
        let put = if ui.input(|input| input.modifiers.shift) { Move::PutFaceDown } else { Move::Put };
        Some((target, put(cards, target.spot)))
    }

    fn follow_drag(&mut self, ui: &Ui) {
        let Some(Release { held, at }) = self.gestures.carry.update(ui) else { return };
        let made = at.and_then(|at| self.aim(ui, held.key, at)).map(|(_, made)| made);
        let changes =
            |made: &Move| self.table().check(self.acting, made) != Err(crate::open_table::Refusal::NoChange);
        if let Some(made) = made.filter(changes) {
            self.wish(made);
        }
        if let Some(top) = self.view.chosen(held.key).pop() {
            motion::launch(ui.ctx(), slide(&top), at.unwrap_or(held.rect.center()));
        }
    }

    /// The dragged card, and what letting go would do.
    fn show_held(&self, ui: &Ui) {
        let (Some(held), Some(pointer)) =
            (self.gestures.carry.held(), ui.input(|input| input.pointer.hover_pos()))
        else {
            return;
        };
        let (painter, Some(top)) = (paint::overlay(ui), self.view.chosen(held.key).pop()) else { return };
        let aim = self
            .aim(ui, held.key, pointer)
            .map(|(target, made)| (target, self.table().check(self.acting, &made)));
        if let Some((target, Ok(()))) = aim {
            painter.rect_stroke(target.mark, theme::RADIUS, (2.5, ALLOWED), egui::StrokeKind::Middle);
        }
        let side = held.rect.size().max_elem().min(DRAGGED_SIDE);
        let face = self.scene.face(top.face.filter(|_| !top.is_face_down), top.deck, side, self.lang);
        let card = paint::scaled(&painter, &face, pointer + vec2(side, side) * 0.45, 1.0, false);
        let line = match aim {
            Some((target, Ok(()))) => (capitalised(&self.words.spot(self.view, target.spot)), ON_FELT),
            None | Some((_, Err(crate::open_table::Refusal::NoChange))) => return,
            Some((_, Err(why))) => (sentence(&self.words.refusal(why)), REFUSED),
        };
        painted::bubble(
            &painter,
            card.right_top() + vec2(GAP, 0.0),
            egui::Align2::LEFT_TOP,
            &[line],
            ui.max_rect(),
        );
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, theme::FELT);
        theme::dress_for_felt(ui);
        self.follow_drag(ui);
        self.gestures.targets.clear();
        let has_a_hand = self.scene.cover.on_phones.len() < self.table().seats().len();
        let tray_height =
            if has_a_hand { (whole.height() * TRAY_SHARE).max(LOWEST_TRAY) } else { TRAY_WITHOUT_A_HAND };
        let (upper, tray) = whole.split_top_bottom_at_y(whole.bottom() - tray_height.round());
        self.show_tray(ui, tray, has_a_hand);
        let board = self.show_piles(ui, upper.shrink2(vec2(WIDE_GAP, GAP)));
        let spread = self.spread();
        let stacks = self.view.cards(Place::Middle).iter().filter(|seen| !seen.is_stacked).count();
        let (players, middle) = plan::bands(
            board,
            self.table().seats().len(),
            if spread.is_some() { usize::MAX } else { stacks },
        );
        match spread {
            Some(cards) => self.show_spread(ui, middle, cards),
            None => self.show_middle(ui, middle),
        }
        for (seat, band) in self.table().seats().zip(players) {
            self.show_player(ui, band, seat);
        }
        self.show_held(ui);
    }

    /// A number on a disc, for counters and for the height of a stack.
    pub fn badge(ui: &Ui, centre: Pos2, text: &str, is_counter: bool) {
        let (ink, ground) = if is_counter {
            (egui::Color32::WHITE, paint::colour(crate::face::RED))
        } else {
            (ON_FELT, BUBBLE)
        };
        painted::pill(ui.painter(), centre, text, ink, ground);
    }
}
