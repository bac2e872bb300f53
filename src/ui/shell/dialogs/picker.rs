//! A file dialog inside the window, for systems that have none.

use std::path::{Path, PathBuf};

use egui::{Button, Frame, Key, Margin, RichText, ScrollArea, Ui, vec2};

use crate::messages::{Language, Say, tr};
use crate::storage::recent::{Listed, browse};
use crate::storage::save::Overwrite;
use crate::storage::{FileError, Saves, file_name};
use crate::ui::context::dialog::{Answer, confirm, room};
use crate::ui::context::{Cx, Dialog, FileUse};
use crate::ui::kit::layout;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::BODY;
use crate::ui::kit::widgets;
use crate::ui::shell::files::Wanted;

const WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 28.0;
const ROW_MARGIN: Margin = Margin::symmetric(10, 0);
const LIST_HEIGHTS: egui::Rangef = egui::Rangef { min: 2.0 * ROW_HEIGHT, max: 300.0 };
/// What the places above the list, and the name and its fault below, take of the body's height.
const HEIGHT_AROUND_LIST: f32 = 120.0;
/// The name's field takes this share of its row.
const NAME_SHARE: f32 = 0.6;
const PATH_LENGTH: usize = 4096;

pub struct Picker {
    title: String,
    wanted: Wanted,
    purpose: FileUse,
    saves: PathBuf,
    folder: PathBuf,
    /// The folder as it is being typed.
    address: String,
    listing: Result<Vec<Listed>, FileError>,
    name: String,
    fault: Option<FileError>,
    wants_focus: bool,
}

impl Picker {
    pub fn new(title: String, wanted: Wanted, purpose: FileUse, folder: PathBuf, saves: &Saves) -> Self {
        let name = if let Wanted::NewFile { name, .. } = &wanted { name.clone() } else { String::new() };
        let (address, listing, saves) =
            (folder.display().to_string(), browse(&folder), saves.root().to_owned());
        Self { title, wanted, purpose, saves, folder, address, listing, name, fault: None, wants_focus: true }
    }

    fn go_to(&mut self, folder: &Path) {
        (self.address, self.listing, self.folder) =
            (folder.display().to_string(), browse(folder), folder.to_owned());
    }

    /// Returns whether the dialog is done.
    fn accept(&mut self, cx: &mut Cx) -> bool {
        let (typed, folder) = (self.name.trim(), self.folder.clone());
        let path = match &self.wanted {
            // Reading is harmless, so a whole path may be typed.
            Wanted::File | Wanted::AnyFile | Wanted::Picture => Ok(folder.join(typed)),
            Wanted::NewFile { extension, .. } => file_name(typed, extension).map(|name| folder.join(name)),
            Wanted::Folder if typed.is_empty() => Ok(folder),
            Wanted::Folder => file_name(typed, "").map(|name| folder.join(name)),
        };
        match path {
            Ok(path)
                if matches!(self.wanted, Wanted::File | Wanted::AnyFile | Wanted::Picture)
                    && path.is_dir() =>
            {
                self.go_to(&path);
                self.name.clear();
            }
            Ok(path) => {
                cx.ask(self.purpose.clone().with(path, Overwrite::Nothing));
                return true;
            }
            Err(error) => self.fault = Some(error),
        }
        self.wants_focus = true;
        false
    }

    fn places(&mut self, ui: &mut Ui, lang: Language) {
        let home = directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let places = [
            (tr!(lang, "folder-up"), self.folder.parent().map(Path::to_owned)),
            (tr!(lang, "folder-saves"), Some(self.saves.clone())),
            (tr!(lang, "folder-home"), home),
        ];
        ui.horizontal(|ui| {
            for (label, place) in places {
                if ui.add_enabled(place.is_some(), Button::new(label)).clicked()
                    && let Some(place) = place
                {
                    self.go_to(&place);
                }
            }
            let field = widgets::text_field(&mut self.address, f32::INFINITY).char_limit(PATH_LENGTH);
            if ui.add(field).accessible_name(tr!(lang, "folder")).lost_focus() {
                // Enter here only goes to the folder.
                widgets::stray_key(ui, Key::Enter);
                self.go_to(&PathBuf::from(self.address.trim()));
            }
        });
    }

    /// Returns the entry that was clicked, and whether it was a double click.
    fn list(&self, ui: &mut Ui, lang: Language) -> Option<(Listed, bool)> {
        let height = LIST_HEIGHTS.clamp(room(ui) - HEIGHT_AROUND_LIST);
        ui.set_min_size(vec2(ui.available_width(), height));
        let entries = match &self.listing {
            Ok(entries) => entries,
            Err(error) => {
                widgets::fault(ui, &error.kind.say(lang));
                return None;
            }
        };
        let is_shown = |entry: &&Listed| match &self.wanted {
            Wanted::NewFile { extension, .. } => {
                let ending = Path::new(&entry.name).extension();
                entry.is_folder || ending.is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
            }
            Wanted::File | Wanted::AnyFile => true,
            Wanted::Picture => entry.is_folder || crate::face::picture::is_named_as_one(entry.name.as_ref()),
            Wanted::Folder => entry.is_folder,
        };
        let shown: Vec<_> = entries.iter().filter(is_shown).collect();
        let mut is_double = false;
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        let list = list.max_height(height).min_scrolled_height(height);
        let clicked = list.rows(ui, ROW_HEIGHT, shown.len(), |ui, row| {
            let entry = shown[row];
            let id = ui.make_persistent_id(("file", &entry.name));
            let row = widgets::list_row(ui, id, ROW_HEIGHT, entry.name == self.name, || entry.name.clone());
            let text = if entry.is_folder {
                widgets::strong(format!("{}/", entry.name), BODY)
            } else {
                RichText::new(&entry.name)
            };
            layout::framed(&mut layout::over(ui, &row), Frame::new().inner_margin(ROW_MARGIN))
                .horizontal_centered(|ui| widgets::row_label(ui, text));
            is_double |= row.double_clicked();
            row.clicked()
        });
        clicked.map(|row| (shown[row].clone(), is_double))
    }
}

impl Dialog for Picker {
    fn title(&self, _: Language) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        self.places(ui, cx.lang);
        let mut accepted = false;
        match widgets::well(ui).show(ui, |ui| self.list(ui, cx.lang)).inner {
            Some((entry, _)) if entry.is_folder => self.go_to(&self.folder.join(entry.name)),
            Some((entry, is_double)) => {
                accepted = is_double && self.name == entry.name;
                self.name = entry.name;
            }
            None => {}
        }
        let label = if self.wanted == Wanted::Folder {
            tr!(cx.lang, "new-folder-name")
        } else {
            tr!(cx.lang, "file-name")
        };
        let field = widgets::row(ui, label, |ui| {
            ui.add(
                widgets::text_field(&mut self.name, ui.available_width() * NAME_SHARE)
                    .char_limit(PATH_LENGTH),
            )
        });
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            widgets::select_all(&field, &self.name);
        }
        if field.changed() {
            self.fault = None;
        }
        if let Some(fault) = &self.fault {
            widgets::fault(ui, &fault.kind.say(cx.lang));
        }
        accepted |= field.lost_focus() && widgets::stray_key(ui, Key::Enter);
        accepted && self.accept(cx)
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let action = match self.wanted {
            Wanted::File | Wanted::AnyFile | Wanted::Picture => tr!(cx.lang, "picker-open"),
            Wanted::NewFile { .. } => tr!(cx.lang, "picker-save"),
            Wanted::Folder => tr!(cx.lang, "picker-use-folder"),
        };
        match confirm(ui, cx.lang, action, true) {
            Some(Answer::GoAhead) => self.accept(cx),
            Some(Answer::Cancel) => true,
            None => false,
        }
    }
}
