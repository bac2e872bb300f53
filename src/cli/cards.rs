//! `cards`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand, value_parser};
use serde_json::{Map, json};

use super::hand_out::Print;
use super::output::{Failure, LANG, Outcome, Output, counted, seed_or_fresh, with_progress, write_file};
use super::reading::{Reading, Source};
use crate::abilities::balance::{self, Report, Trial};
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::{CardSet, CardSpec, SetSpec};
use crate::document::{Choices, Document, Field, reloaded};
use crate::formats::content::Content;
use crate::formats::saved;
use crate::formats::sheet::{self, Dialect, Speller, changes};
use crate::messages::card::card_rules;
use crate::messages::{abilities as words, excerpt};
use crate::parallel::all_cores;
use crate::storage::read::Cards;
use crate::storage::save::Overwrite;
use crate::storage::{FileError, read};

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
        reading: Reading,
    },
    /// Let bots play many games, and report on the seats and the cards
    Balance(Balance),
    /// Make a PDF of cards to print and cut
    Print(Print),
}

#[derive(Args)]
pub struct Balance {
    /// A bot for each seat: random, greedy or planner
    #[arg(long, value_delimiter = ',', default_value = "greedy,greedy")]
    bots: Vec<String>,
    /// How many games
    #[arg(long, default_value_t = balance::DEFAULT_GAMES, value_parser = value_parser!(u64).range(balance::GAMES))]
    games: u64,
    /// Cards dealt to each player [default: 4]
    #[arg(long)]
    hand: Option<usize>,
    /// Rounds in a game [default: 12, or 10 with five players]
    #[arg(long)]
    rounds: Option<usize>,
    /// The same seed gives the same report
    #[arg(long)]
    seed: Option<u64>,
    /// How many threads; this never changes the report [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

fn bot_word(bot: Bot) -> &'static str {
    match bot {
        Bot::Random => "random",
        Bot::Greedy => "greedy",
        Bot::Planner => "planner",
    }
}

pub fn bot(word: &str) -> Outcome<Bot> {
    let bot = Bot::ALL.into_iter().find(|&bot| bot_word(bot).eq_ignore_ascii_case(word.trim()));
    bot.ok_or_else(|| {
        Failure::Said(format!("there is no bot “{}”; expected random, greedy or planner", excerpt(word)))
    })
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Show { source, json } => {
                let set = source.set()?;
                if json {
                    return out.json(&as_json(&set));
                }
                let row = |id| {
                    vec![set.name(id).to_owned(), set.card(id).count.to_string(), card_rules(LANG, &set, id)]
                };
                out.table("lrl", &["Card", "Copies", "Does"], set.ids().map(row))
            }
            Self::Convert { from, to, reading } => convert(reading.cards(Some(&from))?, &to),
            Self::Balance(balance) => balance.run(out),
            Self::Print(print) => print.run(out),
        }
    }
}

fn convert(Cards { mut set, mut sheet, is_a_sheet, .. }: Cards, to: &Path) -> Outcome {
    let is_ron = match to.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase().as_str() {
        "ron" => true,
        "csv" => false,
        _ => {
            return Err(Failure::Said(format!(
                "{}: expected a name that ends in .ron or .csv",
                to.display()
            )));
        }
    };
    if let Ok(Content::Document(old, _)) = read::bytes(to).and_then(|old| old.content(to)) {
        let Document::Cards(old) = *old else {
            let why = "this is another kind of file, which a card set does not replace";
            return Err(Failure::Said(format!("{}: {why}", to.display())));
        };
        let new = set.to_spec();
        let kept = reloaded(old.draft.now(), &new);
        set = CardSet::from_spec(&SetSpec {
            name: if new.name.is_empty() { kept.name.clone() } else { new.name },
            ..kept
        })?;
    }
    if let Some(sheet) = sheet.as_mut().filter(|_| is_a_sheet) {
        sheet.digests = changes::digests(&set.to_spec());
    }
    // A sheet that is read with no choices can be imported again as it is.
    let sheet = sheet.filter(|own| !is_a_sheet || own.choices != Choices::default());
    let bytes = if is_ron {
        saved::card_set::write(&set, sheet.as_ref())
    } else {
        sheet::write(&set, Dialect::Excel(LANG))
    };
    write_file(to, &bytes.map_err(FileError::unfit(to))?, Overwrite::Anything)
}

fn as_json(set: &CardSet) -> serde_json::Value {
    let spec = set.to_spec();
    let speller = Speller::of(&spec.cards);
    let cards = spec.cards.iter().map(|card: &CardSpec| {
        json!({
            "name": card.name, "count": card.count,
            "categories": card.categories.iter().map(|given| (given.category.clone(), json!(given.value))).collect::<Map<_, _>>(),
            "requires": speller.requirements(card),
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

impl Balance {
    fn run(self, out: &mut Output) -> Outcome {
        let bots = self.bots.iter().map(|word| bot(word)).collect::<Outcome<Vec<_>>>()?;
        let set = Arc::new(self.source.set()?);
        let settings = Settings::usual(bots.len()).but(self.hand, self.rounds);
        let trial = Trial::new(set, bots, settings, self.games, seed_or_fresh(self.seed))?;
        let threads = self.threads.map_or_else(all_cores, NonZeroUsize::get);
        let report = with_progress(|progress| trial.run(threads, progress))?;
        if self.json { out.json(&report_as_json(&report)) } else { report_for_people(&report, out) }
    }
}

fn report_as_json(report: &Report) -> serde_json::Value {
    let (set, findings) = (report.trial.set(), report.findings());
    let seats = report
        .seats()
        .map(|(bot, rate, interval)| json!({"bot": bot_word(bot), "win_rate": rate, "interval": interval}));
    let cards = set.ids().map(|id| {
        let card = report.card(id);
        json!({
            "name": set.name(id), "play_rate": card.play_rate().unwrap_or_default(),
            "mean_gain": card.mean_gain().unwrap_or_default(), "win_rate": card.win_rate().unwrap_or_default(),
            "drawn": card.drawn, "played": card.played,
        })
    });
    let [unplayable, useless, decisive, not_judged] =
        [findings.unplayable, findings.useless, findings.decisive, findings.not_judged]
            .map(|cards| cards.into_iter().map(|card| set.name(card)).collect::<Vec<_>>());
    json!({
        "seed": report.trial.seed, "games": report.trial.games, "tie_rate": report.tie_rate(),
        "seats": seats.collect::<Vec<_>>(), "cards": cards.collect::<Vec<_>>(),
        "unplayable": unplayable, "useless": useless, "decisive": decisive, "not_judged": not_judged,
    })
}

fn report_for_people(report: &Report, out: &mut Output) -> Outcome {
    let (set, Trial { games, seed, .. }) = (report.trial.set(), &report.trial);
    out.line(format!(
        "{}, seed {seed}; {} were ties.\n",
        counted(*games, "game"),
        LANG.percent(report.tie_rate(), 1)
    ))?;
    let seats = report.seats().zip(1_usize..).map(|((bot, rate, interval), seat)| {
        let [low, high] = interval.map(|end| LANG.decimal(end * 100.0, 1));
        vec![seat.to_string(), bot_word(bot).to_owned(), LANG.percent(rate, 1), format!("{low}–{high}")]
    });
    out.table("rlrr", &["Seat", "Bot", "Win rate", "95% range"], seats)?;
    out.line("")?;
    let cards = set.ids().map(|id| {
        let card = report.card(id);
        let percent = |rate: Option<f64>| rate.map(|rate| LANG.percent(rate, 1));
        let figures = [
            percent(card.play_rate()),
            card.mean_gain().map(|gain| LANG.decimal(gain, 2)),
            percent(card.win_rate()),
        ];
        std::iter::once(set.name(id).to_owned())
            .chain(figures.map(|figure| figure.unwrap_or("–".to_owned())))
            .collect()
    });
    out.table("lrrr", &["Card", "Played", "Mean gain", "Holder wins"], cards)?;
    for (finding, cards) in words::findings(LANG, report) {
        out.line(format!("\n{finding} {}", words::card_list(LANG, set, cards)).trim_end())?;
    }
    Ok(())
}
