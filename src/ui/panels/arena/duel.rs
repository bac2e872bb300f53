//! The exact odds of two players against each other, in a pop-over beside the map.

use std::sync::Arc;

use egui::{Frame, Popup, PopupCloseBehavior, RectAlign, Response, Ui};

use crate::messages::twenty_one::takes_a_card;
use crate::messages::{Language, excerpt, tr};
use crate::twenty_one::exact::{Model, Odds};
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{HouseRules, Player, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{BODY, MARGIN, TIGHT_GAP, WIDE_GAP};
use crate::ui::kit::widgets;

const WIDTH: f32 = 320.0;

type Pairing = (HouseRules, [Strategy; 2]);

#[derive(Default)]
pub struct Duel {
    is_open: bool,
    /// As each of the two sees it.
    odds: Memo<Pairing, Job<Option<[Odds; 2]>>>,
}

impl Duel {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Opens on a click on `map`. `places` are in the results' roster.
    pub fn show(&mut self, map: &Response, results: &Arc<Standings>, places: [usize; 2], cx: &mut Cx) {
        self.is_open |= map.clicked();
        if !self.is_open {
            return;
        }
        let (players, rules) = (places.map(|place| &results.players[place]), results.setup.rules);
        let [a, b] = players.map(|player| player.strategy);
        let work_out = move |_: &_| Model::new(&rules).map(|model| [model.odds(&a, &b), model.odds(&b, &a)]);
        let odds = self.odds.get((rules, [a, b]), || Job::spawn(cx.ctx, work_out)).value().copied().flatten();
        // A click on another cell shows that duel in its place.
        let closing = if map.clicked() {
            PopupCloseBehavior::IgnoreClicks
        } else {
            PopupCloseBehavior::CloseOnClickOutside
        };
        let popup = Popup::from_response(map).open_bool(&mut self.is_open).close_behavior(closing);
        let frame = Frame::popup(&cx.ctx.global_style()).inner_margin(WIDE_GAP);
        popup.align(RectAlign::LEFT_START).gap(2.0 * MARGIN).frame(frame).show(|ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = TIGHT_GAP;
            widgets::heading(ui, tr!(cx.lang, "duel-title"));
            for (side, player) in players.into_iter().enumerate() {
                ui.separator();
                show_side(ui, player, odds.map(|odds| odds[side]), cx.lang);
            }
        });
    }
}

fn show_side(ui: &mut Ui, player: &Player, odds: Option<Odds>, lang: Language) {
    ui.label(widgets::strong(excerpt(&player.name), BODY));
    widgets::note(ui, takes_a_card(lang, &player.strategy));
    let titles = [
        tr!(lang, "outcome-win"),
        tr!(lang, "outcome-draw"),
        tr!(lang, "outcome-loss"),
        tr!(lang, "final-bust"),
    ];
    let chances = odds.map(|odds| [odds.win, odds.draw, odds.loss, odds.bust]);
    ui.columns(titles.len(), |columns| {
        for (index, (ui, title)) in columns.iter_mut().zip(titles).enumerate() {
            widgets::note(ui, title);
            let figure = chances.map_or("…".to_owned(), |chances| lang.percent(chances[index], 2));
            ui.label(widgets::strong(figure, BODY));
        }
    });
}
