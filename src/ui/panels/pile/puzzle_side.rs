//! The column beside a puzzle: its number, its cards as they lie, its luck and the player's record.

use egui::{Button, Key, RichText, ScrollArea, Separator, Sides, Ui};

use super::luck;
use crate::messages::{Language, Say, tr};
use crate::pile::luck::Luck;
use crate::pile::puzzle::Puzzle;
use crate::pile::{Card, verdicts};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::Memo;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{GAP, SMALL, palette};
use crate::ui::kit::widgets;

const SHUFFLES: u64 = 20_000;
const HEAD_HEIGHT: f32 = 104.0;
const LUCK_HEIGHT: f32 = 170.0;
const OPEN_WIDTH: f32 = 96.0;
const LINE_HEIGHT: f32 = 20.0;
const LIST_PADDING: i8 = 8;

#[derive(Default)]
pub struct PuzzleSide {
    /// The field's text, which starts afresh with each puzzle.
    typed: Memo<Option<u32>, String>,
    luck: Memo<Vec<Card>, Job<Option<Luck>>>,
}

impl PuzzleSide {
    /// Returns the puzzle whose number the user has given.
    pub fn show(&mut self, ui: &mut Ui, puzzle: &Puzzle, cx: &mut Cx) -> Option<Puzzle> {
        let sizes = [Size::exact(HEAD_HEIGHT), Size::remainder(), Size::exact(LUCK_HEIGHT)];
        let [mut head, mut list, mut foot] = layout::rows(ui, GAP, sizes);
        let number = self.number(&mut head, puzzle, cx);
        cards(&mut list, puzzle, cx.lang);
        foot.add(Separator::default().spacing(0.0));
        self.luck(&mut foot, puzzle, cx);
        number.map(Puzzle::numbered)
    }

    fn number(&mut self, ui: &mut Ui, puzzle: &Puzzle, cx: &Cx) -> Option<u32> {
        let (lang, digits) = (cx.lang, puzzle.number().map(|number| number.to_string()));
        let title = match &digits {
            Some(number) => tr!(lang, "puzzle-title", number = number),
            None => tr!(lang, "puzzle-title-own"),
        };
        widgets::heading(ui, title);
        let typed = self.typed.get(puzzle.number(), || digits.unwrap_or_default());
        let [mut left, mut right] = layout::line(ui, [Size::remainder(), Size::exact(OPEN_WIDTH)]);
        let field = left
            .add(widgets::text_field(typed, f32::INFINITY).hint_text(tr!(lang, "puzzle-number")))
            .accessible_name(tr!(lang, "puzzle-number"))
            .on_hover_text(tr!(lang, "puzzle-number-explained"));
        let number = lang.read_whole(typed.trim().trim_start_matches('#'));
        let number = number
            .and_then(|number| number.try_into().ok())
            .filter(|number| Puzzle::NUMBERS.contains(number));
        let is_another = number.is_some() && number != puzzle.number();
        let open = Button::new(tr!(lang, "puzzle-open")).min_size(right.available_size());
        let is_asked = right.add_enabled(is_another, open).clicked()
            || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        if number.is_none() && !typed.trim().is_empty() {
            widgets::fault(ui, &tr!(lang, "puzzle-number-invalid", most = *Puzzle::NUMBERS.end()));
        } else {
            let record = cx.settings.puzzles;
            widgets::note(
                ui,
                tr!(
                    lang,
                    "puzzle-record",
                    solved = record.solved,
                    begun = record.begun,
                    unaided = record.without_hints
                ),
            );
        }
        number.filter(|_| is_asked && is_another)
    }

    fn luck(&mut self, ui: &mut Ui, puzzle: &Puzzle, cx: &Cx) {
        let (lang, cards, left) = (cx.lang, puzzle.cards().to_vec(), puzzle.hand().count());
        let shuffled = self.luck.get(cards.clone(), || {
            Job::spawn(cx.ctx, move |progress| Luck::measure(&cards, SHUFFLES, 0, progress))
        });
        widgets::heading(ui, tr!(lang, "luck-title"));
        let Some(Some(luck)) = shuffled.value() else { return };
        let (share, mean) = (lang.percent(luck.share_worse_than(left), 1), lang.decimal(luck.mean(), 1));
        widgets::note(ui, tr!(lang, "puzzle-luck", share = share, mean = mean));
        luck::histogram(ui, luck, left, lang);
    }
}

/// The pile from the bottom up, and then the hand.
fn cards(ui: &mut Ui, puzzle: &Puzzle, lang: Language) {
    let (colours, card_at) = (palette(ui), |place: usize| puzzle.cards()[place]);
    let pile: Vec<Card> = puzzle.pile().map(card_at).collect();
    let laid = pile.iter().zip(verdicts(&pile)).map(|(&card, why)| (card, why.say(lang), colours.allowed));
    let (fate, ink) = if puzzle.is_over() {
        (tr!(lang, "verdict-stuck"), colours.refused)
    } else {
        (tr!(lang, "puzzle-in-hand"), colours.quiet)
    };
    let held = puzzle.hand().map(|place| (card_at(place), fate.clone(), ink));
    let mut inside = layout::framed(ui, widgets::well(ui).inner_margin(LIST_PADDING));
    ScrollArea::vertical().id_salt("puzzle cards").auto_shrink(false).show_following_focus(
        &mut inside,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (card, words, ink) in laid.chain(held) {
                Sides::new().height(LINE_HEIGHT).show(
                    ui,
                    |ui| ui.label(card.to_string()),
                    |ui| ui.label(RichText::new(words).size(SMALL).color(ink)),
                );
            }
        },
    );
}
