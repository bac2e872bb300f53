//! The controls that say how a sheet is read: its sheets, its encoding, its header and its columns.

use egui::{RichText, Ui};

use super::preview::Preview;
use crate::document::{Choices, Field, Role, Sheets};
use crate::formats::limit::MOST_ROWS;
use crate::formats::sheet::ColumnRead;
use crate::messages::{Language, Say, excerpt, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{BODY, FORM_GAP, SMALL};
use crate::ui::kit::widgets;

const ROW_NUMBER_WIDTH: f32 = 56.0;
const ENCODING_WIDTH: f32 = 290.0;
const ROLE_WIDTH: f32 = 140.0;
const COLUMN_HEIGHT: f32 = 36.0;
const SHEETS_OFFERED: usize = 100;
const ENCODINGS: [&str; 14] = [
    "UTF-8",
    "windows-1250",
    "ISO-8859-2",
    "windows-1252",
    "macintosh",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "Shift_JIS",
    "GBK",
    "Big5",
    "EUC-KR",
    "UTF-16LE",
];

pub fn sheets(ui: &mut Ui, preview: &Preview, choices: &mut Choices, lang: Language) {
    let (grids, counts) = (&preview.opened.book.grids, &preview.opened.card_counts);
    if counts.is_empty() {
        return;
    }
    widgets::heading(ui, tr!(lang, "import-sheets"));
    let name = |place: usize| grids[place].name.clone().unwrap_or_default();
    // The preview lags behind a click.
    let mut ticked: Vec<String> = match &choices.sheets {
        Sheets::Named(names) => names.clone(),
        _ => preview.import.sheets.iter().map(|&place| name(place)).collect(),
    };
    ui.horizontal_wrapped(|ui| {
        for (place, &cards) in counts.iter().enumerate().take(SHEETS_OFFERED) {
            let (sheet, words) =
                (name(place), tr!(lang, "import-sheet", name = excerpt(&name(place)), cards = cards));
            let mut is_ticked = ticked.contains(&sheet);
            if ui.checkbox(&mut is_ticked, words).changed() {
                ticked.retain(|other| {
                    *other != sheet && grids.iter().any(|grid| grid.name.as_ref() == Some(other))
                });
                ticked.extend(is_ticked.then_some(sheet));
                (choices.sheets, choices.header_row, choices.positions) =
                    (Sheets::Named(ticked.clone()), None, None);
            }
        }
    });
}

/// Offered only where the file does not settle it.
pub fn encoding(ui: &mut Ui, preview: &Preview, choices: &mut Choices, lang: Language) {
    let Some(before) = choices.encoding.as_deref().or(preview.opened.book.encoding).map(str::to_owned) else {
        return;
    };
    let label = |name: &str| {
        let letters = match name {
            "windows-1250" | "ISO-8859-2" => tr!(lang, "encoding-central"),
            "windows-1252" | "macintosh" => tr!(lang, "encoding-western"),
            "windows-1251" => tr!(lang, "encoding-cyrillic"),
            _ => return name.to_owned(),
        };
        format!("{name} ({letters})")
    };
    let (mut chosen, name) = (before.as_str(), tr!(lang, "import-encoding"));
    widgets::row(ui, &name, |ui| drop_down(ui, &name, ENCODING_WIDTH, &mut chosen, &ENCODINGS, label));
    if chosen != before {
        choices.encoding = Some(chosen.to_owned());
    }
}

pub fn header_row(ui: &mut Ui, preview: &Preview, choices: &mut Choices, lang: Language) {
    let before = choices.header_row.unwrap_or(preview.import.header_row);
    let mut row = before;
    widgets::row(ui, tr!(lang, "header-row"), |ui| {
        widgets::number(ui, lang, &mut row, 0..=MOST_ROWS, ROW_NUMBER_WIDTH)
    });
    if row != before {
        (choices.header_row, choices.positions) = (Some(row), None);
        choices.columns.clear();
    }
}

pub fn columns(ui: &mut Ui, columns: &[ColumnRead], choices: &mut Choices, lang: Language) {
    ui.spacing_mut().item_spacing.y = FORM_GAP;
    let sizes = || [Size::remainder(), Size::exact(ROLE_WIDTH)];
    let titles = [tr!(lang, "import-column"), tr!(lang, "import-read-as")];
    for (mut cell, title) in layout::line(ui, sizes()).into_iter().zip(titles) {
        widgets::heading(&mut cell, title);
    }
    let roles: Vec<Role> = std::iter::once(None).chain(Field::WRITTEN.map(Some)).collect();
    let word = |role: Role| role.map_or_else(|| tr!(lang, "field-detail"), |field| field.say(lang));
    for column @ ColumnRead { heading, samples, .. } in columns {
        let [words, mut list] = layout::line_cells(&mut layout::band(ui, COLUMN_HEIGHT), sizes());
        describe(words, heading, &samples.join(" · "));
        let mut role = column.role;
        drop_down(
            &mut list,
            &tr!(lang, "import-role-of", column = heading),
            ROLE_WIDTH,
            &mut role,
            &roles,
            word,
        );
        if role != column.role {
            choices.assign(heading, role, columns);
        }
    }
}

fn describe(mut ui: Ui, heading: &str, samples: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(egui::Label::new(widgets::strong(heading, BODY)).truncate());
        ui.add(egui::Label::new(RichText::new(samples).size(SMALL).weak()).truncate());
    });
}
