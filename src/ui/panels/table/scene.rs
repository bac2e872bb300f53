//! The table as this window shows it: at which move, and through whose eyes.

use std::cell::Cell;
use std::sync::Arc;

use super::places::Arrangement;
use super::stage::ReadOut;
use crate::abilities::event::Event;
use crate::abilities::game::Move;
use crate::abilities::history::{Entry, Position};
use crate::abilities::session::Session;
use crate::abilities::{CardId, CardSet, Seat};
use crate::document::TableWork;
use crate::face::Face;
use crate::face::card::{Artist, Looks};
use crate::messages::abilities::{LogLine, refusal, winners};
use crate::messages::{Language, tr};
use crate::ui::cards::cover::Cover;
use crate::ui::context::{Change, Cx};
pub use crate::ui::panels::move_log::Revision;

pub struct Scene {
    work: TableWork,
    looks: Looks,
    revision: Revision,
    pub cover: Cover,
    /// The card that the pointer or the focus is on in this frame, to be shown large.
    pub pointed: Cell<Option<CardId>>,
    /// An earlier table that is shown in place of the present one, and after how many moves it was.
    past: Option<(usize, Position)>,
    /// Of the table that is shown, by seat.
    arrangements: Vec<Arrangement>,
}

impl Scene {
    pub fn new(work: TableWork) -> Self {
        let looks = Looks::of(work.session.table().set());
        let arrangements = vec![Arrangement::default(); work.session.table().seats().len()];
        let mut scene = Self {
            work,
            looks,
            revision: Revision::default(),
            cover: Cover::default(),
            pointed: Cell::default(),
            past: None,
            arrangements,
        };
        scene.arrange();
        scene
    }

    /// Has the mats follow the table that is shown.
    fn arrange(&mut self) {
        let table = self.shown().table();
        let after = |seat| self.arrangement(seat).after(table.set(), table.mat(seat).copies());
        self.arrangements = table.seats().map(after).collect();
    }

    pub fn arrangement(&self, seat: Seat) -> &Arrangement {
        &self.arrangements[seat.index()]
    }

    /// For the corner of a card that is on no mat.
    pub fn printed_worth(&self, card: CardId) -> Option<i32> {
        Some(self.session().table().set().card(card))
            .filter(|card| !card.is_one_shot())
            .map(|card| card.worth)
    }

    pub fn work(&self) -> &TableWork {
        &self.work
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn set(&self) -> Arc<CardSet> {
        self.session().table().shared_set().clone()
    }

    pub fn session(&self) -> &Session {
        &self.work.session
    }

    pub fn shown(&self) -> &Position {
        self.past.as_ref().map_or(self.session().now(), |(_, position)| position)
    }

    pub fn artist(&self, lang: Language) -> Artist<'_> {
        Artist { set: self.session().table().set(), looks: &self.looks, lang }
    }

    /// Whose move it is, bot or person.
    pub fn mover(&self) -> Option<Seat> {
        self.session().now().game().map_or(Some(self.work.acting), |game| game.turn())
    }

    /// Whether at the table that is shown this player is to move, or has won.
    pub fn is_highlighted(&self, seat: Seat) -> bool {
        match self.shown().game() {
            Some(game) => game.turn().map_or(game.standings().leaders().contains(seat), |turn| turn == seat),
            None => self.work.acting == seat,
        }
    }

    /// Whether the move to come was given by the card before it.
    pub fn is_extra_move(&self) -> bool {
        let last = self.moves_shown().checked_sub(1);
        last.is_some_and(|last| self.session().entry(last).outcome.events.contains(&Event::MovesAgain))
    }

    /// The one seat whose hand may be in view. All that shows a hidden card goes through this.
    pub fn viewer(&self, cx: &Cx) -> Option<Seat> {
        let session = self.session();
        if session.deal().is_none() {
            return Some(self.work.acting);
        }
        session
            .open_hand()
            .filter(|seat| self.cover.shows(seat.index(), session.people().count(), cx.settings.cover_hands))
    }

    /// The person who can make a move right now.
    pub fn actor(&self, cx: &Cx) -> Option<Seat> {
        self.viewer(cx).filter(|&seat| self.mover() == Some(seat) && self.past.is_none())
    }

    pub fn act_as(&mut self, seat: Seat, cx: &mut Cx) {
        self.work.acting = seat;
        self.revision.0 += 1;
        cx.announce(tr!(cx.lang, "shelf-title", player = self.session().table().name(seat)));
        cx.changed(Change::View);
    }

    pub fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    /// How many moves had been made at the table that is shown.
    pub fn moves_shown(&self) -> usize {
        self.past.as_ref().map_or(self.session().moves(), |(moves, _)| *moves)
    }

    /// Shows the table after that many moves, or with `None` the present one.
    pub fn look_back(&mut self, moves: Option<usize>) {
        self.past = moves.map(|moves| (moves, self.session().position(moves)));
        self.arrange();
    }

    /// It would spoil a game, so there it is off until asked for.
    pub fn shows_advice(&self) -> bool {
        self.work.advice.unwrap_or(self.session().deal().is_none())
    }

    pub fn show_advice(&mut self, shown: bool, cx: &mut Cx) {
        self.work.advice = Some(shown);
        cx.changed(Change::View);
    }

    /// Every move goes through here. A refusal comes back in words.
    pub fn make(&mut self, made: Move, cx: &mut Cx) -> Result<Entry, String> {
        let entry = match self.work.session.make(made) {
            Ok(entry) => entry.clone(),
            Err(why) => return Err(refusal(cx.lang, self.session().table(), made, why)),
        };
        let line = LogLine::new(cx.lang, self.session().table(), &entry);
        let ended = self.session().now().game().filter(|game| game.turn().is_none());
        let end = ended.map(|game| winners(cx.lang, game));
        let words: Vec<&str> = std::iter::once(&line.what)
            .chain(&line.details)
            .chain(&line.scores)
            .chain(&end)
            .map(String::as_str)
            .collect();
        cx.announce(words.join(". "));
        // With phones there may be nobody at the screen to close it, and each has the text in its log.
        if !self.cover.is_watched
            && matches!(made, Move::Play(_))
            && self.session().table().set().card(made.card()).is_text_only()
        {
            cx.open(ReadOut::new(line.what, self.artist(cx.lang), made.card()));
        }
        self.after_change(cx);
        Ok(entry)
    }

    pub fn go_to(&mut self, moves: usize, cx: &mut Cx) {
        if self.work.session.go_to(moves) {
            self.after_change(cx);
            cx.announce(tr!(cx.lang, "after-move", moves = moves));
        }
    }

    fn after_change(&mut self, cx: &mut Cx) {
        self.revision.0 += 1;
        self.past = None;
        self.arrange();
        self.cover.drop_unless(self.mover().map(Seat::index));
        cx.changed(Change::Content);
    }

    /// The decks are shuffled together, and a back that told them apart would give a hidden card away.
    pub fn back(&self, size: egui::Vec2, lang: Language) -> Face {
        let set = self.session().table().set();
        if set.decks().len() > 1 {
            Face::back(size.into())
        } else {
            self.artist(lang).deck_back(0, size.into())
        }
    }
}
