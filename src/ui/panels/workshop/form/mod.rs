//! The form for one card. Each of its sections is a file, and edits a copy of the card.

mod gives;
mod identity;
mod names;
mod removes;
mod requires;
mod rows;
mod target;
mod text;

use egui::{ScrollArea, Ui};

use self::names::Names;
use super::draft::Draft;
use crate::ui::context::Cx;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::FORM_GAP;

#[derive(Default)]
pub struct Form {
    name_wants_focus: bool,
}

impl Form {
    /// The next thing typed will replace the card's name.
    pub fn focus_name(&mut self) {
        self.name_wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let scroll = ScrollArea::vertical().id_salt("form").auto_shrink(false);
        scroll.show_following_focus(ui, |ui| self.sections(ui, draft, cx));
    }

    fn sections(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let (lang, place) = (cx.lang, draft.selected());
        let Some(mut card) = draft.spec().cards.get(place).cloned() else { return };
        let names = Names { set: &draft.checked().set, lang };
        ui.spacing_mut().item_spacing.y = FORM_GAP;

        let new_name = identity::show(ui, &mut card, draft, std::mem::take(&mut self.name_wants_focus), lang);
        gives::show(ui, &mut card, &names);
        requires::show(ui, &mut card, &names);
        removes::show(ui, &mut card, &names);
        target::show(ui, &mut card, lang);
        text::show(ui, &mut card, place, lang);

        if let Some(name) = new_name {
            draft.edit(cx, |spec| spec.rename_card(place, &name));
        } else if card != draft.spec().cards[place] {
            draft.edit(cx, |spec| spec.cards[place] = card);
        }
    }
}
