//! "How it works" for each panel, and the page of shortcuts.

use egui::{Key, KeyboardShortcut, Label, Modifiers, RichText, Ui};

use crate::document::Kind;
use crate::messages::{Language, Say, tr};
use crate::ui::context::{Command, Cx, Dialog};
use crate::ui::kit::theme::{BODY, GAP, LINE_GAP, TIGHT_GAP, WIDE_GAP, palette};
use crate::ui::kit::widgets::{heading, note, strong};

const WIDTH: f32 = 560.0;
const LINE_HEIGHT: f32 = 19.0;
const KEYS_WIDTH: f32 = 150.0;
/// What the keys and the gaps leave of the width is for their meaning.
const BESIDE_MEANING: f32 = KEYS_WIDTH + WIDE_GAP + GAP;
const SHORTCUT_HEIGHT: f32 = 16.0;

pub struct HowItWorks(pub Kind);

impl Dialog for HowItWorks {
    fn title(&self, lang: Language) -> String {
        Command::Show(self.0).say(lang)
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let text = match self.0 {
            Kind::Deck => tr!(cx.lang, "help-pile"),
            Kind::Arena => tr!(cx.lang, "help-arena"),
            Kind::Table => tr!(cx.lang, "help-table"),
            Kind::Cards => tr!(cx.lang, "help-workshop"),
        };
        // Each line is a topic, a colon, and what there is to say of it.
        for (topic, words) in text.lines().filter_map(|line| line.split_once(": ")) {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = LINE_GAP;
                ui.label(strong(topic, BODY).color(palette(ui).accent));
                ui.add(Label::new(RichText::new(words).line_height(Some(LINE_HEIGHT))).wrap());
            });
        }
        note(ui, tr!(cx.lang, "help-saving"));
        false
    }
}

pub struct Shortcuts;

impl Dialog for Shortcuts {
    fn title(&self, lang: Language) -> String {
        Command::Shortcuts.say(lang)
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, ctx) = (cx.lang, cx.ctx);
        let spell = |keys: &[KeyboardShortcut]| {
            keys.iter().map(|keys| ctx.format_shortcut(keys)).collect::<Vec<_>>().join(", ")
        };
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let commands = Command::all()
            .map(|command| (spell(&command.shortcuts()), command.say(lang)))
            .filter(|(keys, _)| !keys.is_empty());
        let everywhere = vec![
            ("Tab, Shift+Tab".to_owned(), tr!(lang, "keys-focus")),
            (tr!(lang, "keys-enter"), tr!(lang, "keys-press")),
            ("Esc".to_owned(), tr!(lang, "keys-escape")),
            (spell(&[command(Key::V)]), tr!(lang, "keys-paste")),
            (spell(&[command(Key::Plus), command(Key::Minus)]), tr!(lang, "menu-zoom")),
        ];
        let in_games = vec![
            ("Page Up, Page Down".to_owned(), tr!(lang, "keys-step")),
            ("Home, End".to_owned(), tr!(lang, "keys-ends")),
            ("← → ↑ ↓".to_owned(), tr!(lang, "keys-bars")),
            ("1 – 6".to_owned(), tr!(lang, "keys-seat")),
            ("Delete".to_owned(), tr!(lang, "keys-discard")),
            ("S, F, + −, P, N".to_owned(), tr!(lang, "keys-open-table")),
        ];
        ui.spacing_mut().interact_size.y = SHORTCUT_HEIGHT;
        let sections = [
            (tr!(lang, "keys-everywhere"), everywhere),
            (tr!(lang, "keys-in-games"), in_games),
            (tr!(lang, "menu"), commands.collect()),
        ];
        for (title, rows) in sections {
            heading(ui, &title);
            egui::Grid::new(title)
                .min_col_width(KEYS_WIDTH)
                .max_col_width(ui.available_width() - BESIDE_MEANING)
                .spacing([WIDE_GAP, TIGHT_GAP])
                .show(ui, |ui| {
                    for (keys, what) in rows {
                        ui.label(strong(keys, BODY));
                        ui.label(what);
                        ui.end_row();
                    }
                });
        }
        false
    }
}
