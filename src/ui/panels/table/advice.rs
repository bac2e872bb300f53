//! The best moves, by their chance to win in a game and by their gain in free play, and the best few in a row.

use std::collections::BTreeSet;

use egui::{Align2, Id, Label, RichText, Sense, StrokeKind, Ui, vec2};

use super::preview::Preview;
use super::scene::{Revision, Scene};
use crate::abilities::chances::{self, Chance};
use crate::abilities::game::Move;
use crate::abilities::plan::{DEFAULT_DEPTH, Plan, Search, TooLarge};
use crate::abilities::{Advice, CardId, Seat, Table, reason};
use crate::messages::abilities::{self as words, arithmetic, play};
use crate::messages::{Language, excerpt, signed, tr};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{self, BODY, FORM_GAP, HEADING, LARGE, LINE_GAP, SMALL, bold, palette, regular};
use crate::ui::kit::{painted, widgets};

/// A search no larger than this ends within a frame.
const INSTANT_SEQUENCES: f64 = 1e4;
/// One no larger than this starts by itself. A larger one is refused, as it would restart on every move.
const UNASKED_SEQUENCES: f64 = 2e8;

const MOST_OPTIONS: usize = 3;
const OPTION_HEIGHT: f32 = 62.0;
const OPTION_PADDING: egui::Vec2 = vec2(12.0, 6.0);
const NAME_HEIGHT: f32 = 20.0;
/// For the plan, and a remark above it.
const PLAN_HEIGHT: f32 = 78.0;
/// A lower column shows one option fewer.
const ROOMY: f32 = 600.0;

/// A move that the advice names.
#[derive(Clone, Copy)]
pub enum Suggestion {
    Gain(Advice),
    Chance { made: Move, chance: f64 },
}

impl Suggestion {
    pub fn made(self) -> Move {
        match self {
            Self::Gain(advice) => Move::Play(advice.play),
            Self::Chance { made, .. } => made,
        }
    }

    pub fn figure(self, lang: Language) -> String {
        match self {
            Self::Gain(advice) => signed(advice.gain),
            Self::Chance { chance, .. } => lang.percent(chance, 0),
        }
    }
}

/// The advice for one position and one choice of cards.
#[derive(Default)]
struct Suggestions {
    /// The best few, best first.
    options: Vec<Suggestion>,
    is_too_close: bool,
    estimating: Job<Option<Vec<Chance>>>,
    plan: Option<Result<Plan, TooLarge>>,
    planning: Job<Option<Plan>>,
}

impl Suggestions {
    fn new(scene: &Scene, by: Seat, cards: &[CardId], cx: &Cx) -> Self {
        let (session, mut new) = (scene.session(), Self::default());
        if let Some((game, deal)) = session.now().game().cloned().zip(session.deal()) {
            let seed = deal.seed;
            new.estimating =
                Job::spawn(cx.ctx, move |progress| chances::estimate(game.view(by), seed, progress));
        } else {
            let helpful = session.table().advise(by, cards).into_iter().take_while(|advice| advice.gain > 0);
            new.options = helpful.take(MOST_OPTIONS).map(Suggestion::Gain).collect();
        }
        match Search::in_session(session, by, cards, DEFAULT_DEPTH) {
            Ok(search) if search.sequences() <= INSTANT_SEQUENCES => {
                new.plan = search.run(&Default::default()).map(Ok);
            }
            Ok(search) if search.sequences() <= UNASKED_SEQUENCES => {
                new.planning = Job::spawn(cx.ctx, |progress| search.run(progress));
            }
            _ => new.plan = Some(Err(TooLarge)),
        }
        new
    }

    /// Returns the move that was clicked.
    fn show(&mut self, ui: &mut Ui, scene: &Scene, rows: usize, lang: Language) -> Option<Move> {
        let shown = self.options.iter().copied().take(rows).enumerate();
        let chosen = widgets::clicked(shown, |(rank, option)| show_option(ui, scene, option, rank, lang));
        if self.estimating.is_running() {
            widgets::note(ui, tr!(lang, "advice-working"));
            return None;
        } else if self.options.is_empty() {
            ui.label(tr!(lang, "advice-none"));
        } else if self.is_too_close {
            widgets::note(ui, tr!(lang, "advice-too-close"));
        }
        widgets::progress(ui, lang, &mut self.planning);
        match &self.plan {
            Some(Ok(plan)) if !plan.plays.is_empty() => show_plan(ui, scene.session().table(), plan, lang),
            Some(Err(TooLarge)) if scene.session().deal().is_none() => {
                widgets::note(ui, tr!(lang, "plan-refused"));
            }
            _ => {}
        }
        chosen.map(|(_, option)| option.made())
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
            Some(Suggestions::new(scene, by?, &cards, cx))
        };
        self.suggestions.get((scene.revision(), by, self.ticked.clone()), work_out).as_mut()
    }

    pub fn best(&mut self, scene: &Scene, cx: &Cx) -> Option<Suggestion> {
        self.suggestions(scene, cx)?.options.first().copied()
    }

    pub fn tick(&mut self) {
        let Some(Some(suggestions)) = self.suggestions.last_mut() else { return };
        if let Some(plan) = suggestions.planning.take().flatten() {
            suggestions.plan = Some(Ok(plan));
        }
        if let Some(chances) = suggestions.estimating.take().flatten() {
            suggestions.is_too_close = chances.get(1).is_some_and(|second| second.is_close_to_best);
            let option = |tried: &Chance| Suggestion::Chance { made: tried.made, chance: tried.chance };
            suggestions.options = chances.iter().take(MOST_OPTIONS).map(option).collect();
        }
    }

    /// Returns the move that was clicked.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, cx: &mut Cx) -> Option<Move> {
        let (lang, mut shown) = (cx.lang, scene.shows_advice());
        let rows = if ui.available_height() > ROOMY { MOST_OPTIONS } else { MOST_OPTIONS - 1 };
        let title = match self.ticked.len() {
            0 if shown && scene.session().deal().is_some() => tr!(lang, "advice-by-chance"),
            0 => tr!(lang, "advice"),
            count => tr!(lang, "advice-ticked", count = count),
        };
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        if widgets::header(ui, title, |ui| ui.checkbox(&mut shown, tr!(lang, "advice-show"))).changed() {
            scene.show_advice(shown, cx);
        }
        let (top, mut chosen) = (ui.cursor().top(), None);
        let is_wanted = shown && scene.mover().is_some();
        if let Some(suggestions) = self.suggestions(scene, cx) {
            chosen = suggestions.show(ui, scene, rows, lang);
        } else if is_wanted {
            widgets::note(ui, tr!(lang, "advice-waiting"));
        }
        if let Some(deal) = scene.session().deal().filter(|_| !shown) {
            widgets::note(ui, tr!(lang, "game-goal", rounds = deal.settings.rounds));
        }
        if is_wanted {
            // A steady height keeps Undo from moving away under the pointer.
            let height = (OPTION_HEIGHT + FORM_GAP) * rows as f32 + PLAN_HEIGHT;
            ui.add_space((top + height - ui.cursor().top()).max(0.0));
        }
        chosen
    }
}

/// The move, what it does, all of it as one sentence, and how to read its figure.
fn words(scene: &Scene, option: Suggestion, lang: Language) -> [String; 4] {
    let (table, figure) = (scene.session().table(), option.figure(lang));
    let what = match option.made() {
        Move::Play(step) => play(lang, table, step),
        Move::Discard { card, .. } => tr!(lang, "advice-discard", card = table.set().name(card)),
    };
    match option {
        Suggestion::Gain(advice) => {
            let [change, lead] = arithmetic(lang, table, &advice);
            let all = tr!(lang, "advice-option", play = &what, gain = figure, change = &change, lead = &lead);
            [what, format!("{change}\n{lead}"), all, tr!(lang, "advice-click")]
        }
        Suggestion::Chance { made, .. } => {
            let lines = Preview::of(scene, made).lines(table, lang).into_iter().map(|(line, _)| line);
            let view = scene.session().now().game().map(|game| game.view(made.by()));
            let why = view.map(|view| words::reason(lang, table.set(), reason::of(view, made)));
            let change = Vec::from_iter(lines.filter(|_| matches!(made, Move::Play(_)))).join("; ");
            let change = format!("{}\n{change}", why.unwrap_or_default()).trim_end().to_owned();
            let all = tr!(
                lang,
                "advice-chance-option",
                play = &what,
                chance = figure,
                change = change.replace('\n', ". ")
            );
            [what, change, all, tr!(lang, "advice-chance-click")]
        }
    }
}

fn show_option(ui: &mut Ui, scene: &Scene, option: Suggestion, rank: usize, lang: Language) -> bool {
    let ([what, change, all, explained], colours) = (words(scene, option, lang), palette(ui));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), OPTION_HEIGHT));
    let response = widgets::hotspot(ui, rect, Id::unique(("advice", rank)), Sense::click(), || all.clone());
    let (painter, inner) = (ui.painter(), rect.shrink2(OPTION_PADDING));
    painter.rect_filled(
        rect,
        theme::BOX_RADIUS,
        if response.hovered() { colours.hover } else { colours.raised },
    );
    if rank == 0 {
        painter.rect_stroke(rect, theme::BOX_RADIUS, (1.5, colours.accent), StrokeKind::Inside);
    }
    let figure =
        painter.text(inner.right_top(), Align2::RIGHT_TOP, option.figure(lang), bold(LARGE), colours.allowed);
    let width = inner.width() - figure.width() - FORM_GAP;
    painted::label(
        painter,
        inner.min + vec2(0.0, LINE_GAP),
        Align2::LEFT_TOP,
        &what,
        (bold(BODY), colours.text),
        width,
    );
    let mut job = egui::text::LayoutJob::simple(change, regular(SMALL), colours.quiet, inner.width());
    job.wrap.max_rows = 2;
    painter.galley(inner.min + vec2(0.0, NAME_HEIGHT), painter.layout_job(job), colours.quiet);
    response.on_hover_text(format!("{all}\n{explained}")).clicked()
}

fn show_plan(ui: &mut Ui, table: &Table, plan: &Plan, lang: Language) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = LINE_GAP;
        widgets::heading(ui, tr!(lang, "plan-title", gain = signed(plan.gain)));
        let plays: Vec<String> = plan.plays.iter().map(|&step| excerpt(&play(lang, table, step))).collect();
        ui.add(Label::new(RichText::new(plays.join(", ")).size(HEADING)).wrap());
        if let Some((key, card)) = plan.unlocking(table) {
            let words = tr!(lang, "plan-unlocks", key = table.set().name(key), card = table.set().name(card));
            ui.add(Label::new(RichText::new(words).size(SMALL).weak()).truncate());
        }
    });
}
