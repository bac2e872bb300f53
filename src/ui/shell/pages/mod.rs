//! The pages that stand in a panel's place: the first page, and the table's before anyone sits down.

mod start;
mod tile;

use egui::Ui;
pub use start::StartPage;
use tile::{Scene, Tile};

use crate::document::Pack;
use crate::formats::examples::{self, Example};
use crate::messages::tr;
use crate::ui::context::{Cx, Request};

/// A fresh game, an open table, or the exercise's example.
pub fn offer_tables(ui: &mut Ui, scenes: &tile::Scenes, cx: &mut Cx) {
    let lang = cx.lang;
    let tiles = [
        Tile { title: tr!(lang, "offer-game"), text: tr!(lang, "offer-game-text"), scene: Scene::Adventure },
        Tile { title: tr!(lang, "offer-open"), text: tr!(lang, "offer-open-text"), scene: Scene::Hungarian },
        Tile {
            title: tr!(lang, "offer-exercise"),
            text: tr!(lang, "offer-exercise-text"),
            scene: Scene::Exercise,
        },
    ];
    let (title, lead) = (tr!(lang, "panel-table"), tr!(lang, "offer-lead"));
    let (chosen, _) = tile::page(ui, [title, lead], tiles, scenes, lang, 0.0);
    match chosen {
        Some(0) => cx.ask(Request::NewTable(Pack::of(examples::adventure_cards(lang).into()), false)),
        Some(1) => cx.ask(Request::NewTable(Pack::Hungarian, true)),
        Some(_) => cx
            .ask(Request::Begin { document: Box::new(Example::FreePlay.document(lang)), is_own_work: false }),
        None => {}
    }
}

pub use tile::Scenes;
