//! The bar at the top: the panels' tabs, whether the work is saved, and the menu.

use egui::{
    Align, Align2, Button, Id, Label, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::open_document::Safety;
use crate::document::Kind;
use crate::face::PAPER;
use crate::formats::examples::Example;
use crate::formats::saved::settings::ThemeChoice;
use crate::messages::{Language, Say, tr};
use crate::ui::cards::paint;
use crate::ui::context::{Command, Cx, Request};
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, ACCENT, BODY, GAP, LARGE, MARGIN, bold, palette, regular};
use crate::ui::kit::widgets::{clicked, hotspot, icon_button, line, within};

/// Below this width the bar keeps only the tabs, the state of saving and the menu.
const ROOMY: f32 = 900.0;
/// Below this the tabs have short names.
const NARROW: f32 = 660.0;

pub struct Bar {
    pub status: (String, Safety),
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Bar {
    pub fn show(&self, ui: &mut Ui, rect: Rect, cx: &mut Cx) {
        ui.painter().rect_filled(rect, 0, palette(ui).bar);
        let (roomy, inner) = (rect.width() >= ROOMY, rect.shrink2(vec2(MARGIN, 0.0)));
        let tabs_end = within(ui, inner, line(), |ui| {
            if roomy {
                logo(ui);
            }
            ui.spacing_mut().item_spacing.x = 2.0;
            let is_narrow = rect.width() < NARROW;
            Kind::ALL.into_iter().for_each(|kind| tab(ui, kind, is_narrow, cx));
            ui.cursor().left()
        });
        within(ui, inner.with_min_x(tabs_end), Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.menu_button(tr!(cx.lang, "menu"), |ui| self.menu(ui, cx));
            let roomier = ui.available_width() > 400.0;
            if roomy && icon_button(ui, "?", Command::HowItWorks.say(cx.lang)).clicked() {
                cx.ask(Request::Run(Command::HowItWorks));
            }
            for (command, _) in
                [(Command::Save, roomy), (Command::Open, roomier)].into_iter().filter(|(_, fits)| *fits)
            {
                if ui.button(command.say(cx.lang)).clicked() {
                    cx.ask(Request::Run(command));
                }
            }
            self.show_status(ui);
        });
    }

    fn show_status(&self, ui: &mut Ui) {
        let ((text, safety), colours) = (&self.status, palette(ui));
        let (sign, colour) = match safety {
            Safety::Safe => ("✓", colours.allowed),
            Safety::Underway => ("○", colours.quiet),
            Safety::InDanger => ("⚠", colours.refused),
        };
        ui.add_sized([18.0, 18.0], Label::new(RichText::new(sign).color(colour))).on_hover_text(text);
        if ui.available_width() > 40.0 {
            let colour = if *safety == Safety::InDanger { colour } else { colours.quiet };
            ui.add(Label::new(RichText::new(text).size(13.0).color(colour)).truncate());
        }
    }

    fn menu(&self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let item = |ui: &mut Ui, cx: &mut Cx, command: Command| {
            let keys =
                command.shortcuts().first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
            let enabled =
                (command != Command::Undo || self.can_undo) && (command != Command::Redo || self.can_redo);
            if ui.add_enabled(enabled, Button::new(command.say(lang)).shortcut_text(keys)).clicked() {
                ui.close();
                cx.ask(Request::Run(command));
            }
        };
        let height = ui.ctx().content_rect().height() - theme::BAR_HEIGHT - 3.0 * GAP;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_following_focus(
            ui,
            |ui| {
                compact(ui, 270.0);
                [Command::New, Command::Open, Command::Recent]
                    .into_iter()
                    .for_each(|command| item(ui, cx, command));
                ui.menu_button(tr!(lang, "menu-examples"), |ui| {
                    compact(ui, 280.0);
                    if let Some(example) =
                        clicked(Example::ALL, |example| ui.button(example.say(lang)).clicked())
                    {
                        cx.ask(Request::Begin {
                            document: Box::new(example.document(lang)),
                            is_own_work: false,
                        });
                        egui::Popup::close_all(ui.ctx());
                    }
                });
                for group in [
                    &[Command::Save, Command::SaveAs, Command::ShowSavesFolder][..],
                    &[Command::Undo, Command::Redo],
                ] {
                    ui.separator();
                    group.iter().for_each(|&command| item(ui, cx, command));
                }
                ui.separator();
                preferences(ui, cx);
                ui.separator();
                [Command::HowItWorks, Command::Shortcuts, Command::Quit]
                    .into_iter()
                    .for_each(|command| item(ui, cx, command));
            },
        );
    }
}

/// Sets a menu's rows close together.
pub fn compact(ui: &mut Ui, width: f32) {
    ui.set_width(width);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) = (1.0, 26.0, vec2(8.0, 2.0));
}

fn preferences(ui: &mut Ui, cx: &mut Cx) {
    let (lang, settings) = (cx.lang, &mut *cx.settings);
    ui.menu_button(tr!(lang, "menu-language"), |ui| {
        compact(ui, 200.0);
        ui.radio_value(&mut settings.language, None, tr!(lang, "as-the-system"));
        for own in Language::ALL {
            ui.radio_value(&mut settings.language, Some(own.code().to_owned()), tr!(own, "language-name"));
        }
    });
    ui.menu_button(tr!(lang, "menu-theme"), |ui| {
        compact(ui, 200.0);
        ui.radio_value(&mut settings.theme, ThemeChoice::System, tr!(lang, "as-the-system"));
        ui.radio_value(&mut settings.theme, ThemeChoice::Dark, tr!(lang, "theme-dark"));
        ui.radio_value(&mut settings.theme, ThemeChoice::Light, tr!(lang, "theme-light"));
    });
    ui.menu_button(tr!(lang, "menu-zoom"), |ui| {
        compact(ui, 120.0);
        for zoom in [0.8, 1.0, 1.25, 1.5, 2.0] {
            if ui.radio(settings.zoom == zoom, lang.percent(zoom.into(), 0)).clicked() {
                ui.ctx().set_zoom_factor(zoom);
            }
        }
    });
    ui.checkbox(&mut settings.slide_cards, tr!(lang, "setting-slide-cards"));
    ui.checkbox(&mut settings.cover_hands, tr!(lang, "setting-cover-hands"));
}

fn logo(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(92.0, 28.0));
    let under = if ui.visuals().dark_mode { paint::colour(PAPER) } else { theme::FELT };
    for (x, angle, colour) in [(10.0, -0.25, under), (17.0, 0.17, ACCENT)] {
        let card = Rect::from_center_size(pos2(rect.left() + x, rect.center().y), vec2(16.0, 23.0));
        ui.painter().add(egui::epaint::RectShape::filled(card, 3, colour).with_angle(angle));
    }
    ui.painter().text(
        rect.left_center() + vec2(36.0, 0.0),
        Align2::LEFT_CENTER,
        "Pakli",
        bold(LARGE + 1.0),
        palette(ui).text,
    );
}

fn tab(ui: &mut Ui, kind: Kind, is_narrow: bool, cx: &mut Cx) {
    let (name, chosen, colours) = (Command::Show(kind).say(cx.lang), cx.settings.panel == kind, palette(ui));
    let shown = match kind {
        _ if !is_narrow => name.clone(),
        Kind::Deck => tr!(cx.lang, "panel-pile-short"),
        Kind::Arena => "21".to_owned(),
        Kind::Table => tr!(cx.lang, "panel-table-short"),
        Kind::Cards => tr!(cx.lang, "panel-workshop-short"),
    };
    let width = ui.painter().layout_no_wrap(shown.clone(), bold(BODY + 0.5), colours.text).size().x + 26.0;
    let (_, rect) = ui.allocate_space(vec2(width, 32.0));
    let response = hotspot(ui, rect, Id::unique(("tab", kind)), Sense::click(), || name.clone());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, chosen, &name));
    if chosen || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, if chosen { colours.raised } else { colours.panel });
    }
    if chosen {
        let underline =
            Rect::from_x_y_ranges(rect.x_range().shrink(12.0), rect.bottom() + 5.0..=rect.bottom() + 8.0);
        ui.painter().rect_filled(underline, 2, ACCENT);
    }
    let ink = if chosen { (bold(BODY + 0.5), colours.text) } else { (regular(BODY + 0.5), colours.quiet) };
    painted::label(ui.painter(), rect.center(), Align2::CENTER_CENTER, &shown, ink, width - 6.0);
    if response.clicked() {
        cx.ask(Request::Run(Command::Show(kind)));
    }
}
