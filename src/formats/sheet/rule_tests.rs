//! Places, conditions, bonuses, actions and targets as people type them, and sheets that have none.

use super::tests::{import, rules_of};
use super::*;
use crate::abilities::{Action, CardSpec, Condition, CriterionSpec, Extra, Given, Places, Target, Term};
use crate::formats::error::sheet::SheetError;
use crate::messages::{Language, Say};

const HEADER: &str = "name;categories;tags;requires;keeps;extra;actions;target;value;text";

/// A few cards to name, and then one in row 7 with these cells.
fn sheet(cells: &[(&str, &str)]) -> String {
    let cell = |header| cells.iter().find(|(heading, _)| *heading == header).map_or("", |(_, text)| *text);
    let row = Vec::from_iter(HEADER.split(';').skip(1).map(cell)).join(";");
    format!(
        "{HEADER}\nElf;folk\nDo or Die;oath;Dragon, Elf, folk\nPan;hands (1/2)\n\
         Wyrm;pet;;;Elf;+1 per Dragon\nLoot;;;;;;again\nX;{row}\n"
    )
}

#[track_caller]
fn card(cells: &[(&str, &str)]) -> CardSpec {
    let set = import(sheet(cells)).whole().unwrap_or_else(|error| panic!("{cells:?}: {error:?}"));
    set.to_spec().cards.pop().unwrap()
}

fn either(terms: &[(bool, &CriterionSpec)]) -> Condition<CriterionSpec> {
    Condition { terms: terms.iter().map(|&(not, need)| Term { not, criterion: need.clone() }).collect() }
}

#[test]
fn places_stand_before_or_after_the_value() {
    let both = [Given { places: Some(Places { takes: 2, of: 2 }), ..Given::new("hands", 6) }];
    for text in [
        "hands (2/2)=6",
        "Hands( 2 / 2 ) = +6",
        "hands=6 (2/2)",
        "hands (2/2) +6",
        "+6 hands (2/2)",
        "hands (2/2): 6",
    ] {
        assert_eq!(card(&[("categories", text)]).categories, both, "{text}");
    }
    assert_eq!(card(&[("categories", "hands (2/2)"), ("value", "6")]).categories, both);
    assert_eq!(card(&[("categories", "hands")]).categories[0].places, Some(Places { takes: 1, of: 2 }));
}

#[test]
fn a_term_is_a_category_then_a_card_then_a_tag_and_a_name_stays_whole() {
    let (elf, oath) = (CriterionSpec::Card("Elf".into()), CriterionSpec::Card("Do or Die".into()));
    let (dragon, armed) = (CriterionSpec::Tag("Dragon".into()), CriterionSpec::AtLeast("hands".into(), -3));
    for (text, expected) in [
        ("folk", either(&[(false, &CriterionSpec::Category("folk".into()))])),
        ("elf", either(&[(false, &elf)])),
        ("Tag: elf", either(&[(false, &CriterionSpec::Tag("Elf".into()))])),
        ("NOT  dragon", either(&[(true, &dragon)])),
        ("do or die", either(&[(false, &oath)])),
        ("not Do or Die or card:Elf", either(&[(true, &oath), (false, &elf)])),
        ("hands ≥ −3 OR not\u{a0}Elf", either(&[(false, &armed), (true, &elf)])),
        ("nem kártya:Elf vagy címke:Dragon", either(&[(true, &elf), (false, &dragon)])),
    ] {
        let card = card(&[("categories", "head"), ("requires", text), ("keeps", text)]);
        assert_eq!([card.requires, card.keeps], [[expected.clone()], [expected]], "{text}");
    }
}

#[test]
fn bonuses_and_actions_are_read_in_both_languages() {
    let (dragon, folk) = (CriterionSpec::Tag("Dragon".into()), CriterionSpec::Category("folk".into()));
    let bonuses = [Extra::Per(2, dragon.clone()), Extra::If(-1, either(&[(true, &folk)]))];
    for text in [
        "'+2 per Dragon, -1 if not folk",
        "2 For Each dragon|− 1 IF not folk",
        "+2 per Dragon, –1, ha nem folk",
    ] {
        assert_eq!(card(&[("categories", "head"), ("extra", text)]).extras, bonuses, "{text}");
    }
    let all = vec![Action::Steal(None), Action::Points(-4), Action::Draw(2), Action::Again];
    for (text, actions) in [
        ("steal any, points -4, draw 2, again", all.clone()),
        ("Újra, HÚZ 2 lapot, pont −4, lop bármi", all.clone()),
        ("Steal any card|-4 points|Draw: 2|Play  again", all),
        ("elpusztít folk", vec![Action::Destroy(Some(folk))]),
        ("destroy Elf", vec![Action::Destroy(Some(CriterionSpec::Tag("Elf".into())))]),
        ("steal tag:Dragon, points+5", vec![Action::Steal(Some(dragon)), Action::Points(5)]),
    ] {
        assert_eq!(card(&[("actions", text)]).actions, actions, "{text}");
    }
    for (text, target) in [
        ("", Target::Opponent),
        ("opponents", Target::Opponents),
        ("All  Opponents", Target::Opponents),
        ("ellenfelek", Target::Opponents),
        ("Everyone", Target::Everyone),
        ("mindenki", Target::Everyone),
    ] {
        assert_eq!(card(&[("actions", "points -1"), ("target", text)]).target(), target, "{text}");
    }
}

#[test]
fn a_bad_rule_is_named_with_its_row_column_and_text_and_what_was_expected() {
    let (worn, used) = (("categories", "head"), ("text", "Boo."));
    for (other, column, text, told) in [
        (used, "categories", "hands (3/2)", "1 to 4 places"),
        (used, "categories", "feet (1/500)", "1 to 4 places"),
        (used, "categories", "hands (1/3)", "another number of places"),
        (worn, "requires", "not Elff", "did you mean “Elf”"),
        (worn, "requires", "Elf or", "no category, card or tag"),
        (worn, "keeps", "Elf or hands>=x", "whole number"),
        (worn, "keeps", "Unicorn", "no category, card or tag"),
        (used, "keeps", "Elf", "needs a card with a category"),
        (worn, "extra", "+2", "+2 per Dragon"),
        (worn, "extra", "two per Dragon", "whole number"),
        (worn, "extra", "+2 per not Elf", "after “per”"),
        (worn, "extra", "+2 per hands>=2", "bare name"),
        (worn, "extra", "+2 if Dargon", "did you mean “Dragon”"),
        (used, "actions", "swap any", "“steal” or “destroy”"),
        (used, "actions", "steal", "“steal” or “destroy”"),
        (used, "actions", "steal Pan", "a category or a tag"),
        (used, "actions", "draw 6", "1 to 5"),
        (used, "actions", "draw -1", "1 to 5"),
        (used, "actions", "points 1.5", "whole number"),
        (used, "actions", "steal any, destroy any", "at most once"),
        (worn, "actions", "steal any", "cannot have a category"),
        (worn, "target", "opponents", "several players"),
        (("text", ""), "value", "3", "no category"),
    ] {
        let faults = import(sheet(&[other, (column, text)])).faults;
        let [error @ SheetError::Cell { fault, .. }] = &faults[..] else { panic!("{text}: {faults:?}") };
        assert_eq!((fault.row, &*fault.header, &*fault.text), (7, column, text));
        assert!(error.say(Language::English).contains(told), "{}", error.say(Language::English));
    }
}

fn with_column(header: &str, [first, second]: [&str; 2]) -> Import {
    import(format!("name;slot;{header}\nWizard;class=1;{first}\nCap;head=1;{second}\nCap;head=1;{second}\n"))
}

#[test]
fn a_column_of_other_things_under_the_header_of_a_rule_is_a_detail_with_a_note() {
    let plain = rules_of(with_column("artist", ["", ""])).unwrap();
    for (header, cells) in [
        ("actions", ["1", "2"]),
        ("Action", ["Draw a card.", "Steal an item from a rival"]),
        ("actions", ["Draw 2 cards", ""]),
        ("extra", ["foil", ""]),
        ("extra", ["+2 vs undead", "1 per box"]),
        ("extra", ["#N/A", "100"]),
        ("keeps", ["yes", "3 days"]),
        ("needs", ["2 wood", "a steady hand"]),
        ("requires", ["You need two logs.", "Have a steady hand."]),
        ("requires", ["3", ""]),
        ("amount", ["a few", "many"]),
        ("value", ["25%", "60%"]),
        ("power", ["10000", "12000"]),
        ("bonus (gold)", ["10000", "12000"]),
        ("bonus", ["Draw one more card.", "You may fly."]),
        ("destroys", ["2", "1"]),
        ("image", ["blue", ""]),
        ("tags", ["Ask Anna about the picture", "12"]),
        ("tags", ["#REF!", "hat"]),
    ] {
        let read = with_column(header, cells);
        assert!(matches!(&read.notes[0], SheetNote::NotOfKind { left, .. } if left == header), "{cells:?}");
        assert_eq!(*read.spec.cards[0].details, [(header.to_owned(), cells[0].to_owned())]);
        assert_eq!(rules_of(read).as_ref(), Ok(&plain), "{cells:?}");
    }
}

#[test]
fn under_a_sure_header_each_odd_cell_is_a_fault() {
    for (header, cells, rows) in [
        ("bonus", ["10000", "20000"], &[2, 3, 4][..]),
        ("Bónusz", ["3", "2,5"], &[3, 4]),
        ("Érték", ["1,5", "2,5"], &[2, 3, 4]),
        ("count", ["a few", "many"], &[2, 3, 4]),
        ("Anzahl", ["x3", "1-2"], &[3, 4]),
        ("target", ["the moon", "a barn"], &[2, 3, 4]),
        ("feltétel", ["2 wood", "Unicorn"], &[2, 3]),
        ("actions", ["draw 2", "Block"], &[3, 4]),
    ] {
        let faulty = with_column(header, cells).faults.into_iter().map(|error| match error {
            SheetError::Cell { fault, .. } if fault.header == header => fault.row,
            other => panic!("{header}: {other:?}"),
        });
        assert_eq!(Vec::from_iter(faulty), rows, "{header}");
    }
}

#[test]
fn a_count_or_a_value_may_have_its_unit() {
    for count in ["x3", "X 3", "3x", "×3", "3 ×", "3 db", "3db.", "3 példány", "3 copies", "3 Stk.", "3 szt"]
    {
        assert_eq!(with_column("qty", [count; 2]).whole().unwrap().to_spec().cards[0].count, 3, "{count}");
    }
    let read = import("name,slot,bonus\nCap,head,+2 points\nHat,head,-1 pont\n");
    assert_eq!(Vec::from_iter(read.spec.cards.iter().map(|card| card.categories[0].value)), [2, -1]);
}

#[test]
fn a_slip_is_a_fault_even_in_the_only_rule_of_a_sheet() {
    for (header, text) in [
        ("actions", "darw 2"),
        ("actions", "draw two"),
        ("actions", "agian"),
        ("extra", "+2 pre head"),
        ("extra", "+2per head"),
        ("extra", "2 per haed"),
        ("extra", "+2 if Unicorn"),
        ("extra", "per head"),
        ("keeps", "haed"),
        ("keeps", "nto head"),
        ("keeps", "head>=x"),
    ] {
        let faults = with_column(header, [text, ""]).faults;
        assert!(
            matches!(&faults[..], [SheetError::Cell { fault, .. }] if fault.text == text),
            "{text}: {faults:?}"
        );
    }
    let faults = import("name,slot,actions,text\nCap,head,,\nSwap,,swap two cards,Fun!\n").faults;
    assert!(
        matches!(&faults[..], [SheetError::Cell { fault, .. }] if fault.header == "actions"),
        "{faults:?}"
    );
}

#[test]
fn a_text_makes_a_card_but_not_of_a_comment_or_a_sum() {
    let read = import("name,count,slot,text\nDance,2,,All stand.\n# To do,,,more hats\nTotal,2,,so far\n");
    assert_eq!(read.spec.cards, [CardSpec { count: 2, text: "All stand.".into(), ..CardSpec::new("Dance") }]);
    assert_eq!((read.faults, &read.notes[0]), (vec![], &SheetNote::SkippedRows(vec![3, 4])));
}

#[test]
fn opponents_means_all_of_them_in_every_sheet() {
    let read = import("name,slot,removes,target\nLead,feet=-2,,opponents\nGale,,feet,opponents\n");
    assert_eq!((read.faults.len(), read.spec.cards[1].target()), (1, Target::Opponents));
}

#[test]
fn every_set_is_exported_in_the_same_columns() {
    let plain = "name,count,categories,value,tags,requires,keeps,extra,removes,actions,target,text,flavour,picture\n\
                 Do or Die,1,oath,2,,,,,,,self,,,\noath,3,\"a=1, b=-2\",,,\"Do or Die, card:oath, a>=1\",,,oath,,any,Hi,,\n";
    let written = write(&import(plain).whole().unwrap(), Dialect::Plain).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), plain);
}
