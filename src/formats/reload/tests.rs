use std::sync::Arc;

use super::*;
use crate::abilities::look::OwnPicture;
use crate::document::Choices;
use crate::formats::sheet::{Book, Import};
use crate::messages::Country;

const SHEET: &str = "Boots,feet,2,,Sturdy.,\nCap,head,1,,Warm.,\nSpurs,trinket,3,Boots,,";

fn cards(rows: &str) -> SetSpec {
    let text = format!("name,categories,value,requires,text,picture\n{rows}\n");
    Import::new(&Book::read(text.as_bytes(), None, Country::HUNGARY).unwrap(), &Choices::default()).spec
}

fn changed(changes: &[(&str, &str)]) -> SetSpec {
    cards(&changes.iter().fold(SHEET.to_owned(), |rows, (old, new)| rows.replace(old, new)))
}

fn reload(in_form: &[(&str, &str)], in_sheet: &[(&str, &str)], wins: &SheetWins) -> Reload {
    Reload::new(&changed(in_form), &first_read(&cards(SHEET)), &changed(in_sheet), wins)
}

#[track_caller]
fn assert_cards(reload: &Reload, expected: &[(&str, &str)]) {
    assert_eq!(Changes::between(&changed(expected), &reload.spec), Changes::default());
}

#[test]
fn an_edit_and_a_change_in_other_cells_both_survive_unasked() {
    let (value, text, category) = (("feet,2", "feet,5"), ("Sturdy.", "Worn."), ("Boots,feet", "Boots,legs"));
    let (deleted, added, renamed) =
        (("Cap,head,1,,Warm.,\n", ""), ("Spurs,", "Axe,hand,7,,,\nSpurs,"), ("Boots", "Clogs"));
    for pair in [
        [value, text],
        [value, category],
        [deleted, text],
        [added, value],
        [renamed, value],
        [renamed, ("head,1,", "head,1,Spurs")],
    ] {
        for [ours, theirs] in [pair, [pair[1], pair[0]]] {
            let reload = reload(&[ours], &[theirs], &SheetWins::NOWHERE);
            assert_eq!(reload.conflicts, [], "{ours:?} and {theirs:?}");
            assert_cards(&reload, &pair);
            let again =
                Reload::new(&reload.spec, &reload.last_read, &changed(&[theirs]), &SheetWins::AllConflicts);
            assert_cards(&again, &pair);
        }
    }
}

#[test]
fn a_rule_from_one_side_follows_a_card_that_the_other_renamed() {
    let (renamed, needs) = (("Cap", "Hood"), ("feet,2,", "feet,2,Cap"));
    for [ours, theirs] in [[renamed, needs], [needs, renamed]] {
        assert_cards(&reload(&[ours], &[theirs], &SheetWins::NOWHERE), &[needs, renamed]);
    }
}

#[test]
fn only_what_both_changed_is_asked_and_either_answer_leaves_the_rest() {
    let (text, gone) = (("Sturdy.", "Worn."), ("Cap,head,1,,Warm.,\n", ""));
    let (four, nine, two_places) =
        (("head,1", "head,4"), ("head,1", "head,9"), ("head,1", "\"head=1, neck=2\","));
    for (ours, theirs) in [(four, nine), (four, gone), (gone, nine), (four, two_places), (two_places, nine)] {
        let asked = reload(&[ours, text], &[theirs], &SheetWins::NOWHERE);
        assert_eq!(asked.conflicts.iter().map(|conflict| &conflict.card).collect::<Vec<_>>(), ["Cap"]);
        assert_cards(&asked, &[ours, text]);
        assert_cards(&reload(&[ours, text], &[theirs], &SheetWins::These(asked.conflicts)), &[theirs, text]);
        assert_cards(&reload(&[ours, text], &[theirs], &SheetWins::Everywhere), &[theirs]);
        assert_eq!(
            Reload::new(&asked.spec, &asked.last_read, &changed(&[theirs]), &SheetWins::NOWHERE).conflicts,
            []
        );
    }
    assert_eq!(reload(&[four], &[four], &SheetWins::NOWHERE).conflicts, []);
}

#[test]
fn a_picture_goes_only_when_its_cell_is_cleared_or_its_file_changes() {
    let file = |name, pixels| Some(Picture::Own(Arc::new(OwnPicture::new(name, vec![pixels]))));
    let lost = |name: &str| Some(Picture::Missing(name.to_owned()));
    let with = |picture: &Option<Picture>, mut spec: SetSpec| {
        spec.cards[0].picture.clone_from(picture);
        spec
    };
    let (read, chosen) = (file("art/a.png", 1), file("mine.png", 2));
    for (first, in_form, in_sheet, expected) in [
        (&read, &read, lost("art/a.png"), &read),
        (&read, &read, lost("pictures/a.png"), &read),
        (&read, &read, None, &None),
        (&read, &read, file("art/a.png", 3), &file("art/a.png", 3)),
        (&read, &chosen, read.clone(), &chosen),
        (&read, &chosen, lost("art/a.png"), &chosen),
        (&None, &chosen, None, &chosen),
        (&lost("art/a.png"), &lost("art/a.png"), read.clone(), &read),
    ] {
        let (set, last) = (with(in_form, cards(SHEET)), first_read(&with(first, cards(SHEET))));
        let reload =
            Reload::new(&set, &last, &with(&in_sheet, changed(&[("feet,2", "feet,5")])), &SheetWins::NOWHERE);
        assert_eq!(
            (&reload.spec.cards[0].picture, &reload.conflicts[..]),
            (expected, &[][..]),
            "{in_sheet:?}"
        );
        assert_eq!(reload.spec.cards[0].categories[0].value, 5);
        if matches!(in_sheet, Some(Picture::Missing(_))) {
            let back =
                Reload::new(&reload.spec, &reload.last_read, &with(first, cards(SHEET)), &SheetWins::NOWHERE);
            assert_eq!(
                (reload.kept_pictures, &back.spec.cards[0].picture, back.conflicts),
                (1, in_form, vec![])
            );
        }
    }
}

#[test]
fn a_set_that_knows_only_whole_cards_keeps_its_edits_too() {
    let whole_cards = rows(&cards(SHEET)).iter().map(Row::whole_digest).collect();
    let (last, ours, theirs) =
        (LastRead { whole_cards, ..LastRead::default() }, ("feet,2", "feet,5"), ("Warm.", "Red."));
    let reload = Reload::new(&changed(&[ours]), &last, &changed(&[theirs]), &SheetWins::NOWHERE);
    assert_eq!(reload.conflicts, []);
    assert_cards(&reload, &[ours, theirs]);
}

#[test]
fn changes_are_told_by_cell_however_rows_and_columns_move() {
    let read = |text: &str| {
        Import::new(&Book::read(text.as_bytes(), None, Country::HUNGARY).unwrap(), &Choices::default()).spec
    };
    let first = read("name,slot,value,cost\nCap,head,4,5\nHat,head,2,6\nBoot,feet,1,7\nSock,feet,0,1\n");
    let second = read("cost,name,slot,value\n9,Clog,feet,3\n7,Boot,feet,1\n8,Hat,head,2\n5,Cap,head,1\n");
    let difference = |column, before: &str, after: &str| {
        vec![Difference { column, before: before.into(), after: after.into() }]
    };
    let changed = vec![
        ("Cap".into(), difference(Column::Field(Field::Value), "4", "1")),
        ("Hat".into(), difference(Column::Detail("cost".into()), "6", "8")),
    ];
    assert_eq!(
        Changes::between(&first, &second),
        Changes { added: vec!["Clog".into()], removed: vec!["Sock".into()], changed }
    );
}
