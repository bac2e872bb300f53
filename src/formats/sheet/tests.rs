//! Sheets as people write them, and card sets on their way out and back in.

use std::collections::HashSet;

use super::*;
use crate::abilities::{
    Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, Fault, Given, Places, Target, Term, name_key,
    tidy_text,
};
use crate::document::{Choices, Field};
use crate::formats::error::sheet::{Problem, SheetError};
use crate::formats::saved::card_set;
use crate::messages::Country;
use crate::messages::{Language, Say};
use crate::support::random::Random;

pub(super) fn import(bytes: impl AsRef<[u8]>) -> Import {
    import_with(bytes, &Choices::default())
}

pub(super) fn import_with(bytes: impl AsRef<[u8]>, choices: &Choices) -> Import {
    Import::new(&Book::read(bytes.as_ref(), choices.encoding.as_deref(), Country::HUNGARY).unwrap(), choices)
}

/// The cards without their layout, which remembers the sheet's headers.
pub(super) fn cards_of(mut read: Import) -> Result<CardSet, SheetError> {
    read.spec.decks.clear();
    read.spec.cards.iter_mut().for_each(|card| card.title = None);
    read.whole()
}

/// The same, without their details.
pub(super) fn rules_of(mut read: Import) -> Result<CardSet, SheetError> {
    for card in &mut read.spec.cards {
        card.details = Default::default();
    }
    cards_of(read)
}

pub(super) fn boots() -> CardSet {
    CardSet::new(vec![CardSpec { count: 3, ..CardSpec::new("Cipő").giving("láb", -2) }]).unwrap()
}

fn awkward(random: &mut Random) -> String {
    const PARTS: [&str; 56] = [
        "a", "B", "ő", "e\u{301}", "🐉", "5", "1,5", " ", ",", ";", "|", "\t", "\n", "\"", "'", "\\", "=",
        ">=", "≥", ":", "card:", "#", "-", "–", "+", "@", "(", "name", "sep=", " +2", "None", "---", "x=2",
        "//", "#N/A", "(2)", "\u{a0}", "not", "any", "or", " or ", "not ", " (1/2)", "tag:", "nem ",
        " vagy ", "Bármi", " per ", " if ", "ha ", "again", "steal ", "Total", "cards", ")", "kártya:",
    ];
    // These few often make one name out of others.
    const CLASHING: [&str; 9] = ["A", "B", "A or B", "not A", "tag:A", "card:A", "any", "A (1/2)", "B or A"];
    if random.below(3) == 0 {
        return CLASHING[random.below(CLASHING.len())].to_owned();
    }
    (0..=random.below(3)).map(|_| PARTS[random.below(PARTS.len())]).collect()
}

fn names(count: usize, random: &mut Random) -> Vec<String> {
    let mut keys = HashSet::from([String::new()]);
    std::iter::repeat_with(|| awkward(random))
        .filter(|name| keys.insert(name_key(name)))
        .take(count)
        .collect()
}

fn awkward_set(random: &mut Random) -> CardSet {
    let (names, mut categories) = (names(1 + random.below(5), random), names(3, random));
    // A card and a category may share a name.
    if categories.iter().all(|category| name_key(category) != name_key(&names[0])) {
        categories[0] = names[0].clone();
    }
    let mut cards = Vec::new();
    for name in &names {
        random.shuffle(&mut categories);
        let (given, value) = (random.below(3), random.below(19_999) as i32 - 9_999);
        let requirements = [
            CriterionSpec::Category(categories[0].clone()),
            CriterionSpec::AtLeast(categories[0].clone(), value),
            CriterionSpec::Card(names[random.below(names.len())].clone()),
        ];
        let headings = ["Type", "value", "detail: x", "=Ár", "Effect 1"].into_iter().take(cards.len());
        let details: Vec<_> =
            headings.map(|heading| (heading.to_owned(), tidy_text(&(awkward(random) + ".")))).collect();
        cards.push(CardSpec {
            name: name.clone(),
            count: random.below(4) as u32,
            categories: categories[..given]
                .iter()
                .map(|name| Given::new(name, value / (1 + random.below(3) as i32)))
                .collect(),
            requires: requirements
                .into_iter()
                .filter(|_| random.below(3) == 0)
                .map(Condition::plain)
                .collect(),
            removes: categories[given..given.max(1) + random.below(2)].to_vec(),
            target: [None, Some(Target::Oneself), Some(Target::Opponent), Some(Target::Any)][random.below(4)],
            text: awkward(random),
            flavour: if random.below(3) == 0 { awkward(random) } else { String::new() },
            details: details.into(),
            ..CardSpec::new("")
        });
    }
    if random.below(4) > 0 {
        add_every_rule(&mut cards, random);
    }
    CardSet::new(cards).unwrap()
}

fn some<T>(random: &mut Random, mut make: impl FnMut(&mut Random) -> T) -> Vec<T> {
    (0..random.below(3)).map(|_| make(random)).collect()
}

fn one_of<T: Clone>(all: &[T], random: &mut Random) -> T {
    all[random.below(all.len())].clone()
}

fn add_every_rule(cards: &mut Vec<CardSpec>, random: &mut Random) {
    let tags = names(2, random);
    cards[0].tags.clone_from(&tags);
    let categories =
        cards.iter().flat_map(CardSpec::named_categories).map(|name| CriterionSpec::Category(name.into()));
    let kinds: Vec<CriterionSpec> = categories.chain(tags.iter().cloned().map(CriterionSpec::Tag)).collect();
    let mut counted = kinds.clone();
    counted.extend(cards.iter().map(|card| CriterionSpec::Card(card.name.clone())));
    let needs = [&counted[..], &[CriterionSpec::AtLeast(kinds[0].name().into(), -2)]].concat();
    let condition = |random: &mut Random| {
        let terms = 0..=random.below(3);
        Condition {
            terms: terms
                .map(|_| Term { not: random.below(2) == 0, criterion: one_of(&needs, random) })
                .collect(),
        }
    };
    for card in cards.iter_mut() {
        card.requires.extend(some(random, condition));
        card.actions = [Action::Points(-4), Action::Draw(2), Action::Again][random.below(4)..].to_vec();
        for given in &mut card.categories {
            let of = 1 + name_key(&given.category).len() % 4;
            given.places = Some(Places { takes: 1 + random.below(of) as u8, of: of as u8 });
        }
        if !card.categories.is_empty() {
            card.keeps = some(random, condition);
            card.extras = some(random, |random| Extra::If(-3, condition(random)));
            card.extras.extend(some(random, |random| Extra::Per(2, one_of(&counted, random))));
        } else if random.below(2) == 0 {
            let kind = Some(one_of(&kinds, random)).filter(|_| random.below(4) > 0);
            card.actions.push(one_of(&[Action::Steal(kind.clone()), Action::Destroy(kind)], random));
            card.target = None;
        } else {
            card.target = Some(one_of(&Target::ALL, random));
        }
    }
    let [name, text] = <[String; 2]>::try_from(names(2, random)).unwrap();
    if cards.iter().all(|card| name_key(&card.name) != name_key(&name)) {
        cards.push(CardSpec { text, actions: vec![Action::Again; random.below(2)], ..CardSpec::new(name) });
    }
}

#[test]
fn a_set_with_awkward_names_survives_csv_and_ron() {
    let mut random = Random::new(1);
    for _ in 0..2_000 {
        let set = awkward_set(&mut random);
        for dialect in
            [Dialect::Plain, Dialect::Excel(Language::English), Dialect::Excel(Language::Hungarian)]
        {
            let sheet = String::from_utf8(write(&set, dialect).unwrap()).unwrap();
            assert_eq!(cards_of(import(&sheet)).map(|set| set.to_spec()), Ok(set.to_spec()), "{sheet}");
        }
        let ron = String::from_utf8(card_set::write(&set, &Default::default()).unwrap()).unwrap();
        assert_eq!(card_set::read(&ron).ok(), Some((set, Default::default())), "{ron}");
    }
}

#[test]
fn no_exported_cell_would_run_as_a_formula() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let sheet = write(&awkward_set(&mut random), Dialect::Plain).unwrap();
        for row in csv::Reader::from_reader(&sheet[..]).records() {
            for cell in &row.unwrap() {
                assert!(!cell.starts_with(['=', '+', '-', '@']) || cell.parse::<i32>().is_ok(), "{cell}");
            }
        }
    }
}

#[test]
fn a_sheet_is_read_as_people_save_it() {
    for sheet in [
        "Név;Db;Kategória;Érték\r\nCipő;3,0;láb;−2\r\n",
        "sep=|\nNAME|QTY|SLOT|BONUS\nCipő|+3|láb|-2.0\n",
        "My cards\n\n,,,,\n,value,card name,copies,category\n,-2,Cipő,3,láb\n,,,,\n",
        "# one\nname\tcount\tcategories\n# two\nCipő\t3\tláb=-2\n",
        "name, count, categories, value\n \"Cipő\", 3, \"láb\", -2\n",
        "name,categories,value\nCipő,láb,-2\n CIPŐ ,LÁB,-2\nname,categories,value\ncipo\u{30b},láb,-2\n",
        "name;count;categories;value\nCipő;3E+00;láb;-2,0E+00\nÖsszesen:;3;;\n",
        "| name | count | categories |\n|---|---:|---|\n| Cipő | 3 | láb -2 |\n",
        "name,count,categories,requires,removes\nCipő,3,láb = - 2,None,nincs\n",
        "name,count,categories,value,requires,removes,target\nCipő,3,láb,-2,-,–,saját\n",
        "name,count,categories,target\nCipő,3,láb: -2,önmagára\n",
        "name,count,categories\nCipő,3,láb (−2)\n",
        "name,count,categories\nCipő,3,-2 láb\n",
        "Title:,My game,Type:,Fantasy\nname,count,categories,value\nCipő,3,láb,-2\n",
        "Card #,Title,Qty,Category,Slot,Value (gold),Bonus\n1,Cipő,3,Item,láb,400,-2\n",
        "Typ;Kartenname;Anzahl;Wert\nláb;Cipő;3;-2\n",
        "Nom de la carte;Nombre;Emplacement;Valeur\nCipő;3;láb;-2\n",
        "Nombre,Cantidad,Tipo de carta,Puntos\nCipő,3,láb,-2\n",
        "Nome,Quantidade,Categoria,Força\nCipő,3,láb,-2\n",
        "Titolo,Copie,Tipologia,Valore\nCipő,3,láb,-2\n",
        "Nazwa karty,Ilość w talii,Typ,Siła\nCipő,3,láb,-2\n",
    ] {
        assert_eq!(rules_of(import(sheet)), Ok(boots()), "{sheet}");
    }
}

#[test]
fn what_is_left_out_is_noted() {
    let notes = import("My cards\nname,categories,artist\nBoots,feet=1,Anna\n").notes;
    assert_eq!(notes, [SheetNote::Details(vec!["artist".into()]), SheetNote::SkippedRows(vec![1])]);
}

#[test]
fn a_choice_between_columns_and_a_removal_that_nobody_gives_are_noted() {
    let notes = import("name,category,slot,removes\nCap,Item,helmet=1,\nRust,Curse,,helmte\n").notes;
    let said: Vec<String> = notes.iter().map(|note| note.say(Language::English)).collect();
    assert_eq!(
        said,
        [
            "Categories: read from the column “slot”; “category” is kept as a detail.",
            "A card removes “helmte”, which no card gives; did you mean “helmet”?"
        ]
    );
}

#[test]
fn text_is_kept_as_it_was_typed() {
    let sheet = "name\tslot\tvalue\ttext\nA\tRing (2)\t1\t\"Run!\" he said\nB\tring\u{a0}(2)\t1\t\n";
    let set = import(sheet).whole().unwrap().to_spec();
    assert_eq!(set.cards[0].text, "\"Run!\" he said");
    assert!(set.cards.iter().all(|card| card.categories == [Given::new("Ring (2)", 1)]));
}

#[test]
fn a_bad_row_is_named_as_a_spreadsheet_shows_it_and_its_card_comes_in_to_be_mended() {
    for (row, column, problem) in [
        ("Cap,-1,head", 1, Problem::Count),
        ("Cap,1 2,head", 1, Problem::NotWhole),
        ("Cap,1,head,\"1\n200\"", 3, Problem::NotWhole),
        ("Cap,1,head,1.5E+00", 3, Problem::NotWhole),
        ("Cap,1,head,10 000", 3, Problem::ValueOutOfRange),
        ("Cap,1,#REF!", 2, Problem::FailedFormula),
        ("Cap,two,head", 1, Problem::NotWhole),
        ("Cap,1,\"head=1,5\"", 2, Problem::NotWhole),
        ("Cap,1,head,1.000", 3, Problem::AmbiguousNumber),
        ("Cap,1,head,10000", 3, Problem::ValueOutOfRange),
        ("Cap,1,head,1,,nobody", 5, Problem::Target),
        ("Cap,1,head,1,,,Warm, and red", 7, Problem::BeyondHeader),
        ("boots,1,feet,3", 0, Problem::DiffersFromRow(2)),
        (",1,head", 0, Problem::Card(Fault::NoName)),
        ("Potion,1,,3", 3, Problem::ValueWithoutCategory),
        (
            "Cap,1,head,1,fet",
            4,
            Problem::Card(Fault::UnknownRequirement { name: "fet".into(), near: Some("feet".into()) }),
        ),
    ] {
        let read = import(format!(
            "name,count,categories,value,requires,target,text\nBoots,1,feet,2,\"feet,\nfeet\"\n\n{row}\n"
        ));
        let [SheetError::Cell { fault, .. }] = &read.faults[..] else { panic!("{row}: {:?}", read.faults) };
        assert_eq!((fault.row, fault.column, &fault.problem), (4, column, &problem), "{row}");
        let marked = CardSet::with_faults(&read.spec).1;
        assert!(
            read.whole().is_err() && !marked.is_empty() && marked.iter().all(|fault| fault.card() == Some(1)),
            "{row}"
        );
    }
}

#[test]
fn no_error_of_a_spreadsheet_becomes_a_name_a_text_or_a_comment() {
    let errors = "#N/A #REF! #DIV/0! #NAME? #SPILL! #CALC! #FIELD! #BLOCKED! #BUSY! #GETTING_DATA #ERROR! \
                  #HIÁNYZIK #ÉRTÉK! #NÉV? #WERT! #¡VALOR! #ЗНАЧ! Err:502 Hiba:508";
    let rows =
        [("?,head", 0), ("?", 0), ("Cap,?", 1), ("Cap,head,?", 2), ("Cap,,,?", 3), ("Cap,head,,,?", 4)];
    for error in errors.split(' ') {
        for (row, column) in rows {
            let row = row.replace('?', error);
            let read = import(format!("name,categories,requires,removes,text\nBoots,feet\n{row}\n"));
            let [SheetError::Cell { fault, .. }] = &read.faults[..] else { panic!("{row}: {read:?}") };
            assert_eq!(
                (fault.row, fault.column, &fault.problem),
                (3, column, &Problem::FailedFormula),
                "{row}"
            );
        }
        let card = CardSpec { text: error.into(), ..CardSpec::new(error).giving(error, 1) };
        let set = CardSet::new(vec![card]).unwrap();
        assert_eq!(cards_of(import(export::write(&set, export::Dialect::Plain).unwrap())), Ok(set));
    }
    let names = import("name,categories\n#1!,a\n#Win!,a\n#HASH,a\nErr:1,a\n").whole();
    assert_eq!(names.map(|set| set.ids().len()), Ok(4));
}

#[test]
fn a_faulty_row_is_named_before_the_rows_that_require_it() {
    let others: String = (1..=64).map(|number| format!("K{number},c{number}\n")).collect();
    for (rows, row, told) in [
        (format!("K0,c0,,c64\n{others}"), 66, "the limit of 64 categories"),
        ("Spurs,heel,1,feet>=2\nBoots,\"feet, toes=two\"\n".to_owned(), 3, "whole number"),
    ] {
        let read = import(format!("name,categories,value,requires\n{rows}"));
        let [cause, SheetError::Cell { fault, .. }] = &read.faults[..] else { panic!("{:?}", read.faults) };
        assert!(cause.say(Language::English).contains(told), "{cause:?}");
        assert_eq!((fault.row, &fault.problem), (2, &Problem::NeedsFaultyRow(row)));
    }
}

#[test]
fn a_sheet_that_cannot_be_told_is_refused_until_the_columns_are_named() {
    assert_eq!(import("name,name,categories\na,b,c\n").faults, [SheetError::ColumnTwice(Field::Name)]);
    assert_eq!(import("name,categories\n").faults, [SheetError::Set(Fault::NoCards)]);
    let unclosed = Book::read(b"name,categories\n\"Boots,feet\nCap,head\n", None, Country::HUNGARY);
    assert_eq!(unclosed, Err(SheetError::OpenQuote { row: 2 }.into()));

    let columns =
        Field::ALL.into_iter().zip(["A", "B", "C", "D"]).map(|(field, letter)| (Some(field), letter.into()));
    let choices = Choices { columns: columns.collect(), ..Choices::default() };
    assert_eq!(cards_of(import_with("Cipő,3,láb,-2\n", &choices)), Ok(boots()));
    let read = import_with(
        "name,name,categories\na,b,c\n",
        &Choices { columns: vec![(Some(Field::Name), "B".into())], ..choices },
    );
    assert_eq!(read.whole().unwrap().to_spec().cards[0].name, "b");
}

#[test]
fn one_value_over_several_categories_can_be_counted_once() {
    let shared = SheetNote::SharedValue { card: "Suit".into(), value: 3, categories: 2 };
    for (count_once, values, notes) in [(false, [3, 3], vec![shared]), (true, [3, 0], vec![])] {
        let read = import_with(
            "name,categories,value\nSuit,head|feet,3\n",
            &Choices { count_once, ..Choices::default() },
        );
        assert!(read.spec.cards[0].categories.iter().map(|given| given.value).eq(values));
        assert_eq!(read.notes, notes);
    }
}

#[test]
fn a_set_past_a_limit_is_refused_by_a_message_that_names_it() {
    type Row = fn(usize) -> String;
    let sheet =
        |rows: usize, row: Row| format!("name,count,categories\n{}", (0..rows).map(row).collect::<String>());
    let limits: [(usize, Row, &str); 3] = [
        (10_000, |n| format!("c{n},1,x\n"), "10,000"),
        (64, |n| format!("c{n},1,x{n}\n"), "64"),
        (100, |n| format!("c{n},1000,x\n"), "100,000"),
    ];
    for (most, row, named) in limits {
        assert_eq!(import(sheet(most, row)).whole().map(|set| set.ids().len()), Ok(most));
        let message = import(sheet(most + 1, row)).whole().unwrap_err().say(Language::English);
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn columns_past_the_limit_are_refused_and_not_dropped() {
    let sheet =
        |details: usize| format!("name{},count\nCap{},3\n", ",cost".repeat(details), ",1".repeat(details));
    assert_eq!(import(sheet(498)).whole().unwrap().to_spec().cards[0].count, 3);
    assert_eq!(import(sheet(499)).faults, [SheetError::TooManyColumns]);
}
