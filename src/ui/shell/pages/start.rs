//! The first page: what Pakli is, a tile for each panel, the ability cards' example, and recent work.

use egui::{Button, Ui};

use super::tile::{self, Scene, Scenes, Tile};
use crate::document::Kind;
use crate::formats::examples::Example;
use crate::messages::{Language, Say, tr};
use crate::storage::Saves;
use crate::storage::recent::{self, Item};
use crate::ui::context::{Command, Cx, Intent, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::kit::widgets;

const MOST_RECENT: usize = 3;

pub struct StartPage {
    listing: Job<Vec<Item>>,
    /// `None` until it has been asked for.
    recent: Option<Vec<Item>>,
}

fn tile(kind: Kind, lang: Language) -> Tile {
    let (text, scene) = match kind {
        Kind::Deck => (tr!(lang, "start-pile"), Scene::French),
        Kind::Arena => (tr!(lang, "start-arena"), Scene::Hungarian),
        Kind::Table => (tr!(lang, "start-cards"), Scene::Adventure),
        Kind::Cards => (tr!(lang, "start-workshop"), Scene::Workshop),
    };
    Tile { title: Command::Show(kind).say(lang), text, scene }
}

impl StartPage {
    pub fn new() -> Self {
        Self { listing: Job::default(), recent: None }
    }

    pub fn show(&mut self, ui: &mut Ui, scenes: &Scenes, saves: &Saves, cx: &mut Cx) {
        let lang = cx.lang;
        if self.recent.is_none() {
            let (saves, opened) = (saves.clone(), cx.settings.recent.clone());
            self.listing = Job::spawn(cx.ctx, move |progress| recent::list(&saves, &opened, lang, progress));
        }
        let recent = self.recent.get_or_insert_default();
        if let Some(items) = self.listing.take() {
            *recent = items
                .into_iter()
                .filter(|item| item.gist.is_ok() && !item.is_untouched)
                .take(MOST_RECENT)
                .collect();
        }
        let (words, tiles) =
            (["Pakli".to_owned(), tr!(lang, "start-lead")], Kind::ALL.map(|kind| tile(kind, lang)));
        let rows = if recent.is_empty() { 1 } else { recent.len() + 2 };
        let (chosen, mut foot) =
            tile::page(ui, words, tiles, scenes, lang, rows as f32 * (CONTROL_HEIGHT + GAP));
        if let Some(number) = chosen {
            cx.ask(Request::Run(Command::Show(Kind::ALL[number])));
        }
        if foot.vertical_centered(|ui| ui.button(tr!(lang, "start-example"))).inner.clicked() {
            cx.ask(Request::Begin {
                document: Box::new(Example::FreePlay.document(lang)),
                is_own_work: false,
            });
        }
        if !recent.is_empty() {
            show_recent(&mut foot, recent, cx);
        }
    }
}

fn show_recent(ui: &mut Ui, items: &[Item], cx: &mut Cx) {
    let lang = cx.lang;
    if widgets::header(ui, tr!(lang, "start-recent"), |ui| ui.button(Command::Recent.say(lang))).clicked() {
        cx.ask(Request::Run(Command::Recent));
    }
    for item in items {
        let Ok((kind, gist)) = &item.gist else { continue };
        let file = item
            .path
            .file_name()
            .filter(|_| !item.is_autosave)
            .map(|name| name.to_string_lossy().into_owned());
        let row = Button::new(format!("{}: {gist}", file.unwrap_or_else(|| kind.say(lang))))
            .right_text("")
            .truncate();
        if ui.add_sized([ui.available_width(), CONTROL_HEIGHT], row).clicked() {
            cx.ask(Request::Read(Intent::Open, item.path.clone()));
        }
    }
}
