//! The best plays with their arithmetic, and the best few in a row.

use std::collections::BTreeSet;

use egui::{Align2, Id, Label, RichText, Sense, StrokeKind, Ui, vec2};

use super::scene::{Revision, Scene};
use crate::abilities::plan::{DEFAULT_DEPTH, Plan, Search, TooLarge};
use crate::abilities::{Advice, CardId, Play, Seat, Table};
use crate::messages::abilities::{arithmetic, play};
use crate::messages::{Language, excerpt, signed, tr};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{self, BODY, FORM_GAP, HEADING, LARGE, LINE_GAP, SMALL, bold, palette, regular};
use crate::ui::kit::{painted, widgets};

/// A search no larger than this ends within a frame.
const INSTANT_SEQUENCES: f64 = 1e5;
/// One no larger than this starts by itself. A larger one is refused, as it would restart on every move.
const UNASKED_SEQUENCES: f64 = 2e8;

const MOST_OPTIONS: usize = 3;
const OPTION_HEIGHT: f32 = 64.0;
const PLAN_HEIGHT: f32 = 78.0;
/// A lower column shows one option fewer.
const ROOMY: f32 = 600.0;

/// The advice for one position and one choice of cards.
struct Suggestions {
    /// The best few that help.
    options: Vec<Advice>,
    plan: Option<Result<Plan, TooLarge>>,
    planning: Option<Job<Option<Plan>>>,
}

impl Suggestions {
    fn new(table: &Table, by: Seat, cards: &[CardId], cx: &Cx) -> Self {
        let helpful = table.advise(by, cards).into_iter().take_while(|advice| advice.gain > 0);
        let (plan, planning) = match Search::new(table, by, cards, DEFAULT_DEPTH) {
            Ok(search) if search.sequences() <= INSTANT_SEQUENCES => {
                (search.run(&Default::default()).map(Ok), None)
            }
            Ok(search) if search.sequences() <= UNASKED_SEQUENCES => {
                (None, Some(Job::spawn(cx.ctx, |progress| search.run(progress))))
            }
            _ => (Some(Err(TooLarge)), None),
        };
        Self { options: helpful.take(MOST_OPTIONS).collect(), plan, planning }
    }
}

#[derive(Default)]
pub struct Adviser {
    /// In free play, the cards to choose among. With none, all of them.
    pub ticked: BTreeSet<CardId>,
    suggestions: Memo<(Revision, Option<Seat>, BTreeSet<CardId>), Option<Suggestions>>,
}

impl Adviser {
    fn suggestions(&mut self, scene: &Scene, cx: &Cx) -> Option<&mut Suggestions> {
        let by = scene.actor(cx).filter(|_| scene.shows_advice());
        let work_out = || {
            let mut cards = scene.session().cards_at_hand(by?);
            cards.retain(|card| self.ticked.is_empty() || self.ticked.contains(card));
            Some(Suggestions::new(scene.session().table(), by?, &cards, cx))
        };
        self.suggestions.get((scene.revision(), by, self.ticked.clone()), work_out).as_mut()
    }

    pub fn best(&mut self, scene: &Scene, cx: &Cx) -> Option<Advice> {
        self.suggestions(scene, cx)?.options.first().copied()
    }

    pub fn tick(&mut self, cx: &mut Cx) {
        if let Some(Some(suggestions)) = self.suggestions.last_mut()
            && let Some(plan) = cx.finished(&mut suggestions.planning).flatten()
        {
            suggestions.plan = Some(Ok(plan));
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.suggestions.last(), Some(Some(Suggestions { planning: Some(_), .. })))
    }

    /// Returns the play that was clicked.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, cx: &mut Cx) -> Option<Play> {
        let (lang, mut shown) = (cx.lang, scene.shows_advice());
        let rows = if ui.available_height() > ROOMY { MOST_OPTIONS } else { MOST_OPTIONS - 1 };
        let title = match self.ticked.len() {
            0 => tr!(lang, "advice"),
            count => tr!(lang, "advice-ticked", count = count),
        };
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        if widgets::header(ui, title, |ui| ui.checkbox(&mut shown, tr!(lang, "advice-show"))).changed() {
            scene.show_advice(shown, cx);
        }
        let (top, mut chosen) = (ui.cursor().top(), None);
        if let Some(suggestions) = self.suggestions(scene, cx) {
            for (rank, advice) in suggestions.options.iter().take(rows).enumerate() {
                if show_option(ui, scene, advice, rank, cx) {
                    chosen = Some(advice.play);
                }
            }
            if suggestions.options.is_empty() {
                ui.label(tr!(lang, "advice-none"));
            }
            widgets::progress(ui, lang, &mut suggestions.planning);
            match &suggestions.plan {
                Some(Ok(plan)) if !plan.plays.is_empty() => {
                    show_plan(ui, scene.session().table(), plan, lang)
                }
                Some(Err(TooLarge)) => _ = widgets::note(ui, tr!(lang, "plan-refused")),
                _ => {}
            }
        } else if shown && scene.mover().is_some() {
            widgets::note(ui, tr!(lang, "advice-waiting"));
        }
        if shown {
            // A steady height keeps Undo from moving away under the pointer.
            let height = (OPTION_HEIGHT + FORM_GAP) * rows as f32 + PLAN_HEIGHT;
            ui.add_space((top + height - ui.cursor().top()).max(0.0));
        }
        chosen
    }
}

fn show_option(ui: &mut Ui, scene: &Scene, advice: &Advice, rank: usize, cx: &Cx) -> bool {
    let (table, colours) = (scene.session().table(), palette(ui));
    let (what, [change, lead], gain) =
        (play(cx.lang, table, advice.play), arithmetic(cx.lang, table, advice), signed(advice.gain));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), OPTION_HEIGHT));
    let words = tr!(cx.lang, "advice-option", play = &what, gain = &gain, change = &change, lead = &lead);
    let response = widgets::hotspot(ui, rect, Id::unique(("advice", rank)), Sense::click(), || words.clone());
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

fn show_plan(ui: &mut Ui, table: &Table, plan: &Plan, lang: Language) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = LINE_GAP;
        widgets::heading(ui, tr!(lang, "plan-title", gain = signed(plan.gain)));
        let plays: Vec<String> = plan.plays.iter().map(|&own| excerpt(&play(lang, table, own))).collect();
        ui.add(Label::new(RichText::new(plays.join(", ")).size(HEADING)).wrap());
        if let Some((key, card)) = plan.unlocking(table) {
            let words = tr!(lang, "plan-unlocks", key = table.set().name(key), card = table.set().name(card));
            ui.add(Label::new(RichText::new(words).size(SMALL).weak()).truncate());
        }
    });
}
