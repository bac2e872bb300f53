//! How many planted flaws the default report names, and how often it accuses a fair card.

use std::fmt::Write;
use std::process::Command;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const KINDS: [&str; 3] = ["too strong", "useless", "strong as a pair"];
const FLAWS: [&str; 4] = ["decisive", "useless", "never_unlocked", "unplayable"];

/// Four to six categories of cards worth 1 to 4, some with a requirement or a small bonus, two attacks, and the plants.
fn sheet(kind: usize, random: &mut Xoshiro256PlusPlus) -> (String, usize) {
    let (mut sheet, categories) = (
        String::from("name,count,categories,value,tags,requires,extra,actions\n"),
        random.random_range(4..=6),
    );
    let fair = categories * 3;
    for card in 0..fair {
        let (value, tag, other) = (random.random_range(1..=4), card % 4, (card + 1) % categories);
        let (requires, extra) = match random.random_range(0..6) {
            0 if card >= categories => (format!("Slot {other}"), String::new()),
            1 => (String::new(), format!("1 if Kind {}", (tag + 1) % 4)),
            _ => Default::default(),
        };
        writeln!(
            sheet,
            "Fair {card},{},Slot {},{value},Kind {tag},{requires},{extra},",
            random.random_range(2..=4),
            card % categories
        )
        .unwrap();
    }
    sheet += "Fair rust,2,,,,,,destroy Kind 0\nFair chest,2,,,,,,points 6\n";
    let copies = random.random_range(1..=4);
    sheet += &match (kind, random.random_bool(0.5)) {
        (0, true) => format!("Planted,{copies},Slot 0,{},,,,", random.random_range(10..=25)),
        (0, false) => format!("Planted,{copies},,,,,,points {}", random.random_range(70..=150)),
        (1, true) => format!("Planted,{copies},Odd,{},,,,", random.random_range(-2..=0)),
        (1, false) => format!("Planted,{copies},Slot 0,0,,,,"),
        (_, true) => format!(
            "Planted,{copies},Ring,0,,,{} if Planted mate,\nPlanted mate,{copies},Amulet,0,,,,",
            random.random_range(15..=30)
        ),
        (_, false) => format!(
            "Planted,{copies},Ring,{},,Planted mate,,\nPlanted mate,{copies},Amulet,0,,,,",
            random.random_range(15..=30)
        ),
    };
    (sheet, fair + 2)
}

pub fn measure(sets_of_each_kind: usize) {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(25));
    let (file, mut fair, mut accused) = (folder.path().join("cards.csv"), 0, 0);
    for (kind, title) in KINDS.into_iter().enumerate() {
        let mut named = 0;
        for _ in 0..sets_of_each_kind {
            let (text, fair_cards) = sheet(kind, &mut random);
            std::fs::write(&file, text).unwrap();
            let output = Command::new(env!("CARGO_BIN_EXE_pakli-cli"))
                .args(["cards", "balance", "--json"])
                .arg(&file)
                .output()
                .unwrap();
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            let names = |key: &str| report[key].as_array().unwrap().iter().filter_map(Value::as_str);
            named += usize::from(match kind {
                0 => names("decisive").any(|name| name == "Planted"),
                1 => names("useless").any(|name| name == "Planted"),
                _ => report["pairs"][0]["cards"] == serde_json::json!(["Planted", "Planted mate"]),
            });
            accused += FLAWS.into_iter().flat_map(names).filter(|name| name.starts_with("Fair")).count();
            fair += fair_cards;
        }
        println!("planted {title:<20} {named} of {sets_of_each_kind} named");
    }
    println!("fair cards accused           {accused} of {fair}");
}
