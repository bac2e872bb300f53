//! Drop-down lists that open at the current choice, and close when the keyboard has chosen too.

use egui::{Button, ComboBox, ScrollArea, Ui, vec2};

use super::focus;
use super::scrolling::Scrolling;
use super::theme::{CONTROL_HEIGHT, GAP};

const HEIGHT: f32 = 300.0;
/// A list under a narrow button still has room for words.
const LEAST_LIST_WIDTH: f32 = 146.0;

/// Sets `value` to one of `options`, which may be thousands. It need not be one of them to begin with.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) {
    let current = *value;
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_width(LEAST_LIST_WIDTH);
        let mut scroll = ScrollArea::vertical().max_height(HEIGHT);
        // egui first measures a list unseen, and nothing in it can take the focus until then.
        let (id, frame) = (ui.scope_id(), ui.ctx().cumulative_frame_nr());
        let is_new = ui.data(|data| data.get_temp::<u64>(id)).is_none_or(|seen| seen + 1 < frame);
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(id, frame));
        }
        let by_keyboard = focus::is_in_use(ui.ctx());
        let start = options.iter().position(|&option| option == current).unwrap_or(0);
        if is_new {
            scroll = scroll.vertical_scroll_offset((CONTROL_HEIGHT * start as f32 - HEIGHT / 2.0).max(0.0));
        }
        let chosen = scroll.rows(ui, CONTROL_HEIGHT, options.len(), |ui, row| {
            let option = ui.add(Button::selectable(options[row] == current, label(options[row])).truncate());
            if is_new && row == start && by_keyboard {
                option.request_focus();
            }
            option.clicked()
        });
        if let Some(row) = chosen {
            *value = options[row];
            ui.close();
        }
    };
    let combo = ComboBox::from_id_salt(name).width(width).height(HEIGHT + GAP).truncate();
    let show = |ui: &mut Ui| combo.selected_text(label(current)).show_ui(ui, list).response;
    ui.allocate_ui(vec2(width, CONTROL_HEIGHT), show).inner.accessible_name(name);
}
