use super::*;
use crate::abilities::deck::{CardSize, Deck};
use crate::abilities::look::{Back, Colour};
use crate::abilities::{CardSet, CardSpec, SetSpec};
use crate::face::{MILLIMETRE, Mark, Point};
use crate::formats::examples::adventure_cards;
use crate::messages::Language;

const CARD: Point = [63.0 * MILLIMETRE, 88.0 * MILLIMETRE];

fn page(print: Print, cards: &Cards, index: usize) -> Page {
    print.pages(cards).nth(index).unwrap()()
}

fn all(set: &CardSet, lang: Language) -> Cards<'_> {
    Cards::new(set, &set.ids().collect::<Vec<_>>(), lang)
}

fn caps(name: &str, count: u32) -> CardSet {
    let cards = vec![CardSpec { count, ..CardSpec::new(name).giving("head", 1) }];
    let back = Back { colour: Some(Colour([200, 0, 0])), picture: None };
    CardSet::from_spec(&SetSpec { cards, decks: vec![Deck { back, ..Deck::new("") }], ..SetSpec::default() })
        .unwrap()
}

fn corners(page: &Page) -> Vec<Point> {
    page.faces.iter().filter(|(_, face)| face.size == CARD).map(|&(corner, _)| corner).collect()
}

#[test]
fn every_back_lies_behind_its_face_on_any_paper_even_on_a_part_filled_page() {
    let (set, mut raster) = (caps("Cap", 13), Raster::default());
    let cards = all(&set, Language::English);
    for paper in [Paper::A4, Paper::Letter] {
        for (bleed, expected) in [(false, &[9, 4][..]), (true, &[6, 6, 1])] {
            let print = Print { paper, bleed, backs: true, rules: true, ..Print::default() };
            assert_eq!(print.pages(&cards).len(), 2 * expected.len() + 1);
            for (sheet, &count) in expected.iter().enumerate() {
                let [front, back] = [0, 1].map(|side| page(print, &cards, 2 * sheet + side));
                assert_eq!([corners(&front).len(), corners(&back).len()], [count; 2]);
                let pixels = raster.pixels(&back, 0.5).unwrap();
                let behind = |x: f32, y: f32| {
                    let [column, row] = [front.size[0] - x, y].map(|length| (length * 0.5) as usize);
                    &pixels.rgba[4 * (row * pixels.size[0] as usize + column)..][..3]
                };
                for ([x, y], [back_x, back_y]) in corners(&front).into_iter().zip(corners(&back)) {
                    assert!((front.size[0] - x - CARD[0] - back_x).abs() < 0.01 && y == back_y, "{print:?}");
                    let reach = if bleed { -5.0 } else { 5.0 };
                    for x in [x + reach, x + CARD[0] - reach] {
                        assert_eq!(behind(x, y + CARD[1] / 2.0), [200, 0, 0], "{print:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_rules_fit_one_page_and_name_only_what_the_set_uses() {
    let rules = |set: &CardSet, lang, paper| {
        let (cards, print) = (all(set, lang), Print { paper, rules: true, ..Print::default() });
        let (_, face) = page(print, &cards, print.pages(&cards).len() - 1).faces.remove(0);
        let is_inside =
            |mark: &Mark| matches!(mark, Mark::Text { origin, .. } if origin[1] < face.size[1] - 40.0);
        assert!(face.marks.iter().all(is_inside));
        face.words()
    };
    let crowded =
        (0..64).map(|n| CardSpec::new(n.to_string()).giving(format!("{n} {}", "long ".repeat(30)), 1));
    let crowded = CardSet::new(crowded.collect()).unwrap();
    for lang in Language::ALL {
        assert!(rules(&crowded, lang, Paper::Letter).contains('…'));
        assert!(!rules(&adventure_cards(lang), lang, Paper::Letter).contains('…'));
    }
    let [plain, rich] = [caps("Cap", 1), adventure_cards(Language::English)]
        .map(|set| rules(&set, Language::English, Paper::A4));
    for word in ["Steal", "Destroy", "bonus", "requirement", "dots"] {
        assert!(rich.contains(word) && !plain.contains(word), "{word}");
    }
}

#[test]
fn an_image_shows_each_emoji_as_itself() {
    let mut raster = Raster::default();
    let [dragon, shield, nothing] = ["🐉", "🛡", "\u{10fffd}"].map(|name| {
        let set = caps(name, 1);
        let cards = all(&set, Language::English);
        raster.pixels(&Images::new(&cards, ImageKind::Cards { bleed: false }).unwrap().page(0).0, 1.0)
    });
    assert!(dragon != shield && dragon != nothing && shield != nothing);
}

#[test]
fn every_cut_mark_can_be_printed_and_every_card_is_on_the_paper() {
    let largest = CardSize::new(CardSize::MILLIMETRES.map(|range| *range.end()));
    for size in CardSize::NAMED
        .into_iter()
        .flat_map(|(_, size)| [Some(size), size.turned()])
        .chain([largest])
        .flatten()
    {
        let mut spec = caps("Cap", 40).to_spec();
        spec.decks[0].size = size;
        let set = CardSet::from_spec(&spec).unwrap();
        for (paper, bleed) in
            [Paper::A4, Paper::Letter].into_iter().flat_map(|paper| [(paper, false), (paper, true)])
        {
            let mut page = page(Print { paper, bleed, ..Print::default() }, &all(&set, Language::English), 0);
            let inside = |at: Point| {
                (0..2).map(|axis| at[axis].min(page.size[axis] - at[axis])).fold(f32::MAX, f32::min)
                    / MILLIMETRE
            };
            for mark in page.faces.pop().unwrap().1.marks {
                let Mark::Outline { points, .. } = mark else { panic!("{mark:?}") };
                let length = (points[0][0] - points[1][0]).hypot(points[0][1] - points[1][1]);
                assert!(
                    points.iter().all(|&end| inside(end) >= 5.0) && length > 1.4 * MILLIMETRE,
                    "{size:?} {paper:?} {bleed}"
                );
            }
            assert!(
                page.faces.iter().all(|(corner, _)| inside(*corner) >= 6.9),
                "{size:?} {paper:?} {bleed}"
            );
        }
    }
}
