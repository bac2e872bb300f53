//! A class's marks as a list: a row for each student, which opens to show what was printed.

use egui::{CollapsingHeader, Color32, Label, RichText, Ui};

use crate::marking::class::{Grade, Marks, Told};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::theme::{BODY, SMALL, palette};
use crate::ui::kit::widgets;

const NAME_WIDTH: f32 = 170.0;

pub fn ink(ui: &Ui, grade: Grade) -> Color32 {
    match grade {
        Grade::Right => palette(ui).allowed,
        Grade::Partly => palette(ui).accent,
        Grade::Unchecked => palette(ui).quiet,
        Grade::Wrong => palette(ui).refused,
    }
}

pub fn show_outputs(ui: &mut Ui, outputs: &[(String, Vec<String>)]) {
    for (heading, lines) in outputs {
        widgets::heading(ui, heading);
        widgets::well(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(lines.join("\n")).monospace().size(SMALL)).wrap());
        });
    }
}

/// `told` has each mark's words.
pub fn show(ui: &mut Ui, marks: &Marks, told: &[Told], lang: Language) {
    for (place, (mark, told)) in marks.marks.iter().zip(told).enumerate() {
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(NAME_WIDTH);
                ui.add(Label::new(widgets::strong(&mark.name, BODY)).wrap());
                ui.label(RichText::new(mark.grade().say(lang)).color(ink(ui, mark.grade())));
            });
            ui.vertical(|ui| ui.push_id(place, |ui| verdict(ui, told, lang)));
        });
    }
}

fn verdict(ui: &mut Ui, told: &Told, lang: Language) {
    ui.add(Label::new(&told.verdict).wrap());
    if let Some(mistake) = &told.mistake {
        ui.add(Label::new(tr!(lang, "solution-mistake", mistake = mistake)).wrap());
    }
    if let (Some(deck), Some((_, comparison))) = (told.deck(), &told.smallest) {
        widgets::note(ui, format!("{}. {comparison}", tr!(lang, "class-smallest", deck = deck)));
    }
    let file = told.file.as_ref().map(|file| tr!(lang, "mark-file", file = file));
    match file {
        Some(file) if told.outputs.is_empty() => _ = widgets::note(ui, file),
        Some(file) => {
            CollapsingHeader::new(RichText::new(file).size(SMALL))
                .show(ui, |ui| show_outputs(ui, &told.outputs));
        }
        None => {}
    }
}
