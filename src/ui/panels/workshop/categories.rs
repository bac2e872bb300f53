//! The set's categories: their names, colours and symbols.

use egui::{Id, Response, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::Workshop;
use crate::abilities::look::{Category, Colour, Symbol};
use crate::abilities::{CategoryId, Fault, name_key};
use crate::face::ability::COLOURS;
use crate::face::{PAPER, symbol_face};
use crate::messages::{Language, Say, tr};
use crate::ui::cards::paint;
use crate::ui::context::Cx;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, RADIUS, palette};
use crate::ui::kit::widgets;

impl Workshop {
    pub(super) fn show_categories(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::heading(ui, tr!(cx.lang, "field-categories"));
        ui.spacing_mut().item_spacing.y = 5.0;
        let (set, looks) = (self.checked.set.clone(), self.checked.looks.clone());
        ScrollArea::vertical().id_salt("categories").auto_shrink(false).show_following_focus(ui, |ui| {
            for id in set.category_ids() {
                let others = set
                    .category_ids()
                    .filter(|&other| other != id)
                    .map(|other| set.category(other).name.as_str());
                self.category_row(ui, id, set.category(id), looks.get(id), &others.collect::<Vec<_>>(), cx);
            }
        });
    }

    fn category_row(
        &mut self,
        ui: &mut Ui,
        id: CategoryId,
        category: &Category,
        shown: (Colour, Symbol),
        others: &[&str],
        cx: &mut Cx,
    ) {
        let (lang, mut look) = (cx.lang, category.clone());
        // A taken name is not applied, or typing through it would merge two categories.
        let check = |name: &str| match name_key(name) {
            key if key.is_empty() => Err(Fault::NoCategoryName.say(lang)),
            key if others.iter().any(|other| name_key(other) == key) => Err(tr!(lang, "category-taken")),
            _ => Ok(name.trim().to_owned()),
        };
        let typed = ui.horizontal(|ui| {
            let button = swatch(
                ui,
                Id::unique(("look", id)),
                shown.0,
                Some(shown.1),
                false,
                tr!(lang, "category-look", name = &category.name),
            );
            widgets::popover(&button, |ui| choose_look(ui, &mut look, shown, lang));
            let (field, typed) = widgets::parsed_field(
                ui,
                Id::unique(("category name", id)),
                category.name.clone(),
                f32::INFINITY,
                check,
            );
            field.accessible_name(tr!(lang, "category-name", name = &category.name));
            typed
        });
        match typed.inner {
            Some(Ok(name)) => self.edit(cx, |spec| spec.rename_category(&category.name, &name)),
            Some(Err(why)) => _ = widgets::fault(ui, &why),
            None if look != *category => self.edit(cx, |spec| spec.set_look(look)),
            None => {}
        }
    }
}

/// A symbol in its colour, or a plain square of the colour.
fn swatch(
    ui: &mut Ui,
    id: Id,
    colour: Colour,
    symbol: Option<Symbol>,
    is_chosen: bool,
    name: String,
) -> Response {
    let (_, rect) = ui.allocate_space(vec2(CONTROL_HEIGHT, CONTROL_HEIGHT));
    let response = widgets::hotspot(ui, rect, id, Sense::click(), || name.clone());
    ui.painter().rect(
        rect,
        RADIUS,
        paint::colour(symbol.map_or(colour, |_| PAPER)),
        (1.0, palette(ui).hover),
        StrokeKind::Inside,
    );
    symbol.iter().for_each(|&symbol| {
        paint::marks(ui.painter(), &symbol_face(symbol, colour, 21.0), rect.center(), 0.0)
    });
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (2.5, palette(ui).accent), StrokeKind::Outside);
    }
    response.on_hover_text(name)
}

fn choose_look(ui: &mut Ui, look: &mut Category, (colour, symbol): (Colour, Symbol), lang: Language) {
    widgets::heading(ui, tr!(lang, "colour"));
    ui.horizontal_wrapped(|ui| {
        let show = |(own, number): (Colour, usize)| {
            swatch(
                ui,
                ui.make_persistent_id(own),
                own,
                None,
                own == colour,
                tr!(lang, "colour-numbered", number = number),
            )
            .clicked()
        };
        look.colour =
            widgets::clicked(COLOURS.into_iter().zip(1..), show).map(|(own, _)| own).or(look.colour);
    });
    let mut channels = colour.0;
    ui.horizontal(|ui| {
        for (channel, letter) in channels.iter_mut().zip(["R", "G", "B"]) {
            let label = ui.label(letter);
            widgets::number(ui, lang, channel, 0..=u8::MAX, 52.0).labelled_by(label.id);
        }
    });
    if channels != colour.0 {
        look.colour = Some(Colour(channels));
    }
    widgets::heading(ui, tr!(lang, "symbol"));
    ui.horizontal_wrapped(|ui| {
        let names = tr!(lang, "symbol-names");
        let show = |(own, name): (Symbol, &str)| {
            swatch(ui, ui.make_persistent_id(own), colour, Some(own), own == symbol, name.to_owned())
                .clicked()
        };
        look.symbol = widgets::clicked(Symbol::ALL.into_iter().zip(names.split(", ")), show)
            .map(|(own, _)| own)
            .or(look.symbol);
    });
    if ui.button(tr!(lang, "look-automatic")).clicked() {
        (look.colour, look.symbol) = (None, None);
    }
}
