//! `pile` and `deck`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use super::output::{Failure, LANG, Outcome, Output, counted, note_all, seed_or_fresh, tell, with_progress};
use super::writing::{Force, refusal};
use crate::formats::deck::{self, Cause, MOST_CARDS, Spelling};
use crate::messages::pile::reason;
use crate::pile::cases::Dealing;
use crate::pile::luck::{DEFAULT_SHUFFLES, Luck};
use crate::pile::{Card, Pile, best_order, deal, stuck_count, verdicts};
use crate::storage::{Disk, read, save};
use crate::support::random::Random;

#[derive(Args)]
pub struct Source {
    /// A deck file; without one, standard input is read
    file: Option<PathBuf>,
}

impl Source {
    fn stream(&self, spelling: Spelling, each: impl FnMut(Card)) -> Outcome {
        let notes = match self.file.as_deref().filter(|file| *file != Path::new("-")) {
            Some(file) => read::deck_file(file, spelling, each),
            None => read::deck_stream(std::io::stdin().lock(), Path::new("standard input"), spelling, each),
        };
        note_all(&notes?);
        Ok(())
    }

    fn cards(&self, spelling: Spelling) -> Outcome<Vec<Card>> {
        let mut cards = Vec::new();
        self.stream(spelling, |card| cards.push(card))?;
        Ok(cards)
    }
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    source: Source,
    /// A line a card: placed or stuck, and why
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    /// The cards, the pile and the stuck cards, as JSON
    #[arg(long)]
    json: bool,
    /// Accept only the exercise's own spelling
    #[arg(long)]
    strict: bool,
}

/// Written card by card, since ten million strings would not fit in memory comfortably.
struct CardList(Vec<Card>);

impl serde::Serialize for CardList {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Card::to_string))
    }
}

impl Count {
    pub fn run(self, out: &mut Output) -> Outcome {
        let spelling = if self.strict { Spelling::Strict } else { Spelling::Any };
        let mut pile = Pile::new();
        if !self.json && !self.steps {
            self.source.stream(spelling, |card| {
                pile.lay(card);
            })?;
            return out.line(pile.stuck().to_string());
        }
        let cards = self.source.cards(spelling)?;
        if self.json {
            let those = |stuck: bool| {
                let judged = cards.iter().zip(verdicts(&cards));
                CardList(
                    judged
                        .filter(|(_, verdict)| verdict.is_stuck() == stuck)
                        .map(|(&card, _)| card)
                        .collect(),
                )
            };
            let (pile, stuck) = (those(false), those(true));
            return out.json(&std::collections::BTreeMap::from([
                ("cards", CardList(cards)),
                ("pile", pile),
                ("stuck", stuck),
            ]));
        }
        let width = cards.len().to_string().len();
        for (card, number) in cards.into_iter().zip(1_usize..) {
            let why = reason(LANG, card, pile.top());
            let fate = if pile.lay(card).is_stuck() { "stuck " } else { "placed" };
            out.line(format!("{number:>width$}  {card}  {fate}  {why}"))?;
        }
        Ok(())
    }
}

#[derive(Subcommand)]
pub enum Deck {
    /// Print a random deck
    Random {
        /// How many cards
        #[arg(long, default_value_t = Card::KINDS)]
        cards: usize,
        /// Allow a card to come more than once
        #[arg(long)]
        repeats: bool,
        /// The same seed gives the same deck
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Write test cases for students' programs: 01.in, 01.out and so on, edge cases first
    Tests {
        /// Where to write them; it is made if need be
        folder: PathBuf,
        /// How many cases
        #[arg(long, default_value_t = deck::USUAL_TESTS as u16, value_parser = value_parser!(u16).range(1..=deck::MOST_TESTS as i64))]
        count: u16,
        /// The same seed gives the same cases
        #[arg(long)]
        seed: Option<u64>,
        /// Deal up to 104 cards, where the exercise has one deck of 52
        #[arg(long)]
        two_decks: bool,
        #[command(flatten)]
        force: Force,
    },
    /// Print the same cards in the order that leaves the fewest stuck, first card kept
    BestOrder(Source),
    /// Show how many cards get stuck over many shuffles of a deck
    Luck {
        #[command(flatten)]
        source: Source,
        /// How many shuffles
        #[arg(long, default_value_t = DEFAULT_SHUFFLES, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
        shuffles: u64,
        /// The same seed gives the same figures
        #[arg(long)]
        seed: Option<u64>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

impl Deck {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Random { cards, .. } if cards > MOST_CARDS => Err(Cause::TooManyCards.into()),
            Self::Random { cards, repeats: false, .. } if cards > Card::KINDS => Err(Failure::Said(format!(
                "there are only {} different cards, not {cards}; add --repeats",
                Card::KINDS
            ))),
            Self::Random { cards, repeats, seed } => {
                let deal = if repeats { deal::with_repeats } else { deal::different };
                out.bytes(deck::write(&deal(cards, &mut Random::new(seed_or_fresh(seed)))).as_bytes())
            }
            Self::Tests { folder, count, seed, two_decks, force } => {
                let files =
                    deck::test_files(count.into(), Dealing { seed: seed_or_fresh(seed), two_decks }, LANG);
                let (disk, overwrite) = (Disk::default(), force.overwrite(&folder, None));
                with_progress(|progress| {
                    Some(save::export_all(&disk, &folder, &files, overwrite, progress))
                })?
                .map_err(refusal)?;
                out.line(format!("Wrote {} to {}.", counted(count.into(), "test case"), folder.display()))
            }
            Self::BestOrder(source) => {
                let best = best_order(&source.cards(Spelling::Any)?);
                let proof = if best.is_proven() {
                    "no order leaves fewer"
                } else {
                    "with repeated cards, that is not proven best"
                };
                tell("note", &format!("this order leaves {} stuck; {proof}", best.stuck()));
                out.bytes(deck::write(best.cards()).as_bytes())
            }
            Self::Luck { source, shuffles, seed, json } => {
                luck(&source.cards(Spelling::Any)?, shuffles, seed_or_fresh(seed), json, out)
            }
        }
    }
}

fn luck(cards: &[Card], shuffles: u64, seed: u64, json: bool, out: &mut Output) -> Outcome {
    let luck = with_progress(|progress| Luck::measure(cards, shuffles, seed, progress))?;
    let stuck = stuck_count(cards);
    if json {
        return out.json(&json!({"stuck": stuck, "mean": luck.mean(), "histogram": luck.histogram, "shuffles": shuffles, "seed": seed}));
    }
    out.line(format!(
        "This order leaves {stuck} stuck; the average of {} is {:.2}.",
        counted(shuffles, "shuffle"),
        luck.mean()
    ))?;
    let tallest = luck.histogram.values().copied().max().unwrap_or(1);
    let rows = luck.histogram.iter().map(|(&count, &times)| {
        let bar = "#".repeat((times * 40).div_ceil(tallest) as usize)
            + if count == stuck { "  <- this order" } else { "" };
        vec![count.to_string(), LANG.percent(times as f64 / shuffles as f64, 1), bar]
    });
    out.table("rrl", &["Stuck", "Share", ""], rows)
}
