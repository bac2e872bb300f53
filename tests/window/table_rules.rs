//! Each rule of the cards at the table, and following a game there.

use std::path::Path;

use egui::{Key, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Window, folder};

const CARDS: [(&str, &str); 17] = [
    ("Elf", r#"categories: [("folk", 1)]"#),
    ("Helm", r#"categories: [("head", 2)], tags: ["Dragon"], extra: [Per(2, Tag("Dragon"))]"#),
    ("Pan", r#"categories: [("hands", 2, (takes: 1, of: 2))], target: Any"#),
    ("Loaf", r#"categories: [("hands", 1, (takes: 1, of: 2))]"#),
    ("Knife", r#"categories: [("hands", 3, (takes: 1, of: 2))]"#),
    ("Bow", r#"categories: [("hands", 6, (takes: 2, of: 2))], keeps: [Card("Elf")]"#),
    ("Mail", r#"categories: [("armour", 3)], tags: ["Dragon"]"#),
    ("Suit", r#"categories: [("head", 1), ("armour", 1)]"#),
    ("Thief", "actions: [StealAny]"),
    ("Rust", r#"actions: [Destroy(Category("hands"))]"#),
    ("Gale", r#"removes: ["head"], target: Opponents"#),
    ("Tax", "actions: [Points(-3)], target: Opponents"),
    ("Loot", "actions: [Draw(2), Again]"),
    ("Rush", "actions: [Again]"),
    ("Dance", r#"text: "Everyone changes seats.""#),
    ("Secret", r#"categories: [("folk", 0)]"#),
    ("Dud", r#"categories: [("folk", -1)]"#),
];

const TWO: &str = r#"(name: "Anna"), (name: "Bela")"#;
const THREE: &str = r#"(name: "Anna"), (name: "Bela"), (name: "Cili")"#;
const AGAINST_A_BOT: &str = r#"(name: "Anna"), (name: "Bela", bot: Greedy)"#;

/// `plays` are each a player and a card that they have played on themselves.
fn open(saves: &Path, players: &str, game: &str, pile: &[&str], plays: &[(&str, &str)]) -> Window {
    let count = |name| if pile.is_empty() { 1 } else { pile.iter().filter(|own| **own == name).count() };
    let cards = CARDS.map(|(name, rules)| format!("(name: {name:?}, count: {}, {rules})", count(name)));
    let moves: Vec<_> =
        plays.iter().map(|(by, card)| format!("Play(by: {by:?}, card: {card:?}, on: {by:?})")).collect();
    let text = format!(
        r#"(kind: "table-session", version: 2, players: [{players}], set: (cards: [{}]), {game}
            history: (position: {}, moves: [{}]))"#,
        cards.join(","),
        moves.len(),
        moves.join(",")
    );
    std::fs::write(saves.join("table.ron"), text).unwrap();
    let mut window = Window::open_in(saves, pakli::internal::Language::English, [1280.0, 800.0]);
    window.drop_file(&saves.join("table.ron"));
    window.sees("Anna, total");
    window
}

/// Free play, with only the card to be played on the shelf.
fn free(saves: &Path, players: &str, plays: &[(&str, &str)], card: &str) -> Window {
    let mut window = open(saves, players, "", &[], plays);
    window.type_in("Search cards", card);
    window
}

/// The cards are dealt from the front of `pile`, one to each in turn, and then Anna draws.
fn game(
    saves: &Path,
    players: &str,
    [hand, rounds]: [usize; 2],
    pile: &[&str],
    plays: &[(&str, &str)],
) -> Window {
    let game = format!("game: (hand: {hand}, rounds: {rounds}, seed: 1, draw_pile: {pile:?}),");
    open(saves, players, &game, pile, plays)
}

/// Where the text or the control is whose words begin so.
#[track_caller]
fn place(window: &Window, words: &str) -> Rect {
    window.sees(words);
    let begins = |own: Option<String>| own.is_some_and(|own| own.starts_with(words));
    let mut all = window.harness.query_all_by(|node| !matches!(node.role(), Role::Status | Role::TextRun));
    all.find(|node| begins(node.accesskit_node().label()) || begins(node.accesskit_node().value()))
        .unwrap()
        .rect()
}

#[track_caller]
fn hold_over(window: &mut Window, card: &str, words: &str) -> egui::Pos2 {
    window.hold_at(window.control(card).rect().center(), place(window, words).center())
}

const FULL_HANDS: [(&str, &str); 3] = [("Bela", "Elf"), ("Bela", "Pan"), ("Bela", "Loaf")];

#[test]
fn a_mat_has_a_column_for_each_place_and_shows_bonuses() {
    let saves = folder();
    let plays = [("Anna", "Elf"), ("Anna", "Bow"), ("Anna", "Helm"), ("Anna", "Mail"), ("Cili", "Suit")];
    let window = free(saves.path(), THREE, &[&plays[..], &FULL_HANDS].concat(), "");
    let [bow, pan, loaf] = ["Bow of Anna", "Pan of Bela", "Loaf of Bela"].map(|card| place(&window, card));
    assert!(pan.right() < loaf.left());
    assert_eq!(bow.x_range(), pan.union(loaf).x_range());
    window.sees("Helm of Anna, worth +4");
    assert_eq!(window.texts().iter().filter(|text| text.starts_with("Suit of Cili, worth +2")).count(), 1);
}

#[test]
fn thirteen_categories_keep_their_labels_and_the_same_columns_on_every_mat() {
    let saves = folder();
    let rows: Vec<String> = (1..=13).map(|n| format!("Thing {n}.,Category {n}.=1")).collect();
    let cards = saves.path().join("cards.csv");
    std::fs::write(&cards, format!("name,categories\n{}\n", rows.join("\n"))).unwrap();
    let options = ["--free", "--players", "Anna,Bela", "--cards", cards.to_str().unwrap()];
    let mut window = crate::table::table(saves.path(), &options);
    window.drag("Thing 2.", "Anna, total");
    window.drag("Thing 4.", "Anna, total");
    window.click("Bela, total");
    window.drag("Thing 4.", "Bela, total");
    let [annas, belas] = ["Thing 4. of Anna", "Thing 4. of Bela"].map(|card| place(&window, card));
    assert_eq!(annas.x_range(), belas.x_range());
    let labels: Vec<Rect> = (1..=13).map(|n| place(&window, &format!("Category {n}."))).collect();
    assert!(annas.x_range().contains(labels[3].center().x));
    assert!(labels.is_sorted_by(|one, next| one.center().x < next.center().x));
}

#[test]
fn a_card_is_picked_by_a_drop_by_two_clicks_and_by_the_keyboard() {
    let saves = folder();
    let mut window = free(saves.path(), TWO, &FULL_HANDS, "Thief");
    let ways: [&dyn Fn(&mut Window); 3] = [
        &|window| {
            let at = hold_over(window, "Thief:", "Loaf of Bela");
            window.sees("Steals Loaf from Bela. Anna: 0 → 1. Bela: 4 → 3");
            window.let_go(at);
        },
        &|window| ["Thief:", "Pick Loaf of Bela"].into_iter().for_each(|name| window.click(name)),
        &|window| {
            window.tab_to("Thief:");
            window.key(Key::Enter);
            window.sees("Steals Pan from Bela");
            window.tab_to("Pick Loaf");
            window.sees("Steals Loaf from Bela");
            window.key(Key::Enter);
        },
    ];
    for steal in ways {
        steal(&mut window);
        window.sees("4. Anna played Thief on Bela\nStolen: Loaf");
        window.sees("Loaf of Anna");
        window.command(Key::Z);
        window.sees("Loaf of Bela");
        assert!(!window.has("Loaf of Anna"));
    }
}

#[test]
fn a_new_card_takes_the_place_of_the_one_that_it_is_dropped_on() {
    let saves = folder();
    let mut window = free(saves.path(), TWO, &[("Anna", "Pan"), ("Anna", "Loaf")], "Knife");
    let [pan, loaf] = ["Pan of Anna", "Loaf of Anna"].map(|card| place(&window, card));
    let at = hold_over(&mut window, "Knife:", "Pan of Anna");
    window.sees("Anna: 3 → 4, discards Pan");
    window.let_go(at);
    assert_eq!(["Knife of Anna", "Loaf of Anna"].map(|card| place(&window, card)), [pan, loaf]);
}

#[test]
fn a_wrong_pick_is_refused_clear_of_the_mat_and_the_help_and_the_refusal_goes_away() {
    let saves = folder();
    let mut window = free(saves.path(), TWO, &FULL_HANDS, "Rust");
    let at = hold_over(&mut window, "Rust:", "Elf of Bela");
    assert!(window.has("Pick Pan") && window.has("Pick Loaf") && !window.has("Pick Elf"));
    let refusal =
        window.texts().into_iter().find(|text| text.contains("Elf") && text.contains("Rust")).unwrap();
    let is_clear = |window: &Window| {
        ["Bela, total 4", "Anna plays:"]
            .iter()
            .all(|own| !place(window, own).intersects(place(window, &refusal)))
    };
    assert!(is_clear(&window));
    window.let_go(at);
    assert_eq!(window.announcement(), refusal);
    assert!(is_clear(&window));
    window.harness.run_steps(100);
    assert!(!window.has(&refusal));
}

#[test]
fn the_preview_tells_a_cascade_and_every_mat_that_a_card_reaches() {
    let saves = folder();
    let plays = [("Bela", "Elf"), ("Bela", "Bow"), ("Bela", "Helm"), ("Cili", "Suit")];
    let mut window = free(saves.path(), THREE, &plays, "Thief");
    let at = hold_over(&mut window, "Thief:", "Elf of Bela");
    window.sees("Steals Elf from Bela. Anna: 0 → 1. Bela: 9 → 2, discards Bow");
    window.key(Key::Escape);
    window.let_go(at);
    window.type_in("Search cards", "Gale");
    let at = window.hold("Gale:", "Cili, total");
    let preview = place(&window, "Bela: 9 → 7, discards Helm. Cili: 2 → 0, discards Suit");
    assert!(["Bela, total", "Cili, total"].iter().all(|mat| !place(&window, mat).intersects(preview)));
    window.let_go(at);
    window.sees("5. Anna played Gale\nDiscarded: Helm, Suit");
}

#[test]
fn a_text_only_card_is_shown_to_all() {
    let saves = folder();
    let mut window = free(saves.path(), TWO, &[], "Dance");
    window.drag("Dance:", "Anna, total");
    window.sees("Do what it says yourselves");
    assert!(window.texts().contains(&"Everyone changes seats.".to_owned()));
    window.click("Close");
    window.sees("For the players to apply: Everyone changes seats.");
}

#[test]
fn an_extra_move_keeps_the_hand_open_and_drawn_cards_stay_secret() {
    let saves = folder();
    let pile = ["Loot", "Pan", "Tax", "Secret", "Secret", "Loaf", "Loaf"];
    let mut window = game(saves.path(), TWO, [1, 3], &pile, &[]);
    window.click("Show my hand");
    let at = window.hold("Loot:", "Anna, total");
    window.sees("You draw 2 cards. You move again");
    assert!(!window.has("Secret"));
    window.let_go(at);
    window.sees("Anna moves again: play or discard");
    assert!(window.has("Secret: ") && !window.announcement().contains("Secret"));
    let at = window.hold("Tax:", "Bela, total");
    window.sees("Bela: −3 points");
    window.let_go(at);
    window.sees("Pass the computer to Bela");
    window.sees("Since your turn: −3 points from Anna");
    window.sees("Anna drew 2 cards");
    assert!(!window.has("Secret"));
}

#[test]
fn the_preview_says_when_a_turn_has_had_its_last_extra_move() {
    let saves = folder();
    let mut window = game(saves.path(), AGAINST_A_BOT, [4, 3], &["Rush"; 12], &[("Anna", "Rush"); 3]);
    window.hold("Rush:", "Anna, total");
    window.sees("No extra move");
}

#[test]
fn the_last_of_thirty_cards_can_be_reached_and_played() {
    let saves = folder();
    let pile = [&["Loaf"; 58][..], &["Mail"], &["Loaf"; 5]].concat();
    let mut window = game(saves.path(), AGAINST_A_BOT, [29, 3], &pile, &[]);
    assert_eq!(crate::layout::check::faults(&mut window.harness), []);
    window.tab_to("Mail:");
    window.drag("Mail:", "Anna, total");
    window.sees("1. Anna played Mail");
}

#[test]
fn a_bots_card_is_shown_before_it_lands_and_its_theft_stays_marked() {
    let saves = folder();
    let pile = [&["Mail", "Thief"][..], &["Dud"; 8]].concat();
    let mut window = game(saves.path(), AGAINST_A_BOT, [1, 3], &pile, &[]);
    window.click("Menu");
    window.click("Pace of the bots");
    window.click("Slow");
    window.key(Key::Escape);
    let at = window.hold("Mail:", "Anna, total");
    window.release(at);
    window.wait_for(&["Bela plays Thief on Anna"]);
    // Longer than the usual pace would wait.
    window.harness.run_steps(14);
    window.sees("Anna, total 3");
    window.tap("Bela, total");
    window.sees("Anna, total 0");
    window.wait_for(&["Anna’s turn"]);
    window.sees("Mail, stolen by Bela");
    window.sees("Since your turn: Bela stole your Mail");
    window.sees("Bela: Normal bot, 3 points, +3 a round, in the lead");
    assert!(place(&window, "2. Bela").bottom() < place(&window, "3. Bela").top(), "a round begins between");
    window.drag("Dud:", "Discards ·");
    assert!(!window.has("stolen by") && !window.has("Since your turn"));
}

#[test]
fn advice_in_a_game_is_hidden_at_first_and_plays_to_win_within_the_turns_left() {
    let saves = folder();
    // In the only round Mail wins and the rest lose, since Bela has nothing but Pans.
    let pile = ["Mail", "Pan", "Elf", "Pan", "Pan"];
    let mut window = game(saves.path(), AGAINST_A_BOT, [1, 1], &pile, &[]);
    assert!(!window.has("to win"));
    window.click("Show");
    window.sees("Mail, 100% to win. +3 lead for 1 round: +3 in all");
    window.sees("Plan for the largest lead: +3");
    assert!(window.texts().iter().any(|text| text.starts_with("Discard ") && text.contains(" 0% to win")));
    assert!(!window.has("too close"));
    window.click("Mail, 100%");
    window.wait_for(&["Anna wins with 3 points"]);
    window.sees("Mail of Anna");
    assert!(place(&window, "1. Anna, 3 points").top() < place(&window, "2. Bela, 2 points").top());
    assert!(!window.has("Bela, total") && !window.has("won 1 of"));
    window.click("All players");
    window.sees("Bela, total 2");
}

#[test]
fn advice_says_when_the_first_two_are_too_close_to_call_and_the_window_then_rests() {
    let saves = folder();
    let mut window = game(saves.path(), AGAINST_A_BOT, [1, 1], &["Mail", "Dud", "Knife", "Dud", "Dud"], &[]);
    window.click("Show");
    window.sees("too close to call");
    window.harness.run_steps(30);
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        std::time::Duration::MAX
    );
}
