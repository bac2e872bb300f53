//! The bar at the top: the panels' tabs, whether the work is saved, and the menu.

mod menu;
mod tabs;

use egui::{Label, RichText, Sides, Ui, Vec2};

use super::open_document::Safety;
use crate::document::Kind;
use crate::messages::{Say, tr};
use crate::ui::context::{Command, Cx, Request};
use crate::ui::kit::layout;
use crate::ui::kit::theme::{BAR_HEIGHT, BAR_MARGIN, FORM_GAP, HEADING, palette};
use crate::ui::kit::widgets::icon_button;

/// Below this width the bar keeps only the tabs, the state of saving and the menu.
const ROOMY: f32 = 900.0;
/// Below this the tabs have short names.
const NARROW: f32 = 660.0;
/// Open is shown only with this much room between the tabs and the menu.
const ROOM_FOR_OPEN: f32 = 400.0;
/// With less room than this, the state of saving is only a sign.
const ROOM_FOR_STATUS: f32 = 40.0;
const SIGN_SIZE: Vec2 = Vec2::splat(18.0);

pub struct Bar {
    /// `None` on the first page.
    pub tab: Option<Kind>,
    /// Whether what is in view can be saved.
    pub has_document: bool,
    pub status: (String, Safety),
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Bar {
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) {
        let (width, lang) = (ui.available_width(), cx.lang);
        let mut inside = layout::filled(&mut layout::band(ui, BAR_HEIGHT), palette(ui).bar, BAR_MARGIN);
        let left = |ui: &mut Ui| {
            let home = (width >= ROOMY && tabs::logo(ui, lang)).then_some(Command::StartPage);
            tabs::show(ui, self.tab, width < NARROW, lang).map(Command::Show).or(home)
        };
        let right = |ui: &mut Ui| self.show_buttons(ui, width >= ROOMY, cx);
        let sides = Sides::new().height(BAR_HEIGHT).spacing(tabs::GAP).shrink_right();
        if let (Some(command), ()) = sides.show(&mut inside, left, right) {
            cx.ask(Request::Run(command));
        }
    }

    /// Laid out from the right.
    fn show_buttons(&self, ui: &mut Ui, is_roomy: bool, cx: &mut Cx) {
        ui.spacing_mut().item_spacing.x = FORM_GAP;
        ui.menu_button(tr!(cx.lang, "menu"), |ui| menu::show(ui, |command| self.is_enabled(command), cx));
        let open_fits = ui.available_width() > ROOM_FOR_OPEN;
        if is_roomy && icon_button(ui, "?", Command::HowItWorks.say(cx.lang)).clicked() {
            cx.ask(Request::Run(Command::HowItWorks));
        }
        for (command, fits) in [(Command::Save, is_roomy && self.has_document), (Command::Open, open_fits)] {
            if fits && ui.button(command.say(cx.lang)).clicked() {
                cx.ask(Request::Run(command));
            }
        }
        if self.has_document {
            self.show_status(ui);
        }
    }

    fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::Save | Command::SaveAs | Command::Undo | Command::Redo if !self.has_document => false,
            Command::Undo => self.can_undo,
            Command::Redo => self.can_redo,
            _ => true,
        }
    }

    fn show_status(&self, ui: &mut Ui) {
        let ((text, safety), colours) = (&self.status, palette(ui));
        let (sign, colour) = match safety {
            Safety::Safe => ("✓", colours.allowed),
            Safety::Underway => ("○", colours.quiet),
            Safety::InDanger => ("⚠", colours.refused),
        };
        ui.add_sized(SIGN_SIZE, Label::new(RichText::new(sign).color(colour))).on_hover_text(text);
        if ui.available_width() > ROOM_FOR_STATUS {
            let colour = if *safety == Safety::InDanger { colour } else { colours.quiet };
            ui.add(Label::new(RichText::new(text).size(HEADING).color(colour)).truncate());
        }
    }
}
