//! In each panel and dialog, every control is within reach and none lies over another.

pub mod check;

use egui::{Event, Key};
use pakli::internal::Language;

use crate::driver::{Window, data, folder, table_cli};

const SIZES: [[f32; 2]; 2] = [[960.0, 600.0], [1920.0, 1080.0]];

/// A walk through some views in one window, and the faults found on the way.
struct Tour {
    window: Window,
    saves: tempfile::TempDir,
    lang: Language,
    faults: Vec<String>,
}

impl Tour {
    fn words(&self, message: &str) -> String {
        self.lang.message(message, Vec::new())
    }

    /// Clicks the control that this message names.
    #[track_caller]
    fn click(&mut self, message: &str) {
        self.click_named(&self.words(message));
    }

    #[track_caller]
    fn click_named(&mut self, name: &str) {
        self.window.control(name).scroll_to_me();
        self.window.settle();
        self.window.click(name);
    }

    /// Checks the view, which is known by a message that it shows.
    #[track_caller]
    fn check(&mut self, message: &str) {
        self.window.sees(&self.words(message));
        let size = self.window.harness.ctx.content_rect().size();
        for fault in check::faults(&mut self.window.harness) {
            self.faults.push(format!("{:?}, {size:?}, the view with {message}: {fault:?}", self.lang));
        }
    }

    #[track_caller]
    fn check_and_close(&mut self, message: &str) {
        self.check(message);
        self.window.key(Key::Escape);
    }
}

fn at_each_size_in_each_language(walk: impl Fn(&mut Tour)) {
    let mut faults = Vec::new();
    for lang in Language::ALL {
        for size in SIZES {
            let saves = folder();
            let mut tour = Tour { window: Window::open_in(saves.path(), lang, size), saves, lang, faults };
            walk(&mut tour);
            faults = tour.faults;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_open_table_and_its_phones() {
    at_each_size_in_each_language(|tour| {
        let save = tour.saves.path().join("t.ron");
        table_cli(
            "new",
            &save,
            &["--open", "--pack", "hungarian", "--hand", "4", "--players", "Anna,Béla,Csilla"],
        );
        tour.window.drop_file(&save);
        tour.check("cover-lift");
        tour.click("cover-lift");
        tour.check("open-hand-menu");
        tour.click("new-table");
        tour.click("setup-more");
        tour.check_and_close("setup-counters");
        tour.window.app().phones_address = Some(([127, 0, 0, 1], 0).into());
        tour.click("phones-start");
        tour.check("phones-scan");
    });
}

#[test]
fn the_pile_game_and_its_puzzle() {
    at_each_size_in_each_language(|tour| {
        tour.check("step-play");
        tour.click("puzzle-try");
        tour.check("puzzle-hint");
        tour.window.send(Event::Paste("C 8\nH 8\nPrint the count.".into()));
        tour.check("keep-cards");
        tour.click("solution-check");
        tour.check("solution-explained");
        let command = format!("\"{}\" --help", env!("CARGO_BIN_EXE_pakli-cli"));
        tour.window.fill(&tour.words("solution-command"), &command);
        tour.check_and_close("solution-unread");
    });
}

#[test]
fn the_arena_its_house_rules_and_a_hand() {
    at_each_size_in_each_language(|tour| {
        tour.window.command(Key::Num2);
        tour.check("daring-explained");
        tour.click("run-arena");
        tour.check("run-repeat");
        tour.click("everyone-page");
        tour.click("strategy-show");
        tour.check("strategy-explained");
        tour.click("add-champion");
        tour.check_and_close("add-best-explained");
        tour.click("check-arena");
        tour.check("check-arena-explained");
        tour.window.send(Event::Paste("daring wins games\n50 700 1000\n50 445 1000\n".to_owned()));
        tour.check_and_close("verdict-fits-none");
        tour.click("hand-play");
        tour.check("hand-mode-play");
        tour.click("hand-mode-watch");
        tour.check("hand-stand-in");
        let rules = tour.lang.message("house-rules", vec![("name", tour.words("preset-hungarian").into())]);
        tour.click_named(&rules);
        tour.check("courts");
    });
}

#[test]
fn the_table_in_a_game_in_free_play_and_at_the_end() {
    at_each_size_in_each_language(|tour| {
        tour.window.command(Key::Num3);
        tour.check("history");
        tour.window.drop_file(&data(&format!("saves/examples/table-free-{}.ron", tour.lang.code())));
        tour.check("mode-free");

        let bots = "A:greedy,B:greedy,C:greedy,D:greedy,E:greedy,F:greedy";
        let file = tour.saves.path().join("ended.ron");
        table_cli("new", &file, &["--players", bots, "--seed", "1", "--rounds", "2"]);
        tour.window.drop_file(&file);
        tour.window.wait_for(&[&tour.words("play-again")]);
        tour.check("play-again");
    });
}

#[test]
fn the_workshop_and_its_dialogs() {
    at_each_size_in_each_language(|tour| {
        tour.window.command(Key::Num4);
        tour.check("form-gives");
        tour.click("hand-out");
        tour.check("print-make");
        tour.click("hand-out-images");
        tour.check_and_close("images-make");

        tour.window.send(Event::Paste("Card;Slot;Bonus\nSuit;head, feet;2\nTroll;;9\n".into()));
        tour.check_and_close("count-once");
        for (file, message) in [
            ("23-whole-design.csv", "import-hands"),
            ("01-western-windows.csv", "import-encoding"),
            ("08-cards-on-several-sheets.xlsx", "import-sheets"),
        ] {
            tour.window.drop_file(&data(&format!("tests/data/other-sheets/{file}")));
            tour.check_and_close(message);
        }

        tour.click("try-at-table");
        for _ in 2..6 {
            tour.click("add-player");
        }
        tour.window.sees("Feri");
        tour.check("start-table");
        tour.click("mode-free");
        tour.check("mode-free-explained");
    });
}

#[test]
fn the_gallery_and_its_lists() {
    at_each_size_in_each_language(|tour| {
        tour.window.drop_file(&data("tests/window/every-rule.ron"));
        if !tour.window.has(&tour.words("gallery-keys")) {
            tour.click("gallery");
        }
        tour.check("gallery-keys");
        tour.click("order");
        tour.check_and_close("order-category");
        tour.click("filter");
        tour.check_and_close("filter-all");
    });
}

#[test]
fn the_balance_of_a_set() {
    at_each_size_in_each_language(|tour| {
        tour.window.drop_file(&data("tests/frozen/v2/card-set-report.ron"));
        tour.click("balance");
        tour.click("tune");
        tour.check("tune-title");
    });
}

#[test]
fn the_form_of_a_card_with_every_rule() {
    at_each_size_in_each_language(|tour| {
        tour.window.drop_file(&data("tests/window/every-rule.ron"));
        tour.check("form-keeps");
        for (card, message) in
            [("Wrecker", "form-destroy"), ("⚠ Broken", "form-draw"), ("Song", "form-text-only")]
        {
            tour.click_named(card);
            tour.check(message);
        }
        // An open menu lies over the form, as it is meant to, on a layer of its own.
        tour.click("form-add-rule");
        tour.check_and_close("form-without-category");
    });
}

#[test]
fn the_menu_and_the_dialogs_that_every_panel_has() {
    at_each_size_in_each_language(|tour| {
        tour.click("menu");
        tour.check_and_close("command-quit");
        tour.window.key(Key::F1);
        tour.check_and_close("help-saving");
        tour.window.key(Key::F2);
        tour.check_and_close("keys-everywhere");

        std::fs::write(tour.saves.path().join("taken.txt"), "H 2\n").unwrap();
        tour.window.save_as("taken");
        tour.check_and_close("choose-another");
        tour.window.command(Key::O);
        tour.check_and_close("picker-open");

        tour.window.send(Event::Paste("S 3\n".into()));
        tour.window.command(Key::N);
        tour.window.command(Key::R);
        tour.click("delete");
        tour.check("recent-delete-for-good");
    });
}

#[test]
fn the_first_page_and_the_library_of_pictures() {
    at_each_size_in_each_language(|tour| {
        tour.window.command(Key::Num4);
        tour.click("picture-choose");
        tour.check_and_close("picture-from-file");
        tour.click("command-start-page");
        tour.check("start-lead");
    });
}
