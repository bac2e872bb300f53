//! The workshop's form: every kind of rule is made with it, and read back from the card's own words.

use std::path::Path;

use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use pakli::internal::workloads;

use crate::driver::{Window, data, folder};

/// A set of two: Elf, who has a tag, and then a card in Hands, which is in the form.
fn workshop(saves: &Path) -> Window {
    let mut window = Window::open(saves);
    window.command(Key::Num4);
    window.command(Key::N);
    window.fill("Name", "Elf");
    window.fill("Name of the category", "Folk");
    add(&mut window, "Tag that");
    window.send(Event::Text("Magic".into()));
    window.click("Add");
    window.fill("Name", "Bow");
    choose(&mut window, "Category 1", "New category");
    window.fill("Name of the category New category", "Hands");
    window
}

fn add(window: &mut Window, rule: &str) {
    window.control("Add a rule…").scroll_to_me();
    window.settle();
    window.click("Add a rule…");
    window.click(rule);
}

#[track_caller]
fn choose(window: &mut Window, list: &str, option: &str) {
    window.click(list);
    // A list's rows are in front, but need not come last among the controls of that name.
    let at = window.harness.get_by_role_and_label(Role::Button, option).rect().center();
    let at = window.hold_at(at, at);
    window.let_go(at);
}

#[track_caller]
fn reads(window: &Window, card: &str) {
    assert!(window.texts().iter().any(|own| own == card), "{card:?} is not among {:#?}", window.texts());
}

fn targets(window: &Window) -> Vec<&'static str> {
    let all = ["On oneself", "On an opponent", "On anyone", "On all opponents", "On everyone"];
    all.into_iter()
        .filter(|own| window.harness.query_by_role_and_label(Role::Button, own).is_some())
        .collect()
}

#[test]
fn a_card_takes_some_of_its_category_s_places() {
    let saves = folder();
    let mut window = workshop(saves.path());
    assert!(!window.has("Places taken"));
    window.fill("Places in Hands", "3");
    reads(&window, "Bow: Hands (1/3) +1");
    choose(&mut window, "Places taken 1", "3 of 3 places");
    reads(&window, "Bow: Hands (3/3) +1");
    window.fill("Places in Hands", "2");
    reads(&window, "Bow: Hands (2/2) +1");

    // The size outlasts the card that it was set with, and does not follow a card elsewhere.
    window.click("Elf × 1");
    window.click("+ Category");
    window.click("Bow × 1");
    choose(&mut window, "Category 1", "Folk");
    reads(&window, "Bow: Folk +1");
    window.click("Elf × 1");
    reads(&window, "Elf: Folk +1; Hands (1/2) +1; Tags: Magic");
}

#[test]
fn conditions_have_not_and_or_wherever_they_stand() {
    let saves = folder();
    let mut window = workshop(saves.path());
    assert!(!window.has("Can be played only if"));
    add(&mut window, "Requirement to play it");
    choose(&mut window, "Requirement 1", "has at least");
    window.fill("Requirement 1: Value", "3");
    window.click("+ Or: Requirement 1");
    choose(&mut window, "Requirement 1, alternative 2", "lacks tag");
    add(&mut window, "Requirement to keep it");
    choose(&mut window, "Lasting requirement 1", "has card");
    reads(
        &window,
        "Bow: Hands +1; Only if you have Folk worth 3 or more or you have no Magic; Stays only while you have Elf",
    );

    window.click("Take off: Folk");
    reads(&window, "Bow: Hands +1; Only if you have no Magic; Stays only while you have Elf");
    window.click("Take off: Magic");
    reads(&window, "Bow: Hands +1; Stays only while you have Elf");
    assert!(!window.has("Can be played only if"));
}

#[test]
fn bonuses_ask_for_a_tag_that_the_search_finds_too() {
    let saves = folder();
    let mut window = workshop(saves.path());
    add(&mut window, "Bonus on a condition");
    window.fill("Size of Bonus 1", "-2");
    choose(&mut window, "Bonus 1", "lacks category");
    add(&mut window, "Bonus for each");
    choose(&mut window, "Bonus 2", "Tag");
    reads(&window, "Bow: Hands +1; −2 if you have no Folk; +1 for each other Magic card");

    window.fill("Search cards", "magic");
    assert!(window.has("Elf × 1") && !window.has("Bow × 1"));
    add(&mut window, "Tag that");
    choose(&mut window, "Tags in use: Tag 1", "Magic");
    window.sees("Bow × 1");
}

#[test]
fn actions_decide_which_targets_are_offered() {
    let saves = folder();
    let mut window = workshop(saves.path());
    assert_eq!(targets(&window), ["On oneself", "On an opponent", "On anyone"]);
    add(&mut window, "Steal a card");
    reads(&window, "Bow: Hands +1");
    window.key(Key::Escape);

    window.click("Take off: Hands");
    add(&mut window, "Add to the target’s score");
    reads(&window, "Bow: +1 point at once");
    window.fill("Add to the target’s score", "-4");
    reads(&window, "Bow: −4 points at once; On an opponent");
    window.click("On everyone");
    reads(&window, "Bow: −4 points at once; On everyone");

    add(&mut window, "Steal a card");
    reads(&window, "Bow: Steal any card; −4 points at once; On an opponent");
    assert_eq!(targets(&window), ["On an opponent"]);
    choose(&mut window, "Steal a card", "Tag");
    window.sees("Bow: Steal one Magic card;");
    window.click("Take off: Steal a card");
    add(&mut window, "Destroy a card");
    choose(&mut window, "Destroy a card", "Category");
    window.sees("Bow: Destroy one Folk card;");
    assert_eq!(targets(&window), ["On oneself", "On an opponent", "On anyone"]);
    assert!(!window.has("⚠"));
}

#[test]
fn the_keyboard_adds_one_rule_after_another() {
    let saves = folder();
    let mut window = workshop(saves.path());
    window.tab_to("Add a rule…");
    for rule in ["Move again", "Draw cards"] {
        assert_eq!(window.focus(), "Add a rule…");
        window.key(Key::Enter);
        window.tab_to(rule);
        window.key(Key::Enter);
    }
    window.tab_with(egui::Modifiers::SHIFT, "Draw cards");
    window.key(Key::ArrowUp);
    reads(&window, "Bow: Hands +1; Draw 2 cards; Move again");
}

#[test]
fn a_card_with_only_a_text_says_so_and_is_not_judged() {
    let saves = folder();
    let mut window = workshop(saves.path());
    window.click("Take off: Hands");
    window.sees("The card does nothing");
    window.tab_to("Text");
    window.send(Event::Text("Sing a song.".into()));
    window.sees("This is a text-only card");
    assert!(!window.has("The card does nothing"));
    window.fill("Copies", "30");
    window.click("Balance");
    window.sees("so they are not judged");
    assert!(window.harness.query_by_role_and_label(Role::Button, "Bow").is_some());
}

#[test]
fn a_misspelt_name_gets_its_suggestion_at_the_selected_card() {
    let saves = folder();
    let mut window = workshop(saves.path());
    add(&mut window, "Requirement to play it");
    choose(&mut window, "Requirement 1", "has tag");
    window.click("Elf × 1");
    window.fill("Tag 1", "Magics");
    assert!(!window.has("did you mean"));
    window.click("⚠ 1 card has a problem");
    window.sees("“Magic”, which is no category, card or tag of this set; did you mean “Magics”?");
    choose(&mut window, "Requirement 1: Tag", "Magics");
    assert!(!window.has("⚠"));
}

#[test]
fn the_largest_set_still_gets_suggestions_and_its_chains_are_followed() {
    let saves = folder();
    let (deleted, chain) = (saves.path().join("deleted.ron"), saves.path().join("chain.ron"));
    std::fs::write(&deleted, workloads::draft_with_a_deleted_card()).unwrap();
    std::fs::write(&chain, workloads::draft_with_a_chain()).unwrap();
    let mut window = Window::open(saves.path());
    window.drop_file(&deleted);
    window.sees("30 cards have problems");
    window.sees("did you mean “Card 1000”?");
    window.drop_file(&chain);
    reads(&window, "Card 0: Slot 0 +1; Needs Card 1");
    assert!(!window.has("⚠"));
}

/// The draft has values that no control offers, and each must be reported and left as it is.
#[test]
fn showing_a_card_does_not_alter_it() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.drop_file(&data("tests/window/every-rule.ron"));
    let faults = [
        "must have 1 to 4 places",
        "A tag has no name",
        "A condition asks for nothing",
        "“Nobody”",
        "The value 20000",
        "“Hands” cannot stand here",
        "A card draws 1 to 5 cards",
        "can be for several players",
    ];
    for _ in 0..2 {
        for card in ["Thief × 1", "Everything × 1", "⚠ Broken × 1"] {
            window.click(card);
        }
        for fault in faults {
            window.sees(fault);
        }
    }
    window.sees("⚠ 1 card has a problem");
    window.click("Menu");
    assert!(window.control("Undo").accesskit_node().is_disabled());
}
