//! Carrying out what the menus, the panels and the dialogs ask for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ViewportCommand;

use super::App;
use super::table::AnyTablePanel;
use crate::document::{CardsWork, Document, Kind};
use crate::formats::examples;
use crate::formats::saved::Link;
use crate::messages::tr;
use crate::storage::Saves;
use crate::ui::context::{Change, Command, FileUse, Intent, Notice, Outbox, Output, Request, Step};
use crate::ui::panels::new_table::NewTable;
use crate::ui::shell::dialogs::{self, Recent};
use crate::ui::shell::pages::StartPage;
use crate::ui::shell::placement;

impl App {
    pub(super) fn empty_outbox(&mut self) {
        let Outbox { requests, dialogs, notices, mut announcements } = std::mem::take(&mut self.outbox);
        if !requests.is_empty() || !dialogs.is_empty() || !notices.is_empty() || !announcements.is_empty() {
            self.ctx.request_repaint();
        }
        announcements.extend(notices.iter().map(|notice| notice.text.clone()));
        announcements.dedup();
        if !announcements.is_empty() {
            self.announcer.say(announcements.join("\n"));
        }
        self.dialogs.extend(dialogs);
        for notice in notices {
            self.notices.add(notice);
        }
        for request in requests {
            self.carry_out(request);
        }
    }

    /// Goes on in another saves folder, when the usual one takes no writes.
    fn move_saves(&mut self, folder: PathBuf) {
        let folder = self.visit(folder, true);
        self.saves = Saves::at(&folder);
        for open in self.all_documents() {
            open.autosave.move_to(&self.saves);
        }
        for kind in Kind::ALL {
            self.with_panel(kind, |_, cx| cx.changed(Change::View));
        }
        self.kept_settings = None;
        self.outbox.notices.push(Notice::news(tr!(
            self.lang(),
            "saves-moved",
            folder = folder.display().to_string()
        )));
    }

    fn run(&mut self, command: Command) {
        let (kind, lang) = (self.settings.panel, self.lang());
        match command {
            Command::Save | Command::SaveAs | Command::Undo | Command::Redo
                if self.panel_in_view().is_none() => {}
            Command::StartPage => self.start_page = Some(StartPage::new()),
            Command::New => match examples::blank(kind, lang) {
                Some(document) => self.install(document, Link::default(), None),
                None => self.carry_out(self.panels.table.another()),
            },
            Command::Open => {
                let intent = self.opening();
                self.choose(FileUse::Read(intent));
            }
            Command::Recent => {
                let intent = self.opening();
                self.dialogs.push(Box::new(Recent::new(&self.saves, intent)));
            }
            Command::Save => self.save(kind),
            Command::SaveAs => self.choose(FileUse::Write(Output::Save(kind))),
            Command::Undo | Command::Redo => {
                let step = if command == Command::Undo { Step::Undo } else { Step::Redo };
                self.with_panel(kind, |panels, cx| panels.get(kind).step(step, cx));
            }
            Command::Show(kind) => self.show_panel(kind),
            Command::ShowSavesFolder => self.show_saves_folder(),
            Command::FullScreen => placement::toggle_full_screen(&self.ctx),
            Command::HowItWorks => self.dialogs.push(Box::new(dialogs::HowItWorks(kind))),
            Command::Shortcuts => self.dialogs.push(Box::new(dialogs::Shortcuts)),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        match request {
            Request::Run(command) => self.run(command),
            Request::Begin { document, is_own_work } => {
                self.install(*document, if is_own_work { Link::UNNAMED } else { Link::default() }, None)
            }
            Request::Save(kind) => self.save(kind),
            Request::Choose(purpose) => self.choose(purpose),
            Request::ChooseHere(purpose) => self.choose_here(purpose),
            Request::Read(intent, path) => self.read(intent, path),
            Request::Write(output, path, overwrite) => self.write(output, path, overwrite),
            Request::MoveSaves(folder) => self.move_saves(folder),
            Request::NewTable(pack, is_open) => {
                self.dialogs = vec![Box::new(NewTable::new(pack, is_open, &self.settings, self.lang()))]
            }
            Request::Played(set, size) if self.panels.workshop.holds(&set) => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.remember_game(size, cx))
            }
            Request::Played(..) => {}
            Request::Laid(pack, setup) => self.remember_setup(&pack, setup),
            Request::PlayOnPhones => self.start_phones(self.phones_address, true),
            Request::Jot(face, note) => self.jot(face, &note),
            Request::EditCards(set) => self.edit_cards(&set),
            Request::Balance(set) => {
                if !self.panels.workshop.holds(&set) {
                    self.install(Document::Cards(CardsWork::new(set.to_spec())), Link::default(), None);
                }
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.show_balance(cx));
                self.show_panel(Kind::Cards);
            }
            Request::Imported { spec, source, as_edit: true } => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.take_in(&spec, source, cx))
            }
            Request::Imported { spec, source, as_edit: false } => {
                let selected = spec.cards.iter().position(|card| !card.unread.is_empty()).unwrap_or(0);
                let work =
                    CardsWork { selected, ..CardsWork::with_sheet(Arc::unwrap_or_clone(spec), source) };
                self.install(Document::Cards(work), Link::UNNAMED, None);
                self.panels.workshop.show_what_was_imported();
            }
            Request::ReloadSheet => {
                let Some((sheet, cards)) = self.panels.workshop.to_reload() else { return };
                let (path, intent) = (PathBuf::from(&sheet.path), Intent::Reload(Box::new(sheet), cards));
                if self.panel_in_view() != Some(Kind::Table) || !self.is_designing_the_tables_cards() {
                    self.show_panel(Kind::Cards);
                }
                // A sheet that has moved is asked for.
                if path.is_file() { self.read(intent, path) } else { self.choose(FileUse::Read(intent)) }
            }
            Request::SetPicture(picture) => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.set_picture(picture, cx))
            }
            Request::EditCard(place) => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.edit_card(place, cx))
            }
            Request::SetBackPicture(picture) => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.set_back_picture(picture, cx))
            }
            Request::GoToMove(moves) => self.with_panel(Kind::Table, |panels, cx| {
                if let AnyTablePanel::Ruled(table) = &mut panels.table {
                    table.go_to(moves, cx)
                }
            }),
            Request::RetryAutosaves => {
                for open in self.all_documents() {
                    open.autosave.retry();
                }
            }
            Request::StopExports => self.files.stop_exports(),
            Request::QuitAnyway => {
                self.quitting.is_forced = true;
                self.run(Command::Quit);
            }
        }
    }
}
