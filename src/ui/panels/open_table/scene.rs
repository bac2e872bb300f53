//! The open table as this window shows it: at which move, and through whose eyes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use egui::{Vec2, vec2};

use crate::document::OpenWork;
use crate::face::Face;
use crate::messages::open_table::Names;
use crate::messages::{Language, sentence, tr};
use crate::open_table::{FaceId, Move, Seat, Table, View};
use crate::ui::cards::cover::Cover;
use crate::ui::context::{Change, Cx, Step};
use crate::ui::panels::move_log::{Line, Logged, Revision};

/// More than are ever in view at once.
const MOST_KEPT: usize = 2_000;

/// A card's face, or else the back of this deck, at a size.
type Look = (Result<FaceId, usize>, [u32; 2], Language);

pub struct Scene {
    work: OpenWork,
    revision: Revision,
    pub cover: Cover,
    /// An earlier table that is shown in place of the present one, and after how many moves it was.
    past: Option<(usize, Table)>,
    /// Of each deck.
    aspects: Vec<f32>,
    faces: RefCell<HashMap<Look, Arc<Face>>>,
}

fn aspects(work: &OpenWork) -> Vec<f32> {
    work.session.start().decks.iter().map(|deck| work.pack.aspect(&deck.name)).collect()
}

impl Scene {
    pub fn new(work: OpenWork) -> Self {
        let (revision, cover, past, faces) = Default::default();
        Self { aspects: aspects(&work), work, revision, cover, past, faces }
    }

    pub fn work(&self) -> &OpenWork {
        &self.work
    }

    pub fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    /// The one seat whose hidden cards may be in view.
    pub fn viewer(&self, cx: &Cx) -> Option<Seat> {
        Some(self.work.acting)
            .filter(|seat| self.cover.shows(seat.index(), self.work.players.len(), cx.settings.cover_hands))
    }

    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        self.past.as_ref().map_or(self.work.session.table(), |(_, table)| table).view(viewer)
    }

    /// Of an upright card whose longer side is so long.
    pub fn size(&self, deck: usize, side: f32) -> Vec2 {
        let aspect = self.aspects[deck];
        (side * vec2(aspect.min(1.0), aspect.recip().min(1.0))).round()
    }

    pub fn face(&self, face: Option<FaceId>, deck: usize, side: f32, lang: Language) -> Arc<Face> {
        let (mut kept, size) = (self.faces.borrow_mut(), self.size(deck, side));
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        let draw = || match face {
            Some(face) => self.work.pack.small(face, size.into(), lang),
            None => Arc::new(self.work.pack.back(self.work.deck_name(deck), size.into(), lang)),
        };
        kept.entry((face.ok_or(deck), [size.x as u32, size.y as u32], lang)).or_insert_with(draw).clone()
    }

    /// For any change but a move.
    pub fn edit(&mut self, cx: &mut Cx, change: Change, edit: impl FnOnce(&mut OpenWork)) {
        edit(&mut self.work);
        (self.aspects, self.faces) = (aspects(&self.work), RefCell::default());
        self.changed(change, cx);
    }

    fn changed(&mut self, change: Change, cx: &mut Cx) {
        self.revision.0 += 1;
        self.past = None;
        self.cover.drop_unless(Some(self.work.acting.index()));
        cx.changed(change);
    }

    pub fn sit(&mut self, seat: Seat, cx: &mut Cx) {
        self.work.acting = seat;
        cx.announce(tr!(cx.lang, "open-sits", player = self.work.player(seat)));
        self.changed(Change::View, cx);
    }

    /// Every move goes through here. A refusal comes back in words.
    pub fn make(&mut self, by: Seat, made: Move, cx: &mut Cx) -> Result<(), String> {
        let entry = self.work.session.make(by, made).cloned();
        let entry = entry.map_err(|why| sentence(&self.work.words(cx.lang).refusal(why)))?;
        if let Move::GiveTurn(seat) = entry.made {
            self.work.acting = seat;
        }
        cx.announce(self.work.words(cx.lang).entry(&entry));
        self.changed(Change::Content, cx);
        Ok(())
    }

    /// The screen goes to whoever made the move that is taken back, or made again.
    pub fn step(&mut self, step: Step, cx: &mut Cx) {
        let Some(point) = self.point_after(step) else { return };
        let entry = self.work.session.history.entry(point.min(self.moves()));
        self.work.acting = match entry.made {
            Move::GiveTurn(seat) if step == Step::Redo => seat,
            _ => entry.by,
        };
        self.work.session.history.go_to(point);
        cx.announce(tr!(cx.lang, "after-move", moves = point));
        self.changed(Change::Content, cx);
    }
}

impl Logged for Scene {
    fn revision(&self) -> Revision {
        self.revision
    }

    fn moves(&self) -> usize {
        self.work.session.history.moves()
    }

    fn moves_shown(&self) -> usize {
        self.past.as_ref().map_or(self.moves(), |(moves, _)| *moves)
    }

    fn point_after(&self, step: Step) -> Option<usize> {
        if step == Step::Undo { self.work.session.undo_point() } else { self.work.session.redo_point() }
    }

    fn look_back(&mut self, moves: Option<usize>) {
        self.past = moves.map(|moves| (moves, self.work.session.history.position(moves)));
    }

    fn line(&self, index: usize, lang: Language) -> Line {
        let title = self.work.words(lang).entry(self.work.session.history.entry(index));
        Line { words: format!("{}. {title}", index + 1), title, ..Line::default() }
    }

    fn writer(&self, lang: Language) -> impl FnOnce() -> String + Send + 'static {
        let work = self.work.clone();
        move || work.words(lang).log(0)
    }
}
