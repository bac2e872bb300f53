//! How this order of the deck compares with shuffled ones.

use egui::{Align2, Id, Ui, vec2};

use super::draft::Draft;
use crate::messages::{Language, tr};
use crate::pile::Card;
use crate::pile::luck::Luck;
use crate::ui::kit::charts::Bars;
use crate::ui::kit::theme::{SMALL, palette, regular};
use crate::ui::kit::widgets;

const MOST_BARS: usize = 26;
/// Above the tallest bar, for the marker.
const HEADROOM: f32 = 12.0;
const MARKER_GAP: f32 = 1.0;
const DIGIT_WIDTH: f32 = 8.0;
const OTHER_BARS_OPACITY: f32 = 0.6;

pub fn show(ui: &mut Ui, draft: &mut Draft, lang: Language) {
    widgets::heading(ui, tr!(lang, "luck-title"));
    let deck = draft.analysis();
    match draft.other_orders.as_ref().map(|orders| &orders.luck) {
        // The last picture stays for the moment that a small deck's next one takes.
        Some(Some(luck)) if !draft.is_busy() || deck.cards().len() <= Card::KINDS => {
            let stuck = deck.stuck.len();
            let share = lang.percent(luck.share_worse_than(stuck), 1);
            widgets::note(ui, tr!(lang, "luck-summary", share = share, mean = lang.decimal(luck.mean(), 1)));
            histogram(ui, luck, stuck, lang);
        }
        Some(None) if !draft.is_busy() => _ = widgets::note(ui, tr!(lang, "luck-too-large")),
        _ => {
            widgets::progress(ui, lang, &mut draft.trying_orders);
            // They are of other cards, and must not come back if this is cancelled.
            draft.other_orders = None;
        }
    }
}

/// How many shuffles left each number of cards stuck, with this order's bar marked.
pub fn histogram(ui: &Ui, luck: &Luck, stuck: usize, lang: Language) {
    let low = luck.histogram.keys().next().map_or(stuck, |&least| least.min(stuck));
    let high = luck.histogram.keys().next_back().map_or(stuck, |&most| most.max(stuck));
    let per_bar = (high - low + 1).div_ceil(MOST_BARS);
    let mut counts = vec![0; (high - low) / per_bar + 1];
    for (stuck, shuffles) in &luck.histogram {
        counts[(stuck - low) / per_bar] += shuffles;
    }

    let colours = palette(ui);
    let bars = Bars::captioned(ui.available_rect_before_wrap(), HEADROOM, counts.len());
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let marked = (stuck - low) / per_bar;
    // The longest number, and a digit's width between two.
    let caption_width = (high.max(1).ilog10() + 2) as f32 * DIGIT_WIDTH;
    let every = (caption_width / bars.column(0).width()).ceil() as usize;
    let clear_of_the_ends = every / 2..counts.len().saturating_sub(every / 2);
    for (index, &count) in counts.iter().enumerate() {
        let (share, first) = (count as f32 / tallest as f32, low + index * per_bar);
        if index == marked {
            bars.bar(ui, index, share, colours.accent);
            let top = bars.column(index).center_bottom() - vec2(0.0, bars.area.height() * share + MARKER_GAP);
            ui.painter().text(top, Align2::CENTER_BOTTOM, "▼", regular(SMALL), colours.accent);
        } else {
            bars.bar(ui, index, share, colours.chart.gamma_multiply(OTHER_BARS_OPACITY));
        }
        if index % every == marked % every && clear_of_the_ends.contains(&index) {
            bars.caption(ui, index, &lang.whole(first));
        }
        let range =
            if per_bar == 1 { first.to_string() } else { format!("{first}–{}", first + per_bar - 1) };
        let share = lang.percent(count as f64 / luck.shuffles() as f64, 1);
        let words = tr!(lang, "luck-bar", stuck = range, share = share, shuffles = luck.shuffles());
        widgets::describe(ui, bars.column(index), Id::unique(("luck", index)), || words.clone())
            .on_hover_text(&words);
    }
}
