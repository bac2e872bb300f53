//! The set's categories: their names, numbers of places, colours and symbols.

use egui::{Id, Response, ScrollArea, Sense, StrokeKind, Ui, Vec2};

use super::checked::Checked;
use super::draft::Draft;
use crate::abilities::look::{Category, Colour, Symbol};
use crate::abilities::{CardSet, CategoryId, Fault, SIZES, name_key};
use crate::face::card::COLOURS;
use crate::face::{PAPER, symbol_face};
use crate::messages::{Language, Say, tr};
use crate::ui::cards::paint;
use crate::ui::context::Cx;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, RADIUS, palette};
use crate::ui::kit::widgets;

const ROW_GAP: f32 = 5.0;
const SYMBOL_SIZE: f32 = 21.0;
const SWATCH_EDGE: f32 = 1.0;
const CHOSEN_EDGE: f32 = 2.5;
const CHANNEL_WIDTH: f32 = 52.0;
const SIZE_WIDTH: f32 = 40.0;

enum Edit {
    Rename(String),
    Look(Category),
    Resize(u8),
}

pub fn show(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| widgets::heading(ui, tr!(cx.lang, "field-categories")),
        |ui| {
            widgets::heading(ui, tr!(cx.lang, "category-places"))
                .on_hover_text(tr!(cx.lang, "places-explained"))
        },
    );
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    let Checked { set, looks, given, .. } = draft.checked();
    let (set, looks, given) = (set.clone(), looks.clone(), *given);
    ScrollArea::vertical().id_salt("categories").auto_shrink(false).show_following_focus(ui, |ui| {
        for id in set.category_ids() {
            match row(ui, &set, id, looks.get(id), given.contains(id), cx.lang) {
                Some(Edit::Rename(name)) => {
                    draft.edit(cx, |spec| spec.rename_category(&set.category(id).name, &name));
                }
                Some(Edit::Look(look)) => draft.edit(cx, |spec| spec.set_look(look)),
                Some(Edit::Resize(size)) => {
                    draft.edit(cx, |spec| spec.resize_category(&set.category(id).name, size))
                }
                None => {}
            }
        }
    });
}

/// The cards in a category hold its size, so it has one to set only if it `has_cards`.
fn row(
    ui: &mut Ui,
    set: &CardSet,
    id: CategoryId,
    shown: (Colour, Symbol),
    has_cards: bool,
    lang: Language,
) -> Option<Edit> {
    let category = set.category(id);
    let (mut look, mut size) = (category.clone(), set.size(id));
    let [mut start, mut middle, mut end] =
        layout::line(ui, [Size::exact(CONTROL_HEIGHT), Size::remainder(), Size::exact(SIZE_WIDTH)]);
    let (colour, symbol) = shown;
    let name = tr!(lang, "category-look", name = &category.name);
    let button = swatch(&mut start, Id::unique(("look", id)), colour, Some(symbol), false, name);
    widgets::popover(&button, |ui| choose_look(ui, &mut look, shown, lang));
    let (field_id, check) = (Id::unique(("category name", id)), |name: &str| check_name(set, id, name, lang));
    let (field, typed) = widgets::name_field(&mut middle, field_id, &category.name, check);
    field.accessible_name(tr!(lang, "category-name", name = &category.name));
    if has_cards {
        widgets::number(&mut end, lang, &mut size, SIZES, SIZE_WIDTH)
            .accessible_name(tr!(lang, "category-size", name = &category.name))
            .on_hover_text(tr!(lang, "places-explained"));
    }
    match typed {
        Some(Ok(name)) => Some(Edit::Rename(name)),
        Some(Err(why)) => {
            widgets::fault(ui, &why);
            None
        }
        None if size != set.size(id) => Some(Edit::Resize(size)),
        None => (look != *category).then_some(Edit::Look(look)),
    }
}

/// A taken name is refused, or typing through it would merge two categories.
fn check_name(set: &CardSet, id: CategoryId, name: &str, lang: Language) -> Result<String, String> {
    let key = name_key(name);
    if key.is_empty() {
        Err(Fault::NoCategoryName.say(lang))
    } else if set.category_ids().any(|other| other != id && name_key(&set.category(other).name) == key) {
        Err(tr!(lang, "category-taken"))
    } else {
        Ok(name.trim().to_owned())
    }
}

/// A symbol in its colour, or a plain square of the colour.
pub fn swatch(
    ui: &mut Ui,
    id: Id,
    colour: Colour,
    symbol: Option<Symbol>,
    is_chosen: bool,
    name: String,
) -> Response {
    let (_, rect) = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT));
    let response = widgets::hotspot(ui, rect, id, Sense::click(), || name.clone());
    let ground = paint::colour(if symbol.is_some() { PAPER } else { colour });
    ui.painter().rect(rect, RADIUS, ground, (SWATCH_EDGE, palette(ui).hover), StrokeKind::Inside);
    if let Some(symbol) = symbol {
        paint::marks(ui.painter(), &symbol_face(symbol, colour, SYMBOL_SIZE), rect.center());
    }
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (CHOSEN_EDGE, palette(ui).accent), StrokeKind::Outside);
    }
    response.on_hover_text(name)
}

fn choose_look(ui: &mut Ui, look: &mut Category, (colour, symbol): (Colour, Symbol), lang: Language) {
    widgets::heading(ui, tr!(lang, "colour"));
    ui.horizontal_wrapped(|ui| {
        for (offered, number) in COLOURS.into_iter().zip(1_usize..) {
            let name = tr!(lang, "colour-numbered", number = number);
            if swatch(ui, ui.make_persistent_id(offered), offered, None, offered == colour, name).clicked() {
                look.colour = Some(offered);
            }
        }
    });
    let mut channels = colour.0;
    ui.horizontal(|ui| {
        for (channel, letter) in channels.iter_mut().zip(["R", "G", "B"]) {
            let label = ui.label(letter);
            widgets::number(ui, lang, channel, 0..=u8::MAX, CHANNEL_WIDTH).labelled_by(label.id);
        }
    });
    if channels != colour.0 {
        look.colour = Some(Colour(channels));
    }
    widgets::heading(ui, tr!(lang, "symbol"));
    ui.horizontal_wrapped(|ui| {
        for (offered, name) in Symbol::ALL.into_iter().zip(tr!(lang, "symbol-names").split(", ")) {
            let id = ui.make_persistent_id(offered);
            if swatch(ui, id, colour, Some(offered), offered == symbol, name.to_owned()).clicked() {
                look.symbol = Some(offered);
            }
        }
    });
    if ui.button(tr!(lang, "look-automatic")).clicked() {
        (look.colour, look.symbol) = (None, None);
    }
}
