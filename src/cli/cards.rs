//! `cards`.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Map, json};

use super::balance::{Balance, Tune};
use super::hand_out::{Images, Print};
use super::output::{LANG, Outcome, Output};
use super::reading::{Reading, Source};
use super::set_file::SetFile;
use super::writing::Force;
use crate::abilities::{CardSet, CardSpec};
use crate::document::Field;
use crate::formats::sheet::{Speller, unescape};
use crate::messages::card::card_rules;

#[derive(Subcommand)]
pub enum Command {
    /// List the cards of a set
    Show {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Turn a set or a sheet into RON or CSV
    Convert {
        /// RON, CSV, TSV, XLSX or ODS
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// Ends in .ron or .csv
        #[arg(value_name = "OUT")]
        to: PathBuf,
        #[command(flatten)]
        force: Force,
        #[command(flatten)]
        reading: Reading,
    },
    /// Let bots play many games, and report on the seats and the cards
    Balance(Balance),
    /// Change the fewest values after which no card decides games
    Tune(Tune),
    /// Make a PDF of cards to print and cut
    Print(Print),
    /// Write a PNG of each card, or a deck for Tabletop Simulator
    Images(Images),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Show { source, json } => {
                let set = source.reading.cards(source.file.as_deref())?.set;
                if json {
                    return out.json(&as_json(&set));
                }
                let row = |id| {
                    vec![set.name(id).to_owned(), set.card(id).count.to_string(), card_rules(LANG, &set, id)]
                };
                out.table("lrl", &["Card", "Copies", "Does"], set.ids().map(row))
            }
            Self::Convert { from, to, force, reading } => {
                SetFile::at(&to, &from, force)?.write(reading.cards(Some(&from))?, &reading)
            }
            Self::Balance(balance) => balance.run(out),
            Self::Tune(tune) => tune.run(out),
            Self::Print(print) => print.run(out),
            Self::Images(images) => images.run(out),
        }
    }
}

fn as_json(set: &CardSet) -> serde_json::Value {
    let spec = set.to_spec();
    let speller = Speller::of(&spec.cards);
    let cards = spec.cards.iter().map(|card: &CardSpec| {
        json!({
            "name": card.name, "deck": Some(&card.deck).filter(|deck| !deck.is_empty()), "count": card.count,
            "categories": card.categories.iter().map(|given| (given.category.clone(), json!(given.value))).collect::<Map<_, _>>(),
            "requires": Vec::from_iter(speller.entries(card, Field::Requires).iter().map(|entry| unescape(entry))),
            "removes": card.removes, "target": card.target().word(), "text": card.text,
            "flavour": card.flavour,
            "details": card.details.iter().map(|(heading, text)| (heading.clone(), json!(text))).collect::<Map<_, _>>(),
            "picture": card.picture.as_ref().map(|picture| picture.name()),
            "tags": speller.entries(card, Field::Tags), "keeps": speller.entries(card, Field::Keeps),
            "extra": speller.entries(card, Field::Extra), "actions": speller.entries(card, Field::Actions),
        })
    });
    json!({"cards": cards.collect::<Vec<_>>()})
}
