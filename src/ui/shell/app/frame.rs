//! One frame of the window: the bar, the notices, the panel in view and the dialogs.

use egui::{Context, Id, ScrollArea, ThemePreference, Ui, UiBuilder};

use super::App;
use crate::document::Kind;
use crate::formats::saved::settings::ThemeChoice;
use crate::messages::{Say, tr};
use crate::storage::autosave::Snapshot;
use crate::ui::cards::motion;
use crate::ui::context::{Change, Command, Cx, FileUse, Notice, Request, Step};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::{focus, job, theme, widgets};
use crate::ui::shell::bar::Bar;
use crate::ui::shell::open_document::{OpenDocument, Safety};
use crate::ui::shell::{dialogs, notices, pages};

impl App {
    pub fn show(&mut self, ui: &mut Ui) {
        job::begin_frame(&self.ctx);
        self.follow_settings();
        self.translate_samples();
        self.notice_the_user();
        focus::begin_frame(&self.ctx);
        self.leave_field_on_close();
        let command = Command::pressed_if(&self.ctx, self.shows_no_dialog());
        if let Some(command) = command {
            widgets::finish_typing(&self.ctx);
            self.outbox.requests.push(Request::Run(command));
        }
        self.take_dropped_file();
        if self.ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.check_named_files();
        }
        self.follow_file_jobs();
        self.follow_phones();
        for kind in Kind::ALL {
            self.with_panel(kind, |panels, cx| panels.get(kind).tick(cx));
        }

        self.link_table_and_workshop();
        self.announcer.show(ui);
        ui.painter().rect_filled(ui.max_rect(), 0, theme::palette(ui).bar);
        self.show_top(ui);
        // An id of its own, or a notice above would change those of its controls in mid-click or mid-typing.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique("body")), |ui| {
            self.show_body(ui);
            self.show_phones(ui);
        });

        focus::end_frame(&self.ctx);
        self.empty_outbox();
        self.follow_phones();
        let is_safe = |open: &mut OpenDocument| !open.autosave.is_busy() && !open.is_losing_work();
        for open in Vec::from_iter(self.leaving.extract_if(.., is_safe)) {
            let job = self.in_background(move |_| open.autosave.retire(&open.link), |_, ()| {});
            self.files.chores.push(job);
        }
        self.follow_quitting();
    }

    fn follow_settings(&mut self) {
        let ctx = &self.ctx;
        ctx.set_theme(match self.settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Dark => ThemePreference::Dark,
            ThemeChoice::Light => ThemePreference::Light,
        });
        motion::set_enabled(ctx, self.settings.slide_cards);
        self.placement.follow(ctx, &mut self.settings);
        if let Some((kept, autosave)) = self.kept_settings.as_mut().filter(|(kept, _)| *kept != self.settings)
        {
            kept.clone_from(&self.settings);
            autosave.submit(Snapshot::Settings(Box::new(kept.clone())));
        }
    }

    /// In view for as long as any autosave fails, with the ways out.
    fn autosave_alarm(&self) -> Option<Notice> {
        let (lang, error) = (self.lang(), self.all_documents().find_map(OpenDocument::autosave_failure)?);
        let alarm = Notice::error(tr!(lang, "autosave-failed", error = error.say(lang)));
        Some(
            alarm
                .offering(tr!(lang, "try-again"), Request::RetryAutosaves)
                .offering(tr!(lang, "use-another-folder"), Request::Choose(FileUse::SavesFolder)),
        )
    }

    /// The bar and the notices under it.
    fn show_top(&mut self, ui: &mut Ui) {
        let (kind, lang, alarm) = (self.settings.panel, self.lang(), self.autosave_alarm());
        let quit_wait = self.quit_wait();
        if !std::mem::replace(&mut self.is_alarmed, alarm.is_some())
            && let Some(alarm) = &alarm
        {
            self.outbox.announcements.push(alarm.text.clone());
        }
        let (tab, has_document) = (self.start_page.is_none().then_some(kind), self.panel_in_view().is_some());
        let panel = self.panels.get(kind);
        let status = if self.files.is_saving() {
            (tr!(lang, "status-saving"), Safety::Underway)
        } else {
            self.documents[kind as usize].status(lang)
        };
        let bar = Bar {
            tab,
            has_document,
            status,
            can_undo: panel.can_step(Step::Undo),
            can_redo: panel.can_step(Step::Redo),
        };
        let mut cx = Cx {
            ctx: &self.ctx,
            lang,
            settings: &mut self.settings,
            saves: &self.saves,
            outbox: &mut self.outbox,
            in_front: true,
            change: Change::None,
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        bar.show(ui, &mut cx);
        if let Some(alarm) = &alarm {
            notices::show(alarm, ui, &mut cx, false);
        }
        self.notices.show(ui, &mut cx);
        self.files.show_progress(ui, lang);
        ui.spacing_mut().item_spacing.y = theme::GAP;
        match quit_wait.map(|mut wait| dialogs::show_modal(&mut wait, 0, &mut cx)) {
            None => dialogs::show_stack(&mut self.dialogs, &mut cx),
            Some(true) => self.quitting.call_off(),
            Some(false) => {}
        }
    }

    fn show_page(&mut self, ui: &mut Ui) {
        let (lang, in_front) = (self.lang(), self.shows_no_dialog());
        let (settings, outbox) = (&mut self.settings, &mut self.outbox);
        let mut cx =
            Cx { ctx: &self.ctx, lang, settings, saves: &self.saves, outbox, in_front, change: Change::None };
        match &mut self.start_page {
            Some(page) => page.show(ui, &self.scenes, &self.saves, &mut cx),
            None => pages::offer_tables(ui, &self.scenes, &mut cx),
        }
    }

    fn show_body(&mut self, ui: &mut Ui) {
        let ui = &mut self.make_room_for_phones(ui);
        let (kind, room) = (self.settings.panel, ui.available_size());
        let scrolls = [room.x < theme::SMALLEST_PANEL.x, room.y < theme::SMALLEST_PANEL.y];
        ScrollArea::new(scrolls).id_salt(kind).auto_shrink(false).show_following_focus(ui, |ui| {
            let (_, rect) = ui.allocate_space(ui.available_size().min(room).max(theme::SMALLEST_PANEL));
            widgets::within(ui, rect, widgets::column(), |ui| match self.panel_in_view() {
                Some(kind) => self.with_panel(kind, |panels, cx| panels.get(kind).show(ui, cx)),
                None => self.show_page(ui),
            });
        });
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// While the window is minimised or hidden there are no frames, but exports go on and it can be closed.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.follow_file_jobs();
        self.play_on_unseen();
        self.follow_quitting();
    }
}
