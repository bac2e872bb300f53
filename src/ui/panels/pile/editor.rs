//! The deck's text, with each line's number on its left and what became of it on its right.

use egui::text::LayoutJob;
use egui::{Align2, Frame, Id, Margin, Rect, ScrollArea, TextEdit, TextFormat, Ui, pos2, vec2};

use super::PilePanel;
use super::analysis::before;
use crate::formats::deck::Note;
use crate::formats::text;
use crate::messages::{Language, Say, excerpt, sentence, tr};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, BODY, SMALL, palette, regular};
use crate::ui::kit::widgets;

const LINE_HEIGHT: f32 = 24.0;
/// A longer text is a list that draws only what is in view.
const EDITABLE_LINES: usize = 5_000;
const EDITABLE_BYTES: usize = 300_000;
/// Taller than this, a list's positions lose too much to rounding.
const TALLEST_LIST: f32 = 4e6;
const VERDICT_WIDTH: i8 = 84;

impl PilePanel {
    fn is_read_only(&self) -> bool {
        self.work.text.now().len() > EDITABLE_BYTES
            || self.analysis.line_count() > EDITABLE_LINES + 1
            || self.reading.is_some()
    }

    fn number_width(&self) -> f32 {
        18.0 + 7.5 * (self.analysis.line_count().max(10).ilog10() + 1) as f32
    }

    pub(super) fn show_editor(&mut self, ui: &mut Ui, rect: Rect, cx: &mut Cx) {
        ui.painter().rect_filled(rect, theme::BOX_RADIUS, palette(ui).bar);
        let is_typed_in = ui.memory(|memory| memory.has_focus(Id::unique("deck text")));
        let as_list = self.is_read_only()
            && !(is_typed_in && self.work.text.now().len() <= EDITABLE_BYTES && self.reading.is_some());
        widgets::within(ui, rect.shrink(5.0), widgets::column(), |ui| {
            let scroll = ScrollArea::vertical().id_salt("deck").auto_shrink(false);
            scroll.show_viewport(ui, |ui, view| {
                if as_list { self.list(ui, view, cx.lang) } else { self.field(ui, view, cx) }
            });
        });
        if is_typed_in {
            ui.painter().rect_stroke(
                rect,
                theme::BOX_RADIUS,
                (1.5, palette(ui).accent),
                egui::StrokeKind::Inside,
            );
        }
    }

    fn field(&mut self, ui: &mut Ui, view: Rect, cx: &mut Cx) {
        // A huge paste must not be laid out, so it replaces the deck as one made anywhere else does.
        let is_long = |text: &str| text.len() > EDITABLE_BYTES || text.lines().count() > EDITABLE_LINES;
        let is_huge = |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if is_long(text));
        if cx.in_front
            && let Some(egui::Event::Paste(text)) =
                ui.input_mut(|input| input.events.extract_if(.., is_huge).next())
        {
            return self.replace_text(&text, cx);
        }
        let mut text = self.work.text.now().to_string();
        let format = TextFormat {
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::simple(regular(BODY), palette(ui).text)
        };
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = LayoutJob::single_section(text.as_str().to_owned(), format.clone());
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let margin = Margin { left: self.number_width() as i8, right: VERDICT_WIDTH, top: 0, bottom: 0 };
        let field = TextEdit::multiline(&mut text)
            .id(Id::unique("deck text"))
            .frame(Frame::new().inner_margin(margin))
            .layouter(&mut layouter);
        let output = field
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, view.height() - 2.0))
            .desired_rows(1)
            .hint_text("C 8")
            .show(ui);
        let whole = output.response.rect;
        if output.response.response.accessible_name(tr!(cx.lang, "deck-text")).changed() {
            let same_step = self.gesture.goes_on(cx);
            self.set_text(&text::pasted(&text), same_step, cx);
        }
        let (mut line, mut begins_line) = (1, true);
        for row in &output.galley.rows {
            let top = output.galley_pos.y + row.pos.y;
            let rect = Rect::from_x_y_ranges(whole.x_range(), top..=top + LINE_HEIGHT);
            if begins_line && ui.is_rect_visible(rect) {
                self.annotate(ui, rect, line, cx.lang);
            }
            if self.reveal_line.take_if(|wanted| *wanted == line).is_some() {
                ui.scroll_to_rect(rect, None);
            }
            begins_line = row.ends_with_newline;
            line += usize::from(begins_line);
        }
    }

    fn list(&mut self, ui: &mut Ui, view: Rect, lang: Language) {
        let (lines, in_view) = (self.analysis.line_count(), (view.height() / LINE_HEIGHT) as usize);
        let (_, whole) =
            ui.allocate_space(vec2(ui.available_width(), (lines as f32 * LINE_HEIGHT).min(TALLEST_LIST)));
        let (travel, last_top) =
            (f64::from(whole.height() - view.height()).max(1.0), lines.saturating_sub(in_view) as f64);
        if let Some(line) = self.reveal_line.take() {
            let top = (line.saturating_sub(in_view / 2) as f64 / last_top.max(1.0) * travel) as f32;
            ui.scroll_to_rect(
                Rect::from_min_size(whole.min + vec2(0.0, top), view.size()),
                Some(egui::Align::Min),
            );
        }
        let first = (f64::from(view.top()) / travel * last_top).round() as usize;
        let seen = view.translate(whole.min.to_vec2());
        widgets::describe(ui, seen, Id::unique("deck list"), || tr!(lang, "deck-read-only"))
            .on_hover_text_at_pointer(tr!(lang, "deck-read-only"));
        for (row, line) in (first + 1..=lines).take(in_view + 1).enumerate() {
            let rect = Rect::from_min_size(
                pos2(whole.left(), seen.top().round() + row as f32 * LINE_HEIGHT),
                vec2(whole.width(), LINE_HEIGHT),
            );
            let (at, width) = (
                rect.left_center() + vec2(self.number_width(), 0.0),
                rect.width() - self.number_width() - f32::from(VERDICT_WIDTH),
            );
            let own = self.analysis.line(line);
            painted::label(
                ui.painter(),
                at,
                Align2::LEFT_CENTER,
                &excerpt(&own[..own.floor_char_boundary(400)]),
                (regular(BODY), palette(ui).text),
                width,
            );
            self.annotate(ui, rect, line, lang);
        }
    }

    fn annotate(&self, ui: &Ui, rect: Rect, line: usize, lang: Language) {
        let (colours, reading, cards) = (palette(ui), &self.analysis.reading, self.analysis.cards_on(line));
        let fault = reading.faults.iter().find(|fault| fault.line == line);
        let is_title =
            reading.notes.iter().any(|note| matches!(note, Note::Title { line: own, .. } if *own == line));
        let stuck =
            before(&self.analysis.stuck, cards.end).len() - before(&self.analysis.stuck, cards.start).len();
        let ink = if stuck > 0 { colours.refused } else { colours.allowed };
        let (words, ink) = match &self.analysis.verdicts[cards.clone()] {
            _ if fault.is_some() => (format!("⚠ {}", tr!(lang, "line-fault")), colours.refused),
            [] if is_title => (tr!(lang, "line-title"), colours.quiet),
            [] => (String::new(), ink),
            [verdict] => (verdict.say(lang), ink),
            _ => (tr!(lang, "line-stuck", stuck = stuck, cards = cards.len()), ink),
        };
        if let Some(fault) = fault {
            ui.painter().rect_filled(rect, 5, colours.refused.gamma_multiply(0.14));
            ui.interact(rect, Id::unique(("deck fault", line)), egui::Sense::hover())
                .on_hover_text(sentence(&fault.cause.say(lang)));
        } else if cards.contains(&(self.current() - 1)) && !self.work.puzzling {
            ui.painter().rect_filled(rect, 5, colours.text.gamma_multiply(0.09));
        }
        let number_at = rect.left_center() + vec2(self.number_width() - 12.0, 0.0);
        ui.painter().text(number_at, Align2::RIGHT_CENTER, line, regular(SMALL), colours.quiet);
        painted::label(
            ui.painter(),
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &words,
            (regular(SMALL), ink),
            VERDICT_WIDTH.into(),
        );
    }
}
