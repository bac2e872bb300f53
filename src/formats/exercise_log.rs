//! Plays as the exercise's program prints them: a table's written so, and a solution's output read.

use super::text::folded;
use crate::abilities::example::{CARDS, CATEGORIES, Said, Statement};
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

/// What an output says of the worked example's cards. Accents, case, values and other lines make no difference.
pub fn read(output: &str) -> Vec<Said> {
    let mut said = Vec::new();
    for (line, number) in output.lines().zip(1..) {
        let (line, mut category, mut is_discarding) = (folded(line), None, false);
        for word in line.split(|c: char| !c.is_alphabetic()) {
            let card = CARDS.into_iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(word));
            if ["kidob", "eldob", "discard"].iter().any(|start| word.starts_with(start)) {
                (category, is_discarding) = (None, true);
            } else if let Some(named) = CATEGORIES.into_iter().find(|&name| name == word) {
                category = Some(named);
            } else if let Some(card) = card {
                let ability = category.map(|category| Statement::Ability { category, card });
                let statement = ability.or(is_discarding.then_some(Statement::Discard(card)));
                said.extend(statement.map(|statement| (number, statement)));
            }
        }
    }
    said
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::example::{Mistake, Verdict, judge};

    const RIGHT: &str = "labbeli: Csizma\nlabbeli: Csizma, sisak: Kupak\nkidobni: Csizma\n\
        labbeli: Szandal, sisak: Kupak\nkidobni: Szandal, Kupak\nlabbeli: Buvarruha, sisak: Buvarruha\n";

    #[test]
    fn the_example_is_right_however_it_is_dressed() {
        for output in [
            RIGHT.to_owned(),
            RIGHT.replace("labbeli", "Lábbeli").replace("Szandal", "Szandál (1)").replace('\n', ", \r\n\r\n"),
            RIGHT.replace(", sisak", "\nsisak").replace(", Kupak", "\nkidobni: Kupak"),
            RIGHT.replace("labbeli: Csizma, sisak: Kupak", "Kijatszva: Kupak\nsisak: Kupak; labbeli: Csizma"),
            RIGHT.replace("Szandal, Kupak", "Kupak Szandal") + "b) feladat\nlabbeli: Csizma\n",
        ] {
            assert_eq!(judge(&read(&output)), Verdict::Right, "{output}");
        }
        assert_eq!(judge(&read(&RIGHT.replace("kidobni", "#"))), Verdict::WithoutDiscards);
        assert_eq!(judge(&read("Hello")), Verdict::Absent);
    }

    #[test]
    fn a_wrong_line_is_found_and_its_mistake_named() {
        for (right, wrong, line, named) in [
            ("labbeli: Szandal,", "labbeli: Csizma,", 4, Mistake::KeepsOldCard),
            ("labbeli: Szandal,", "labbeli: Csizma, Szandal,", 4, Mistake::KeepsOldCard),
            ("labbeli: Buvarruha", "labbeli: Szandal", 6, Mistake::OneCategory),
            ("labbeli: Csizma, sisak", "sisak", 2, Mistake::ForgetsOthers),
            ("Szandal, Kupak", "Kupak", 5, Mistake::WrongDiscards),
            ("kidobni: Csizma", "kidobni: Csizma, Kupak", 3, Mistake::WrongDiscards),
        ] {
            let Verdict::Wrong { got, mistake, .. } = judge(&read(&RIGHT.replace(right, wrong))) else {
                panic!("{wrong} passed")
            };
            assert_eq!((got[0].0, mistake), (line, Some(named)), "{wrong}");
        }
        let cut_short = judge(&read(&RIGHT[..RIGHT.rfind("labbeli").unwrap()]));
        assert!(matches!(cut_short, Verdict::Wrong { got, mistake: None, .. } if got.is_empty()));
    }
}
