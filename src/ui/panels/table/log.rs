//! The history: a line for each move, to read, copy and look back at.

use egui::{Align2, Id, ScrollArea, Ui, vec2};

use super::TablePanel;
use crate::messages::abilities::{LogLine, log};
use crate::messages::{Say, tr};
use crate::ui::context::{Command, Cx, Panel, Request, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{SMALL, palette, regular};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 42.0;

impl TablePanel {
    pub(super) fn show_log(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::heading(ui, tr!(lang, "history"));
        let moves = self.session().moves();
        let buttons = [
            (Command::Undo.say(lang), self.can_step(Step::Undo)),
            (Command::Redo.say(lang), self.can_step(Step::Redo)),
            (tr!(lang, "copy"), moves > 0),
        ];
        let [undo, redo, copy] = widgets::button_row(ui, buttons);
        for (_, command) in
            [(undo, Command::Undo), (redo, Command::Redo)].into_iter().filter(|(button, _)| button.clicked())
        {
            cx.ask(Request::Run(command));
        }
        if copy.on_hover_text(tr!(lang, "history-copy")).clicked() {
            let session = self.session().clone();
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
        if std::mem::take(&mut self.follow_log) {
            // A little past the end, from where the list sticks to it again.
            let end = ROW_HEIGHT * moves as f32 - ui.available_height();
            scroll = scroll.vertical_scroll_offset(if end > 0.0 { end + 1.0 } else { 0.0 });
        }
        let current = self.past.as_ref().map_or(moves, |(moves, _)| *moves);
        let clicked = scroll
            .rows(ui, ROW_HEIGHT, moves, |ui, index| self.show_entry(ui, index, index + 1 == current, cx));
        if let Some(after) = clicked.map(|index| index + 1) {
            self.past = (after < moves && after != current).then(|| (after, self.session().position(after)));
            self.carry.let_go();
            cx.announce(tr!(lang, "after-move", moves = if self.past.is_some() { after } else { moves }));
        }
    }

    fn show_entry(&self, ui: &mut Ui, index: usize, is_current: bool, cx: &Cx) -> bool {
        let (line, colours) =
            (LogLine::new(cx.lang, self.session().table(), self.session().entry(index)), palette(ui));
        let details: Vec<&str> = line.details().map(String::as_str).collect();
        let words = format!("{}. {}\n{}", index + 1, line.what, details.join("\n"));
        let row = widgets::list_row(ui, Id::unique(("move", index)), ROW_HEIGHT, is_current, || {
            words.trim_end().to_owned()
        });
        let indent = 14.0 + 7.5 * (self.session().moves().max(10).ilog10() + 1) as f32;
        let (at, width) = (
            row.rect.left_top() + vec2(indent, if details.is_empty() { 21.0 } else { 13.0 }),
            row.rect.width() - indent - 4.0,
        );
        ui.painter().text(
            at - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            index + 1,
            regular(SMALL),
            colours.quiet,
        );
        painted::label(
            ui.painter(),
            at,
            Align2::LEFT_CENTER,
            &line.what,
            (regular(13.0), colours.text),
            width,
        );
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
}
