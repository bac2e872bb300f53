//! The column beside the felt: the deck, what is wrong with it, and its luck.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Rangef, RichText, ScrollArea, Separator, Sides, Ui, ViewportCommand};

use super::analysis::Analysis;
use super::draft::Draft;
use super::editor::Editor;
use super::luck;
use super::solution::{CheckDialog, Checking};
use crate::formats::deck::{self, MOST_TESTS};
use crate::messages::{Say, tr};
use crate::pile::cases::Dealing;
use crate::pile::puzzle::Puzzle;
use crate::pile::{Card, deal};
use crate::support::random::{Random, fresh_seed};
use crate::ui::context::{Change, Command, Cx, Export, Notice, Request};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, HEADING};
use crate::ui::kit::widgets::{self, button_row};

const TITLE_HEIGHT: f32 = 16.0;
/// Three rows of them.
const BUTTONS_HEIGHT: f32 = 3.0 * CONTROL_HEIGHT + 2.0 * GAP;
const FINDINGS_SHARE: f32 = 0.33;
const FINDINGS_HEIGHTS: Rangef = Rangef { min: 150.0, max: 240.0 };
const FIELD_WIDTH: f32 = 90.0;
const USUAL_RANDOM_SIZE: usize = 16;
const LARGEST_RANDOM_SIZE: usize = 1_000_000;

pub struct SideColumn {
    pub editor: Editor,
    pub checking: Rc<RefCell<Checking>>,
    random_size: usize,
    test_count: usize,
    two_decks: bool,
}

impl Default for SideColumn {
    fn default() -> Self {
        Self {
            editor: Editor::default(),
            checking: Rc::default(),
            random_size: USUAL_RANDOM_SIZE,
            test_count: deck::USUAL_TESTS,
            two_decks: false,
        }
    }
}

impl SideColumn {
    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let sizes = [
            Size::exact(TITLE_HEIGHT),
            Size::remainder(),
            Size::exact(BUTTONS_HEIGHT),
            Size::relative(FINDINGS_SHARE).with_range(FINDINGS_HEIGHTS),
        ];
        let [mut title, mut editor, mut buttons, mut findings] = layout::rows(ui, GAP, sizes);
        let count = tr!(cx.lang, "card-count", cards = draft.analysis().cards().len());
        Sides::new().height(TITLE_HEIGHT).show(
            &mut title,
            |ui| widgets::heading(ui, tr!(cx.lang, "kind-deck")),
            |ui| ui.label(RichText::new(count).size(HEADING).weak()),
        );
        self.editor.show(&mut editor, draft, cx);
        self.sources(&mut buttons, draft, cx);
        self.for_teachers(&mut buttons, draft, cx);
        let [check] = button_row(&mut buttons, [(tr!(cx.lang, "solution-check"), true)]);
        if check.clicked() {
            cx.open(CheckDialog::new(self.checking.clone()));
        }
        findings.add(Separator::default().spacing(0.0));
        self.findings(&mut findings, draft, cx);
    }

    fn sources(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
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
                widgets::number(ui, lang, &mut self.random_size, 1..=LARGEST_RANDOM_SIZE, FIELD_WIDTH)
            });
            let possible = self.random_size <= Card::KINDS;
            let [different, repeats] = button_row(
                ui,
                [(tr!(lang, "random-different"), possible), (tr!(lang, "random-repeats"), true)],
            );
            if different.clicked() || repeats.clicked() {
                let deal = if repeats.clicked() { deal::with_repeats } else { deal::different };
                draft.lay_dealt(&deal(self.random_size, &mut Random::new(fresh_seed())), cx);
                ui.close();
            }
        });
    }

    fn for_teachers(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let (lang, is_strict) = (cx.lang, draft.analysis().reading.is_strict && !draft.work.odd_bytes);
        let [spelling, tests] = if is_strict {
            widgets::row_with_button(ui, format!("✓ {}", tr!(lang, "spelling-strict")), tr!(lang, "tests"))
        } else {
            button_row(
                ui,
                [
                    (tr!(lang, "spelling-rewrite"), draft.analysis().is_a_deck() && !draft.is_reading()),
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
            draft.replace_text(&deck::write(draft.analysis().cards()), cx);
            // The text may have been right already, and only the file's bytes not.
            draft.after_edit(cx);
        }
        widgets::popover(&tests, |ui| {
            widgets::note(ui, tr!(lang, "tests-explained"));
            widgets::row(ui, tr!(lang, "tests-count"), |ui| {
                widgets::number(ui, lang, &mut self.test_count, 1..=MOST_TESTS, FIELD_WIDTH)
            });
            ui.checkbox(&mut self.two_decks, tr!(lang, "two-decks"));
            if widgets::primary(ui, tr!(lang, "tests-write")).clicked() {
                let dealing = Dealing { seed: fresh_seed(), two_decks: self.two_decks };
                let count = self.test_count;
                cx.ask(Export::folder(move || deck::test_files(count, dealing, lang)).ask_where());
                ui.close();
            }
        });
    }

    /// The faults if there are any, and else the luck.
    fn findings(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let (lang, analysis) = (cx.lang, draft.analysis().clone());
        let reading = &analysis.reading;
        if reading.fault_count > 0 {
            widgets::heading(ui, tr!(lang, "lines-to-mend", count = reading.fault_count));
            if reading.has_cards_to_keep() && !draft.is_reading() {
                let keep = widgets::primary(ui, tr!(lang, "keep-cards"));
                if keep.on_hover_text(tr!(lang, "keep-cards-explained")).clicked() {
                    keep_only_the_cards(draft, cx);
                }
            }
            ScrollArea::vertical().id_salt("faults").auto_shrink(false).show_following_focus(ui, |ui| {
                for fault in &reading.faults {
                    if widgets::fault(ui, &fault.say(lang)).interact(egui::Sense::click()).clicked() {
                        self.editor.reveal(fault.line);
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
            luck::show(ui, draft, lang);
        }
    }
}

fn keep_only_the_cards(draft: &mut Draft, cx: &mut Cx) {
    let analysis = draft.analysis().clone();
    draft.replace_text(&deck::write(analysis.cards()), cx);
    cx.announce(draft.analysis().answer(cx.lang));
    if let Some(fault) = analysis.reading.fault_among_cards() {
        let (line, text) = (fault.line.to_string(), &fault.text);
        cx.outbox.notices.push(Notice::error(tr!(cx.lang, "keep-cards-doubt", line = line, text = text)));
    }
}

/// `puzzle_size` is the number of cards to deal, should a first puzzle be needed.
pub fn footer(ui: &mut Ui, draft: &mut Draft, puzzle_size: usize, cx: &mut Cx) {
    let better =
        draft.best_order().filter(|best| !draft.work.puzzling && best.stuck() < draft.analysis().stuck.len());
    let switch = if draft.work.puzzling { tr!(cx.lang, "puzzle-leave") } else { tr!(cx.lang, "puzzle-try") };
    let [best, puzzle] = button_row(ui, [(tr!(cx.lang, "best-order"), better.is_some()), (switch, true)]);
    if let Some(text) = better.filter(|_| best.clicked()).map(|best| deck::write(best.cards())) {
        draft.replace_text(&text, cx);
        cx.announce(draft.analysis().answer(cx.lang));
    }
    if puzzle.clicked() {
        draft.work.puzzling = !draft.work.puzzling;
        if draft.work.puzzle.is_none() {
            draft.work.puzzle = Some(first_puzzle(draft.analysis(), puzzle_size));
        }
        cx.changed(Change::View);
    }
}

/// The deck in view if that is of a puzzle's size, and else a new deal of `size`.
fn first_puzzle(deck: &Analysis, size: usize) -> Puzzle {
    let fits = deck.is_a_deck() && Puzzle::DEALT_SIZES.contains(&deck.cards().len());
    let of_deck = if fits { Puzzle::new(deck.cards().to_vec()) } else { None };
    of_deck.unwrap_or_else(|| Puzzle::deal(size, &mut Random::new(fresh_seed())))
}
