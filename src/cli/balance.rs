//! `cards balance` and `cards tune`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};
use serde_json::{Value, json};

use super::output::{Failure, LANG, Outcome, Output, counted, with_progress};
use super::reading::Reading;
use super::set_file::SetFile;
use super::writing::Force;
use crate::abilities::balance::{self, Change, Finding, Number, Pair, Report, Survey, Tuning};
use crate::abilities::bot::Bot;
use crate::abilities::{CardSet, GameSize};
use crate::formats::balance::{self as csv, bot_word, finding_word};
use crate::formats::sheet::Dialect;
use crate::messages::{balance as words, excerpt};
use crate::storage::read::Cards;
use crate::support::parallel::all_cores;

/// The games that bots are to play.
#[derive(Args)]
struct Games {
    /// A bot for each seat: easy, normal or hard, also called random, greedy and planner [default: normal ones, at every table from 2 to 6 seats]
    #[arg(long, value_delimiter = ',')]
    bots: Option<Vec<String>>,
    /// How many games
    #[arg(long, default_value_t = balance::DEFAULT_GAMES, value_parser = value_parser!(u64).range(balance::GAMES))]
    games: u64,
    /// Cards dealt to each player [default: the set's, else 4]
    #[arg(long)]
    hand: Option<usize>,
    /// Rounds in a game [default: the set's, else 12, or 10 with five players]
    #[arg(long)]
    rounds: Option<usize>,
    /// The same seed gives the same result
    #[arg(long, default_value_t = balance::DEFAULT_SEED)]
    seed: u64,
    /// How many threads; this never changes the result [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Balance {
    /// A card set or sheet [default: the built-in set]
    file: Option<PathBuf>,
    #[command(flatten)]
    games: Games,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the cards as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args)]
pub struct Tune {
    /// A card set or sheet
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// The changed set; ends in .ron or .csv
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    games: Games,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn bot(word: &str) -> Outcome<Bot> {
    let mut bots = Bot::ALL.into_iter().zip(["easy", "normal", "hard"]);
    let bot = bots
        .find(|&(bot, level)| {
            [bot_word(bot), level].iter().any(|name| name.eq_ignore_ascii_case(word.trim()))
        })
        .map(|(bot, _)| bot);
    bot.ok_or_else(|| {
        Failure::Said(format!(
            "there is no bot “{}”; expected easy, normal or hard (random, greedy or planner)",
            excerpt(word)
        ))
    })
}

impl Games {
    /// With the number of threads.
    fn survey(&self, set: &CardSet) -> Outcome<(Survey, usize)> {
        let bots =
            self.bots.as_ref().map(|words| words.iter().map(|word| bot(word)).collect()).transpose()?;
        let size = GameSize { hand: self.hand, rounds: self.rounds };
        let survey = Survey::new(Arc::new(set.clone()), bots, size, self.games, self.seed)?;
        Ok((survey, self.threads.map_or_else(all_cores, NonZeroUsize::get)))
    }
}

impl Balance {
    pub fn run(self, out: &mut Output) -> Outcome {
        let cards = self.reading.cards(self.file.as_deref())?;
        let (survey, threads) = self.games.survey(&cards.set)?;
        let (report, earlier) = (
            with_progress(|progress| survey.run(threads, progress))?,
            cards.metadata.reports.last.as_deref(),
        );
        match (self.json, self.csv) {
            (true, _) => out.json(&report_as_json(&report, earlier)),
            (_, true) => out.bytes(&csv::write(&report, earlier, Dialect::Plain)),
            _ => report_for_people(&report, earlier, out),
        }
    }
}

fn table_as_json(report: &Report) -> Value {
    let seats = report.seats.iter().map(|&seat| json!({"bot": bot_word(seat.bot), "win_rate": seat.win_rate, "interval": report.interval(seat)}));
    let cards = report.cards.iter().map(|card| {
        json!({
            "name": card.name, "play_rate": card.play_rate().unwrap_or_default(),
            "mean_gain": card.mean_gain.unwrap_or_default(), "win_rate": card.win_rate.unwrap_or_default(),
            "drawn": card.drawn, "played": card.played, "worth": card.worth.mean, "worth_interval": card.worth.interval(),
        })
    });
    json!({
        "seed": report.seed, "games": report.games, "deals": report.deals, "tie_rate": report.tie_rate,
        "seats": seats.collect::<Vec<_>>(), "cards": cards.collect::<Vec<_>>(),
    })
}

fn report_as_json(report: &Report, earlier: Option<&Report>) -> Value {
    let mut all = table_as_json(report);
    for finding in Finding::ALL.into_iter().filter(|&finding| finding != Finding::DecisivePair) {
        let halves = report.with(Finding::DecisivePair).filter(|_| finding == Finding::Decisive);
        all[finding_word(finding)] =
            report.with(finding).chain(halves).map(|card| card.name.as_str()).collect();
    }
    let pair = |Pair { names, worth, seats }: &Pair| json!({"cards": names, "seats": seats, "worth": worth.mean, "worth_interval": worth.interval()});
    all["pairs"] = report.pairs.iter().map(pair).collect();
    all["larger_tables"] = report.further.iter().map(table_as_json).collect();
    if let Some(moved) = earlier.and_then(|earlier| report.moved_since(earlier)) {
        all["moved"] = moved
            .iter()
            .map(|&(place, before)| json!({"name": report.cards[place].name, "from": before.mean}))
            .collect();
    }
    all
}

fn report_for_people(report: &Report, earlier: Option<&Report>, out: &mut Output) -> Outcome {
    let (games, ties) = (counted(report.games, "game"), LANG.percent(report.tie_rate, 1));
    out.line(format!("{games}, seed {}; {ties} were ties.\n", report.seed))?;
    let seats = report.seats.iter().zip(1_usize..).map(|(&seat, number)| {
        let [low, high] = report.interval(seat).map(|end| LANG.decimal(end * 100.0, 1));
        vec![
            number.to_string(),
            bot_word(seat.bot).to_owned(),
            LANG.percent(seat.win_rate, 1),
            format!("{low}–{high}"),
        ]
    });
    out.table("rlrr", &["Seat", "Bot", "Win rate", "95% range"], seats)?;
    let deals = counted(report.deals, "paired deal");
    out.line(format!("\nWorth is the percentage points that a card in the opening hand adds to the chance to win, from {deals}.\n"))?;
    let mut cards: Vec<_> = report.cards.iter().enumerate().collect();
    cards.sort_by(|a, b| b.1.worth.mean.total_cmp(&a.1.worth.mean));
    let rows = cards.into_iter().map(|(place, card)| {
        let percent = |rate: Option<f64>| rate.map(|rate| LANG.percent(rate, 1));
        let figures = [
            percent(card.play_rate()),
            card.mean_gain.map(|gain| LANG.decimal(gain, 2)),
            percent(card.win_rate),
        ];
        let first =
            [card.name.clone(), words::points(LANG, card.worth.mean), words::worth_range(LANG, card.worth)];
        let further = report.further.iter().map(|table| words::points(LANG, table.cards[place].worth.mean));
        first
            .into_iter()
            .chain(figures.map(|figure| figure.unwrap_or("–".to_owned())))
            .chain(further)
            .collect()
    });
    let further =
        Vec::from_iter(report.further.iter().map(|table| format!("At {} seats", table.seats.len())));
    let header = ["Card", "Worth", "95% range", "Played", "Mean gain", "Holder wins"]
        .into_iter()
        .chain(further.iter().map(String::as_str));
    out.table(&format!("lrrrrr{}", "r".repeat(further.len())), &Vec::from_iter(header), rows)?;
    for (finding, cards) in words::findings(LANG, report) {
        out.line(format!("\n{finding} {}", LANG.list(cards.iter().map(|card| &card.name))).trim_end())?;
    }
    let Some((summary, lines)) = earlier.map(|earlier| words::moves(LANG, report, earlier)) else {
        return Ok(());
    };
    out.line(
        lines.iter().fold(format!("\nSince the set’s last report: {summary}"), |all, (_, line)| {
            all + "\n  " + line
        }),
    )
}

impl Tune {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (file, cards) =
            (SetFile::at(&self.out, &self.file, self.force)?, self.reading.cards(Some(&self.file))?);
        let (survey, threads) = self.games.survey(&cards.set)?;
        let tuning = with_progress(|progress| survey.tune(threads, progress))?;
        let mut spec =
            cards.set.played_at(survey.tables[0].settings.size(survey.tables[0].bots.len())).to_spec();
        for change in &tuning.changes {
            tuning.put(&mut spec, change, change.to);
        }
        let is_mended = tuning.unmended.is_empty();
        if is_mended || !tuning.changes.is_empty() {
            file.write(Cards { set: CardSet::from_spec(&spec)?, is_a_sheet: false, ..cards }, &self.reading)?;
        }
        if self.json {
            out.json(&tuning_as_json(&tuning, self.games.seed))?;
        } else {
            for change in &tuning.changes {
                out.line(format!(
                    "{}. {}",
                    words::change(LANG, &tuning, change),
                    words::effect(LANG, &tuning, change)
                ))?;
            }
        }
        match words::verdict(LANG, &tuning) {
            verdict if !is_mended => out.flush().and(Err(Failure::Said(verdict))),
            _ if self.json => Ok(()),
            verdict => out.line(verdict),
        }
    }
}

fn tuning_as_json(tuning: &Tuning, seed: u64) -> Value {
    let change = |change: &Change| {
        let number = match change.number {
            Number::Value(_) => "value",
            Number::Bonus(_) => "extra",
            Number::Points => "points",
        };
        json!({
            "card": tuning.set.name(change.card), "number": number, "category": words::category(tuning, change), "from": change.from,
            "to": change.to, "mends": tuning.set.name(change.reason.mends.iter().copied().find(|&card| card == change.card).unwrap_or(change.reason.mends[0])),
            "win_rates": change.reason.chances, "seats": change.reason.seats, "reason": words::effect(LANG, tuning, change),
            "text": tuning.new_text(change),
        })
    };
    let decisive: Value = tuning.unmended.iter().map(|&card| tuning.set.name(card)).collect();
    json!({"seed": seed, "games": tuning.games, "changes": tuning.changes.iter().map(change).collect::<Value>(), "decisive": decisive})
}
