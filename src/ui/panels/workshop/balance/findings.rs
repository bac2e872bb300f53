//! What the report says in words, what has moved since the last one, and the changes that are suggested.

use egui::{Label, Ui};

use crate::abilities::SetSpec;
use crate::abilities::balance::{Report, Tuning};
use crate::messages::{Language, balance as words, excerpt, tr};
use crate::ui::context::Cx;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::draft::Draft;

/// A finding names this many cards, and counts the rest.
const CARDS_NAMED: usize = 12;

/// Some words, and a button for each card that they are about: its label, and the card's name.
pub struct Remark {
    heading: Option<String>,
    words: String,
    cards: Vec<(String, String)>,
}

pub fn remarks(report: &Report, earlier: Option<&Report>, lang: Language) -> Vec<Remark> {
    let finding =
        |(place, (words, cards)): (usize, (String, Vec<&crate::abilities::balance::CardReport>))| Remark {
            heading: (place == 0).then(|| tr!(lang, "balance-findings")),
            words,
            cards: cards.iter().map(|card| (excerpt(&card.name), card.name.clone())).collect(),
        };
    let moved = earlier.map(|earlier| words::moves(lang, report, earlier)).map(|(words, lines)| Remark {
        heading: Some(tr!(lang, "balance-since")),
        words,
        cards: lines.into_iter().map(|(place, line)| (line, report.cards[place].name.clone())).collect(),
    });
    moved.into_iter().chain(words::findings(lang, report).into_iter().enumerate().map(finding)).collect()
}

/// Returns the name of the card that was clicked.
pub fn show<'a>(ui: &mut Ui, remarks: &'a [Remark], lang: Language) -> Option<&'a str> {
    let mut clicked = None;
    for Remark { heading, words, cards } in remarks {
        if let Some(heading) = heading {
            widgets::heading(ui, heading);
        }
        ui.add(Label::new(words).wrap());
        if !cards.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (label, name) in cards.iter().take(CARDS_NAMED) {
                    if ui.button(label).clicked() {
                        clicked = Some(name.as_str());
                    }
                }
                if cards.len() > CARDS_NAMED {
                    ui.weak(tr!(lang, "and-more", count = cards.len() - CARDS_NAMED));
                }
            });
        }
        ui.add_space(GAP);
    }
    clicked
}

/// A tick makes a change, as an edit that can be undone. It is ticked for as long as the card has it.
pub fn suggestions(ui: &mut Ui, tuning: &Tuning, draft: &mut Draft, cx: &mut Cx) {
    let lang = cx.lang;
    widgets::heading(ui, tr!(lang, "tune-title"));
    ui.add(Label::new(words::verdict(lang, tuning)).wrap());
    let mut open = Vec::new();
    for change in &tuning.changes {
        let (now, label) =
            (tuning.now_in(&draft.checked().spec, change), words::change(lang, tuning, change));
        let (mut is_taken, is_possible) =
            (now == Some(change.to), [Some(change.from), Some(change.to)].contains(&now));
        let tick = ui.add_enabled(is_possible, egui::Checkbox::new(&mut is_taken, &label));
        if tick.accessible_name(tr!(lang, "tune-take", change = label)).changed() {
            draft.edit_apart(cx, |spec| {
                tuning.put(spec, change, if is_taken { change.to } else { change.from })
            });
        }
        widgets::note(ui, words::effect(lang, tuning, change));
        open.extend((now == Some(change.from)).then_some(change));
    }
    if open.len() > 1 && widgets::primary(ui, tr!(lang, "tune-take-all")).clicked() {
        let take_all = |spec: &mut SetSpec| {
            for change in open {
                tuning.put(spec, change, change.to);
            }
        };
        draft.edit_apart(cx, take_all);
    }
    ui.add_space(GAP);
}
