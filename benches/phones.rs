//! How soon a move reaches eight phones over the loopback address, and how much a phone's first view weighs.

#![allow(clippy::unwrap_used)]

#[path = "../tests/programs/phone.rs"]
mod phone;

use std::collections::BTreeSet;
use std::process::Command;
use std::time::{Duration, Instant};

use phone::{Phone, Served, all_with};

const MOVES: usize = 200;

fn measure(title: &str, options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let table = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pakli-cli"));
        command.current_dir(&folder).env("PAKLI_SAVES", folder.path()).arg("table").args(line.split(' '));
        command
    };
    assert!(
        table(&format!("new t.ron --open --seed 1 --players A,B,C,D,E,F,G,H {options}"))
            .output()
            .unwrap()
            .status
            .success()
    );
    let served = Served::start(table("serve t.ron"));
    let phones: Vec<Phone> = (0..8).map(|seat| Phone::seated(&served.link, seat)).collect();
    let mut streams: Vec<_> = phones.iter().map(Phone::listen).collect();
    let mut views: Vec<_> = streams.iter_mut().map(phone::Views::next).collect();

    let hand =
        all_with(&views[0]["view"]["hand"], "image").into_iter().map(|card| card["image"].as_str().unwrap());
    let images = hand.enumerate().flat_map(|(place, name)| {
        ["small", "large"]
            .into_iter()
            .take(if place == 0 { 2 } else { 1 })
            .map(move |size| format!("card/{size}/{name}"))
    });
    let paths: BTreeSet<String> =
        ["", "page.css", "page.js"].map(String::from).into_iter().chain(images).collect();
    let bytes = views[0].to_string().len()
        + paths
            .iter()
            .map(|path| phones[0].get(path))
            .map(|got| got.head.len() + got.body.len())
            .sum::<usize>();

    // Each lays out their hand, and then turns the first card of their row to and fro.
    let mut time = |number: usize| {
        let (phone, view) = (&phones[number % 8], &views[number % 8]);
        let card = view["view"]["hand"].get(0).unwrap_or(&view["view"]["zones"][1]["cards"][0]);
        let start = Instant::now();
        assert_eq!(phone.choose(view, card, &[0]).status, 204);
        let texts: Vec<String> = streams.iter_mut().map(phone::Views::next_text).collect();
        let took = start.elapsed();
        views = texts.iter().map(|text| serde_json::from_str(text).unwrap()).collect();
        took
    };
    let mut times: Vec<Duration> = (0..MOVES).map(&mut time).collect();
    times.sort_unstable();
    println!(
        "{title:<30} a move: {:.1?}, at worst {:.1?}; the first view: {} KB",
        times[MOVES / 2],
        times[MOVES - 1],
        bytes / 1_000
    );
}

fn main() {
    measure("French deck, hands of 6", "--pack french --hand 6");
    measure("Adventure, hands of 11", "--hand 11");
}
