//! One game at a time, card by card: the user against a player, or two players to watch.

use egui::{Align, Align2, Id, Margin, Pos2, Rect, Ui, Vec2, vec2};

use super::tuning::player_choice;
use super::{decisions, deck};
use crate::document::Hands;
use crate::face::{Face, hungarian};
use crate::messages::{Language, Say, excerpt, sentence, tr};
use crate::support::random::fresh_seed;
use crate::twenty_one::dealer::Decision;
use crate::twenty_one::{Dealer, Deck, Game, HouseRules, Outcome, Player, Score, Side, Tally};
use crate::ui::cards::{felt, motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::painted;
use crate::ui::kit::theme::{
    self, ACCENT, ALLOWED, AUTOPLAY_SECONDS, BODY, CONTROL_HEIGHT, GAP, LARGE, ON_FELT, QUIET_ON_FELT,
    REFUSED, WIDE_GAP, bold, regular,
};
use crate::ui::kit::widgets;

/// The user, or the player who is watched in their place, sits here.
const NEAR: Side = Side::First;

const FELT_MARGIN: Margin = Margin::symmetric(24, 12);
const STAND_IN_WIDTH: f32 = 180.0;
const BUTTON_SIZE: Vec2 = vec2(130.0, 34.0);
/// Between the two mats, for the tally and the risk.
const TALLY_HEIGHT: f32 = 48.0;
const TALLY_LINE_HEIGHT: f32 = 18.0;
const MAT_PADDING: Vec2 = vec2(18.0, 14.0);
/// From a mat's left edge to its cards.
const CARDS_INDENT: f32 = 170.0;
/// Of the felt's width.
const DECK_SHARE: f32 = 0.14;
const TURN_OUTLINE: f32 = 2.0;
const TOTAL_SIZE: f32 = 48.0;
const TALLEST_CARD: f32 = 680.0;
/// Under some card values every game is over as it is dealt.
const MOST_OPENING_DEALS: usize = 20;

#[derive(Clone, Copy)]
enum Answer {
    Took,
    Stood,
}

pub struct HandView {
    /// Its tally is the near side's.
    pub hands: Hands,
    dealer: Dealer,
    game: Game,
    show_risk: bool,
    answer_at: Option<f64>,
    /// Each side's last answer, and how many of their cards have come in from the deck.
    last_answers: [Option<Answer>; 2],
    arrived: [usize; 2],
    decisions: [Vec<Decision>; 2],
}

impl HandView {
    pub fn new(hands: Hands) -> Self {
        let mut dealer = Dealer::new(Deck::new(fresh_seed()), hands.rules);
        // One that waits for the user, so that merely opening the view adds nothing to the tally.
        let open = (0..MOST_OPENING_DEALS).map(|_| dealer.deal()).find(|game| game.asked() == Some(NEAR));
        let game = open.unwrap_or_else(|| dealer.deal());
        Self {
            hands,
            game,
            dealer,
            show_risk: false,
            answer_at: None,
            last_answers: [None; 2],
            arrived: [0; 2],
            decisions: Default::default(),
        }
    }

    /// The same view, with a new game and an empty tally.
    fn begin_afresh(&mut self) {
        *self =
            Self { show_risk: self.show_risk, ..Self::new(Hands { tally: Tally::default(), ..self.hands }) };
    }

    fn count_if_over(&mut self) {
        if let Some(outcome) = self.game.outcome(NEAR) {
            self.hands.tally.record(outcome);
        }
    }

    fn answer(&mut self, side: Side, give: impl FnOnce(&mut Dealer, &mut Game), cx: &mut Cx) {
        let before = self.game.hand(side).cards().len();
        give(&mut self.dealer, &mut self.game);
        let took = self.game.hand(side).cards().len() > before;
        self.last_answers[side as usize] = Some(if took { Answer::Took } else { Answer::Stood });
        self.answer_at = None;
        self.count_if_over();
        let total = tr!(cx.lang, "hand-total", total = self.game.hand(NEAR).total());
        cx.announce(self.game.outcome(NEAR).map_or(total, |outcome| outcome_words(outcome, cx.lang)));
    }

    pub fn show(&mut self, ui: &mut Ui, rules: HouseRules, roster: &[Player], opponent: usize, cx: &mut Cx) {
        if (rules, opponent) != (self.hands.rules, self.hands.opponent) {
            self.hands = Hands { rules, opponent, ..self.hands };
            self.begin_afresh();
        }
        self.hands.stand_in = self.hands.stand_in.map(|place| place.min(roster.len() - 1));
        let players = [self.hands.stand_in.map(|place| &roster[place]), Some(&roster[opponent])];
        if let Some(side) = self.game.asked()
            && let Some(player) = players[side as usize]
        {
            self.answer_when_due(side, player, cx);
        }
        let mut felt = felt::with_controls(ui, FELT_MARGIN, |ui| self.controls(ui, cx));
        let [mut mode, mut below] =
            layout::rows(&mut felt, WIDE_GAP, [Size::exact(CONTROL_HEIGHT), Size::remainder()]);
        mode.horizontal_centered(|ui| self.mode(ui, roster, opponent, cx));
        let [mut mats, deck] =
            layout::columns(&mut below, GAP, [Size::remainder(), Size::relative(DECK_SHARE)]);
        let deck = deck::show(&deck, self.dealer.cards_left(), cx.lang);
        let [far, tally, near] =
            layout::rows(&mut mats, 0.0, [Size::remainder(), Size::exact(TALLY_HEIGHT), Size::remainder()]);
        self.mat(&far, NEAR.other(), players[1], deck, cx.lang);
        self.mat(&near, NEAR, players[0], deck, cx.lang);
        self.tally(&tally, cx);
    }

    fn answer_when_due(&mut self, side: Side, player: &Player, cx: &mut Cx) {
        let due = *self.answer_at.get_or_insert(cx.now() + AUTOPLAY_SECONDS);
        cx.ctx.request_repaint_after_secs((due - cx.now()).max(0.0) as f32);
        if cx.now() >= due {
            let mut decision = None;
            self.answer(side, |dealer, game| decision = dealer.ask_openly(game, &player.strategy), cx);
            self.decisions[side as usize].extend(decision);
        }
    }

    /// The results so far, and the risk of another card if that is asked for.
    fn tally(&self, ui: &Ui, cx: &Cx) {
        let [wins, busts, losses, draws] = self.hands.tally.counts();
        let tally = tr!(cx.lang, "hand-tally", wins = wins, busts = busts, losses = losses, draws = draws);
        let risk = (self.show_risk && self.game.asked() == Some(NEAR)).then(|| {
            let (busting, unseen) = self.dealer.busting_cards(&self.game, NEAR);
            tr!(
                cx.lang,
                "hand-risk",
                chance = cx.lang.percent(busting as f64 / unseen as f64, 1),
                busting = busting,
                unseen = unseen
            )
        });
        let lines = std::iter::once((tally, ON_FELT)).chain(risk.map(|risk| (risk, ACCENT)));
        let top =
            ui.max_rect().center() - vec2(0.0, TALLY_LINE_HEIGHT / 2.0 * (lines.clone().count() - 1) as f32);
        for (row, (words, ink)) in lines.enumerate() {
            let shown = painted::label(
                ui.painter(),
                top + vec2(0.0, TALLY_LINE_HEIGHT * row as f32),
                Align2::CENTER_CENTER,
                &words,
                (regular(BODY), ink),
                ui.max_rect().width(),
            );
            widgets::describe(ui, shown, Id::unique(("hand line", row)), || words.clone());
        }
    }

    fn mode(&mut self, ui: &mut Ui, roster: &[Player], opponent: usize, cx: &Cx) {
        let (lang, before, mut watching) = (cx.lang, self.hands.stand_in, self.hands.stand_in.is_some());
        widgets::choice(
            ui,
            &mut watching,
            [(false, tr!(lang, "hand-mode-play")), (true, tr!(lang, "hand-mode-watch"))],
        );
        self.hands.stand_in = watching.then(|| self.hands.stand_in.unwrap_or(usize::from(opponent == 0)));
        if let Some(place) = &mut self.hands.stand_in {
            player_choice(ui, roster, place, tr!(lang, "hand-stand-in"), STAND_IN_WIDTH);
        }
        let clear =
            ui.add_enabled(self.hands.tally != Tally::default(), egui::Button::new(tr!(lang, "hand-clear")));
        if self.hands.stand_in != before || clear.clicked() {
            self.begin_afresh();
            cx.ctx.request_repaint();
        }
        ui.add(
            egui::Label::new(egui::RichText::new(tr!(lang, "hand-opponent-hint")).size(theme::SMALL).weak())
                .truncate(),
        );
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let is_asked = self.hands.stand_in.is_none() && self.game.asked() == Some(NEAR);
        // One button draws and deals again, and is never disabled, so the keyboard's focus stays on it.
        let label = if self.game.asked().is_none() {
            tr!(lang, "hand-deal")
        } else if is_asked {
            tr!(lang, "hand-card")
        } else {
            tr!(lang, "hand-waiting")
        };
        let pressed = widgets::primary_sized(ui, label, BUTTON_SIZE).clicked();
        let must_draw = self.hands.rules.must_draw(self.game.hand(NEAR).total());
        let stand = ui
            .add_enabled_ui(is_asked && !must_draw, |ui| {
                ui.add_sized(BUTTON_SIZE, egui::Button::new(tr!(lang, "hand-stand")))
            })
            .inner;
        if is_asked && must_draw {
            stand.clone().on_disabled_hover_text(sentence(&tr!(
                lang,
                "rules-min-stand",
                total = self.hands.rules.min_stand()
            )));
        }
        if pressed && self.game.asked().is_none() {
            self.game = self.dealer.deal();
            self.last_answers = [None; 2];
            self.arrived = [0; 2];
            self.decisions = Default::default();
            self.count_if_over();
            cx.announce(tr!(lang, "hand-total", total = self.game.hand(NEAR).total()));
        } else if is_asked && (pressed || stand.clicked()) {
            self.answer(NEAR, |dealer, game| dealer.answer(game, pressed), cx);
        }
        ui.checkbox(&mut self.show_risk, tr!(lang, "hand-show-risk"));
    }

    /// Whether the side's cards lie face up.
    fn is_open(&self, side: Side) -> bool {
        side == NEAR || self.hands.stand_in.is_some() || self.game.outcome(side).is_some()
    }

    /// What the side last did, or how its game ended.
    fn state(&self, side: Side, lang: Language) -> (String, egui::Color32) {
        let told = |outcome| (outcome_words(outcome, lang), outcome_ink(outcome));
        match (self.game.outcome(side), self.last_answers[side as usize]) {
            (Some(outcome), _) => told(outcome),
            (None, _) if self.is_open(side) && self.game.hand(side).score() == Score::Bust => {
                told(Outcome::Bust)
            }
            (None, Some(Answer::Took)) => (tr!(lang, "hand-took"), QUIET_ON_FELT),
            (None, Some(Answer::Stood)) => (tr!(lang, "hand-stood"), QUIET_ON_FELT),
            (None, None) => (String::new(), QUIET_ON_FELT),
        }
    }

    /// `player` is `None` for the user.
    fn mat(&mut self, ui: &Ui, side: Side, player: Option<&Player>, deck: Pos2, lang: Language) {
        let (mat, painter) = (ui.max_rect(), ui.painter());
        let (hand, is_open) = (self.game.hand(side), self.is_open(side));
        painter.rect_filled(mat, felt::TRAY_RADIUS, theme::FELT_DEEP);
        if self.game.asked() == Some(side) {
            painter.rect_stroke(mat, felt::TRAY_RADIUS, (TURN_OUTLINE, ACCENT), egui::StrokeKind::Inside);
        }
        let (info, mut cards) = mat.shrink2(MAT_PADDING).split_left_right_at_x(mat.left() + CARDS_INDENT);
        let name = player.map_or_else(|| tr!(lang, "hand-you"), |player| excerpt(&player.name));
        let total = if is_open { hand.total().to_string() } else { "?".to_owned() };
        let (state, ink) = self.state(side, lang);
        let width = info.width() - GAP;
        painted::label(painter, info.left_top(), Align2::LEFT_TOP, &name, (bold(LARGE), ON_FELT), width);
        painter.text(info.left_center(), Align2::LEFT_CENTER, &total, bold(TOTAL_SIZE), ON_FELT);
        if self.game.outcome(side) == Some(Outcome::Win) {
            let outline = (2.0 * TURN_OUTLINE, ACCENT);
            painter.rect_stroke(mat, felt::TRAY_RADIUS, outline, egui::StrokeKind::Inside);
            let words = if player.is_none() { tr!(lang, "hand-you-won") } else { tr!(lang, "hand-winner") };
            let below_total =
                info.with_min_y(info.center().y + TOTAL_SIZE / 2.0).with_max_x(info.left() + width);
            felt::laurel(ui, below_total, Align2::LEFT_BOTTOM, &words);
        } else {
            painted::label(
                painter,
                info.left_bottom(),
                Align2::LEFT_BOTTOM,
                &state,
                (bold(LARGE), ink),
                width,
            );
        }
        let words = || {
            let cards: Vec<String> = hand
                .cards()
                .iter()
                .map(|card| if is_open { card.say(lang) } else { "?".to_owned() })
                .collect();
            format!("{name}: {total} ({}). {state}", cards.join(", "))
        };
        widgets::describe(ui, mat, Id::unique(("hand", side as usize)), words);
        if self.hands.stand_in.is_some() {
            cards = decisions::show(ui, cards, &self.decisions[side as usize], &self.hands.rules, lang);
        }
        self.cards(ui, cards, side, deck, lang);
    }

    fn cards(&mut self, ui: &Ui, area: Rect, side: Side, deck: Pos2, lang: Language) {
        let (hand, is_open) = (self.game.hand(side), self.is_open(side));
        let size = paint::card_size(area.height().min(TALLEST_CARD));
        for (index, (rect, &card)) in
            paint::spread(area, size, hand.cards().len(), Align::Min).zip(hand.cards()).enumerate()
        {
            let id = Id::unique(("hand card", side as usize, index));
            if index >= self.arrived[side as usize] {
                motion::launch(ui.ctx(), id, deck);
            }
            let face = if is_open {
                hungarian::face(card, Some(self.hands.rules.value(card.rank())), size.into(), lang)
            } else {
                Face::back(size.into())
            };
            paint::card(ui.painter(), &face, motion::glide(ui.ctx(), id, rect.center()));
        }
        self.arrived[side as usize] = hand.cards().len();
    }
}

fn outcome_words(outcome: Outcome, lang: Language) -> String {
    match outcome {
        Outcome::Win => tr!(lang, "outcome-win"),
        Outcome::Bust => tr!(lang, "outcome-bust"),
        Outcome::Loss => tr!(lang, "outcome-loss"),
        Outcome::Draw => tr!(lang, "outcome-draw"),
    }
}

fn outcome_ink(outcome: Outcome) -> egui::Color32 {
    match outcome {
        Outcome::Win => ALLOWED,
        Outcome::Bust => REFUSED,
        Outcome::Loss => QUIET_ON_FELT,
        Outcome::Draw => ON_FELT,
    }
}
