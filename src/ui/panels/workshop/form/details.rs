//! What a card carries that is no rule, such as rarity and cost. A tick prints a detail on every card that has it.

use std::sync::Arc;

use egui::{Checkbox, Ui, Vec2};

use super::rows;
use crate::abilities::deck::{Deck, Placement, Sign, Slot, Source};
use crate::abilities::{Detail, NAME_LENGTH, TEXT_LENGTH};
use crate::messages::{Language, excerpt, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets;

const HEADING_SHARE: f32 = 0.34;

/// `place` is the card's, so that each card's fields keep their own cursors.
pub fn show(ui: &mut Ui, shared: &mut Arc<Vec<Detail>>, deck: &mut Deck, place: usize, lang: Language) {
    widgets::heading(ui, tr!(lang, "form-details"));
    let mut details = Vec::clone(shared);
    rows::each(ui, &mut details, |ui, number, (heading, text)| {
        rows::line(ui, lang, |ui| {
            let sizes = [Size::exact(CONTROL_HEIGHT), Size::relative(HEADING_SHARE), Size::remainder()];
            let [mut tick, first, second] = layout::line_cells(ui, sizes);
            print_tick(&mut tick, heading, deck, lang);
            let placed = deck.detail(heading).cloned();
            for (mut cell, label, words, length) in [
                (first, tr!(lang, "form-detail-heading", number = number), &mut *heading, NAME_LENGTH),
                (second, tr!(lang, "form-detail-text", number = number), text, TEXT_LENGTH),
            ] {
                let field =
                    widgets::text_field(words, f32::INFINITY).id_salt((&label, place)).char_limit(length);
                cell.add(field).accessible_name(label);
            }
            let renamed = placed.filter(|_| deck.detail(heading).is_none());
            deck.placements.extend(renamed.map(|placed| Placement { heading: heading.clone(), ..placed }));
            heading.clone()
        })
    });
    if details != **shared {
        *shared = Arc::new(details);
    }
}

/// One that was not on the card goes to its foot.
pub fn print(deck: &mut Deck, heading: &str, is_printed: bool) {
    let slot = if is_printed { Slot::Footer } else { Slot::NotPrinted };
    match deck
        .placements
        .iter_mut()
        .find(|placed| placed.heading == heading && matches!(placed.source, Source::Detail | Source::Value))
    {
        Some(placed) if (placed.slot == Slot::NotPrinted) == is_printed => {
            (placed.slot, placed.sign) = (slot, Sign::Heading)
        }
        Some(_) => {}
        None => deck.placements.push(Placement::new(Source::Detail, heading, slot, Sign::Heading)),
    }
}

fn print_tick(ui: &mut Ui, heading: &str, deck: &mut Deck, lang: Language) {
    ui.spacing_mut().interact_size = Vec2::splat(CONTROL_HEIGHT);
    let mut is_printed =
        deck.placements.iter().any(|placed| placed.heading == heading && placed.slot != Slot::NotPrinted);
    let name = tr!(lang, "print-detail", heading = excerpt(heading));
    if ui.add(Checkbox::without_text(&mut is_printed)).accessible_name(&name).on_hover_text(name).changed() {
        print(deck, heading, is_printed);
    }
}
