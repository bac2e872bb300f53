//! The deck's text, with each line's number on its left and what became of it on its right.

use egui::text::LayoutJob;
use egui::{Align2, Frame, Id, Margin, Rect, ScrollArea, TextEdit, TextFormat, Ui, pos2, vec2};

use super::analysis::{Analysis, before};
use super::draft::{Draft, LARGE_TEXT};
use crate::formats::deck::Note;
use crate::messages::{Language, Say, excerpt, sentence, tr};
use crate::ui::context::Cx;
use crate::ui::kit::theme::{BODY, BOX_RADIUS, OUTLINE, SMALL, WIDE_GAP, palette, regular};
use crate::ui::kit::widgets;
use crate::ui::kit::{layout, painted};

const LINE_HEIGHT: f32 = 24.0;
/// A field lays out all of its text, at some 450 bytes a letter. So a large text, or one with more
/// lines than this, is a list that draws only what is in view.
const EDITABLE_LINES: usize = 5_000;
/// So is one with a longer line than this, which a field would lay out anew at every key.
const EDITABLE_LINE_BYTES: usize = 10_000;
/// Taller than this, a list's positions lose too much to rounding.
const TALLEST_LIST: f32 = 4e6;
const VERDICT_WIDTH: i8 = 84;
const VERDICT_INSET: f32 = 6.0;
/// Beside the digits of a line's number.
const NUMBER_PADDING: f32 = 18.0;
const DIGIT_WIDTH: f32 = 7.5;
const PADDING: i8 = 5;
/// The field is this much lower than its view, so that rounding never brings a scroll bar.
const SLACK: f32 = 2.0;
/// More of a line than this is never in view.
const LISTED_BYTES: usize = 400;
const HIGHLIGHT_RADIUS: u8 = 5;
const FAULT_OPACITY: f32 = 0.14;
const CURRENT_OPACITY: f32 = 0.09;

#[derive(Default)]
pub struct Editor {
    /// The line to bring into view.
    reveal_line: Option<usize>,
}

fn field_id() -> Id {
    Id::unique("deck text")
}

fn is_too_long_to_lay_out(text: &str) -> bool {
    text.len() >= LARGE_TEXT || text.lines().count() > EDITABLE_LINES
}

fn number_width(deck: &Analysis) -> f32 {
    let digits = (deck.line_count().max(1).ilog10() + 1).max(2);
    NUMBER_PADDING + DIGIT_WIDTH * digits as f32
}

impl Editor {
    pub fn reveal(&mut self, line: usize) {
        self.reveal_line = Some(line);
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let is_typed_in = ui.memory(|memory| memory.has_focus(field_id()));
        let text = draft.work.text.now();
        let is_editable =
            !is_too_long_to_lay_out(text) && text.lines().all(|line| line.len() <= EDITABLE_LINE_BYTES);
        let mut inside = layout::framed(ui, widgets::well(ui).inner_margin(PADDING));
        ScrollArea::vertical().id_salt("deck").auto_shrink(false).show_viewport(&mut inside, |ui, view| {
            if is_editable { self.field(ui, view, draft, cx) } else { self.list(ui, view, draft, cx.lang) }
        });
        if is_typed_in {
            let outline = (OUTLINE, palette(ui).accent);
            ui.painter().rect_stroke(ui.max_rect(), BOX_RADIUS, outline, egui::StrokeKind::Inside);
        }
    }

    fn field(&mut self, ui: &mut Ui, view: Rect, draft: &mut Draft, cx: &mut Cx) {
        // A huge paste must not be laid out, so it replaces the deck as one made anywhere else does.
        let is_huge = |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if is_too_long_to_lay_out(text));
        if cx.in_front
            && let Some(egui::Event::Paste(text)) =
                ui.input_mut(|input| input.events.extract_if(.., is_huge).next())
        {
            return draft.take_other_deck(&text, cx);
        }
        let mut text = draft.work.text.now().to_string();
        let format = TextFormat {
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::simple(regular(BODY), palette(ui).text)
        };
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = LayoutJob::single_section(text.as_str().to_owned(), format.clone());
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let margin =
            Margin { left: number_width(draft.analysis()) as i8, right: VERDICT_WIDTH, top: 0, bottom: 0 };
        let field = TextEdit::multiline(&mut text)
            .id(field_id())
            .frame(Frame::new().inner_margin(margin))
            .layouter(&mut layouter);
        let output = field
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, view.height() - SLACK))
            .desired_rows(1)
            .hint_text("C 8")
            .show(ui);
        let whole = output.response.rect;
        if output.response.response.accessible_name(tr!(cx.lang, "deck-text")).changed() {
            let is_all = |event: &egui::Event| matches!(event, egui::Event::Paste(pasted) if pasted.trim() == text.trim());
            if ui.input(|input| input.events.iter().any(is_all)) {
                draft.take_other_deck(&text, cx);
            } else {
                draft.type_text(&text, cx);
            }
        }
        let (mut line, mut begins_line) = (1, true);
        for row in &output.galley.rows {
            let top = output.galley_pos.y + row.pos.y;
            let rect = Rect::from_x_y_ranges(whole.x_range(), top..=top + LINE_HEIGHT);
            if begins_line && ui.is_rect_visible(rect) {
                annotate(ui, draft, rect, line, cx.lang);
            }
            if self.reveal_line.take_if(|wanted| *wanted == line).is_some() {
                ui.scroll_to_rect(rect, None);
            }
            begins_line = row.ends_with_newline;
            line += usize::from(begins_line);
        }
    }

    fn list(&mut self, ui: &mut Ui, view: Rect, draft: &Draft, lang: Language) {
        let (lines, in_view) = (draft.analysis().line_count(), (view.height() / LINE_HEIGHT) as usize);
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
            let indent = number_width(draft.analysis());
            let at = rect.left_center() + vec2(indent, 0.0);
            let width = rect.width() - indent - f32::from(VERDICT_WIDTH);
            let text = draft.analysis().line(line);
            painted::label(
                ui.painter(),
                at,
                Align2::LEFT_CENTER,
                &excerpt(&text[..text.floor_char_boundary(LISTED_BYTES)]),
                (regular(BODY), palette(ui).text),
                width,
            );
            annotate(ui, draft, rect, line, lang);
        }
    }
}

/// A line's number, what became of its cards, and its highlight.
fn annotate(ui: &Ui, draft: &Draft, rect: Rect, line: usize, lang: Language) {
    let (colours, reading, cards) = (palette(ui), &draft.analysis().reading, draft.analysis().cards_on(line));
    let fault = reading.faults.iter().find(|fault| fault.line == line);
    let is_title =
        reading.notes.iter().any(|note| matches!(note, Note::Title { line: title, .. } if *title == line));
    let stuck =
        before(&draft.analysis().stuck, cards.end).len() - before(&draft.analysis().stuck, cards.start).len();
    let ink = if stuck > 0 { colours.refused } else { colours.allowed };
    let (words, ink) = match &draft.analysis().verdicts[cards.clone()] {
        _ if fault.is_some() => (format!("⚠ {}", tr!(lang, "line-fault")), colours.refused),
        [] if is_title => (tr!(lang, "line-title"), colours.quiet),
        [] => (String::new(), ink),
        [verdict] => (verdict.say(lang), ink),
        _ => (tr!(lang, "line-stuck", stuck = stuck, cards = cards.len()), ink),
    };
    if let Some(fault) = fault {
        ui.painter().rect_filled(rect, HIGHLIGHT_RADIUS, colours.refused.gamma_multiply(FAULT_OPACITY));
        ui.interact(rect, Id::unique(("deck fault", line)), egui::Sense::hover())
            .on_hover_text(sentence(&fault.cause.say(lang)));
    } else if cards.contains(&(draft.current() - 1)) {
        ui.painter().rect_filled(rect, HIGHLIGHT_RADIUS, colours.text.gamma_multiply(CURRENT_OPACITY));
    }
    let number_at = rect.left_center() + vec2(number_width(draft.analysis()) - WIDE_GAP, 0.0);
    ui.painter().text(number_at, Align2::RIGHT_CENTER, line, regular(SMALL), colours.quiet);
    painted::label(
        ui.painter(),
        rect.right_center() - vec2(VERDICT_INSET, 0.0),
        Align2::RIGHT_CENTER,
        &words,
        (regular(SMALL), ink),
        VERDICT_WIDTH.into(),
    );
}
