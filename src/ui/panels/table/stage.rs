//! Cards that are shown to everyone: a bot's before it lands, and one whose text the players apply.

use std::sync::Arc;

use egui::{Id, Label, Rect, RichText, Ui, vec2};

use crate::abilities::CardId;
use crate::face::Face;
use crate::face::card::{Artist, Medium};
use crate::messages::card_text;
use crate::messages::{Language, tr};
use crate::ui::cards::{motion, paint};
use crate::ui::context::{Cx, Dialog};
use crate::ui::kit::theme::{self, ACCENT, BUBBLE, GAP, LARGE};
use crate::ui::kit::widgets;

const READ_OUT_HEIGHT: f32 = 250.0;

pub fn slide() -> Id {
    Id::unique("stage slide")
}

/// Where in the `hand` a bot's card goes.
pub fn place(hand: Rect) -> Rect {
    let size = paint::card_size(hand.height() - 3.0 * GAP);
    Rect::from_min_size((hand.left_top() + vec2(0.0, GAP)).round(), size)
}

pub fn show_bots_card(ui: &Ui, artist: Artist, card: CardId, home: Rect) {
    let painter = paint::overlay(ui);
    painter.rect_filled(home.expand(GAP), theme::BOX_RADIUS, BUBBLE);
    let centre = motion::settle(ui.ctx(), slide(), home.center());
    paint::card(&painter, &artist.face(card, paint::size_of(home), Medium::Screen), centre);
    paint::ring(&painter, Rect::from_center_size(centre, home.size()), ACCENT);
    widgets::describe(ui, home, Id::unique("stage"), || artist.set.name(card).to_owned());
}

/// A text-only card that has just been played. The bots wait while it is read.
pub struct ReadOut {
    title: String,
    face: Arc<Face>,
    text: String,
}

impl ReadOut {
    pub fn new(title: String, artist: Artist, card: CardId) -> Self {
        let face = artist.face(card, paint::card_size(READ_OUT_HEIGHT).into(), Medium::Screen);
        Self { title, face, text: card_text::text(artist.set, card) }
    }
}

impl Dialog for ReadOut {
    fn title(&self, _: Language) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(paint::card_size(READ_OUT_HEIGHT));
            paint::card(ui.painter(), &self.face, rect.center());
            ui.vertical(|ui| {
                ui.add(Label::new(RichText::new(&self.text).size(LARGE)).wrap());
                widgets::note(ui, tr!(cx.lang, "read-out-note"));
            });
        });
        false
    }
}
