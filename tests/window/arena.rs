//! The 21 arena's panel.

use egui::{Event, Key, Modifiers};
use pakli::internal::Language;

use crate::driver::{Window, folder};

fn arena(saves: &std::path::Path) -> Window {
    let mut window = Window::open(saves);
    window.command(Key::Num2);
    window
}

const EVERYONE: &str = "Everyone, with charts";
const AS_CODE: &str = "Type the settings as a code";

/// With all that is one click away.
fn whole_arena(saves: &std::path::Path) -> Window {
    let mut window = arena(saves);
    window.click(EVERYONE);
    window.click(AS_CODE);
    window
}

#[test]
fn the_answer_stands_in_front_in_sentences_and_the_rest_is_one_click_away() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.sees("Careful Kata did best, and won 484 of 769 games: 62.9%.");
    window.sees("daring is their chance of asking for another card");
    window.sees("Among the basic players, daring 20 won the most (54.3%)");
    assert!(!window.has("Map of who") && !window.has("=0"), "{:#?}", window.texts());
    window.click("4. Player 14");
    window.click(AS_CODE);
    window.sees("means daring 50, but 70 at a total of 14");
    assert_eq!(window.field("Daring settings").value().unwrap(), "20");
    window.click(EVERYONE);
    assert!(window.has("Map of who") && !window.has("did best"));
}

#[test]
fn a_run_with_the_same_settings_says_so_and_offers_a_new_seed() {
    let saves = folder();
    let mut window = arena(saves.path());
    assert!(!window.has("nothing has changed"));
    window.click("Run the arena");
    window.sees("nothing has changed");
    window.click("Run with a new seed");
    let seed = window.field("Seed").value().unwrap();
    assert!(seed != "2019" && !window.has("nothing has changed") && !window.has("The setup has changed"));
    window.sees(&format!("seed {seed}"));
}

#[test]
fn in_a_small_hungarian_window_the_five_are_in_view_and_the_badge_keeps_off_the_cards() {
    let saves = folder();
    let mut window = Window::open_in(saves.path(), Language::Hungarian, [960.0, 600.0]);
    window.command(Key::Num2);
    assert!(window.control("5. Fokozatos Soma").rect().bottom() <= 600.0);
    window.click("Játssz te is!");
    window.tap("Csak nézem");
    let badge = Language::Hungarian.message("hand-winner", Vec::new());
    while window.wait_for(&[&badge, "Új leosztás"]) == 1 {
        window.tap("Új leosztás");
    }
    // The cards begin this far from the mat's edge.
    assert!(window.place_of(&badge).right() <= window.place_of("Óvatos Kata: ").left() + 170.0);
}

#[test]
fn a_run_is_shown_exported_and_resumed_and_a_long_one_can_be_cancelled() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.fill("Games", "3000000");
    window.sees("The setup has changed");
    window.click("Run the arena");
    window.sees("3,000,000 games among 25 players · seed 2019 · rules: Hungarian");
    window.sees("1. Careful Kata: won 63.");
    window.click("Export CSV…");
    window.name_file("run");
    assert_eq!(std::fs::read_to_string(saves.path().join("run.csv")).unwrap().lines().count(), 26);

    window.fill("Games", "1000000000000");
    window.tap("Run the arena");
    window.click("Cancel");
    drop(window);
    Window::open(saves.path()).sees("3,000,000 games");
}

#[test]
fn the_exact_win_rate_follows_the_bars_and_the_best_strategy_joins() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.sees("Win rate in the long run: 63.8%");
    let bars = window.control("Daring by total").rect().shrink(10.0);
    let at = window.hold_at(bars.center_top(), bars.right_top());
    assert!(!window.has("Win rate in the long run: 63.8%"));
    window.let_go(at);
    window.command(Key::Z);
    window.sees("Win rate in the long run: 63.8%");
    window.fill("Basic players", "3");
    assert!(window.has("Win rate in the long run") && !window.has("run: 63.8%"));
    window.command(Key::Z);
    window.click("Add a champion…");
    window.sees("may still beat it one against one");
    window.click("Add the best against these players");
    window.click(AS_CODE);
    assert_eq!(window.control("Daring settings").value().unwrap(), "100,13-20=0");
    window.sees("Best Bori: won");
}

#[test]
fn the_unbeatable_strategy_joins() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.fill("Basic players", "1");
    window.click("Add a champion…");
    window.click("Add the unbeatable one");
    window.click(AS_CODE);
    window.sees("Unbeatable Ubul: won");
    assert_eq!(window.control("Daring settings").value().unwrap(), "100,15=57,16=59,17-20=0");
}

#[test]
fn ask_again_has_exact_figures_too() {
    let saves = folder();
    let mut window = whole_arena(saves.path());
    window.fill("Advanced players", "0");
    window.fill("Basic players", "2");
    window.fill("Lowest daring", "50");
    window.fill("Highest daring", "50");
    window.click("House rules: Hungarian…");
    window.click("Word for word");
    window.key(Key::Escape);
    window.sees("Win rate in the long run: 37.9%");
    window.click("Run the arena");
    window.sees("Exact: 37.9%");
    drop(window);
    whole_arena(saves.path()).sees("Exact: 37.9%");
}

#[test]
fn a_hand_is_played_by_keyboard_alone() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.tab_to("Play a hand");
    window.key(Key::Enter);
    while window.wait_for(&["Deal again", "Take a card"]) == 1 {
        window.sees("Careful Kata: ? (?, ?");
        window.tab_to("Take a card");
        window.key(Key::Enter);
    }
    let tally =
        window.texts().into_iter().find(|text| text.starts_with("Wins ") && text.contains('·')).unwrap();
    assert_eq!(tally.matches('1').count(), 1, "{tally}");
}

#[test]
fn the_arrow_keys_step_a_number_by_one_and_stay_within_its_range() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.fill("Basic players", "995");
    window.fill("Games", "1");
    window.tab_to("Basic players");
    window.key(Key::ArrowUp);
    window.tab_to("Games");
    [Key::ArrowDown, Key::ArrowDown, Key::ArrowUp].into_iter().for_each(|key| window.key(key));
    drop(window);

    let window = Window::open(saves.path());
    assert_eq!(["Basic players", "Games"].map(|name| window.field(name).value().unwrap()), ["995", "2"]);
}

#[test]
fn tab_scrolls_a_small_window_to_the_control_that_it_reaches() {
    let saves = folder();
    let mut window = Window::open_in(saves.path(), Language::English, [480.0, 300.0]);
    window.command(Key::Num2);
    assert!(window.control("Play a hand").rect().bottom() > 300.0);
    window.tab_to("Play a hand");
    window.harness.run();
    assert!(window.control("Play a hand").rect().bottom() <= 300.0);
}

#[test]
fn a_notice_does_not_interrupt_the_typing_of_a_number() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.type_in("Games", "123");
    window.drop_file(&saves.path().join("missing.ron"));
    window.sees("missing.ron");
    window.key(Key::Enter);
    assert_eq!(window.field("Games").value().unwrap(), "123");
}

/// The rows of the ranking that are drawn, from the top.
fn rows(window: &Window) -> Vec<String> {
    window.texts().into_iter().filter(|text| text.contains("\nWins: ")).collect()
}

#[test]
fn a_click_on_a_title_sorts_the_ranking_and_one_on_a_row_selects_its_player() {
    let saves = folder();
    let mut window = whole_arena(saves.path());
    assert!(rows(&window)[0].starts_with("1. "));
    window.click("#");
    let last = rows(&window).remove(0);
    assert!(last.starts_with("25. "), "{last}");
    window.click("Win rate");
    assert!(rows(&window)[0].starts_with("1. "));
    window.click("Win rate");
    assert_eq!(rows(&window)[0], last);

    let before = window.control("Daring settings").value().unwrap();
    window.click(&last);
    let after = window.control("Daring settings").value().unwrap();
    assert!(after != before && last.contains(&format!("{after}% at every total")), "{after} in {last}");
}

#[test]
fn the_keyboard_reaches_every_row_of_the_ranking_though_few_are_drawn() {
    let saves = folder();
    let mut window = whole_arena(saves.path());
    assert!(rows(&window).len() < 15);
    window.tab_to("Exact");
    let visit = |window: &mut Window, modifiers: Modifiers, key: Key, rank: usize| {
        window.harness.key_press_modifiers(modifiers, key);
        window.settle();
        let row = window.focus();
        assert!(row.starts_with(&format!("{rank}. ")), "{row:?} for rank {rank}");
        let (rect, titles) = (window.control(&row).rect(), window.control("Exact").rect());
        let view = titles.bottom().floor()..=window.harness.ctx.content_rect().bottom();
        assert!(
            view.contains(&rect.top()) && view.contains(&rect.bottom()),
            "{key:?} to {rank}: {rect} {view:?}"
        );
    };
    for rank in 1..=25 {
        visit(&mut window, Modifiers::NONE, Key::Tab, rank);
    }
    for rank in (1..25).rev() {
        visit(&mut window, Modifiers::SHIFT, Key::Tab, rank);
    }
    for rank in 2..=25 {
        visit(&mut window, Modifiers::NONE, Key::ArrowDown, rank);
    }
    for rank in (1..25).rev() {
        visit(&mut window, Modifiers::NONE, Key::ArrowUp, rank);
    }
}

#[test]
fn the_best_five_are_copied_in_words() {
    let saves = folder();
    let copied = arena(saves.path()).copy_with("Copy");
    assert!(copied.contains("Takes a card: always up to 11, 37% at 12, never from 13\n"), "{copied}");
    assert!(!copied.contains('='), "{copied}");
}

#[test]
fn a_field_takes_only_what_was_finished() {
    let saves = folder();
    let mut window = whole_arena(saves.path());
    for (field, start, rest, fault) in
        [("Daring settings", "37", ",5", "no decimals"), ("Seed", "12", "x", "whole number")]
    {
        let before = window.field(field).value();
        window.type_in(field, start);
        window.send(Event::Text(rest.into()));
        window.key(Key::Enter);
        assert!(window.has(fault) && !window.has("The setup has changed"), "{field}");
        window.key(Key::Escape);
        assert_eq!(window.field(field).value(), before);
        window.type_in(field, start);
        window.key(Key::Escape);
        assert_eq!(window.field(field).value(), before);
    }
    window.type_in("Daring settings", "100,14-20=0");
    window.click("Run the arena");
    window.sees("games. Takes a card: always up to 13, never from 14");
    window.type_in("Seed", "77");
    window.command(Key::Num1);
    window.command(Key::Num2);
    window.type_in("Daring settings", "41");
    assert!(window.closes());
    drop(window);
    let window = whole_arena(saves.path());
    assert_eq!(["Seed", "Daring settings"].map(|name| window.field(name).value().unwrap()), ["77", "41"]);
}

#[test]
fn a_refused_name_leaves_no_half_of_itself() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.fill("Name", "Cosy");
    window.type_in("Name", "Amber char");
    window.send(Event::Text("m".into()));
    window.key(Key::Enter);
    assert_eq!(window.field("Name").value().unwrap(), "Cosy");
}

#[test]
fn the_map_opens_a_duel_by_mouse_and_by_keyboard() {
    let saves = folder();
    let mut window = whole_arena(saves.path());
    let figures = |window: &Window| -> Vec<f64> {
        let is_exact = |text: &&String| text.len() > 4 && text.as_bytes()[text.len() - 4] == b'.';
        window
            .texts()
            .iter()
            .filter(is_exact)
            .filter_map(|text| text.strip_suffix('%')?.parse().ok())
            .collect()
    };
    let corner = window.control("Map of who").rect().right_top() + egui::vec2(-2.0, 2.0);
    let at = window.hold_at(corner, corner);
    window.let_go(at);
    let widest = figures(&window);
    assert!(widest[0] > 70.0 && widest[1] == widest[5], "{widest:?}");
    assert!((widest[..4].iter().sum::<f64>() - 100.0).abs() < 0.03, "{widest:?}");
    window.key(Key::Escape);
    assert!(!window.has("The exact odds of one game"));

    window.tab_to("Map of who");
    (0..24).for_each(|_| window.key(Key::ArrowDown));
    window.key(Key::Enter);
    let against_itself = figures(&window);
    assert_eq!(against_itself[..4], against_itself[4..]);
}

#[test]
fn a_watched_hand_shows_its_rolls_and_its_deck() {
    let saves = folder();
    let mut window = arena(saves.path());
    window.click("Play a hand");
    window.tap("I watch");
    window.wait_for(&["Deal again"]);
    let texts = window.texts();
    assert!(texts.iter().any(|text| text.contains(": roll ") && text.contains(" daring ")), "{texts:#?}");
    let taken = texts.iter().filter(|text| text.ends_with(", takes a card")).count();
    window.sees(&format!("{} cards left", 28 - taken));
}
