//! A page of large pictured tiles on the felt.

use std::cell::OnceCell;

use egui::{Align, Frame, Id, Label, Layout, Margin, Rect, RichText, Sense, StrokeKind, Ui, Vec2};

use crate::abilities::CardSet;
use crate::face::card::{Artist, Looks, Medium};
use crate::face::{ASPECT, Face, Point, french, hungarian};
use crate::formats::examples;
use crate::messages::Language;
use crate::ui::cards::felt::TRAY_RADIUS;
use crate::ui::cards::{paint, textures};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{
    self, ACCENT, BODY, FELT, FELT_DEEP, LARGE, MARGIN, ON_FELT, QUIET_ON_FELT, TITLE,
};
use crate::ui::kit::widgets;
use crate::{pile, twenty_one};

const PAGE_MARGIN: Margin = Margin::symmetric(28, 16);
const TILE_MARGIN: Margin = Margin::same(14);
const HEAD_HEIGHT: f32 = 96.0;
const HEADLINE: f32 = 32.0;
const WIDEST_TILE: f32 = 440.0;
const TALLEST_TILE: f32 = 460.0;
const WORDS_HEIGHT: f32 = 100.0;
/// How much of a tile's width one card of its fan takes.
const CARD_SHARE: f32 = 0.56;
const NARROWEST_FACE: f32 = 110.0;
const OUTLINE: f32 = 2.5;

#[derive(Clone, Copy)]
pub enum Scene {
    French,
    Hungarian,
    Adventure,
    Exercise,
    Workshop,
}

pub struct Tile {
    pub title: String,
    pub text: String,
    pub scene: Scene,
}

/// The built-in sets that the tiles show cards of, read when first shown in a language.
#[derive(Default)]
pub struct Scenes([OnceCell<[(CardSet, Looks); 2]>; Language::ALL.len()]);

impl Scenes {
    fn faces(&self, scene: Scene, size: Point, lang: Language) -> Vec<Face> {
        let read = || {
            [examples::adventure_cards(lang), examples::exercise_cards(lang)]
                .map(|set| (Looks::of(&set), set))
        };
        let [adventure, exercise] =
            self.0[lang as usize].get_or_init(|| read().map(|(looks, set)| (set, looks)));
        // Far apart in a set, cards are of different kinds.
        let spread = |(set, looks): &(CardSet, Looks), first: usize| {
            let cards = set.ids().skip(first).step_by((set.ids().len() / 3).max(1)).take(3);
            let artist = Artist { set, looks, lang };
            let face = |card| {
                if size[0] < NARROWEST_FACE {
                    Face::clone(&artist.tile(card, None, size))
                } else {
                    Face::clone(&artist.face(card, size, Medium::Screen))
                }
            };
            cards.map(face).collect::<Vec<_>>()
        };
        match scene {
            Scene::French => {
                use pile::{Card, Rank::*, Suit::*};
                [(Clubs, Eight), (Spades, King), (Hearts, Queen)]
                    .map(|(suit, rank)| french::face(Card::new(suit, rank), size))
                    .into()
            }
            Scene::Hungarian => {
                use twenty_one::{Card, Rank::*, Suit::*};
                let face = |(suit, rank)| hungarian::face(Card::new(suit, rank), None, size, lang);
                [(Acorns, Seven), (Leaves, Over), (Hearts, Ace)].map(face).into()
            }
            Scene::Adventure => spread(adventure, 2),
            Scene::Exercise => spread(exercise, 0),
            Scene::Workshop => {
                std::iter::once(Face::back(size)).chain(spread(adventure, 7).into_iter().take(1)).collect()
            }
        }
    }
}

/// A headline, a line under it and a row of tiles. Returns the number of a tile that was clicked,
/// and `foot_height` of room under them.
pub fn page<const N: usize>(
    ui: &mut Ui,
    [title, lead]: [String; 2],
    tiles: [Tile; N],
    scenes: &Scenes,
    lang: Language,
    foot_height: f32,
) -> (Option<usize>, Ui) {
    theme::dress_for_felt(ui);
    let mut page = layout::filled(ui, FELT, PAGE_MARGIN);
    let room = page.max_rect();
    let largest = Vec2::new(N as f32 * WIDEST_TILE, HEAD_HEIGHT + TALLEST_TILE + foot_height + 2.0 * MARGIN);
    let used = Rect::from_center_size(room.center(), room.size().min(largest));
    widgets::within(&mut page, used, widgets::column(), |ui| {
        let [mut head, mut row, foot] =
            layout::rows(ui, MARGIN, [Size::exact(HEAD_HEIGHT), Size::remainder(), Size::exact(foot_height)]);
        head.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.label(widgets::strong(title, HEADLINE).color(ON_FELT));
            ui.label(RichText::new(lead).size(LARGE).color(QUIET_ON_FELT));
        });
        let mut cells = layout::columns(&mut row, MARGIN, [Size::remainder(); N]);
        (widgets::clicked(0..N, |number| show(&mut cells[number], &tiles[number], scenes, lang)), foot)
    })
}

/// Returns whether it was clicked.
fn show(ui: &mut Ui, tile: &Tile, scenes: &Scenes, lang: Language) -> bool {
    let rect = ui.max_rect();
    let response =
        widgets::hotspot(ui, rect, Id::unique(("tile", &tile.title)), Sense::click(), || tile.title.clone());
    ui.painter().rect_filled(rect, TRAY_RADIUS, FELT_DEEP);
    if response.hovered() {
        ui.painter().rect_stroke(rect, TRAY_RADIUS, (OUTLINE, ACCENT), StrokeKind::Inside);
    }
    let mut inside = layout::framed(ui, Frame::new().inner_margin(TILE_MARGIN));
    let [picture, mut words] =
        layout::rows(&mut inside, theme::GAP, [Size::remainder(), Size::exact(WORDS_HEIGHT)]);
    if textures::are_due(ui.ctx()) {
        fan(&picture, tile.scene, scenes, lang);
    }
    words.add(Label::new(widgets::strong(&tile.title, TITLE).color(ON_FELT)).truncate());
    words.label(RichText::new(&tile.text).size(BODY).color(QUIET_ON_FELT));
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn fan(ui: &Ui, scene: Scene, scenes: &Scenes, lang: Language) {
    let area = ui.max_rect();
    let size = paint::card_size(area.height().min(area.width() * CARD_SHARE / ASPECT));
    // Small ability cards have their names across their feet, where a fan would run them together.
    let is_apart = matches!(scene, Scene::Adventure | Scene::Exercise) && size.x < NARROWEST_FACE;
    let half = paint::card_size((area.width() - theme::GAP) / 2.0 / ASPECT);
    let size = if is_apart { size.min(half) } else { size };
    let mut faces = scenes.faces(scene, size.into(), lang);
    faces.truncate(if is_apart { 2 } else { faces.len() });
    let widths = if is_apart { 2.0 + theme::GAP / size.x } else { 0.5 + faces.len() as f32 / 2.0 };
    let fan = Rect::from_center_size(area.center(), area.size().min(size * Vec2::new(widths, 1.0)));
    for (place, face) in paint::spread(fan, size, faces.len(), Align::Center).zip(&faces) {
        paint::card(ui.painter(), face, place.center());
    }
}
