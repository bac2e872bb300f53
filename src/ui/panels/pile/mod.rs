//! The pile game's panel: the deck's text on the left, and its cards on the felt.

mod analysis;
mod draft;
mod editor;
mod luck;
mod puzzle;
mod puzzle_side;
mod side;
mod solution;
mod stage;
mod transport;

use egui::{Margin, Ui};

use self::draft::Draft;
use self::puzzle::PuzzleView;
use self::puzzle_side::PuzzleSide;
use self::side::SideColumn;
use self::transport::Transport;
use crate::document::{DeckWork, Document};
use crate::ui::cards::felt;
use crate::ui::context::{Cx, Panel, Step};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets;

const FELT_MARGIN: Margin = Margin::symmetric(28, 14);

pub struct PilePanel {
    draft: Draft,
    side: SideColumn,
    transport: Transport,
    puzzle: PuzzleView,
    puzzle_side: PuzzleSide,
}

impl PilePanel {
    pub fn new(work: DeckWork) -> Self {
        Self {
            draft: Draft::new(work),
            side: SideColumn::default(),
            transport: Transport::default(),
            puzzle: PuzzleView::default(),
            puzzle_side: PuzzleSide::default(),
        }
    }

    fn side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut body, mut foot] = layout::side_column(ui, CONTROL_HEIGHT);
        match self.draft.puzzle_in_view() {
            Some(puzzle) => {
                if let Some(new) = self.puzzle_side.show(&mut body, puzzle, cx) {
                    self.puzzle.begin(new, puzzle, cx);
                }
            }
            None => self.side.show(&mut body, &mut self.draft, cx),
        }
        side::footer(&mut foot, &mut self.draft, self.puzzle.size(), cx);
    }

    fn felt(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let analysis = self.draft.analysis().clone();
        if let Some(puzzle) = self.draft.puzzle_in_view() {
            let mut felt =
                felt::with_controls(ui, FELT_MARGIN, |ui| self.puzzle.controls(ui, puzzle, &analysis, cx));
            self.puzzle.show(&mut felt, puzzle, cx);
            return;
        }
        let mut felt = felt::with_controls(ui, FELT_MARGIN, |ui| {
            if let Some(step) = self.transport.show(ui, self.draft.current(), analysis.cards().len() + 1, cx)
            {
                self.draft.go_to(step, cx);
                if let Some(line) = self.draft.current_line() {
                    self.side.editor.reveal(line);
                }
            }
        });
        stage::show(&mut felt, &self.draft, cx.lang);
    }
}

impl Panel for PilePanel {
    fn document(&self) -> Document {
        Document::Deck(self.draft.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if let Some(cards) = self.side.checking.borrow_mut().to_lay.take() {
            self.draft.lay_dealt(&cards, cx);
        }
        self.draft.follow(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(text) = widgets::stray_paste(ui).filter(|_| cx.in_front) {
            self.draft.take_other_deck(&text, cx);
        }
        let [mut side, mut felt] = layout::columns(ui, 0.0, [layout::side_width(ui), Size::remainder()]);
        self.side(&mut side, cx);
        self.felt(&mut felt, cx);
    }

    fn can_step(&self, step: Step) -> bool {
        let work = &self.draft.work;
        match work.puzzle.as_ref().filter(|_| work.puzzling) {
            Some(puzzle) => puzzle::point_after(puzzle, step).is_some(),
            None => step.is_possible_in(&work.text),
        }
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        match self.draft.puzzle_in_view() {
            Some(puzzle) => self.puzzle.go_to(puzzle::point_after(puzzle, step), puzzle, cx),
            None => self.draft.step(step, cx),
        }
    }
}
