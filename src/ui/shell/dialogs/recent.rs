//! Earlier work, to open again or delete.

use std::path::PathBuf;

use egui::{Align, Align2, Button, Layout, RichText, ScrollArea, Ui, vec2};

use crate::messages::{Language, Say, sentence, tr};
use crate::storage::Saves;
use crate::storage::autosave::Slot;
use crate::storage::recent::{self, Item};
use crate::storage::save::Overwrite;
use crate::ui::context::dialog::room;
use crate::ui::context::{Command, Cx, Dialog, FileAction, Notice, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, CONTROL_HEIGHT, SMALL, bold, palette, regular};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 50.0;
const BUTTON_WIDTH: f32 = 76.0;

pub struct Recent {
    saves: Saves,
    job: Option<Job<Vec<Item>>>,
    items: Option<Vec<Item>>,
    /// The autosave whose Delete has been clicked once.
    doomed: Option<PathBuf>,
}

fn date(item: &Item, lang: Language) -> String {
    let moment =
        jiff::Timestamp::try_from(item.date).map(|moment| moment.to_zoned(jiff::tz::TimeZone::system()));
    moment.map(|moment| moment.strftime(&tr!(lang, "date-pattern")).to_string()).unwrap_or_default()
}

impl Recent {
    pub fn new(saves: &Saves) -> Self {
        Self { saves: saves.clone(), job: None, items: None, doomed: None }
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
        let row = widgets::list_row(ui, ui.make_persistent_id(&item.path), ROW_HEIGHT, false, || {
            format!("{title}: {detail}")
        });
        let inner = row.rect.shrink2(vec2(10.0, 7.0));
        let end = widgets::within(ui, inner, Layout::right_to_left(Align::Center), |ui| {
            if item.in_use {
                ui.weak(tr!(lang, "recent-in-use"));
            } else if item.is_autosave {
                self.delete_buttons(ui, item, &format!("{title}: {detail}"), cx);
            }
            widgets::note(ui, date(item, lang));
            ui.cursor().right()
        });
        painted::label(
            ui.painter(),
            inner.left_top(),
            Align2::LEFT_TOP,
            &title,
            (bold(BODY), colours.text),
            end - inner.left(),
        );
        painted::label(
            ui.painter(),
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
            &detail,
            (regular(SMALL), ink),
            end - inner.left(),
        );
        let opened = row.on_hover_text(format!("{}\n{detail}", item.path.display())).clicked();
        if opened {
            cx.ask(Request::Use(FileAction::Open, item.path.clone(), Overwrite::Nothing));
        }
        opened
    }

    /// Cancel takes the place of Delete, so that a double-click deletes nothing.
    fn delete_buttons(&mut self, ui: &mut Ui, item: &Item, name: &str, cx: &mut Cx) {
        let (lang, is_doomed) = (cx.lang, self.doomed.as_ref() == Some(&item.path));
        let label = if is_doomed { tr!(lang, "cancel") } else { tr!(lang, "delete") };
        let button = ui.add_sized([BUTTON_WIDTH, CONTROL_HEIGHT], Button::new(&label));
        if button.accessible_name(format!("{label}: {name}")).clicked() {
            self.doomed = (!is_doomed).then(|| item.path.clone());
        }
        let for_good = RichText::new(tr!(lang, "recent-delete-for-good")).color(palette(ui).refused);
        if is_doomed && ui.button(for_good).clicked() {
            let outcome = Slot::take(&item.path).and_then(Slot::delete);
            cx.outbox.notices.extend(outcome.err().map(|error| Notice::error(error.say(lang))));
            self.job = Some(self.listing(cx));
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
        680.0
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if self.items.is_none() {
            self.job = Some(self.listing(cx));
        }
        let items = cx.finished(&mut self.job).or(self.items.take()).unwrap_or_default();
        widgets::note(ui, tr!(cx.lang, "recent-explained"));
        let height = (room(ui) - 60.0).min(420.0);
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

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.items.is_none()
    }
}
