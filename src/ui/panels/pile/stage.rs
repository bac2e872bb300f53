//! The felt: the deck laid out at one step, and the buttons that step through it.

use egui::{Align, Align2, Id, Key, Rect, Slider, Ui, Vec2, pos2, vec2};

use super::PilePanel;
use super::analysis::before;
use crate::document::DeckWork;
use crate::face::french;
use crate::messages::{Language, Say, sentence, tr};
use crate::ui::cards::{felt, motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ALLOWED, AUTOPLAY_SECONDS, ON_FELT, QUIET_ON_FELT, REFUSED};
use crate::ui::kit::widgets;

const TITLE_HEIGHT: f32 = 26.0;

impl PilePanel {
    pub(super) fn show_stage(&mut self, ui: &mut Ui, whole: Rect, cx: &mut Cx) {
        let area = felt::controls(ui, whole, |ui| self.transport(ui, cx)).shrink2(vec2(28.0, 14.0));
        let (lang, analysis, place) = (cx.lang, &*self.analysis, self.current() - 1);
        let (head, rest) = area.split_top_bottom_at_y(area.top() + (area.height() * 0.15).clamp(64.0, 100.0));
        let (figure, lines) = self.headline(lang);
        felt::headline(ui, head, &figure, &lines);

        let (middle, tray) =
            rest.split_top_bottom_at_y(rest.bottom() - (rest.height() * 0.35).clamp(130.0, 300.0));
        let (row, words) = middle.split_top_bottom_at_y(middle.bottom() - 72.0);
        let size = paint::card_size((row.height() - TITLE_HEIGHT - 10.0).min(row.width() * 0.24).min(340.0));
        let row = Rect::from_min_size(
            pos2(row.left(), row.bottom() - size.y - TITLE_HEIGHT),
            vec2(row.width(), size.y + TITLE_HEIGHT),
        );
        let zone =
            |from: f32, to: f32| Rect::from_min_max(row.lerp_inside([from, 0.0]), row.lerp_inside([to, 1.0]));
        let cards = |zone: Rect| zone.with_min_y(zone.top() + TITLE_HEIGHT);
        let (placed, stuck, count) =
            (before(&analysis.placed, place), before(&analysis.stuck, place), analysis.cards().len());
        let is_over = place == count;

        ui.painter().rect_filled(tray, 14, theme::FELT_DEEP);
        let tray = tray.shrink2(vec2(18.0, 12.0));
        let title = if is_over {
            tr!(lang, "zone-stuck", count = stuck.len())
        } else {
            tr!(lang, "zone-stuck-so-far", count = stuck.len())
        };
        felt::title(ui, tray.min, &title, tray.width());
        self.lay_out(ui, cards(tray), paint::card_size(cards(tray).height().min(size.y)), stuck, lang);

        let pile = if is_over { row } else { zone(0.32, 0.73) };
        felt::title(ui, pile.min, &tr!(lang, "zone-pile", count = placed.len()), pile.width());
        if placed.is_empty() {
            paint::empty_slot(ui.painter(), Rect::from_min_size(cards(pile).min, size));
        }
        let fan =
            size.x * (1.0 + if is_over { 0.6 } else { 0.3 } * placed.len().saturating_sub(1) as f32) + 1.0;
        self.lay_out(ui, cards(pile).with_max_x(pile.right().min(pile.left() + fan)), size, placed, lang);

        if let Some(reason) = analysis.reason(place, lang) {
            let (coming, small) = (zone(0.0, 0.26), paint::card_size(size.y * 0.76));
            felt::title(
                ui,
                coming.min,
                &tr!(lang, "zone-to-come", count = count - place - 1),
                coming.width(),
            );
            let fitting = ((coming.width() - small.x) / (small.x * 0.28)) as usize + 1;
            for (ahead, later) in (place + 1..count).take(fitting).enumerate().rev() {
                self.card(
                    ui,
                    later,
                    Rect::from_min_size(cards(coming).min + vec2(ahead as f32 * small.x * 0.28, 0.0), small),
                    lang,
                );
            }
            let spot = zone(0.78, 1.0);
            felt::title(
                ui,
                spot.min,
                &tr!(lang, "zone-card", number = place + 1, count = count),
                spot.width() + 24.0,
            );
            let rect = self.card(ui, place, Rect::from_min_size(cards(spot).min, size), lang);
            paint::ring(
                ui.painter(),
                rect,
                if analysis.verdicts[place].is_stuck() { REFUSED } else { ALLOWED },
            );
            let bubble = painted::bubble(
                ui.painter(),
                words.center(),
                Align2::CENTER_CENTER,
                &[(reason.clone(), ON_FELT)],
                words,
            );
            widgets::describe(ui, bubble, Id::unique("reason"), || reason.clone());
        } else if !analysis.reading.notes.is_empty() {
            // The last is the note on repeats, if there is one.
            let notes: Vec<_> = analysis
                .reading
                .notes
                .iter()
                .rev()
                .take(2)
                .rev()
                .map(|note| (note.say(lang), QUIET_ON_FELT))
                .collect();
            let bubble = painted::bubble(ui.painter(), words.center(), Align2::CENTER_CENTER, &notes, words);
            widgets::describe(ui, bubble, Id::unique("notes"), || {
                notes.iter().map(|(note, _)| note.as_str()).collect()
            });
        }
    }

    /// No number is given for a deck with a fault in it: it would not be that deck's answer.
    fn headline(&self, lang: Language) -> (String, [String; 2]) {
        let (reading, stuck) = (&self.analysis.reading, self.analysis.stuck.len());
        if self.reading.is_some() {
            return ("…".to_owned(), [tr!(lang, "deck-reading"), String::new()]);
        } else if let Some(fault) = reading.faults.first() {
            return (
                "?".to_owned(),
                [
                    tr!(lang, "deck-has-fault", line = fault.line.to_string()),
                    sentence(&fault.cause.say(lang)),
                ],
            );
        }
        let best = match self.current_insight().map(|insight| &insight.best) {
            None => String::new(),
            Some(best) if !best.is_proven() => tr!(lang, "best-not-proven", count = best.stuck()),
            Some(best) if best.stuck() == stuck => tr!(lang, "best-already"),
            Some(best) => tr!(lang, "best-leaves", count = best.stuck()),
        };
        (lang.whole(stuck), [tr!(lang, "stuck-at-the-end", count = stuck), best])
    }

    /// The last of `places` side by side, as many as leave their corners in view.
    fn lay_out(&self, ui: &Ui, area: Rect, size: Vec2, places: &[u32], lang: Language) {
        let fitting = ((area.width() - size.x) / (size.x * 0.27)).max(0.0) as usize + 1;
        let shown = &places[places.len().saturating_sub(fitting)..];
        for (rect, &place) in paint::spread(area, size, shown.len(), Align::Min).zip(shown) {
            self.card(ui, place as usize, rect, lang);
        }
    }

    /// Returns where the card is just now, on its way to `rect`.
    fn card(&self, ui: &Ui, place: usize, rect: Rect, lang: Language) -> Rect {
        let card = self.analysis.cards()[place];
        let centre = motion::glide(ui.ctx(), Id::unique(("pile slide", place)), rect.center());
        paint::card(ui.painter(), &french::face(card, paint::size_of(rect)), centre, 0.0);

        widgets::describe(ui, rect, Id::unique(("pile card", place)), || card.say(lang));
        Rect::from_center_size(centre, rect.size())
    }

    fn transport(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, now, end, was) = (cx.lang, cx.now(), self.analysis.cards().len() + 1, self.current());
        // Never disabled, so that the focus stays put when the end is reached.
        let jump = |ui: &mut Ui, label: String, key: Key, to: usize| {
            (ui.button(label).clicked() || (cx.in_front && widgets::stray_key(ui, key)))
                .then_some(to.clamp(1, end))
        };
        let back = [
            jump(ui, tr!(lang, "step-start"), Key::Home, 1),
            jump(ui, tr!(lang, "step-back"), Key::PageUp, was - 1),
        ];
        let label =
            if self.next_card_at.is_some() { tr!(lang, "step-pause") } else { tr!(lang, "step-play") };
        let toggled = widgets::primary_sized(ui, label, vec2(96.0, theme::CONTROL_HEIGHT)).clicked();
        let forth = [
            jump(ui, tr!(lang, "step-next"), Key::PageDown, was + 1),
            jump(ui, tr!(lang, "step-end"), Key::End, end),
        ];
        let mut step = back
            .into_iter()
            .chain(forth)
            .flatten()
            .next()
            .inspect(|_| self.next_card_at = None)
            .unwrap_or(was);
        if toggled {
            self.next_card_at = self.next_card_at.is_none().then_some(now + AUTOPLAY_SECONDS);
            step = if was == end { 1 } else { step };
        }
        ui.add_space(12.0);
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 22.0;
        ui.visuals_mut().selection.bg_fill = theme::ACCENT;
        ui.add(Slider::new(&mut step, 1..=end).show_value(false)).accessible_name(tr!(lang, "step-slider"));

        if self.next_card_at.is_some_and(|due| now >= due) {
            (step, self.next_card_at) = (step + 1, Some(now + AUTOPLAY_SECONDS));
        }
        self.next_card_at.take_if(|_| step >= end);
        if let Some(due) = self.next_card_at {
            cx.ctx.request_repaint_after_secs((due - now) as f32);
        }
        if step != was {
            self.go_to(if step >= end { DeckWork::END } else { step }, cx);
        }
    }
}
