//! The side column's upper half: who plays, how many games, and by which rules.

use egui::{Id, Ui, vec2};

use super::draft::Draft;
use crate::messages::twenty_one::{rules_name, values};
use crate::messages::{Language, Say, capitalised, tr};
use crate::support::random::fresh_seed;
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{Arena, HouseRules, LIMIT, Preset, TwoAces};
use crate::ui::context::Cx;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, TIGHT_GAP};
use crate::ui::kit::widgets::{self, number, row};

const FIELD_WIDTH: f32 = 110.0;
const HALF_FIELD: f32 = (FIELD_WIDTH - GAP) / 2.0;
const RULES_WIDTH: f32 = 350.0;
const OPTION_HEIGHT: f32 = 24.0;

pub fn show(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    lineup(ui, draft, cx);
    // In a scope, so that a fault's coming and going does not change the later controls' ids.
    ui.scope(|ui| games_and_seed(ui, draft, cx));
    let (lang, mut rules) = (cx.lang, draft.setup().rules);
    let [house] =
        widgets::button_row(ui, [(tr!(lang, "house-rules", name = rules_name(lang, &rules)), true)]);
    widgets::popover(&house, |ui| house_rules(ui, &mut rules, lang));
    if rules != draft.setup().rules {
        draft.edit(cx, |setup| setup.rules = rules);
    }
}

/// The way back from an edited roster to a drawn one.
pub fn draw_players_button(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    if draft.setup().players.is_some()
        && ui
            .button(tr!(cx.lang, "draw-players"))
            .on_hover_text(tr!(cx.lang, "draw-players-explained"))
            .clicked()
    {
        draft.edit(cx, |setup| setup.players = None);
    }
}

fn lineup(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    let (lang, before) = (cx.lang, (draft.setup().counts(), draft.setup().lineup.daring()));
    let ([mut basic, mut advanced], [mut low, mut high]) = before;
    // Each count's bounds keep the two together within the arena's.
    let beside = |other: usize| Arena::PLAYERS.start().saturating_sub(other)..=Arena::PLAYERS.end() - other;
    row(ui, tr!(lang, "basic-players"), |ui| number(ui, lang, &mut basic, beside(advanced), FIELD_WIDTH));
    row(ui, tr!(lang, "advanced-players"), |ui| number(ui, lang, &mut advanced, beside(basic), FIELD_WIDTH));
    row(ui, tr!(lang, "daring-range"), |ui| {
        ui.allocate_ui_with_layout(vec2(FIELD_WIDTH, CONTROL_HEIGHT), widgets::line(), |ui| {
            number(ui, lang, &mut low, 1..=100, HALF_FIELD).accessible_name(tr!(lang, "daring-lowest"));
            number(ui, lang, &mut high, 1..=100, HALF_FIELD).accessible_name(tr!(lang, "daring-highest"));
        });
    });
    // The end that was moved pushes the other along.
    let range = if low == before.1[0] { [low.min(high), high] } else { [low, high.max(low)] };
    if ([basic, advanced], range) != before
        && let Ok(lineup) = Lineup::new(basic as u64, advanced as u64, range.map(u64::from))
    {
        draft.edit(cx, |setup| setup.set_lineup(lineup, &|label| label.say(lang)));
    }
}

fn games_and_seed(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    let (lang, mut games) = (cx.lang, draft.setup().games);
    if row(ui, tr!(lang, "games"), |ui| number(ui, lang, &mut games, Arena::GAMES, FIELD_WIDTH)).changed() {
        draft.edit(cx, |setup| setup.games = games);
    }
    let seed = row(ui, tr!(lang, "arena-seed"), |ui| {
        let typed = widgets::parsed_field(
            ui,
            Id::unique("arena seed"),
            draft.setup().seed.to_string(),
            FIELD_WIDTH,
            |text| text.trim().parse::<u64>(),
        )
        .1;
        widgets::icon_button(ui, "↻", tr!(lang, "seed-new")).clicked().then(|| Ok(fresh_seed())).or(typed)
    });
    match seed {
        Some(Ok(seed)) => draft.edit(cx, |setup| setup.seed = seed),
        Some(Err(_)) => _ = widgets::fault(ui, &tr!(lang, "seed-invalid")),
        None => {}
    }
}

fn house_rules(ui: &mut Ui, rules: &mut HouseRules, lang: Language) {
    ui.set_width(RULES_WIDTH);
    ui.spacing_mut().item_spacing.y = TIGHT_GAP;
    let mut preset = rules.preset();
    if ui
        .horizontal(|ui| {
            widgets::choice(ui, &mut preset, Preset::ALL.map(|preset| (Some(preset), preset.say(lang))))
        })
        .inner
    {
        *rules = preset.map_or(*rules, Preset::rules);
    }
    ui.scope(|ui| card_values(ui, rules, lang));
    options(ui, rules, lang);
}

fn card_values(ui: &mut Ui, rules: &mut HouseRules, lang: Language) {
    let label = widgets::heading(ui, tr!(lang, "card-values"));
    let parse = |text: &str| {
        let parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
        let numbers: Vec<u64> =
            parts.map(str::parse).collect::<Result<_, _>>().map_err(|_| tr!(lang, "card-values-invalid"))?;
        rules.with_values(&numbers).map_err(|error| error.say(lang))
    };
    let (field, parsed) =
        widgets::parsed_field(ui, Id::unique("card values"), values(rules.values()), f32::INFINITY, parse);
    field.labelled_by(label.id);
    match parsed {
        Some(Ok(changed)) => *rules = changed,
        Some(Err(why)) => _ = widgets::fault(ui, &why),
        None => {}
    }
    let (mut values, sets) = (
        rules.values(),
        [HouseRules::HUNGARIAN_VALUES, HouseRules::CZECH_VALUES, HouseRules::RISING_COURT_VALUES],
    );
    let courts = sets.map(|set| (set, format!("{}, {}, {}", set[0], set[1], set[2])));
    if row(ui, tr!(lang, "courts"), |ui| widgets::choice(ui, &mut values, courts)) {
        *rules = rules.with_values(&values.map(u64::from)).unwrap_or(*rules);
    }
}

fn options(ui: &mut Ui, rules: &mut HouseRules, lang: Language) {
    let (mut aces, mut least) = (rules.two_aces(), rules.min_stand());
    let (mut again, mut through) = (rules.asks_again(), rules.deals_through());
    ui.spacing_mut().interact_size.y = OPTION_HEIGHT;
    for option in [TwoAces::TwentyOne, TwoAces::Best, TwoAces::Bust] {
        ui.radio_value(&mut aces, option, capitalised(&option.say(lang)));
    }
    row(ui, tr!(lang, "min-stand"), |ui| number(ui, lang, &mut least, 0..=LIMIT, HALF_FIELD));
    ui.checkbox(&mut again, tr!(lang, "ask-again"));
    ui.checkbox(&mut through, tr!(lang, "deal-through"));
    let changed = rules.with_two_aces(aces).with_ask_again(again).with_deal_through(through);
    *rules = changed.with_min_stand(least.into()).unwrap_or(changed);
}
