//! The side column's lower half: one player, their daring at each total, and what it is worth.

use egui::{Align2, EventFilter, Id, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::ArenaPanel;
use super::hand::HandView;
use crate::messages::{Language, Say, excerpt, sentence, tr, unused_name};
use crate::twenty_one::best_strategy::best_strategy;
use crate::twenty_one::exact::Totals;
use crate::twenty_one::{Arena, Player, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::charts::Bars;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::theme::{self, LARGE, SMALL, palette, regular};
use crate::ui::kit::widgets::{self, row};

const KEY_STEP: u8 = 5;

pub fn player_choice(ui: &mut Ui, roster: &[Player], chosen: &mut usize, name: String, width: f32) {
    let places: Vec<usize> = (0..roster.len()).collect();
    drop_down(ui, &name, width, chosen, &places, |place| excerpt(&roster[place].name));
}

impl ArenaPanel {
    pub(super) fn show_tuning(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut selected) = (cx.lang, self.work.selected);
        let mut player = self.roster[selected].clone();
        let mut removed = false;
        ui.horizontal(|ui| {
            let width = ui.available_width() - 2.0 * (theme::CONTROL_HEIGHT + theme::GAP);
            player_choice(ui, &self.roster, &mut selected, tr!(lang, "player-to-edit"), width);
            widgets::popover(&widgets::icon_button(ui, "Aa", tr!(lang, "rename")), |ui| {
                row(ui, tr!(lang, "field-name"), |ui| ui.add(widgets::text_field(&mut player.name, 200.0)));
            });
            let may_go = self.roster.len() > *Arena::PLAYERS.start();
            removed = ui
                .add_enabled_ui(may_go, |ui| widgets::icon_button(ui, "×", tr!(lang, "remove-player")))
                .inner
                .clicked();
        });
        let (field, typed) = widgets::parsed_field(
            ui,
            Id::unique("strategy"),
            player.strategy.to_string(),
            f32::INFINITY,
            str::parse::<Strategy>,
        );
        field.accessible_name(tr!(lang, "strategy-text")).on_hover_text(tr!(lang, "strategy-explained"));
        match typed {
            Some(Ok(strategy)) => player.strategy = strategy,
            Some(Err(error)) => _ = widgets::fault(ui, &error.say(lang)),
            None => {}
        }
        self.daring_bars(ui, &mut player.strategy, lang);
        let (bar, mut daring) = (self.bar, player.strategy.daring_at(self.bar));
        if row(ui, tr!(lang, "daring-at", total = bar), |ui| {
            widgets::number(ui, lang, &mut daring, 0..=100, 55.0)
        })
        .changed()
        {
            player.strategy = player.strategy.tuned(bar..=bar, daring);
        }
        // From the edited copy, so that the figures follow a bar in the same frame.
        self.exact_figures(ui, &player.strategy, lang);

        let place = self.work.selected;
        if removed {
            self.edit_roster(cx, |players| _ = players.remove(place));
        } else if player != self.roster[place] {
            self.edit_roster(cx, |players| players[place] = player);
        } else if selected != place {
            self.select(selected, cx);
        }
    }

    fn daring_bars(&mut self, ui: &mut Ui, strategy: &mut Strategy, lang: Language) {
        let (rules, colours) = (self.setup().rules, palette(ui));
        let (first, last) = rules.open_totals().into_inner();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 132.0));
        let area =
            Rect::from_min_max(rect.min + vec2(8.0, 10.0), rect.max - vec2(8.0, Bars::CAPTION_HEIGHT + 2.0));
        let bars = Bars { area, count: usize::from(last - first) + 1 };
        let response = ui
            .interact(rect, Id::unique("daring bars"), Sense::click_and_drag())
            .on_hover_cursor(egui::CursorIcon::ResizeVertical);
        self.bar = self.bar.clamp(first, last);
        if let Some(pointer) = response.interact_pointer_pos() {
            let total = first + bars.index_at(pointer) as u8;
            let daring =
                ((area.bottom() - pointer.y) / area.height() * 100.0).round().clamp(0.0, 100.0) as u8;
            // A quick sweep jumps over bars between two frames, and they are meant too.
            let from = if response.dragged() && !response.drag_started() { self.bar } else { total };
            let swept =
                if total > from { from + 1..=total } else { total..=from.saturating_sub(1).max(total) };
            (*strategy, self.bar) = (strategy.tuned(swept, daring), total);
            response.request_focus();
        } else if response.has_focus() {
            let filter =
                EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            let [left, right, up, down] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]
                .map(|key| u8::from(ui.input(|input| input.key_pressed(key))));
            self.bar = (self.bar + right - left).clamp(first, last);
            if up != down {
                *strategy = strategy.tuned(
                    self.bar..=self.bar,
                    (strategy.daring_at(self.bar) + up * KEY_STEP).saturating_sub(down * KEY_STEP),
                );
            }
        }
        let words = || tr!(lang, "daring-bars", total = self.bar, daring = strategy.daring_at(self.bar));
        response.widget_info(|| WidgetInfo {
            value: Some(strategy.daring_at(self.bar).into()),
            ..WidgetInfo::labeled(Role::Slider, true, words())
        });

        ui.painter().rect_filled(rect, theme::BOX_RADIUS, colours.bar);
        ui.painter().rect_filled(
            bars.column(usize::from(self.bar - first)).expand2(vec2(0.0, 4.0)),
            3,
            colours.raised,
        );
        for (index, total) in (first..=last).enumerate() {
            let colour = if rules.must_draw(total) { colours.quiet } else { theme::ACCENT };
            bars.bar(ui, index, f32::from(strategy.chance_at(total, &rules)) / 100.0, colour);
            if total.is_multiple_of(4) {
                bars.caption(ui, index, &total.to_string());
            }
        }
        response.on_hover_text(tr!(lang, "daring-bars-explained"));
    }

    fn exact_figures(&self, ui: &mut Ui, strategy: &Strategy, lang: Language) {
        match (&self.model, &self.prospects) {
            (Some((rules, Some(model))), Some(prospects)) => {
                let rate = lang.percent(model.win_rate(strategy, prospects), 1);
                let figure =
                    row(ui, tr!(lang, "exact-in-field"), |ui| ui.label(widgets::strong(&rate, LARGE)));
                figure.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{}: {rate}", tr!(lang, "exact-in-field")))
                });
                final_totals(ui, &model.totals(strategy), *rules.open_totals().start(), lang);
            }
            (Some((_, None)), _) => _ = widgets::note(ui, sentence(&tr!(lang, "no-exact-figures"))),
            _ => {}
        }
    }

    pub(super) fn show_player_actions(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let model = self
            .model
            .as_ref()
            .and_then(|(_, model)| model.as_ref())
            .filter(|_| self.roster.len() < *Arena::PLAYERS.end());
        let play = if self.hand.is_some() { tr!(lang, "hand-leave") } else { tr!(lang, "hand-play") };
        let [add, play] = widgets::button_row(ui, [(tr!(lang, "add-best"), model.is_some()), (play, true)]);
        if let Some(model) = model.filter(|_| add.on_hover_text(tr!(lang, "add-best-explained")).clicked()) {
            let best =
                best_strategy(model, &model.prospects(self.roster.iter().map(|player| &player.strategy)));
            let name = unused_name(&tr!(lang, "best-player"), |name| {
                self.roster.iter().any(|player| player.name == name)
            });
            cx.announce(format!("{name}: {}", best.strategy));
            self.edit_roster(cx, |players| players.push(Player::new(name, best.strategy)));
            self.select(self.roster.len() - 1, cx);
            if self.setup().games <= super::INSTANT_GAMES {
                self.run(cx);
            }
        }
        if play.clicked() {
            self.hand = self.hand.is_none().then(|| HandView::new(self.setup().rules));
        }
    }
}

/// The chance of each final total, with the bust last.
fn final_totals(ui: &mut Ui, totals: &Totals, lowest: u8, lang: Language) {
    let colours = palette(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 78.0));
    let standing = totals
        .standing
        .iter()
        .enumerate()
        .skip(lowest.into())
        .map(|(total, &chance)| (total.to_string(), chance));
    let chances: Vec<(String, f64)> = standing.chain([(tr!(lang, "final-bust"), totals.bust)]).collect();
    let bars = Bars {
        area: Rect::from_min_max(rect.min + vec2(0.0, 18.0), rect.max - vec2(0.0, Bars::CAPTION_HEIGHT)),
        count: chances.len(),
    };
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
        if is_bust || (index + usize::from(lowest)).is_multiple_of(4) {
            bars.caption(ui, index, if is_bust { "×" } else { name });
        }
        let words = || format!("{name}: {}", lang.percent(*chance, 1));
        widgets::describe(ui, bars.column(index), Id::unique(("final total", index)), words)
            .on_hover_ui(|ui| _ = ui.label(words()));
    }
}
