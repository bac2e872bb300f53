//! A table's history: every move in words, to read, copy and look back at.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Galley, Id, Rect, ScrollArea, Sense, TextFormat, Ui, vec2};

use crate::messages::{Language, Say, tr};
use crate::ui::context::{Command, Cx, Request, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{GAP, HEADING, RADIUS, SMALL, bold, palette, regular};
use crate::ui::kit::{focus, widgets};

const PADDING: egui::Vec2 = vec2(10.0, 5.0);
const ROUND_HEIGHT: f32 = 24.0;
const SCROLL_BAR: f32 = 12.0;
const MARK_WIDTH: f32 = 3.0;
/// A row counts as this high until it is first laid out, so that a long history opens at once.
const GUESSED_HEIGHT: f32 = 42.0;
/// So many rows at the end are laid out before they come into view.
const MEASURED_AHEAD: usize = 60;

/// Tells one state of a table from every other, so that what was worked out for one is never shown for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub u64);

/// What the list says of one move.
#[derive(Default)]
pub struct Line {
    /// The heading of the round that it begins.
    pub round: Option<String>,
    pub title: String,
    pub details: Vec<String>,
    /// The scores of the round that it ends.
    pub closing: Option<String>,
    /// All that the log says of it.
    pub words: String,
    /// Whether it did something to the person at the screen.
    pub is_marked: bool,
}

/// A table whose moves can be listed.
pub trait Logged {
    fn revision(&self) -> Revision;
    fn moves(&self) -> usize;
    /// How many moves had been made at the table that is shown.
    fn moves_shown(&self) -> usize;
    /// Where undo or redo leads.
    fn point_after(&self, step: Step) -> Option<usize>;
    /// Shows the table after that many moves, or with `None` the present one.
    fn look_back(&mut self, moves: Option<usize>);
    fn line(&self, index: usize, lang: Language) -> Line;
    /// Writes out the whole log, off the UI thread.
    fn writer(&self, lang: Language) -> impl FnOnce() -> String + Send + 'static;
}

#[derive(Default)]
pub struct Log {
    /// The table for which the list was last scrolled to its end.
    followed: Option<Revision>,
    /// Of each row that has been laid out, at one width and in one language.
    heights: Memo<(f32, Language), Vec<Option<f32>>>,
    /// Text on its way to the clipboard.
    pub copying: Job<String>,
}

impl Log {
    pub fn tick(&mut self, cx: &mut Cx) {
        if let Some(log) = self.copying.take() {
            cx.ctx.copy_text(log);
            cx.announce(tr!(cx.lang, "copied"));
        }
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, scene: &impl Logged, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::heading(ui, tr!(lang, "history"));
        let buttons = [
            (Command::Undo.say(lang), scene.point_after(Step::Undo).is_some()),
            (Command::Redo.say(lang), scene.point_after(Step::Redo).is_some()),
            (tr!(lang, "copy"), scene.moves() > 0),
        ];
        let [undo, redo, copy] = widgets::button_row(ui, buttons);
        for (_, command) in
            [(undo, Command::Undo), (redo, Command::Redo)].into_iter().filter(|(button, _)| button.clicked())
        {
            cx.ask(Request::Run(command));
        }
        if copy.on_hover_text(tr!(lang, "history-copy")).clicked() {
            let write = scene.writer(lang);
            self.copying = Job::spawn(cx.ctx, move |_| write());
        }
    }

    pub fn show_moves(&mut self, ui: &mut Ui, scene: &mut impl Logged, cx: &mut Cx) {
        let (lang, moves) = (cx.lang, scene.moves());
        if moves == 0 {
            let has_more = scene.point_after(Step::Redo).is_some();
            widgets::note(ui, if has_more { tr!(lang, "history-ahead") } else { tr!(lang, "history-empty") });
        }
        if let Some(after) = self.show_rows(ui, scene, lang).map(|index| index + 1) {
            scene.look_back((after < moves && after != scene.moves_shown()).then_some(after));
            cx.announce(tr!(lang, "after-move", moves = scene.moves_shown()));
        }
    }

    /// Draws only the rows in view, and one more on each side so that Tab can reach them.
    /// Returns the move that was clicked.
    fn show_rows(&mut self, ui: &mut Ui, scene: &impl Logged, lang: Language) -> Option<usize> {
        let (moves, width) = (scene.moves(), ui.available_width() - SCROLL_BAR);
        let heights = self.heights.get((width, lang), Vec::new);
        let has_changed = self.followed.replace(scene.revision()) != Some(scene.revision());
        if has_changed {
            // The row that was the latest is now a shorter one, or the other way round.
            heights.truncate(heights.len().min(moves).saturating_sub(1));
        }
        heights.resize(moves, None);
        for (index, height) in heights.iter_mut().enumerate().rev().take(MEASURED_AHEAD) {
            height.get_or_insert_with(|| Row::new(ui, scene, index, width, lang).height());
        }
        let height_of = |height: &Option<f32>| height.unwrap_or(GUESSED_HEIGHT);
        let whole: f32 = heights.iter().map(height_of).sum();
        let mut scroll = ScrollArea::vertical().id_salt("history").auto_shrink(false).stick_to_bottom(true);
        if has_changed {
            // A little past the end, from where the list sticks to it again.
            let end = whole - ui.available_height();
            scroll = scroll.vertical_scroll_offset(if end > 0.0 { end + 1.0 } else { 0.0 });
        }
        let list = scroll.min_scrolled_height(GUESSED_HEIGHT).show_viewport(ui, |ui, view| {
            ui.set_height(whole);
            let (corner, mut first, mut top) = (ui.max_rect().min, 0, 0.0);
            while first + 1 < moves
                && top + height_of(&heights[first]) + height_of(&heights[first + 1]) < view.top()
            {
                top += height_of(&heights[first]);
                first += 1;
            }
            // The arrow keys reach only rows that are in view.
            focus::following(ui, GUESSED_HEIGHT, |ui| {
                let mut clicked = None;
                for (index, height) in heights.iter_mut().enumerate().skip(first) {
                    let (row, is_past_view) = (Row::new(ui, scene, index, width, lang), top > view.bottom());
                    if height.replace(row.height()) != Some(row.height()) {
                        ui.ctx().request_repaint();
                    }
                    if row.show(ui, Rect::from_min_size(corner + vec2(0.0, top), vec2(width, row.height()))) {
                        clicked = Some(index);
                    }
                    top += row.height();
                    if is_past_view {
                        break;
                    }
                }
                clicked
            })
        });
        list.inner
    }
}

/// One move, laid out.
struct Row {
    index: usize,
    round: Option<String>,
    text: Arc<Galley>,
    words: String,
    is_current: bool,
    is_marked: bool,
}

impl Row {
    fn new(ui: &Ui, scene: &impl Logged, index: usize, width: f32, lang: Language) -> Self {
        let (Line { round, title, details, closing, words, is_marked }, colours) =
            (scene.line(index, lang), palette(ui));
        let mut job = LayoutJob::simple(title, regular(HEADING), colours.text, width - 2.0 * PADDING.x);
        for detail in details {
            job.append(&format!("\n{detail}"), 0.0, TextFormat::simple(regular(SMALL), colours.quiet));
        }
        if let Some(closing) = closing {
            job.append(&format!("\n{closing}"), 0.0, TextFormat::simple(regular(SMALL), colours.accent));
        }
        let is_current = index + 1 == scene.moves_shown();
        Self { index, round, text: ui.painter().layout_job(job), words, is_current, is_marked }
    }

    fn height(&self) -> f32 {
        (self.text.size().y + 2.0 * PADDING.y).ceil() + if self.round.is_some() { ROUND_HEIGHT } else { 0.0 }
    }

    fn show(&self, ui: &Ui, mut rect: Rect) -> bool {
        let (painter, colours) = (ui.painter(), palette(ui));
        if let Some(round) = &self.round {
            let at = rect.left_top() + vec2(0.0, ROUND_HEIGHT / 2.0);
            let title = painter.text(at, Align2::LEFT_CENTER, round, bold(SMALL), colours.quiet);
            painter.hline(title.right() + GAP..=rect.right(), at.y, (1.0, colours.raised));
            widgets::describe(ui, title, Id::unique(("round", self.index)), || round.clone());
            rect.min.y += ROUND_HEIGHT;
        }
        let row = widgets::hotspot(ui, rect, Id::unique(("move", self.index)), Sense::click(), || {
            self.words.clone()
        });
        if self.is_current || row.hovered() {
            painter.rect_filled(
                rect,
                RADIUS,
                if self.is_current { colours.raised } else { ui.visuals().faint_bg_color },
            );
        }
        if self.is_marked {
            let mark = rect.with_max_x(rect.left() + MARK_WIDTH).shrink2(vec2(0.0, PADDING.y));
            painter.rect_filled(mark, 1, colours.refused);
        }
        painter.galley(rect.min + PADDING, self.text.clone(), colours.text);
        row.on_hover_text(&self.words).clicked()
    }
}
