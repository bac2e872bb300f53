//! The controls that every panel is built from.

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::{
    Align, Button, Color32, DragValue, Frame, Id, Label, Layout, Margin, ProgressBar, Rect, Response,
    RichText, Role, Sense, Stroke, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::job::Job;
use super::scrolling::Scrolling;
use super::theme::{self, BODY, BOX_RADIUS, CONTROL_HEIGHT, GAP, SMALL, bold, palette};
use crate::messages::{Language, sentence, tr};

/// For buttons whose width is set from outside.
const SNUG_PADDING: f32 = 2.0;
const FIELD_MARGIN: Margin = Margin::symmetric(8, 6);
/// As long as any name may be.
const FIELD_LENGTH: usize = 200;
const WELL_MARGIN: i8 = 6;
const POPOVER_WIDTH: f32 = 270.0;
/// What a pop-over leaves free of the window's height.
const POPOVER_CLEARANCE: f32 = 40.0;
const PROGRESS_PACE: Duration = Duration::from_millis(100);

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(strong(text, theme::HEADING).color(palette(ui).quiet)).truncate())
}

/// Small, quiet and wrapped.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(SMALL).weak()).wrap())
}

/// An error's words as a sentence, in place.
pub fn fault(ui: &mut Ui, text: &str) -> Response {
    ui.add(Label::new(RichText::new(sentence(text)).size(SMALL).color(palette(ui).refused)).wrap())
}

pub fn primary(ui: &mut Ui, text: impl Into<String>) -> Response {
    primary_sized(ui, text, egui::Vec2::ZERO)
}

pub fn primary_sized(ui: &mut Ui, text: impl Into<String>, size: egui::Vec2) -> Response {
    let button = Button::new(strong(text, BODY).color(theme::ON_ACCENT)).fill(theme::ACCENT);
    if size == egui::Vec2::ZERO { ui.add(button) } else { ui.add_sized(size, button) }
}

/// Buttons that share the row's width by the length of their words. Returns which were clicked.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [(String, bool); N]) -> [Response; N] {
    let needs = buttons.each_ref().map(|(text, _)| {
        ui.painter().layout_no_wrap(text.clone(), theme::regular(BODY), Color32::WHITE).size().x
    });
    let spare = (ui.available_width() - GAP * (N - 1) as f32 - needs.iter().sum::<f32>()) / N as f32;
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = SNUG_PADDING;
        let mut needs = needs.into_iter();
        buttons.map(|(text, enabled)| {
            let size = vec2((needs.next().unwrap_or_default() + spare).floor(), CONTROL_HEIGHT);
            ui.add_enabled_ui(enabled, |ui| ui.add_sized(size, Button::new(text).truncate())).inner
        })
    });
    row.inner
}

/// A label on the left, and on the right controls that are named by it.
pub fn row<T>(ui: &mut Ui, label: impl Into<String>, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let label = label.into();
    let left = |ui: &mut Ui| _ = ui.label(&label);
    egui::Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .truncate()
        .show(ui, left, |ui| ui.name_inputs(&label, controls))
        .1
}

/// A heading on the left, and controls on the right.
pub fn header<T>(ui: &mut Ui, title: impl Into<String>, controls: impl FnOnce(&mut Ui) -> T) -> T {
    egui::Sides::new().shrink_left().truncate().show(ui, |ui| _ = heading(ui, title), controls).1
}

/// A whole number to type or drag. It is taken when the typing is done, so that the 1 of a 100
/// never acts by itself.
pub fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    lang: Language,
    value: &mut N,
    range: RangeInclusive<N>,
    width: f32,
) -> Response {
    // egui moves by `speed` for each point of a drag, and also for each press of Up or Down.
    let is_dragged = ui.input(|input| input.pointer.any_down());
    let speed = if is_dragged { (value.to_f64().abs() / 100.0).max(0.1) } else { 1.0 };
    // It keeps typing and dragging within the range, but not the keys or a screen reader.
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let kept_within = move |number: f64| number.round().max(least).min(most);
    let field = DragValue::from_get_set(|new| {
        if let Some(new) = new {
            *value = N::from_f64(kept_within(new));
        }
        value.to_f64()
    });
    let field = field.range(range).clamp_existing_to_range(false).speed(speed).update_while_editing(false);
    let parse = move |text: &str| lang.read_whole(text).map(|number| number as f64);
    let field = field.custom_formatter(move |number, _| lang.decimal(kept_within(number), 0));
    let response = ui.add_sized(vec2(width, CONTROL_HEIGHT), field.custom_parser(parse));
    // Going to another window ends the typing: the user may log out there, and Windows gives no warning.
    if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(false))) {
        response.surrender_focus();
        ui.ctx().request_repaint();
    }
    response
}

pub fn text_field<'a>(text: &'a mut String, width: f32) -> TextEdit<'a> {
    TextEdit::singleline(text).desired_width(width).margin(FIELD_MARGIN).char_limit(FIELD_LENGTH)
}

/// What has been typed in a field, and the value that it was typed over.
#[derive(Clone)]
struct Typing {
    over: String,
    text: String,
}

/// Makes fields take what has been typed in them in this frame, as for a command that needs it.
pub fn finish_typing(ctx: &egui::Context) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::unique("typing finished"), pass));
}

fn is_finished(ui: &Ui, field: &Response) -> bool {
    let is_elsewhere = ui.input(|input| input.pointer.any_pressed()) && !field.contains_pointer();
    let finished_in = ui.data(|data| data.get_temp(Id::unique("typing finished")));
    is_elsewhere || !field.has_focus() || finished_in == Some(ui.ctx().cumulative_pass_nr())
}

/// A field for a value that has a text form. `Ok` comes once, when the typing is done, so that the
/// 37 of a 37,5 never acts by itself. `Err` stays, with its text, until that is mended or Escape drops it.
pub fn parsed_field<T, E>(
    ui: &mut Ui,
    id: Id,
    shown: String,
    width: f32,
    parse: impl Fn(&str) -> Result<T, E>,
) -> (Response, Option<Result<T, E>>) {
    let is_dropped = ui.input(|input| input.key_pressed(egui::Key::Escape));
    let typing =
        ui.data(|data| data.get_temp::<Typing>(id)).filter(|typing| typing.over == shown && !is_dropped);
    let mut text = typing.map_or_else(|| shown.clone(), |typing| typing.text);
    let response = ui.add(text_field(&mut text, width).id(id));
    let parsed = (text != shown).then(|| parse(&text));
    let parsed = parsed.filter(|parsed| parsed.is_err() || is_finished(ui, &response));
    if matches!(parsed, Some(Ok(_))) {
        text.clone_from(&shown);
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, Typing { over: shown, text }));
    (response, parsed)
}

/// A field for a name, which shows on the cards as it is typed. One that is refused first gives
/// back the name from before the typing, so that no half of it stays, and from then on its `Err`.
pub fn name_field<E>(
    ui: &mut Ui,
    id: Id,
    shown: &str,
    check: impl Fn(&str) -> Result<String, E>,
) -> (Response, Option<Result<String, E>>) {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let typing = ui.data(|data| data.get_temp::<Typing>(id)).filter(|_| has_focus);
    let mut typing = typing.unwrap_or_else(|| Typing { over: shown.to_owned(), text: shown.to_owned() });
    let response = ui.add(text_field(&mut typing.text, f32::INFINITY).id(id));
    let checked = match (response.changed() || has_focus).then(|| check(&typing.text)) {
        Some(Err(_)) if response.changed() && shown != typing.over => {
            ui.ctx().request_repaint();
            Some(Ok(typing.over.clone()))
        }
        checked => checked.filter(|checked| response.changed() || checked.is_err()),
    };
    ui.data_mut(|data| data.insert_temp(id, typing));
    (response, checked)
}

/// One of a few, side by side. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let before = *chosen;
    let mut options: Vec<_> = options.into_iter().collect();
    if ui.layout().prefer_right_to_left() {
        options.reverse();
    }
    for (option, text) in options {
        let mut button = Button::new(text).selected(option == *chosen);
        if option == *chosen {
            button = button.stroke(Stroke::new(1.0, palette(ui).accent));
        }
        if ui.add(button).clicked() {
            *chosen = option;
        }
    }
    before != *chosen
}

/// A small square button whose `name` is its tooltip and its accessible name.
pub fn icon_button(ui: &mut Ui, icon: &str, name: String) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, SNUG_PADDING);
    let response = ui.add_sized([CONTROL_HEIGHT; 2], Button::new(icon));
    ui.spacing_mut().button_padding.x = padding;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    response.on_hover_text(name)
}

/// Something painted that can be clicked, or reached with Tab.
pub fn hotspot(ui: &Ui, rect: Rect, id: Id, sense: Sense, name: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.clicked() {
        // If this passes the focus on, the same key must not also press what receives it.
        for key in [egui::Key::Enter, egui::Key::Space] {
            ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        }
    }
    response
}

/// Gives something painted its words, for screen readers.
pub fn describe(ui: &Ui, rect: Rect, id: Id, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    response
}

/// A row of a list, with its ground painted. The caller paints what is on it.
pub fn list_row(ui: &mut Ui, id: Id, height: f32, selected: bool, name: impl Fn() -> String) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = hotspot(ui, rect, id, Sense::click(), name);
    let colours = palette(ui);
    if selected || response.hovered() {
        ui.painter().rect_filled(
            rect,
            theme::RADIUS,
            if selected { colours.raised } else { ui.visuals().faint_bg_color },
        );
    }
    response
}

/// Lays `contents` out in `rect`, whatever is around it.
pub fn within<T>(ui: &mut Ui, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

pub fn column() -> Layout {
    Layout::top_down(Align::Min)
}

pub fn line() -> Layout {
    Layout::left_to_right(Align::Center)
}

/// One line on a list's row. It is cut to fit, and leaves the tooltip to the row.
pub fn row_label(ui: &mut Ui, text: RichText) {
    ui.add(Label::new(text).truncate().show_tooltip_when_elided(false));
}

/// A sunken ground for lists and charts.
pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).bar).corner_radius(BOX_RADIUS).inner_margin(WELL_MARGIN)
}

/// Shows how far a job is, and drops it if Cancel is clicked.
pub fn progress<T>(ui: &mut Ui, lang: Language, job: &mut Job<T>) {
    if job.fraction().is_some_and(|fraction| progress_with_cancel(ui, lang, fraction)) {
        *job = Job::default();
    }
}

/// Returns whether Cancel was clicked.
pub fn progress_with_cancel(ui: &mut Ui, lang: Language, fraction: f32) -> bool {
    let bar = |ui: &mut Ui| progress_bar(ui, lang, fraction);
    let cancel = |ui: &mut Ui| ui.button(tr!(lang, "cancel")).clicked();
    egui::Sides::new().height(CONTROL_HEIGHT).shrink_left().show(ui, bar, cancel).1
}

pub fn progress_bar(ui: &mut Ui, lang: Language, fraction: f32) {
    ui.ctx().request_repaint_after(PROGRESS_PACE);
    let bar = ProgressBar::new(fraction).desired_height(CONTROL_HEIGHT).corner_radius(theme::RADIUS);
    ui.add(bar.text(lang.percent(fraction.into(), 0)));
}

/// Text that was pasted while no field would take it.
pub fn stray_paste(ui: &Ui) -> Option<String> {
    let pasted =
        |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
    (!ui.ctx().text_edit_focused()).then(|| ui.input(|input| input.events.iter().find_map(pasted))).flatten()
}

/// A key pressed alone, while no field would take it.
pub fn stray_key(ui: &Ui, key: egui::Key) -> bool {
    !ui.ctx().text_edit_focused()
        && ui.input_mut(|input| input.modifiers.is_none() && input.consume_key(egui::Modifiers::NONE, key))
}

/// Shows every item, and returns the one that `show` says was clicked.
pub fn clicked<T: Copy>(items: impl IntoIterator<Item = T>, mut show: impl FnMut(T) -> bool) -> Option<T> {
    items.into_iter().fold(None, |chosen, item| if show(item) { Some(item) } else { chosen })
}

/// Gives a field the focus, so that typing replaces its `text`.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
    field.request_focus();
}

/// A small form that opens from a button, and stays until it closes itself or is clicked beside.
pub fn popover(button: &Response, contents: impl FnOnce(&mut Ui)) {
    let popup = egui::Popup::from_toggle_button_response(button)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    popup
        .gap(theme::TIGHT_GAP)
        .frame(Frame::popup(&button.ctx.global_style()).inner_margin(theme::WIDE_GAP))
        .show(|ui| {
            let height = ui.ctx().content_rect().height() - POPOVER_CLEARANCE;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_following_focus(
                ui,
                |ui| {
                    ui.set_width(POPOVER_WIDTH);
                    contents(ui);
                },
            );
        });
}

/// Good news on the left, and a button on the right.
pub fn row_with_button(ui: &mut Ui, news: String, button: String) -> [Response; 2] {
    let left = |ui: &mut Ui| ui.label(RichText::new(news).size(SMALL).color(palette(ui).allowed));
    egui::Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .truncate()
        .show(ui, left, |ui| ui.button(button))
        .into()
}
