//! The history: a line for each move, to read, copy and look back at.

use egui::{Align2, Id, ScrollArea, Ui, vec2};

use super::scene::{Revision, Scene};
use crate::messages::abilities::{LogLine, log};
use crate::messages::{Say, tr};
use crate::ui::context::{Command, Cx, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{SMALL, palette, regular};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 42.0;

#[derive(Default)]
pub struct Log {
    /// The table for which the list was last scrolled to its end.
    followed: Option<Revision>,
    /// The whole log as text, on its way to the clipboard.
    copying: Option<Job<String>>,
}

impl Log {
    pub fn tick(&mut self, cx: &mut Cx) {
        if let Some(log) = cx.finished(&mut self.copying) {
            cx.ctx.copy_text(log);
            cx.announce(tr!(cx.lang, "copied"));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.copying.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::heading(ui, tr!(lang, "history"));
        let moves = scene.session().moves();
        let buttons = [
            (Command::Undo.say(lang), scene.session().undo_point().is_some()),
            (Command::Redo.say(lang), scene.session().redo_point().is_some()),
            (tr!(lang, "copy"), moves > 0),
        ];
        let [undo, redo, copy] = widgets::button_row(ui, buttons);
        for (_, command) in
            [(undo, Command::Undo), (redo, Command::Redo)].into_iter().filter(|(button, _)| button.clicked())
        {
            cx.ask(Request::Run(command));
        }
        if copy.on_hover_text(tr!(lang, "history-copy")).clicked() {
            let session = scene.session().clone();
            self.copying = Some(Job::spawn(cx.ctx, move |_| log(lang, &session, 0)));
        }
        if moves == 0 {
            widgets::note(ui, tr!(lang, "history-empty"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::vertical()
            .id_salt("history")
            .auto_shrink(false)
            .min_scrolled_height(ROW_HEIGHT)
            .stick_to_bottom(true);
        if self.followed.replace(scene.revision()) != Some(scene.revision()) {
            // A little past the end, from where the list sticks to it again.
            let end = ROW_HEIGHT * moves as f32 - ui.available_height();
            scroll = scroll.vertical_scroll_offset(if end > 0.0 { end + 1.0 } else { 0.0 });
        }
        let current = scene.moves_shown();
        let clicked = scroll
            .rows(ui, ROW_HEIGHT, moves, |ui, index| show_entry(ui, scene, index, index + 1 == current, cx));
        if let Some(after) = clicked.map(|index| index + 1) {
            scene.look_back((after < moves && after != current).then_some(after));
            cx.announce(tr!(lang, "after-move", moves = scene.moves_shown()));
        }
    }
}

fn show_entry(ui: &mut Ui, scene: &Scene, index: usize, is_current: bool, cx: &Cx) -> bool {
    let (line, colours) =
        (LogLine::new(cx.lang, scene.session().table(), scene.session().entry(index)), palette(ui));
    let details: Vec<&str> = line.details.iter().map(String::as_str).collect();
    let words = format!("{}. {}\n{}", index + 1, line.what, details.join("\n"));
    let row = widgets::list_row(ui, Id::unique(("move", index)), ROW_HEIGHT, is_current, || {
        words.trim_end().to_owned()
    });
    let indent = 14.0 + 7.5 * (scene.session().moves().max(10).ilog10() + 1) as f32;
    let (at, width) = (
        row.rect.left_top() + vec2(indent, if details.is_empty() { 21.0 } else { 13.0 }),
        row.rect.width() - indent - 4.0,
    );
    ui.painter().text(at - vec2(8.0, 0.0), Align2::RIGHT_CENTER, index + 1, regular(SMALL), colours.quiet);
    painted::label(ui.painter(), at, Align2::LEFT_CENTER, &line.what, (regular(13.0), colours.text), width);
    painted::label(
        ui.painter(),
        at + vec2(0.0, 17.0),
        Align2::LEFT_CENTER,
        &details.join(" · "),
        (regular(SMALL), colours.quiet),
        width,
    );
    row.on_hover_text(words.trim_end()).clicked()
}
