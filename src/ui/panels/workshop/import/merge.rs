//! What a reload would change, and the question for each cell that the form and the sheet have both changed.

use egui::{Label, Ui};

use super::preview::Merge;
use crate::formats::reload::{Changes, Conflict, Difference, SheetWins, shown};
use crate::messages::{Language, Say, excerpt, some, tr};
use crate::ui::kit::widgets;

const LISTED: usize = 30;

fn names(names: &[String]) -> String {
    some(names.iter().map(|name| excerpt(name)))
}

pub fn show(ui: &mut Ui, merge: &Merge, wins: &mut SheetWins, lang: Language) {
    let mut undoes_edits = *wins == SheetWins::Everywhere;
    if !merge.conflicts.is_empty() && !undoes_edits {
        conflicts(ui, &merge.conflicts, wins, lang);
    }
    changes(ui, &merge.changes, lang);
    if !merge.edited.is_empty() {
        ui.add(Label::new(tr!(lang, "reload-edits-stay", names = names(&merge.edited))).wrap());
    }
    if (undoes_edits || !merge.edited.is_empty())
        && ui.checkbox(&mut undoes_edits, tr!(lang, "reload-undo-edits")).changed()
    {
        *wins = if undoes_edits { SheetWins::Everywhere } else { SheetWins::NOWHERE };
    }
    if merge.kept_pictures > 0 {
        widgets::note(ui, tr!(lang, "reload-kept-pictures", count = merge.kept_pictures));
    }
}

/// The form's side is chosen to begin with, since only the sheet's is kept anywhere else.
fn conflicts(ui: &mut Ui, conflicts: &[Conflict], wins: &mut SheetWins, lang: Language) {
    ui.add(
        Label::new(egui::RichText::new(tr!(lang, "reload-conflicts")).color(ui.visuals().warn_fg_color))
            .wrap(),
    );
    for conflict in conflicts.iter().take(LISTED) {
        let ([about, here, sheet], before) = (conflict.words(lang), wins.over(conflict));
        let mut takes_sheet = before;
        ui.add(Label::new(&about).wrap());
        ui.horizontal_wrapped(|ui| {
            for (side, words) in [
                (false, tr!(lang, "reload-here", text = here)),
                (true, tr!(lang, "reload-in-sheet", text = sheet)),
            ] {
                ui.radio_value(&mut takes_sheet, side, &words).accessible_name(lang.at(&about, &words));
            }
        });
        if takes_sheet != before {
            let won = conflicts
                .iter()
                .filter(|&other| if other == conflict { takes_sheet } else { wins.over(other) });
            *wins = SheetWins::These(won.cloned().collect());
        }
    }
    more(ui, conflicts.len(), lang);
    if conflicts.len() > 1 && ui.button(tr!(lang, "reload-all-from-sheet")).clicked() {
        *wins = SheetWins::AllConflicts;
    }
}

fn changes(ui: &mut Ui, changes: &Changes, lang: Language) {
    if changes.is_empty() {
        ui.label(tr!(lang, "reload-nothing"));
        return;
    }
    let Changes { added, removed, changed } = changes;
    widgets::heading(
        ui,
        tr!(lang, "reload-changes", added = added.len(), removed = removed.len(), changed = changed.len()),
    );
    let difference = |Difference { column, before, after }: &Difference| {
        // A picture's file has changed under its name.
        let change =
            if before == after { tr!(lang, "reload-is-changed") } else { format!("→ {}", shown(after)) };
        format!("{} {} {change}", column.say(lang), shown(before))
    };
    let added = (!added.is_empty()).then(|| tr!(lang, "reload-added", names = names(added)));
    let removed = (!removed.is_empty()).then(|| tr!(lang, "reload-removed", names = names(removed)));
    let each = changed
        .iter()
        .take(LISTED)
        .map(|(name, all)| lang.at(excerpt(name), some(all.iter().map(difference))));
    for line in added.into_iter().chain(removed).chain(each) {
        ui.add(Label::new(line).wrap());
    }
    more(ui, changed.len(), lang);
}

fn more(ui: &mut Ui, count: usize, lang: Language) {
    if count > LISTED {
        ui.weak(tr!(lang, "and-more", count = count - LISTED));
    }
}
