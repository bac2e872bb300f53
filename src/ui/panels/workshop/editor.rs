//! The main part of the workshop: the form, and beside it the card's face, the categories and the gallery.

use egui::{Margin, Rangef, Ui};

use super::draft::Draft;
use super::form::Form;
use super::gallery::Gallery;
use super::listing::Listing;
use super::{categories, preview};
use crate::face::ASPECT;
use crate::ui::context::Cx;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{MARGIN, WIDE_GAP};

pub const OUTER_MARGIN: Margin = Margin::symmetric(MARGIN as i8, WIDE_GAP as i8);
/// From this width on, the gallery has a column of its own.
const WIDE: f32 = 1_150.0;
/// Beside the gallery, these are shares of the whole width.
const FORM_SHARE: f32 = 0.33;
const FORM_WIDTHS: Rangef = Rangef { min: 408.0, max: 620.0 };
const PREVIEW_SHARE: f32 = 0.2;
/// The same where the preview is alone beside the form.
const LONE_PREVIEW_SHARE: f32 = 0.36;
const PREVIEW_WIDTHS: Rangef = Rangef { min: 236.0, max: 460.0 };
/// The form's share where the gallery takes the preview's place.
const HALF: f32 = 0.5;
/// The most that the card's face takes of its column's height. The categories have the rest.
const FACE_SHARE: f32 = 0.58;

#[derive(Default)]
pub struct Editor {
    pub form: Form,
    /// Where there is no room for both, the gallery is shown and not the face and the categories.
    prefers_gallery: bool,
    pub gallery: Gallery,
}

impl Editor {
    /// What a switch for the gallery sets, if `ui` is narrow enough to need one.
    pub fn gallery_switch(&mut self, ui: &Ui) -> Option<&mut bool> {
        (ui.available_width() < WIDE).then_some(&mut self.prefers_gallery)
    }

    /// Returns the place of the card that was chosen in the gallery.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        listing: &mut Listing,
        cx: &mut Cx,
    ) -> Option<usize> {
        let switch = self.gallery_switch(ui).copied();
        let ui = &mut layout::framed(ui, egui::Frame::new().inner_margin(OUTER_MARGIN));
        let form_width = |share| Size::relative(share).with_range(FORM_WIDTHS);
        let preview_width = |share| Size::relative(share).with_range(PREVIEW_WIDTHS);
        let (mut form, card, gallery) = match switch {
            None => {
                let widths = [form_width(FORM_SHARE), preview_width(PREVIEW_SHARE), Size::remainder()];
                let [form, card, gallery] = layout::columns(ui, WIDE_GAP, widths);
                (form, Some(card), Some(gallery))
            }
            Some(true) => {
                let [form, gallery] = layout::columns(ui, WIDE_GAP, [form_width(HALF), Size::remainder()]);
                (form, None, Some(gallery))
            }
            Some(false) => {
                let widths = [Size::remainder(), preview_width(LONE_PREVIEW_SHARE)];
                let [form, card] = layout::columns(ui, WIDE_GAP, widths);
                (form, Some(card), None)
            }
        };
        self.form.show(&mut layout::boxed(&mut form), draft, cx);
        if let Some(mut card) = card {
            self.face_and_categories(&mut card, draft, cx);
        }
        self.gallery.show(&mut gallery?, draft, listing.of(draft.checked()), cx)
    }

    fn face_and_categories(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let height = Size::relative(FACE_SHARE).at_most(ui.available_width() / ASPECT);
        let [face, mut categories] = layout::rows(ui, WIDE_GAP, [height, Size::remainder()]);
        preview::show(&face, draft);
        categories::show(&mut layout::boxed(&mut categories), draft, cx);
    }
}
