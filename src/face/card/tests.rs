use super::*;
use crate::abilities::deck::{Corner, Deck, Layout, Placement, Sign, Slot, Source};
use crate::abilities::look::Picture;
use crate::abilities::{CardSpec, SetSpec, Target};
use crate::face::text::HALF_CAPITAL;
use crate::support::random::Random;

const SIZES: [Point; 3] = [[96.0, 134.0], [116.0, 162.0], [300.0, 419.0]];

fn with_artist<T>(spec: &SetSpec, work: impl FnOnce(Artist, CardId) -> T) -> T {
    let set = CardSet::from_spec(spec).unwrap();
    work(Artist { set: &set, looks: &Looks::of(&set), lang: Language::English }, set.ids().next().unwrap())
}

fn on_screen(card: CardSpec) -> [Arc<Face>; 3] {
    let spec = SetSpec { cards: vec![card], ..SetSpec::default() };
    with_artist(&spec, |artist, card| SIZES.map(|size| artist.face(card, size, Medium::Screen)))
}

/// Each line's text and size, and the box around its capitals and descenders.
fn boxes(face: &Face) -> Vec<(&str, f32, [Point; 2])> {
    let of_line = |mark| match mark {
        &Mark::Text { ref line, origin: [x, y], size, .. } if line.width > 0.0 => Some((
            line.text.as_str(),
            size,
            [[x, y - 2.0 * HALF_CAPITAL * size], [x + line.width * size, y + 0.2 * size]],
        )),
        _ => None,
    };
    face.marks.iter().filter_map(of_line).collect()
}

#[test]
fn no_text_leaves_the_card_or_is_too_small_for_the_screen() {
    let mut card = (0..20)
        .fold(CardSpec::new("W".repeat(200)), |card, n| card.giving(format!("long category {n}"), -9_999));
    (card.text, card.tags) = ("Words and words. ".repeat(110), vec!["Long tag ".repeat(9)]);
    for face in [card, CardSpec::new("Shield and spear").giving("a", 1)].into_iter().flat_map(on_screen) {
        for (text, size, [from, to]) in boxes(&face) {
            assert!(
                from[0] >= 0.0 && to[0] <= face.size[0] && to[1] <= face.size[1],
                "{text} at {:?}",
                face.size
            );
            assert!(size >= SCREEN_TEXT, "{text}");
        }
    }
}

#[test]
fn on_a_small_card_the_rules_come_before_the_text() {
    let card = ["feet", "hands", "back", "mood"]
        .into_iter()
        .fold(CardSpec::new("Cap").giving("head", 2), CardSpec::removing);
    let [face, ..] =
        on_screen(CardSpec { text: "Knitted by hand. ".repeat(4), ..card.played_on(Target::Any) });
    let words = face.words();
    assert!(face.words_are_cut && words.contains("hands, back, mood") && !words.contains("Knit"), "{words}");
}

#[test]
fn a_long_text_is_left_off_a_small_card_and_ends_in_an_ellipsis_on_a_large_one() {
    let card = CardSpec::new("Cap").giving("head", 2).removing("feet");
    let faces = on_screen(CardSpec { text: "Knitted by hand. ".repeat(100), ..card });
    assert!(faces.iter().all(|face| face.words_are_cut));
    let [small, .., large] = faces.map(|face| face.words());
    assert_eq!(small, "+2 Cap head Removes feet");
    assert!(large.starts_with("+2 Cap head Removes feet Knitted") && large.ends_with('…'), "{large}");
}

#[test]
fn a_face_is_laid_out_again_only_when_something_on_it_changes() {
    let cards = vec![CardSpec::new("Bow").giving("hands", 2), CardSpec::new("Cap").giving("head", 1)];
    let spec = SetSpec { cards, ..SetSpec::default() };
    let is_kept = |edit: fn(&mut SetSpec)| {
        let mut edited = spec.clone();
        edit(&mut edited);
        let [before, after] = [&spec, &edited]
            .map(|spec| with_artist(spec, |artist, card| (artist.printed(card), artist.digest(card))));
        assert_eq!(Arc::ptr_eq(&before.0, &after.0), before.1 == after.1);
        before.1 == after.1
    };
    assert!(is_kept(|spec| spec.rename_card(1, "Hat")) && is_kept(|spec| spec.cards[0].count = 3));
    assert!(!is_kept(|spec| spec.cards[0].flavour = "Twang.".into()));
    assert!(!is_kept(|spec| spec.resize_category("hands", 2)));
    assert!(!is_kept(|spec| spec.deck_mut("").size = CardSize::NAMED[2].1));
}

/// A card whose every word is a different one, in random slots of a random layout and size.
fn random_card(random: &mut Random) -> (SetSpec, Vec<String>) {
    let (mut deck, mut details, mut words) =
        (Deck { kind: FaceKind::Columns, ..Deck::new("") }, Vec::new(), vec!["Title".to_owned()]);
    deck.layout = Layout::ALL[random.below(4)];
    deck.size = Some(CardSize::NAMED[random.below(5)].1)
        .and_then(|size| if random.below(3) == 0 { size.turned() } else { Some(size) })
        .unwrap();
    for column in 0..random.below(10) {
        let slot = Slot::ALL[random.below(12)];
        let most = match slot {
            Slot::Picture => continue,
            Slot::TextBox => 70,
            Slot::Corner(Corner::TopLeft | Corner::TopRight | Corner::BottomLeft | Corner::BottomRight)
            | Slot::Title => 1,
            _ => 4,
        };
        let cell: Vec<_> = (0..=random.below(most))
            .map(|word| format!("{}{word}", char::from(b'a' + column as u8)))
            .collect();
        let sign = [Sign::Heading, Sign::Coin, Sign::Heart, Sign::Bare][random.below(4)].clone();
        deck.placements.push(Placement::new(Source::Detail, &format!("Head{column}"), slot, sign));
        details.push((format!("Head{column}"), cell.join(" ")));
        words.extend(cell);
    }
    let picture = (random.below(2) == 0).then(|| Picture::Library("wolf".into()));
    let card = CardSpec { details: Arc::new(details), picture, by_hand: true, ..CardSpec::new("Title") };
    (SetSpec { cards: vec![card], decks: vec![deck], ..SetSpec::default() }, words)
}

#[test]
fn on_paper_every_word_is_there_or_said_to_be_cut_and_none_is_near_the_cut_or_on_another() {
    let (mut random, mut whole) = (Random::new(1), 0);
    for _ in 0..1_500 {
        let (spec, words) = random_card(&mut random);
        let face = with_artist(&spec, |artist, card| artist.printed(card));
        let (lines, printed, case) = (boxes(&face), face.words(), format!("{:?}", spec.decks));
        let is_printed = |word: &String| printed.split([' ', '\u{a0}']).any(|other| other == word);
        assert!(face.words_are_cut || words.iter().all(is_printed), "{printed} {words:?} {case}");
        whole += usize::from(!face.words_are_cut);
        for (index, (text, size, [from, to])) in lines.iter().enumerate() {
            let margin =
                (0..2).map(|axis| from[axis].min(face.size[axis] - to[axis])).fold(f32::MAX, f32::min);
            assert!(*size >= 6.0 && margin >= 3.0 * MILLIMETRE, "{text}: {margin} {case}");
            for (other, _, [start, end]) in &lines[..index] {
                let overlap = |axis: usize| to[axis].min(end[axis]) - from[axis].max(start[axis]);
                assert!(overlap(0) < 0.1 || overlap(1) < 0.1, "{text} on {other} {case}");
            }
        }
    }
    assert!(whole > 1_200, "only {whole} were whole");
}
