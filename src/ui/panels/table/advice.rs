//! The best plays with their arithmetic, and the best few in a row.

use egui::{Align2, Id, Sense, StrokeKind, Ui, vec2};

use super::TablePanel;
use crate::abilities::Advice;
use crate::abilities::game::Move;
use crate::abilities::plan::{DEFAULT_DEPTH, Plan, Search, TooLarge};
use crate::messages::abilities::{arithmetic, play};
use crate::messages::{signed, tr};
use crate::ui::context::{Change, Cx};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, BODY, LARGE, SMALL, bold, palette, regular};
use crate::ui::kit::widgets;

/// A search no larger than this ends within a frame.
const INSTANT_SEQUENCES: f64 = 1e5;
/// One no larger than this starts by itself. A larger one is refused, as it would restart on every move.
const UNASKED_SEQUENCES: f64 = 2e8;

/// The advice for one position and one choice of cards.
pub struct Counsel {
    /// The best few that help.
    options: Vec<Advice>,
    plan: Option<Result<Plan, TooLarge>>,
    planning: Option<Job<Option<Plan>>>,
}

impl Counsel {
    pub fn best(&self) -> Option<Advice> {
        self.options.first().copied()
    }

    pub fn tick(&mut self, cx: &mut Cx) {
        self.plan = cx.finished(&mut self.planning).flatten().map(Ok).or(self.plan.take());
    }

    pub fn is_busy(&self) -> bool {
        self.planning.is_some()
    }
}

impl TablePanel {
    /// Between people it would spoil the game, so there it is off until asked for.
    pub(super) fn shows_advice(&self) -> bool {
        self.work.advice.unwrap_or(self.session().deal().is_none() || self.session().people().count() < 2)
    }

    pub(super) fn take_counsel(&mut self, cx: &Cx) {
        let Some(by) = self.actor(cx).filter(|_| self.shows_advice()) else { return self.counsel = None };
        if self.counsel.is_none() {
            let (table, mut cards) = (self.session().table(), self.session().cards_at_hand(by));
            cards.retain(|card| self.ticked.is_empty() || self.ticked.contains(card));
            let options =
                table.advise(by, &cards).into_iter().take_while(|advice| advice.gain > 0).take(3).collect();
            let (plan, planning) = match Search::new(table, by, &cards, DEFAULT_DEPTH) {
                Ok(search) if search.sequences() <= INSTANT_SEQUENCES => {
                    (search.run(&Default::default()).map(Ok), None)
                }
                Ok(search) if search.sequences() <= UNASKED_SEQUENCES => {
                    (None, Some(Job::spawn(cx.ctx, |progress| search.run(progress))))
                }
                _ => (Some(Err(TooLarge)), None),
            };
            self.counsel = Some(Counsel { options, plan, planning });
        }
    }

    pub(super) fn show_advice(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut shown, is_roomy) = (cx.lang, self.shows_advice(), ui.available_height() > 600.0);
        let title = if self.ticked.is_empty() {
            tr!(lang, "advice")
        } else {
            tr!(lang, "advice-ticked", count = self.ticked.len())
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        if widgets::header(ui, title, |ui| ui.checkbox(&mut shown, tr!(lang, "advice-show"))).changed() {
            self.work.advice = Some(shown);
            cx.changed(Change::View);
        }
        // A move may have been made since this frame began.
        self.take_counsel(cx);
        let (rows, top) = (if is_roomy { 3 } else { 2 }, ui.cursor().top());
        let options: Vec<Advice> =
            self.counsel.iter().flat_map(|counsel| &counsel.options).take(rows).copied().collect();
        let chosen = widgets::clicked(options.iter().enumerate(), |(rank, advice)| {
            self.show_option(ui, advice, rank, cx)
        });
        match &self.counsel {
            Some(_) if options.is_empty() => _ = ui.label(tr!(lang, "advice-none")),
            None if shown && self.mover().is_some() => _ = widgets::note(ui, tr!(lang, "advice-waiting")),
            _ => {}
        }
        self.show_plan(ui, cx);
        if shown {
            // A steady height keeps Undo from moving away under the pointer.
            ui.add_space((top + 70.0 * rows as f32 + 78.0 - ui.cursor().top()).max(0.0));
        }
        if let Some((_, advice)) = chosen {
            self.make(Move::Play(advice.play), ui.min_rect().left_top(), cx);
        }
    }

    fn show_option(&self, ui: &mut Ui, advice: &Advice, rank: usize, cx: &Cx) -> bool {
        let (table, colours) = (self.session().table(), palette(ui));
        let (what, [change, lead], gain) =
            (play(cx.lang, table, advice.play), arithmetic(cx.lang, table, advice), signed(advice.gain));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        let words = tr!(cx.lang, "advice-option", play = &what, gain = &gain, change = &change, lead = &lead);
        let response =
            widgets::hotspot(ui, rect, Id::unique(("advice", rank)), Sense::click(), || words.clone());
        let (painter, inner) = (ui.painter(), rect.shrink2(vec2(12.0, 7.0)));
        painter.rect_filled(
            rect,
            theme::BOX_RADIUS,
            if response.hovered() { colours.hover } else { colours.raised },
        );
        if rank == 0 {
            painter.rect_stroke(rect, theme::BOX_RADIUS, (1.5, colours.accent), StrokeKind::Inside);
        }
        let figure = painter.text(inner.right_top(), Align2::RIGHT_TOP, gain, bold(LARGE), colours.allowed);
        painted::label(
            painter,
            inner.left_top(),
            Align2::LEFT_TOP,
            &what,
            (bold(BODY), colours.text),
            inner.width() - figure.width() - 6.0,
        );
        for (line, y) in [(change, 19.0), (lead, 35.0)] {
            painted::label(
                painter,
                inner.left_top() + vec2(0.0, y),
                Align2::LEFT_TOP,
                &line,
                (regular(SMALL), colours.quiet),
                inner.width(),
            );
        }
        response.on_hover_text(format!("{words}\n{}", tr!(cx.lang, "advice-click"))).clicked()
    }

    fn show_plan(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, table, Some(counsel)) = (cx.lang, self.work.session.table(), &mut self.counsel) else {
            return;
        };
        widgets::progress(ui, lang, &mut counsel.planning);
        match &counsel.plan {
            Some(Ok(plan)) if !plan.plays.is_empty() => {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::heading(ui, tr!(lang, "plan-title", gain = signed(plan.gain)));
                    let plays: Vec<String> = plan
                        .plays
                        .iter()
                        .map(|&own| crate::messages::excerpt(&play(lang, table, own)))
                        .collect();
                    ui.add(egui::Label::new(egui::RichText::new(plays.join(", ")).size(13.0)).wrap());
                    if let Some((key, card)) = plan.unlocking(table) {
                        let words = tr!(
                            lang,
                            "plan-unlocks",
                            key = table.set().name(key),
                            card = table.set().name(card)
                        );
                        ui.add(egui::Label::new(egui::RichText::new(words).size(SMALL).weak()).truncate());
                    }
                });
            }
            Some(Err(TooLarge)) => _ = widgets::note(ui, tr!(lang, "plan-refused")),
            _ => {}
        }
    }
}
