//! A card's tags, each typed or chosen from those that the set has.

use egui::Ui;

use super::names::Names;
use super::rows;
use crate::messages::{excerpt, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

const LIST_WIDTH: f32 = 132.0;

/// `place` is the card's, so that each card's fields keep their own cursors.
pub fn show(ui: &mut Ui, tags: &mut Vec<String>, place: usize, last_takes_focus: bool, names: &Names) {
    let (lang, last) = (names.lang, tags.len());
    let options: Vec<_> = names.tags().map(Some).collect();
    rows::each(ui, tags, |ui, number, tag| {
        rows::line(ui, lang, |ui| {
            let [mut typed, mut list] = layout::line_cells(ui, [Size::remainder(), Size::exact(LIST_WIDTH)]);
            let label = tr!(lang, "form-tag", number = number);
            let field = typed.add(widgets::text_field(tag, f32::INFINITY).id_salt(("tag", place)));
            if last_takes_focus && number == last {
                widgets::select_all(&field, tag);
            }
            field.accessible_name(&label);

            let (mut chosen, prompt) = (None, tr!(lang, "form-known-tags"));
            drop_down(&mut list, &format!("{prompt}: {label}"), LIST_WIDTH, &mut chosen, &options, |tag| {
                tag.map_or_else(|| prompt.clone(), excerpt)
            });
            if let Some(chosen) = chosen {
                chosen.clone_into(tag);
            }
            tag.clone()
        })
    });
}
