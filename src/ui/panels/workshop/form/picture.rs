//! A card's picture.

use egui::Ui;

use crate::abilities::CardSpec;
use crate::abilities::look::Picture;
use crate::face::picture::library;
use crate::messages::{excerpt, tr};
use crate::ui::context::Cx;
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::pictures::PictureLibrary;

pub fn show(ui: &mut Ui, card: &CardSpec, cx: &mut Cx) {
    let lang = cx.lang;
    let (state, missing) = match &card.picture {
        None => (tr!(lang, "picture-automatic"), None),
        Some(Picture::Own(file)) => (excerpt(file.name()), None),
        Some(Picture::Library(id)) if let Some(entry) = library::by_id(id) => {
            (entry.name(lang).to_owned(), None)
        }
        Some(Picture::Library(name) | Picture::Missing(name)) => (excerpt(name), Some(excerpt(name))),
    };
    let words = |ui: &mut Ui| ui.label(tr!(lang, "picture-is", picture = state));
    let sides = egui::Sides::new().height(CONTROL_HEIGHT).shrink_left().truncate();
    let (_, button) = sides.show(ui, words, |ui| ui.button(tr!(lang, "picture-choose")));
    if button.on_hover_text(tr!(lang, "picture-drop-hint")).clicked() {
        cx.open(PictureLibrary::default());
    }
    if let Some(name) = missing {
        widgets::fault(ui, &tr!(lang, "picture-missing", name = name));
    }
}
