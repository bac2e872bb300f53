//! A card as it is printed, and large enough to read.

use egui::{Align2, Area, Frame, Id, Order, Rect, Ui, Vec2};

use super::paint;
use crate::abilities::CardId;
use crate::face::card::Artist;
use crate::face::{Face, Mark};
use crate::ui::kit::theme::{GAP, SMALL};

const LONGER_SIDE: f32 = 340.0;
/// Of the window's height.
const LARGEST_SHARE: f32 = 0.85;

/// Returns whether all of its words are there, and can be read.
pub fn face(ui: &mut Ui, face: &Face) -> bool {
    let (size, sizes) = (
        Vec2::from(face.size),
        face.marks
            .iter()
            .filter_map(|mark| if let Mark::Text { size, .. } = mark { Some(*size) } else { None }),
    );
    let for_small_print = SMALL / sizes.fold(f32::MAX, f32::min);
    let most = LARGEST_SHARE * ui.ctx().content_rect().height() / size.max_elem();
    let scale = (LONGER_SIDE / size.max_elem()).max(for_small_print).min(most);
    let (_, room) = ui.allocate_space(size * scale);
    paint::fitted(ui.painter(), face, room);
    !face.words_are_cut && scale >= for_small_print
}

pub fn show(ui: &mut Ui, artist: Artist, card: CardId) {
    if !face(ui, &artist.printed(card)) {
        ui.label(artist.in_words(card));
    }
}

/// At the top of a table's `side` column, where it hides nothing that lies on the felt.
pub fn aside(ui: &Ui, side: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique("enlarged")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(Align2::RIGHT_TOP).fixed_pos(side.right_top() + Vec2::new(-GAP, GAP)).show(ui.ctx(), |ui| {
        Frame::popup(&ui.ctx().global_style()).show(ui, |ui| {
            ui.set_max_width(side.width() - 4.0 * GAP);
            contents(ui);
        })
    });
}
