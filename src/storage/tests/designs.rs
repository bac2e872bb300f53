//! Sheets of other kinds of game, read with no option and laid out: `tests/data/designs`, and the examples.

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;
use serde_json::Value;

use crate::abilities::CardSet;
use crate::abilities::deck::{Layout, Slot};
use crate::abilities::look::Picture;
use crate::document::{Choices, Document};
use crate::export::{Cards, ImageKind, Images, Page, Print, Raster};
use crate::face::card::{Artist, Looks};
use crate::face::picture::Art;
use crate::formats::examples::{Example, adventure_cards};
use crate::formats::saved::card_set;
use crate::messages::{Language, Say};
use crate::storage::read::{self, Faulty};
use crate::support::parallel::Progress;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn all(set: &CardSet) -> Cards<'_> {
    Cards::new(set, &Vec::from_iter(set.ids()), Language::English)
}

/// The words on all the fronts, and on all the backs.
fn printed(set: &CardSet) -> [String; 2] {
    let cards = all(set);
    let pages: Vec<Page> =
        Print { backs: true, ..Print::default() }.pages(&cards).map(|page| page()).collect();
    [0, 1].map(|side| {
        let faces = pages.iter().skip(side).step_by(2).flat_map(|page| &page.faces);
        faces.map(|(_, face)| face.words().to_lowercase() + " ").collect()
    })
}

/// As whole words, and as whole numbers.
fn times(phrase: &str, text: &str) -> usize {
    let is_whole = |(at, found): &(usize, &str)| {
        !text[..*at].ends_with(|c: char| c.is_alphanumeric() || c == '.' || c == ',')
            && !text[at + found.len()..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(&phrase.to_lowercase()).filter(is_whole).count()
}

#[test]
fn each_design_prints_as_its_designer_meant() {
    let cases: Value =
        serde_json::from_slice(&fs::read(in_project("tests/data/designs/expected.json")).unwrap()).unwrap();
    for (name, expected) in cases.as_object().unwrap() {
        // The locale, which would say so, is the whole program's.
        let choices = Choices {
            encoding: expected.get("language").map(|_| "windows-1252".into()),
            ..Choices::default()
        };
        let path = in_project(&format!("tests/data/designs/{name}"));
        let read::Cards { set, notes, .. } =
            read::cards(&path, &choices, Faulty::Refuse, &|_| {}, &Progress::default()).unwrap();
        let ([fronts, backs], notes) =
            (printed(&set), Vec::from_iter(notes.iter().map(|note| note.say(Language::English))).join(" "));
        let listed =
            |key: &str| expected[key].as_array().into_iter().flatten().map(|text| text.as_str().unwrap());
        assert_eq!(expected["cards"], set.ids().len(), "{name}");
        for (key, text, is_there) in [
            ("prints", &fronts, true),
            ("never", &fronts, false),
            ("backs", &backs, true),
            ("notes", &notes, true),
        ] {
            listed(key).for_each(|phrase| {
                assert_eq!(times(phrase, text) > 0, is_there, "{name}: {phrase} in {text}")
            });
        }
        for (phrase, count) in expected["times"].as_object().into_iter().flatten() {
            assert_eq!(*count, times(phrase, &fronts), "{name}: {phrase} in {fronts}");
        }
        assert!(
            expected["decks"].is_null() || listed("decks").eq(set.decks().iter().map(|deck| &deck.name)),
            "{name}"
        );
        assert_eq!(expected["pictures"].as_u64().unwrap_or(0), set.own_pictures().count() as u64, "{name}");
        if expected["only"] == true {
            let sheet = fs::read_to_string(&path).unwrap().to_lowercase();
            assert!(fronts.split(' ').all(|word| sheet.contains(word)), "{name}: {fronts}");
        }
        let saved = String::from_utf8(card_set::write(&set, &Default::default()).unwrap()).unwrap();
        assert_eq!(card_set::read(&saved).unwrap().0, set, "{name}");
    }
}

fn example(example: Example, lang: Language) -> CardSet {
    let Document::Cards(work) = example.document(lang) else { panic!("{example:?} is no set") };
    CardSet::from_spec(&work.to_spec()).unwrap()
}

/// `PAKLI_RENEW=1 cargo test reference_image` writes them anew.
#[test]
fn each_layout_looks_like_its_reference_image() {
    let sets =
        Layout::ALL.map(|layout| (format!("{layout:?}"), example(Example::Sheet(layout), Language::English)));
    for (name, set) in sets.into_iter().chain([("Rules".to_owned(), adventure_cards(Language::English))]) {
        let artist = Artist { set: &set, looks: &Looks::of(&set), lang: Language::English };
        let (ids, size) = (Vec::from_iter(set.ids()), set.decks()[0].size.points());
        let faces = [ids[0], ids[ids.len() - 1]].map(|card| (*artist.printed(card)).clone());
        let faces = faces.into_iter().chain([artist.back(ids[0], size, crate::face::card::Medium::Paper)]);
        let page = Page {
            size: [3.0 * size[0], size[1]],
            faces: faces.zip([0.0, 1.0, 2.0]).map(|(face, x)| ([x * size[0], 0.0], face)).collect(),
        };
        let pixels = Raster::default().pixels(&page, 1.25).unwrap();
        let drawn = image::DynamicImage::from(
            image::RgbaImage::from_raw(pixels.size[0], pixels.size[1], pixels.rgba).unwrap(),
        )
        .into_rgb8();
        let path = in_project(&format!("tests/reference/{}.png", name.to_lowercase()));
        if std::env::var_os("PAKLI_RENEW").is_some() {
            drawn.save(&path).unwrap();
        }
        let expected = image::open(&path).unwrap().into_rgb8();
        // Processors round the edge of a shape differently.
        let unlike =
            drawn.iter().zip(expected.iter()).filter(|(one, other)| one.abs_diff(**other) > 24).count();
        assert!(
            drawn.dimensions() == expected.dimensions() && unlike < 30,
            "{name}: {unlike} samples differ"
        );
    }
}

#[test]
fn each_example_has_its_layout_and_fits_it() {
    for (layout, lang) in Layout::ALL.into_iter().flat_map(|layout| Language::ALL.map(|lang| (layout, lang)))
    {
        let set = example(Example::Sheet(layout), lang);
        assert!(
            set.decks().iter().all(|deck| deck.layout == layout && !deck.has(Slot::NotPrinted)),
            "{layout:?} {lang:?}"
        );
        assert_eq!(Print::warnings(&all(&set)), []);
    }
}

/// A sheet in a folder with pictures, each 3 pixels high and as wide as is given.
fn with_pictures(sheet: &str, files: &[(&str, u32)]) -> (tempfile::TempDir, CardSet, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, width) in files {
        fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
        RgbImage::new(*width, 3).save(folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("cards.csv"), sheet).unwrap();
    let (set, notes) = read::card_set(&folder.path().join("cards.csv")).unwrap();
    (folder, set, notes.iter().map(|note| note.say(Language::English)).collect())
}

fn width(picture: &Option<Picture>) -> Option<u32> {
    Some(Art::Own(picture.as_ref()?.own()?.clone()).pixels(99).ok()?.size[0])
}

#[test]
fn pictures_backs_and_symbols_are_found_however_they_are_named() {
    let sheet = "Name,Art,Back,Text\nOtter,ART\\Ötter.JPG,backs/blue.png,Gain {Mana}.\nWill-o'-the-wisp,,,Glows [x].\nToad,toad,,Sits.\nWolf,,,Howls.\nNewt,newt.png,,Swims.\n";
    let files = [
        ("art/ötter.jpg", 1),
        ("art/will_o_the_wisp.webp", 2),
        ("Toad.png", 3),
        ("backs/blue.png", 4),
        ("icons/mana.png", 5),
        ("a/newt.png", 6),
        ("b/newt.png", 7),
    ];
    let (_folder, set, notes) = with_pictures(sheet, &files);
    assert_eq!(
        Vec::from_iter(set.ids().map(|id| width(&set.card(id).picture))),
        [Some(1), None, Some(3), None, None]
    );
    let (_folder, by_name, _) = with_pictures("Name,Text\nWill-o'-the-wisp,Glows.\n", &files);
    assert_eq!(Vec::from_iter(by_name.ids().map(|id| width(&by_name.card(id).picture))), [Some(2)]);
    assert!(notes.contains("several folders"), "{notes}");
    assert_eq!((width(&set.card(set.find("Otter").unwrap()).back), set.symbols.len()), (Some(4), 1));
    let [fronts, backs] = printed(&set);
    assert!(
        !fronts.contains("mana") && fronts.contains("[x]") && !backs.contains("blue"),
        "{fronts} {backs}"
    );
    // The library has a wolf, which would be out of place among the designer's own.
    let artist = Artist { set: &set, looks: &Looks::of(&set), lang: Language::English };
    assert!(
        !artist
            .printed(set.find("Wolf").unwrap())
            .marks
            .iter()
            .any(|mark| matches!(mark, crate::face::Mark::Picture { .. }))
    );
}

#[test]
fn a_card_that_was_exported_beside_its_sheet_is_not_taken_for_its_own_picture() {
    let (folder, set, _) = with_pictures("Name,Text\nOtter,Dives for fish.\n", &[]);
    let (cards, shop) = (all(&set), folder.path().join("shop"));
    let images = Images::new(&cards, ImageKind::Cards { bleed: false }).unwrap();
    fs::create_dir(&shop).unwrap();
    fs::write(shop.join("Otter.png"), images.files(&shop).next().unwrap().unwrap()).unwrap();
    assert_eq!(read::card_set(&folder.path().join("cards.csv")).unwrap().0, set);
}
