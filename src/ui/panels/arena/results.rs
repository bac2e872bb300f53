//! The results: the best five in front, and behind them the two charts and the table of everyone.

use std::sync::Arc;

use egui::{Frame, Label, Margin, RichText, ScrollArea, Ui};

use super::check::CheckResults;
use super::draft::Draft;
use super::map::Map;
use super::pictures::{self, Pictures};
use super::ranking::Ranking;
use super::{best_five, words};
use crate::formats::results;
use crate::formats::sheet::Dialect;
use crate::messages::twenty_one::rules_name;
use crate::messages::{Say, tr};
use crate::twenty_one::Player;
use crate::twenty_one::standings::{BEST, Standings};
use crate::ui::context::{Cx, Export};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, GAP, TIGHT_GAP, WIDE_GAP, palette};
use crate::ui::kit::widgets;

/// Narrow on the right, where the scroll bar is.
const MARGIN: Margin = Margin { left: 20, right: 4, top: 10, bottom: 12 };
/// The charts and the table together are never squeezed lower than this.
const LEAST_BELOW: f32 = 440.0;
/// Left unused, so that rounding never brings a scroll bar.
const SLACK: f32 = 1.0;
/// Of the height that the charts share with the table.
const CHARTS_SHARE: f32 = 0.52;
/// Of the width that the two charts share.
const CURVE_SHARE: f32 = 0.6;

/// The roster may have changed since the run, so a player is looked for by name, at their old place first.
fn place_in(players: &[Player], name: &str, old_place: usize) -> Option<usize> {
    std::iter::once(old_place)
        .chain(0..players.len())
        .find(|&place| players.get(place).is_some_and(|player| player.name == name))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    BestFive,
    Everyone,
}

#[derive(Default)]
pub struct ResultsView {
    page: Page,
    pictures: Memo<Same<Standings>, Job<Pictures>>,
    map: Map,
    ranking: Ranking,
}

impl ResultsView {
    pub fn follow(&mut self, results: &Arc<Standings>, cx: &mut Cx) {
        let (shared, ctx) = (results.clone(), cx.ctx.clone());
        self.pictures.get(Same(results.clone()), || {
            Job::spawn(cx.ctx, move |progress| Pictures::of(&shared, &ctx, progress))
        });
    }

    pub fn show(&mut self, ui: &mut Ui, results: &Arc<Standings>, draft: &mut Draft, cx: &mut Cx) {
        let mut inside = layout::framed(ui, Frame::new().inner_margin(MARGIN));
        let room = inside.available_size();
        let selected = place_in(&results.players, &draft.selected().name, draft.work.selected);
        let scroll = ScrollArea::vertical().id_salt("results").auto_shrink(false);
        let clicked = scroll.show_following_focus(&mut inside, |ui| {
            let top = ui.cursor().top();
            ui.set_width(room.x - WIDE_GAP);
            self.header(ui, results, results.setup != *draft.setup(), cx);
            if self.page == Page::BestFive {
                return best_five::show(ui, results, selected, cx.lang);
            }
            let height = (room.y - (ui.cursor().top() - top) - SLACK).max(LEAST_BELOW);
            let sizes = [Size::exact(height * CHARTS_SHARE - GAP), Size::remainder()];
            let [mut charts, mut table] = layout::rows(&mut layout::band(ui, height), GAP, sizes);
            self.charts(&mut charts, results, cx);
            self.ranking.show(&mut layout::boxed(&mut table), results, selected, cx.lang)
        });
        if let Some(place) = clicked.inner {
            draft.select(place_in(draft.roster(), &results.players[place].name, place).unwrap_or(place), cx);
        }
    }

    fn charts(&mut self, ui: &mut Ui, results: &Arc<Standings>, cx: &mut Cx) {
        let sizes = [Size::exact(ui.available_width() * CURVE_SHARE - GAP), Size::remainder()];
        let [mut curve, mut map] = layout::columns(ui, GAP, sizes);
        pictures::by_daring(
            &mut layout::boxed(&mut curve),
            results,
            self.pictures.last().and_then(Job::value),
            cx.lang,
        );
        self.map.show(&mut layout::boxed(&mut map), results, self.pictures.last().and_then(Job::value), cx);
    }

    fn header(&mut self, ui: &mut Ui, results: &Arc<Standings>, is_stale: bool, cx: &mut Cx) {
        let (lang, setup) = (cx.lang, &results.setup);
        let pages = [(Page::BestFive, tr!(lang, "best-five")), (Page::Everyone, tr!(lang, "everyone-page"))];
        egui::Sides::new().height(theme::CONTROL_HEIGHT).show(
            ui,
            |ui| widgets::choice(ui, &mut self.page, pages),
            |ui| buttons(ui, results, cx),
        );
        ui.add_space(TIGHT_GAP - GAP);
        let (players, rules) = (results.players.len(), rules_name(lang, &setup.rules));
        let run = tr!(
            lang,
            "run-summary",
            games = setup.games,
            players = players,
            seed = setup.seed.to_string(),
            rules = rules
        );
        widgets::note(ui, run).on_hover_text(setup.rules.say(lang));
        if is_stale {
            ui.add(Label::new(RichText::new(tr!(lang, "results-stale")).color(palette(ui).accent)).wrap());
        }
    }
}

fn buttons(ui: &mut Ui, results: &Arc<Standings>, cx: &mut Cx) {
    let lang = cx.lang;
    if ui.button(tr!(lang, "export-csv")).clicked() {
        let results = results.clone();
        let make = move |_: &_| Ok(results::write(&results, Dialect::Excel(lang)));
        cx.ask(Export::file(tr!(lang, "file-name-results"), "csv", make).ask_where());
    }
    if ui.button(tr!(lang, "copy")).on_hover_text(tr!(lang, "copy-best-five")).clicked() {
        let lines = (0..results.ranking.len().min(BEST)).map(|rank| words::summary(results, rank, lang));
        cx.ctx.copy_text(lines.chain([results.setup.rules.say(lang)]).collect::<Vec<_>>().join("\n"));
        cx.announce(tr!(lang, "copied"));
    }
    if ui.button(tr!(lang, "check-arena")).clicked() {
        cx.open(CheckResults::default());
    }
}
