//! The view in which a deck is laid out: its columns beside a large sample card, onto which they are dragged.

mod back;
mod columns;
mod deck;
mod sample;

use egui::{ScrollArea, Ui};

use super::draft::Draft;
use crate::abilities::deck::{Deck, Placement, Sign, Slot, Source};
use crate::abilities::look::Colour;
use crate::messages::{Say, tr};
use crate::ui::cards::carry::Carry;
use crate::ui::context::{Cx, Request};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{FORM_GAP, SIDE_MARGIN, palette};
use crate::ui::kit::{layout, widgets};

#[derive(Default)]
pub struct Design {
    /// A column, by its place in the deck.
    carry: Carry<usize>,
    opened: Option<usize>,
    /// The back's colour while one of its channels is dragged or typed, so that all of that is one edit.
    mixing: Option<Colour>,
}

/// The selected card's deck, with every detail of that card, printed or not.
fn deck_in_view(draft: &Draft) -> Option<Deck> {
    let (set, card) = (&draft.checked().set, draft.selected_card()?);
    let mut deck = set.deck_of(card).clone();
    for (heading, _) in set.card(card).details.iter() {
        if deck.placements.iter().all(|placed| placed.heading != *heading) {
            deck.placements.push(Placement::new(Source::Detail, heading, Slot::NotPrinted, Sign::Heading));
        }
    }
    Some(deck)
}

impl Design {
    /// Returns the place of a card to select.
    pub fn show(&mut self, side: &mut Ui, sample: &mut Ui, draft: &mut Draft, cx: &mut Cx) -> Option<usize> {
        let before = deck_in_view(draft)?;
        let (mut deck, release) = (before.clone(), self.carry.update(side));
        let mut inside = layout::filled(side, palette(side).panel, SIDE_MARGIN);
        let scrolled = ScrollArea::vertical().id_salt("design").auto_shrink(false).show_following_focus(
            &mut inside,
            |ui| {
                ui.spacing_mut().item_spacing.y = FORM_GAP;
                let chosen = deck::choice(ui, draft, cx.lang);
                deck::layout(ui, &mut deck, cx.lang);
                columns::show(ui, &mut deck, &mut self.carry, &mut self.opened, cx.lang);
                deck::size_and_colour(ui, &mut deck, draft, cx.lang);
                back::show(ui, &mut deck, draft, &mut self.mixing, cx);
                if draft.work().sheet().is_some() {
                    widgets::note(ui, tr!(cx.lang, "design-kept"));
                }
                chosen
            },
        );
        sample::show(sample, &mut deck, draft, &mut self.carry, release, cx.lang);
        if deck != before {
            let moved =
                deck.placements.iter().zip(&before.placements).filter(|(now, then)| now.slot != then.slot);
            for (placed, _) in moved {
                cx.announce(cx.lang.at(columns::name(placed, cx.lang), placed.slot.say(cx.lang)));
                // The files that it names are beside the sheet.
                if placed.slot == Slot::Picture && draft.work().sheet().is_some() {
                    cx.ask(Request::ReloadSheet);
                }
            }
            draft.edit_deck(cx, |old| *old = deck);
        }
        scrolled.inner
    }
}
