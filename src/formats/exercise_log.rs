//! A table's plays as the exercise's program prints them, to compare with a solution's output.

use crate::abilities::session::Session;
use crate::abilities::{CardCopy, CardSet};

/// For each play, the cards to discard if there are any, and then the abilities. The exercise has
/// one player, so only where the plays reach several does a name in brackets say whose lines follow.
pub fn write(session: &Session) -> String {
    let (table, set) = (session.table(), session.table().set());
    let mats = || session.entries().flat_map(|entry| entry.outcome.mats.iter().map(move |mat| (entry, mat)));
    let first = mats().next().map(|(_, mat)| mat.seat);
    let mut named = first.filter(|&seat| mats().all(|(_, mat)| mat.seat == seat));
    let mut text = String::new();
    for (entry, mat) in mats() {
        if named.replace(mat.seat) != Some(mat.seat) {
            text += &format!("[{}]\n", table.name(mat.seat));
        }
        let discarded: Vec<&str> = entry.outcome.discards_of(mat.seat).map(|card| set.name(card)).collect();
        if !discarded.is_empty() {
            text += &format!("kidobni: {}\n", discarded.join(", "));
        }
        text += &format!("{}\n", abilities(set, &mat.copies));
    }
    text
}

fn abilities(set: &CardSet, copies: &[CardCopy]) -> String {
    let ability = |category| {
        let there = copies.iter().filter(|copy| set.card(copy.card).value_in(category).is_some());
        let names: Vec<&str> = there.map(|copy| set.name(copy.card)).collect();
        (!names.is_empty()).then(|| format!("{}: {}", set.category(category).name, names.join(" + ")))
    };
    set.category_ids().filter_map(ability).collect::<Vec<_>>().join(", ")
}
