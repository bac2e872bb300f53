//! The daring and the roll behind each answer of a player who is watched.

use egui::{Align2, Rect, Ui, vec2};

use crate::messages::twenty_one::at_total;
use crate::messages::{Language, capitalised, tr};
use crate::twenty_one::HouseRules;
use crate::twenty_one::dealer::Decision;
use crate::ui::kit::theme::{HEADING, ON_FELT, QUIET_ON_FELT, TIGHT_GAP, regular};
use crate::ui::kit::{painted, widgets};

const LINE_HEIGHT: f32 = 17.0;
/// Kept free from the start, so that in most games the cards keep their size.
const USUAL_LINES: usize = 3;
/// Of a mat's height. In a longer game the earliest lines give way.
const LARGEST_SHARE: f32 = 0.65;

/// Writes them along the foot of `area`, and returns what is left for the cards.
pub fn show(ui: &Ui, area: Rect, decisions: &[Decision], rules: &HouseRules, lang: Language) -> Rect {
    let lines = decisions.len().max(USUAL_LINES).min((area.height() * LARGEST_SHARE / LINE_HEIGHT) as usize);
    let top = area.bottom() - LINE_HEIGHT * lines as f32;
    let latest = &decisions[decisions.len().saturating_sub(lines)..];
    for (row, &decision) in latest.iter().enumerate() {
        let (at, words) =
            (area.with_min_y(top).min + vec2(0.0, LINE_HEIGHT * row as f32), say(decision, rules, lang));
        let style = (regular(HEADING), if row + 1 == latest.len() { ON_FELT } else { QUIET_ON_FELT });
        let line = painted::label(ui.painter(), at, Align2::LEFT_TOP, &words, style, area.width());
        let id = ui.scope_id().with(("decision", row));
        widgets::describe(ui, line, id, || words.clone()).on_hover_text(tr!(lang, "decision-explained"));
    }
    area.with_max_y(top - TIGHT_GAP)
}

fn say(decision: Decision, rules: &HouseRules, lang: Language) -> String {
    let Decision { total, daring, roll } = decision;
    let totals = capitalised(&at_total(lang, total));
    if rules.must_draw(total) {
        tr!(lang, "decision-forced", totals = totals)
    } else if decision.wants_card() {
        tr!(lang, "decision-took", totals = totals, roll = roll, daring = daring)
    } else {
        tr!(lang, "decision-stood", totals = totals, roll = roll, daring = daring)
    }
}
