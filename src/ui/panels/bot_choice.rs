//! The list that says who plays a seat.

use egui::Ui;

use crate::abilities::bot::Bot;
use crate::messages::{Language, Say, tr};
use crate::ui::kit::drop_down::drop_down;

pub const WIDTH: f32 = 190.0;

pub fn bot_choice(ui: &mut Ui, lang: Language, place: usize, bot: &mut Option<Bot>, or_a_person: bool) {
    let name = |bot: Option<Bot>| bot.map_or_else(|| tr!(lang, "person"), |bot| bot.say(lang));
    let options: Vec<_> = or_a_person.then_some(None).into_iter().chain(Bot::ALL.map(Some)).collect();
    drop_down(ui, &tr!(lang, "seat-kind", number = place + 1), WIDTH, bot, &options, name);
}
