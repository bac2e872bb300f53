//! The menu at the bar's end: the commands, the examples and the preferences.

use egui::{Button, Popup, ScrollArea, Ui, Vec2, vec2};

use crate::formats::examples::Example;
use crate::formats::saved::settings::{Pace, ThemeChoice};
use crate::messages::{Language, Say, tr};
use crate::ui::context::{Command, Cx, Request};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BAR_HEIGHT, GAP};

const WIDTH: f32 = 270.0;
const EXAMPLES_WIDTH: f32 = 280.0;
const CHOICES_WIDTH: f32 = 200.0;
const ZOOMS_WIDTH: f32 = 120.0;
const ROW_HEIGHT: f32 = 26.0;
const ROW_GAP: f32 = 1.0;
const ROW_PADDING: Vec2 = vec2(8.0, 2.0);
/// What the bar, the menu's margins and a gap under it take of the window's height.
const HEIGHT_AROUND_ROWS: f32 = BAR_HEIGHT + 3.0 * GAP;
const ZOOMS: [f32; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];

pub fn show(ui: &mut Ui, is_enabled: impl Fn(Command) -> bool, cx: &mut Cx) {
    let commands = |ui: &mut Ui, cx: &mut Cx, commands: &[Command]| {
        for &command in commands {
            command_row(ui, command, is_enabled(command), cx);
        }
    };
    let height = ui.ctx().content_rect().height() - HEIGHT_AROUND_ROWS;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_following_focus(ui, |ui| {
        compact(ui, WIDTH);
        commands(ui, cx, &[Command::New, Command::Open, Command::Recent]);
        ui.menu_button(tr!(cx.lang, "menu-examples"), |ui| examples(ui, cx));
        ui.separator();
        commands(ui, cx, &[Command::Save, Command::SaveAs, Command::ShowSavesFolder]);
        ui.separator();
        commands(ui, cx, &[Command::Undo, Command::Redo]);
        ui.separator();
        preferences(ui, cx);
        commands(ui, cx, &[Command::StartPage, Command::FullScreen]);
        ui.separator();
        commands(ui, cx, &[Command::HowItWorks, Command::Shortcuts, Command::Quit]);
    });
}

/// Sets a menu's rows close together.
fn compact(ui: &mut Ui, width: f32) {
    ui.set_width(width);
    let spacing = ui.spacing_mut();
    spacing.item_spacing.y = ROW_GAP;
    spacing.interact_size.y = ROW_HEIGHT;
    spacing.button_padding = ROW_PADDING;
}

fn command_row(ui: &mut Ui, command: Command, is_enabled: bool, cx: &mut Cx) {
    let keys = command.shortcuts().first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
    if ui.add_enabled(is_enabled, Button::new(command.say(cx.lang)).shortcut_text(keys)).clicked() {
        ui.close();
        cx.ask(Request::Run(command));
    }
}

fn examples(ui: &mut Ui, cx: &mut Cx) {
    compact(ui, EXAMPLES_WIDTH);
    for example in Example::ALL {
        if ui.button(example.say(cx.lang)).clicked() {
            cx.ask(Request::Begin { document: Box::new(example.document(cx.lang)), is_own_work: false });
            Popup::close_all(ui.ctx());
        }
    }
}

fn preferences(ui: &mut Ui, cx: &mut Cx) {
    let (lang, settings) = (cx.lang, &mut *cx.settings);
    ui.menu_button(tr!(lang, "menu-language"), |ui| {
        compact(ui, CHOICES_WIDTH);
        ui.radio_value(&mut settings.language, None, tr!(lang, "as-the-system"));
        for language in Language::ALL {
            ui.radio_value(
                &mut settings.language,
                Some(language.code().to_owned()),
                tr!(language, "language-name"),
            );
        }
    });
    ui.menu_button(tr!(lang, "menu-theme"), |ui| {
        compact(ui, CHOICES_WIDTH);
        ui.radio_value(&mut settings.theme, ThemeChoice::System, tr!(lang, "as-the-system"));
        ui.radio_value(&mut settings.theme, ThemeChoice::Dark, tr!(lang, "theme-dark"));
        ui.radio_value(&mut settings.theme, ThemeChoice::Light, tr!(lang, "theme-light"));
    });
    ui.menu_button(tr!(lang, "menu-zoom"), |ui| {
        compact(ui, ZOOMS_WIDTH);
        for zoom in ZOOMS {
            if ui.radio(settings.zoom == zoom, lang.percent(zoom.into(), 0)).clicked() {
                ui.ctx().set_zoom_factor(zoom);
            }
        }
    });
    ui.menu_button(tr!(lang, "menu-pace"), |ui| {
        compact(ui, CHOICES_WIDTH);
        ui.radio_value(&mut settings.bot_pace, Pace::Slow, tr!(lang, "pace-slow"));
        ui.radio_value(&mut settings.bot_pace, Pace::Normal, tr!(lang, "pace-normal"));
        ui.radio_value(&mut settings.bot_pace, Pace::Fast, tr!(lang, "pace-fast"));
    });
    ui.checkbox(&mut settings.slide_cards, tr!(lang, "setting-slide-cards"));
    ui.checkbox(&mut settings.cover_hands, tr!(lang, "setting-cover-hands"));
}
