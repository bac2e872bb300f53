//! A game's history as the log lists it: round by round, with what each move did.

use egui::Ui;

use super::news;
use super::scene::Scene;
use crate::formats::exercise_log;
use crate::messages::abilities::{LogLine, log};
use crate::messages::{Language, tr};
use crate::ui::context::{Cx, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets;
use crate::ui::panels::move_log::{Line, Log, Logged, Revision};

pub fn show(log: &mut Log, ui: &mut Ui, scene: &mut Scene, cx: &mut Cx) {
    log.show_buttons(ui, scene, cx);
    if scene.session().deal().is_none() {
        let [copy] = widgets::button_row(ui, [(tr!(cx.lang, "history-copy-exercise"), scene.moves() > 0)]);
        if copy.on_hover_text(tr!(cx.lang, "history-copy-exercise-explained")).clicked() {
            let session = scene.session().clone();
            log.copying = Job::spawn(cx.ctx, move |_| exercise_log::write(&session));
        }
    }
    log.show_moves(ui, scene, cx);
}

impl Logged for Scene {
    fn revision(&self) -> Revision {
        self.revision()
    }

    fn moves(&self) -> usize {
        self.session().moves()
    }

    fn moves_shown(&self) -> usize {
        self.moves_shown()
    }

    fn point_after(&self, step: Step) -> Option<usize> {
        if step == Step::Undo { self.session().undo_point() } else { self.session().redo_point() }
    }

    fn look_back(&mut self, moves: Option<usize>) {
        self.look_back(moves);
    }

    fn line(&self, index: usize, lang: Language) -> Line {
        let session = self.session();
        let (table, entry) = (session.table(), session.entry(index));
        let LogLine { what, mut details, scores } = LogLine::new(lang, table, entry);
        let numbered = format!("{}. {what}", index + 1);
        let words =
            format!("{numbered}\n{}", Vec::from_iter(details.iter().chain(&scores).cloned()).join("\n"))
                .trim_end()
                .to_owned();
        if entry.round.is_some() && index + 1 != self.moves_shown() {
            // Every mat after every move would bury a game's story. A click on the row brings them out.
            details.truncate(details.len() - entry.outcome.mats.len());
        }
        let before = index.checked_sub(1).and_then(|before| session.entry(before).round);
        let round = entry.round.filter(|_| entry.round != before);
        Line {
            round: round.map(|round| tr!(lang, "history-round", round = round)),
            title: if entry.round.is_some() { what } else { numbered },
            details,
            closing: scores,
            words,
            is_marked: session
                .open_hand()
                .is_some_and(|seat| news::deeds(table, entry, seat).next().is_some()),
        }
    }

    fn writer(&self, lang: Language) -> impl FnOnce() -> String + Send + 'static {
        let session = self.session().clone();
        move || log(lang, &session, 0)
    }
}
