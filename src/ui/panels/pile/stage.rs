//! The felt: the deck laid out at one step.

use egui::{Align, Align2, Color32, Id, Rangef, Rect, Ui, Vec2, vec2};

use super::analysis::{Analysis, before};
use super::draft::Draft;
use crate::face::{ASPECT, french};
use crate::messages::{Language, Say, sentence, tr};
use crate::ui::cards::felt::{self, Headline, TITLE_HEIGHT, under_title};
use crate::ui::cards::{motion, paint};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{ALLOWED, ON_FELT, QUIET_ON_FELT, REFUSED};
use crate::ui::kit::{painted, widgets};

const HEADLINE_SHARE: f32 = 0.15;
const HEADLINE_HEIGHTS: Rangef = Rangef { min: 64.0, max: 100.0 };
/// Of the height under the headline.
const TRAY_SHARE: f32 = 0.35;
const TRAY_HEIGHTS: Rangef = Rangef { min: 130.0, max: 560.0 };
const WORDS_HEIGHT: f32 = 72.0;
const MOST_NOTES: usize = 2;

/// Where the three zones lie, as shares of the felt's width.
const COMING_ZONE: Rangef = Rangef { min: 0.0, max: 0.26 };
const PILE_ZONE: Rangef = Rangef { min: 0.32, max: 0.73 };
const CURRENT_ZONE: Rangef = Rangef { min: 0.78, max: 1.0 };
/// The last zone's title may run this far into the felt's margin.
const TITLE_OVERHANG: f32 = 24.0;

const ROOM_ABOVE_TITLES: f32 = 10.0;
const TALLEST_CARD: f32 = 680.0;
/// A card is no taller than this share of the felt's width, so that it fits its zone.
const CARD_SHARE: f32 = 0.24;
const COMING_SCALE: f32 = 0.76;
/// How much of a covered card's width shows.
const LEAST_SHOWN: f32 = 0.2;
const SHOWN_OF_COMING: f32 = 0.28;
const SHOWN_IN_PILE: f32 = 0.3;
const SHOWN_AT_END: f32 = 0.6;
/// A corner's letter is no narrower than this, however small its card.
const LEAST_STEP: f32 = 15.0;
const SMALLEST_STUCK: f32 = 70.0;
/// Added to a fan's width, so that rounding never drops its first card.
const FAN_SLACK: f32 = 1.0;

pub fn show(ui: &mut Ui, draft: &Draft, lang: Language) {
    let sizes = [Size::relative(HEADLINE_SHARE).with_range(HEADLINE_HEIGHTS), Size::remainder()];
    let [head, mut rest] = layout::rows(ui, 0.0, sizes);
    headline(draft, lang).show(ui, head.max_rect());
    let sizes =
        [Size::remainder(), Size::exact(WORDS_HEIGHT), Size::relative(TRAY_SHARE).with_range(TRAY_HEIGHTS)];
    let [row, words, tray] = layout::rows(&mut rest, 0.0, sizes).map(|part| part.max_rect());

    let height = (row.height() - TITLE_HEIGHT - ROOM_ABOVE_TITLES).min(row.width() * CARD_SHARE);
    let size = paint::card_size(height.min(TALLEST_CARD));
    let row = row.with_min_y(row.bottom() - size.y - TITLE_HEIGHT);
    let zone = |shares: Rangef| {
        Rect::from_min_max(row.lerp_inside([shares.min, 0.0]), row.lerp_inside([shares.max, 1.0]))
    };
    let stage = Stage { ui, deck: draft.analysis(), place: draft.current() - 1, size, lang };
    stage.stuck(tray);
    if let Some(reason) = stage.deck.reason(stage.place, lang) {
        stage.pile(zone(PILE_ZONE), SHOWN_IN_PILE);
        stage.coming(zone(COMING_ZONE));
        stage.current(zone(CURRENT_ZONE));
        bubble(ui, words, "reason", &[(reason, ON_FELT)]);
    } else {
        stage.pile(row, SHOWN_AT_END);
        // The last is the note on repeats, if there is one.
        let notes = &stage.deck.reading.notes;
        let last = &notes[notes.len().saturating_sub(MOST_NOTES)..];
        let lines: Vec<_> = last.iter().map(|note| (note.say(lang), QUIET_ON_FELT)).collect();
        if !lines.is_empty() {
            bubble(ui, words, "notes", &lines);
        }
    }
}

/// No number is given for a deck with a fault in it: it would not be that deck's answer.
fn headline(draft: &Draft, lang: Language) -> Headline {
    if draft.is_reading() {
        return Headline {
            figure: "…".to_owned(), first: tr!(lang, "deck-reading"), second: String::new()
        };
    }
    if let Some(fault) = draft.analysis().reading.faults.first() {
        return Headline {
            figure: "?".to_owned(),
            first: tr!(lang, "deck-has-fault", line = fault.line.to_string()),
            second: sentence(&fault.cause.say(lang)),
        };
    }
    let stuck = draft.analysis().stuck.len();
    let second = match draft.best_order() {
        None => String::new(),
        Some(best) if !best.is_proven() => tr!(lang, "best-not-proven", count = best.stuck()),
        Some(best) if best.stuck() == stuck => tr!(lang, "best-already"),
        Some(best) => tr!(lang, "best-leaves", count = best.stuck()),
    };
    Headline { figure: lang.whole(stuck), first: tr!(lang, "stuck-at-the-end", count = stuck), second }
}

fn bubble(ui: &Ui, area: Rect, name: &str, lines: &[(String, Color32)]) {
    let rect = painted::bubble(ui.painter(), area.center(), Align2::CENTER_CENTER, lines, area);
    widgets::describe(ui, rect, Id::unique(name), || lines.iter().map(|(line, _)| line.as_str()).collect());
}

struct Stage<'a> {
    ui: &'a Ui,
    deck: &'a Analysis,
    /// In the deck, of the card being looked at. At the end it is the number of cards.
    place: usize,
    /// Of a card on the pile.
    size: Vec2,
    lang: Language,
}

impl Stage<'_> {
    fn stuck(&self, tray: Rect) {
        let stuck = before(&self.deck.stuck, self.place);
        let title = if self.place == self.deck.cards().len() {
            tr!(self.lang, "zone-stuck", count = stuck.len())
        } else {
            tr!(self.lang, "zone-stuck-so-far", count = stuck.len())
        };
        let area = felt::tray(self.ui, tray, &title);
        // The cards shrink before any is left out.
        let widest = (area.width() - FAN_SLACK) / (1.0 + LEAST_SHOWN * stuck.len().saturating_sub(1) as f32);
        let height = (widest.floor() / ASPECT).max(SMALLEST_STUCK).min(area.height()).min(self.size.y);
        self.lay_out(area, paint::card_size(height), stuck);
    }

    /// `shown` is how much of each covered card's width shows, if there is room.
    fn pile(&self, zone: Rect, shown: f32) {
        let (placed, area) = (before(&self.deck.placed, self.place), under_title(zone));
        felt::title(self.ui, zone.min, &tr!(self.lang, "zone-pile", count = placed.len()), zone.width());
        if placed.is_empty() {
            paint::empty_slot(self.ui.painter(), Rect::from_min_size(area.min, self.size));
        }
        let fan = self.size.x * (1.0 + shown * placed.len().saturating_sub(1) as f32) + FAN_SLACK;
        self.lay_out(area.with_max_x(area.right().min(area.left() + fan)), self.size, placed);
    }

    fn coming(&self, zone: Rect) {
        let coming = self.place + 1..self.deck.cards().len();
        felt::title(self.ui, zone.min, &tr!(self.lang, "zone-to-come", count = coming.len()), zone.width());
        let size = paint::card_size(self.size.y * COMING_SCALE);
        let step = size.x * SHOWN_OF_COMING;
        let fitting = ((zone.width() - size.x) / step) as usize + 1;
        for (ahead, place) in coming.take(fitting).enumerate().rev() {
            self.card(
                place,
                Rect::from_min_size(under_title(zone).min + vec2(ahead as f32 * step, 0.0), size),
            );
        }
    }

    fn current(&self, zone: Rect) {
        let title = tr!(self.lang, "zone-card", number = self.place + 1, count = self.deck.cards().len());
        felt::title(self.ui, zone.min, &title, zone.width() + TITLE_OVERHANG);
        let rect = self.card(self.place, Rect::from_min_size(under_title(zone).min, self.size));
        let colour = if self.deck.verdicts[self.place].is_stuck() { REFUSED } else { ALLOWED };
        paint::ring(self.ui.painter(), rect, colour);
    }

    /// The last of `places` side by side, as many as leave their corners in view, and a count of the rest.
    fn lay_out(&self, area: Rect, size: Vec2, places: &[u32]) {
        let fitting =
            ((area.width() - size.x) / (size.x * LEAST_SHOWN).max(LEAST_STEP)).max(0.0) as usize + 1;
        let shown = &places[places.len().saturating_sub(fitting)..];
        for (rect, &place) in paint::spread(area, size, shown.len(), Align::Min).zip(shown) {
            self.card(place as usize, rect);
        }
        if shown.len() < places.len() {
            let more = [(tr!(self.lang, "zone-more", count = places.len() - shown.len()), ON_FELT)];
            let rect = painted::bubble(
                self.ui.painter(),
                area.left_top() + Vec2::DOWN * size.y,
                Align2::LEFT_BOTTOM,
                &more,
                area,
            );
            widgets::describe(self.ui, rect, Id::unique(("more cards", shown[0])), || more[0].0.clone());
        }
    }

    /// Returns where the card is just now, on its way to `rect`.
    fn card(&self, place: usize, rect: Rect) -> Rect {
        let (ui, card) = (self.ui, self.deck.cards()[place]);
        let centre = motion::glide(ui.ctx(), Id::unique(("pile slide", place)), rect.center());
        paint::card(ui.painter(), &french::face(card, paint::size_of(rect)), centre);
        widgets::describe(ui, rect, Id::unique(("pile card", place)), || card.say(self.lang));
        Rect::from_center_size(centre, rect.size())
    }
}
