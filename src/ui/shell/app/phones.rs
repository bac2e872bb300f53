//! The window as the keeper of a table that phones play at.

use std::net::SocketAddr;

use egui::{Ui, UiBuilder};

use super::App;
use super::table::AnyTablePanel;
use crate::document::{AnyTable, Kind, Work};
use crate::messages::{Say, sentence, tr};
use crate::phones::{Presence, Seating, ServeError, Server, own_addresses};
use crate::storage::phone_keys::KeysFile;
use crate::ui::context::{Change, Notice};
use crate::ui::shell::phone_strip::{PhoneStrip, Wish};

pub(super) struct Phones {
    server: Server,
    strip: PhoneStrip,
    /// The document that phones last got, and how many edits it had.
    published: Option<(u64, u64)>,
}

impl App {
    fn table(&mut self) -> Option<AnyTable> {
        AnyTable::from_document(self.panels.table.panel().document())
    }

    /// Only ever by a click. With `keeps_code`, phones from before a restart get their seats back.
    pub(super) fn start_phones(&mut self, address: Option<SocketAddr>, keeps_code: bool) {
        self.phones = None;
        let (ctx, address) = (self.ctx.clone(), address.unwrap_or_else(|| (own_addresses()[0].ip, 0).into()));
        let seating = self.table().as_ref().and_then(Seating::of).ok_or(ServeError::NoHands);
        let started = seating.and_then(|seating| {
            let keys = KeysFile::of(&self.saves, &format!("{seating:?}"));
            Server::start(address, seating, (keys, keeps_code), move || ctx.request_repaint())
        });
        match started {
            Ok(server) => {
                self.phones = Some(Phones { strip: PhoneStrip::new(&server), server, published: None })
            }
            Err(error) => self.outbox.notices.push(Notice::error(sentence(&error.say(self.lang())))),
        }
        // A hand that was in view must not be when everyone turns to the screen.
        self.panels.table.cover().drop_unless(None);
        // Guests have come, so the table is resumed after a restart even if nobody has moved.
        self.documents[Kind::Table as usize].autosave.set_latest(true);
        self.with_panel(Kind::Table, |_, cx| cx.changed(Change::Progress));
    }

    /// Another game of the same players keeps the phones. Any other table ends them.
    fn publish(&mut self) {
        let open = &self.documents[Kind::Table as usize];
        let (version, is_saved) = (Some((open.identity, open.edits)), open.autosave.flusher());
        let Some(mut phones) = self.phones.take_if(|phones| phones.published != version) else { return };
        match self.table().filter(|table| Seating::of(table).as_ref() == Some(phones.server.seating())) {
            Some(table) => {
                phones.server.publish(table, is_saved);
                self.phones = Some(Phones { published: version, ..phones });
            }
            None => self.outbox.notices.push(Notice::news(tr!(self.lang(), "phones-stopped"))),
        }
    }

    pub(super) fn follow_phones(&mut self) {
        self.publish();
        while let Some(asked) = self.phones.as_ref().and_then(|phones| phones.server.next_move()) {
            let mut is_made = false;
            // A start after a crash must resume this table, whichever panel is in view.
            self.documents[Kind::Table as usize].autosave.set_latest(true);
            self.with_panel(Kind::Table, |panels, cx| is_made = panels.table.make(asked.made.clone(), cx));
            self.publish();
            if is_made {
                asked.confirm();
            }
        }
        let cover = self.panels.table.cover();
        cover.is_watched = self.phones.is_some();
        cover.on_phones = self.phones.as_ref().map_or_else(Vec::new, |phones| {
            let seats = phones.server.presence().into_iter().enumerate();
            seats
                .filter(|(seat, presence)| {
                    *presence != Presence::Free && !phones.strip.by_hand.contains(seat)
                })
                .map(|(seat, _)| seat)
                .collect()
        });
    }

    /// The game goes on while the window is minimised or hidden.
    pub(super) fn play_on_unseen(&mut self) {
        if self.phones.is_some() && self.ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.follow_phones();
            self.with_panel(Kind::Table, |panels, cx| {
                if let AnyTablePanel::Ruled(table) = &mut panels.table {
                    table.hurry_bots(cx);
                }
            });
            self.publish();
        }
    }

    fn strip_height(&self) -> f32 {
        let phones = self.phones.as_ref().filter(|_| self.panel_in_view() == Some(Kind::Table));
        phones.map_or(0.0, |phones| phones.strip.height(&phones.server))
    }

    /// Returns what is left for the panel.
    pub(super) fn make_room_for_phones(&self, ui: &mut Ui) -> Ui {
        let room = ui.available_rect_before_wrap();
        ui.new_child(UiBuilder::new().max_rect(room.with_max_y(room.bottom() - self.strip_height())))
    }

    pub(super) fn show_phones(&mut self, ui: &mut Ui) {
        let (lang, height, room) = (self.lang(), self.strip_height(), ui.available_rect_before_wrap());
        let Some(Phones { server, strip, .. }) = self.phones.as_mut().filter(|_| height > 0.0) else {
            return;
        };
        let here = SocketAddr::new(server.ip(), 0);
        match strip.show(ui, room.with_min_y(room.bottom() - height), server, lang) {
            Some(Wish::Stop) => self.phones = None,
            Some(Wish::NewCode) => self.start_phones(Some(here), false),
            Some(Wish::ListenAt(ip)) => self.start_phones(Some((ip, 0).into()), true),
            None => return,
        }
        self.ctx.request_repaint();
    }
}
