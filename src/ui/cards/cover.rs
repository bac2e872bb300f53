//! The cover over a hand, while one screen is passed between people.

use egui::{Align, Label, Layout, Rect, Response, Ui, vec2};

use super::paint;
use crate::face::Face;
use crate::messages::{Language, tr};
use crate::ui::kit::theme::{CONTROL_HEIGHT, MARGIN, TITLE};
use crate::ui::kit::widgets;

#[derive(Clone, Default)]
pub struct Cover {
    /// The seat of the person who has lifted it.
    lifted_by: Option<usize>,
    /// The seats whose hands are on phones, and never on this screen.
    pub on_phones: Vec<usize>,
    /// While everyone watches this screen, a hand shows only once its cover is lifted.
    pub is_watched: bool,
}

impl Cover {
    pub fn shows(&self, seat: usize, people: usize, is_wanted: bool) -> bool {
        let is_needed = (is_wanted || self.is_watched) && people > 1;
        !self.on_phones.contains(&seat) && (!is_needed || self.lifted_by == Some(seat))
    }

    pub fn is_lifted(&self) -> bool {
        self.lifted_by.is_some()
    }

    pub fn lift(&mut self, seat: usize) {
        self.lifted_by = Some(seat);
    }

    pub fn drop_unless(&mut self, seat: Option<usize>) {
        self.lifted_by.take_if(|lifter| Some(*lifter) != seat);
    }

    /// The backs of a hand and, if it is a `person`'s who can lift the cover, the button for that.
    pub fn show(
        &self,
        ui: &mut Ui,
        area: Rect,
        backs: (&Face, usize),
        person: Option<(usize, &str)>,
        lang: Language,
    ) -> Option<Response> {
        let (left, words) = area.split_left_right_at_fraction(0.45);
        let room = if person.is_some() { left } else { area }.shrink2(vec2(MARGIN, 0.0));
        for place in paint::spread(room, backs.0.size.into(), backs.1.min(MOST_BACKS), Align::Center) {
            paint::card(ui.painter(), backs.0, place.center());
        }
        let ((seat, player), words) = (person?, words.with_min_y(words.center().y - 1.5 * CONTROL_HEIGHT));
        let is_on_a_phone = self.on_phones.contains(&seat);
        let text = if is_on_a_phone {
            tr!(lang, "cover-phone", player = player)
        } else if self.is_watched {
            tr!(lang, "cover-no-phone", player = player)
        } else {
            tr!(lang, "cover-pass", player = player)
        };
        widgets::within(ui, words, Layout::top_down(Align::Center), |ui| {
            ui.add(Label::new(widgets::strong(text, TITLE)).truncate());
            (!is_on_a_phone).then(|| widgets::primary(ui, tr!(lang, "cover-lift")))
        })
    }
}

/// More would only lie on each other.
const MOST_BACKS: usize = 50;
