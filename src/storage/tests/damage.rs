//! Files cut short, mutated, edited by hand or saved by another editor.

use super::*;
use crate::formats::content::Form;
use crate::formats::saved::settings::Settings;
use crate::formats::text::decode;
use crate::support::random::Random;

const FILES: [&str; 10] = [
    "session-free.ron",
    "../v2/session-game.ron",
    "session-game.ron",
    "card-set.ron",
    "card-draft.ron",
    "arena-setup.ron",
    "arena-autosave.ron",
    "../v2/arena-autosave.ron",
    "deck-draft.ron",
    "settings.ron",
];

/// What a file holds, as Pakli would write it again, or else what the user is told.
fn rewritten(name: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
    fn said(error: impl Say) -> String {
        Language::ALL.map(|lang| error.say(lang)).join("\n")
    }
    if name == "settings.ron" {
        return Ok(Settings::read(&decode(bytes).map_err(crate::formats::FormatError::from).map_err(said)?)
            .map_err(said)?
            .write()
            .unwrap());
    }
    match Form::of(bytes, "ron").read(bytes).map_err(said)? {
        Content::Document(document, Some(link)) => Ok(document.write_autosave(&link).unwrap()),
        Content::Document(document, None) => Ok(document.write().unwrap()),
        Content::Sheet => Err("a sheet".to_owned()),
    }
}

#[test]
fn a_file_cut_at_any_byte_is_refused_with_a_line() {
    for name in FILES {
        let whole = text(&frozen_path(name));
        for cut in 0..whole.trim_end().len() {
            let said = rewritten(name, &whole.as_bytes()[..cut]).expect_err(&format!("{name} at {cut}"));
            assert!(said.starts_with("line "), "{name} at {cut}: {said}");
        }
    }
}

fn mutated(whole: &str, random: &mut Random) -> Vec<u8> {
    const NUMBERS: [&str; 8] = ["0", "1", "3", "-1", "255", "100001", "4294967296", "18446744073709551615"];
    let mut below = |end: usize| (random.bits() % end as u64) as usize;
    let mut lines: Vec<Vec<u8>> = whole.split_inclusive('\n').map(Vec::from).collect();
    let (here, there) = (below(lines.len()), below(lines.len()));
    let at = below(lines[here].len());
    match below(6) {
        0 => lines.swap(here, there),
        1 => drop(lines.remove(here)),
        2 => lines.insert(here, lines[here].clone()),
        3 => lines[here][at] = below(256) as u8,
        4 => drop(lines[here].remove(at)),
        _ => {
            let digits: Vec<_> = whole.match_indices(|c: char| c.is_ascii_digit()).collect();
            let (at, _) = digits[below(digits.len())];
            return [&whole[..at], NUMBERS[below(NUMBERS.len())], &whole[at + 1..]].concat().into_bytes();
        }
    }
    lines.concat()
}

#[test]
fn what_opens_after_a_mutation_saves_and_opens_again_the_same() {
    for name in FILES {
        let (whole, mut opened) = (text(&frozen_path(name)), 0);
        for seed in 0..1000 {
            if let Ok(saved) = rewritten(name, &mutated(&whole, &mut Random::new(seed))) {
                assert_eq!(rewritten(name, &saved), Ok(saved), "{name}, seed {seed}");
                opened += 1;
            }
        }
        assert!((20..900).contains(&opened), "{name}: {opened} opened");
    }
}

#[test]
fn a_slip_in_a_hand_edit_is_named_with_its_line_card_move_or_field() {
    let (free, game) = ("session-free.ron", "session-game.ron");
    let edits: [(&str, &str, &str, &[&str]); 16] = [
        ("card-set.ron", "count: 2", "cuont: 2", &["line 7", "“cuont”", "count"]),
        ("card-set.ron", "target: Any", "target: All", &["line 7", "“All”", "Any"]),
        ("card-set.ron", "count: 2", "count: -2", &["line 7"]),
        ("card-set.ron", "(\"dísz\", 3)", "(\"dísz\", 10000)", &["card 3", "Sarkantyú", "9,999"]),
        ("card-set.ron", "Card(\"Csizma\")", "Card(\"Csizna\")", &["card 3", "“Csizna”", "Csizma"]),
        (free, "card: \"Rozsda\"", "card: \"Rosda\"", &["move 4", "“Rosda”", "Rozsda"]),
        (free, "on: \"Béla\"", "on: \"Cili\"", &["move 3", "“Cili”"]),
        (free, "card: \"Csizma\"", "card: \"Sarkantyú\"", &["move 1", "cannot play Sarkantyú"]),
        (free, "position: 3", "position: 5", &["field position", "at most 4"]),
        (game, "reshuffle: [\"Sarkantyú\"]", "reshuffle: [\"Csizma\"]", &["move 5", "reshuffle"]),
        (game, ", reshuffle: [\"Sarkantyú\"]", "", &["move 5", "reshuffle"]),
        (game, "Discard(by: \"Anna\"", "Discard(by: \"Béla\"", &["move 4"]),
        ("arena-setup.ron", "games: 10", "games: 0", &["field games"]),
        ("arena-setup.ron", "14=70", "14=170", &["player 2", "170"]),
        ("arena-autosave.ron", "(6, 1,", "(7, 1,", &["field tallies"]),
        ("deck-draft.ron", "position: 1", "position: 3", &["field puzzle"]),
    ];
    for (name, right, wrong, told) in edits {
        let said = complaint(name, text(&frozen_path(name)).replacen(right, wrong, 1));
        assert!(told.iter().all(|part| said.contains(part)), "{wrong}: {said}");
    }
}

#[test]
fn a_newer_file_is_called_newer_whatever_follows_its_version() {
    for newer in
        [NEWER, "(version: 99, form: ???", "// A note.\n(\nkind: \"card-set\",\nversion: 99,\nset: ["]
    {
        assert!(complaint("x.ron", newer).contains("newer release"), "{newer}");
    }
}

#[test]
fn a_file_saved_by_notepad_opens_the_same() {
    for name in FILES {
        let plain = text(&frozen_path(name));
        let marked = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
        let expected = rewritten(name, plain.as_bytes()).unwrap();
        for bytes in [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
            assert_eq!(rewritten(name, &bytes).unwrap(), expected, "{name}");
        }
    }
}
