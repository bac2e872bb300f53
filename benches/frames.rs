//! The CPU time to build and tessellate one frame of each panel at its busiest.

#![allow(clippy::unwrap_used)]

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, Event, Id, Key, Modifiers, PointerButton, RawInput, Rect, Vec2, pos2, vec2};
use pakli::internal::{App, Language, Launch, Saves, workloads};

const FRAMES: usize = 200;
const BETWEEN_KEYS: Duration = Duration::from_millis(50);
const USUAL: Vec2 = vec2(1280.0, 800.0);
/// Wide enough for the workshop to show its gallery unasked.
const LARGE: Vec2 = vec2(1920.0, 1080.0);

/// The Layout tab, and the buttons of the layouts in it.
const LAYOUT_BUTTONS: [egui::Pos2; 5] =
    [pos2(490.0, 75.0), pos2(50.0, 77.0), pos2(130.0, 77.0), pos2(220.0, 77.0), pos2(292.0, 77.0)];

fn frame(ctx: &Context, app: &mut App, size: Vec2, events: Vec<Event>) -> Duration {
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), size)),
        events,
        ..RawInput::default()
    };
    let start = Instant::now();
    let mut output = ctx.run_ui(input, |ui| app.show(ui));
    std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    output.textures_delta.clear();
    start.elapsed()
}

fn press(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

/// What the user does in each frame that is timed.
#[derive(Clone, Copy)]
enum Doing {
    Pointing,
    /// Turning the wheel to and fro with the pointer here.
    Scrolling(egui::Pos2),
    /// Pressing these keys in turn, with the focus on the control of this id.
    Editing(Id, fn(usize) -> Event),
    /// Clicking the first place once, and then the others in turn.
    Clicking(&'static [egui::Pos2]),
}

fn measure(title: &str, folder: &Path, file: &str, panel: Key, doing: Doing) {
    measure_at(USUAL, title, folder, file, panel, doing);
}

/// Opens a file, and prints the median of many frames.
fn measure_at(size: Vec2, title: &str, folder: &Path, file: &str, panel: Key, doing: Doing) {
    let (ctx, saves) = (Context::default(), Saves::at(&folder.join(title)));
    let launch = Launch { saves, system_language: Language::English, file: Some(folder.join(file)) };
    let mut app = App::new(&ctx, launch);
    app.skip_first_pages();
    frame(&ctx, &mut app, size, vec![press(panel, Modifiers::COMMAND)]);
    for _ in 0..20 {
        frame(&ctx, &mut app, size, Vec::new());
        while app.is_busy() {
            std::thread::sleep(Duration::from_millis(5));
            frame(&ctx, &mut app, size, Vec::new());
        }
    }
    if let Doing::Editing(id, _) = doing {
        ctx.memory_mut(|memory| memory.request_focus(id));
        for _ in 0..3 {
            frame(&ctx, &mut app, size, Vec::new());
        }
        assert!(ctx.memory(|memory| memory.has_focus(id)), "{title}: no such control");
    }
    let event = |step: usize| match doing {
        Doing::Pointing => Event::PointerMoved(pos2(100.0 + 5.0 * step as f32, 400.0)),
        Doing::Scrolling(at) if step == 0 => Event::PointerMoved(at),
        Doing::Scrolling(_) => Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, if step < FRAMES / 2 { -120.0 } else { 120.0 }),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        },
        Doing::Editing(_, event) => event(step),
        Doing::Clicking(places) => {
            Event::PointerMoved(places[if step == 0 { 0 } else { 1 + step % (places.len() - 1) }])
        }
    };
    let mut time = |step| {
        let first = frame(&ctx, &mut app, size, vec![event(step)]);
        if let (Doing::Clicking(_), Event::PointerMoved(pos)) = (doing, event(step)) {
            let button = |pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            frame(&ctx, &mut app, size, vec![button(true)]);
            return frame(&ctx, &mut app, size, vec![button(false)]);
        } else if !matches!(doing, Doing::Editing(..)) {
            return first;
        }
        // What an edit sets going in the background lands in a later frame, and the slower of the two counts.
        std::thread::sleep(BETWEEN_KEYS);
        first.max(frame(&ctx, &mut app, size, Vec::new()))
    };
    let mut times: Vec<Duration> = (0..FRAMES).map(&mut time).collect();
    times.sort_unstable();
    println!("{title:<52} {:.2} ms", times[FRAMES / 2].as_secs_f64() * 1e3);
}

fn cli(folder: &Path, arguments: &str) -> Vec<u8> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_pakli-cli"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A sheet of cards with a tag, a text and ten details each.
fn detailed_sheet(cards: usize) -> String {
    let headings: Vec<_> = ('A'..='J').map(|letter| format!("Lore {letter}")).collect();
    let mut sheet = format!("name,categories,value,tags,text,{}\n", headings.join(","));
    for card in 0..cards {
        let details: Vec<_> = headings.iter().map(|heading| format!("{heading} of card {card}")).collect();
        let (slot, value, tag, details) = (card % 20, card % 9, card % 7, details.join(","));
        writeln!(sheet, "Card {card},Slot {slot},{value},Kind {tag},A line of flavour.,{details}").unwrap();
    }
    sheet
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.join(name), bytes).unwrap();
    write("long.txt", &cli(folder, "deck random --cards 5000 --repeats --seed 1"));
    write("huge.txt", &cli(folder, "deck random --cards 1000000 --repeats --seed 1"));
    let arena = include_str!("../saves/examples/arena-en.ron").replace("basic: 6", "basic: 993");
    write("arena.ron", format!("{}))", &arena[..arena.find("players: [").unwrap()]).as_bytes());
    let mut sheet = String::from("name,categories,value,text\n");
    for card in 0..10_000 {
        writeln!(sheet, "Card {card},Slot {},{},A line of flavour.", card % 20, card % 9).unwrap();
    }
    write("cards.csv", sheet.as_bytes());
    write("deleted.ron", &workloads::draft_with_a_deleted_card());
    write("chain.ron", &workloads::draft_with_a_chain());
    cli(folder, "cards convert cards.csv cards.ron");
    cli(
        folder,
        "table new game.ron --cards cards.ron --rounds 60 --seed 1 --players A:greedy,B:greedy,C:greedy,D:greedy,E:greedy,F:greedy",
    );
    // The end shows only the winner's mat, so the last move is undone, and the seats are left to people.
    let ended = std::fs::read_to_string(folder.join("game.ron")).unwrap();
    let going = ended.replace("position: 360", "position: 359").replace("bot: Greedy,", "");
    write("game.ron", going.as_bytes());
    assert!(String::from_utf8(cli(folder, "table show game.ron --json")).unwrap().contains(r#""turn":"E""#));
    cli(folder, "table new free.ron --cards cards.ron --free --players A,B,C,D,E,F");

    measure("Pile game, 5,000 lines in the editor", folder, "long.txt", Key::Num1, Doing::Pointing);
    measure("Pile game, 1,000,000 lines in the list", folder, "huge.txt", Key::Num1, Doing::Pointing);
    measure("Arena, 1,000 players", folder, "arena.ron", Key::Num2, Doing::Pointing);
    measure("Table, 6 full mats of 20 categories", folder, "game.ron", Key::Num3, Doing::Pointing);
    measure("Table, free play with 10,000 cards", folder, "free.ron", Key::Num3, Doing::Pointing);
    write("open.ron", &workloads::crowded_open_table());
    measure("Open table, 8 players and 200 cards in view", folder, "open.ron", Key::Num3, Doing::Pointing);
    workloads::cards_with_pictures(folder, 300, true);
    cli(folder, "table new photos.ron --cards 300-true.ron --free --players A,B");
    let over_the_cards = Doing::Scrolling(pos2(500.0, 700.0));
    measure("Table, scrolling through 300 photographs", folder, "photos.ron", Key::Num3, over_the_cards);
    measure("Workshop, 10,000 cards", folder, "cards.ron", Key::Num4, Doing::Pointing);

    let typing =
        |step| if step % 2 == 0 { Event::Text("x".into()) } else { press(Key::Backspace, Modifiers::NONE) };
    let tuning = |step| press(if step % 2 == 0 { Key::ArrowDown } else { Key::ArrowUp }, Modifiers::NONE);
    let [deck, bars, name] =
        [Id::unique("deck text"), Id::unique("daring bars"), Id::unique(("card name", 0_usize))];
    measure("Pile game, typing in 5,000 lines", folder, "long.txt", Key::Num1, Doing::Editing(deck, typing));
    measure(
        "Arena, moving a bar among 1,000 players",
        folder,
        "arena.ron",
        Key::Num2,
        Doing::Editing(bars, tuning),
    );
    for (title, file) in [
        ("Workshop, typing a name among 10,000 cards", "cards.ron"),
        ("The same, with 30 that require a deleted card", "deleted.ron"),
        ("The same, with a chain of 10,000 requirements", "chain.ron"),
    ] {
        measure(title, folder, file, Key::Num4, Doing::Editing(name, typing));
    }
    write("detailed.csv", detailed_sheet(1_000).as_bytes());
    cli(folder, "cards convert detailed.csv detailed.ron");
    let over_the_gallery = Doing::Scrolling(pos2(1600.0, 500.0));
    for (title, file, doing) in [
        ("Gallery, typing a name among 1,000 detailed cards", "detailed.ron", Doing::Editing(name, typing)),
        ("Gallery, scrolling through 1,000 detailed cards", "detailed.ron", over_the_gallery),
        ("Gallery, scrolling through 10,000 cards", "cards.ron", over_the_gallery),
        ("A change of layout among 1,000 detailed cards", "detailed.ron", Doing::Clicking(&LAYOUT_BUTTONS)),
    ] {
        measure_at(LARGE, title, folder, file, Key::Num4, doing);
    }
}
