//! The card's name and its number of copies, with its problems under them.

use egui::{Id, Ui};

use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{CardSpec, Fault, MOST_COPIES};
use crate::messages::layout::deck_name;
use crate::messages::{Language, Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets::{self, heading};
use crate::ui::panels::workshop::draft::Draft;

/// A little more than the field needs, for its heading.
const COPIES_WIDTH: f32 = NUMBER_WIDTH + GAP;

/// Returns a new name, which is not put in `card` because other cards' requirements must follow it.
///
/// A name that is empty or taken is pointed out and not returned: typing through another card's
/// name would otherwise carry off the requirements that name that one.
pub fn show(
    ui: &mut Ui,
    card: &mut CardSpec,
    draft: &Draft,
    takes_focus: bool,
    lang: Language,
) -> Option<String> {
    let (place, checked) = (draft.selected(), draft.checked());
    let check = |name: &str| match checked.set.find(name) {
        _ if name.trim().is_empty() => Err(Fault::NoName),
        Some(other) if other.index() != place => Err(Fault::NameTwice),
        _ => Ok(name.to_owned()),
    };
    let [mut name, mut copies] = layout::columns(ui, GAP, [Size::remainder(), Size::exact(COPIES_WIDTH)]);

    let (label, id) = (heading(&mut name, tr!(lang, "field-name")), Id::unique(("card name", place)));
    let (field, typed) = widgets::name_field(&mut name, id, &card.name, check);
    if takes_focus {
        widgets::select_all(&field, &card.name);
    }
    field.labelled_by(label.id);

    let label = heading(&mut copies, tr!(lang, "field-count"));
    widgets::number(&mut copies, lang, &mut card.count, 0..=MOST_COPIES, NUMBER_WIDTH).labelled_by(label.id);
    ui.advance_cursor_after_rect(name.min_rect() | copies.min_rect());

    // In a scope of their own, so that their coming and going does not change the fields' ids.
    ui.scope(|ui| {
        if let Some(Err(fault)) = &typed {
            widgets::fault(ui, &fault.say(lang));
        }
        rows::problems(ui, draft, None);
    });
    typed?.ok()
}

/// Each shows only where there is something to choose.
pub fn title_and_deck(ui: &mut Ui, card: &mut CardSpec, draft: &Draft, lang: Language) {
    const WIDTH: f32 = 200.0;
    if let Some(title) = &mut card.title {
        widgets::row(ui, tr!(lang, "form-title"), |ui| {
            ui.add(widgets::text_field(title, WIDTH).id_salt(draft.selected()))
        });
    }
    let (decks, label) = (draft.checked().set.decks(), tr!(lang, "field-deck"));
    if let Some(mut chosen) = decks.iter().position(|deck| deck.name == card.deck).filter(|_| decks.len() > 1)
    {
        let all = Vec::from_iter(0..decks.len());
        widgets::row(ui, &label, |ui| {
            drop_down(ui, &label, WIDTH, &mut chosen, &all, |place| deck_name(&decks[place], lang))
        });
        card.deck.clone_from(&decks[chosen].name);
    }
}
