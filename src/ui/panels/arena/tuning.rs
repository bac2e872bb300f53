//! The side column's lower half: one player, their daring at each total, and what it is worth.

use egui::{Align2, Id, Role, Ui, WidgetInfo, vec2};

use super::daring_bars::{CAPTION_EVERY, DaringBars};
use super::draft::Draft;
use super::odds::{Figures, Odds};
use crate::messages::twenty_one::{at_total, takes_a_card, why_not_exact};
use crate::messages::{Language, Say, excerpt, sentence, tr};
use crate::twenty_one::exact::Totals;
use crate::twenty_one::{Arena, Player, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::charts::Bars;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, LARGE, SMALL, palette, regular};
use crate::ui::kit::widgets::{self, row};

const NAME_WIDTH: f32 = 200.0;
const RENAME_WIDTH: f32 = 66.0;
const DARING_WIDTH: f32 = 55.0;
const TOTALS_HEIGHT: f32 = 78.0;
const TOTALS_TITLE_HEIGHT: f32 = 18.0;

pub fn player_choice(ui: &mut Ui, roster: &[Player], chosen: &mut usize, name: String, width: f32) {
    let places: Vec<usize> = (0..roster.len()).collect();
    drop_down(ui, &name, width, chosen, &places, |place| excerpt(&roster[place].name));
}

#[derive(Default)]
pub struct Tuning {
    bars: DaringBars,
    shows_code: bool,
}

impl Tuning {
    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, odds: &mut Odds, cx: &mut Cx) {
        let (lang, rules, place) = (cx.lang, draft.setup().rules, draft.work.selected);
        let (mut chosen, mut player) = (place, draft.selected().clone());
        let removed =
            ui.horizontal(|ui| player_row(ui, draft.roster(), &mut chosen, &mut player.name, lang)).inner;
        widgets::note(ui, tr!(lang, "bars-title"));
        self.bars.show(ui, &mut player.strategy, &rules, lang);
        daring_field(ui, &mut player.strategy, self.bars.total(), lang);
        widgets::note(ui, takes_a_card(lang, &player.strategy));
        ui.checkbox(&mut self.shows_code, tr!(lang, "strategy-show"));
        ui.scope(|ui| self.shows_code.then(|| strategy_field(ui, place, &mut player.strategy, lang)));
        // From the edited copy, so that the figures follow a bar in the same frame.
        match odds.of(player.strategy, draft.opponents(), rules, cx) {
            Figures::Ready(outlook) => {
                win_rate(ui, outlook.win, lang);
                final_totals(ui, &outlook.totals, *rules.open_totals().start(), lang);
            }
            Figures::Impossible => _ = widgets::note(ui, sentence(&why_not_exact(lang, &rules))),
            Figures::Coming => {}
        }

        if removed {
            draft.edit_roster(cx, |players| _ = players.remove(place));
        } else if player != *draft.selected() {
            draft.edit_roster(cx, |players| players[place] = player);
        } else if chosen != place {
            draft.select(chosen, cx);
        }
    }
}

/// The choice of a player, with buttons to rename and to remove them. Returns whether to remove.
fn player_row(ui: &mut Ui, roster: &[Player], chosen: &mut usize, name: &mut String, lang: Language) -> bool {
    let width = ui.available_width() - RENAME_WIDTH - CONTROL_HEIGHT - 2.0 * GAP;
    player_choice(ui, roster, chosen, tr!(lang, "player-to-edit"), width);
    let rename = ui.allocate_ui(vec2(RENAME_WIDTH, CONTROL_HEIGHT), |ui| {
        widgets::button_row(ui, [(tr!(lang, "rename-short"), true)])
    });
    let [rename] = rename.inner;
    widgets::popover(&rename.on_hover_text(tr!(lang, "rename")), |ui| {
        row(ui, tr!(lang, "field-name"), |ui| ui.add(widgets::text_field(name, NAME_WIDTH)));
    });
    let may_go = roster.len() > *Arena::PLAYERS.start();
    ui.add_enabled_ui(may_go, |ui| widgets::icon_button(ui, "×", tr!(lang, "remove-player"))).inner.clicked()
}

fn strategy_field(ui: &mut Ui, place: usize, strategy: &mut Strategy, lang: Language) {
    let (field, typed) = widgets::parsed_field(
        ui,
        Id::unique(("strategy", place)),
        strategy.to_string(),
        f32::INFINITY,
        str::parse::<Strategy>,
    );
    field.accessible_name(tr!(lang, "strategy-text"));
    match typed {
        Some(Ok(typed)) => *strategy = typed,
        Some(Err(error)) => _ = widgets::fault(ui, &error.say(lang)),
        None => {}
    }
    widgets::note(ui, tr!(lang, "strategy-explained"));
}

fn daring_field(ui: &mut Ui, strategy: &mut Strategy, total: u8, lang: Language) {
    let mut daring = strategy.daring_at(total);
    let field = |ui: &mut Ui| widgets::number(ui, lang, &mut daring, 0..=100, DARING_WIDTH);
    if row(ui, tr!(lang, "daring-at", totals = at_total(lang, total)), field).changed() {
        *strategy = strategy.tuned(total..=total, daring);
    }
}

fn win_rate(ui: &mut Ui, rate: f64, lang: Language) {
    let (label, rate) = (tr!(lang, "exact-in-field"), lang.percent(rate, 1));
    let figure = row(ui, &label, |ui| ui.label(widgets::strong(&rate, LARGE)));
    figure.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label}: {rate}")));
}

/// The chance of each final total, with the bust last.
fn final_totals(ui: &mut Ui, totals: &Totals, lowest: u8, lang: Language) {
    let colours = palette(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TOTALS_HEIGHT));
    let standing = totals
        .standing
        .iter()
        .enumerate()
        .skip(lowest.into())
        .map(|(total, &chance)| (total.to_string(), chance));
    let chances: Vec<(String, f64)> = standing.chain([(tr!(lang, "final-bust"), totals.bust)]).collect();
    let bars = Bars::captioned(rect, TOTALS_TITLE_HEIGHT, chances.len());
    let tallest = chances.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    ui.painter().text(
        rect.left_top(),
        Align2::LEFT_TOP,
        tr!(lang, "final-totals"),
        regular(SMALL),
        colours.quiet,
    );
    let busts = tr!(lang, "final-busts", chance = lang.percent(totals.bust, 1));
    ui.painter().text(rect.right_top(), Align2::RIGHT_TOP, busts, regular(SMALL), colours.refused);
    for (index, (name, chance)) in chances.iter().enumerate() {
        let is_bust = index + 1 == chances.len();
        bars.bar(ui, index, (chance / tallest) as f32, if is_bust { colours.refused } else { colours.chart });
        if is_bust || (index + usize::from(lowest)).is_multiple_of(CAPTION_EVERY.into()) {
            bars.caption(ui, index, if is_bust { "×" } else { name });
        }
        let words = || format!("{name}: {}", lang.percent(*chance, 1));
        widgets::describe(ui, bars.column(index), Id::unique(("final total", index)), words)
            .on_hover_ui(|ui| _ = ui.label(words()));
    }
}
