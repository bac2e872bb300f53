//! Choosing a picture for a card or for the set's back: from the library, or from a file.

use egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::abilities::look::Picture;
use crate::face::picture::Art;
use crate::face::picture::library::{Entry, LIBRARY};
use crate::face::swatch;
use crate::messages::{Language, tr};
use crate::ui::cards::paint;
use crate::ui::context::dialog::room;
use crate::ui::context::{Cx, Dialog, Intent, Request};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{RADIUS, SMALL, TIGHT_GAP, palette, regular};
use crate::ui::kit::{painted, widgets};

const WIDTH: f32 = 760.0;
const GRID_HEIGHT: f32 = 440.0;
/// What the search field and the grid's margins take of the body's height.
const HEIGHT_AROUND_GRID: f32 = 70.0;
const CELL: Vec2 = vec2(104.0, 104.0);
const PICTURE_SIDE: f32 = 76.0;

#[derive(Default)]
pub struct PictureLibrary {
    search: String,
    has_had_focus: bool,
    is_for_back: bool,
}

impl PictureLibrary {
    pub fn for_back() -> Self {
        Self { is_for_back: true, ..Self::default() }
    }
}

/// Returns whether it was clicked.
fn cell(ui: &mut Ui, entry: &Entry, lang: Language) -> bool {
    let ((_, rect), name) = (ui.allocate_space(CELL), entry.name(lang));
    let response =
        widgets::hotspot(ui, rect, Id::unique(("picture", entry.id)), Sense::click(), || name.to_owned());
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, palette(ui).hover);
    }
    let picture = Rect::from_center_size(
        rect.center_top() + Vec2::DOWN * (TIGHT_GAP + PICTURE_SIDE / 2.0),
        Vec2::splat(PICTURE_SIDE),
    );
    paint::marks(ui.painter(), &swatch(Art::Drawing(entry.drawing), PICTURE_SIDE), picture.center());
    let foot = rect.center_bottom() - Vec2::DOWN * TIGHT_GAP;
    painted::label(
        ui.painter(),
        foot,
        Align2::CENTER_BOTTOM,
        name,
        (regular(SMALL), palette(ui).text),
        CELL.x,
    );
    response.on_hover_text(name).clicked()
}

impl Dialog for PictureLibrary {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "picture-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, prompt) = (cx.lang, tr!(cx.lang, "picture-search"));
        let field = ui.add(widgets::text_field(&mut self.search, f32::INFINITY).hint_text(&prompt));
        if !std::mem::replace(&mut self.has_had_focus, true) {
            field.request_focus();
        }
        field.accessible_name(prompt);
        let found: Vec<&Entry> = LIBRARY.iter().filter(|entry| entry.is_found_by(&self.search)).collect();
        let height = (room(ui) - HEIGHT_AROUND_GRID).min(GRID_HEIGHT);
        let mut chosen = None;
        widgets::well(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            if found.is_empty() {
                widgets::note(ui, tr!(lang, "picture-none-found"));
            }
            let rows: Vec<_> = found.chunks(((ui.available_width() / CELL.x) as usize).max(1)).collect();
            let grid =
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
            grid.rows(ui, CELL.y, rows.len(), |ui, row| {
                let clicked =
                    ui.horizontal(|ui| widgets::clicked(rows[row], |entry| cell(ui, entry, lang))).inner;
                chosen = chosen.or(clicked);
                clicked.is_some()
            });
        });
        if let Some(entry) = chosen {
            let picture = Picture::Library(entry.id.to_owned());
            cx.ask(if self.is_for_back {
                Request::SetBackPicture(picture)
            } else {
                Request::SetPicture(Some(picture))
            });
        }
        chosen.is_some()
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let is_cancelled = ui.button(tr!(cx.lang, "cancel")).clicked();
        let file = if self.is_for_back { Intent::BackPicture } else { Intent::CardPicture };
        let mut others = vec![(tr!(cx.lang, "picture-from-file"), file.ask_which())];
        others.extend(
            (!self.is_for_back).then(|| (tr!(cx.lang, "picture-by-name"), Request::SetPicture(None))),
        );
        let asked =
            others.into_iter().fold(
                None,
                |asked, (label, request)| if ui.button(label).clicked() { Some(request) } else { asked },
            );
        let is_done = is_cancelled || asked.is_some();
        cx.outbox.requests.extend(asked);
        is_done
    }
}
