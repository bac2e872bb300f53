//! The pile game's panel, and the frame around all panels.

use egui::{Event, Key};
use pakli::internal::Language;

use crate::driver::{Window, data, folder};

#[test]
fn a_pasted_deck_is_answered_and_a_bad_line_is_marked_and_kept() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.sees("4 cards are stuck at the end. The best order of these cards leaves 2.");
    window.send(Event::Paste("8c 8d\r\nKing of spades".into()));
    window.sees("1 card is stuck");
    window.sees("Rewrite as");
    window.send(Event::Paste("C 8\nX 9\nH 15\n".into()));
    window.sees("No answer until line 2 is mended");
    window.sees("Line 3, “H 15”: 15 is no rank");
    drop(window);

    let mut window = Window::open(saves.path());
    assert_eq!(window.control("The deck, as text").value().unwrap(), "C 8\nX 9\nH 15\n");
    window.command(Key::Z);
    window.click("Rewrite as");
    assert_eq!(window.control("The deck, as text").value().unwrap(), "C 8\nD 8\nS K\n");
}

#[test]
fn the_deck_is_stepped_through_and_the_best_order_can_be_undone() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.key(Key::Home);
    window.key(Key::PageDown);
    window.sees("The 10 of diamonds shares neither suit nor rank with the 8 of clubs");
    window.click("Play");
    window.wait_for(&["Stuck · 4"]);
    window.click("Best order");
    window.sees("2 cards are stuck at the end. No order with the same first card leaves fewer.");
    window.command(Key::Z);
    window.sees("4 cards are stuck");
}

#[test]
fn the_puzzle_is_played_by_dragging_and_is_resumed_with_its_history() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.click("Try it yourself");
    window.click("Use my deck");
    window.click("king of spades");
    assert!(window.announcement().contains("does not fit on the 8 of clubs"));
    let at = window.hold_at(window.control("8 of hearts").rect().center(), egui::pos2(780.0, 230.0));
    window.let_go(at);
    drop(window);

    let mut window = Window::open(saves.path());
    window.sees("On top of the pile: 8 of hearts");
    window.command(Key::Z);
    window.click("Hint");
    assert!(window.announcement().starts_with("Lay the 8 of hearts"));
}

#[test]
fn a_long_deck_becomes_a_list() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.send(Event::Paste("C 8\nD T\n".repeat(50_000)));
    window.sees("too long to edit here");
    window.sees("99,999 cards are stuck");
}

#[test]
fn a_deck_on_few_long_lines_becomes_a_list_too_and_undo_brings_the_field_back() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    for (pairs, lines, stuck) in [(29_000, 1, "57,999"), (1_001, 1, "2,001"), (10, 2_900, "57,999")] {
        window.click("The deck, as text");
        window.command(Key::A);
        window.send(Event::Paste(("C 8, D T, ".repeat(pairs) + "\n").repeat(lines)));
        window.sees("too long to edit here");
        window.sees(&format!("{stuck} cards are stuck"));
        window.command(Key::Z);
        assert!(window.control("The deck, as text").value().unwrap().starts_with("C 8\n"));
    }
    window.send(Event::Paste("eight of diamonds\n".repeat(5_000)));
    assert!(!window.has("too long to edit here"));
}

#[test]
fn every_panel_draws_in_both_languages_at_every_size_and_then_rests() {
    for lang in Language::ALL {
        for size in [[480.0, 300.0], [960.0, 600.0], [3840.0, 2160.0]] {
            let saves = folder();
            let mut window = Window::open_in(saves.path(), lang, size);
            window.sees(if lang == Language::English { "Card table" } else { "Kártyaasztal" });
            for panel in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
                window.command(panel);
                for help in [Key::F1, Key::F2] {
                    window.key(help);
                    window.key(Key::Escape);
                }
                // This fails if repaints go on being asked for.
                window.harness.run();
            }
            window.drop_file(&data("saves/examples/table-free-hu.ron"));
            window.sees("Szandal: ");
        }
    }
}

#[test]
fn test_cases_go_to_the_chosen_folder_and_replace_a_teachers_own_only_when_told() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    for is_edited in [false, false, true] {
        if is_edited {
            std::fs::write(saves.path().join("01.in"), "C 8\nC 9\n").unwrap();
        }
        ["Tests…", "Write to a folder…", "Use this folder"]
            .into_iter()
            .for_each(|button| window.click(button));
        assert_eq!(window.has("Replace the files?"), is_edited);
    }
    assert_eq!(std::fs::read_to_string(saves.path().join("02.out")).unwrap(), "1\n");
}

#[test]
fn the_puzzle_is_solved_by_keyboard_alone() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    for control in
        ["Try it yourself", "8 of hearts", "ace of hearts", "9 of hearts", "9 of spades", "king of spades"]
    {
        window.tab_to(control);
        window.key(Key::Enter);
    }
    window.sees("Well done");
    window.sees("Solved!");
}

#[test]
fn the_language_and_the_panel_are_remembered() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    ["21 arena", "Menu", "Language", "Magyar"].into_iter().for_each(|control| window.click(control));
    drop(window);
    Window::open(saves.path()).sees("Óvatos Kata: 62,9% nyerés");
}

#[test]
fn of_a_whole_page_only_the_cards_are_kept_and_a_doubtful_line_is_named() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    let page = "Lapok egymáson\n\nA színek jele C (treff), D, H és S, az értékeké 2, 3, T, J, Q, K, A.\n\n\
                Bemenet\n\n1. S 4\n2. D 4\n3. H K\n\nmentés fájlba\n\nKimenet\n\n1. 1\n";
    window.send(Event::Paste(page.into()));
    window.click("Keep only the cards");
    assert_eq!(window.control("The deck, as text").value().unwrap(), "S 4\nD 4\nH K\n");
    assert!(window.has("1 card is stuck") && !window.has("stood among the cards"));
    window.send(Event::Paste(page.replace("D 4", "F 4")));
    window.click("Keep only the cards");
    window.sees("Line 8, “2. F 4”, stood among the cards");
}

#[test]
fn a_puzzle_is_opened_by_its_number_and_counts_once_across_restarts() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    for control in
        ["Try it yourself", "8 of hearts", "ace of hearts", "9 of hearts", "9 of spades", "king of spades"]
    {
        window.click(control);
    }
    drop(window);

    let mut window = Window::open(saves.path());
    window.command(Key::Z);
    window.click("king of spades");
    window.sees("You have solved 1 of 1 begun, 1 without a hint.");
    window.fill("Puzzle number", "100000");
    window.sees("from 1 to 99,999");
    window.fill("Puzzle number", "2026");
    assert!(window.has("in hand") && !window.has("The deck, as text"));
    drop(window);
    Window::open(saves.path()).sees("Puzzle 2026");
}

#[test]
fn a_solution_is_checked_its_smallest_deck_is_laid_and_its_command_is_not_kept() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.click("Check a solution…");
    window.click("Choose…");
    window.name_file(env!("CARGO_BIN_EXE_pakli-cli"));
    let program = window.field("Command").value().unwrap();
    window.fill("Command", &format!("{program} pile"));
    window.sees("Passed: all");
    window.type_in("Command", &format!("{program} pile --steps"));
    window.click("Run");
    window.sees("The smallest deck found");
    window.click("Lay it on the felt");
    assert_eq!(window.control("The deck, as text").value().unwrap().lines().count(), 1);
    drop(window);

    let mut window = Window::open(saves.path());
    window.click("Check a solution…");
    assert_eq!(window.field("Command").value().unwrap_or_default(), "");
}

#[test]
fn every_pasted_deck_stays_under_recent() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num1);
    let decks = ["C 2\nC 3", "D 4\nD 5", "H 6\nH 7"];
    for deck in decks {
        window.send(Event::Paste(deck.into()));
    }
    drop(window);
    let mut window = Window::open(saves.path());
    window.click("Menu");
    window.click("Recent");
    for deck in decks {
        window.sees(&deck.replace('\n', ", "));
    }
}
