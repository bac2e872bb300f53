//! Earlier work, to open again or delete.

use std::path::PathBuf;

use egui::{Align, Button, Frame, Layout, Margin, RichText, ScrollArea, Sides, Ui};

use crate::messages::{Language, Say, sentence, tr};
use crate::storage::Saves;
use crate::storage::autosave::Slot;
use crate::storage::recent::{self, Item};
use crate::ui::context::dialog::room;
use crate::ui::context::{Command, Cx, Dialog, Intent, Notice, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, CONTROL_HEIGHT, SMALL, palette};
use crate::ui::kit::widgets;

const WIDTH: f32 = 680.0;
const LIST_HEIGHT: f32 = 420.0;
/// What the note above the list, and the list's own margins, take of the body's height.
const HEIGHT_AROUND_LIST: f32 = 60.0;
const ROW_HEIGHT: f32 = 50.0;
const ROW_MARGIN: Margin = Margin::symmetric(10, 7);
const BUTTON_WIDTH: f32 = 76.0;

pub struct Recent {
    saves: Saves,
    intent: Intent,
    job: Job<Vec<Item>>,
    items: Option<Vec<Item>>,
    /// The autosave whose Delete has been clicked once.
    confirming_delete: Option<PathBuf>,
}

fn date(item: &Item, lang: Language) -> String {
    let moment =
        jiff::Timestamp::try_from(item.date).map(|moment| moment.to_zoned(jiff::tz::TimeZone::system()));
    moment.map(|moment| moment.strftime(&tr!(lang, "date-pattern")).to_string()).unwrap_or_default()
}

impl Recent {
    pub fn new(saves: &Saves, intent: Intent) -> Self {
        Self { saves: saves.clone(), intent, job: Job::default(), items: None, confirming_delete: None }
    }

    /// Returns whether the item was opened.
    fn row(&mut self, ui: &mut Ui, item: &Item, cx: &mut Cx) -> bool {
        let (lang, colours) = (cx.lang, palette(ui));
        let file = item.path.file_name().unwrap_or_default().to_string_lossy();
        let (title, detail, ink) = match &item.gist {
            Ok((kind, gist)) if item.is_autosave => {
                (tr!(lang, "recent-autosave", kind = kind.say(lang)), gist.clone(), colours.quiet)
            }
            Ok((kind, gist)) => (file.into_owned(), format!("{} · {gist}", kind.say(lang)), colours.quiet),
            Err(error) => (file.into_owned(), sentence(&error.kind.say(lang)), colours.refused),
        };
        let name = format!("{title}: {detail}");
        let row =
            widgets::list_row(ui, ui.make_persistent_id(&item.path), ROW_HEIGHT, false, || name.clone());
        let words = |ui: &mut Ui| {
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                widgets::row_label(ui, widgets::strong(title, BODY));
                ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                    widgets::row_label(ui, RichText::new(&detail).size(SMALL).color(ink));
                });
            });
        };
        let state = |ui: &mut Ui| {
            if item.in_use {
                ui.weak(tr!(lang, "recent-in-use"));
            } else if item.is_autosave {
                self.delete_buttons(ui, item, &name, cx);
            }
            widgets::note(ui, date(item, lang));
        };
        let mut inside = layout::framed(&mut layout::over(ui, &row), Frame::new().inner_margin(ROW_MARGIN));
        Sides::new().height(inside.available_height()).shrink_left().show(&mut inside, words, state);
        let opened = row.on_hover_text(format!("{}\n{detail}", item.path.display())).clicked();
        if opened {
            cx.ask(Request::Read(self.intent.clone(), item.path.clone()));
        }
        opened
    }

    /// Cancel takes the place of Delete, so that a double-click deletes nothing.
    fn delete_buttons(&mut self, ui: &mut Ui, item: &Item, name: &str, cx: &mut Cx) {
        let (lang, is_asking) = (cx.lang, self.confirming_delete.as_ref() == Some(&item.path));
        let label = if is_asking { tr!(lang, "cancel") } else { tr!(lang, "delete") };
        let button = ui.add_sized([BUTTON_WIDTH, CONTROL_HEIGHT], Button::new(&label));
        if button.accessible_name(format!("{label}: {name}")).clicked() {
            self.confirming_delete = (!is_asking).then(|| item.path.clone());
        }
        let for_good = RichText::new(tr!(lang, "recent-delete-for-good")).color(palette(ui).refused);
        if is_asking && ui.button(for_good).clicked() {
            if let Err(error) = Slot::take(&item.path).and_then(Slot::delete) {
                cx.outbox.notices.push(Notice::error(error.say(lang)));
            }
            self.job = self.listing(cx);
        }
    }

    fn listing(&self, cx: &Cx) -> Job<Vec<Item>> {
        let (saves, opened, lang) = (self.saves.clone(), cx.settings.recent.clone(), cx.lang);
        Job::spawn(cx.ctx, move |progress| recent::list(&saves, &opened, lang, progress))
    }
}

impl Dialog for Recent {
    fn title(&self, lang: Language) -> String {
        Command::Recent.say(lang).replace('…', "")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if self.items.is_none() {
            self.job = self.listing(cx);
        }
        let items = self.job.take().or(self.items.take()).unwrap_or_default();
        widgets::note(ui, tr!(cx.lang, "recent-explained"));
        let height = (room(ui) - HEIGHT_AROUND_LIST).min(LIST_HEIGHT);
        let opened = widgets::well(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list =
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
            list.rows(ui, ROW_HEIGHT, items.len(), |ui, row| self.row(ui, &items[row], cx)).is_some()
        });
        self.items = Some(items);
        opened.inner
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let closed = ui.button(tr!(cx.lang, "close")).clicked();
        widgets::progress(ui, cx.lang, &mut self.job);
        closed
    }
}
