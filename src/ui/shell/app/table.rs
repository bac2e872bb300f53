//! The table's panel, which is one of two, and what passes between an open table and the workshop.

use std::sync::Arc;

use super::App;
use crate::abilities::CardSet;
use crate::abilities::open_play::Setup;
use crate::document::{AnyTable, CardsWork, Document, Kind, Link, Pack};
use crate::open_table::FaceId;
use crate::phones::PhoneMove;
use crate::ui::cards::cover::Cover;
use crate::ui::context::{Cx, Panel, Request};
use crate::ui::panels::open_table::OpenPanel;
use crate::ui::panels::table::TablePanel;

pub(super) enum AnyTablePanel {
    Ruled(Box<TablePanel>),
    Open(Box<OpenPanel>),
}

impl AnyTablePanel {
    pub fn new(table: AnyTable) -> Self {
        match table {
            AnyTable::Ruled(work) => Self::Ruled(Box::new(TablePanel::new(work))),
            AnyTable::Open(work) => Self::Open(Box::new(OpenPanel::new(work))),
        }
    }

    pub fn panel(&mut self) -> &mut dyn Panel {
        match self {
            Self::Ruled(panel) => &mut **panel,
            Self::Open(panel) => &mut **panel,
        }
    }

    pub fn cover(&mut self) -> &mut Cover {
        match self {
            Self::Ruled(panel) => panel.cover(),
            Self::Open(panel) => &mut panel.scene.cover,
        }
    }

    /// Returns whether it was made.
    pub fn make(&mut self, made: PhoneMove, cx: &mut Cx) -> bool {
        match (self, made) {
            (Self::Ruled(panel), PhoneMove::Game(made)) => panel.make(made, cx),
            (Self::Open(panel), PhoneMove::Open(by, made)) => panel.scene.make(by, made, cx).is_ok(),
            _ => false,
        }
    }

    pub fn another(&self) -> Request {
        match self {
            Self::Ruled(panel) => Request::NewTable(Pack::of(panel.set()), false),
            Self::Open(panel) => panel.another(),
        }
    }
}

impl App {
    /// Whether the workshop has a version of the open table's cards.
    pub(super) fn is_designing_the_tables_cards(&self) -> bool {
        let AnyTablePanel::Open(table) = &self.panels.table else { return false };
        table.work().pack.is_version_of(&self.panels.workshop.checked_set().0)
    }

    /// The table is offered the workshop's faces, and the workshop is told how the cards have been used.
    pub(super) fn link_table_and_workshop(&mut self) {
        let (lang, in_view) = (self.lang(), self.panel_in_view());
        let tallies = match (&mut self.panels.table, in_view) {
            (AnyTablePanel::Open(table), Some(Kind::Table | Kind::Cards)) => {
                let (set, is_sound) = self.panels.workshop.checked_set();
                if in_view == Some(Kind::Table) {
                    return table.compare_with(&self.ctx, is_sound.then_some(set), lang);
                }
                table.tallies_for(set, lang)
            }
            _ => Arc::default(),
        };
        self.panels.workshop.show_tallies(tallies);
    }

    pub(super) fn remember_setup(&mut self, pack: &Pack, setup: Setup) {
        if pack.is_version_of(&self.panels.workshop.checked_set().0) {
            self.with_panel(Kind::Cards, |panels, cx| {
                panels.workshop.edit_open_play(cx, |play| play.setup = Some(setup))
            });
        }
    }

    pub(super) fn jot(&mut self, face: FaceId, note: &str) {
        let AnyTablePanel::Open(table) = &self.panels.table else { return };
        let card = table.work().pack.name(face, self.lang());
        self.with_panel(Kind::Table, |panels, cx| {
            if let AnyTablePanel::Open(table) = &mut panels.table {
                table.jot(&card, note, cx);
            }
        });
        if self.is_designing_the_tables_cards() {
            self.with_panel(Kind::Cards, |panels, cx| {
                panels.workshop.edit_open_play(cx, |play| play.jot(&card, note))
            });
        }
    }

    pub(super) fn edit_cards(&mut self, set: &CardSet) {
        if !self.is_designing_the_tables_cards() {
            self.install(Document::Cards(CardsWork::new(set.to_spec())), Link::default(), None);
        }
        self.show_panel(Kind::Cards);
    }
}
