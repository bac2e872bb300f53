//! A designer's own pictures, from a sheet into saves.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::abilities::CardSet;
use crate::abilities::look::Picture;
use crate::abilities::session::{Participant, Session};
use crate::document::{Document, Link, TableWork};
use crate::face::picture::PictureError;
use crate::formats::sheet::SheetNote;
use crate::storage::autosave::{Autosave, Snapshot, Status};
use crate::storage::{Saves, pictures, read, resume};

fn set_in(folder: &Path) -> (CardSet, Vec<SheetNote>) {
    fs::create_dir(folder.join("art")).unwrap();
    fs::write(folder.join("art/a.png"), include_bytes!("../../../assets/pakli.png")).unwrap();
    fs::write(folder.join("b.svg"), include_bytes!("../../../assets/pakli.svg")).unwrap();
    // A whole path is never followed out of the sheet's folder.
    let rooted = format!("{}/assets/pakli.png", env!("CARGO_MANIFEST_DIR"));
    let named = ["art\\a.png", "b.svg", "art/a.png", "crown", "", "gone.png", "cards.csv", &rooted];
    let rows: String =
        named.iter().enumerate().map(|(row, name)| format!("Card {row},head,{name}\n")).collect();
    fs::write(folder.join("cards.csv"), format!("name,categories,picture\n{rows}")).unwrap();
    read::card_set(&folder.join("cards.csv")).unwrap()
}

fn table_of(set: CardSet) -> TableWork {
    let anna = Participant { name: "Anna".into(), bot: None };
    TableWork::new(Session::new(Arc::new(set), &[anna], None).unwrap())
}

#[test]
fn a_sheet_names_pictures_from_its_own_folder_and_each_that_fails_has_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let (set, notes) = set_in(folder.path());
    let kind = |card| match &set.card(card).picture {
        Some(Picture::Own(_)) => "own",
        Some(Picture::Library(_)) => "library",
        Some(Picture::Missing(_)) => "missing",
        None => "none",
    };
    let kinds: Vec<_> = set.ids().map(kind).collect();
    assert_eq!(kinds, ["own", "own", "own", "library", "none", "missing", "missing", "missing"]);
    let cause = |note: &SheetNote| if let SheetNote::Picture { why, .. } = note { Some(*why) } else { None };
    let causes: Vec<_> = notes.iter().map(cause).filter(Option::is_some).collect();
    let expected = [PictureError::NotFound, PictureError::NotAPicture, PictureError::NotRelative];
    assert!(causes.len() == 3 && expected.iter().all(|why| causes.contains(&Some(*why))), "{causes:?}");
}

#[test]
fn a_named_session_carries_its_pictures_and_a_damaged_one_costs_no_card() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (set, sent) = (set_in(folder.path()).0, elsewhere.path().join("sent.ron"));
    let text = String::from_utf8(Document::Table(table_of(set.clone())).write().unwrap()).unwrap();
    fs::write(&sent, &text).unwrap();
    assert_eq!(read::card_set(&sent).unwrap().0, set);

    // How Base64 spells the start of every PNG.
    assert_eq!(text.matches("iVBORw0K").count(), 2);
    fs::write(&sent, text.replace("iVBORw0K", "iVBORw0L")).unwrap();
    let opened = read::card_set(&sent).unwrap().0;
    assert_eq!((opened.ids().len(), opened.own_pictures().count()), (set.ids().len(), 0));
}

#[test]
fn an_autosave_keeps_its_pictures_beside_it_for_as_long_as_it_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let (set, saves) = (set_in(folder.path()).0, Saves::at(&folder.path().join("saves")));
    let autosave = Autosave::start(&saves, None, || {});
    autosave.submit(Snapshot::Work(Box::new(Document::Table(table_of(set.clone()))), Link::UNNAMED));
    assert_eq!(autosave.flush(), Status::Saved);
    drop(autosave);

    let kept = || fs::read_dir(saves.autosaves().join("pictures")).unwrap().count();
    pictures::sweep(&saves, |_| true);
    let resumed = resume::latest::<TableWork>(&saves, &mut Vec::new()).unwrap();
    assert_eq!((resumed.work.session.table().set(), kept()), (&set, 2));
    let slot = resumed.slot.unwrap();
    assert!(!fs::read_to_string(&slot.path).unwrap().contains("iVBORw0K"));

    slot.delete().unwrap();
    pictures::sweep(&saves, |_| false);
    assert_eq!(kept(), 2);
    pictures::sweep(&saves, |_| true);
    assert_eq!(kept(), 0);
}

#[test]
fn a_frozen_set_opens_with_its_pictures_and_details() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/v2/card-set-pictures.ron");
    let cards = read::card_set(&path).unwrap().0.to_spec().cards;
    let imported = cards[0].picture.as_ref().and_then(Picture::own).unwrap();
    let pixels = crate::face::picture::Art::Own(imported.clone()).pixels(100).unwrap();
    assert_eq!((imported.name(), pixels.size, &pixels.rgba[..4]), ("dot.png", [2, 1], &[255, 0, 0, 128][..]));
    assert_eq!(*cards[0].details, [("Rarity".to_owned(), "Rare".to_owned())]);
    assert_eq!(cards[1].picture, Some(Picture::Library("iron-pot".into())));
    assert_eq!(cards[2].picture, Some(Picture::Missing("gone.png".into())));
}
