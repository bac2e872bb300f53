//! The column beside the felt: the deck, what is wrong with it, and its luck.

use egui::{Align2, Id, Rect, ScrollArea, Ui, ViewportCommand, vec2};

use super::PilePanel;
use crate::formats::deck::{self, MOST_TESTS};
use crate::messages::{Language, Say, tr};
use crate::pile::luck::Luck;
use crate::pile::puzzle::Puzzle;
use crate::pile::{Card, deal};
use crate::random::{Random, fresh_seed};
use crate::ui::context::{Change, Command, Cx, FileAction, Panel, Request};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, SMALL, palette, regular};
use crate::ui::kit::widgets::{self, button_row, column, within};

const MOST_BARS: usize = 26;

impl PilePanel {
    pub(super) fn show_side(&mut self, ui: &mut Ui, rect: Rect, cx: &mut Cx) {
        let (body, footer) = widgets::side_column(ui, rect, CONTROL_HEIGHT);
        let (upper, lower) =
            body.split_top_bottom_at_y(body.bottom() - (body.height() * 0.33).clamp(150.0, 240.0));
        let editor = Rect::from_x_y_ranges(
            body.x_range(),
            body.top() + 24.0..=upper.bottom() - 2.0 * (CONTROL_HEIGHT + GAP) - GAP,
        );
        within(ui, body, column(), |ui| widgets::heading(ui, tr!(cx.lang, "kind-deck")));
        let count = tr!(cx.lang, "card-count", cards = self.analysis.cards().len());
        ui.painter().text(body.right_top(), Align2::RIGHT_TOP, count, regular(13.0), palette(ui).quiet);
        self.show_editor(ui, editor, cx);
        within(ui, upper.with_min_y(editor.bottom() + GAP), column(), |ui| {
            self.sources(ui, cx);
            self.for_teachers(ui, cx);
        });
        ui.painter().hline(lower.x_range(), lower.top(), (1.0, palette(ui).raised));
        within(ui, lower.with_min_y(lower.top() + GAP), column(), |ui| self.findings(ui, cx));
        within(ui, footer, column(), |ui| self.footer(ui, cx));
    }

    fn sources(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let [paste, open, random] = button_row(
            ui,
            [tr!(lang, "paste"), Command::Open.say(lang), tr!(lang, "random-deck")]
                .map(|label| (label, true)),
        );
        if paste.clicked() {
            // With no field in focus, the paste that this brings replaces the whole deck.
            ui.memory_mut(egui::Memory::stop_text_input);
            cx.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if open.clicked() {
            cx.ask(Request::Run(Command::Open));
        }
        widgets::popover(&random, |ui| {
            widgets::row(ui, tr!(lang, "random-size"), |ui| {
                widgets::number(ui, lang, &mut self.random_size, 1..=1_000_000, 90.0)
            });
            let possible = self.random_size <= Card::KINDS;
            let [different, repeats] = button_row(
                ui,
                [(tr!(lang, "random-different"), possible), (tr!(lang, "random-repeats"), true)],
            );
            if different.clicked() || repeats.clicked() {
                let deal = if repeats.clicked() { deal::with_repeats } else { deal::different };
                self.replace_text(&deck::write(&deal(self.random_size, &mut Random::new(fresh_seed()))), cx);
                ui.close();
            }
        });
    }

    fn for_teachers(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, is_strict) = (cx.lang, self.analysis.reading.is_strict && !self.work.odd_bytes);
        let [spelling, tests] = if is_strict {
            widgets::row_with_button(ui, format!("✓ {}", tr!(lang, "spelling-strict")), tr!(lang, "tests"))
        } else {
            button_row(
                ui,
                [
                    (tr!(lang, "spelling-rewrite"), self.analysis.is_a_deck() && self.reading.is_none()),
                    (tr!(lang, "tests"), true),
                ],
            )
        };
        let explained = if is_strict {
            tr!(lang, "spelling-strict-explained")
        } else {
            tr!(lang, "spelling-rewrite-explained")
        };
        if spelling.on_hover_text(&explained).clicked() && !is_strict {
            self.replace_text(&deck::write(self.analysis.cards()), cx);
            // The text may have been right already, and only the file's bytes not.
            self.after_edit(cx);
        }
        widgets::popover(&tests, |ui| {
            widgets::note(ui, tr!(lang, "tests-explained"));
            widgets::row(ui, tr!(lang, "tests-count"), |ui| {
                widgets::number(ui, lang, &mut self.test_count, 1..=MOST_TESTS, 90.0)
            });
            if widgets::primary(ui, tr!(lang, "tests-write")).clicked() {
                cx.ask(Request::Choose(FileAction::Tests { count: self.test_count, seed: fresh_seed() }));
                ui.close();
            }
        });
    }

    /// The faults if there are any, and else the luck.
    fn findings(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, analysis) = (cx.lang, self.analysis.clone());
        let reading = &analysis.reading;
        if reading.fault_count > 0 {
            widgets::heading(ui, tr!(lang, "lines-to-mend", count = reading.fault_count));
            ScrollArea::vertical().id_salt("faults").auto_shrink(false).show_following_focus(ui, |ui| {
                for fault in &reading.faults {
                    if widgets::fault(ui, &fault.say(lang)).interact(egui::Sense::click()).clicked() {
                        self.reveal_line = Some(fault.line);
                    }
                }
                if reading.fault_count > reading.faults.len() {
                    widgets::note(
                        ui,
                        tr!(lang, "and-more", count = reading.fault_count - reading.faults.len()),
                    );
                }
            });
        } else if analysis.cards().len() < 2 {
            widgets::note(ui, tr!(lang, "deck-hint"));
        } else {
            widgets::heading(ui, tr!(lang, "luck-title"));
            match self.insight.as_ref().map(|insight| &insight.luck) {
                // The last picture stays for the moment that a small deck's next one takes.
                Some(Some(luck)) if !self.is_busy() || analysis.cards().len() <= Card::KINDS => {
                    histogram(ui, luck, analysis.stuck.len(), lang)
                }
                Some(None) if !self.is_busy() => _ = widgets::note(ui, tr!(lang, "luck-too-large")),
                _ => {
                    widgets::progress(ui, lang, &mut self.pondering);
                    self.insight = None;
                }
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let better = self
            .current_insight()
            .map(|insight| &insight.best)
            .filter(|best| best.stuck() < self.analysis.stuck.len());
        let switch =
            if self.work.puzzling { tr!(cx.lang, "puzzle-leave") } else { tr!(cx.lang, "puzzle-try") };
        let [best, puzzle] = button_row(ui, [(tr!(cx.lang, "best-order"), better.is_some()), (switch, true)]);
        if let Some(text) = better.filter(|_| best.clicked()).map(|best| deck::write(best.cards())) {
            self.replace_text(&text, cx);
            cx.announce(self.analysis.answer(cx.lang));
        }
        if puzzle.clicked() {
            self.work.puzzling = !self.work.puzzling;
            // The first puzzle is the deck in view, if that is of a puzzle's size.
            let cards = self.analysis.cards();
            let own = (self.analysis.is_a_deck() && Puzzle::DEALT_SIZES.contains(&cards.len()))
                .then(|| Puzzle::new(cards.to_vec()))
                .flatten();
            let dealt = || Puzzle::deal(self.puzzle_view.size, &mut Random::new(fresh_seed()));
            self.work.puzzle.get_or_insert_with(|| own.unwrap_or_else(dealt));
            cx.changed(Change::View);
        }
    }
}

/// How many shuffles left each number of cards stuck, with this order's bar marked.
fn histogram(ui: &mut Ui, luck: &Luck, stuck: usize, lang: Language) {
    let colours = palette(ui);
    widgets::note(
        ui,
        tr!(
            lang,
            "luck-summary",
            share = lang.percent(luck.share_worse_than(stuck), 1),
            mean = lang.decimal(luck.mean(), 1)
        ),
    );
    let low = luck.histogram.keys().next().map_or(stuck, |&least| least.min(stuck));
    let high = luck.histogram.keys().next_back().map_or(stuck, |&most| most.max(stuck));
    let per_bar = (high - low + 1).div_ceil(MOST_BARS);
    let mut counts = vec![0; (high - low) / per_bar + 1];
    luck.histogram.iter().for_each(|(own, count)| counts[(own - low) / per_bar] += count);

    let rect = ui.available_rect_before_wrap();
    let area = Rect::from_min_max(rect.min + vec2(0.0, 12.0), rect.max - vec2(0.0, Bars::CAPTION_HEIGHT));
    let (bars, tallest, own) = (
        Bars { area, count: counts.len() },
        counts.iter().copied().max().unwrap_or(1),
        (stuck - low) / per_bar,
    );
    let every = (((high.max(1).ilog10() + 2) as f32 * 8.0) / bars.column(0).width()).ceil() as usize;
    for (index, &count) in counts.iter().enumerate() {
        let (share, first) = (count as f32 / tallest as f32, low + index * per_bar);
        bars.bar(
            ui,
            index,
            share,
            if index == own { colours.accent } else { colours.chart.gamma_multiply(0.6) },
        );
        if index % every == own % every
            && (every == 1 || (every / 2..counts.len().saturating_sub(every / 2)).contains(&index))
        {
            bars.caption(ui, index, &lang.whole(first));
        }
        if index == own {
            let top = bars.column(index).center_bottom() - vec2(0.0, area.height() * share + 1.0);
            ui.painter().text(top, Align2::CENTER_BOTTOM, "▼", regular(SMALL), colours.accent);
        }
        let range =
            if per_bar == 1 { first.to_string() } else { format!("{first}–{}", first + per_bar - 1) };
        let words = tr!(
            lang,
            "luck-bar",
            stuck = range,
            share = lang.percent(count as f64 / luck.shuffles() as f64, 1),
            shuffles = luck.shuffles()
        );
        widgets::describe(ui, bars.column(index), Id::unique(("luck", index)), || words.clone())
            .on_hover_text(&words);
    }
}
